// Changes to the sheet, with undo and redo.

import { isSame } from "./dom";
import { Signal, gesture, holding, notice, sheet, unfolded } from "./state";
import type { Item, Keys, Sheet } from "./types";

const MOST_STEPS = 200;

export interface History {
  steps: Sheet[];
  at: number;
}

export const history = new Signal<History>({ steps: [sheet.value], at: 0 });

export function restore(restored: History): void {
  history.value = restored;
  gesture.value = null;
  sheet.value = restored.steps[restored.at];
}

function changed(change: (draft: Sheet) => void): Sheet {
  const draft = structuredClone(history.value.steps[history.value.at]);
  change(draft);
  return draft;
}

/** A joint's angles mean another pose on another rig, so a change of rig switches off the key poses that have some. */
function retireKeyPoses(was: Sheet, draft: Sheet): void {
  const rigsOf = ({ items }: Sheet): unknown =>
    items.filter(({ on, type, keys }) => on && type === "retarget" && keys.to).map(({ keys, file }) => [keys.to, file]);
  const posed = draft.items.filter(({ on, keys }) => on && keys.rotations !== undefined);
  if (posed.length === 0 || isSame(rigsOf(was), rigsOf(draft))) return;
  posed.forEach((item) => (item.on = false));
  notice.value = "The key poses are switched off, as their angles are those of the last rig.";
}

/** Makes one step of the history. */
export function commit(change: (draft: Sheet) => void): void {
  const { steps, at } = history.value;
  const draft = changed(change);
  if (isSame(draft, steps[at])) return restore(history.value);
  retireKeyPoses(steps[at], draft);
  const kept = [...steps.slice(0, at + 1), draft].slice(-MOST_STEPS);
  restore({ steps: kept, at: kept.length - 1 });
}

/** Shows a change to the last step without making it one. */
export function attempt(kind: typeof gesture.value, change: (draft: Sheet) => void): void {
  gesture.value = kind;
  sheet.value = changed(change);
}

export function travel(steps: number): void {
  const at = history.value.at + steps;
  if (!(at in history.value.steps) || gesture.value || holding.value) return;
  notice.value = "";
  restore({ ...history.value, at });
}

export function newItem(type: string, keys: Keys): Item {
  return { id: crypto.randomUUID(), on: true, type, keys };
}

/** The last item of `type` that is on and `fits`, or else a new one with `keys`. One that is off is never touched. */
export function itemFor(draft: Sheet, type: string, fits: (item: Item) => boolean, keys: Keys): Item {
  const found = draft.items.findLast((item) => item.on && item.type === type && fits(item));
  if (found) return found;
  const made = newItem(type, keys);
  draft.items.push(made);
  return made;
}

/** Changes the [itemFor] these arguments in one step of the history, and opens its form. */
export function setEdit(type: string, fits: (item: Item) => boolean, fresh: Keys, change: (item: Item) => void): void {
  commit((draft) => {
    const item = itemFor(draft, type, fits, fresh);
    change(item);
    unfolded.value = item.id;
  });
}
