// From the pointer into the scene.

import * as THREE from "three";
import { UP } from "./shapes";

/** Metres. Near the horizon, a pointer's ray meets a level plane far from where the drag began. */
const FURTHEST_DRAG = 20;

export class Sight {
  constructor(
    private readonly canvas: HTMLElement,
    private readonly camera: THREE.Camera,
  ) {}

  /** One that stays as the camera is now, so that the camera's travel is not added to a drag. */
  frozen(): Sight {
    return new Sight(this.canvas, this.camera.clone());
  }

  caster({ clientX, clientY }: PointerEvent): THREE.Raycaster {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const caster = new THREE.Raycaster();
    const place = new THREE.Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
    caster.setFromCamera(place, this.camera);
    return caster;
  }

  /** Where the pointer is on the level plane through `point`, or on the upright one that faces the camera. */
  onPlane(event: PointerEvent, point: THREE.Vector3, isUpright: boolean): THREE.Vector3 | null {
    const normal = isUpright ? this.camera.getWorldDirection(new THREE.Vector3()).setY(0).normalize() : UP;
    const plane = new THREE.Plane().setFromNormalAndCoplanarPoint(normal, point);
    const at = this.caster(event).ray.intersectPlane(plane, new THREE.Vector3());
    return at && at.distanceTo(point) < FURTHEST_DRAG ? at : null;
  }

  /** How far the pointer has taken a thing on the ground from `point`: along the floor, or straight up if it `lifts`. */
  slide(event: PointerEvent, point: THREE.Vector3, lifts: boolean): THREE.Vector3 | undefined {
    const move = this.onPlane(event, point, lifts)?.sub(point);
    return lifts ? move?.set(0, move.y, 0) : move?.setY(0);
  }
}

/** A press in the view, and the point that it caught. */
export interface Grab {
  start: PointerEvent;
  point: THREE.Vector3;
  sight: Sight;
  redraw(): void;
}
