import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { editor } from "./fixtures.mjs";
import { ROOT } from "./page.mjs";

test("a dragged footprint is in the export, an undone gravity is not, and the saved problem repeats it", async (context) => {
  const { page, folder, settled, drag, inView, scrub, download, exported, drop, ballon, figure, count } =
    await editor(context);
  const clip = join(ROOT, "problems/clips/run.bvh");
  await page.locator("#welcome").waitFor();
  await drop(["<b>run.bvh", readFileSync(clip, "utf8")]);
  await settled();
  assert.equal(await page.textContent("#name"), "<b>run.bvh");
  await scrub(0.4);

  await drag(await inView(({ props }) => props[2]), [-35, -12]);
  await count(1);
  await settled();
  const duration = await figure("duration");
  await page.getByRole("slider", { name: "Gravity" }).fill("3.7");
  await count(2);
  await settled();
  assert.ok((await figure("duration")) > 1.2 * duration);
  await page.click("#undo");
  await count(1);
  await settled();

  const problem = await download("#save");
  const motion = await exported("bvh");
  writeFileSync(join(folder, "p.toml"), problem);
  writeFileSync(join(folder, "exported.bvh"), motion);
  copyFileSync(clip, join(folder, "<b>run.bvh"));
  ballon("edit", "p.toml", "--out", "out");
  assert.equal(motion, readFileSync(join(folder, "out/motion.bvh"), "utf8"));
  const [before, after] = [clip, "exported.bvh"].map(
    (file) => JSON.parse(ballon("inspect", file, "--json")).footprints,
  );
  const asked = ["forward", "left"].map((axis) => Number(new RegExp(`${axis} = ([-\\d.]+)`).exec(problem)[1]));
  assert.ok(Math.hypot(...asked) > 0.08, problem);
  const moved = (index, axis) => after[index][axis] - after[1][axis] - (before[index][axis] - before[1][axis]);
  ["forward", "left"].forEach((axis, part) => {
    assert.ok(
      Math.abs(moved(2, axis) - asked[part]) < 0.015 && Math.abs(moved(3, axis)) < 0.015,
      `${axis}: ${moved(2, axis)}`,
    );
  });
  assert.doesNotMatch(ballon("audit", "exported.bvh"), /falls at/);

  await page.reload();
  await count(1);
  await page.click("#redo");
  await count(2);
  await settled();
  assert.equal(await page.getByRole("slider", { name: "Gravity" }).inputValue(), "3.7");
});

test("a broken upload and an impossible edit show their reasons, and the editor goes on", async (context) => {
  const { page, settled, scrub, drop, figure } = await editor(context, ["sample:jump"]);
  await settled();
  await scrub(0.9);
  await drop(["cut.bvh", readFileSync(join(ROOT, "problems/clips/run.bvh"), "utf8").slice(0, -200)]);
  await page.locator("#notice", { hasText: /cut\.bvh, line \d+: frame 99 has/ }).waitFor();
  await page.selectOption("#add", "footprint");
  await settled();
  const duration = await figure("duration");
  await page.getByLabel("move forward").fill("12");
  await page.keyboard.press("Enter");
  await settled("failed");
  assert.match(await page.textContent("#reason"), /The “footprint” edit \(no\. 1\) cannot be done/);
  assert.equal(await page.locator("#timeline .trouble, #edits .blamed").count(), 2);
  assert.equal(await figure("duration"), duration);
  await page.getByLabel("Use footprint").click();
  await settled();
  assert.ok(await page.locator("#reason").isHidden());
});

