// Which clip this tab shows and with which edits: opening another, and getting both back after a reload.

import { isProblemFile, latestClip, serverHolds, upload, uploadAgain } from "./api";
import { findFiles } from "./attachments";
import { history, newItem, restore } from "./history";
import { find, isSame } from "./dom";
import { KINDS } from "./panel/kinds";
import {
  Signal,
  chosen,
  clip,
  lastGood,
  notice,
  opening,
  playhead,
  playing,
  settings,
  sheet,
  simulating,
  tell,
  watch,
} from "./state";
import { storedDraft, storedLast, storedTab, storedWork, type Work } from "./storage";
import type { Opened, Sheet } from "./types";
import { sentence } from "./wording";

/** The sheet as it was opened or last saved. */
export const saved = new Signal<Sheet | null>(null);

function isUnsaved({ history: { steps, at }, saved }: Work): boolean {
  return !isSame(steps[at], saved);
}

function currentWork(): Work | null {
  return saved.value && { history: history.value, lastGood: lastGood.value, saved: saved.value };
}

function freshWork({ sheet: { setup, items } }: Opened): Work {
  // A comment in a problem file can look like an edit of a type that does not exist.
  const known = items.filter(({ type }) => Object.hasOwn(KINDS, type));
  const first = { setup, items: known.map((item) => ({ ...newItem(item.type, item.keys), ...item })) };
  return { history: { steps: [first], at: 0 }, lastGood: null, saved: first };
}

/** For a new tab: the edits that another made last, as one step that can be undone. */
function draftedWork(opened: Opened): Work {
  const work = freshWork(opened);
  const draft = storedDraft(opened).get();
  if (!draft || !isSame(draft.opened, opened.sheet)) return work;
  return { ...work, history: { steps: [work.saved, draft.sheet], at: 1 } };
}

function show(opened: Opened, work: Work): void {
  clip.value = opened;
  restore(work.history);
  lastGood.value = work.lastGood;
  saved.value = work.saved;
  chosen.value = null;
  simulating.value = false;
  settings.value = { ...settings.value, camera: [] };
  playhead.value = 0;
  playing.value = !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Forgets this tab's work on a clip, and the draft if that is the same. */
function discard(opened: Opened, { history: { steps, at } }: Work): void {
  storedWork(opened).set(null);
  if (isSame(storedDraft(opened).get()?.sheet, steps[at])) storedDraft(opened).set(null);
}

/** Unless the files bring their own edits, any that this tab has kept for their clip come back. */
export async function open(files: File[], bringsEdits = files.some(isProblemFile)): Promise<void> {
  if (files.length === 0 || opening.value) return;
  const shown = clip.value;
  opening.value = true;
  try {
    // Work on a clip that the server has lost is not given up: it comes back when that clip is opened.
    const isLost = shown !== null && !(await serverHolds(shown)) && !(await uploadAgain(shown));
    const opened = await upload(files, shown);
    await findFiles(opened.sheet.items, files, sheet.value.items);
    const work = currentWork();
    if (shown && work && (!isLost || (bringsEdits && opened.fingerprint === shown.fingerprint))) {
      if (isUnsaved(work) && !confirm(`Open ${opened.name} in place of changes that have not been saved?`)) return;
      discard(shown, work);
    }
    show(opened, (bringsEdits ? null : storedWork(opened).get()) ?? freshWork(opened));
    notice.value = opened.warning ? sentence(opened.warning) : "";
  } catch (error) {
    tell(error);
  } finally {
    opening.value = false;
  }
}

function isRestartedOnAnotherProblem(was: Opened, now: Opened): boolean {
  return was.from_command_line && now.from_command_line && was.id === now.id && !isSame(was.sheet, now.sheet);
}

async function resume(): Promise<void> {
  const tab = storedTab.get();
  const work = tab && storedWork(tab.opened).get();
  const latest = await latestClip();
  if (tab && work && latest && isRestartedOnAnotherProblem(tab.opened, latest)) {
    // Undo leads back to this tab's own edits.
    const { saved } = freshWork(latest);
    const steps = [...work.history.steps.slice(0, work.history.at + 1), saved];
    return show(latest, { history: { steps, at: steps.length - 1 }, lastGood: null, saved });
  }
  if (tab && work && ((await serverHolds(tab.opened)) || (!latest && (await uploadAgain(tab.opened))))) {
    show(tab.opened, work);
    settings.value = { ...settings.value, ...tab.settings };
    playhead.value = tab.playhead;
    playing.value = tab.playing;
    return;
  }
  const last = storedLast.get();
  const opened = latest ?? (last && (await uploadAgain(last)) ? last : null);
  if (opened) show(opened, storedWork(opened).get() ?? draftedWork(opened));
  if (tab && work && isUnsaved(work)) {
    tell(`The server no longer has ${tab.opened.name}. Open it again in this tab to get your edits back.`);
  }
}

function keepStored(): void {
  watch([clip, history, lastGood, saved], () => clip.value && storedWork(clip.value).set(currentWork()));
  // Only a change makes a draft, so an idle tab never writes one.
  let last = { opened: clip.value, history: history.value };
  watch([clip, history], () => {
    const { steps, at } = history.value;
    if (clip.value && clip.value === last.opened && history.value !== last.history) {
      storedDraft(clip.value).set(at === 0 ? null : { opened: clip.value.sheet, sheet: steps[at] });
      storedLast.set(at === 0 ? null : clip.value);
    }
    last = { opened: clip.value, history: history.value };
  });
  const keepTab = (): void => {
    if (!clip.value) return;
    storedTab.set({ opened: clip.value, settings: settings.value, playhead: playhead.value, playing: playing.value });
  };
  watch([clip, settings, playing], keepTab);
  addEventListener("pagehide", keepTab);
}

export async function startDocument(): Promise<void> {
  await resume().catch(tell);
  keepStored();
  watch([clip], () => {
    find("name").textContent = clip.value?.name ?? "";
    document.title = clip.value ? `${clip.value.name} – ballon` : "ballon";
    find("welcome").hidden = clip.value !== null;
    document.body.classList.toggle("empty", !clip.value);
    document.querySelectorAll<HTMLElement>("aside, footer").forEach((part) => (part.inert = !clip.value));
  });
}
