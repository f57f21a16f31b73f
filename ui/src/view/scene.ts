// The 3D view: its floor, light and camera. It is drawn only when something has changed.

import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { clamp, find } from "../dom";
import { bodyAt, indexAt } from "../motion";
import {
  SHOWN,
  captured,
  chosen,
  ground,
  holding,
  playhead,
  result,
  setSettings,
  settings,
  sheet,
  shown,
  simulating,
  stepCount,
  trouble,
  watch,
} from "../state";
import { Mark, type Motion } from "../types";
import { characterScene, startCharacter } from "./character";
import { Figure } from "./figure";
import { Handles } from "./handles";
import { Overlays } from "./overlays";
import { startPointer } from "./pointer";
import { NEWTONS, Props, pulled } from "./props";
import { COLOURS, UP, metres } from "./shapes";
import { Sight } from "./sight";
import { Supports } from "./supports";
import { startTools } from "./tools";

/** Metres. The floor moves with the camera, by whole pairs of its metre squares. */
const FLOOR = 120;
/** Seconds to each side over which the followed place is averaged, so that the camera does not sway with each step. */
const STEADYING = 0.3;
/** In statures above the floor: the camera stays level while the mass centre is between these, and follows it beyond them. */
const LEVEL_CAMERA = [0.3, 0.62];
/** From the followed place, in statures: the point that is looked at, and the camera. */
const USUAL_CAMERA = [0, 0.47, 0, -2.35, 1.2, 1.35];

function floor(): THREE.Mesh {
  const [light, dark] = [
    [74, 80, 94, 255],
    [66, 72, 85, 255],
  ];
  const map = new THREE.DataTexture(new Uint8Array([...light, ...dark, ...dark, ...light]), 2, 2);
  Object.assign(map, {
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    colorSpace: THREE.SRGBColorSpace,
    needsUpdate: true,
  });
  map.repeat.setScalar(FLOOR / 2);
  const made = new THREE.Mesh(
    new THREE.PlaneGeometry(FLOOR, FLOOR).rotateX(-Math.PI / 2),
    new THREE.MeshLambertMaterial({ map }),
  );
  return Object.assign(made, { receiveShadow: true });
}

function followed(motion: Motion): THREE.Vector3 {
  const [index, sum] = [indexAt(motion, playhead.value), new THREE.Vector3()];
  const reach = STEADYING / motion.step;
  const end = Math.min(index + reach, Math.max(motion.stepped ?? Infinity, index + 1), motion.frames.length);
  let total = 0;
  for (let frame = Math.max(Math.ceil(index - reach), 0); frame < end; frame++) {
    const weight = 1 - Math.abs(frame - index) / reach;
    sum.addScaledVector(metres(motion.frames[frame].centre), weight);
    total += weight;
  }
  const [place, [left, forward]] = [sum.divideScalar(total || 1), ground.value?.incline ?? [0, 0]];
  const floorHeight = left * place.x + forward * place.z;
  const [lowest, highest] = LEVEL_CAMERA.map((share) => floorHeight + share * motion.stature);
  return place.setY(floorHeight + place.y - clamp(place.y, lowest, highest));
}

/** The least and the greatest corner of what is drawn of `shape`. */
function bounds(shape: THREE.Object3D): number[][] {
  const box = new THREE.Box3();
  // A skin is bound anew only here, and in a render.
  shape.updateMatrixWorld(true);
  shape.traverse((part) => part instanceof THREE.Mesh && part.layers.mask && box.expandByObject(part, true));
  return [box.min.toArray(), box.max.toArray()];
}