test("bars retime and correct the contacts, and a push is answered by both paths", async (context) => {
  const { page, settled, drag, inView, scrub, figure, download, count } = await editor(context, ["sample:jump"]);
  const grip = async (selector) => {
    const box = await page.locator(selector).first().boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  await settled();
  await scrub(0.1);
  const flight = await figure("longest_flight");
  await drag(await grip('[data-lane="flight"] [data-end="1"]'), [34, 0]);
  await count(1);
  await settled();
  assert.ok(Math.abs((await figure("longest_flight")) - flight - 0.1) < 0.04);
  await page.click("#undo");
  await count(0);
  await settled();

  await page.click("#correct");
  await drag(await grip('[data-lane="left_foot"] [data-end="1"]'), [-17, 0]);
  await count(1);
  await settled();
  assert.match(await download("#save"), /\[\[contact\]\]\nframes = \[0, 6[4-6]\]\nlimb = "left_foot"/);

  await page.selectOption("#samples", "stand");
  await page.locator("#name", { hasText: "stand" }).waitFor();
  await settled();
  await scrub(0.5);
  const [x, y] = await inView(({ chest }) => chest);
  await drag([x, y + 10], [-100, 0], () => page.locator("#versus", { hasText: "adapter's answer" }).waitFor());
  await settled();
  const [error, nothing] = (await page.textContent("#versus")).match(/[\d.]+(?= cm)/g).map(Number);
  assert.ok(nothing > 3 && error < nothing / 2, `${error} and ${nothing}`);
});

test("a slider's drag can be given up or reset, and a reload keeps the last good motion", async (context) => {
  const { page, settled, scrub, drag, figure, count } = await editor(context, ["sample:run"]);
  await settled();
  await scrub(0.4);
  const slider = page.getByRole("slider", { name: "Gravity" });
  const { x, y, width, height } = await slider.boundingBox();
  const thumb = [x + 0.46 * width, y + height / 2];
  await drag(thumb, [-60, 0], () => page.keyboard.press("Escape"));
  await settled();
  assert.equal(await slider.inputValue(), "9.81");
  await count(0);

  await drag(thumb, [-60, 0]);
  await count(1);
  await settled();
  const gravity = await slider.inputValue();
  await page.keyboard.press("Home");
  await page.mouse.dblclick(x + 0.8 * width, thumb[1]);
  await count(0);
  await page.click("#undo");
  await count(1);
  await settled();
  assert.equal(await slider.inputValue(), gravity);

  await page.selectOption("#add", "obstacle");
  await count(2);
  await settled();
  const duration = await figure("duration");
  await page.getByLabel("size up").fill("-1");
  await page.keyboard.press("Enter");
  await settled("failed");
  await page.reload();
  await settled("failed");
  assert.ok(duration > 1.9 && Math.abs((await figure("duration")) - duration) < 0.05);
});

test("every kind of edit has a field for each key, and can be added, solved and removed", async (context) => {
  const { page, ballon, settled, scrub, count } = await editor(context, ["sample:run"]);
  await settled();
  await scrub(0.36);
  const kinds = await page.locator("#add optgroup option").evaluateAll((all) => all.map((option) => option.value));
  const { edit, contact } = JSON.parse(ballon("schema")).properties;
  const schemas = [...edit.items.oneOf, contact.items];
  assert.deepEqual(kinds.toSorted(), schemas.map(({ title }) => title).sort());
  for (const { title: kind, properties } of schemas) {
    await page.selectOption("#add", kind);
    await count(1);
    // A sample has one animation. A list of times and a table of joints have no field.
    const keys = Object.keys(properties).filter(
      (key) => !["type", "animation", "times"].includes(key) && !properties[key].properties?.pelvis,
    );
    assert.equal(await page.locator("#edits .fields > :nth-child(odd)").count(), keys.length, kind);
    await page.locator('#status:not([data-state="busy"])').waitFor();
    // With no force, the adapter's own edits have nothing to answer. This runner has no seat and no ponytail.
    const refusals = { brace: /does nothing/, action: /does nothing/, support: /finds nothing/, swing: /has no joint/ };
    assert.match(await page.textContent("#reason"), refusals[kind] ?? /^$/, kind);
    await page.getByLabel(/^Remove/).click();
    await count(0);
  }
});

test("a footprint that is raised gets a step, which goes with the edit", async (context) => {
  const { page, settled } = await editor(context, [join(ROOT, "problems/twist-jump.toml")]);
  await settled();
  assert.ok((await page.evaluate(() => window.drawn.supports)) > 0);
  await page.locator("#edits li input[type=checkbox]").first().uncheck();
  await page.waitForFunction(() => window.drawn.supports === 0);
});
