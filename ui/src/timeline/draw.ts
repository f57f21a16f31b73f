// The timeline's picture.

import { round, shape, words } from "../dom";
import { liesIn, sourceSpan } from "../motion";
import { captured, isChosen, settings, trouble } from "../state";
import type { Span } from "../types";
import type { Band } from "./bands";
import { LANE, MARGIN, PLOT, RULER, type Bar, type Layout } from "./layout";

/** Pixels. */
const FINDINGS = 14;
const NARROWEST_BAND = 8;
const LETTER = 6;

function ruler(layout: Layout, bottom: number): SVGElement[] {
  const { step } = layout.motion;
  const interval =
    [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 30].find((seconds) => layout.x(seconds / step) - layout.x(0) > 60) ?? 60;
  const marks = [];
  for (
    let tick = Math.ceil((layout.index(MARGIN) * step) / interval - 1e-9);
    layout.x((tick * interval) / step) < layout.width - 30;
    tick++
  ) {
    const x = layout.x((tick * interval) / step);
    marks.push(
      shape("line", { class: "rule", x1: x, x2: x, y1: 5, y2: bottom }),
      shape("text", { x: x + 4, y: 14 }, `${round(tick * interval, 2)} s`),
    );
  }
  return marks;
}

function grip(sides: Span, end: number, y: number): SVGElement {
  const reach = Math.min(4, Math.max(sides[1] - sides[0], 2) / 3);
  const place = { x: sides[end] - reach, y, width: 2 * reach, height: LANE - 5, rx: 2 };
  return shape("rect", { class: "edge", "data-end": end, ...place });
}

/** One bar from `left` to `right`, with a grip at each end. */
export function drawBar(layout: Layout, bar: Bar, [left, right]: Span): SVGElement {
  const [y, width, height] = [layout.top(layout.lanes.indexOf(bar.lane)) + 2, Math.max(right - left, 2), LANE - 5];
  const state = bar.isAdded ? "added" : isChosen({ limb: bar.lane, frames: bar.frames }) ? "chosen" : "";
  const kind = `bar ${bar.lane.split("_")[0]} ${state}`;
  const frameAt = (x: number, end: number): number =>
    x === layout.xOfSource(bar.frames[end]) ? bar.frames[end] : Math.round(layout.source(x));
  const frames = [left, right].map(frameAt).join("–");
  const seconds = `${layout.seconds(left, right).toFixed(2)} s`;
  const label = bar.isAdded ? "added" : settings.value.correct ? frames : seconds;
  const shownFrames = sourceSpan(layout.motion).map(Math.round) as Span;
  const hasGrips = settings.value.correct ? bar.lane !== "flight" : !bar.lane.endsWith("hand") && !bar.isAdded;
  // An end that the window cuts off is not where it is drawn.
  const ends = [0, 1].filter((end) => !settings.value.correct || liesIn(bar.frames[end], shownFrames));
  return shape(
    "g",
    { "data-bar": layout.bars.indexOf(bar), "data-lane": bar.lane },
    shape(
      "rect",
      { class: kind, x: left, y, width, height, rx: 3 },
      shape(
        "title",
        {},
        `${words(bar.lane)}${bar.isAdded ? ", an added step" : ""}, source frames ${frames}, ${seconds}`,
      ),
    ),
    shape("text", { class: `length ${state}`, x: left + width / 2, y: y + 12 }, width > 48 ? label : ""),
    ...(hasGrips ? ends : []).map((end) => grip([left, right], end, y)),
  );
}

/** The band in the band lane `lane`, from `left` to `right`. An edit of a single frame has no ends to drag. */
export function drawBand(layout: Layout, band: Band, lane: number, [left, right]: Span): SVGElement {
  const [y, width] = [layout.top(layout.lanes.length + lane) + 2, Math.max(right - left, NARROWEST_BAND)];
  const x = (left + right - width) / 2;
  const fits = Math.floor((width - 8) / LETTER);
  // An edit's name stands beside it where it does not fit, and any other is cut.
  const isBeside = band.item !== undefined && fits < band.label.length;
  const label =
    isBeside || fits >= band.label.length ? band.label : fits > 3 ? `${band.label.slice(0, fits - 1)}…` : "";
  return shape(
    "g",
    band.item ? { "data-item": band.item } : {},
    shape("rect", { class: `band ${band.look}`, x, y, width, height: LANE - 5, rx: 3 }, shape("title", {}, band.title)),
    shape("text", { class: "name", x: x + 4 + (isBeside ? width : 0), y: y + 12 }, label),
    ...(band.item && right > left ? [0, 1] : []).map((end) => grip([x, x + width], end, y)),
  );
}

