// What the server sends and takes. Places are millimetres to the stage's left, up and forward.

export type Point = [number, number, number];
export type Span = [number, number];
export type Json = string | number | boolean | null | Json[] | Keys;
export interface Keys {
  [key: string]: Json | undefined;
}

/** An edit, or a correction of the contacts. */
export interface Item {
  /** The page's own name for it, which stays the same when its place in the list does not. */
  id: string;
  on: boolean;
  type: string;
  keys: Keys;
  /** The id of the upload that is the file which its keys name, and that file's animations. */
  file?: string;
  animations?: string[];
}

export interface Sheet {
  setup: Keys;
  items: Item[];
}

/** A step or a support. Bit `k` of a corner's index is set if it is on the positive side of the box's axis `k`. */
export interface Box {
  corners: Point[];
  is_assumed: boolean;
}

export interface Solid extends Box {
  kind: string;
  /** The indices of the motion's supports that bear on it. */
  borne: number[];
}

/** An interval in which a part other than a sole on the floor bears weight. */
export interface Support {
  part: string;
  frames: Span;
  kind: string;
  is_assumed: boolean;
  peak_force: number;
}

export interface Finding {
  /** Source frames. */
  frames: Span;
  text: string;
  is_collision: boolean;
}

export type NodePath = "translation" | "rotation" | "scale";
/** A node of the character's scene, one of its properties, and base64 of a value for each frame or of one for all. */
export type PackedTrack = [number, NodePath, string];
export type Track = [number, NodePath, Float32Array];

export interface Frame {
  source: number;
  /** The landmarks, and then both ends of each of the motion's capsules. */
  body: Point[];
  centre: Point;
  /** For each sole and palm, and then each other part that bears: where it is pushed, and with how many body weights. */
  forces: ([Point, Point] | null)[];
  /** The ropes and the boards, which move with the body. */
  supports: Box[];
  /** The vertical force that the motion needs, in body weights. */
  needed: number;
  base: Point[];
  /** The page adds this: the tracks that pose the character's own mesh, and this frame's place in them. */
  skin?: { tracks: Track[]; index: number };
}

/** A part of a robot: its radius in metres, and its paint, which is 0 for the left, 1 for the right or 2 for neither. */
export type Capsule = [number, number];

/** The most that a motion asks of one hinge of a robot, as shares of the limits that it has. */
export interface HingeUse {
  name: string;
  torque_share: number | null;
  speed_share: number | null;
}

export interface Figures {
  residual_force_percent: number;
  peak_force_body_weights: number;
  foot_slide: number;
  duration: number;
  /** Only a robot has these. */
  hinges?: HingeUse[];
}

export interface Motion {
  step: number;
  stature: number;
  /** A person has none. */
  capsules: Capsule[];
  frames: Frame[];
  skin: PackedTrack[];
  solids: Solid[];
  supports: Support[];
  findings: Finding[];
  figures: Figures;
  /** Of a simulation: how many of the frames have been stepped. The rest are stale. */
  stepped?: number;
}

/** Some frames of a simulation, which have only the body. */
export interface Steps {
  frames: Frame[];
  skin: PackedTrack[];
  /** The frame of the motion in which the figure fell. */
  fall: number | null;
}

export interface Contact {
  limb: string;
  frames: Span;
}

export interface Print extends Contact {
  at: Point;
  turn: number;
  reach: Point;
  /** Whether the solve has added it, so that no edit can name it. */
  is_added: boolean;
  /** Its first and last frame of the solved motion. */
  solved_frames: Span | null;
}

export interface Block {
  centre: Point;
  turn: number;
  size: Point;
}

export interface Ground {
  incline: Span;
  footprints: Print[];
  /** The source frames in which each other part of the body may bear weight. */
  body_contacts: Span[];
  obstacles: Block[];
}

export interface Planned {
  ground: Ground;
  /** The indices of the items that are refused, and so have no part in it. */
  left_out: number[];
}

export type PlacedBlock = Block & { item: string };

/** A ground that knows the sheet's items by their ids. */
export interface PlacedGround extends Ground {
  obstacles: PlacedBlock[];
  leftOut: string[];
}

