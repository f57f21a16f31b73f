// The timeline's picture.

import { round, shape, words } from "../dom";
import { liesIn, sourceSpan } from "../motion";
import { captured, isChosen, settings, trouble } from "../state";
import type { Span } from "../types";
import { LANE, MARGIN, PLOT, RULER, type Bar, type Layout } from "./layout";

const FINDINGS = 14;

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

/** One bar from `left` to `right`, with a grip at each end. */
export function drawBar(layout: Layout, bar: Bar, [left, right]: Span): SVGElement {
  const [y, width, height] = [layout.top(layout.lanes.indexOf(bar.lane)) + 2, Math.max(right - left, 2), LANE - 5];
  const kind = `bar ${bar.lane.split("_")[0]} ${isChosen({ limb: bar.lane, frames: bar.frames }) ? "chosen" : ""}`;
  const frameAt = (x: number, end: number): number =>
    x === layout.xOfSource(bar.frames[end]) ? bar.frames[end] : Math.round(layout.source(x));
  const frames = [left, right].map(frameAt).join("–");
  const seconds = `${layout.seconds(left, right).toFixed(2)} s`;
  const label = settings.value.correct ? frames : seconds;
  const grip = Math.min(4, width / 3);
  const shownFrames = sourceSpan(layout.motion).map(Math.round) as Span;
  const hasGrips = settings.value.correct ? bar.lane !== "flight" : !bar.lane.endsWith("hand");
  // An end that the window cuts off is not where it is drawn.
  const ends = [0, 1].filter((end) => !settings.value.correct || liesIn(bar.frames[end], shownFrames));
  return shape(
    "g",
    { "data-bar": layout.bars.indexOf(bar), "data-lane": bar.lane },
    shape(
      "rect",
      { class: kind, x: left, y, width, height, rx: 3 },
      shape("title", {}, `${words(bar.lane)}, source frames ${frames}, ${seconds}`),
    ),
    shape("text", { class: "length", x: left + width / 2, y: y + 12 }, width > 48 ? label : ""),
    ...(hasGrips ? ends : []).map((end) =>
      shape("rect", {
        class: "edge",
        "data-end": end,
        x: [left, right][end] - grip,
        y,
        width: 2 * grip,
        height,
        rx: 2,
      }),
    ),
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
        shape("text", { x: 12, y: layout.plotTop + 22 + 13 * row }, text),
      ),
    ],
  };
}

export function draw(svg: SVGElement, layout: Layout): void {
  const { curves, labels } = plot(layout);
  const bottom = layout.plotTop + PLOT + FINDINGS + 4;
  const lane = (y: number, height: number): SVGElement =>
    shape("rect", { class: "lane", x: MARGIN, y, width: layout.width, height });
  const findings = layout.motion.findings.map(([[first, last], text]) => {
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
  svg.setAttribute("height", String(bottom + 4));
  svg.classList.toggle("correct", settings.value.correct);
  svg.replaceChildren(
    ...layout.lanes.map((_, index) => lane(layout.top(index), LANE - 1)),
    lane(layout.plotTop, PLOT),
    ...ruler(layout, bottom),
    ...curves,
    ...layout.bars.map((bar) => drawBar(layout, bar, bar.frames.map((frame) => layout.xOfSource(frame)) as Span)),
    ...findings,
    ...troubles,
    shape("line", { class: "playhead", y1: 2, y2: bottom }),
    shape("rect", { class: "margin", width: MARGIN - 1, height: bottom + 4 }),
    ...layout.lanes.map((name, index) => shape("text", { x: 12, y: layout.top(index) + 14 }, words(name))),
    ...labels,
    shape("text", { x: 12, y: bottom - 5 }, `findings: ${findings.length}`),
  );
}
