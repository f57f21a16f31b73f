// Sliders for the commonest edits. Each stands for one item of the sheet that is on, and adds it when it is first moved.

import { element, find, options, round } from "../dom";
import { attempt, commit, history, itemFor, restore } from "../history";
import { captured, gesture, sheet, watch } from "../state";
import type { Item, Sheet } from "../types";
import { capitalised } from "../wording";
import { choicesOf } from "./fields";
import { KINDS } from "./kinds";
import { PLANETS, numberOf } from "./planets";

interface Slider {
  label: string;
  type: string;
  key: string;
  /** Its least and greatest value, and its step. */
  range: [number, number, number];
  /** The value at which it changes nothing, and so has no item. */
  neutral: number;
  unit: string;
  /** The key that says what it acts on, and the first choice. */
  target?: { key: string; first: string };
  /** Values that have a name, and a button under the track. */
  marks?: Record<string, number>;
}

const SLIDERS: Slider[] = [
  {
    label: "Gravity",
    type: "gravity",
    key: "value",
    range: [1, 20, 0.01],
    neutral: PLANETS.earth,
    unit: "m/s²",
    marks: PLANETS,
  },
  {
    label: "Limb length",
    type: "limb_length",
    key: "scale",
    range: [0.6, 1.4, 0.01],
    neutral: 1,
    unit: "×",
    target: { key: "limb", first: "legs" },
  },
  { label: "Impact cap", type: "impact", key: "max_body_weights", range: [1, 5, 0.05], neutral: 5, unit: "× weight" },
  {
    label: "Load",
    type: "load",
    key: "mass",
    range: [0, 50, 0.5],
    neutral: 0,
    unit: "kg",
    target: { key: "at", first: "chest" },
  },
  {
    label: "Tension",
    type: "tension",
    key: "scale",
    range: [0.1, 3, 0.05],
    neutral: 1,
    unit: "×",
    target: { key: "joints", first: "arms" },
  },
];

function build({ label, type, key, range, neutral, unit, target, marks }: Slider): HTMLElement {
  const [min, max, step] = range.map(String);
  const input = element("input", {
    type: "range",
    min,
    max,
    step,
    ariaLabel: label,
    title: "Double-click or Delete to reset",
  });
  const [output, choice] = [element("output"), element("select", { ariaLabel: `${label} of` })];
  const made = element(
    "div",
    { className: "slider" },
    element("span", {}, label),
    ...(target ? [choice] : []),
    output,
    input,
  );
  const fits = (item: Item): boolean => item.keys[key] !== undefined && item.keys.frames === undefined;
  const own = ({ items }: Sheet): Item | undefined =>
    items.findLast((item) => item.on && item.type === type && fits(item));
  const set = (value: number | string) => (draft: Sheet) => {
    const item = itemFor(draft, type, fits, {});
    Object.assign(item.keys, { [key]: value }, target && { [target.key]: choice.value });
    if (numberOf(value) !== neutral) return;
    // An impact edit may also have a softness, which the slider does not stand for.
    if (item.keys.softness) item.keys[key] = undefined;
    else draft.items = draft.items.filter((other) => other !== item);
  };
  let [isGivenUp, beforeClick] = [false, history.value];
  input.oninput = () => (isGivenUp ? show() : attempt("slider", set(input.valueAsNumber)));
  input.onchange = () => isGivenUp || commit(set(input.valueAsNumber));
  input.onmousedown = ({ detail }) => {
    if (detail === 1) beforeClick = history.value;
  };
  input.onkeydown = ({ key }) => {
    if ((key === "Delete" || key === "Backspace") && !gesture.value) commit(set(neutral));
    if (key !== "Escape" || gesture.value !== "slider") return;
    isGivenUp = true;
    restore(history.value);
  };
  input.onpointerup = () =>
    setTimeout(() => {
      // A drag that ends where it began makes no change event.
      if (gesture.value === "slider") commit(set(input.valueAsNumber));
      isGivenUp = false;
      // The arrow keys go back to the playhead.
      input.blur();
    });
  input.ondblclick = () => {
    restore(beforeClick);
    commit(set(neutral));
  };
  choice.onchange = () => own(sheet.value) && commit(set(numberOf(own(sheet.value)?.keys[key])));
  const mark = ([name, value]: [string, number]): HTMLElement => {
    const title = `${value} ${unit}`;
    const button = element(
      "button",
      { className: "plain", title, onclick: () => commit(set(name)) },
      capitalised(name),
    );
    button.style.left = `${(100 * (value - range[0])) / (range[1] - range[0])}%`;
    return button;
  };
  if (marks) made.append(element("div", { className: "marks" }, ...Object.entries(marks).map(mark)));
  const show = (): void => {
    const item = own(sheet.value);
    const value = item ? numberOf(item.keys[key]) : neutral;
    if (target) {
      const wanted = String(item?.keys[target.key] ?? (choice.value || target.first));
      const choices = KINDS[type].fields.filter((field) => field.key === target.key).flatMap(choicesOf);
      choice.replaceChildren(...options([...new Set([...choices, wanted])]));
      choice.value = wanted;
    }
    input.valueAsNumber = value;
    output.value = type === "impact" && !item ? "none" : `${round(value, 2)} ${unit}`;
    made.classList.toggle("set", item !== undefined);
  };
  watch([sheet, captured], show);
  return made;
}

export function startSliders(): void {
  find("sliders").append(...SLIDERS.map(build));
}
