// The timeline's lanes below the footprints: supports, collisions, and the edits that have frames.

import { words } from "../dom";
import { history } from "../history";
import { overlaps, sourceSpan, spanOf } from "../motion";
import { captured, fall, simulated, unfolded } from "../state";
import type { Item, Motion, Span, Support } from "../types";

export interface Band {
  /** Source frames. */
  frames: Span;
  /** Its CSS classes. */
  look: string;
  label: string;
  title: string;
  /** The id of the edit whose frames these are. */
  item?: string;
}

export interface BandLane {
  name: string;
  bands: Band[];
}

const MOST_EDIT_LANES = 3;
/** Their `frames` are those of another clip, or only pick out a bar that is drawn already. */
const UNTIMED_TYPES = ["join", "contact", "footprint", "duration", "support"];
/** The share of the motion that is kept free after an edit, for its name. */
const NAME_ROOM = 0.07;

function rounded(frames: Span): string {
  return frames.map(Math.round).join("–");
}

/** A lane for each kind of surface. Parts that bear on it at the same time share a band. */
function supportLanes({ supports }: Motion): BandLane[] {
  const band = (group: Support[]): Band => {
    const frames: Span = [group[0].frames[0], Math.max(...group.map((own) => own.frames[1]))];
    const label = [...new Set(group.map((own) => words(own.part)))].join(", ");
    const isAssumed = group.some((own) => own.is_assumed);
    const title = `${label} on the ${isAssumed ? "assumed " : ""}${group[0].kind}, source frames ${rounded(frames)}`;
    return { frames, label, title, look: `support ${isAssumed ? "assumed" : "given"}` };
  };
  return [...new Set(supports.map((own) => own.kind))].map((kind) => {
    const groups: Support[][] = [];
    for (const own of supports.filter((other) => other.kind === kind).sort((a, b) => a.frames[0] - b.frames[0])) {
      const last = groups.at(-1);
      if (last?.some((other) => overlaps(other.frames, own.frames))) last.push(own);
      else groups.push([own]);
    }
    return { name: `on ${kind}`, bands: groups.map(band) };
  });
}

/** The capture's collisions are hollow, and those of the motion that is shown are filled. */
function collisionLanes(motion: Motion): BandLane[] {
  const of = (own: Motion | undefined, look: string, where: string): Band[] =>
    (own?.findings ?? [])
      .filter((finding) => finding.is_collision && overlaps(finding.frames, sourceSpan(motion)))
      .map(({ frames, text }) => ({ frames, look, label: "", title: `${where}: source ${text}` }));
  const capture = captured.value?.motion;
  const bands = [
    ...of(capture, "collision of-capture", "In the capture"),
    ...(motion === capture ? [] : of(motion, "collision", "In the result")),
  ];
  return bands.length > 0 ? [{ name: "collisions", bands }] : [];
}

export function timeKey({ keys }: Item): "frame" | "frames" {
  return keys.frame === undefined ? "frames" : "frame";
}

/** There is always one, so that the first edit does not move the view. A drag's own edit waits until it is let go. */
function editLanes(motion: Motion): BandLane[] {
  const [{ items }, [first, last]] = [history.value.steps[history.value.at], sourceSpan(motion)];
  const lanes: BandLane[] = [{ name: "edits", bands: [] }];
  const padded = ([from, to]: Span): Span => [from, Math.max(to, from + NAME_ROOM * (last - first))];
  for (const [index, item] of items.entries()) {
    const frames = spanOf(item.keys[timeKey(item)]);
    const isTimed = item.on && !UNTIMED_TYPES.includes(item.type) && Number.isFinite(frames[0]);
    if (!isTimed || !overlaps(frames, [first, last])) continue;
    const label = `${index + 1}. ${words(item.type)}`;
    const look = `edit ${unfolded.value === item.id ? "chosen" : ""}`;
    const isFree = ({ bands }: BandLane): boolean =>
      bands.every((own) => !overlaps(padded(own.frames), padded(frames)));
    if (!lanes.some(isFree) && lanes.length < MOST_EDIT_LANES) lanes.push({ name: "", bands: [] });
    const title = `${label}, source frames ${rounded(frames)}. Drag it or its ends`;
    (lanes.find(isFree) ?? lanes[index % lanes.length]).bands.push({ frames, look, label, title, item: item.id });
  }
  const fell = simulated.value?.frames.at(fall.value ?? Infinity)?.source;
  if (fell !== undefined) lanes[0].bands.unshift({ frames: [fell, last], look: "fall", label: "fallen", title: "" });
  return lanes;
}

export function bandLanes(motion: Motion): BandLane[] {
  return [...supportLanes(motion), ...collisionLanes(motion), ...editLanes(motion)];
}
