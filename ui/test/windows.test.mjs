import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear, editor, frameCount, withRows } from "./fixtures.mjs";

function startedOn(name, text) {
  return ({ folder }) => {
    writeFileSync(join(folder, name), text);
    return [join(folder, name)];
  };
}

test("a window can be typed while a solve answers, and all that is shown lies in it", async (context) => {
  const input = startedOn("p.toml", "clip = 'sample:walk'\nedit = [{ type = 'gravity', value = 9 }]");
  const { page, settled, scrub, painted, holdServer, count, download } = await editor(context, input);
  await settled();
  await scrub(0);
  const release = await holdServer();
  await page.getByLabel("first of window").click();
  await page.keyboard.type("90");
  await page.keyboard.press("Tab");
  await page.keyboard.type("1");
  release();
  await settled();
  await page.keyboard.type("50\n");
  await settled();
  assert.match(await download("#save"), /window = \[90, 150\]/);
  assert.match(await page.textContent("#time"), /source 90$/);
  const { chest, ghost } = await page.evaluate(() => window.drawn);
  assertNear(ghost, chest, 6);

  await page.click("#correct");
  await painted();
  const titles = await page.locator("#timeline .bar title").allTextContents();
  const spans = titles.map((title) => /(\d+)–(\d+)/.exec(title).slice(1).map(Number));
  assert.ok(spans.length > 1 && spans.every(([first, last]) => first <= 150 && last >= 90), titles.join());
  assert.ok(spans[0][0] < 90, "a footprint that the window cuts has lost its first frame");
  const bar = await page.locator('[data-lane="right_foot"] .bar').first().boundingBox();
  await page.mouse.dblclick(bar.x + bar.width / 2, bar.y + bar.height / 2);
  await count(2);
  const [, last] = /down = false\nframes = \[(\d+), (\d+)\]/
    .exec(await download("#save"))
    .slice(1)
    .map(Number);
  assert.ok(last >= 90);
});

test("findings are given in source frames", async (context) => {
  const shove = "{ type = 'muscle', joints = 'legs', strength = 20 }, { type = 'gravity', value = 30 }";
  const input = startedOn(
    "p.toml",
    `clip = 'sample:run'\nfirst_frame = 1000\nwindow = [1030, 1099]\nedit = [${shove}]`,
  );
  const { page, settled } = await editor(context, input);
  await settled();
  const finding = page.locator("#result .finding").first();
  const [first, last] = /frames (\d+)–(\d+)/
    .exec(await finding.textContent())
    .slice(1)
    .map(Number);
  await finding.click();
  await settled();
  const shown = Number(/source (\d+)/.exec(await page.textContent("#time"))[1]);
  assert.ok(1030 <= first && first <= shown && shown <= last && last <= 1099, `${first}, ${shown}, ${last}`);
});

test("a long take is offered a window, and one too long to hold a crop", async (context) => {
  // Little memory makes a short take long.
  const text = withRows("stand", (rows) =>
    Array(10)
      .fill([...rows, ...rows.toReversed()])
      .flat(),
  );
  const { page, settled, drop, exported } = await editor(context);
  const open = async (gigabytes) => {
    await drop(["p.toml", `max_memory = ${gigabytes}`], ["long.bvh", text]);
    await settled("idle");
    await page.locator("#too-long").waitFor();
    await page.locator("#long-start").fill("1200");
  };
  const sent = () => page.evaluate(() => window.drawn.result.motion.frames.map((frame) => frame.source));
  await page.locator("#welcome").waitFor();
  await open(0.4);
  await page.getByRole("button", { name: "Solve this window" }).click();
  await settled();
  assert.deepEqual([(await sent()).at(0), (await sent()).at(-1)], [1200, 1800]);
  assert.equal(frameCount(await exported("bvh")), 3620);

  await open(0.08);
  assert.ok(await page.locator("#long-window").isHidden());
  await page.getByRole("button", { name: "Crop to this window" }).click();
  await settled();
  assert.equal((await sent())[0], 1200);
  assert.equal(frameCount(await exported("bvh")), (await sent()).length);
});
