// Every kind of edit: its form, and what a new one says.

import { middle } from "../motion";
import type { Keys, Span } from "../types";

/** A choice is a list, or the name of one that the server gives. A field with `or` may be left empty, and then means that. */
export type Field = { key: string; or?: string } & (
  | { form: "number" | "vector"; unit?: string }
  | { form: "choice"; among: string | string[] }
  | { form: "frames" | "flag" }
);

/** Where the playhead is: its frame, and a range about that. */
export interface Here {
  frame: number;
  around: Span;
  /** The `centre` and the `turn` of a hurdle between the nearest two footprints. */
  gap: Keys;
  /** The nearest footprint of a foot. */
  print: { foot: string; frames: Span };
}

export interface Kind {
  group: string;
  about: string;
  fields: Field[];
  fresh(here: Here): Keys;
}

const number = (key: string, unit?: string, or?: string): Field => ({ key, form: "number", unit, or });
const vector = (key: string, unit: string, or?: string): Field => ({ key, form: "vector", unit, or });
const choice = (key: string, among: string | string[], or?: string): Field => ({ key, form: "choice", among, or });
const frames: Field = { key: "frames", form: "frames", or: "all" };
const space = choice("space", ["stage", "heading", "clip"], "stage");
const ease = number("ease", "s", "0.25");
const FEET = ["left", "right", "both"];

function kind(group: string, about: string, fields: Field[], fresh: Keys | Kind["fresh"]): Kind {
  return { group, about, fields, fresh: typeof fresh === "function" ? fresh : () => structuredClone(fresh) };
}

export const KINDS: Record<string, Kind> = {
  gravity: kind("World", "9.81 on Earth, 3.71 on Mars and 1.62 on the Moon.", [number("value", "m/s²")], {
    value: 3.71,
  }),
  friction: kind("World", "The floor's coefficient, otherwise 0.9.", [number("value")], { value: 0.5 }),
  slope: kind("World", "The floor rises that way.", [number("forward", "°", "0"), number("left", "°", "0")], {
    forward: 6,
  }),
  curve: kind("World", "Bends the path to the left, or with a negative radius to the right.", [number("radius", "m")], {
    radius: 10,
  }),
  obstacle: kind(
    "World",
    "A box that every limb must clear. Drag it in the view.",
    [vector("centre", "m"), vector("size", "m"), number("turn", "°", "0"), space],
    ({ gap }) => ({ ...gap, size: { forward: 0.1, left: 1.2, up: 0.15 } }),
  ),
  footprint: kind(
    "World",
    "Moves the footprints that touch the frames. Free ones go where the solver likes.",
    [
      choice("foot", FEET),
      frames,
      vector("move", "m", "0"),
      number("turn", "°", "0"),
      { key: "free", form: "flag" },
      space,
    ],
    ({ print }) => ({ foot: print.foot, frames: middle(print.frames), move: { forward: 0.05 } }),
  ),
  force: kind(
    "World",
    "An outside force. Drag its arrow's tip in the view.",
    [choice("at", "joints"), vector("force", "N"), frames, space],
    {
      at: "chest",
      force: { forward: -60 },
    },
  ),
  load: kind("World", "A mass that is carried.", [choice("at", "joints"), number("mass", "kg"), frames], {
    at: "right_hand",
    mass: 10,
  }),

  limb_length: kind("Character", "Scales both long bones.", [choice("limb", "limbs"), number("scale", "×")], {
    limb: "left_leg",
    scale: 0.92,
  }),
  retarget: kind("Character", "A child or a giant, who moves by its own physics.", [number("scale", "×", "1")], {
    scale: 0.6,
  }),
  segment_mass: kind(
    "Character",
    "Scales or moves a segment's mass.",
    [choice("segment", "segments"), number("scale", "×", "1"), vector("move", "m", "0")],
    {
      segment: "belly",
      scale: 2,
    },
  ),
  lock_joint: kind(
    "Character",
    "Holds a joint. Only a knee or an elbow takes an angle.",
    [choice("joint", "joints"), number("angle", "°", "its mean")],
    {
      joint: "left_elbow",
    },
  ),
  muscle: kind(
    "Character",
    "A softer muscle sags under its load.",
    [choice("joints", "groups"), ...["stiffness", "damping", "strength"].map((key) => number(key, "×", "1"))],
    { joints: "knees", stiffness: 0.6 },
  ),
  tension: kind(
    "Character",
    "Under 1 the joints lag and overshoot; over 1 they track.",
    [choice("joints", "groups"), number("scale", "×"), frames, ease],
    {
      joints: "arms",
      scale: 0.4,
    },
  ),

  duration: kind(
    "Motion",
    "Give seconds or a scale. You can also drag a bar's end in the timeline.",
    [
      choice("of", ["clip", "flight", "footprint"]),
      number("seconds", "s", "–"),
      number("scale", "×", "–"),
      choice("foot", FEET, "both"),
      frames,
    ],
    { of: "clip", scale: 1.1 },
  ),
  loop: kind("Motion", "One cycle that repeats without a seam.", [{ ...frames, or: "found" }], {}),
  jump_height: kind("Motion", "How far the mass centre rises in each flight.", [number("height", "m"), frames], {
    height: 0.15,
  }),
  pin: kind(
    "Motion",
    "Holds a joint. Give one of position, move and direction, or none to hold it still.",
    [
      choice("joint", "joints"),
      frames,
      vector("position", "m", "–"),
      vector("move", "m", "–"),
      vector("direction", "", "–"),
      ease,
      space,
    ],
    ({ frame }) => ({ joint: "right_hand", frames: frame, move: { up: 0.15 } }),
  ),
  impact: kind(
    "Motion",
    "Caps the vertical ground force, or softens it by 0.3 to 3.",
    [number("max_body_weights", "×", "none"), number("softness", "", "0"), frames],
    { softness: 1 },
  ),
  balance: kind("Motion", "From 0 to 1: draws the pressure to the middle of the feet.", [number("amount")], {
    amount: 0.6,
  }),
  fidelity: kind("Motion", "How closely the captured poses are kept.", [number("weight", "×")], { weight: 2 }),
  sketch: kind("Motion", "Takes the clip for a rough sketch, and gives it contacts, flights and crouches.", [], {}),
  contact: kind(
    "Motion",
    "Corrects when a foot or a hand is down in the capture.",
    [
      choice("limb", ["left_foot", "right_foot", "left_hand", "right_hand"]),
      frames,
      { key: "down", form: "flag", or: "true" },
    ],
    ({ print }) => ({ limb: `${print.foot}_foot`, frames: print.frames }),
  ),

  brace: kind(
    "Adapter only",
    "The adapter widens its stance for the forces and loads in these frames. It is not in the export.",
    [frames],
    ({ around }) => ({ frames: around }),
  ),
  action: kind(
    "Adapter only",
    "The adapter plays these frames in this time, and later under a force. It is not in the export.",
    [
      frames,
      number("seconds", "s", "as is"),
      number("delay", "s", "0.2"),
      number("max_force", "N", "weight"),
      choice("joint", "joints", "found"),
    ],
    ({ around }) => ({ frames: around }),
  ),
};

export const PLANETS: Record<string, number> = { moon: 1.62, mars: 3.71, earth: 9.81 };

/** A number as a problem file may give it. */
export function numberOf(value: unknown): number {
  return PLANETS[String(value).toLowerCase()] ?? Number(value);
}
