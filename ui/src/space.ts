// An edit's vectors in their `space`. The stage and the heading have left, up and forward, and the clip has x, y and z.

import * as THREE from "three";
import { round } from "./dom";
import { named, vectorOf } from "./motion";
import type { FileAxes, Json, Keys } from "./types";

const UP = new THREE.Vector3(0, 1, 0);
/** The vectors that are places, and so also move with the origin. */
const PLACES = ["centre", "position", "at"];

export function spaceOf(keys: Keys): string {
  return String(keys.space ?? "stage").toLowerCase();
}

function worldToFile({ world }: FileAxes): THREE.Matrix3 {
  return new THREE.Matrix3().fromArray(world.flat());
}

/** The vector under `key`, on the stage. The heading's axes are taken for the stage's. */
export function onStage(keys: Keys, key: string, axes: FileAxes): THREE.Vector3 {
  if (spaceOf(keys) !== "clip") return new THREE.Vector3(...vectorOf(keys[key]));
  const parts = ["x", "y", "z"].map((axis) => Number((keys[key] as Keys | undefined)?.[axis] ?? 0));
  const world = new THREE.Vector3(...parts).applyMatrix3(worldToFile(axes).transpose());
  // A box in the clip's space lies along the world's axes, so its size is not turned.
  if (key === "size") return new THREE.Vector3(...world.toArray().map(Math.abs));
  if (PLACES.includes(key)) world.sub(new THREE.Vector3(...axes.origin));
  return world.applyAxisAngle(UP, -THREE.MathUtils.degToRad(axes.turn));
}

/** The opposite of [onStage]: the value of `key` in `space`. */
export function inSpace(vector: THREE.Vector3, key: string, space: string, axes: FileAxes, decimals: number): Keys {
  if (space !== "clip") return named(vector.toArray(), decimals);
  const world = vector.clone();
  if (key !== "size") world.applyAxisAngle(UP, THREE.MathUtils.degToRad(axes.turn));
  if (PLACES.includes(key)) world.add(new THREE.Vector3(...axes.origin));
  const parts = world.applyMatrix3(worldToFile(axes)).toArray();
  const [x, y, z] = parts.map((part) => round(key === "size" ? Math.abs(part) : part, decimals) || undefined);
  return { x, y, z };
}

/** Gives an edit another `space`. Between the stage and the clip, its `vectors` keep their meaning. */
export function changeSpace(keys: Keys, vectors: string[], space: Json | undefined, axes: FileAxes): void {
  const was = { ...keys };
  keys.space = space;
  const isInClip = spaceOf(keys) === "clip";
  if (isInClip === (spaceOf(was) === "clip")) return;
  for (const key of vectors.filter((own) => was[own] !== undefined)) {
    keys[key] = inSpace(onStage(was, key, axes), key, spaceOf(keys), axes, key === "force" ? 1 : 3);
  }
  if (vectors.includes("size")) {
    keys.turn = round(Number(was.turn ?? 0) + (isInClip ? axes.turn : -axes.turn), 1) || undefined;
  }
}
