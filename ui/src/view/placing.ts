// From a dropped footprint, obstacle or support to its edit.

import * as THREE from "three";
import { round } from "../dom";
import { showGround } from "../ground";
import { commit, newItem, setEdit } from "../history";
import { liesIn, middle, named, overlaps, spanOf, vectorOf } from "../motion";
import { spaceOf } from "../space";
import { ground, sheet } from "../state";
import type { Item, PlacedBlock, Point, Print, Sheet, Span, Support } from "../types";
import { UP, metres } from "./shapes";

/** Metres. */
const LOWEST_OBSTACLE = 0.02;

/** A turn in degrees about the middle of what is dragged, and then a move in metres. */
export interface Displacement {
  move: THREE.Vector3;
  turn: number;
}

function millimetres(place: THREE.Vector3): Point {
  return place.clone().multiplyScalar(1000).toArray();
}

function selects({ on, type, keys }: Item, print: Print): boolean {
  const isOfFoot = keys.foot === "both" || `${String(keys.foot)}_foot` === print.limb;
  return on && type === "footprint" && isOfFoot && overlaps(spanOf(keys.frames), print.frames);
}

/** The index of an edit that leaves `print` for the solver to place, or -1. */
export function freeingEdit(print: Print): number {
  return sheet.value.items.findIndex((item) => selects(item, print) && item.keys.free === true);
}

/** Edits apply in order, so a drag can be added only to the last one that moves its footprints. Otherwise it is a new edit. */
function editFor(draft: Sheet, prints: Print[]): Item {
  const foot = prints.length > 1 ? "both" : prints[0].limb.replace("_foot", "");
  const last = draft.items.findLast(
    (item) => (item.on && item.type === "curve") || prints.some((print) => selects(item, print)),
  );
  const fits = ({ keys }: Item): boolean =>
    keys.foot === foot && spaceOf(keys) === "stage" && prints.every((print) => liesIn(keys.frames, print.frames));
  if (last && fits(last)) return last;
  const made = newItem("footprint", { foot, frames: middle(prints[0].frames) });
  draft.items.push(made);
  return made;
}

/** `prints` is one footprint, or a pair. */
export function placeFootprints(prints: Print[], { move, turn }: Displacement): void {
  const before = ground.value;
  if (!before) return;
  let edited = "";
  commit((draft) => {
    const { id, keys } = editFor(draft, prints);
    // A refused edit has not moved the footprints in the view, so the drag takes the place of its move.
    const was = before.leftOut.includes(id) ? {} : { ...keys };
    keys.move = named(new THREE.Vector3(...vectorOf(was.move)).add(move).toArray(), 3);
    keys.turn = round(Number(was.turn ?? 0) + turn, 1) || undefined;
    edited = id;
  });
  const pivot = prints.reduce((sum, { at }) => sum.add(metres(at)), new THREE.Vector3()).divideScalar(prints.length);
  const footprints = before.footprints.map((print) => {
    if (!prints.some(({ limb, frames }) => limb === print.limb && frames[0] === print.frames[0])) return print;
    const at = metres(print.at).sub(pivot).applyAxisAngle(UP, THREE.MathUtils.degToRad(turn)).add(pivot).add(move);
    return { ...print, at: millimetres(at), turn: print.turn + turn };
  });
  showGround({ ...before, footprints, leftOut: before.leftOut.filter((id) => id !== edited) }, sheet.value);
}

/** An upward move makes it taller. */
export function placeObstacle(block: PlacedBlock, { move, turn }: Displacement): void {
  const before = ground.value;
  if (!before) return;
  const [width, height, depth] = block.size;
  const size: Point = [width, Math.max(height + move.y, LOWEST_OBSTACLE), depth];
  const centre = metres(block.centre).add(new THREE.Vector3(move.x, (size[1] - height) / 2, move.z));
  commit((draft) => {
    const keys = draft.items.find((item) => item.id === block.item)?.keys;
    if (!keys) return;
    if (move.y !== 0 || spaceOf(keys) !== "stage") keys.size = named(size, 3);
    keys.centre = named([centre.x, 0, centre.z], 3);
    keys.turn = round(block.turn + turn, 1) || undefined;
    keys.space = undefined;
  });
  const moved = { ...block, size, centre: millimetres(centre), turn: block.turn + turn };
  const obstacles = before.obstacles.map((other) => (other.item === block.item ? moved : other));
  showGround({ ...before, obstacles }, sheet.value);
}

/** Moves what the parts `borne` bear on. */
export function placeSupport(borne: Support[], move: THREE.Vector3): void {
  const [{ part, frames }] = borne.filter((own) => !own.part.endsWith("foot"));
  const fits = ({ keys }: Item): boolean =>
    spaceOf(keys) === "stage" &&
    borne.some((own) => own.part === keys.part && overlaps(own.frames, spanOf(keys.frames)));
  setEdit("support", fits, { part, frames: frames.map(Math.round) as Span }, ({ keys }) => {
    keys.move = named(new THREE.Vector3(...vectorOf(keys.move)).add(move).toArray(), 3);
  });
}
