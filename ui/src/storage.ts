// What the browser keeps. A tab's work is in its own session storage, so that no other tab can touch it. The last edits to
// each clip are also in the local storage, for a tab that is opened later.

import type { History } from "./history";
import { tell, type Settings } from "./state";
import type { Opened, Sheet } from "./types";

export interface Work {
  history: History;
  lastGood: Sheet | null;
  /** The sheet as it was opened or last saved. */
  saved: Sheet;
}

export interface Tab {
  opened: Opened;
  settings: Settings;
  playhead: number;
  playing: boolean;
}

/** `sheet` was made from the sheet `opened`. */
export interface Draft {
  opened: Opened["sheet"];
  sheet: Sheet;
}

/** One value, as JSON. A browser may refuse storage, or run out of it, and the editor then works without. */
class Stored<T> {
  private static hasWarned = false;

  constructor(
    private readonly area: "sessionStorage" | "localStorage",
    private readonly key: string,
  ) {}

  get(): T | null {
    try {
      return JSON.parse(window[this.area].getItem(this.key) ?? "null") as T | null;
    } catch {
      return null;
    }
  }

  set(value: T | null): void {
    try {
      if (value === null) window[this.area].removeItem(this.key);
      else window[this.area].setItem(this.key, JSON.stringify(value));
    } catch {
      if (!Stored.hasWarned)
        tell("This browser cannot store your edits, so use Save problem before you leave the page.");
      Stored.hasWarned = true;
    }
  }
}

export const storedTab = new Stored<Tab>("sessionStorage", "ballon/1/tab");
/** The clip that was edited last, for a new tab of a server that has none. */
export const storedLast = new Stored<Opened>("localStorage", "ballon/1/last");

export function storedWork(clip: Opened): Stored<Work> {
  return new Stored("sessionStorage", `ballon/1/work/${clip.fingerprint}`);
}

export function storedDraft(clip: Opened): Stored<Draft> {
  return new Stored("localStorage", `ballon/1/draft/${clip.fingerprint}`);
}
