// What can be shown with the figure, and the switches for it.

import * as THREE from "three";
import { element, find } from "../dom";
import { frameAt, indexAt, sourceAt } from "../motion";
import {
  SHOWN,
  adapted,
  adapterLeads,
  captured,
  isRobot,
  playhead,
  result,
  setSettings,
  settings,
  shown,
  simulated,
  watch,
} from "../state";
import type { Motion } from "../types";
import { characterScene } from "./character";
import { Figure } from "./figure";
import { Arrow, COLOURS, Pool, empty, metres, rod, span } from "./shapes";

const SWITCHES = [
  ["character", "Character"],
  ["source", "Source"],
  ["simplified", "Simplified"],
  ["path", "Mass centre"],
  ["forces", "Forces"],
  ["base", "Support"],
  ["adapter", "Adapter"],
  ["follow", "Follow"],
] as const;
/** In statures: an arrow's length for one body weight, and how far to the side another character stands. */
const ARROW = 0.3;
const BESIDE = 0.55;

export class Overlays extends THREE.Group {
  private readonly ghost = new Figure("ghost");
  private readonly adapter = new Figure("adapter");
  private readonly path = new THREE.Group();
  private readonly centre = new THREE.Mesh(
    new THREE.SphereGeometry(0.024),
    new THREE.MeshBasicMaterial({ color: 0xffe27a, depthTest: false, transparent: true }),
  );
  private readonly base = new THREE.Group();
  private readonly forces = new Pool(() => new Arrow(COLOURS.force, 0.009));
  private readonly sticks: Pool<THREE.Mesh>;

  constructor() {
    super();
    const material = new THREE.MeshLambertMaterial({ color: 0xc792ea });
    this.sticks = new Pool(() => Object.assign(rod(material, 0.024), { castShadow: true }));
    this.add(this.ghost, this.adapter, this.path, this.centre, this.base, this.forces, this.sticks);
    for (const [key, name] of SWITCHES) {
      const input: HTMLInputElement = element("input", {
        type: "checkbox",
        onchange: () => setSettings({ [key]: input.checked }),
      });
      const chip = element("label", { className: "chip" }, input, name);
      find("overlays").append(chip);
      watch([settings, adapted, captured, characterScene], () => {
        const isMissing = { character: !characterScene.value, adapter: !adapted.value, simplified: isRobot() };
        input.checked = settings.value[key];
        chip.hidden = (isMissing as Partial<Record<string, boolean>>)[key] ?? false;
      });
    }
    watch(SHOWN, () => {
      empty(this.path);
      const points = shown()?.frames.map((frame) => metres(frame.centre)) ?? [];
      this.path.add(
        new THREE.Line(
          new THREE.BufferGeometry().setFromPoints(points),
          new THREE.LineBasicMaterial({ color: 0xffe27a }),
        ),
      );
    });
  }

  update(motion: Motion): void {
    const [on, frame] = [settings.value, frameAt(motion, playhead.value)];
    const other = (figure: Figure, own: Motion | undefined, wanted: boolean, source = playhead.value): void => {
      figure.visible = wanted && own !== undefined && own !== motion;
      if (own && figure.visible) figure.pose(own, source);
    };
    other(this.ghost, (simulated.value ? result.value : captured.value)?.motion, on.source);
    // An action changes only the adapter's timing, which would not show if it too were posed at the playhead's source frame.
    const isRetimed = adapted.value?.sheet.items.some((item) => item.on && item.type === "action");
    const source =
      adapted.value && isRetimed && captured.value
        ? sourceAt(adapted.value.motion, indexAt(captured.value.motion, playhead.value))
        : playhead.value;
    other(this.adapter, adapted.value?.motion, on.adapter, source);
    this.adapter.position.x = -BESIDE * motion.stature;

    this.path.visible = this.centre.visible = on.path;
    this.centre.position.copy(metres(frame.centre));
    const pushes = frame.forces
      .filter((push) => push !== null)
      .filter(([, force]) => on.forces && Math.hypot(...force) > 0.02);
    this.forces.show(pushes, (arrow, [from, force]) =>
      arrow.point(metres(from), new THREE.Vector3(...force).multiplyScalar(ARROW * motion.stature)),
    );

    empty(this.base);
    if (on.base && frame.base.length > 2) {
      const corners = frame.base.map(metres);
      const triangles = corners.slice(2).flatMap((corner, index) => [corners[0], corners[index + 1], corner]);
      const material = new THREE.MeshBasicMaterial({
        color: COLOURS.force,
        transparent: true,
        opacity: 0.55,
        side: THREE.DoubleSide,
      });
      this.base.add(new THREE.Mesh(new THREE.BufferGeometry().setFromPoints(triangles), material).translateY(0.012));
    }

    const simplified = on.simplified && !adapterLeads.value ? result.value?.simplified : null;
    const share = indexAt(motion, playhead.value) / (motion.frames.length - 1);
    const joints = simplified?.frames[Math.round(share * (simplified.frames.length - 1))].map(metres) ?? [];
    const bones =
      simplified?.parents.flatMap((parent, joint) => (parent === null ? [] : [[joints[parent], joints[joint]]])) ?? [];
    this.sticks.show(bones, (stick, [from, to]) => span(stick, from, to));
    this.sticks.position.x = BESIDE * motion.stature;
  }
}
