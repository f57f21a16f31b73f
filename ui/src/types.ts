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
}

export interface Sheet {
  setup: Keys;
  items: Item[];
}

/** A step or a support. Bit `k` of a corner's index is set if it is on the positive side of the box's axis `k`. */
export interface Support {
  corners: Point[];
  is_assumed: boolean;
}

export interface Frame {
  source: number;
  /** The landmarks, and then both ends of each of the motion's capsules. */
  body: Point[];
  centre: Point;
  /** For each sole and palm, and then each other part that bears: where it is pushed, and with how many body weights. */
  forces: ([Point, Point] | null)[];
  /** The ropes and the boards, which move with the body. */
  supports: Support[];
  /** The vertical force that the motion needs, in body weights. */
  needed: number;
  base: Point[];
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
  supports: Support[];
  /** In source frames. */
  findings: [Span, string][];
  figures: Figures;
}

export interface Contact {
  limb: string;
  frames: Span;
}

export interface Print extends Contact {
  at: Point;
  turn: number;
  reach: Point;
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
  mass: number;
  /** The body parts that an edit can name. */
  joints: string[];
  warnings: string[];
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

/** A preview with the sheet that it answers, whose items its indices count. */
export type Answer = Preview & { sheet: Sheet };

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
export const Mark = { pelvis: 0, belly: 1, chest: 2, head: 3, nose: 4 };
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
