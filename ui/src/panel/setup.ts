// The Clip panel: which frames are edited, and how the clip is understood.

import { find } from "../dom";
import { commit } from "../history";
import { captured, clip, isRobot, sheet } from "../state";
import type { Json, Keys } from "../types";
import { cells } from "./fields";
import { keepDrawn } from "./form";
import { PROBLEM, animationNames, fieldOf, type Field } from "./schema";

const CHARACTER = PROBLEM.properties.character;
/** The problem's and the character's keys that the panel shows, in its order. */
const KEYS = [
  "frames",
  "window",
  "timing",
  "mass",
  "root_motion",
  "model",
  "fps",
  "metres_per_unit",
  "up_axis",
  "floor",
  "ground_speed",
];
/** A robot has its own masses, and is not simplified. */
const KEYS_OF_A_PERSON = ["mass", "model"];

function isOfCharacter(key: string): boolean {
  return Object.hasOwn(CHARACTER.properties, key);
}

function fields(): Field[] {
  const names = animationNames(clip.value?.animations ?? []);
  const changes: Partial<Record<string, Partial<Field>>> = {
    animation: { among: names, or: names[0] },
    // A sheet always states its timing.
    timing: { or: undefined },
    mass: { or: String(captured.value?.mass ?? "") },
  };
  return (names.length > 1 ? ["animation", ...KEYS] : KEYS)
    .filter((key) => !isRobot() || !KEYS_OF_A_PERSON.includes(key))
    .flatMap((key) => fieldOf(isOfCharacter(key) ? CHARACTER : PROBLEM, key) ?? [])
    .map((field) => ({ ...field, ...changes[field.key] }));
}

function set(key: string, value: Json | undefined): void {
  commit(({ setup }) => {
    if (isOfCharacter(key)) {
      const character = { ...(setup.character as Keys | undefined), [key]: value };
      setup.character = Object.values(character).some((own) => own !== undefined) ? character : undefined;
    } else {
      setup[key] = value;
    }
    // These count the frames of the animation that was left.
    if (key === "animation") setup.frames = setup.window = undefined;
  });
}

export function startSetup(): void {
  const values = (): Keys => ({ ...sheet.value.setup, ...(sheet.value.setup.character as Keys | undefined) });
  keepDrawn(find("setup"), [clip, sheet, captured], {
    content: () => [fields(), values()],
    children: () => cells(fields(), values(), set),
  });
}
