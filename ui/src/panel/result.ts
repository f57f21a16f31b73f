// The figures before and after, the findings, and the adapter's error.

import { ADAPTER_TYPES } from "../adapter";
import { element, find } from "../dom";
import { distance, flightsBetween, middle, secondsOf } from "../motion";
import {
  adapted,
  adapterLeads,
  captured,
  fall,
  playhead,
  playing,
  result,
  sheet,
  simulated,
  simulating,
  trouble,
  watch,
} from "../state";
import type { Ground, Motion } from "../types";
import { inPageWords, warningsInPageWords } from "../wording";

interface Column {
  motion: Motion;
  ground: Ground;
}

/** The longest of the timeline's flight bars. */
function longestFlight({ motion, ground }: Column): number {
  return Math.max(
    0,
    ...flightsBetween(ground.footprints, ground.body_contacts).map((flight) => secondsOf(motion, flight)),
  );
}

type Row = [string, (column: Column) => number];

const FIGURES: Row[] = [
  ["unexplained force, %", ({ motion }) => motion.figures.residual_force_percent],
  ["peak force, × weight", ({ motion }) => motion.figures.peak_force_body_weights],
  ["foot slide, cm", ({ motion }) => 100 * motion.figures.foot_slide],
  ["longest flight, s", longestFlight],
  ["duration, s", ({ motion }) => motion.figures.duration],
];
const MOST_FINDINGS = 6;

/** For a robot, a row for each kind of limit that its hinges have. */
function limitRows(): Row[] {
  const shares = (motion: Motion | undefined, kind: "torque" | "speed"): number[] =>
    motion?.figures.hinges?.flatMap((hinge) => hinge[`${kind}_share`] ?? []) ?? [];
  return (["torque", "speed"] as const)
    .filter((kind) => shares(captured.value?.motion, kind).length > 0)
    .map((kind) => [`hinge ${kind}, × limit`, ({ motion }) => Math.max(...shares(motion, kind))]);
}

function table(columns: (Column | null)[]): HTMLElement {
  const row = (tag: "td" | "th", texts: string[]): HTMLElement =>
    element("tr", {}, ...texts.map((text) => element(tag, {}, text)));
  const rows = [...FIGURES, ...limitRows()].map(([name, figure]) =>
    row("td", [name, ...columns.map((column) => (column ? figure(column).toFixed(2) : "–"))]),
  );
  const isLoop = sheet.value.items.some(({ on, type }) => on && type === "loop");
  return element("table", {}, row("th", ["", isLoop ? "whole take" : "capture", "result"]), ...rows);
}

function findings(motion: Motion): HTMLElement[] {
  return motion.findings.slice(0, MOST_FINDINGS).map(({ frames, text }) => {
    const onclick = (): void => {
      playing.value = false;
      playhead.value = middle(frames);
    };
    return element("button", { className: "plain finding", onclick }, `source ${text}`);
  });
}

function versus(): string {
  if (simulating.value && trouble.value) return "Nothing is simulated until the edits solve.";
  if (simulated.value) {
    const seconds = fall.value === null ? null : (fall.value * simulated.value.step).toFixed(2);
    return seconds
      ? `The simulated body falls at ${seconds} s.`
      : "Simulated: the body follows the ghost. Drag it to shove it.";
  }
  if (!adapted.value) return "";
  const limit = adapted.value.reason ? ` For the adapter, ${inPageWords(adapted.value.reason)}.` : "";
  if (adapterLeads.value) return `This is the real-time adapter's answer.${limit}`;
  if (!result.value || !captured.value || trouble.value) return `The yellow figure is the real-time adapter's.${limit}`;
  const [error, nothing] = [adapted.value, captured.value].map((own) =>
    (100 * distance((result.value ?? own).motion, own.motion)).toFixed(1),
  );
  const others = sheet.value.items.some((item) => item.on && !ADAPTER_TYPES.includes(item.type));
  const caveat = others ? " It cannot do your other edits, and that is part of the distance." : "";
  return `The real-time adapter, in yellow, is ${error} cm from the optimiser on average; the capture is ${nothing} cm.${caveat}${limit}`;
}

export function startResult(): void {
  watch([captured, result], () => {
    const warnings = warningsInPageWords([captured.value, result.value].flatMap((own) => own?.warnings ?? []));
    find("result").replaceChildren(
      table([captured.value, result.value]),
      ...(result.value ? findings(result.value.motion) : []),
      ...warnings.map((warning) => element("p", { className: "note warning" }, warning)),
    );
  });
  watch([adapted, adapterLeads, result, trouble, simulating, simulated, fall], () => {
    const text = versus();
    [find("versus").textContent, find("versus").hidden] = [text, !text];
  });
}
