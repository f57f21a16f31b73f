// A take that is too long to solve at once, and the controls that choose a part of it.

import { find } from "./dom";
import { commit } from "./history";
import { liesIn, spanOf } from "./motion";
import { outline, sheet, watch } from "./state";
import type { Json, Outline, Sheet, Span } from "./types";

/** The length of the part that is offered, which solves in a few seconds. */
const OFFERED_SECONDS = 10;

function count([first, last]: Span): number {
  return last - first + 1;
}

function within(frames: Json | undefined, [first, last]: Span): Span {
  const [from, to] = spanOf(frames);
  return [Math.max(from, first), Math.min(to, last)];
}

export function isTooLong({ setup }: Sheet, take: Outline): boolean {
  const used = within(setup.frames, take.frames);
  return count(used) > take.most_held || count(within(setup.window, used)) > take.most_solved;
}

function clock(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

function offeredFrames(take: Outline): number {
  return Math.min(Math.round(OFFERED_SECONDS / take.step), take.most_solved - 1);
}

export function startLongTakes(): void {
  const start = find<HTMLInputElement>("long-start");
  const chosen = (take: Outline): Span => [start.valueAsNumber, start.valueAsNumber + offeredFrames(take)];
  const label = (): void => {
    const take = outline.value;
    if (!take) return;
    const times = chosen(take).map((frame) => clock((frame - take.frames[0]) * take.step));
    find("long-part").textContent = times.join("–");
  };
  start.oninput = label;
  find("long-window").onclick = () =>
    commit(({ setup }) => {
      if (!outline.value) return;
      setup.window = chosen(outline.value);
      if (!liesIn(setup.window, spanOf(setup.frames))) setup.frames = undefined;
    });
  find("long-crop").onclick = () =>
    commit(({ setup }) => {
      if (outline.value) Object.assign(setup, { frames: chosen(outline.value), window: undefined });
    });

  watch([outline, sheet], () => {
    const take = outline.value;
    find("long").hidden = !take || count(take.frames) <= take.most_solved;
    find("too-long").hidden = !take || !isTooLong(sheet.value, take);
    if (!take) return;
    const canHold = count(take.frames) <= take.most_held;
    find("too-long p").textContent =
      `It lasts ${clock(count(take.frames) * take.step)}, and up to ${clock(take.most_solved * take.step)} can be solved ` +
      `at once. Choose a window below. ${canHold ? "The rest can stay as captured." : "The rest is too long to keep."}`;
    find("long-window").hidden = !canHold;
    find("long-crop").classList.toggle("main", !canHold);
    start.min = String(take.frames[0]);
    start.max = String(take.frames[1] - offeredFrames(take));
    start.valueAsNumber = within(sheet.value.setup.window ?? sheet.value.setup.frames, take.frames)[0];
    label();
  });
}
