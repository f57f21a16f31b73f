// The controls that open, save and export.

import { post, problemFile, sampleFile } from "./api";
import { open, saved } from "./document";
import { element, find, options } from "./dom";
import { captured, clip, isRobot, sheet, tell, watch } from "./state";
import type { Opened } from "./types";

const SAMPLES = ["run", "jump", "walk", "stand"];

function openSample(name: string): void {
  void open([sampleFile(`sample:${name}`)], false);
}

type Request = (opened: Opened) => Promise<Response>;

function exported(ending: string): Request {
  return (opened) => post(opened, "export", [sheet.value, ending]);
}

/** Gives the user the answer to `request` as a file. Meanwhile `control` is disabled, and `label` says why. */
async function download(
  control: { disabled: boolean },
  label: Element,
  ending: string,
  request: Request,
): Promise<void> {
  const [opened, text] = [clip.value, label.textContent];
  if (!opened) return;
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
}

function startButton(id: string, ending: string, request: Request): void {
  const button = find<HTMLButtonElement>(id);
  button.onclick = () => download(button, button, ending, request);
  watch([clip], () => (button.disabled = !clip.value));
}

function startTrainerMenu(): void {
  const menu = find<HTMLSelectElement>("export-robot");
  menu.onchange = () => {
    const ending = menu.value;
    menu.value = "";
    void download(menu, menu.options[0], ending, exported(ending));
  };
  watch([captured], () => (menu.hidden = !isRobot()));
}

export function startFiles(): void {
  const [picker, samples] = [find<HTMLInputElement>("files"), find<HTMLSelectElement>("samples")];
  find("open").onclick = () => picker.click();
  picker.onchange = () => void open([...(picker.files ?? [])]).then(() => (picker.value = ""));
  samples.append(...options(SAMPLES));
  samples.onchange = () => {
    openSample(samples.value);
    samples.value = "";
  };
  find("starters").append(...SAMPLES.map((name) => element("button", { onclick: () => openSample(name) }, name)));
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") void open([...(event.dataTransfer?.files ?? [])]);
    });
  }
  startButton("save", "toml", async (opened) => {
    const written = sheet.value;
    const response = await problemFile(opened, written);
    if (clip.value === opened) saved.value = written;
    return response;
  });
  for (const ending of ["bvh", "glb"]) startButton(`export-${ending}`, ending, exported(ending));
  startTrainerMenu();
}
