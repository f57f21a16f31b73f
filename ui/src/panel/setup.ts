// The Clip panel: which frames are edited, and how the clip is understood.

import { find } from "../dom";
import { commit } from "../history";
import { captured, clip, sheet } from "../state";
import type { Json, Keys } from "../types";
import { cells } from "./fields";
import { keepDrawn } from "./form";
import type { Field } from "./kinds";

/** The keys that a problem has under `character`. */
const CHARACTER_KEYS = ["mass", "model"];

function fields(): Field[] {
  // An animation whose name does not tell it apart is chosen by its number.
  const names = (clip.value?.animations ?? []).map((name, index, all) =>
    name.trim() && all.indexOf(name) === index ? name : String(index),
  );
  const animation: Field = { key: "animation", form: "choice", among: names, or: names[0] };
  return [
    ...(names.length > 1 ? [animation] : []),
    { key: "frames", form: "frames", or: "all" },
    { key: "window", form: "frames", or: "all" },
    { key: "timing", form: "choice", among: ["free", "fixed"] },
    { key: "mass", form: "number", unit: "kg", or: String(captured.value?.mass ?? "") },
    { key: "root_motion", form: "choice", among: ["in_place", "travel"], or: "source" },
    { key: "model", form: "choice", among: ["biped", "hopper"], or: "auto" },
    { key: "fps", form: "number", or: "the file's" },
    { key: "metres_per_unit", form: "number", or: "found" },
    { key: "up_axis", form: "choice", among: ["x", "y", "z", "-x", "-y", "-z"], or: "found" },
    { key: "floor", form: "number", unit: "m", or: "found" },
    { key: "ground_speed", form: "number", unit: "m/s", or: "found" },
  ];
}

function set(key: string, value: Json | undefined): void {
  commit(({ setup }) => {
    if (CHARACTER_KEYS.includes(key)) {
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
