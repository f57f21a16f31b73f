// A mannequin, posed by a frame's landmarks.

import * as THREE from "three";
import { Mark, mark } from "../types";
import { span } from "./shapes";

/** The stature, in metres, for which the radii below are given. */
const STATURE = 1.74;

/** A shape of unit length along y, with these radii at even steps. */
function turned(radii: number[]): THREE.BufferGeometry {
  const outline = new THREE.SplineCurve(
    radii.map((radius, index) => new THREE.Vector2(radius, index / (radii.length - 1))),
  );
  return new THREE.LatheGeometry([new THREE.Vector2(0, 0), ...outline.getPoints(10), new THREE.Vector2(0, 1)], 16);
}

const BALL = new THREE.SphereGeometry(1, 16, 12);
const EGG = BALL.clone().scale(1, 0.5, 1).translate(0, 0.5, 0);
const SHAPES = {
  thigh: turned([0.076, 0.078, 0.068, 0.05]),
  shank: turned([0.047, 0.054, 0.04, 0.03]),
  upperArm: turned([0.044, 0.046, 0.04, 0.034]),
  forearm: turned([0.033, 0.038, 0.03, 0.023]),
  belly: turned([0.145, 0.135, 0.122]),
  chest: turned([0.122, 0.14, 0.158, 0.135]),
  neck: turned([0.055, 0.042, 0.044]),
  foot: turned([0.03, 0.038, 0.04]),
};

export class Mannequin extends THREE.Group {
  private used = 0;

  /** `materials` are for the left, the right and the trunk. */
  constructor(
    private readonly materials: THREE.Material[],
    private readonly castsShadow: boolean,
  ) {
    super();
  }

  /** The next of its meshes, which are made in the first pose and keep their order. */
  private part(geometry: THREE.BufferGeometry, side: number, width: number, depth: number): THREE.Object3D {
    if (this.used === this.children.length)
      this.add(Object.assign(new THREE.Mesh(geometry, this.materials[side]), { castShadow: this.castsShadow }));
    const part = this.children[this.used++];
    part.scale.set(width, width, depth);
    return part;
  }

  pose(at: THREE.Vector3[], stature: number): void {
    const size = stature / STATURE;
    const between = (from: number, to: number): THREE.Vector3 => at[to].clone().sub(at[from]);
    const beyond = (from: number, to: number, length: number): THREE.Vector3 =>
      between(from, to)
        .setLength(length * size)
        .add(at[to]);
    const ball = (side: number, where: THREE.Vector3, radius: number): void => {
      this.part(BALL, side, radius * size, radius * size).position.copy(where);
    };
    this.used = 0;

    const [hips, shoulders] = (["hip", "shoulder"] as const).map((name) => between(mark(1, name), mark(0, name)));
    const waist = hips.clone().normalize().add(shoulders.clone().normalize());
    span(
      this.part(EGG, 2, 0.165 * size, 0.112 * size),
      beyond(Mark.belly, Mark.pelvis, 0.09),
      beyond(Mark.belly, Mark.pelvis, -0.15),
      hips,
    );
    span(this.part(SHAPES.belly, 2, size, 0.7 * size), at[Mark.pelvis], at[Mark.belly], hips);
    span(
      this.part(EGG, 2, 0.124 * size, 0.088 * size),
      beyond(Mark.pelvis, Mark.belly, -0.1),
      beyond(Mark.chest, Mark.belly, -0.1),
      waist,
    );
    span(this.part(SHAPES.chest, 2, size, 0.66 * size), at[Mark.belly], at[Mark.chest], shoulders);
    span(
      this.part(EGG, 2, shoulders.length() / 2, 0.09 * size),
      beyond(Mark.belly, Mark.chest, -0.075),
      beyond(Mark.belly, Mark.chest, 0.06),
      shoulders,
    );
    span(this.part(SHAPES.neck, 2, size, size), at[Mark.chest], at[Mark.head]);
    const ears = between(Mark.chest, Mark.head).cross(between(Mark.head, Mark.nose));
    span(
      this.part(EGG, 2, 0.08 * size, 0.096 * size),
      beyond(Mark.chest, Mark.head, -0.115),
      beyond(Mark.chest, Mark.head, 0.115),
      ears,
    );
    ball(2, beyond(Mark.head, Mark.nose, -0.012), 0.016);

    for (const side of [0, 1]) {
      const own = (name: Parameters<typeof mark>[1]): THREE.Vector3 => at[mark(side, name)];
      const bones = [
        ["thigh", "hip", "knee", 0.076],
        ["shank", "knee", "ankle", 0.052],
        ["upperArm", "shoulder", "elbow", 0.05],
        ["forearm", "elbow", "wrist", 0.036],
      ] as const;
      for (const [shape, from, to, joint] of bones) {
        span(this.part(SHAPES[shape], side, size, size), own(from), own(to));
        ball(side, own(from), joint);
      }
      const fingers =
        own("hand").distanceTo(own("wrist")) > 0.01
          ? beyond(mark(side, "wrist"), mark(side, "hand"), 0.07)
          : beyond(mark(side, "elbow"), mark(side, "wrist"), 0.14);
      span(
        this.part(EGG, side, 0.024 * size, 0.04 * size),
        beyond(mark(side, "elbow"), mark(side, "wrist"), -0.015),
        fingers,
        shoulders,
      );

      // The landmarks of a foot lie on its sole.
      const across = between(mark(side, "heel"), mark(side, "ankle")).cross(
        between(mark(side, "heel"), mark(side, "ball")),
      );
      const up = between(mark(side, "heel"), mark(side, "ball"))
        .cross(across)
        .setLength(0.026 * size);
      const [heel, middle, tip] = (["heel", "ball", "tip"] as const).map((name) => own(name).clone().add(up));
      span(this.part(SHAPES.foot, side, size, 0.68 * size), heel, middle, across);
      span(this.part(SHAPES.foot, side, 0.85 * size, 0.7 * size), own("ankle"), middle, across);
      span(this.part(SHAPES.foot, side, 0.85 * size, 0.85 * size), own("ankle"), heel, across);
      span(
        this.part(EGG, side, 0.042 * size, 0.025 * size),
        middle.clone().lerp(tip, -1),
        middle.clone().lerp(tip, 1.15),
        across,
      );
      ball(side, own("ankle"), 0.033);
      ball(side, heel, 0.029);
    }
  }
}
