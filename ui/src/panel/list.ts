// The list of edits.

import { isAdapterOnly } from "../adapter";
import { setFile } from "../attachments";
import { asMenu, element, find, options, words } from "../dom";
import { commit, newItem } from "../history";
import { middle, named, sourceSpan } from "../motion";
import { changeSpace } from "../space";
import { adapted, captured, notice, playhead, result, sheet, shown, trouble, unfolded, watch } from "../state";
import type { Attached, Item, Json, Keys, Print, Span } from "../types";
import { cells } from "./fields";
import { keepDrawn } from "./form";
import { KINDS, type Here } from "./kinds";
import { animationNames, type Field } from "./schema";

/** The id of the edit whose title takes the focus when the list is next drawn. */
let focused = "";

function gap(feet: Print[], frame: number): Keys {
  /** Millimetres: a shorter step has no room for a hurdle, and a foot lies this far behind its ball. */
  const [ROOM, BEHIND] = [450, 120];
  const steps = feet.slice(1).map((to, index) => {
    const from = feet[index];
    const [left, forward] = [0, 2].map((axis) => to.at[axis] - from.at[axis]);
    const away = Math.abs((from.frames[1] + to.frames[0]) / 2 - frame);
    return { from, left, forward, length: Math.hypot(left, forward), away, turn: (from.turn + to.turn) / 2 };
  });
  const step = steps
    .filter(({ length }) => length > ROOM)
    .sort((a, b) => a.away - b.away)
    .at(0);
  if (!step) return { centre: { forward: 1 } };
  const share = (step.length - BEHIND) / 2 / step.length;
  const centre = [step.from.at[0] + share * step.left, 0, step.from.at[2] + share * step.forward];
  return {
    centre: named(
      centre.map((part) => part / 1000),
      2,
    ),
    turn: 15 * Math.round(step.turn / 15) || undefined,
  };
}

function here(): Here | null {
  const [motion, frame] = [shown(), Math.round(playhead.value)];
  const feet = captured.value?.ground.footprints.filter((print) => print.limb.endsWith("foot")) ?? [];
  const nearest = feet
    .toSorted((a, b) => Math.abs(middle(a.frames) - frame) - Math.abs(middle(b.frames) - frame))
    .at(0);
  if (!motion) return null;
  const [first, last] = sourceSpan(motion);
  const reach = Math.round(0.4 / motion.step);
  const around: Span = [Math.max(frame - reach, Math.ceil(first)), Math.min(frame + reach, Math.floor(last))];
  return {
    frame,
    around,
    gap: gap(feet, frame),
    print: { foot: nearest?.limb.replace("_foot", "") ?? "left", frames: nearest?.frames ?? around },
  };
}

function brief(value: Json | undefined): string {
  if (Array.isArray(value)) return value.join("–");
  if (typeof value !== "object" || value === null) return words(String(value ?? ""));
  return Object.entries(value)
    .filter(([, part]) => part)
    .map(([axis, part]) => `${String(part)} ${axis}`)
    .join(" ");
}

function summary({ type, keys }: Item): string {
  const each = KINDS[type].fields.map((field) => {
    const value = keys[field.key];
    if (value === undefined || field.form === "frames") return "";
    if (field.form === "path") return String(value);
    if (field.form === "rotations") return (value as Keys[]).map(({ joint }) => brief(joint)).join(", ");
    if (field.form === "choice" && Array.isArray(value)) return value.map(brief).join(", ");
    if (field.form === "flag") return value ? field.key : `not ${field.key}`;
    if (field.form !== "number" || typeof value !== "number") return brief(value);
    const isPlain = field.unit && field.unit !== "°" && field.unit !== "×";
    return isPlain ? `${value} ${field.unit}` : `${words(field.key)} ${value}${field.unit ?? ""}`;
  });
  return [...each, keys.frames === undefined ? "" : `at ${brief(keys.frames)}`].filter(Boolean).join(", ");
}

function setKey(item: Item, key: string, value: Json | undefined): void {
  const keysOf = (form: Field["form"]): string[] =>
    KINDS[item.type].fields.filter((field) => field.form === form).map((field) => field.key);
  if (key === "space" && captured.value) changeSpace(item.keys, keysOf("vector"), value, captured.value.axes);
  else if (keysOf("path").includes(key)) setFile(item, value as Attached | string | undefined);
  else item.keys[key] = value;
}

