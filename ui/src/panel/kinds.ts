// Every kind of edit that the schema has: its form, and what a new one says. A kind needs no entry here.

import { middle } from "../motion";
import type { KindSchema, Keys, Span } from "../types";
import { inPageWords } from "../wording";
import { PROBLEM, fieldsOf, type Field } from "./schema";

/** Where the playhead is: its frame, and a range about that. */
export interface Here {
  frame: number;
  around: Span;
  /** The `centre` and the `turn` of a hurdle between the nearest two footprints. */
  gap: Keys;
  /** The nearest footprint of a foot. */
  print: { foot: string; frames: Span };
}

interface Kind {
  group: string;
  about: string;
  fields: Field[];
  fresh(here: Here): Keys;
}

/** The keys that put a new edit where the user is, in place of its example's. */
const PLACINGS: Partial<Record<string, (here: Here) => Keys>> = {
  obstacle: ({ gap }) => gap,
  footprint: ({ print }) => ({ foot: print.foot, frames: middle(print.frames), turn: undefined }),
  pin: ({ frame }) => ({ frames: frame }),
  pose: ({ frame }) => ({ frame }),
  contact: ({ print }) => ({ limb: `${print.foot}_foot`, frames: print.frames }),
};

/** What is true of a kind only in the page. */
const HINTS: Partial<Record<string, string>> = {
  obstacle: "Drag it in the view.",
  force: "Drag its arrow's tip in the view.",
  shove: "Drag its arrow's tip in the view.",
  pin: "With the Pin tool, drag a hand, a foot or the pelvis.",
  pose: "With the Pose tool, drag a hand or a foot.",
  look: "With the Look tool, drag the point before the face.",
  support: "You can also drag a seat, a wall or a grip in the view.",
  retarget: "You can also drop a rig or a robot on the view.",
  join: "You can also drop a clip on the timeline.",
  layer: "You can also drop a clip on the timeline.",
  duration: "You can also drag a bar's end in the timeline.",
  brace: "It is not in the export.",
  action: "It is not in the export.",
};

function kindOf(schema: KindSchema): Kind {
  const fresh = (here: Here): Keys => {
    const keys = structuredClone(schema.examples[0]);
    delete keys.type;
    // The example's frames are those of another clip.
    if (keys.frames !== undefined) keys.frames = here.around;
    return { ...keys, ...PLACINGS[schema.title]?.(here) };
  };
  const about = [inPageWords(schema.description), HINTS[schema.title]].filter(Boolean).join(" ");
  return { group: schema["x-group"], about, fields: fieldsOf(schema), fresh };
}

const { edit, contact } = PROBLEM.properties;

/** By their `type`, in the menu's order. */
export const KINDS: Record<string, Kind> = Object.fromEntries(
  [...edit.items.oneOf, contact.items].map((schema) => [schema.title, kindOf(schema)]),
);
