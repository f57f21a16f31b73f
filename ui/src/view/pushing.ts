// Dragging a force or a shove out of the body, or by its arrow's tip.

import * as THREE from "three";
import { follow } from "../dom";
import { attempt, commit, newItem } from "../history";
import { bodyAt, framesAbout, named, sourceSpan, spanOf, vectorOf } from "../motion";
import { frontier } from "../simulation";
import { inSpace, onStage, spaceOf } from "../space";
import { captured, holding, playhead, playing, sheet, simulated, unfolded } from "../state";
import { PART_MARKS, type Item, type Motion, type Sheet } from "../types";
import { NEWTONS, pulled } from "./props";
import { metres } from "./shapes";
import type { Grab } from "./sight";

/** Seconds: how long a shove lasts, and how long a live drag's force is held before it is read again. */
const SHOVE = 0.2;
const LIVE_SHOVE = 0.1;
/** A live drag goes on with its last shove while its force is within this share of that one's. */
const ALIKE = 0.2;

function nearestJoint(motion: Motion, point: THREE.Vector3): string | undefined {
  const body = bodyAt(motion, playhead.value);
  const away = (part: string): number => metres(body[PART_MARKS[part]]).distanceTo(point);
  const joints = (captured.value?.joints ?? []).filter((part) => part in PART_MARKS && !/toes|hip|waist/.test(part));
  return joints.sort((a, b) => away(a) - away(b)).at(0);
}

/** A force or a shove of no size yet, at the joint nearest to `point`. */
export function newPush(type: "force" | "shove", motion: Motion, point: THREE.Vector3): Item {
  const [first, last] = framesAbout(motion, playhead.value, 0, SHOVE - motion.step);
  return newItem(type, { at: nearestJoint(motion, point), frames: type === "shove" ? [first, last] : undefined });
}

/** Drags the tip of the arrow of `item`, which the sheet may not have yet. */
export function dragPush({ start, point, sight }: Grab, item: Item): void {
  const axes = captured.value?.axes;
  if (!axes) return;
  const [was, index] = [onStage(item.keys, "force", axes), sheet.value.items.indexOf(item)];
  let change: (draft: Sheet) => void = () => undefined;
  holding.value = true;
  follow(start, {
    move(event) {
      const force = sight.onPlane(event, point, true)?.sub(point).multiplyScalar(NEWTONS[item.type]).add(was) ?? was;
      const keys = { ...item.keys, force: inSpace(force, "force", spaceOf(item.keys), axes, 0) };
      change = (draft) => (draft.items[index < 0 ? draft.items.length : index] = { ...item, keys });
      attempt("force", change);
    },
    end(done) {
      holding.value = false;
      commit(done ? change : () => undefined);
      if (done && item.type === "shove") unfolded.value = item.id;
    },
  });
}

/** Shoves the simulated body while it plays. The drag is kept as `shove` edits, so an export repeats it. */
export function shoveLive({ start, point, sight }: Grab, motion: Motion): void {
  const [at, through, end] = [nearestJoint(motion, point), sight.frozen(), Math.floor(sourceSpan(motion)[1])];
  const shoves: Item[] = [];
  const add = (draft: Sheet): void => void draft.items.push(...structuredClone(shoves));
  let force: THREE.Vector3 | null = null;

  const isLike = (shove: Item | undefined): boolean =>
    !!shove && !!force && force.distanceTo(new THREE.Vector3(...vectorOf(shove.keys.force))) <= ALIKE * force.length();
  /** The first frame that has neither been stepped nor been given its shove. */
  const nextFrame = (): number => {
    const last = shoves.at(-1);
    return last ? spanOf(last.keys.frames)[1] + 1 : Math.ceil(frontier.value);
  };
  /** Holds the force for `seconds` more, and at least up to the frontier. */
  const prolong = (seconds: number): void => {
    const [last, first] = [shoves.at(-1), nextFrame()];
    if (!force || first >= end || motion !== simulated.value) return;
    const until = Math.max(framesAbout(motion, first, 0, seconds - motion.step)[1], Math.ceil(frontier.value) - 1);
    if (last && isLike(last)) last.keys.frames = [spanOf(last.keys.frames)[0], Math.min(until, end)];
    else shoves.push(newItem("shove", { at, force: named(force.toArray(), 0), frames: [first, Math.min(until, end)] }));
    pulled.value = shoves[shoves.length - 1].id;
    attempt("live shove", add);
  };
  const stop = frontier.watch(() => shoves.length > 0 && frontier.value > nextFrame() && prolong(LIVE_SHOVE));
  follow(start, {
    move(event) {
      force = through.onPlane(event, point, true)?.sub(point).multiplyScalar(NEWTONS.shove) ?? force;
      if (shoves.length > 0) return;
      prolong(LIVE_SHOVE);
      playing.value = true;
    },
    end(done) {
      stop();
      // A flick ends before its force has been read.
      if (done && !isLike(shoves.at(-1))) prolong(SHOVE);
      pulled.value = "";
      commit(done ? add : () => undefined);
    },
  });
}
