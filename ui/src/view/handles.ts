// The points by which the Pin, Pose and Look tools take the body, and the marks of the pins that hold it.

import * as THREE from "three";
import { liesIn, spanOf } from "../motion";
import { onStage, spaceOf } from "../space";
import { captured, playhead, sheet, tool } from "../state";
import { Mark, mark, type Point } from "../types";
import { COLOURS, Pool, inFront, metres, rod, span } from "./shapes";

/** Metres from the head to the point before the face. */
const GAZE = 0.8;

export interface Handle {
  /** As an edit names it. */
  joint: string;
  at: THREE.Vector3;
  /** The joints that lead to it: a limb's root and middle, the head, or none. */
  chain: THREE.Vector3[];
}

function limbHandles(body: THREE.Vector3[]): Handle[] {
  const limbs = ["left", "right"].flatMap((side, index) => {
    const own = (name: Parameters<typeof mark>[1]): THREE.Vector3 => body[mark(index, name)];
    return [
      { joint: `${side}_hand`, at: own("wrist"), chain: [own("shoulder"), own("elbow")] },
      { joint: `${side}_ankle`, at: own("ankle"), chain: [own("hip"), own("knee")] },
    ];
  });
  return [...limbs, { joint: "pelvis", at: body[Mark.root], chain: [] }];
}

function gazeHandle(body: THREE.Vector3[]): Handle {
  const at = body[Mark.nose].clone().sub(body[Mark.head]).setLength(GAZE).add(body[Mark.skull]);
  return { joint: "head", at, chain: [body[Mark.skull]] };
}

/** Where the middle joint of a limb goes when its end is taken to `target`. It stays on the side to which it bends now. */
function bent({ at, chain: [root, middle] }: Handle, target: THREE.Vector3): THREE.Vector3 {
  const [upper, lower, along] = [root.distanceTo(middle), middle.distanceTo(at), target.clone().sub(root)];
  const reach = THREE.MathUtils.clamp(along.length(), Math.abs(upper - lower) + 1e-4, upper + lower);
  const ahead = (reach ** 2 + upper ** 2 - lower ** 2) / (2 * reach);
  const turn = new THREE.Quaternion().setFromUnitVectors(at.clone().sub(root).normalize(), along.normalize());
  const aside = middle.clone().sub(root).applyQuaternion(turn).projectOnPlane(along);
  return aside
    .setLength(Math.sqrt(Math.max(upper ** 2 - ahead ** 2, 0)))
    .addScaledVector(along, ahead)
    .add(root);
}

export class Handles extends THREE.Group {
  all: Handle[] = [];
  /** The joint under the pointer. */
  lit = "";
  /** The handle that is being dragged, and where the pointer has it. */
  dragged: { handle: Handle; target: THREE.Vector3 } | null = null;
  private readonly material = new THREE.MeshBasicMaterial({ color: COLOURS.handle });
  private readonly dots = new Pool(() => inFront(new THREE.Mesh(new THREE.SphereGeometry(0.028), this.material)));
  private readonly links = new Pool(() => inFront(rod(this.material, 0.006)));
  private readonly pins = new Pool(() =>
    inFront(new THREE.Mesh(new THREE.OctahedronGeometry(0.06), new THREE.MeshBasicMaterial({ wireframe: true }))),
  );

  constructor() {
    super();
    this.add(this.dots, this.links, this.pins);
  }

  update(body: Point[]): void {
    const [points, joints] = [body.map(metres), captured.value?.joints ?? []];
    const handles =
      tool() === "look" ? [gazeHandle(points)] : ["pin", "pose"].includes(tool()) ? limbHandles(points) : [];
    this.all = handles.filter(({ joint }) => joints.includes(joint));
    const placeOf = (handle: Handle): THREE.Vector3 =>
      handle.joint === this.dragged?.handle.joint ? this.dragged.target : handle.at;
    this.dots.show(this.all, (dot, handle) => {
      dot.position.copy(placeOf(handle));
      dot.scale.setScalar(handle.joint === this.lit ? 1.5 : 1);
    });
    const line = this.line();
    this.links.show(line.slice(1), (link, to) => span(link, line[line.indexOf(to) - 1], to));
    this.pins.show(this.pinnedPlaces(), (pin, at) => pin.position.copy(at));
  }

  /** The limb as the drag would have it, or the line of sight. */
  private line(): THREE.Vector3[] {
    const gaze = this.all.find(({ joint }) => joint === "head");
    const { handle, target } = this.dragged ?? { handle: gaze, target: gaze?.at };
    if (!handle || !target) return [];
    return handle.chain.length === 2
      ? [handle.chain[0], bent(handle, target), target]
      : [handle.chain.at(0) ?? handle.at, target];
  }

  private pinnedPlaces(): THREE.Vector3[] {
    const axes = captured.value?.axes;
    const held = sheet.value.items.filter(({ on, type, keys }) => {
      const isFixed = keys.position !== undefined && keys.velocity === undefined && spaceOf(keys) !== "heading";
      return on && type === "pin" && isFixed && liesIn(Math.round(playhead.value), spanOf(keys.frames));
    });
    return axes ? held.map(({ keys }) => onStage(keys, "position", axes)) : [];
  }
}