export interface FileAxes {
  /** The world's left, up and forward, along the file's axes. */
  world: [Point, Point, Point];
  /** The stage's origin in the world, in metres, and its turn to the left, in degrees. */
  origin: Point;
  turn: number;
}

export interface Sticks {
  parents: (number | null)[];
  frames: Point[][];
}

/** The size of a take, which is known before its frames are read. */
export interface Outline {
  frames: Span;
  step: number;
  /** The most frames that the editor solves at once, and that it holds around a window. */
  most_solved: number;
  most_held: number;
}

export interface Captured {
  /** The take's first and last source frame. With a window, `motion` has only some of them. */
  frames: Span;
  motion: Motion;
  ground: Ground;
  axes: FileAxes;
  /** From the scene of the source's own mesh to the stage, if it has one. */
  character: { position: Point; rotation: [number, number, number, number]; scale: number } | null;
  mass: number;
  /** The body parts that an edit can name. */
  joints: string[];
  warnings: string[];
  /** The page adds this: the sheet that it was made from. */
  sheet: Sheet;
}

export interface Preview {
  reason: string | null;
  limit_frames: Span | null;
  culprits: number[];
  achieved: [number, string][];
  warnings: string[];
  iterations: number;
  ground: Ground;
  motion: Motion;
  simplified: Sticks | null;
}

/** A preview with the sheet that it answers, whose items its indices count, and whether a simulation of it has been started. */
export type Answer = Preview & { sheet: Sheet; isFollowed?: boolean };

export interface Opened {
  id: string;
  /** The same for the same name and content, wherever the file lies. */
  fingerprint: string;
  name: string;
  /** How a saved problem names its files. */
  files: Json;
  animations: string[];
  sheet: { setup: Keys; items: Omit<Item, "id">[] };
  warning: string | null;
  from_command_line: boolean;
}

/** A file that an edit names. */
export interface Attached {
  id: string;
  name: string;
  animations: string[];
}

/** What the page reads of the JSON Schema of one key. */
export interface Schema {
  type?: string | string[];
  format?: string;
  description?: string;
  default?: Json;
  minimum?: number;
  maximum?: number;
  enum?: string[];
  anyOf?: Schema[];
  "x-unit"?: string;
}

export interface TableSchema extends Schema {
  properties: Record<string, Schema>;
  required?: string[];
}

/** The schema of a kind of edit, whose `type` is its title. */
export interface KindSchema extends TableSchema {
  title: string;
  description: string;
  examples: Keys[];
  "x-group": string;
  "x-role"?: string;
  "x-in-adapter"?: boolean;
}

export interface ProblemSchema extends TableSchema {
  properties: Record<string, Schema> & {
    character: TableSchema;
    contact: { items: KindSchema };
    edit: { items: { oneOf: KindSchema[] } };
  };
}

/** The places in a frame's `body`. Each side's follow the trunk's, the left first. */
export const Mark = { pelvis: 0, belly: 1, chest: 2, head: 3, nose: 4, root: 5, skull: 6 };
const SIDE_MARKS = ["shoulder", "elbow", "wrist", "hand", "hip", "knee", "ankle", "heel", "ball", "tip"] as const;
export const MARK_COUNT = Object.keys(Mark).length + 2 * SIDE_MARKS.length;

export function mark(side: number, name: (typeof SIDE_MARKS)[number]): number {
  return Object.keys(Mark).length + side * SIDE_MARKS.length + SIDE_MARKS.indexOf(name);
}

/** The place that stands for each body part of a problem file. */
export const PART_MARKS: Record<string, number> = {
  pelvis: Mark.pelvis,
  waist: Mark.belly,
  chest: Mark.chest,
  head: Mark.head,
  ...Object.fromEntries(
    ["left", "right"].flatMap((side, index) => [
      ...(["shoulder", "elbow", "hip", "knee", "ankle"] as const).map((part) => [`${side}_${part}`, mark(index, part)]),
      [`${side}_hand`, mark(index, "wrist")],
      [`${side}_toes`, mark(index, "ball")],
    ]),
  ),
};
