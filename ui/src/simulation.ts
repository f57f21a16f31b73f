// The forward simulation. The server steps it just ahead of the playhead, so that a shove can still change what comes next.

import { post } from "./api";
import { find, isSame } from "./dom";
import { indexAt, spanOf, unpackSkin } from "./motion";
import {
  Signal,
  clip,
  fall,
  playhead,
  playing,
  result,
  sheet,
  simulated,
  simulating,
  stepCount,
  tell,
  trouble,
  watch,
} from "./state";
import type { Item, Motion, Sheet, Steps } from "./types";

/** Seconds: how far the steps run ahead of the playhead, and the most that one request asks for. */
const LEAD = 0.1;
const LONGEST_REQUEST = 2;

/** The source frame to which the simulation is about to be stepped. Its watchers can still add shoves up to there. */
export const frontier = new Signal(0);

/** The shoves with which the frames so far were stepped. */
let applied: Item[] = [];
let isStepping = false;

function shovesOf({ items }: Sheet): Item[] {
  return items.filter(({ on, type }) => on && type === "shove");
}

/** Its items keep their places, by which the server's answers count them. */
export function withoutShoves({ setup, items }: Sheet): Sheet {
  return { setup, items: items.map((item) => (item.type === "shove" ? { ...item, on: false } : item)) };
}

/** The first source frame in which two lists of shoves can differ. */
function firstChange(was: Item[], now: Item[]): number {
  const changeOf = ({ id, keys }: Item, others: Item[]): number => {
    const other = others.find((own) => own.id === id)?.keys;
    const [[first, last], [otherFirst, otherLast]] = [spanOf(keys.frames), spanOf(other?.frames)];
    if (first !== otherFirst || !isSame({ ...keys, frames: null }, { ...other, frames: null })) return first;
    return last === otherLast ? Infinity : Math.min(last, otherLast) + 1;
  };
  return Math.min(...was.map((item) => changeOf(item, now)), ...now.map((item) => changeOf(item, was)));
}

/** Gives up the frames that the sheet's shoves have outdated. */
function rewind(motion: Motion): void {
  const now = shovesOf(sheet.value);
  const change = firstChange(applied, now);
  applied = now;
  if (change === Infinity) return;
  motion.stepped = Math.min(motion.stepped ?? 0, Math.floor(indexAt(motion, change)) + 1);
  if (fall.value !== null && fall.value >= motion.stepped) fall.value = null;
}

/** Steps once, and says whether there was a need to. */
async function step(motion: Motion): Promise<boolean> {
  const [opened, followed] = [clip.value, result.value];
  const ahead = Math.ceil(indexAt(motion, playhead.value) + LEAD / motion.step);
  const wanted = Math.min(ahead, motion.frames.length - 1);
  frontier.value = motion.frames[wanted].source;
  rewind(motion);
  const first = motion.stepped ?? 0;
  if (!opened || !followed || wanted < first) return false;

  // The sheet's other edits may be newer than the motion that is followed.
  const items = [...followed.sheet.items.filter(({ type }) => type !== "shove"), ...applied];
  const last = Math.min(wanted, first + Math.ceil(LONGEST_REQUEST / motion.step));
  const response = await post(opened, "step", { ...followed.sheet, items }, { first, last });
  const steps = (await response.json()) as Steps;
  if (motion !== simulated.value) return true;
  unpackSkin(steps.frames, steps.skin);
  steps.frames.forEach(({ body, centre, skin }, index) =>
    Object.assign(motion.frames[first + index], { body, centre, skin }),
  );
  [motion.stepped, fall.value] = [last + 1, steps.fall];
  stepCount.value++;
  return true;
}

async function keepAhead(): Promise<void> {
  if (isStepping) return;
  isStepping = true;
  try {
    while (simulated.value && !trouble.value && (await step(simulated.value)));
  } catch (error) {
    playing.value = false;
    // The server numbers the edits of the request, which are not those of the list.
    if (simulated.value) tell((error as Error).message.replace(/^Edit \d+/, "A shove"));
  }
  isStepping = false;
}

export function startSimulation(): void {
  const control = find<HTMLInputElement>("simulate");
  control.onchange = () => (simulating.value = control.checked);
  watch([simulating, result], () => {
    const followed = simulating.value && result.value?.isFollowed ? result.value.motion : null;
    const frames = followed?.frames.map((frame) => ({ ...frame, forces: [], base: [] })) ?? [];
    const isStarting = followed !== null && simulated.value === null;
    [control.checked, fall.value] = [simulating.value, null];
    simulated.value = followed && { ...followed, frames, stepped: 0 };
    if (isStarting) [playhead.value, playing.value] = [frames[0].source, true];
  });
  watch([simulated, playhead, sheet, trouble], () => void keepAhead());
  playing.watch(() => playing.value && void keepAhead());
}
