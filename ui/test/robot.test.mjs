import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear, editor } from "./fixtures.mjs";
import { ROOT } from "./page.mjs";

const PROBLEM = `clip = "sample:stand"
frames = [0, 30]
edit = [{ type = "retarget", to = "biped.urdf" }]
robot = { limit = [{ joints = "*knee", torque = 100 }] }`;

test("a robot is drawn at its own size, can be pushed, and is exported for a trainer", async (context) => {
  const { page, settled, drag, inView, count } = await editor(context, ({ folder }) => {
    copyFileSync(join(ROOT, "problems/robots/biped.urdf"), join(folder, "biped.urdf"));
    writeFileSync(join(folder, "p.toml"), PROBLEM);
    return [join(folder, "p.toml")];
  });
  await settled();
  const [[, floor], [, top]] = await page.evaluate(() => window.drawn.figure());
  assertNear(top - floor, 1.3, 0.05);
  assert.match(await page.textContent("#result"), /hinge torque, × limit/);

  await drag(await inView(({ chest }) => chest), [8, 0]);
  await count(2);
  await settled();

  const [file] = await Promise.all([page.waitForEvent("download"), page.selectOption("#export", "BeyondMimic")]);
  assert.equal(file.suggestedFilename(), "stand-edited.beyondmimic.csv");
  const [row] = readFileSync(await file.path(), "utf8").split("\n");
  assert.equal(row.split(",").length, 7 + 21);
});
