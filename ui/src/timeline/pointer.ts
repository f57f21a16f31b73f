// Scrubbing and zooming the timeline, and dragging its bars.

import { clamp, find, follow, isSame, round } from "../dom";
import { commit, history, itemFor, newItem } from "../history";
import { liesIn, middle, overlaps, sourceSpan } from "../motion";
import {
  SHOWN,
  Signal,
  chosen,
  clip,
  fall,
  playhead,
  playing,
  settings,
  sheet,
  trouble,
  unfolded,
  watch,
} from "../state";
import type { Item, Span } from "../types";
import { bandLanes, timeKey } from "./bands";
import { draw, drawBand, drawBar } from "./draw";
import { Layout, MARGIN, zoom, type Bar } from "./layout";

/** Seconds: the shortest that a bar can be made, and the length of a new footprint. */
const SHORTEST = 0.04;
const NEW_FOOTPRINT = 0.2;

function retime({ lane, frames }: Bar, seconds: number): void {
  const what = lane === "flight" ? { of: "flight" } : { of: "footprint", foot: lane.replace("_foot", "") };
  // The other foot's edit times this footprint too, if it is set within it.
  const fits = ({ keys }: Item): boolean => keys.of === what.of && liesIn(keys.frames, frames);
  commit((draft) => {
    const { keys } = itemFor(draft, "duration", fits, { ...what, frames: middle(frames) });
    Object.assign(keys, { seconds: round(Math.max(seconds, SHORTEST), 2), scale: undefined });
  });
}

/** Has `limb` down in the frames `now`, in place of those that it `was`. */
function correct(limb: string, was: Span | null, now: Span | null): void {
  commit(({ items }) => {
    const made = items.findLast(({ on, type, keys }) => on && type === "contact" && keys.limb === limb);
    const meets = was && now && overlaps(was, now);
    if (meets && made && made.keys.down !== false && String(made.keys.frames) === String(was)) {
      made.keys.frames = now;
      return;
    }
    if (was && !meets) items.push(newItem("contact", { limb, frames: was, down: false }));
    if (now) items.push(newItem("contact", { limb, frames: now }));
  });
}

/** `frames` with those of its `ends` moved by `shift` frames, within `limits` and still in order. */
function shifted([first, last]: Span, ends: number[], shift: number, [least, most]: Span): Span {
  if (ends.length === 1) {
    return ends[0] === 0 ? [clamp(first + shift, least, last), last] : [first, clamp(last + shift, first, most)];
  }
  const kept = clamp(shift, Math.min(least - first, 0), Math.max(most - last, 0));
  return [first + kept, last + kept];
}

function setFrames(id: string, [first, last]: Span): void {
  commit(({ items }) => {
    for (const item of items.filter((own) => own.id === id))
      item.keys[timeKey(item)] = first === last ? first : [first, last];
  });
}

