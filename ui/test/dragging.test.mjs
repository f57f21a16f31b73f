import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, editor } from "./fixtures.mjs";

/** Metres. A drop is stored to the millimetre. */
const EXACT = 0.004;

async function dragger(context, input = ["sample:run"]) {
  const own = await editor(context, input);
  const { page, painted, drag, inView } = own;
  /** Where the view has the prop `index` on the stage. The obstacles follow the footprints. */
  const place = async (index) => {
    await painted();
    return page.evaluate((index) => window.drawn.metres.at(index), index);
  };
  /** Drags a prop, and gives the place at which it was let go. */
  const move = async (index, by) => {
    const from = await place(index);
    let dropped;
    await drag(await inView(({ props }) => props.at(index)), by, async () => (dropped = await place(index)));
    assert.ok(Math.hypot(dropped[0] - from[0], dropped[2] - from[2]) > 0.04, "the drag caught nothing");
    return dropped;
  };
  await own.settled();
  await own.scrub(0.4);
  return { ...own, place, move };
}

test("a drag during playback moves a footprint as far as the same drag does at rest", async (context) => {
  const { page, settled, painted, inView, place, move, count } = await dragger(context);
  const dropped = await move(2, [30, 0]);
  await settled();
  await page.click("#undo");
  await count(0);
  await settled();

  // Play starts in the same task as the press, so that the footprint is still under the pointer.
  const [x, y] = await inView(({ props }) => props[2]);
  await page.mouse.move(x, y);
  await page.evaluate(() =>
    addEventListener("pointerdown", () => document.querySelector("#play").click(), { capture: true, once: true }),
  );
  await page.mouse.down();
  for (let step = 1; step <= 10; step++) {
    await page.mouse.move(x + 3 * step, y);
    await painted();
  }
  await page.mouse.up();
  const time = await page.textContent("#time");
  await page.waitForFunction((time) => document.querySelector("#time").textContent !== time, time);
  await settled();
  assertNear(await place(2), dropped, 0.01);
});

test("drags before the server answers all count", async (context) => {
  const { page, settled, place, move, count, holdServer } = await dragger(context);
  await page.selectOption("#add", "obstacle");
  await settled();
  const release = await holdServer();
  await move(2, [20, 0]);
  const print = await move(2, [-5, -12]);
  await move(-1, [15, 0]);
  const block = await move(-1, [-12, 8]);
  release();
  await settled();
  await count(2);
  assertNear(await place(2), print, EXACT);
  assertNear(await place(-1), block, EXACT);
});

test("while an edit is refused, a footprint stays where it is dropped", async (context) => {
  const { page, settled, enter, place, move, count } = await dragger(context);
  await page.selectOption("#add", "friction");
  await enter("value", -1);
  await settled("failed");
  assertNear(await move(2, [20, 0]), await settled("failed").then(() => place(2)), EXACT);
  const dropped = await move(2, [-5, -12]);
  await settled("failed");
  assertNear(await place(2), dropped, EXACT);
  await page.getByLabel("Use friction").click();
  await settled();
  await count(2);
  assertNear(await place(2), dropped, EXACT);
});

test("an obstacle can be dragged just after another is switched off", async (context) => {
  const { page, settled, place, move, count, enter, holdServer, download } = await dragger(context);
  await page.selectOption("#add", "obstacle");
  await enter("centre forward", -1);
  await page.selectOption("#add", "obstacle");
  await count(2);
  await settled();
  const release = await holdServer();
  await page.getByLabel("Use obstacle").first().click();
  const block = await move(-1, [15, 0]);
  const print = await move(2, [-20, 0]);
  release();
  await settled();
  assertNear(await place(-1), block, EXACT);
  assertNear(await place(2), print, EXACT);
  assert.match(await download("#save"), /# centre = \{ forward = -1[, ]/);
});

test("a footprint that was edited before a curve lands where it is dropped", async (context) => {
  const { page, settled, enter, place, move, count } = await dragger(context, ["sample:walk"]);
  await move(3, [15, 0]);
  await page.selectOption("#add", "curve");
  await enter("radius", 3);
  await settled();
  await move(3, [-25, 0]);
  const dropped = await move(3, [0, 10]);
  await settled();
  await count(3);
  assertNear(await place(3), dropped, EXACT);
});

test("two drags of a bar before the server answers both count", async (context) => {
  const { page, settled, painted, drag, holdServer, download } = await editor(context, ["sample:jump"]);
  const pull = async (selector, by) => {
    const box = await page.locator(selector).last().boundingBox();
    await drag([box.x + box.width / 2, box.y + box.height / 2], [by, 0]);
    await painted();
  };
  await settled();
  const label = page.locator('[data-lane="flight"] .length');
  const flight = Number.parseFloat(await label.textContent());
  let release = await holdServer();
  await pull('[data-lane="flight"] [data-end="1"]', 17);
  await pull('[data-lane="flight"] [data-end="1"]', 17);
  release();
  await settled();
  assertNear(Number.parseFloat(await label.textContent()), flight + 0.1, 0.025);
  await page.click("#undo");
  await settled();

  await page.click("#correct");
  release = await holdServer();
  await pull('[data-lane="left_foot"] [data-end="0"]', 17);
  const first = /(\d+)–/.exec(await page.locator('[data-lane="left_foot"] title').last().textContent())[1];
  await pull('[data-lane="left_foot"] [data-end="1"]', -40);
  release();
  const contacts = [...(await download("#save")).matchAll(/\[\[contact\]\]\nframes = \[(\d+), (\d+)\]/g)];
  assert.equal(contacts.length, 1);
  assert.ok(contacts[0][1] === first && Number(contacts[0][2]) < 147, contacts[0][0]);
});
