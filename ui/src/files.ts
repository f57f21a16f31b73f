// The controls that open, save and export.

import { SAMPLES, post, problemFile, sampleFile } from "./api";
import { open, saved } from "./document";
import { asMenu, element, find, options } from "./dom";
import { captured, clip, isRobot, sheet, simulating, tell, watch } from "./state";
import type { Opened } from "./types";

function openSample(name: string): void {
  void open([sampleFile(`sample:${name}`)], false);
}

type Request = (opened: Opened) => Promise<Response>;

function exported(ending: string): Request {
  return (opened) => post(opened, "export", sheet.value, { format: ending, simulated: simulating.value });
}

/** Gives the user the answer to `request` as a file. Meanwhile `control` is disabled, and `label` says why. */
async function download(
  control: HTMLButtonElement | HTMLSelectElement,
  label: Element,
  ending: string,
  request: Request,
): Promise<void> {
  const [opened, text] = [clip.value, label.textContent];
  if (!opened) return;
  const hasFocus = control.matches(":focus-visible");
  [control.disabled, label.textContent] = [true, "Working…"];
  try {
    const href = URL.createObjectURL(await (await request(opened)).blob());
    const stem = opened.name.replace(/^sample:|\.[^.]*$/g, "");
    element("a", { href, download: `${stem}-edited.${ending}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    tell(error);
  }
  [control.disabled, label.textContent] = [false, text];
  if (hasFocus && document.activeElement === document.body) control.focus();
}

function startSave(): void {
  const button = find<HTMLButtonElement>("save");
  button.onclick = () =>
    download(button, button, "toml", async (opened) => {
      const written = sheet.value;
      const response = await problemFile(opened, written);
      if (clip.value === opened) saved.value = written;
      return response;
    });
  watch([clip], () => (button.disabled = !clip.value));
}

function startExport(): void {
  const menu = find<HTMLSelectElement>("export");
  asMenu(menu, (ending) => void download(menu, menu.options[0], ending, exported(ending)));
  watch([clip], () => (menu.disabled = !clip.value));
  watch([captured], () => (find<HTMLOptGroupElement>("for-trainers").disabled = !isRobot()));
}

export function startFiles(): void {
  const [picker, samples] = [find<HTMLInputElement>("files"), find<HTMLSelectElement>("samples")];
  find("open").onclick = () => picker.click();
  picker.onchange = () => void open([...(picker.files ?? [])]).then(() => (picker.value = ""));
  samples.append(...options(SAMPLES));
  asMenu(samples, openSample);
  find("starters").append(...SAMPLES.map((name) => element("button", { onclick: () => openSample(name) }, name)));
  startSave();
  startExport();
}
