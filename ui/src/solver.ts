// Keeps the motions in step with the sheet.

import { ADAPTER_TYPES, idleEdit, isAdapterOnly, wantsAdapter } from "./adapter";
import { Refusal, post, progress } from "./api";
import { placed, showGround } from "./ground";
import { isSame } from "./dom";
import { isTooLong } from "./long";
import { unpack } from "./motion";
import { PROBLEM } from "./panel/schema";
import { withoutShoves } from "./simulation";
import {
  adapted,
  adapterLeads,
  captured,
  clip,
  gesture,
  ground,
  lastGood,
  opening,
  outline,
  result,
  sheet,
  simulating,
  status,
  trouble,
  watch,
  type Trouble,
} from "./state";
import type { Captured, Item, Motion, Opened, Outline, Planned, Preview, Sheet } from "./types";
import { inPageWords, sentence } from "./wording";

/** Milliseconds between two questions about a solve's progress. */
const POLL = 300;
const REMAKING_TYPES = PROBLEM.properties.edit.items.oneOf
  .filter((kind) => kind["x-role"] === "remakes_clip")
  .map((kind) => kind.title);

/** The sheets that the capture and the adapter's motion were last made from. */
let made: { captured?: Sheet; adapted?: Sheet } = {};
/** The keys of the setup that the outline was made from. */
let outlined: unknown;
let running: Update | null = null;
/** What the last update was for, if that was a simulation. */
let followed: unknown;

function itemsOf({ items }: Sheet, types: string[]): Item[] {
  return items.filter((item) => item.on && types.includes(item.type));
}

/** Whether two sheets give the same clip, and the same items of `types`. */
function agreeOn(types: string[], a: Sheet | undefined, b: Sheet): boolean {
  const part = (own: Sheet): unknown => {
    const timing = itemsOf(own, REMAKING_TYPES).length > 0 && own.setup.timing;
    return [{ ...own.setup, timing }, itemsOf(own, [...REMAKING_TYPES, ...types])];
  };
  return a !== undefined && isSame(part(a), part(b));
}

/** Whether two sheets edit the same frames of the same body, so that a result of one can stand in for the other's. */
function shareSubject(a: Sheet | null | undefined, b: Sheet): boolean {
  const subject = (own: Sheet): unknown => {
    const { animation, frames, window, fps, metres_per_unit, up_axis } = own.setup;
    return [animation, frames, window, fps, metres_per_unit, up_axis, itemsOf(own, REMAKING_TYPES)];
  };
  return !!a && isSame(subject(a), subject(b));
}

function clearMotions(): void {
  for (const signal of [captured, result, adapted, ground]) signal.value = null;
  adapterLeads.value = false;
  made = {};
}

/** One pass from a sheet to its motions. A later pass aborts it, and it then changes nothing more. */
class Update {
  readonly controller = new AbortController();
  readonly gesture = gesture.value;
  private readonly isForSimulation = simulating.value;
  private readonly began = performance.now();

  constructor(
    private readonly opened: Opened,
    readonly wanted: Sheet,
  ) {}

  async run(): Promise<void> {
    let fault: Trouble | null;
    try {
      if (isTooLong(this.wanted, await this.outline())) {
        clearMotions();
        trouble.value = null;
        status.value = { state: "idle", text: "Too long to solve at once: choose a window" };
        return;
      }
      await this.showCapture();
      if (!this.gesture) await this.showPlan();
      const adapterFault = await this.showAdapter().then(
        () => null,
        (error: unknown) => this.troubleOf(error),
      );
      if (this.gesture === "force" && !adapterFault) {
        status.value = {
          state: "busy",
          text: adapted.value ? "The adapter answers; let go to solve" : "Let go to solve",
        };
        return;
      }
      fault = await this.solve();
      if (!fault) return this.reportResult(adapterFault);
    } catch (error) {
      fault = this.troubleOf(error);
    }
    await this.recoverLastGood();
    adapterLeads.value = false;
    trouble.value = fault;
    const fallback = result.value ? "; the last good motion is shown" : "; the clip is shown as captured";
    status.value = { state: "failed", text: `Not solved${captured.value ? fallback : ""}` };
  }

  private async get<T>(route: string, own = this.wanted): Promise<T> {
    const response = await post(this.opened, route, own, {}, this.controller.signal);
    const answer = (await response.json()) as T & { motion?: Motion };
    this.controller.signal.throwIfAborted();
    if (answer.motion) unpack(answer.motion);
    return answer;
  }

  private troubleOf(error: unknown): Trouble {
    this.controller.signal.throwIfAborted();
    const number = error instanceof Refusal ? /^edit (\d+)$/.exec(error.place)?.[1] : undefined;
    return { text: (error as Error).message, frames: null, culprits: this.ids(number ? [Number(number) - 1] : []) };
  }

  private ids(indices: number[]): string[] {
    return indices.map((index) => this.wanted.items[index].id);
  }

  private async outline(): Promise<Outline> {
    const { animation, fps, first_frame } = this.wanted.setup;
    if (outline.value && isSame(outlined, [animation, fps, first_frame])) return outline.value;
    // Another animation's motion must not stay on screen, even if this one cannot be shown.
    clearMotions();
    outline.value = null;
    const whole = { ...this.wanted, setup: { ...this.wanted.setup, frames: undefined, window: undefined } };
    const answer = await this.get<Outline>("outline", whole);
    outlined = [animation, fps, first_frame];
    outline.value = answer;
    return answer;
  }

