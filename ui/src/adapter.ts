// When the real-time adapter is asked, and which of its own edits would do nothing.

import { overlaps, spanOf } from "./motion";
import { PROBLEM } from "./panel/schema";
import { captured, isRobot } from "./state";
import type { Item, Keys, Sheet } from "./types";

const EDITS = PROBLEM.properties.edit.items.oneOf;

/** The items that the adapter takes in the editor, which gives it no pins. */
export const ADAPTER_TYPES = [
  "contact",
  ...EDITS.filter((kind) => kind["x-in-adapter"] && kind.title !== "pin").map((kind) => kind.title),
];

export function isAdapterOnly({ on, type }: Item): boolean {
  return on && EDITS.some((kind) => kind.title === type && kind["x-role"] === "adapter_only");
}

/** The adapter refuses a robot and a clip with body contacts, which matters only if an edit is for it alone. */
export function wantsAdapter({ items }: Sheet): boolean {
  const canAnswer = !isRobot() && captured.value?.ground.body_contacts.length === 0;
  return items.some((item) => isAdapterOnly(item) || (item.on && item.type === "force" && canAnswer));
}

function isActingDuring({ on, type, keys }: Item, edit: Item): boolean {
  const hasSize = type === "load" ? Boolean(keys.mass) : Object.values((keys.force ?? {}) as Keys).some(Boolean);
  const acts = on && (type === "force" || type === "load") && hasSize;
  return acts && overlaps(spanOf(keys.frames), spanOf(edit.keys.frames));
}

/** The index of the first `brace` or `action` that has nothing to answer, or -1. */
export function idleEdit({ items }: Sheet): number {
  return items.findIndex(
    (edit) =>
      isAdapterOnly(edit) && edit.keys.seconds === undefined && !items.some((item) => isActingDuring(item, edit)),
  );
}
