// Where things lie in the timeline. Its axis is the shown motion's time.

import { flightsBetween, indexAt, overlaps, sourceAt, sourceSpan, spanOf } from "../motion";
import { Signal, captured, result, settings, sheet, shown } from "../state";
import type { Contact, Motion, Print, Span } from "../types";
import { bandLanes, type BandLane } from "./bands";

export const MARGIN = 92;
export const RULER = 20;
export const LANE = 21;
export const PLOT = 56;

/** The part of the motion that is in view, as shares of its length. */
export const zoom = new Signal<Span>([0, 1]);

export interface Bar {
  /** A limb, or "flight". */
  lane: string;
  /** A footprint's first and last source frame, or the last on the ground and the first back on it. */
  frames: Span;
  /** Where a drag has left its ends, until the solve answers. */
  dropped?: Span;
  /** Whether it is a step that the solve has added. */
  isAdded?: boolean;
}

/** The capture's footprints with the sheet's corrections, the last of which the server may not have answered yet. */
function corrected(): Contact[] {
  let prints: Contact[] = captured.value?.ground.footprints ?? [];
  for (const { keys } of sheet.value.items.filter(({ on, type }) => on && type === "contact")) {
    const limb = String(keys.limb);
    const [first, last] = spanOf(keys.frames);
    if (!(first <= last) || !Number.isFinite(first)) continue;
    const touched = prints.filter((print) => print.limb === limb && overlaps(print.frames, [first, last]));
    const rests = touched.flatMap(({ frames }): Span[] => [
      [frames[0], first - 1],
      [last + 1, frames[1]],
    ]);
    const spans: Span[] = keys.down === false ? rests.filter(([from, to]) => from < to) : [[first, last]];
    prints = [...prints.filter((print) => !touched.includes(print)), ...spans.map((frames) => ({ limb, frames }))];
  }
  return prints.toSorted((a, b) => a.frames[0] - b.frames[0]);
}

/** An added stride has no source frames of its own, so its bars are placed by the motion's. */
function barOf(print: Contact & Partial<Print>, motion: Motion): Bar {
  const own = print.is_added ? print.solved_frames : null;
  const frames = own ? (own.map((index) => sourceAt(motion, index)) as Span) : print.frames;
  return { lane: print.limb, frames, isAdded: print.is_added };
}

export class Layout {
  readonly bars: Bar[];
  /** The lanes of the bars, which those of the bands follow. */
  readonly lanes: string[];
  readonly bandLanes: BandLane[];
  private readonly last: number;
  private readonly span: number;

  constructor(
    readonly motion: Motion,
    readonly width: number,
  ) {
    // Corrections are to the capture, and hold whether or not the edits solve.
    const ground = ((settings.value.correct ? null : result.value) ?? captured.value)?.ground;
    const all = settings.value.correct ? corrected() : (ground?.footprints ?? []);
    // A footprint outside the motion would lie at its edge, and be taken for the one that is there.
    const prints = all.filter((print) => overlaps(print.frames, sourceSpan(motion)));
    const bodyContacts = ground?.body_contacts.filter((frames) => overlaps(frames, sourceSpan(motion))) ?? [];
    this.bars = [
      ...prints.map((print) => barOf(print, motion)),
      ...flightsBetween(prints, bodyContacts).map((frames) => ({ lane: "flight", frames })),
    ];
    const hands = ["left_hand", "right_hand"].filter((limb) => prints.some((print) => print.limb === limb));
    this.lanes = ["left_foot", "right_foot", ...hands, "flight"];
    this.bandLanes = bandLanes(motion);
    this.last = motion.frames.length - 1;
    this.span = width - MARGIN - 14;
  }

  static of(element: Element): Layout | null {
    const motion = shown();
    return motion && new Layout(motion, element.clientWidth);
  }

  get plotTop(): number {
    return this.top(this.lanes.length + this.bandLanes.length) + 2;
  }

  top(lane: number): number {
    return RULER + lane * LANE;
  }

  laneAt(y: number): string | undefined {
    return this.lanes[Math.floor((y - RULER) / LANE)];
  }

  /** For one of the motion's own frames. */
  x(index: number): number {
    const [from, to] = zoom.value;
    return MARGIN + (this.span * (index / this.last - from)) / (to - from);
  }

  index(x: number): number {
    const [from, to] = zoom.value;
    return this.last * (from + ((to - from) * (x - MARGIN)) / this.span);
  }

  xOfSource(source: number): number {
    return this.x(indexAt(this.motion, source));
  }

  sides(frames: Span): Span {
    return frames.map((frame) => this.xOfSource(frame)) as Span;
  }

  source(x: number): number {
    return sourceAt(this.motion, this.index(x));
  }

  seconds(left: number, right: number): number {
    return (this.index(right) - this.index(left)) * this.motion.step;
  }
}
