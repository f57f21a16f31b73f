// The inputs for one key.

import { element, words } from "../dom";
import { spanOf } from "../motion";
import { spaceOf } from "../space";
import { captured, outline } from "../state";
import type { Json, Keys } from "../types";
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
