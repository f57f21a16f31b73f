import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clipText, editor } from "./fixtures.mjs";

/** The run, and a second animation in which its root moves and its limbs do not. */
function twoAnimations({ folder, ballon }) {
  ballon("convert", "sample:run", "hero.gltf");
  const scene = JSON.parse(readFileSync(join(folder, "hero.gltf"), "utf8"));
  const [run] = scene.animations;
  const channels = run.channels.filter(({ target }) => target.path === "translation");
  scene.animations.push({ ...run, name: "glide", channels });
  writeFileSync(join(folder, "hero.gltf"), JSON.stringify(scene));
  return [join(folder, "hero.gltf")];
}

test("an animation that does not solve is shown as captured", async (context) => {
  const { page, settled, scrub } = await editor(context, twoAnimations);
  const drawn = () =>
    page.evaluate(() => ({ solved: !!window.drawn.result, prints: window.drawn.props.length, ...window.drawn }));
  await settled();
  await scrub(0.4);
  const run = await drawn();
  await page.getByLabel("animation").selectOption("glide");
  await settled("failed");
  const glide = await drawn();
  assert.ok(run.solved && !glide.solved && glide.chest);
  assert.deepEqual(glide.chest, glide.ghost);
  assert.notDeepEqual(glide.metres, run.metres);
  assert.match(await page.textContent("#status"), /shown as captured/);

  await page.reload();
  await settled("failed");
  assert.ok(!(await drawn()).solved);
  await page.getByLabel("animation").selectOption("");
  await settled();
  assert.equal((await drawn()).prints, run.prints);
});

test("frames in which no foot is planted are shown, with the reason", async (context) => {
  const { page, settled } = await editor(context, ["sample:jump", "--frames", "78:90", "--floor", "0"]);
  await settled("failed");
  assert.match(await page.textContent("#reason"), /no foot is ever planted[^`]*“ground speed” in the Clip panel[^`]*$/);
  assert.match(await page.textContent("#time"), /source 78$/);
  assert.ok(await page.evaluate(() => window.drawn.chest));
});

test("a saved problem comes back whole, only on its own clip, and runs in ballon edit", async (context) => {
  const { page, folder, ballon, dialogs, settled, scrub, drop, download, enter, count } = await editor(context);
  const rows = () =>
    page.locator("#edits li").evaluateAll((all) => all.map((row) => [row.className, row.firstChild.textContent]));
  await page.locator("#welcome").waitFor();
  await drop(["still.bvh", clipText("stand")]);
  await settled();
  await scrub(0.5);
  for (const [index, kind] of ["load", "force", "contact", "brace", "action"].entries()) {
    await page.selectOption("#add", kind);
    await count(index + 1);
  }
  for (const kind of ["load", "contact", "action"]) await page.getByLabel(`Use ${kind}`).click();
  await enter("mass", 80);
  await settled();
  const before = await rows();
  const problem = await download("#save");

  await page.selectOption("#samples", "run");
  await count(0);
  await drop(["saved.toml", problem]);
  await page.locator("#notice", { hasText: "is for still.bvh, which is not open" }).waitFor();
  await count(0);
  await drop(["saved.toml", problem], ["still.bvh", clipText("stand")]);
  await count(5);
  await settled();
  assert.deepEqual(await rows(), before);
  assert.equal(await download("#save"), problem);
  assert.deepEqual(dialogs.asked, []);

  writeFileSync(join(folder, "still.bvh"), clipText("stand"));
  writeFileSync(join(folder, "saved.toml"), problem);
  ballon("edit", "saved.toml", "--out", "out");
  const { edits } = JSON.parse(readFileSync(join(folder, "out/report.json"), "utf8"));
  assert.deepEqual(
    edits.map((edit) => edit.type),
    ["force"],
  );
});

test("a change in the Clip panel is not discarded unasked", async (context) => {
  const { page, dialogs, settled, scrub, enter } = await editor(context, ["sample:run"]);
  await settled();
  await scrub(0.4);
  await enter("mass", 55);
  await settled();
  dialogs.accept = false;
  await page.selectOption("#samples", "jump");
  await settled();
  assert.equal(dialogs.asked.length, 1);
  assert.equal(await page.textContent("#name"), "sample:run");
  assert.equal(await page.getByLabel("mass", { exact: true }).inputValue(), "55");
});
