import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Vector3 } from "three";
import { readBvh, savedValue } from "./exports.mjs";
import { assertNear, editor } from "./fixtures.mjs";

/** The place of the pelvis joint among the landmarks, and the stage's origin in the file. */
const [ROOT_MARK, ORIGIN] = [5, new Vector3(0, 0, 0.035)];

async function simulator(context) {
  const own = await editor(context, ["sample:stand"]);
  const { page, settled } = own;
  const reaches = (frame) =>
    page.waitForFunction((frame) => /frame (\d+)/.exec(document.querySelector("#time").textContent)[1] >= frame, frame);
  await settled();
  await page.click("#loop");
  await page.getByLabel("Simulate").click();
  await page.locator("#versus", { hasText: "Simulated" }).waitFor();
  await reaches(10);
  await page.keyboard.press("Space");
  await own.painted();
  return { ...own, reaches };
}

test("a drag shoves the simulation while it plays, and the export is what was shown", async (context) => {
  const { page, folder, ballon, painted, drag, inView, reaches, download, exported } = await simulator(context);
  const pelvis = async () =>
    new Vector3(...(await page.evaluate((at) => window.drawn.body[at], ROOT_MARK))).divideScalar(1000);
  const before = await pelvis();
  // The body gives way before the drag is let go.
  await drag(await inView(({ chest }) => chest), [40, 0], () =>
    page.waitForFunction(
      ([at, was]) => Math.hypot(...window.drawn.body[at].map((part, axis) => part / 1000 - was[axis])) > 0.02,
      [ROOT_MARK, before.toArray()],
    ),
  );
  await reaches(180);
  await painted();
  const [shown, problem, text] = [await pelvis(), await download("#save"), await exported("bvh")];
  const written = readBvh(text);
  assertNear(written.place("Hips", 180).sub(ORIGIN).toArray(), shown.toArray(), 0.002);
  const way = new Vector3(...savedValue(problem, "force")).normalize();
  const gone = Array.from({ length: 181 }, (_, at) => written.place("Hips", at).sub(written.place("Hips", 0)).dot(way));
  assert.ok(Math.max(...gone) > 0.02 && Math.abs(gone[10]) < 0.005);

  writeFileSync(join(folder, "p.toml"), problem);
  try {
    ballon("simulate", "p.toml", "--out", "out");
  } catch (error) {
    // How long the drag lasts depends on the machine. A fall is written too, but the command then fails.
    assert.match(error.stdout + error.stderr, /fell/);
  }
  assert.equal(readFileSync(join(folder, "out/motion.bvh"), "utf8"), text);
});

test("a hard shove fells the body, Undo takes it back, and the switch returns to the optimiser", async (context) => {
  const { page, settled, drag, inView, reaches, count, scrub, exported } = await simulator(context);
  await drag(await inView(({ chest }) => chest), [-330, 0], () =>
    page.locator("#versus", { hasText: "falls at" }).waitFor(),
  );
  await page.locator("#timeline .fall").waitFor();
  await reaches(180);
  assert.ok(readBvh(await exported("bvh")).place("Hips", 180).y < 0.4);

  await page.click("#undo");
  await count(0);
  await scrub(0.99);
  await page.waitForFunction((at) => window.drawn.body[at][1] > 850, ROOT_MARK);
  assert.equal(await page.locator("#timeline .fall").count(), 0);
  await page.keyboard.press("s");
  await settled();
  assert.ok(await page.locator("#versus").isHidden());
});
