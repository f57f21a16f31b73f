// Between a motion's own frames and those of its source.

import { clamp } from "./dom";
import {
  PART_MARKS,
  type Contact,
  type Frame,
  type Json,
  type Keys,
  type Motion,
  type PackedTrack,
  type Point,
  type Span,
  type Track,
} from "./types";

/** Ties each of `frames` to its place in the tracks of the character's mesh. */
export function unpackSkin(frames: Frame[], packed: PackedTrack[]): void {
  if (packed.length === 0) return;
  const floats = (text: string): Float32Array =>
    new Float32Array(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer);
  const tracks = packed.map(([node, path, values]): Track => [node, path, floats(values)]);
  frames.forEach((frame, index) => (frame.skin = { tracks, index }));
}

/** Makes a motion from the server ready to play. */
export function unpack({ frames, skin }: Motion): void {
  // The frames of an added stride share a source frame, and the playhead must tell them apart.
  const LEAST_ADVANCE = 1e-6;
  frames
    .slice(1)
    .forEach((frame, last) => (frame.source = Math.max(frame.source, frames[last].source + LEAST_ADVANCE)));
  unpackSkin(frames, skin.splice(0));
}

/** The motion's frame, with its fraction, that stands for a `source` frame. */
export function indexAt({ frames }: Motion, source: number): number {
  let [low, high] = [0, frames.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    [low, high] = frames[middle].source <= source ? [middle, high] : [low, middle];
  }
  return low + clamp((source - frames[low].source) / (frames[high].source - frames[low].source || 1), 0, 1);
}

export function sourceAt({ frames }: Motion, index: number): number {
  const low = clamp(Math.floor(index), 0, frames.length - 2);
  return frames[low].source + clamp(index - low, 0, 1) * (frames[low + 1].source - frames[low].source);
}

export function frameAt(motion: Motion, source: number): Frame {
  return motion.frames[Math.round(indexAt(motion, source))];
}

/** The body between two frames, so that slow play is smooth. */
export function bodyAt(motion: Motion, source: number): Point[] {
  const index = indexAt(motion, source);
  const [from, to] = [Math.floor(index), Math.ceil(index)].map((frame) => motion.frames[frame].body);
  return from.map((point, mark) => point.map((part, axis) => part + (index % 1) * (to[mark][axis] - part)) as Point);
}

export function sourceSpan({ frames }: Motion): Span {
  return [frames[0].source, frames[frames.length - 1].source];
}

/** The whole source frames that lie within `before` and `after` seconds of the frame `source`. */
export function framesAbout(motion: Motion, source: number, before: number, after: number): Span {
  const [index, [first, last]] = [indexAt(motion, source), sourceSpan(motion)];
  const at = (seconds: number): number =>
    clamp(Math.round(sourceAt(motion, index + seconds / motion.step)), Math.ceil(first), Math.floor(last));
  return [at(-before), at(after)];
}

/** Each flight between two contacts: the last source frame on the ground, and the first back on it. */
export function flightsBetween(prints: Contact[], bodyContacts: Span[]): Span[] {
  const flights: Span[] = [];
  let lifted: number | null = null;
  for (const frames of [...prints.map((print) => print.frames), ...bodyContacts].sort((a, b) => a[0] - b[0])) {
    if (lifted !== null && frames[0] > lifted + 1) flights.push([lifted, frames[0]]);
    lifted = Math.max(lifted ?? -Infinity, frames[1]);
  }
  return flights;
}

/** How long the motion takes over these source frames. */
export function secondsOf(motion: Motion, [first, last]: Span): number {
  return (indexAt(motion, last) - indexAt(motion, first)) * motion.step;
}

/** The mean distance of the body parts at the same source frames, in metres. */
export function distance(a: Motion, b: Motion): number {
  const marks = Object.values(PART_MARKS);
  let sum = 0;
  for (const { source, body } of a.frames) {
    const other = bodyAt(b, source);
    for (const mark of marks) sum += Math.hypot(...body[mark].map((part, axis) => part - other[mark][axis]));
  }
  return sum / (1000 * marks.length * a.frames.length);
}

export function middle([first, last]: Span): number {
  return Math.round((first + last) / 2);
}

/** An edit's `frames`, which may be one number or be left out. */
export function spanOf(frames: Json | undefined): Span {
  if (typeof frames === "number") return [frames, frames];
  return Array.isArray(frames) ? (frames as Span) : [-Infinity, Infinity];
}

export function liesIn(frames: Json | undefined, [first, last]: Span): boolean {
  return first <= spanOf(frames)[0] && spanOf(frames)[1] <= last;
}

export function overlaps(a: Span, b: Span): boolean {
  return a[0] <= b[1] && b[0] <= a[1];
}

/** An edit's vector to the left, up and forward. */
export function vectorOf(value: Json | undefined): Point {
  return ["left", "up", "forward"].map((axis) => Number((value as Keys | undefined)?.[axis] ?? 0)) as Point;
}

export function named(vector: number[], decimals: number): Keys {
  const [left, up, forward] = vector.map((part) => Number(part.toFixed(decimals)) || undefined);
  return { forward, left, up };
}