function plot(layout: Layout): { curves: SVGElement[]; labels: SVGElement[] } {
  const now = layout.motion.frames.map((frame, index) => [layout.x(index), frame.needed]);
  const [first, last] = [layout.motion.frames[0].source, layout.motion.frames[now.length - 1].source];
  const within = captured.value?.motion.frames.filter(({ source }) => first <= source && source <= last) ?? [];
  const before = within.map((frame) => [layout.xOfSource(frame.source), frame.needed]);
  const most = [...now, ...before].reduce((greatest, [, force]) => Math.max(greatest, force), 1.2);
  const y = (force: number): number => layout.plotTop + PLOT - ((PLOT - 6) * force) / most;
  const line = (points: number[][]): string =>
    `M${points.map(([x, force]) => `${x.toFixed(1)},${y(force).toFixed(1)}`).join("L")}`;
  const levels = Array.from({ length: Math.floor(most) }, (_, index) => index + 1).filter(
    (level) => level % Math.ceil(most / 4) === 0,
  );
  const [peakX, peak] = now.reduce((highest, point) => (point[1] > highest[1] ? point : highest));
  const isAtRight = peakX > layout.width - 80;
  const peakAt = { x: peakX + (isAtRight ? -8 : 8), y: y(peak) + 4, "text-anchor": isAtRight ? "end" : "start" };
  return {
    curves: [
      ...levels.map((level) =>
        shape("line", { class: "rule", x1: MARGIN, x2: layout.width, y1: y(level), y2: y(level) }),
      ),
      shape("path", { class: "force", d: line([[now[0][0], 0], ...now, [now[now.length - 1][0], 0]]) }),
      ...(settings.value.source && before.length > 0 ? [shape("path", { class: "captured", d: line(before) })] : []),
      shape("text", { class: "peak", ...peakAt }, `peak ${peak.toFixed(2)}`),
    ],
    labels: [
      ...levels.map((level) => shape("text", { x: MARGIN - 5, y: y(level) + 4, "text-anchor": "end" }, String(level))),
      ...["needed", "force,", "× weight"].map((text, row) =>
        shape("text", { x: 12, y: layout.plotTop + 18 + 13 * row }, text),
      ),
    ],
  };
}

export function draw(svg: SVGElement, layout: Layout): void {
  const { curves, labels } = plot(layout);
  const bottom = layout.plotTop + PLOT + FINDINGS + 4;
  const lane = (y: number, height: number): SVGElement =>
    shape("rect", { class: "lane", x: MARGIN, y, width: layout.width, height });
  const findings = layout.motion.findings.map(({ frames: [first, last], text }) => {
    const x = layout.xOfSource(first - 0.5);
    const width = Math.max(layout.xOfSource(last + 0.5) - x, 6);
    return shape(
      "rect",
      { class: "finding", x, y: bottom - FINDINGS, width, height: 8, rx: 3 },
      shape("title", {}, `source ${text}`),
    );
  });
  const troubles = (trouble.value?.frames ? [trouble.value.frames] : []).map(([first, last]) => {
    const [left, right] = [first - 0.5, last + 0.5].map((frame) => layout.xOfSource(frame));
    return shape("rect", { class: "trouble", x: left, y: RULER, width: right - left, height: bottom - RULER - 1 });
  });
  const names = [...layout.lanes, ...layout.bandLanes.map(({ name }) => name)];
  svg.setAttribute("height", String(bottom + 4));
  svg.classList.toggle("correct", settings.value.correct);
  svg.replaceChildren(
    ...names.map((_, index) => lane(layout.top(index), LANE - 1)),
    lane(layout.plotTop, PLOT),
    ...ruler(layout, bottom),
    ...curves,
    ...layout.bars.map((bar) => drawBar(layout, bar, layout.sides(bar.frames))),
    ...layout.bandLanes.flatMap(({ bands }, index) =>
      bands.map((band) => drawBand(layout, band, index, layout.sides(band.frames))),
    ),
    ...findings,
    ...troubles,
    shape("line", { class: "playhead", y1: 2, y2: bottom }),
    shape("rect", { class: "margin", width: MARGIN - 1, height: bottom + 4 }),
    ...names.map((name, index) => shape("text", { x: 12, y: layout.top(index) + 14 }, words(name))),
    ...labels,
    shape("text", { x: 12, y: bottom - 5 }, `findings: ${findings.length}`),
  );
}
