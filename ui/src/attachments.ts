// The files that edits name. The server opens none for the page, so each is uploaded, and its item carries the upload's id.

import { attach } from "./api";
import { KINDS } from "./panel/kinds";
import type { Attached, Item } from "./types";

type Unnamed = Omit<Item, "id">;

/** The key that holds the file of an edit of `type`. */
function fileKey(type: string): string | undefined {
  return Object.hasOwn(KINDS, type) ? KINDS[type].fields.find((field) => field.form === "path")?.key : undefined;
}

function baseName(path: string): string {
  return path
    .replace(/^.*[/\\]/, "")
    .normalize()
    .toLowerCase();
}

function fileName({ type, keys }: Unnamed): string | undefined {
  const path = keys[fileKey(type) ?? ""];
  return typeof path === "string" ? baseName(path) : undefined;
}

/** Has `item` name an upload, a sample or nothing. The keys that spoke of its last file go. */
export function setFile(item: Item, file: Attached | string | undefined): void {
  const [key, upload] = [fileKey(item.type), typeof file === "object" ? file : undefined];
  if (key) item.keys[key] = typeof file === "object" ? file.name : file;
  item.keys.animation = undefined;
  if (item.type === "retarget") item.keys.parts = item.keys.metres_per_unit = undefined;
  Object.assign(item, { file: upload?.id, animations: upload?.animations });
}

/** Gives the `items` of an opened problem the files that they name: those `dropped` with it, or else those of the `earlier` items. */
export async function findFiles(items: Unnamed[], dropped: File[], earlier: Item[]): Promise<void> {
  for (const item of items) {
    const name = fileName(item);
    const own = dropped.find((file) => baseName(file.name) === name);
    const known = earlier.findLast((other) => other.file && fileName(other) === name);
    const upload = own ? await attach([own]) : known && { id: known.file, animations: known.animations };
    if (upload) Object.assign(item, { file: upload.id, animations: upload.animations });
  }
}
