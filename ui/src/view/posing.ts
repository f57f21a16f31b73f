// From a dragged handle to its edit: a pin, a key pose or a look.

import * as THREE from "three";
import { post } from "../api";
import { follow, round } from "../dom";
import { setEdit } from "../history";
import { bodyAt, framesAbout, indexAt, liesIn, named, secondsOf, spanOf } from "../motion";
import { captured, clip, holding, isRobot, playhead, playing, result, tell, tool } from "../state";
import { Mark, type Item, type Keys, type Motion, type Span } from "../types";
import type { Handle, Handles } from "./handles";
import { metres } from "./shapes";
import type { Grab } from "./sight";

/** A pin holds a hand or the pelvis for up to these seconds to each side, while the body stays within these metres. */
const HOLD = 0.25;
const STILL = { hand: 0.1, pelvis: 0.03 };
/** A pin takes these seconds to come on, or longer if its joint would have to move at more than these metres a second. */
const LEAST_EASE = 0.25;
const REACHING_SPEED = 0.7;
/** A look lasts these seconds to each side. Its point lies this many times further off than the head travels meanwhile. */
const GLANCE = 0.3;
const FAR_OFF = 4;

function placeAt(motion: Motion, source: number, mark: number): THREE.Vector3 {
  return metres(bodyAt(motion, source)[mark]);
}

/** The frames about `frame` in which the body stays `within` metres of where it is. One that only passes through has none. */
function stillFrames(motion: Motion, frame: number, within: number): Span {
  const [first, last] = framesAbout(motion, frame, HOLD, HOLD);
  const isNear = (other: number): boolean =>
    placeAt(motion, other, Mark.root).distanceTo(placeAt(motion, frame, Mark.root)) < within;
  let [from, to] = [frame, frame];
  while (from > first && isNear(from - 1)) from--;
  while (to < last && isNear(to + 1)) to++;
  return secondsOf(motion, [from, to]) < HOLD ? [frame, frame] : [from, to];
}

function pin(motion: Motion, frame: number, { joint, at }: Handle, target: THREE.Vector3, holds: boolean): void {
  const [first, last] = holds
    ? stillFrames(motion, frame, joint === "pelvis" ? STILL.pelvis : STILL.hand)
    : [frame, frame];
  const fresh = {
    joint,
    frames: first === last ? frame : [first, last],
    ease: round(Math.max(LEAST_EASE, at.distanceTo(target) / REACHING_SPEED), 2),
  };
  const fits = ({ keys }: Item): boolean =>
    keys.joint === joint && keys.position !== undefined && !keys.velocity && liesIn(frame, spanOf(keys.frames));
  setEdit("pin", fits, fresh, ({ keys }) =>
    Object.assign(keys, { position: named(target.toArray(), 3), space: undefined }),
  );
}

/** The server turns the limb's reach into the angles of its joints, which only it knows the axes of. */
async function pose(frame: number, { joint, at }: Handle, target: THREE.Vector3): Promise<void> {
  const [opened, solved] = [clip.value, result.value];
  if (!opened || !solved) return tell("A key pose is set on a solved motion, and there is none yet.");
  const reach = { joint, frame: Math.round(indexAt(solved.motion, frame)), shift: target.clone().sub(at).toArray() };
  const rotations = (await (await post(opened, "reach", solved.sheet, reach)).json()) as Keys[];
  if (clip.value !== opened) return;
  const isReplaced = (own: Keys): boolean => rotations.some((other) => other.joint === own.joint);
  setEdit(
    "pose",
    ({ keys }) => keys.frame === frame,
    { frame },
    ({ keys }) =>
      (keys.rotations = [...((keys.rotations ?? []) as Keys[]).filter((own) => !isReplaced(own)), ...rotations]),
  );
}

function look(motion: Motion, frame: number, { chain: [head] }: Handle, target: THREE.Vector3): void {
  const fits = ({ keys }: Item): boolean => liesIn(frame, spanOf(keys.frames));
  const frames = framesAbout(motion, frame, GLANCE, GLANCE);
  const [from, to] = frames.map((end) => placeAt(motion, end, Mark.skull));
  const sight = target.clone().sub(head);
  const at = sight.setLength(Math.max(sight.length(), FAR_OFF * from.distanceTo(to))).add(head);
  setEdit("look", fits, { frames }, ({ keys }) =>
    Object.assign(keys, { at: named(at.toArray(), 3), space: undefined }),
  );
}

/** Drags `grabbed` in the upright plane that faces the camera, or with Shift in the level one. */
export function dragHandle({ start, sight, redraw }: Grab, motion: Motion, handles: Handles, grabbed: Handle): void {
  // An edit is set on a whole source frame, so the drag starts from the pose in that.
  const [[frame], used] = [framesAbout(motion, playhead.value, 0, 0), tool()];
  [playing.value, playhead.value, holding.value] = [false, frame, true];
  handles.update(bodyAt(motion, frame));
  const handle = handles.all.find(({ joint }) => joint === grabbed.joint) ?? grabbed;
  const under = (event: PointerEvent): THREE.Vector3 | null => sight.onPlane(event, handle.at, !start.shiftKey);
  const [origin, target] = [under(start) ?? handle.at, handle.at.clone()];
  handles.dragged = { handle, target };
  follow(start, {
    move(event) {
      const at = under(event);
      if (at) target.copy(at).sub(origin).add(handle.at);
      redraw();
    },
    end(done) {
      [handles.dragged, holding.value] = [null, false];
      if (!done || !captured.value) return;
      if (used === "look") look(motion, frame, handle, target);
      // The pelvis has no angles that would place it, and a robot's limb has other joints than a person's.
      else if (used === "pose" && handle.joint !== "pelvis" && !isRobot()) pose(frame, handle, target).catch(tell);
      else pin(motion, frame, handle, target, used === "pin" && !handle.joint.endsWith("ankle"));
    },
  });
}
