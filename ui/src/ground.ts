// The footprints and obstacles in the view. They follow the sheet at once, whether its solve is pending, good or refused.

import { isSame } from "./dom";
import { ground, sheet } from "./state";
import type { Ground, PlacedGround, Sheet } from "./types";

/** The ground of each step of the history that has been shown, so that Undo needs no answer from the server. */
const known = new WeakMap<Sheet, PlacedGround>();

export function showGround(placed: PlacedGround, of: Sheet): void {
  known.set(of, placed);
  // With no graphics card, a needless frame would slow the solve.
  if (!isSame(placed, ground.value)) ground.value = placed;
}

/** Ties the server's answer for the sheet `of` to that sheet's items. `leftOut` are the indices of those that it refused. */
export function placed(answer: Ground, of: Sheet, leftOut: number[] = []): PlacedGround {
  const used = of.items.filter((item, index) => item.on && item.type === "obstacle" && !leftOut.includes(index));
  return {
    ...answer,
    // The view has no use for these, and with them a plan would never be the same as the last result.
    footprints: answer.footprints.map((print) => ({ ...print, solved_frames: null })),
    obstacles: answer.obstacles.map((block, index) => ({ ...block, item: used[index].id })),
    leftOut: leftOut.map((index) => of.items[index].id),
  };
}

export function startGround(): void {
  sheet.watch(() => {
    const last = known.get(sheet.value) ?? ground.value;
    if (!last) return;
    const isOn = (id: string): boolean => sheet.value.items.some((item) => item.id === id && item.on);
    showGround({ ...last, obstacles: last.obstacles.filter((block) => isOn(block.item)) }, sheet.value);
  });
}
