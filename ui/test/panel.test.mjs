import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, editor } from "./fixtures.mjs";

async function pausedOn(context, input, share = 0.4) {
  const own = await editor(context, input);
  await own.settled();
  await own.scrub(share);
  return own;
}

test("the adapter's own edits say when they do nothing, and what they do otherwise", async (context) => {
  const { page, settled, enter, count } = await pausedOn(context, ["sample:stand"]);
  await page.selectOption("#add", "action");
  await settled("failed");
  assert.match(await page.textContent("#reason"), /“action” edit does nothing/);
  await enter("seconds", 0.4);
  await settled();
  assert.match(await page.textContent("#status"), /only the yellow figure/);
  assert.ok(await page.locator("#versus").isVisible());

  await page.selectOption("#add", "brace");
  await count(2);
  await settled("failed");
  assert.equal(
    await page
      .locator("#edits li.blamed .title")
      .textContent()
      .then((text) => text.slice(0, 8)),
    "2. brace",
  );
  await page.selectOption("#add", "force");
  await settled();
});

test("a change of space keeps an edit's meaning", async (context) => {
  const { page, settled, drop } = await pausedOn(context, ["sample:run"]);
  const problem = `clip = "sample:run"
    stage = { origin = { x = 1, z = -2 }, forward = { x = 1 } }
    edit = [
      { type = "force", at = "chest", force = { left = 40 } },
      { type = "obstacle", centre = { left = -4 }, size = { forward = 1, left = 0.1, up = 0.05 } },
    ]`;
  await drop(["p.toml", problem]);
  await settled();
  const obstacle = () => page.evaluate(() => window.drawn.result.ground.obstacles[0]);
  const before = await obstacle();
  for (const name of ["force", "obstacle"]) {
    await page.locator("#edits .title", { hasText: name }).click();
    await page.locator("#edits li", { hasText: name }).getByLabel("space").selectOption("clip");
    await settled();
    if (name === "force") assert.equal(await page.getByLabel("force z").inputValue(), "-40");
  }
  assert.deepEqual(await obstacle(), before);
  await page.getByLabel("space").selectOption("");
  await settled();
  assert.equal(await page.getByLabel("centre left").inputValue(), "-4");
  assert.deepEqual(await obstacle(), before);
});

test("a double click removes one edit, and a slider leaves one that is off alone", async (context) => {
  const { page, settled, slide, count, download } = await pausedOn(context, ["sample:run"]);
  for (const [index, kind] of ["friction", "load"].entries()) {
    await page.selectOption("#add", kind);
    await count(index + 1);
  }
  const { x, y } = await page.getByLabel("Remove friction").boundingBox();
  await page.mouse.click(x + 6, y + 6);
  await count(1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByLabel("Use load").click();
  await slide("Load", 4);
  await settled();
  assert.match(
    await download("#save"),
    /# at = "right_hand"\n# mass = 10\n\n\[\[edit\]\]\ntype = "load"\n.*\nmass = 4\n/,
  );
});

test("the table and the timeline agree, and the camera follows a high jump", async (context) => {
  const { page, settled, painted, enter, slide } = await pausedOn(context, ["sample:jump"]);
  const cell = (name) => page.locator("#result tr", { hasText: name }).locator("td").last().textContent();
  await slide("Gravity", 1.62);
  await page.selectOption("#add", "jump_height");
  await enter("height", 2.5);
  await settled();
  const flight = page.locator('[data-lane="flight"]');
  assert.equal(await flight.locator(".length").textContent(), `${await cell("longest flight")} s`);
  assertNear(Number.parseFloat(await cell("longest flight")), 2 * Math.sqrt((2 * 2.5) / 1.62), 0.15);
  assert.equal(await page.textContent("#timeline .peak"), `peak ${await cell("peak force")}`);

  await flight.locator(".bar").click();
  await painted();
  const { head } = await page.evaluate(() => window.drawn);
  const { height } = await page.locator("#view").boundingBox();
  assert.ok(head[1] > 0.05 * height && head[1] < 0.5 * height, `${head[1]} of ${height}`);
});

test("messages name the page's controls", async (context) => {
  const { page, settled, enter, count } = await pausedOn(context, ["sample:run"]);
  const reason = async (pattern) => {
    await settled("failed");
    assert.match(await page.textContent("#reason"), pattern);
    assert.doesNotMatch(await page.textContent("#reason"), /`|--|\[|ballon| = /);
  };
  await enter("first of window", 200);
  await reason(/^The Clip panel: “solve only” cannot be/);
  await enter("first of window", 20);
  await page.selectOption("#add", "curve");
  await reason(/Clear “solve only” in the Clip panel/);
  await page.getByLabel("Remove curve").click();
  await count(0);
  await page.getByLabel("timing").selectOption("fixed");
  await page.selectOption("#add", "duration");
  await reason(/Set “timing” to free in the Clip panel/);
  await page.getByLabel("Remove duration").click();
  await count(0);
  await page.selectOption("#add", "gravity");
  await enter("value", 500);
  await reason(/Give a number from 0.1 to 100 \(m\/s²\)\./);
  await enter("value", "");
  await reason(/has no “value”\.\sFill it in\./);
});

test("a kind that is only in the schema gets its place in the menu and its form", async (context) => {
  const { page, ballon, settled, scrub } = await editor(context, ["sample:run"]);
  const schema = JSON.parse(ballon("schema"));
  schema.properties.edit.items.oneOf.push({
    title: "tail_wind",
    description: "Blows at this `speed`.",
    "x-group": "Weather",
    examples: [{ type: "tail_wind", speed: 3 }],
    required: ["type", "speed"],
    properties: {
      frames: { format: "frames", description: "When it blows. Default: all." },
      gusts: { type: "string", enum: ["none", "strong"], default: "none" },
      speed: { type: "number", description: "The air's speed.", minimum: 0, maximum: 40, "x-unit": "m/s" },
      type: { const: "tail_wind" },
    },
  });
  await page.route("**/api/schema", (route) => route.fulfill({ json: schema }));
  await page.reload();
  await settled();
  await scrub(0.4);
  assert.equal(await page.textContent('#add optgroup[label="Weather"]'), "tail wind");
  await page.selectOption("#add", "tail_wind");
  assert.equal(await page.getByLabel("speed", { exact: true }).inputValue(), "3");
  const form = page.locator("#edits li");
  assert.deepEqual(await form.locator(".fields > :nth-child(odd)").allTextContents(), [
    "speed, m/s",
    "gusts",
    "frames",
  ]);
  assert.equal(await form.getByLabel("speed").getAttribute("title"), "The air's speed.\nFrom 0 to 40.");
  assert.deepEqual(await form.getByLabel("gusts").locator("option").allTextContents(), ["none", "strong"]);
  assert.equal(await form.getByLabel("first of frames").getAttribute("placeholder"), "all");
  assert.equal(await form.locator(".note").first().textContent(), "Blows at this “speed”.");
});
