// What can be dragged: footprints, obstacles, the ring that turns either, and the arrows of outside forces.

import * as THREE from "three";
import { liesIn, spanOf } from "../motion";
import { onStage, spaceOf } from "../space";
import { Signal, captured, chosen, ground, holding, isChosen, playhead, sheet, watch } from "../state";
import { PART_MARKS, type Block, type PlacedBlock, type Point, type Print, type Span } from "../types";
import { Arrow, COLOURS, Pool, UP, catcher, empty, inFront, metres } from "./shapes";

/** The newtons in a metre of arrow, by the type of the edit. */
export const NEWTONS: Record<string, number> = { force: 200, shove: 500 };
/** A footprint this many metres above the floor has a plumb line, which shows its height until a solve gives it a step. */
const LOWEST_STEP = 0.03;
/** Seconds from the playhead over which footprints fade. */
const FADING = 3;
/** The footprint of an added step is hollow, with a hole of this share of its size. */
const HOLE = 0.75;

/** The id of the shove that a live drag is making. Its arrow is drawn at once, though it acts a moment later. */
export const pulled = new Signal("");

/** A thing on the ground, and its shape in the scene. */
export type Prop = { shape: THREE.Object3D } & ({ print: Print } | { block: PlacedBlock });
/** What a shape's `userData` says that it is a grip for. */
export type Grip = { prop: Prop; turns: boolean } | { force: number };

function outline({ reach: [behind, ahead, side] }: Print): THREE.Shape {
  const [width, length] = [1.35 * side, Math.max(ahead, 0.03) + 0.015];
  return new THREE.Shape()
    .moveTo(width, 0)
    .absellipse(0, 0, width, length, 0, Math.PI)
    .absellipse(0, 0.7 * width - behind, 0.75 * width, 0.75 * width, Math.PI, 0);
}

function footprint(print: Print, [left, forward]: Span): THREE.Object3D {
  const color = print.limb.startsWith("left") ? COLOURS.left : COLOURS.right;
  const material = new THREE.MeshBasicMaterial({
    color,
    transparent: true,
    side: THREE.DoubleSide,
  });
  const turn = THREE.MathUtils.degToRad(print.turn);
  const tilt = new THREE.Quaternion().setFromUnitVectors(
    UP,
    new THREE.Vector3(-left, 1, -forward).normalize().applyAxisAngle(UP, -turn),
  );
  const shape = outline(print);
  if (print.is_added) shape.holes.push(new THREE.Path(shape.getPoints().map((point) => point.multiplyScalar(HOLE))));
  const sole = new THREE.ShapeGeometry(shape).rotateX(Math.PI / 2).applyQuaternion(tilt);
  const made = new THREE.Group().add(new THREE.Mesh(sole, material).translateY(0.006));
  made.add(catcher(new THREE.BoxGeometry(0.16, 0.05, 0.32).translate(0, 0.02, -0.06)));
  const height = (print.at[1] - left * print.at[0] - forward * print.at[2]) / 1000;
  if (height > LOWEST_STEP && print.limb.endsWith("foot")) {
    const plumb = new THREE.BufferGeometry().setFromPoints([new THREE.Vector3(), new THREE.Vector3(0, -height, 0)]);
    made.add(new THREE.Line(plumb, new THREE.LineBasicMaterial({ color })));
  }
  made.position.copy(metres(print.at));
  made.rotation.y = turn;
  return made;
}

function obstacle({ centre, size, turn }: Block): THREE.Object3D {
  const box = new THREE.Mesh(new THREE.BoxGeometry(...size), new THREE.MeshLambertMaterial({ color: 0xb98ad6 }));
  const made = new THREE.Group().add(
    Object.assign(box, { castShadow: true, receiveShadow: true }).translateY(size[1] / 2),
  );
  made.position.copy(metres(centre)).y -= size[1] / 2;
  made.rotation.y = THREE.MathUtils.degToRad(turn);
  return made;
}

function ring(radius: number): THREE.Object3D {
  const band = (thickness: number): THREE.BufferGeometry =>
    new THREE.TorusGeometry(radius, thickness, 6, 48).rotateX(Math.PI / 2);
  const [line, knob] = [band(0.005), new THREE.SphereGeometry(0.022).translate(0, 0, radius)].map(
    (geometry) => new THREE.Mesh(geometry, new THREE.MeshBasicMaterial()),
  );
  return new THREE.Group().add(line, knob, catcher(band(0.035))).translateY(0.01);
}

export class Props extends THREE.Group {
  all: Prop[] = [];
  private readonly onGround = new THREE.Group();
  private readonly arrows = new Pool(() =>
    new THREE.Group().add(inFront(new Arrow(COLOURS.push, 0.014)), catcher(new THREE.SphereGeometry(0.11))),
  );

  constructor() {
    super();
    this.add(this.onGround, this.arrows);
    watch([ground, chosen, holding], () => this.rebuild());
  }

  private rebuild(): void {
    // While a prop is dragged, its shape is where the pointer has it.
    if (holding.value) return;
    const { footprints = [], obstacles = [], incline = [0, 0] as Span } = ground.value ?? {};
    empty(this.onGround);
    this.all = [
      ...footprints.map((print) => ({ print, shape: footprint(print, incline) })),
      ...obstacles.map((block) => ({ block, shape: obstacle(block) })),
    ];
    for (const prop of this.all) {
      this.onGround.add(prop.shape);
      if ("print" in prop && (prop.print.is_added || prop.print.limb.endsWith("hand"))) continue;
      prop.shape.userData = { prop, turns: false } satisfies Grip;
      if ("print" in prop ? isChosen(prop.print) : chosen.value === prop.block.item) {
        const radius = "print" in prop ? 0.3 : Math.hypot(prop.block.size[0], prop.block.size[2]) / 2 + 0.15;
        prop.shape.add(Object.assign(ring(radius), { userData: { prop, turns: true } satisfies Grip }));
      }
    }
  }

  /** Fades the footprints that are far in time, and puts an arrow on `body` for each force or shove that acts on the stage now. */
  update(body: Point[], step: number): void {
    for (const prop of this.all.filter((own) => "print" in own)) {
      const [first, last] = prop.print.frames;
      const away = step * Math.max(first - playhead.value, playhead.value - last, 0);
      const sole = prop.shape.children[0] as THREE.Mesh<THREE.BufferGeometry, THREE.Material>;
      sole.material.opacity = isChosen(prop.print) ? 1 : 0.15 + 0.65 * Math.exp(-((away / FADING) ** 2));
    }
    const axes = captured.value?.axes;
    if (!axes) return;
    const acting = [...sheet.value.items.entries()].filter(([, { id, on, type, keys }]) => {
      const acts =
        pulled.value && type === "shove"
          ? id === pulled.value
          : liesIn(Math.round(playhead.value), spanOf(keys.frames));
      return on && acts && type in NEWTONS && String(keys.at) in PART_MARKS && spaceOf(keys) !== "heading";
    });
    this.arrows.show(acting, (made, [index, { type, keys }]) => {
      const [from, along] = [
        metres(body[PART_MARKS[String(keys.at)]]),
        onStage(keys, "force", axes).divideScalar(NEWTONS[type]),
      ];
      (made.children[0] as Arrow).point(from, along);
      made.children[1].position.copy(from).add(along);
      made.userData = { force: index } satisfies Grip;
    });
  }
}
