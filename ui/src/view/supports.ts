// The steps and the supports of the motion that is shown. Those that were assumed are translucent.

import * as THREE from "three";
import { frameAt } from "../motion";
import { playhead } from "../state";
import type { Box, Motion, Support } from "../types";
import { COLOURS, empty, metres } from "./shapes";

function solid({ corners, is_assumed: isAssumed }: Box): THREE.Object3D {
  const origin = metres(corners[0]);
  const [x, y, z] = [1, 2, 4].map((corner) => metres(corners[corner]).sub(origin));
  const box = new THREE.BoxGeometry().translate(0.5, 0.5, 0.5);
  box.applyMatrix4(new THREE.Matrix4().makeBasis(x, y, z).setPosition(origin));
  const color = isAssumed ? COLOURS.assumed : COLOURS.given;
  const look = isAssumed ? { transparent: true, opacity: 0.4, depthWrite: false } : {};
  const faces = new THREE.Mesh(box, new THREE.MeshLambertMaterial({ color, ...look }));
  const edges = new THREE.LineSegments(new THREE.EdgesGeometry(box, 30), new THREE.LineBasicMaterial({ color }));
  return Object.assign(faces, { castShadow: !isAssumed, receiveShadow: true }).add(edges);
}

/** A seat, a wall or a grip that can be dragged, with the parts that bear on it. The one that bears most comes first. */
export interface Furniture {
  shape: THREE.Object3D;
  borne: Support[];
}

export class Supports extends THREE.Group {
  furniture: Furniture[] = [];
  private readonly fixed = new THREE.Group();
  private readonly moving = new THREE.Group();
  private drawn: Motion | null = null;

  constructor() {
    super();
    this.add(this.fixed, this.moving);
  }

  update(motion: Motion): void {
    const fill = (group: THREE.Group, supports: Box[]): void => {
      empty(group);
      supports.forEach((support) => group.add(solid(support)));
    };
    if (motion !== this.drawn) {
      fill(this.fixed, motion.solids);
      const all = motion.solids.map(({ borne }, index) => ({
        shape: this.fixed.children[index],
        borne: borne.map((own) => motion.supports[own]).sort((a, b) => b.peak_force - a.peak_force),
      }));
      // A step goes where its footprint is dragged.
      this.furniture = all.filter(({ borne }) => borne.some(({ part }) => !part.endsWith("foot")));
    }
    this.drawn = motion;
    fill(this.moving, frameAt(motion, playhead.value).supports);
  }

  total(): number {
    return this.fixed.children.length + this.moving.children.length;
  }
}
