// Everything that the parts of the page share. Each part watches what it shows.

import type { Answer, Captured, Motion, Opened, Outline, PlacedGround, Sheet, Span } from "./types";

export class Signal<T> {
  private readonly watchers = new Set<() => void>();

  constructor(private held: T) {}

  get value(): T {
    return this.held;
  }

  set value(value: T) {
    if (value === this.held) return;
    this.held = value;
    this.watchers.forEach((watcher) => watcher());
  }

  /** Gives the function that ends the watching. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }
}

/** Calls `watcher` now, and once after each batch of changes to `signals`. */
export function watch(signals: Pick<Signal<unknown>, "watch">[], watcher: () => void): void {
  let due = false;
  const soon = (): void => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      watcher();
    });
  };
  signals.forEach((signal) => signal.watch(soon));
  watcher();
}

/** Why the sheet has no result. */
export interface Trouble {
  text: string;
  frames: Span | null;
  /** The ids of the items to blame. */
  culprits: string[];
}

export const clip = new Signal<Opened | null>(null);
/** Whether files are on their way to the server. */
export const opening = new Signal(false);
export const sheet = new Signal<Sheet>({ setup: {}, items: [] });
/** What is being dragged, and so has yet to enter the history. */
export const gesture = new Signal<"slider" | "force" | "live shove" | null>(null);
/** Whether something in the view is held by the pointer. The playhead and the camera then stand still. */
export const holding = new Signal(false);

export const outline = new Signal<Outline | null>(null);
export const captured = new Signal<Captured | null>(null);
/** The optimiser's last good motion, and the adapter's while a force acts. */
export const result = new Signal<Answer | null>(null);
export const adapted = new Signal<Answer | null>(null);
/** Whether the Simulate switch is on. The result is then the motion that is followed, which has no shoves. */
export const simulating = new Signal(false);
/** The simulated motion, whose frames are replaced as they are stepped, and a count of those changes. */
export const simulated = new Signal<Motion | null>(null);
export const stepCount = new Signal(0);
/** The frame of the simulated motion in which the figure fell. */
export const fall = new Signal<number | null>(null);
/** The sheet of the last good motion, from which a reload gets it back. */
export const lastGood = new Signal<Sheet | null>(null);
/** Whether the adapter has answered a change that the optimiser has not. */
export const adapterLeads = new Signal(false);
/** The footprints and obstacles that were last asked for, whether or not they could be met. */
export const ground = new Signal<PlacedGround | null>(null);
export const trouble = new Signal<Trouble | null>(null);
export const status = new Signal<{ state: "idle" | "busy" | "solved" | "failed"; text: string }>({
  state: "idle",
  text: "",
});
export const notice = new Signal("");

/** The source frame under the playhead, which stays on the same moment when an edit changes the timing. */
export const playhead = new Signal(0);
export const playing = new Signal(false);
/** A footprint by its limb and one of its frames, or an obstacle by its item's id. */
export const chosen = new Signal<{ limb: string; frame: number } | string | null>(null);
/** The id of the edit whose form is open. */
export const unfolded = new Signal("");

/** What a drag of the body does. */
export type Tool = "push" | "shove" | "pin" | "pose" | "look";

const USUAL_SETTINGS = {
  tool: "push" as Tool,
  character: true,
  source: true,
  simplified: false,
  path: true,
  forces: true,
  base: false,
  adapter: true,
  follow: true,
  loop: true,
  correct: false,
  speed: 1,
  camera: [] as number[],
};
export type Settings = typeof USUAL_SETTINGS;
export const settings = new Signal(USUAL_SETTINGS);

export function setSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

/** What [shown] depends on. */
export const SHOWN = [captured, result, adapted, adapterLeads, simulated];

/** The motion of the solid figure. */
export function shown(): Motion | null {
  const answer = (adapterLeads.value ? adapted.value : null) ?? result.value ?? captured.value;
  return simulated.value ?? answer?.motion ?? null;
}

/** In a simulation, every drag of the body is a shove. */
export function tool(): Tool {
  return simulating.value ? "shove" : settings.value.tool;
}

export function isRobot(): boolean {
  return (captured.value?.motion.capsules.length ?? 0) > 0;
}

export function isChosen(print: { limb: string; frames: Span }): boolean {
  const choice = chosen.value;
  if (choice === null || typeof choice === "string") return false;
  return choice.limb === print.limb && print.frames[0] <= choice.frame && choice.frame <= print.frames[1];
}

export function tell(error: unknown): void {
  notice.value = error instanceof Error ? error.message : String(error);
}
