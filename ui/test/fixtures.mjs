// An editor for one test, and the files that tests open in it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BALLON, ROOT, start } from "./page.mjs";

/** `input` may be a function, which makes files in the test's folder and gives the words after `ballon ui`. */
export async function editor(context, input = []) {
  const folder = mkdtempSync(join(tmpdir(), "ballon-"));
  const ballon = (...words) => execFileSync(BALLON, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  const own = await start(typeof input === "function" ? input({ folder, ballon }) : input);
  context.after(async () => {
    await own.stop();
    rmSync(folder, { recursive: true });
    assert.deepEqual(own.faults, []);
  });
  return { ...own, folder, ballon };
}

export function clipText(name) {
  return readFileSync(join(ROOT, `problems/clips/${name}.bvh`), "utf8");
}

/** The sample `name` with the rows that `change` makes of its own. */
export function withRows(name, change) {
  const [head, body] = clipText(name).split(/(?<=Frame Time: .*\n)/);
  const rows = change(body.trim().split("\n"));
  return `${head.replace(/Frames: \d+/, `Frames: ${rows.length}`)}${rows.join("\n")}\n`;
}

export function frameCount(bvh) {
  return Number(/Frames: (\d+)/.exec(bvh)[1]);
}

export function assertNear(found, wanted, tolerance) {
  const miss = Math.hypot(...[found].flat().map((part, axis) => part - [wanted].flat()[axis]));
  assert.ok(miss <= tolerance, `${found} is ${miss} from ${wanted}`);
}
