// The files that the page has given to the server, by their id there. The browser keeps them for when the server has lost them.

import { delMany, entries, get, set } from "idb-keyval";

/** As many as the server holds. Past that, the one that was given longest ago is dropped. */
const MOST_UPLOADS = 16;

interface Kept {
  files: File[];
  time: number;
}

/** For a browser that refuses storage. */
const ofThisPage = new Map<string, File[]>();

async function store(id: string, files: File[]): Promise<void> {
  await set(id, { files, time: Date.now() } satisfies Kept);
  const newestFirst = (await entries<string, Kept>()).sort(([, a], [, b]) => b.time - a.time);
  await delMany(newestFirst.slice(MOST_UPLOADS).map(([key]) => key));
}

export async function keepUpload(id: string, files: File[]): Promise<void> {
  ofThisPage.set(id, files);
  await store(id, files).catch(() => undefined);
}

/** The stored copy comes first, as a dropped file cannot be read once it has changed on disk. */
export async function keptUpload(id: string): Promise<File[] | undefined> {
  const read = async (): Promise<Kept | undefined> => get<Kept>(id);
  return (await read().catch(() => undefined))?.files ?? ofThisPage.get(id);
}
