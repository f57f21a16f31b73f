// Dragging footprints, obstacles, seats and walls.

import * as THREE from "three";
import { follow } from "../dom";
import { middle } from "../motion";
import { chosen, holding, tell } from "../state";
import type { Print } from "../types";
import { freeingEdit, placeFootprints, placeObstacle, placeSupport } from "./placing";
import type { Prop } from "./props";
import { UP } from "./shapes";
import type { Grab } from "./sight";
import type { Furniture } from "./supports";

/** Two footprints are a pair, as in a jump, when they share this much of their time. */
const TOGETHER = 0.8;

function isPair({ limb, frames: a }: Print, { limb: other, frames: b, is_added: isAdded }: Print): boolean {
  const shared = (Math.min(a[1], b[1]) - Math.max(a[0], b[0])) / (Math.max(a[1], b[1]) - Math.min(a[0], b[0]));
  return limb !== other && other.endsWith("foot") && !isAdded && shared > TOGETHER;
}

/** Moves `prop`, which is one of `all`, or `turns` it. */
export function dragProp({ start, point, sight, redraw }: Grab, prop: Prop, all: Prop[], turns: boolean): void {
  const pair = all.filter(
    (other) => "print" in other && "print" in prop && !start.altKey && isPair(prop.print, other.print),
  );
  const moved = [prop, ...pair].map((own) => ({ own, from: own.shape.position.clone(), yaw: own.shape.rotation.y }));
  const pivot = moved.reduce((sum, { from }) => sum.add(from), new THREE.Vector3()).divideScalar(moved.length);
  const bearing = (at: THREE.Vector3): number => Math.atan2(at.x - pivot.x, at.z - pivot.z);
  const move = new THREE.Vector3();
  let turn = 0;
  holding.value = true;
  follow(start, {
    move(event) {
      const slide = sight.slide(event, point, start.shiftKey && !turns);
      if (!slide) return;
      const swept = bearing(point.clone().add(slide)) - bearing(point);
      if (turns) turn += THREE.MathUtils.euclideanModulo(swept - turn + Math.PI, 2 * Math.PI) - Math.PI;
      else move.copy(slide);
      for (const { own, from, yaw } of moved) {
        own.shape.position.subVectors(from, pivot).applyAxisAngle(UP, turn).add(pivot).add(move);
        own.shape.rotation.y = yaw + turn;
        if ("block" in own)
          [own.shape.position.y, own.shape.scale.y] = [from.y, Math.max(1 + move.y / own.block.size[1], 0.05)];
      }
      redraw();
    },
    end(done) {
      holding.value = false;
      chosen.value = "print" in prop ? { limb: prop.print.limb, frame: middle(prop.print.frames) } : prop.block.item;
      if (!done) return;
      const displacement = { move, turn: THREE.MathUtils.radToDeg(turn) };
      if ("block" in prop) return placeObstacle(prop.block, displacement);
      const prints = [prop, ...pair].filter((own) => "print" in own).map((own) => own.print);
      const freeing = Math.max(...prints.map(freeingEdit));
      if (freeing < 0) placeFootprints(prints, displacement);
      else tell(`The solver places this footprint. To move it yourself, untick “free” in edit ${freeing + 1}.`);
    },
  });
}

/** Its shape stays where it is dropped until another motion is shown. */
export function dragFurniture({ start, point, sight, redraw }: Grab, { shape, borne }: Furniture): void {
  const from = shape.position.clone();
  let move = new THREE.Vector3();
  holding.value = true;
  follow(start, {
    move(event) {
      move = sight.slide(event, point, start.shiftKey) ?? move;
      shape.position.addVectors(from, move);
      redraw();
    },
    end(done) {
      holding.value = false;
      if (done) placeSupport(borne, move);
      else shape.position.copy(from);
    },
  });
}
