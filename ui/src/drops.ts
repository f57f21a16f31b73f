// Files that are dropped on the page. Where they land says what is done with them.

import { attach, isProblemFile } from "./api";
import { setFile } from "./attachments";
import { open } from "./document";
import { setEdit } from "./history";
import { clip, notice, tell } from "./state";
import type { Keys } from "./types";

/** What a new edit of each type says besides its file. */
const DROPPED_EDITS: Partial<Record<string, Keys>> = { retarget: {}, join: {}, layer: { parts: "upper_body" } };

async function addEdit(type: string, keys: Keys, files: File[]): Promise<void> {
  const [shown, attached] = [clip.value, await attach(files)];
  if (clip.value !== shown) return;
  notice.value = "";
  // A motion has one body, so a second rig takes the place of the first.
  const isReplaced = (): boolean => type === "retarget";
  setEdit(type, isReplaced, { ...keys }, (item) => setFile(item, attached));
}

function zoneOf({ target }: DragEvent): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>("[data-drop]") : null;
}

function showZones(isShown: boolean, under: HTMLElement | null): void {
  document.body.classList.toggle("dropping", isShown);
  document.querySelectorAll("[data-drop]").forEach((zone) => zone.classList.toggle("under", zone === under));
}

export function startDrops(): void {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showZones(true, zoneOf(event));
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || showZones(false, null));
  addEventListener("drop", (event) => {
    const [files, type] = [[...(event.dataTransfer?.files ?? [])], zoneOf(event)?.dataset.drop ?? ""];
    showZones(false, null);
    if (files.length === 0) return;
    event.preventDefault();
    const keys = DROPPED_EDITS[type];
    if (keys && clip.value && !files.some(isProblemFile)) addEdit(type, keys, files).catch(tell);
    else void open(files);
  });
}
