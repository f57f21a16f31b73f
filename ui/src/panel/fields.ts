// The inputs for one key.

import { SAMPLES, attach } from "../api";
import { asMenu, element, words } from "../dom";
import { spanOf } from "../motion";
import { spaceOf } from "../space";
import { captured, outline, tell } from "../state";
import type { Attached, Json, Keys } from "../types";
import { LABELS } from "../wording";
import { numberOf } from "./planets";
import type { Field } from "./schema";

type Setter = (value: Json | undefined) => void;

function numberInput(
  name: string,
  value: Json | undefined,
  placeholder: string,
  changed: () => void,
): HTMLInputElement {
  const defaultValue = value === undefined ? "" : String(numberOf(value));
  return element("input", {
    type: "number",
    step: "any",
    name,
    ariaLabel: name,
    defaultValue,
    placeholder,
    onchange: changed,
  });
}

function read(input: HTMLInputElement): number | undefined {
  return input.value === "" ? undefined : input.valueAsNumber;
}

function vectorInputs(field: Field, keys: Keys, set: Setter): HTMLElement {
  const isInClip = spaceOf(keys) === "clip";
  const axes = isInClip ? ["x", "y", "z"] : ["forward", "left", "up"];
  const changed = (): void => {
    const parts = axes
      .map((axis, index) => [axis, read(inputs[index])] as const)
      .filter(([, part]) => part !== undefined);
    set(parts.length > 0 || !field.or ? Object.fromEntries(parts) : undefined);
  };
  const inputs = axes.map((axis) =>
    numberInput(`${field.key} ${axis}`, (keys[field.key] as Keys | undefined)?.[axis], field.or ?? "0", changed),
  );
  return element(
    "span",
    { className: "group" },
    ...inputs.map((input, index) => element("label", {}, axes[index], input)),
  );
}

function frameInputs(field: Field, value: Json | undefined, set: Setter): HTMLElement {
  const changed = (): void => {
    const [first, last] = inputs.map(read);
    // An empty end is the take's own. A range that an empty end makes whole is no range.
    // A window lies within the frames that are used, and those within the file.
    const whole = field.key === "window" ? (captured.value ?? outline.value) : (outline.value ?? captured.value);
    const [start, end] = whole?.frames ?? [0, 0];
    const isWhole = (first ?? start) === start && (last ?? end) === end && (first === undefined || last === undefined);
    set(isWhole ? undefined : [first ?? start, last ?? end]);
  };
  const ends = value === undefined ? [undefined, undefined] : spanOf(value);
  const inputs = ["first", "last"].map((end, index) =>
    numberInput(`${end} of ${field.key}`, ends[index], field.or ?? "", changed),
  );
  return element("span", { className: "group" }, ...inputs);
}

/** Its value is an upload, the name of a sample, or nothing. */
function fileInputs(field: Field, name: Json | undefined, set: Setter): HTMLElement {
  const picker = element("input", { type: "file", multiple: true, hidden: true });
  // A form that is redrawn drops its `onchange`, and that can happen while the user is choosing.
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    if (files.length > 0) attach(files).then((file: Attached) => set({ ...file }), tell);
  });
  const [FILE, NONE] = ["file", "none"];
  const choices = [
    ["", String(name ?? field.or ?? "–")],
    [FILE, "Choose a file…"],
    ...SAMPLES.map((sample) => [`sample:${sample}`, `sample:${sample}`]),
    ...(field.or && name !== undefined ? [[NONE, field.or]] : []),
  ];
  const menu = element(
    "select",
    { name: field.key, ariaLabel: field.key },
    ...choices.map(([value, text]) => element("option", { value }, text)),
  );
  asMenu(menu, (value) => (value === FILE ? picker.click() : set(value === NONE ? undefined : value)));
  return element("span", { className: "group" }, menu, picker);
}

/** The angles of each joint that a key pose has, and a menu that adds or removes one. */
function rotationInputs(value: Json | undefined, set: Setter): HTMLElement {
  const rotations = (Array.isArray(value) ? value : []) as { joint: string; degrees: number[] }[];
  const rows = rotations.flatMap((own) => {
    const changed = (): void =>
      set(rotations.map((other) => (other === own ? { ...own, degrees: inputs.map((one) => read(one) ?? 0) } : other)));
    const inputs = own.degrees.map((angle, axis) => numberInput(`${own.joint} angle ${axis + 1}`, angle, "0", changed));
    return [element("small", {}, `${words(own.joint)}, °`), element("span", { className: "group" }, ...inputs)];
  });
  const has = (joint: string): boolean => rotations.some((own) => own.joint === joint);
  const joints = new Set([...rotations.map((own) => own.joint), ...(captured.value?.joints ?? [])]);
  const menu = element(
    "select",
    { ariaLabel: "rotations" },
    element("option", { value: "" }, "Joints…"),
    ...[...joints].map((value) => element("option", { value }, `${has(value) ? "remove" : "add"} ${words(value)}`)),
  );
  asMenu(menu, (joint) => {
    const now = has(joint)
      ? rotations.filter((own) => own.joint !== joint)
      : [...rotations, { joint, degrees: [0, 0, 0] }];
    set(now.length > 0 ? now : undefined);
  });
  return element("span", { className: "stack" }, ...rows, menu);
}

export function choicesOf(field: Field): string[] {
  return (field.form === "joint" ? captured.value?.joints : field.among) ?? [];
}

function input(field: Field, keys: Keys, set: Setter): HTMLElement {
  const { key } = field;
  switch (field.form) {
    case "number": {
      const made: HTMLInputElement = numberInput(key, keys[key], field.or ?? "", () => set(read(made)));
      return made;
    }
    case "vector":
      return vectorInputs(field, keys, set);
    case "frames":
      return frameInputs(field, keys[key], set);
    case "path":
      return fileInputs(field, keys[key], set);
    case "rotations":
      return rotationInputs(keys[key], set);
    case "flag": {
      const checked = Boolean(keys[key] ?? field.or === "true");
      const made = element("input", { type: "checkbox", name: key, ariaLabel: key, checked });
      made.onchange = () => set(made.checked);
      return made;
    }
    case "joint":
    case "choice": {
      const among = choicesOf(field);
      const value = keys[key] === field.or ? "" : String(keys[key] ?? "");
      const values = new Set([...(field.or ? [""] : []), ...among.filter((own) => own !== field.or), value]);
      const all = [...values].map((own) =>
        element("option", { value: own, selected: own === value }, words(own || (field.or ?? ""))),
      );
      const made: HTMLSelectElement = element(
        "select",
        { name: key, ariaLabel: key, onchange: () => set(made.value || undefined) },
        ...all,
      );
      return made;
    }
  }
}

/** A label and its inputs for each field, as the cells of a grid. */
export function cells(fields: Field[], keys: Keys, set: (key: string, value: Json | undefined) => void): HTMLElement[] {
  return fields.flatMap((field) => {
    const label = (LABELS[field.key] ?? words(field.key)) + (field.unit ? `, ${field.unit}` : "");
    const pair = [element("span", {}, label), input(field, keys, (value) => set(field.key, value))];
    pair.forEach((cell) => (cell.title = field.about));
    return pair;
  });
}
