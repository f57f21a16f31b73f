// The controls that open, save and export.

import { post, problemFile, sampleFile } from "./api";
import { open, saved } from "./document";
import { element, find, options } from "./dom";
import { clip, sheet, tell, watch } from "./state";
import type { Opened } from "./types";

const SAMPLES = ["run", "jump", "walk", "stand"];

function openSample(name: string): void {
  void open([sampleFile(`sample:${name}`)], false);
}

function download(id: string, ending: string, request: (opened: Opened) => Promise<Response>): void {
  const button = find<HTMLButtonElement>(id);
  button.onclick = async () => {
    const [opened, label] = [clip.value, button.textContent];
    if (!opened) return;
    [button.disabled, button.textContent] = [true, "Working…"];
    try {
      const href = URL.createObjectURL(await (await request(opened)).blob());
      const stem = opened.name.replace(/^sample:|\.[^.]*$/g, "");
      element("a", { href, download: `${stem}-edited.${ending}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      tell(error);
    }
    [button.disabled, button.textContent] = [false, label];
  };
  watch([clip], () => (button.disabled = !clip.value));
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
  download("save", "toml", async (opened) => {
    const written = sheet.value;
    const response = await problemFile(opened, written);
    if (clip.value === opened) saved.value = written;
    return response;
  });
  for (const ending of ["bvh", "glb"])
    download(`export-${ending}`, ending, (opened) => post(opened, "export", [sheet.value, ending]));
}
