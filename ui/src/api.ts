// Requests to the server. It keeps no edits: each request carries the sheet.

import type { Attached, Keys, Opened, ProblemSchema, Sheet } from "./types";
import { keepUpload, keptUpload } from "./uploads";
import { inPageWords, sentence } from "./wording";

/** The server keeps each tab's last solve apart by this name. */
const TAB = crypto.randomUUID();
/** The server would close the connection on more, before the browser had read why. */
const MOST_MEGABYTES = 256;
const GONE = 410;

export const SAMPLES = ["run", "jump", "walk", "stand"];

export class Refusal extends Error {
  constructor(
    readonly place: string,
    cause: string,
    remedy: string,
  ) {
    // A fault in a problem file is mended in that file, so it keeps the file's own words.
    const say = /\.(toml|json)(, line \d+)?$/i.test(place) ? (text: string) => text : inPageWords;
    super(`${say(`${place}: ${cause}`)}.\n${sentence(say(remedy))}`);
  }
}

export function isProblemFile({ name }: File): boolean {
  return /\.(toml|json)$/i.test(name);
}

export function sampleFile(name: string): File {
  return new File([`clip = "${name}"`], "sample.toml");
}

async function send(path: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}`, options).catch(() => {
    options?.signal?.throwIfAborted();
    throw new Refusal("The server", "it does not answer", "start it again: your edits stay in this browser");
  });
  if (response.ok || response.status === GONE) return response;
  if (!response.headers.get("content-type")?.includes("json")) {
    throw new Refusal("The server", (await response.text()) || response.statusText, "try again");
  }
  const { place, message, remedy } = (await response.json()) as Record<string, string>;
  throw new Refusal(place, message, remedy);
}

function postJson(path: string, body: unknown, signal?: AbortSignal): Promise<Response> {
  const headers = { "content-type": "application/json" };
  return send(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}

async function getJson<T>(path: string): Promise<T> {
  return (await send(path)).json() as Promise<T>;
}

async function postFiles<T>(route: string, files: File[], query: Record<string, string> = {}): Promise<T> {
  const body = new Blob(files);
  if (body.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Refusal(files[0].name, `it is over ${MOST_MEGABYTES} MB`, "start the editor on that file");
  }
  const manifest = JSON.stringify(files.map((file) => [file.name, file.size]));
  const path = `${route}?${new URLSearchParams({ files: manifest, ...query })}`;
  return (await send(path, { method: "POST", body })).json() as Promise<T>;
}

export async function upload(files: File[], shown: Opened | null): Promise<Opened> {
  if (shown && files.every(isProblemFile) && !(await serverHolds(shown))) await uploadAgain(shown);
  const opened = await postFiles<Opened>("clip", files, { shown: shown?.id ?? "" });
  if (!files.every(isProblemFile)) await keepUpload(opened.id, files);
  return opened;
}

/** Gives the server a file for an edit: a clip with any ASF file, a rig or a robot. */
export async function attach(files: File[]): Promise<Attached> {
  const attached = await postFiles<Attached>("file", files);
  await keepUpload(attached.id, files);
  return attached;
}

async function attachAgain(id: string): Promise<void> {
  const files = (await getJson<boolean>(id)) ? undefined : await keptUpload(id);
  if (files) await postFiles("file", files).catch(() => null);
}

/** Gives the server a clip that it has dropped, or lost in a restart, and says whether it has the same clip again. */
export async function uploadAgain(clip: Opened): Promise<boolean> {
  const sample = clip.name.startsWith("sample:") ? [sampleFile(clip.name)] : null;
  const files = sample ?? (await keptUpload(clip.id));
  const opened = files && (await postFiles<Opened>("clip", files, { again: "true" }).catch(() => null));
  return opened?.id === clip.id;
}

/** Asks for a job on `sheet`, with the job's `own` keys. Aborting `signal` cancels the work on the server too. */
export async function post(
  clip: Opened,
  route: string,
  sheet: Sheet,
  own: Keys = {},
  signal?: AbortSignal,
): Promise<Response> {
  const [path, body] = [`${clip.id}/${route}?tab=${TAB}`, { ...sheet, ...own }];
  let response = await postJson(path, body, signal);
  if (response.status === GONE && ((await serverHolds(clip)) || (await uploadAgain(clip)))) {
    for (const { on, file } of sheet.items) if (on && file) await attachAgain(file);
    response = await postJson(`${path}&again=true`, body, signal);
  }
  if (response.status !== GONE) return response;
  const remedy = "open that file again to go on with your edits, or keep them with Save problem";
  throw new Refusal("The server", `it no longer has ${clip.name}`, remedy);
}

export function problemFile(clip: Opened, sheet: Sheet): Promise<Response> {
  return postJson("problem", [sheet, clip.files]);
}

export function problemSchema(): Promise<ProblemSchema> {
  return getJson("schema");
}

/** The stage and the iteration of this tab's solve, or "waiting" during another tab's. */
export function progress(): Promise<[string, number] | "waiting" | null> {
  return getJson(`progress?tab=${TAB}`);
}

/** The clip that was last opened, in any tab or on the command line. */
export function latestClip(): Promise<Opened | null> {
  return getJson("clip");
}

export function serverHolds(clip: Opened): Promise<boolean> {
  return getJson(clip.id);
}
