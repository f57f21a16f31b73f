// The source's own mesh: fetching it, and posing a copy of it by a motion's tracks.

import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { post } from "../api";
import { isSame } from "../dom";
import { Signal, captured, clip, tell, watch } from "../state";
import type { Captured, Frame, Opened, Sheet } from "../types";

/** The view has nothing for a metal to mirror, so a wholly metallic surface would be black. */
const MOST_METALNESS = 0.3;

/** The scene, whose nodes have their index in the file as `userData.node`. */
export const characterScene = new Signal<THREE.Object3D | null>(null);

function materialsOf(mesh: THREE.Mesh): THREE.Material[] {
  return [mesh.material].flat();
}

function isMesh(object: THREE.Object3D): object is THREE.Mesh {
  return object instanceof THREE.Mesh;
}

/** Keeps of `scene` only the meshes that have a skin or hang from one of the `moving` nodes, and gives their number. */
function dress(scene: THREE.Object3D, moving: Set<number>): number {
  const moves = (object: THREE.Object3D | null): boolean =>
    object !== null && (moving.has(object.userData.node as number) || moves(object.parent));
  let count = 0;
  scene.traverse((object) => {
    // The tracks take a mesh out of the bounds that it was loaded with. The pointer catches the plain figure in its place.
    Object.assign(object, { frustumCulled: false, castShadow: true });
    const isBody = isMesh(object) && (object instanceof THREE.SkinnedMesh || moves(object));
    if (!isBody) return object.layers.disableAll();
    count++;
    for (const material of materialsOf(object).filter((own) => own instanceof THREE.MeshStandardMaterial)) {
      material.metalness = Math.min(material.metalness, MOST_METALNESS);
    }
  });
  return count;
}

async function fetchScene(opened: Opened, sheet: Sheet, { motion }: Captured): Promise<THREE.Object3D | null> {
  // A texture in a file of its own is left out, as the page fetches nothing from elsewhere.
  const manager = new THREE.LoadingManager().setURLModifier((url) => (/^(blob|data):/.test(url) ? url : "data:,"));
  const bytes = await (await post(opened, "character", sheet)).arrayBuffer();
  const { scene, parser } = await new GLTFLoader(manager).parseAsync(bytes, "");
  const nodes = (await parser.getDependencies("node")) as THREE.Object3D[];
  nodes.forEach((node, index) => (node.userData.node = index));
  return dress(scene, new Set(motion.frames[0].skin?.tracks.map(([node]) => node))) > 0 ? scene : null;
}

function dispose(scene: THREE.Object3D | null): void {
  scene?.traverse((object) => {
    if (!isMesh(object)) return;
    object.geometry.dispose();
    for (const material of materialsOf(object)) {
      Object.values(material).forEach((value) => value instanceof THREE.Texture && value.dispose());
      material.dispose();
    }
  });
}

export function startCharacter(): void {
  let fetched: unknown = null;
  watch([captured], () => {
    const [opened, capture] = [clip.value, captured.value];
    if (!opened || !capture) return;
    const rigs = capture.sheet.items.filter(({ on, type }) => on && type === "retarget");
    const wanted = capture.character && [opened.id, rigs];
    if (isSame(wanted, fetched)) return;
    fetched = wanted;
    dispose(characterScene.value);
    characterScene.value = null;
    if (!wanted) return;
    fetchScene(opened, capture.sheet, capture).then(
      (scene) => (fetched === wanted ? (characterScene.value = scene) : dispose(scene)),
      (error: Error) =>
        fetched === wanted && tell(`The plain figure is shown, as the mesh cannot be.\n${error.message}`),
    );
  });
}

export class Character extends THREE.Group {
  private readonly nodes = new Map<number, THREE.Object3D>();

  /** With a `material`, it is all of that. */
  constructor(
    readonly scene: THREE.Object3D,
    material: THREE.Material | null,
  ) {
    super();
    this.add(clone(scene)).traverse((object) => {
      if ("node" in object.userData) this.nodes.set(object.userData.node as number, object);
      if (material && isMesh(object)) Object.assign(object, { material, castShadow: !material.transparent });
      object.raycast = () => undefined;
    });
  }

  /** Puts it `share` of the way from one frame to the next. */
  pose(from: Frame, to: Frame, share: number): void {
    const placement = captured.value?.character;
    if (!placement) return;
    this.position.fromArray(placement.position);
    this.quaternion.fromArray(placement.rotation);
    this.scale.setScalar(placement.scale);
    this.approach(from, 1);
    this.approach(to, share);
  }

  private approach({ skin }: Frame, share: number): void {
    const [vector, rotation] = [new THREE.Vector3(), new THREE.Quaternion()];
    for (const [index, path, values] of skin?.tracks ?? []) {
      const [node, width] = [this.nodes.get(index), path === "rotation" ? 4 : 3];
      const offset = values.length > width ? width * (skin?.index ?? 0) : 0;
      if (path === "rotation") node?.quaternion.slerp(rotation.fromArray(values, offset), share);
      else node?.[path === "scale" ? "scale" : "position"].lerp(vector.fromArray(values, offset), share);
    }
  }
}
