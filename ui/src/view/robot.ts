// A robot, as the capsules that the server makes of its links.

import * as THREE from "three";
import { MARK_COUNT, type Capsule } from "../types";
import { UP } from "./shapes";

export class Robot extends THREE.Group {
  private capsules: Capsule[] = [];

  /** `materials` are those of a capsule's `paint`. */
  constructor(
    private readonly materials: THREE.Material[],
    private readonly castsShadow: boolean,
  ) {
    super();
  }

  /** `body` has the landmarks, and then both ends of each capsule. */
  pose(body: THREE.Vector3[], capsules: Capsule[]): void {
    const ends = (index: number): THREE.Vector3[] => body.slice(MARK_COUNT + 2 * index, MARK_COUNT + 2 * index + 2);
    // The links are rigid, so their shapes change only with the motion.
    if (capsules !== this.capsules) {
      for (const mesh of this.children as THREE.Mesh[]) mesh.geometry.dispose();
      this.clear();
      capsules.forEach(([radius, paint], index) => {
        const [from, to] = ends(index);
        const geometry = new THREE.CapsuleGeometry(radius, from.distanceTo(to), 4, 12);
        this.add(Object.assign(new THREE.Mesh(geometry, this.materials[paint]), { castShadow: this.castsShadow }));
      });
      this.capsules = capsules;
    }
    this.children.forEach((mesh, index) => {
      const [from, to] = ends(index);
      mesh.position.lerpVectors(from, to, 0.5);
      if (!from.equals(to)) mesh.quaternion.setFromUnitVectors(UP, to.clone().sub(from).normalize());
    });
  }
}
