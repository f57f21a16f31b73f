// Colours, and the few shapes that everything is made of.

import * as THREE from "three";
import type { Point } from "../types";

export const COLOURS = {
  left: 0x56b4e9,
  right: 0xf08a4b,
  trunk: 0xd9dde6,
  force: 0x45d19a,
  push: 0xff5f6d,
  adapter: 0xf0c85a,
  handle: 0xff7ad9,
  given: 0x3fae8f,
  assumed: 0xe6a532,
  back: 0x252932,
};
export const UP = new THREE.Vector3(0, 1, 0);

export function metres(point: Point): THREE.Vector3 {
  return new THREE.Vector3(...point).divideScalar(1000);
}

/** Turns a shape whose length is along y to lie from `from` to `to`, with its x as near to `across` as that allows. */
export function span(shape: THREE.Object3D, from: THREE.Vector3, to: THREE.Vector3, across?: THREE.Vector3): void {
  const along = to.clone().sub(from);
  shape.position.copy(from);
  shape.scale.y = Math.max(along.length(), 1e-4);
  along.normalize();
  if (across) {
    const ahead = across.clone().cross(along).normalize();
    shape.quaternion.setFromRotationMatrix(new THREE.Matrix4().makeBasis(along.clone().cross(ahead), along, ahead));
  } else {
    shape.quaternion.setFromUnitVectors(UP, along);
  }
}

/** Empties a group whose children own their geometry and their material. */
export function empty(group: THREE.Object3D): void {
  group.traverse((child) => {
    if (child instanceof THREE.Mesh || child instanceof THREE.Line) {
      (child.geometry as THREE.BufferGeometry).dispose();
      (child.material as THREE.Material).dispose();
    }
  });
  group.clear();
}

const SHAFT = new THREE.CylinderGeometry(1, 1, 1, 10).translate(0, 0.5, 0);
const TIP = new THREE.ConeGeometry(1, 1, 14).translate(0, 0.5, 0);

export function rod(material: THREE.Material, radius: number): THREE.Mesh {
  const made = new THREE.Mesh(SHAFT, material);
  made.scale.set(radius, 1, radius);
  return made;
}

export class Arrow extends THREE.Group {
  private readonly shaft: THREE.Mesh;
  private readonly tip: THREE.Mesh;

  constructor(
    colour: number,
    private readonly radius: number,
  ) {
    super();
    const material = new THREE.MeshBasicMaterial({ color: colour });
    [this.shaft, this.tip] = [rod(material, radius), new THREE.Mesh(TIP, material)];
    this.tip.scale.set(3 * radius, 1, 3 * radius);
    this.add(this.shaft, this.tip);
  }

  point(from: THREE.Vector3, along: THREE.Vector3): void {
    const neck = from.clone().addScaledVector(along, Math.max(0, 1 - (8 * this.radius) / along.length()));
    span(this.shaft, from, neck);
    span(this.tip, neck, from.clone().add(along));
  }
}

/** Keeps as many of something as are wanted, and hides the rest. */
export class Pool<T extends THREE.Object3D> extends THREE.Group {
  constructor(private readonly make: () => T) {
    super();
  }

  show<U>(things: U[], place: (made: T, thing: U) => void): void {
    while (this.children.length < things.length) this.add(this.make());
    this.children.forEach((child, index) => {
      child.visible = index < things.length;
      if (child.visible) place(child as T, things[index]);
    });
  }
}

/** A shape that is not drawn, to make a small one easier to catch. */
export function catcher(geometry: THREE.BufferGeometry): THREE.Mesh {
  return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ visible: false }));
}

/** No figure hides it. */
export function inFront<T extends THREE.Object3D>(shape: T): T {
  shape.traverse((part) => {
    if (part instanceof THREE.Mesh) Object.assign(part.material, { depthTest: false, transparent: true });
  });
  return shape;
}
