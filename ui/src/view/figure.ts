// A body in one of its looks: a mannequin, or a robot.

import * as THREE from "three";
import type { Motion, Point } from "../types";
import { Mannequin } from "./mannequin";
import { Robot } from "./robot";
import { COLOURS, metres } from "./shapes";

export type Look = "solid" | "ghost" | "adapter";

export class Figure extends THREE.Group {
  private readonly mannequin: Mannequin;
  private readonly robot: Robot;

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
  }

  pose(body: Point[], { stature, capsules }: Motion): void {
    const at = body.map(metres);
    // The pointer would catch a body that was only hidden.
    this.clear();
    if (capsules.length > 0) this.robot.pose(at, capsules);
    else this.mannequin.pose(at, stature);
    this.add(capsules.length > 0 ? this.robot : this.mannequin);
  }
}