export function startView(): void {
  const canvas = find<HTMLCanvasElement>("view");
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
  renderer.shadowMap.enabled = true;
  const [scene, camera] = [new THREE.Scene(), new THREE.PerspectiveCamera(32, 1, 0.05, 200)];
  [scene.background, scene.fog] = [new THREE.Color(COLOURS.back), new THREE.Fog(COLOURS.back, 8, 30)];
  const sun = Object.assign(new THREE.DirectionalLight(0xffffff, 2), { castShadow: true });
  Object.assign(sun.shadow.camera, { left: -3, right: 3, top: 3, bottom: -3, far: 30 });
  sun.shadow.mapSize.setScalar(1024);
  sun.shadow.radius = 2;
  const [plane, figure, overlays, props] = [floor(), new Figure("solid"), new Overlays(), new Props()];
  const [supports, handles] = [new Supports(), new Handles()];
  scene.add(new THREE.HemisphereLight(0xffffff, 0x555a68, 1.3), sun, sun.target);
  scene.add(plane, figure, overlays, props, supports, handles);

  const controls = Object.assign(new OrbitControls(camera, canvas), {
    maxPolarAngle: 0.52 * Math.PI,
    minDistance: 0.5,
    maxDistance: 60,
  });
  const anchor = new THREE.Vector3();
  let [isDue, isPlaced] = [false, false];

  const moveCamera = (motion: Motion): void => {
    // A drag is measured through the camera, so the camera's travel would be added to it.
    const follows = settings.value.follow && !holding.value;
    const shift = follows || !isPlaced ? followed(motion).sub(anchor) : new THREE.Vector3();
    [anchor, camera.position, controls.target].forEach((point) => point.add(shift));
    if (!isPlaced) {
      // A character's head may be far larger than its skeleton says.
      const [[, sole], [, crown]] = bounds(figure.mesh ?? figure);
      const size = Math.max(motion.stature, figure.mesh ? crown - sole : 0);
      const view = settings.value.camera.length > 0 ? settings.value.camera : USUAL_CAMERA.map((part) => part * size);
      [controls.target, camera.position].forEach((point, index) => point.fromArray(view, 3 * index).add(anchor));
      isPlaced = true;
    }
    camera.lookAt(controls.target);
    const distance = camera.position.distanceTo(controls.target);
    Object.assign(scene.fog ?? {}, { near: distance + 2, far: 2 * distance + 14 });
  };
  const draw = (): void => {
    const motion = shown();
    isDue = false;
    figure.visible = overlays.visible = props.visible = supports.visible = handles.visible = motion !== null;
    if (motion) {
      const body = bodyAt(motion, playhead.value);
      figure.pose(motion, playhead.value);
      handles.update(body);
      overlays.update(motion);
      supports.update(motion);
      props.update(body, motion.step);
      moveCamera(motion);
      sun.target.position.copy(followed(motion));
      sun.position.set(-3, 9, 4).add(sun.target.position);
    }
    const { incline: [left, forward] = [0, 0], footprints = [] } = ground.value ?? {};
    const [x, z] = [controls.target.x, controls.target.z].map((part) => 2 * Math.round(part / 2));
    // The floor lies under the lowest footprint, which may be down a step.
    const depth = footprints.reduce(
      (least, { at }) => Math.min(least, (at[1] - left * at[0] - forward * at[2]) / 1000),
      0,
    );
    plane.position.set(x, left * x + forward * z + depth, z);
    plane.quaternion.setFromUnitVectors(UP, new THREE.Vector3(-left, 1, -forward).normalize());
    renderer.render(scene, camera);
    describe(motion);
  };
  /** A test cannot see into a canvas, so this says where the props and the figures are, and which result it shows. */
  const describe = (motion: Motion | null): void => {
    const onScreen = (point: THREE.Vector3): number[] => {
      const { x, y } = point.clone().project(camera);
      return [Math.round(((x + 1) * canvas.clientWidth) / 2), Math.round(((1 - y) * canvas.clientHeight) / 2)];
    };
    const middleOf = (shape: THREE.Object3D): THREE.Vector3 =>
      new THREE.Box3().setFromObject(shape).getCenter(new THREE.Vector3());
    const places = {
      metres: props.all.map((prop) => prop.shape.position.toArray()),
      supports: supports.total(),
      // These take every vertex, so they are worked out only when they are asked for.
      figure: () => bounds(figure.children[0]),
      mesh: () => figure.mesh && bounds(figure.mesh),
      furniture: supports.furniture.map(({ shape }) => onScreen(middleOf(shape))),
      handles: Object.fromEntries(handles.all.map(({ joint, at }) => [joint, onScreen(at)])),
      target: handles.dragged?.target.toArray(),
      body: motion && bodyAt(motion, playhead.value),
      ghost: captured.value && onScreen(metres(bodyAt(captured.value.motion, playhead.value)[Mark.chest])),
      props: props.all.map((prop) => onScreen(prop.shape.position)),
      head: motion && onScreen(metres(bodyAt(motion, playhead.value)[Mark.head])),
      chest: motion && onScreen(metres(bodyAt(motion, playhead.value)[Mark.chest])),
    };
    canvas.dispatchEvent(new CustomEvent("drawn", { detail: { ...places, result: result.value } }));
  };
  const redraw = (): void => {
    if (!isDue) requestAnimationFrame(draw);
    isDue = true;
  };

  controls.addEventListener("change", redraw);
  controls.addEventListener("end", () =>
    setSettings({ camera: [controls.target, camera.position].flatMap((point) => point.clone().sub(anchor).toArray()) }),
  );
  new ResizeObserver(() => {
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    camera.aspect = canvas.clientWidth / Math.max(canvas.clientHeight, 1);
    camera.updateProjectionMatrix();
    draw();
  }).observe(canvas);
  // Another clip, animation or window may lie anywhere.
  captured.watch(() => (isPlaced &&= captured.value !== null));
  characterScene.watch(() => (isPlaced &&= settings.value.camera.length > 0));
  watch(
    [...SHOWN, playhead, settings, ground, chosen, trouble, holding, characterScene, simulating, stepCount, pulled],
    redraw,
  );
  // Of the sheet, the view draws only its forces and its pins. With no graphics card, a needless frame would slow the solve.
  let forces = "";
  watch([sheet], () => {
    const now = JSON.stringify(
      sheet.value.items.flatMap((item, index) => (item.type in NEWTONS || item.type === "pin" ? [index, item] : [])),
    );
    if (now !== forces) redraw();
    forces = now;
  });
  startCharacter();
  startTools();
  startPointer(canvas, new Sight(canvas, camera), { figure, props, handles, supports }, redraw);
}
