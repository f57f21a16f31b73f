// What the pointer catches in the view, and the drag that a press there starts.

import * as THREE from "three";
import { find, follow } from "../dom";
import { liesIn } from "../motion";
import { chosen, playhead, settings, sheet, shown, simulated, simulating, tool, watch } from "../state";
import type { Motion } from "../types";
import type { Handle, Handles } from "./handles";
import { dragFurniture, dragProp } from "./moving";
import { dragHandle } from "./posing";
import type { Grip, Props } from "./props";
import { dragPush, newPush, shoveLive } from "./pushing";
import type { Grab, Sight } from "./sight";
import type { Supports } from "./supports";
import { TOOL_HINTS } from "./tools";

const HINTS = {
  none: "Drag a footprint, a seat or the body · drag elsewhere to orbit, right-drag to pan, scroll to zoom",
  print: "Drag to move this footprint · Shift: up and down · Alt: one foot of a pair · drag its ring to turn it",
  block: "Drag to move this obstacle · Shift: its height · drag its ring to turn it",
  furniture: "Drag to move this support · Shift: up and down",
  ring: "Drag to turn",
  arrow: "Drag to change this force",
};
/** A handle is caught within this angle of the pointer, in radians. */
const HANDLE_REACH = 0.016;

export interface Stage {
  figure: THREE.Object3D;
  props: Props;
  handles: Handles;
  supports: Supports;
}

interface Caught {
  point: THREE.Vector3;
  hint: string;
  /** The joint of a handle. */
  joint?: string;
  drag(grab: Grab): void;
}

function gripOf(shape: THREE.Object3D | null): Grip | null {
  if (!shape?.visible) return null;
  return "prop" in shape.userData || "force" in shape.userData ? (shape.userData as Grip) : gripOf(shape.parent);
}

function catchGrip(grip: Grip, point: THREE.Vector3, { props }: Stage): Caught {
  if ("force" in grip)
    return { point, hint: HINTS.arrow, drag: (grab) => dragPush(grab, sheet.value.items[grip.force]) };
  const hint = grip.turns ? HINTS.ring : "print" in grip.prop ? HINTS.print : HINTS.block;
  return { point, hint, drag: (grab) => dragProp(grab, grip.prop, props.all, grip.turns) };
}

function catchHandle(handle: Handle, ray: THREE.Ray, motion: Motion, stage: Stage): Caught {
  const [{ joint }, frame] = [handle, Math.round(playhead.value)];
  const point = ray.closestPointToPoint(handle.at, new THREE.Vector3());
  // A planted foot is held by its footprint, so that is what moves.
  const prop = stage.props.all.find(
    (own) => "print" in own && own.print.limb === joint.replace("ankle", "foot") && liesIn(frame, own.print.frames),
  );
  const grip = prop && gripOf(prop.shape);
  if (grip) return { ...catchGrip(grip, point, stage), joint };
  return { point, joint, hint: TOOL_HINTS[tool()], drag: (grab) => dragHandle(grab, motion, stage.handles, handle) };
}

function catchBody(point: THREE.Vector3, ray: THREE.Ray, motion: Motion, stage: Stage): Caught | undefined {
  const [used, live] = [tool(), simulated.value];
  if (live) return { point, hint: TOOL_HINTS.shove, drag: (grab) => shoveLive(grab, live) };
  if (used === "push" || used === "shove") {
    const type = used === "push" ? "force" : used;
    return { point, hint: TOOL_HINTS[used], drag: (grab) => dragPush(grab, newPush(type, motion, point)) };
  }
  const nearest = stage.handles.all.toSorted((a, b) => a.at.distanceTo(point) - b.at.distanceTo(point)).at(0);
  return nearest && catchHandle(nearest, ray, motion, stage);
}

/** Handles and props are caught through the body, which stands on most of them. */
function pick(caster: THREE.Raycaster, stage: Stage): Caught | undefined {
  const [motion, { ray }] = [shown(), caster];
  if (!motion) return undefined;
  const angle = ({ at }: Handle): number => ray.distanceToPoint(at) / at.distanceTo(ray.origin);
  const handle = stage.handles.all.toSorted((a, b) => angle(a) - angle(b)).at(0);
  if (handle && angle(handle) < HANDLE_REACH) return catchHandle(handle, ray, motion, stage);

  const onBody = caster.intersectObject(stage.figure).at(0);
  for (const { point, object } of caster.intersectObject(stage.props)) {
    const grip = gripOf(object);
    if (grip && !(onBody && simulated.value)) return catchGrip(grip, point, stage);
  }
  const { furniture } = stage.supports;
  const onFurniture = caster
    .intersectObjects(
      furniture.map(({ shape }) => shape),
      false,
    )
    .at(0);
  const piece = furniture.find(({ shape }) => shape === onFurniture?.object);
  if (piece && onFurniture && onFurniture.distance < (onBody?.distance ?? Infinity)) {
    return { point: onFurniture.point, hint: HINTS.furniture, drag: (grab) => dragFurniture(grab, piece) };
  }
  return onBody && catchBody(onBody.point, ray, motion, stage);
}

export function startPointer(canvas: HTMLElement, sight: Sight, stage: Stage, redraw: () => void): void {
  // Before the orbit's own listener, which a caught drag never reaches.
  const press = (start: PointerEvent): void => {
    if (start.target !== canvas || start.button !== 0) return;
    const caught = pick(sight.caster(start), stage);
    if (!caught) return follow(start, { move: () => undefined, end: (done) => done || (chosen.value = null) });
    start.stopPropagation();
    caught.drag({ start, point: caught.point, sight, redraw });
  };
  const hover = (caught?: Caught): void => {
    find("hint").textContent = caught?.hint ?? (tool() === "push" ? HINTS.none : TOOL_HINTS[tool()]);
    canvas.style.cursor = caught ? "grab" : "";
    if (stage.handles.lit !== (caught?.joint ?? "")) redraw();
    stage.handles.lit = caught?.joint ?? "";
  };
  addEventListener("pointerdown", press, { capture: true });
  canvas.addEventListener("pointermove", (event) => event.buttons || hover(pick(sight.caster(event), stage)));
  watch([settings, simulating], hover);
}