  private async showCapture(): Promise<void> {
    if (agreeOn(["contact"], made.captured, this.wanted)) return;
    const capture = await this.get<Captured>("captured");
    if (!shareSubject(made.captured, this.wanted)) {
      clearMotions();
      showGround(placed(capture.ground, this.wanted), this.wanted);
    }
    made.captured = this.wanted;
    captured.value = { ...capture, sheet: this.wanted };
  }

  private async showPlan(): Promise<void> {
    const planned = await this.get<Planned>("ground");
    showGround(placed(planned.ground, this.wanted, planned.left_out), this.wanted);
  }

  private async showAdapter(): Promise<void> {
    if (this.isForSimulation) {
      [adapted.value, made.adapted] = [null, undefined];
      return;
    }
    if (agreeOn(ADAPTER_TYPES, made.adapted, this.wanted)) return;
    let answer: Preview | null = null;
    try {
      if (wantsAdapter(this.wanted) && idleEdit(this.wanted) < 0) answer = await this.get<Preview>("adapt");
    } finally {
      if (!this.controller.signal.aborted) {
        made.adapted = answer ? this.wanted : undefined;
        adapted.value = answer && { ...answer, sheet: this.wanted };
        adapterLeads.value = answer !== null && this.gesture === "force";
      }
    }
  }

  private async solve(): Promise<Trouble | null> {
    const solved = await this.get<Preview>(this.isForSimulation ? "follow" : "solve");
    showGround(placed(solved.ground, this.wanted), this.wanted);
    if (solved.reason !== null) {
      const text = sentence(inPageWords(solved.reason));
      return { text, frames: solved.limit_frames, culprits: this.ids(solved.culprits) };
    }
    adapterLeads.value = false;
    result.value = { ...solved, sheet: this.wanted, isFollowed: this.isForSimulation };
    lastGood.value = this.wanted;
    return null;
  }

  /** The optimiser has a result, but it takes no part in the adapter's own edits. */
  private reportResult(adapterFault: Trouble | null): void {
    const idle = idleEdit(this.wanted);
    if (idle >= 0) {
      const { type } = this.wanted.items[idle];
      const remedy = `Drag from the body to add a force${type === "action" ? ", or fill in “seconds”" : ""}.`;
      const text = `Edit ${idle + 1}: this “${type}” edit does nothing, as no force or load acts in its frames.\n${remedy}`;
      trouble.value = { text, frames: null, culprits: this.ids([idle]) };
      status.value = { state: "failed", text: `Edit ${idle + 1} does nothing; the rest is shown` };
    } else if (adapterFault) {
      trouble.value = adapterFault;
      status.value = { state: "failed", text: "The adapter has no answer; the optimiser's is shown" };
    } else {
      const seconds = ((performance.now() - this.began) / 1000).toFixed(2);
      const detail = this.wanted.items.some(isAdapterOnly)
        ? "; brace and action change only the yellow figure"
        : `, ${result.value?.iterations} iterations`;
      trouble.value = null;
      status.value = { state: "solved", text: `Solved in ${seconds} s${detail}` };
    }
  }

  /** After a reload, the last good motion has to be solved again. */
  private async recoverLastGood(): Promise<void> {
    const good = lastGood.value;
    if (result.value || !good || !captured.value || !shareSubject(good, made.captured ?? this.wanted)) return;
    const solved = await this.get<Preview>("solve", good).catch(() => null);
    this.controller.signal.throwIfAborted();
    if (solved?.reason === null) result.value = { ...solved, sheet: good };
  }
}

async function showProgress(own: Update): Promise<void> {
  const now = await progress().catch(() => null);
  if (!now || own !== running || status.value.state !== "busy") return;
  const text = now === "waiting" ? "Waiting for another tab's solve" : `Solving: ${now[0]}, iteration ${now[1]}`;
  status.value = { state: "busy", text };
}

async function update(): Promise<void> {
  // During a drag, a change waits for the answer under way. If each cancelled the last, none would arrive.
  if (gesture.value && running?.gesture) return;
  // A simulation takes its shoves as it goes, so they need no solve.
  const wanted = simulating.value ? withoutShoves(sheet.value) : sheet.value;
  const subject = simulating.value && [opening.value, wanted.setup, wanted.items.filter((item) => item.on)];
  if (subject && isSame(subject, followed) && !trouble.value) return;
  followed = subject;
  running?.controller.abort();
  running = null;
  if (opening.value) status.value = { state: "busy", text: "Opening" };
  else if (!clip.value) status.value = { state: "idle", text: "" };
  if (opening.value || !clip.value) return;

  const [own, asked] = [new Update(clip.value, wanted), sheet.value];
  running = own;
  if (own.gesture !== "force") status.value = { state: "busy", text: "Solving" };
  const poll = setInterval(() => void showProgress(own), POLL);
  try {
    await own.run();
  } catch (error) {
    if (!own.controller.signal.aborted) throw error;
  } finally {
    clearInterval(poll);
    if (running === own) {
      running = null;
      if (asked !== sheet.value) void update();
    }
  }
}

export function startSolver(): void {
  clip.watch(() => {
    clearMotions();
    outline.value = trouble.value = null;
  });
  watch([clip, sheet, opening, simulating], () => void update());
}