/** A file's animation has a field only where there is a choice. */
function fieldsOf({ type, keys, animations = [] }: Item): Field[] {
  const hasChoice = animations.length > 1 || keys.animation !== undefined;
  return KINDS[type].fields.flatMap((field) =>
    field.key !== "animation" ? field : hasChoice ? { ...field, among: animationNames(animations) } : [],
  );
}

function row(item: Item, index: number): HTMLElement {
  const name = words(item.type);
  const isOpen = unfolded.value === item.id;
  const change = (how: (item: Item) => void): void =>
    commit((draft) => draft.items.filter(({ id }) => id === item.id).forEach(how));
  const remove = ({ detail }: MouseEvent): void => {
    // The second click of a double click lands on the next edit's button, which has moved up.
    if (detail >= 2) return;
    // After a key press, the focus goes to a neighbour, or else to the menu.
    const heir = (sheet.value.items.at(index + 1) ?? (index > 0 ? sheet.value.items[index - 1] : undefined))?.id;
    if (detail === 0 && heir) focused = heir;
    else if (detail === 0) find("add").focus();
    commit((draft) => (draft.items = draft.items.filter(({ id }) => id !== item.id)));
  };
  const head = element(
    "div",
    { className: "head" },
    element("input", {
      type: "checkbox",
      checked: item.on,
      ariaLabel: `Use ${name}`,
      onchange: () => change((own) => (own.on = !own.on)),
    }),
    element(
      "button",
      {
        className: "plain title",
        ariaExpanded: String(isOpen),
        onclick: () => (unfolded.value = isOpen ? "" : item.id),
      },
      `${index + 1}. ${name}`,
      element("small", {}, summary(item)),
    ),
    element("button", { className: "plain", ariaLabel: `Remove ${name}`, onclick: remove }, "✕"),
  );
  const made = element("li", { className: item.on ? "" : "off" }, head);
  made.dataset.id = item.id;
  if (!isOpen) return made;
  const form = cells(fieldsOf(item), item.keys, (key, value) => change((own) => setKey(own, key, value)));
  made.append(
    element("div", { className: "fields" }, ...form),
    element("p", { className: "note" }, KINDS[item.type].about),
  );
  made.append(element("p", { className: "note achieved" }));
  return made;
}

/** What a solve says of the edits. It leaves the forms alone, as the user may be typing in one. */
function annotate(): void {
  for (const row of find("edits").querySelectorAll<HTMLElement>("li")) {
    const item = sheet.value.items.find(({ id }) => id === row.dataset.id);
    if (!item) continue;
    row.classList.toggle("blamed", trouble.value?.culprits.includes(item.id) ?? false);
    const answer = trouble.value || !item.on ? null : isAdapterOnly(item) ? adapted.value : result.value;
    const achieved = answer?.achieved.find(([index]) => answer.sheet.items[index].id === item.id);
    row.querySelector(".achieved")?.replaceChildren(achieved ? `Achieved: ${achieved[1]}` : "");
  }
}

export function startList(): void {
  const menu = find<HTMLSelectElement>("add");
  const groups = new Set(Object.values(KINDS).map((kind) => kind.group));
  const within = (label: string): string[] => Object.keys(KINDS).filter((type) => KINDS[type].group === label);
  menu.append(
    element("option", { value: "" }, "Add…"),
    ...[...groups].map((label) => element("optgroup", { label }, ...options(within(label)))),
  );
  let isByKey = false;
  menu.addEventListener("keydown", () => (isByKey = true));
  menu.addEventListener("pointerdown", () => (isByKey = false));
  asMenu(menu, (type) => {
    const place = here();
    if (!isByKey) menu.blur();
    if (!place) {
      notice.value = "There is no motion to edit yet.";
      return;
    }
    const item = newItem(type, KINDS[type].fresh(place));
    commit((draft) => draft.items.push(item));
    unfolded.value = item.id;
    if (isByKey) focused = item.id;
  });
  let revealed = "";
  const drawn = (): void => {
    const rowOf = (id: string): Element | null => find("edits").querySelector(`[data-id="${id}"]`);
    annotate();
    rowOf(focused)?.querySelector<HTMLElement>(".title")?.focus();
    if (revealed !== unfolded.value) rowOf(unfolded.value)?.scrollIntoView({ block: "nearest" });
    [focused, revealed] = ["", unfolded.value];
  };
  keepDrawn(find("edits"), [sheet, unfolded, captured], {
    content: () => [sheet.value.items, unfolded.value, captured.value?.joints],
    children: () => sheet.value.items.map(row),
    drawn,
  });
  watch([result, adapted, trouble], annotate);
}