export function startTimeline(): void {
  const svg = find<SVGElement>("timeline");
  const redraws = new Signal(0);
  let layout: Layout | null = null;
  let isHeld = false;
  let isStale = false;
  const xOf = (event: MouseEvent): number => event.clientX - svg.getBoundingClientRect().left;
  const barOf = ({ target }: MouseEvent): SVGElement | null => (target as Element).closest<SVGElement>("[data-bar]");

  const movePlayhead = (): void => {
    for (const end of ["x1", "x2"])
      svg.querySelector(".playhead")?.setAttribute(end, String(layout?.xOfSource(playhead.value) ?? 0));
  };
  watch([...SHOWN, settings, trouble, chosen, zoom, redraws], () => {
    isStale = isHeld;
    if (isHeld) return;
    layout = Layout.of(svg);
    if (layout) draw(svg, layout);
    else svg.replaceChildren();
    movePlayhead();
  });
  watch([sheet], () => settings.value.correct && redraws.value++);
  // A needless drawing would put back a bar that was dropped, while its solve is pending.
  watch(
    [history, unfolded, fall],
    () => layout && !isSame(bandLanes(layout.motion), layout.bandLanes) && redraws.value++,
  );
  watch([playhead], movePlayhead);
  clip.watch(() => (zoom.value = [0, 1]));
  addEventListener("resize", () => redraws.value++);

  const dragBar = (start: PointerEvent, own: Layout, bar: Bar, drawn: SVGElement, ends: number[]): void => {
    const was = bar.dropped ?? own.sides(bar.frames);
    let now = was;
    isHeld = true;
    follow(start, {
      move(event) {
        const [shift, least] = [event.clientX - start.clientX, own.x(SHORTEST / own.motion.step) - own.x(0)];
        now = was.map((x, end) => x + (ends.includes(end) ? shift : 0)) as Span;
        now = ends[0] === 0 ? [Math.min(now[0], now[1] - least), now[1]] : [now[0], Math.max(now[1], now[0] + least)];
        drawn.replaceChildren(...drawBar(own, bar, now).children);
      },
      end(done) {
        isHeld = false;
        // An end that the window cuts off is drawn at the window's edge. In a move of the whole bar, it keeps its distance.
        const cutOff = (end: number): number => (ends.length > 1 ? bar.frames[end] - own.source(was[end]) : 0);
        const frames = now.map((x, end) =>
          ends.includes(end) ? Math.round(own.source(x) + cutOff(end)) : bar.frames[end],
        ) as Span;
        if (done && settings.value.correct) {
          correct(bar.lane, bar.frames, frames);
        } else if (done) {
          bar.dropped = now;
          retime(bar, own.seconds(...now));
        } else if (now !== was || isStale) {
          redraws.value++;
        }
      },
    });
  };

  /** A click opens the edit's form, and goes to its frames. */
  const dragBand = (start: PointerEvent, own: Layout, drawn: SVGElement, ends: number[]): void => {
    const id = drawn.dataset.item ?? "";
    const lane = own.bandLanes.findIndex(({ bands }) => bands.some(({ item }) => item === id));
    const [band] = own.bandLanes[lane].bands.filter(({ item }) => item === id);
    const [first, last] = sourceSpan(own.motion);
    let frames = band.frames;
    isHeld = true;
    follow(start, {
      move(event) {
        const shift = Math.round(own.source(xOf(event)) - own.source(xOf(start)));
        frames = shifted(band.frames, ends, shift, [Math.ceil(first), Math.floor(last)]);
        drawn.replaceChildren(...drawBand(own, band, lane, own.sides(frames)).children);
      },
      end(done) {
        isHeld = false;
        if (done) setFrames(id, frames);
        else if (frames === band.frames) [playing.value, playhead.value] = [false, middle(frames)];
        unfolded.value = id;
        redraws.value++;
      },
    });
  };

  svg.onpointerdown = (event) => {
    const [own, drawn, end] = [layout, barOf(event), (event.target as SVGElement).dataset.end];
    if (!own || event.button !== 0 || xOf(event) < MARGIN - 4) return;
    const band = (event.target as Element).closest<SVGElement>("[data-item]");
    if (band) return dragBand(event, own, band, end ? [Number(end)] : [0, 1]);
    const bar = drawn && own.bars[Number(drawn.dataset.bar)];
    if (drawn && bar && (end || (settings.value.correct && bar.lane !== "flight"))) {
      return dragBar(event, own, bar, drawn, end ? [Number(end)] : [0, 1]);
    }
    const scrub = (at: PointerEvent): void => {
      [playing.value, playhead.value] = [false, own.source(xOf(at))];
    };
    scrub(event);
    if (bar && bar.lane !== "flight" && !bar.isAdded) chosen.value = { limb: bar.lane, frame: middle(bar.frames) };
    follow(event, { move: scrub, end: () => undefined });
  };
  svg.ondblclick = (event) => {
    const lane = layout?.laneAt(event.clientY - svg.getBoundingClientRect().top);
    if (!layout || !lane || lane === "flight" || !settings.value.correct || xOf(event) < MARGIN) return;
    const [frame, reach] = [Math.round(layout.source(xOf(event))), Math.ceil(NEW_FOOTPRINT / 2 / layout.motion.step)];
    const others = layout.bars.filter((own) => own.lane === lane).map((own) => own.frames);
    const hit = others.find((frames) => liesIn(frame, frames));
    if (hit) return correct(lane, hit, null);
    // A new footprint would replace any that it touched, and those beyond the motion's ends cannot be seen.
    const [start, end] = sourceSpan(layout.motion).map(Math.round);
    const first = Math.max(frame - reach, start, ...others.map(([, to]) => to + 1).filter((to) => to <= frame));
    const last = Math.min(frame + reach, end, ...others.map(([from]) => from - 1).filter((from) => from >= frame));
    correct(lane, null, [first, last]);
  };
  svg.onwheel = (event) => {
    event.preventDefault();
    if (!layout) return;
    const [[from, to], last] = [zoom.value, layout.motion.frames.length - 1];
    const [pivot, pan] = [layout.index(xOf(event)) / last, event.shiftKey ? event.deltaY + event.deltaX : event.deltaX];
    const span = clamp((to - from) * Math.exp(event.shiftKey ? 0 : event.deltaY / 400), Math.min(10 / last, 1), 1);
    const start = clamp(pivot - ((pivot - from) * span) / (to - from) + (span * pan) / 1000, 0, 1 - span);
    zoom.value = [start, start + span];
  };
}
