// Dragging in the view: each drag becomes an edit.

import * as THREE from "three";
import { find, follow } from "../dom";
import { attempt, commit, newItem } from "../history";
import { bodyAt, middle } from "../motion";
import { inSpace, onStage, spaceOf } from "../space";
import { captured, chosen, holding, playhead, sheet, shown, tell } from "../state";
import { PART_MARKS, type Print, type Sheet } from "../types";
import { freeingEdit, placeFootprints, placeObstacle } from "./placing";
import { NEWTONS, type Grip, type Prop, type Props } from "./props";
import { UP, metres } from "./shapes";

const HINTS = {
  none: "Drag a footprint to move it, or the body to push it · drag elsewhere to orbit, right-drag to pan, scroll to zoom",
  print: "Drag to move this footprint · Shift: up and down · Alt: one foot of a pair · drag its ring to turn it",
  block: "Drag to move this obstacle · Shift: its height · drag its ring to turn it",
  ring: "Drag to turn",
  force: `Drag to push, with ${NEWTONS} N for each metre of arrow`,
};
/** Two footprints are a pair, as in a jump, when they share this much of their time. */
const TOGETHER = 0.8;

function isPair({ limb, frames: a }: Print, { limb: other, frames: b }: Print): boolean {
  const shared = (Math.min(a[1], b[1]) - Math.max(a[0], b[0])) / (Math.max(a[1], b[1]) - Math.min(a[0], b[0]));
  return limb !== other && other.endsWith("foot") && shared > TOGETHER;
}

export function startPointer(
  canvas: HTMLElement,
  camera: THREE.Camera,
  props: Props,
  figure: THREE.Object3D,
  redraw: () => void,
): void {
  const caster = new THREE.Raycaster();
  const aim = ({ clientX, clientY }: PointerEvent): THREE.Raycaster => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    caster.setFromCamera(
      new THREE.Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
      camera,
    );
    return caster;
  };
  /** Where the pointer is on the level plane through `point`, or on the upright one that faces the camera. */
  const onPlane = (event: PointerEvent, point: THREE.Vector3, isUpright: boolean): THREE.Vector3 | null => {
    const normal = isUpright ? camera.getWorldDirection(new THREE.Vector3()).setY(0).normalize() : UP;
    return aim(event).ray.intersectPlane(
      new THREE.Plane().setFromNormalAndCoplanarPoint(normal, point),
      new THREE.Vector3(),
    );
  };
  const gripOf = (shape: THREE.Object3D | null): Grip | null => {
    if (!shape?.visible) return null;
    return "prop" in shape.userData || "force" in shape.userData ? (shape.userData as Grip) : gripOf(shape.parent);
  };
  /** A prop is caught through the body, which stands on most of them. */
  const pick = (event: PointerEvent): { point: THREE.Vector3; grip: Grip | null } | undefined => {
    const grips = aim(event)
      .intersectObject(props)
      .map(({ point, object }) => ({ point, grip: gripOf(object) }));
    const onBody = caster.intersectObject(figure).map(({ point }) => ({ point, grip: null }));
    return grips.find(({ grip }) => grip) ?? (figure.visible ? onBody.at(0) : undefined);
  };

  const dragProp = (
    start: PointerEvent,
    point: THREE.Vector3,
    { prop, turns }: { prop: Prop; turns: boolean },
  ): void => {
    const pair = props.all.filter(
      (other) => "print" in other && "print" in prop && !start.altKey && isPair(prop.print, other.print),
    );
    const moved = [prop, ...pair].map((own) => ({ own, from: own.shape.position.clone(), yaw: own.shape.rotation.y }));
    const pivot = moved.reduce((sum, { from }) => sum.add(from), new THREE.Vector3()).divideScalar(moved.length);
    const bearing = (at: THREE.Vector3): number => Math.atan2(at.x - pivot.x, at.z - pivot.z);
    const [move, lifts] = [new THREE.Vector3(), start.shiftKey && !turns];
    let turn = 0;
    holding.value = true;
    follow(start, {
      move(event) {
        const at = onPlane(event, point, lifts);
        if (!at || at.distanceTo(point) > 20) return;
        if (turns)
          turn += THREE.MathUtils.euclideanModulo(bearing(at) - bearing(point) - turn + Math.PI, 2 * Math.PI) - Math.PI;
        else move.subVectors(at, point).multiply(new THREE.Vector3(Number(!lifts), Number(lifts), Number(!lifts)));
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
  };

  /** Drags the tip of the force that is the item `index`, or pulls a new one from the joint nearest to `point`. */
  const dragForce = (start: PointerEvent, point: THREE.Vector3, index?: number): void => {
    const motion = shown();
    const axes = captured.value?.axes;
    if (!motion || !axes) return;
    const body = bodyAt(motion, playhead.value);
    const away = (part: string): number => metres(body[PART_MARKS[part]]).distanceTo(point);
    const [at] = (captured.value?.joints ?? [])
      .filter((part) => !/toes|hip|waist/.test(part))
      .sort((a, b) => away(a) - away(b));
    const item = index === undefined ? newItem("force", { at }) : sheet.value.items[index];
    const was = onStage(item.keys, "force", axes);
    let change: (draft: Sheet) => void = () => undefined;
    holding.value = true;
    follow(start, {
      move(event) {
        const force = onPlane(event, point, true)?.sub(point).multiplyScalar(NEWTONS).add(was) ?? was;
        const keys = { ...item.keys, force: inSpace(force, "force", spaceOf(item.keys), axes, 0) };
        change = (draft) => (draft.items[index ?? draft.items.length] = { ...item, keys });
        attempt("force", change);
      },
      end(done) {
        holding.value = false;
        commit(done ? change : () => undefined);
      },
    });
  };

  // Before the orbit's own listener, which a caught drag never reaches.
  const press = (event: PointerEvent): void => {
    if (event.target !== canvas || event.button !== 0) return;
    const { point, grip } = pick(event) ?? {};
    if (!point) return follow(event, { move: () => undefined, end: (done) => done || (chosen.value = null) });
    event.stopPropagation();
    if (grip && "prop" in grip) dragProp(event, point, grip);
    else dragForce(event, point, grip?.force);
  };
  addEventListener("pointerdown", press, { capture: true });
  canvas.addEventListener("pointermove", (event) => {
    if (event.buttons) return;
    const caught = pick(event);
    const grip = caught?.grip;
    const kind =
      grip && "prop" in grip
        ? grip.turns
          ? "ring"
          : "print" in grip.prop
            ? "print"
            : "block"
        : caught
          ? "force"
          : "none";
    [find("hint").textContent, canvas.style.cursor] = [HINTS[kind], caught ? "grab" : ""];
  });
  find("hint").textContent = HINTS.none;
}
