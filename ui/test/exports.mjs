// An exported BVH file, as three.js reads it. Places are metres along the file's axes, which for the samples are the stage's.

import * as THREE from "three";
import { BVHLoader } from "three/addons/loaders/BVHLoader.js";

const METRES_PER_UNIT = 0.01;

export function readBvh(text) {
  const { skeleton, clip } = new BVHLoader().parse(text);
  const posed = (name, frame) => {
    for (const track of clip.tracks) {
      const [bone, property] = track.name.split(".");
      skeleton.getBoneByName(bone)[property].fromArray(track.values, frame * track.getValueSize());
    }
    return skeleton.getBoneByName(name);
  };
  return {
    frames: clip.tracks[0].times.length,
    joints: skeleton.bones.map(({ name }) => name),
    place: (name, frame) => posed(name, frame).getWorldPosition(new THREE.Vector3()).multiplyScalar(METRES_PER_UNIT),
    facing: (name, frame) => posed(name, frame).getWorldDirection(new THREE.Vector3()),
  };
}

/** The value of `key` in the last edit of a saved problem that has it: a number, a list of them, or left, up and forward. */
export function savedValue(problem, key) {
  const [, text] = [...problem.matchAll(new RegExp(`^${key} = (.*)$`, "gm"))].at(-1);
  if (!text.startsWith("{")) return JSON.parse(text);
  return ["left", "up", "forward"].map((axis) => Number(new RegExp(`${axis} = ([-\\d.]+)`).exec(text)?.[1] ?? 0));
}
