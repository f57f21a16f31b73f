// The library's messages name a problem file's keys and the commands. In the page they name its controls.

import { words } from "./dom";

/** The keys whose controls have another label. */
export const LABELS: Record<string, string> = { window: "solve only", max_body_weights: "cap" };

/** Applied in order, before the keys that are left become labels. */
const PHRASES: [RegExp, string][] = [
  [/^the settings:/, "The Clip panel:"],
  [/[,;] or raise `max_memory`.*/, ""],
  [/the written clip/g, "the result"],
  [/`(\w+)` at edit (\d+)/g, "the `$1` edit (no. $2)"],
  [/`ballon inspect` lists them: /, "they are "],
  [/`ballon inspect` lists them/, "the timeline shows them"],
  [/`ballon inspect` shows what the clip has/, "the timeline shows what the clip has"],
  [/check the footprints with `ballon inspect`/, "check the footprints with Correct contacts"],
  [/check both files with `ballon inspect`/, "try another scale or skeleton"],
  [/a \[\[contact\]\] can add/, "Correct contacts can add"],
  [/, or name its joints in \[parts\]/, ""],
  [/^give a clip, and this file as.*/, "with a clip open, drop this file on the view, under Retarget"],
  [/^name (the robot's URDF or MJCF file) with `--robot`.*/, "start the editor on it, with $1 as `--robot`"],
  [/^use `ballon edit`$/, "switch off `brace` and `action`"],
  [/(; |, or use )`ballon \w+`[^;]*/g, ""],
  [/(rising order):.*/, "$1"],
  [/, or one of "moon", "mars", "earth"/, ""],
  [/^add one(, as in .*)?$/, "fill it in"],
  [/^add (`\w+`( or `\w+`)*)$/, "fill in $1"],
  [/remove `timing = "fixed"`/, "set `timing` to free in the Clip panel"],
  [/(use|set) `model = "biped"`( under \[character\])?/, "set `model` to biped in the Clip panel"],
  [/`frames = (\[[^\]]*\])`/g, "frames $1"],
  [/(?<=(remove|set) )`window`/g, "`window` in the Clip panel"],
  [/remove (`window`|`frames`)/g, "clear $1"],
  [/\b(an?|the) `window`/g, "the `window` range"],
  [/give the `ground_speed` of (a clip run in place)/, "for $1 set `ground_speed`"],
  [/cannot be this list/, "cannot be this range"],
  [/(set|correct|check) `(metres_per_unit|up_axis|floor|ground_speed)`/g, "$& in the Clip panel"],
  [/name the ASF file with `skeleton`.*/, "open it together with its ASF file"],
  [/\[(-?\d+), (-?\d+)\]/g, "$1–$2"],
];

export function inPageWords(text: string): string {
  const plain = PHRASES.reduce((said, [phrase, replacement]) => said.replace(phrase, replacement), text);
  const labelled = plain.replace(/`([^`]*)`/g, (_, key: string) =>
    /^[a-z_]+$/.test(key) ? `“${LABELS[key] ?? words(key)}”` : `“${key}”`,
  );
  return labelled.replace(/^(edit \d+:|the )/, capitalised);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  return `${capitalised(text)}.`;
}

/** The list of animations is left out, as the Clip panel shows it. */
export function warningsInPageWords(warnings: string[]): string[] {
  return warnings.filter((warning) => !warning.endsWith("`animation` is not set")).map(inPageWords);
}
