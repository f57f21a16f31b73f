// A body in one of its looks: the source's own character, a mannequin, or a robot.

import * as THREE from "three";
import { bodyAt, indexAt } from "../motion";
import { settings } from "../state";
import type { Motion } from "../types";
import { Character, characterScene } from "./character";
import { Mannequin } from "./mannequin";
import { Robot } from "./robot";
import { COLOURS, metres } from "./shapes";

export type Look = "solid" | "ghost" | "adapter";

export class Figure extends THREE.Group {
  private readonly mannequin: Mannequin;
  private readonly robot: Robot;
  private character: Character | null = null;
  /** What takes the place of the character's own materials. */
  private readonly paint: THREE.Material | null;

  constructor(look: Look) {
    super();
    const colours =
      look === "solid"
        ? [COLOURS.left, COLOURS.right, COLOURS.trunk]
        : Array<number>(3).fill(look === "ghost" ? 0xc3cbdc : COLOURS.adapter);
    const materials = colours.map((color) =>
      look === "ghost"
        ? new THREE.MeshLambertMaterial({ color, transparent: true, opacity: 0.2, depthWrite: false })
        : new THREE.MeshPhongMaterial({ color, shininess: 25, specular: 0x222222 }),
    );
    this.mannequin = new Mannequin(materials, look !== "ghost");
    this.robot = new Robot(materials, look !== "ghost");
    this.paint = look === "solid" ? null : materials[2];
  }

  /** The character, if that is what is drawn. */
  get mesh(): THREE.Object3D | null {
    return this.character?.parent ? this.character : null;
  }

  pose(motion: Motion, source: number): void {
    const [at, index] = [bodyAt(motion, source).map(metres), indexAt(motion, source)];
    const plain = motion.capsules.length > 0 ? this.robot : this.mannequin;
    // The pointer would catch a body that was only hidden.
    this.clear().add(plain);
    if (plain instanceof Robot) plain.pose(at, motion.capsules);
    else plain.pose(at, motion.stature);

    const [scene, from, to] = [characterScene.value, motion.frames[Math.floor(index)], motion.frames[Math.ceil(index)]];
    if (scene !== this.character?.scene) this.character = scene && new Character(scene, this.paint);
    const character = settings.value.character && from.skin ? this.character : null;
    plain.visible = character === null;
    character?.pose(from, to, index % 1);
    if (character) this.add(character);
  }
}
