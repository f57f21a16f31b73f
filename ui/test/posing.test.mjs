import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Vector3 } from "three";
import { readBvh, savedValue } from "./exports.mjs";
import { assertNear, clipText, editor, withRows } from "./fixtures.mjs";
import { ROOT } from "./page.mjs";

/** An editor that is paused `share` of the way through a clip, with what the capture's file says. */
async function poser(context, name, share) {
  const own = await editor(context, [join(ROOT, `problems/clips/${name}.bvh`)]);
  const { page, ballon, settled, painted, scrub, drag, inView, exported } = own;
  await settled();
  await scrub(share);
  const { stage } = JSON.parse(ballon("inspect", join(ROOT, `problems/clips/${name}.bvh`), "--json"));
  /** From the stage to the file. */
  const inFile = (place) =>
    new Vector3(...place)
      .applyAxisAngle(new Vector3(0, 1, 0), Math.atan2(stage.forward[0], stage.forward[2]))
      .add(new Vector3(...stage.origin));
  /** Drags a handle with the tool of a number key, and gives the place at which it was let go. */
  const pull = async (key, joint, by) => {
    await page.keyboard.press(key);
    await painted();
    let target;
    await drag(await inView(({ handles }) => handles[joint]), by, async () => {
      await painted();
      target = await page.evaluate(() => window.drawn.target);
    });
    return target && inFile(target);
  };
  const frame = async () => Number(/source (\d+)/.exec(await page.textContent("#time"))[1]);
  const motion = async () => readBvh(await settled().then(() => exported("bvh")));
  return { ...own, inFile, pull, frame, motion, capture: readBvh(clipText(name)) };
}

test("a dragged hand and pelvis are pinned where they are let go, and a pin's band moves it in time", async (context) => {
  const { page, pull, frame, motion, capture, count, drag, within, download } = await poser(context, "stand", 0.4);
  await pull("3", "right_hand", [30, -30]);
  await count(1);
  await motion();
  const hand = await pull("3", "right_hand", [25, -35]);
  const now = await frame();
  assert.ok(hand.distanceTo(capture.place("RightHand", now)) > 0.3);
  let written = await motion();
  await count(1);
  for (const at of [now - 10, now, now + 10])
    assertNear(written.place("RightHand", at).toArray(), hand.toArray(), 0.015);
  assertNear(written.place("RightHand", 0).toArray(), capture.place("RightHand", 0).toArray(), 0.03);

  await drag(await within("[data-item] .band", 0.5), [200, 0]);
  const [first, last] = savedValue(await download("#save"), "frames");
  assert.ok(first > now + 20 && last - first === 30, `${first} to ${last}`);
  assertNear((await motion()).place("RightHand", last - 2).toArray(), hand.toArray(), 0.015);

  await page.getByLabel("Remove pin").click();
  await motion();
  const pelvis = await pull("3", "pelvis", [0, 25]);
  await count(1);
  written = await motion();
  assert.ok(pelvis.y < capture.place("Hips", now).y - 0.1);
  assertNear(written.place("Hips", now).toArray(), pelvis.toArray(), 0.015);
});

test("a dragged hand and a swinging foot make one key pose, and a planted foot moves its footprint", async (context) => {
  const { page, pull, frame, motion, capture, count } = await poser(context, "walk", 69 / 165);
  const hand = await pull("4", "right_hand", [35, -60]);
  await count(1);
  await motion();
  const foot = await pull("4", "right_ankle", [0, -22]);
  await page.locator("#edits", { hasText: "right knee" }).waitFor();
  const [now, written] = [await frame(), await motion()];
  await count(1);
  assert.ok(
    hand.distanceTo(capture.place("RightHand", now)) > 0.25 && foot.y > capture.place("RightFoot", now).y + 0.08,
  );
  assertNear(written.place("RightHand", now).toArray(), hand.toArray(), 0.05);
  assertNear(written.place("RightFoot", now).toArray(), foot.toArray(), 0.05);

  await pull("4", "left_ankle", [25, 0]);
  await page.locator("#edits", { hasText: "footprint" }).waitFor();
  assert.ok((await motion()).place("LeftFoot", now).distanceTo(capture.place("LeftFoot", now)) > 0.08);

  await page.selectOption("#add", "retarget");
  await page.selectOption("[name=to]", "sample:stand");
  await page.locator("#notice", { hasText: "key poses are switched off" }).waitFor();
  await page.locator("#edits .off", { hasText: "pose" }).waitFor();
});

test("the head faces the point to which its gaze is dragged", async (context) => {
  const { pull, frame, motion, capture, count } = await poser(context, "stand", 0.5);
  const point = await pull("5", "head", [-20, -70]);
  await count(1);
  const [now, written] = [await frame(), await motion()];
  const miss = (clip) => (clip.facing("Head", now).angleTo(point.clone().sub(clip.place("Head", now))) * 180) / Math.PI;
  assert.ok(miss(capture) > 20 && miss(written) < 7, `${miss(capture)}° and ${miss(written)}°`);
});

test("a shove acts from the playhead on, and the step that it takes is on the timeline", async (context) => {
  const { page, drag, inView, frame, motion, capture, count, download } = await poser(context, "stand", 0.25);
  await page.keyboard.press("2");
  await drag(await inView(({ chest }) => chest), [110, 0]);
  await count(1);
  const [now, written] = [await frame(), await motion()];
  const way = new Vector3(...savedValue(await download("#save"), "force")).normalize();
  const gone = (at) => written.place("Hips", at).sub(capture.place("Hips", at));
  assert.ok(gone(now - 1).length() < 0.01 && gone(now + 40).dot(way) > 0.15, `${gone(now + 40).dot(way)}`);
  assert.ok((await page.locator("#timeline .bar.added").count()) > 0);
});

test("a seat is on the timeline, and the body sits where it is dragged", async (context) => {
  const { page, drag, inView, motion, capture, count, download, inFile } = await poser(context, "sit", 0.02);
  assert.match(await page.textContent("#timeline .support"), /thigh.* on the assumed ledge/);
  await page.keyboard.down("Shift");
  for (const by of [-8, -8]) {
    await drag(await inView(({ furniture }) => furniture[0]), [0, by]);
    await motion();
  }
  await page.keyboard.up("Shift");
  await count(1);
  const move = savedValue(await download("#save"), "move");
  const risen = (await motion()).place("Hips", 130).y - capture.place("Hips", 130).y;
  assert.ok(move[1] > 0.05 && inFile(move).x === 0);
  assertNear(risen, move[1], 0.025);
});

test("a capture's collision is on the timeline in its frames", async (context) => {
  const { page, drop, within } = await editor(context);
  const LEFT_SHOULDER = 18;
  const intoTheTrunk = (row) =>
    row.split(/\s+/).map((value, column) => Number(value) - 35 * (column === LEFT_SHOULDER));
  const rows = (all) => all.slice(0, 60).map((row, frame) => (frame < 30 ? row : intoTheTrunk(row.trim()).join(" ")));
  await drop(["arm.bvh", withRows("stand", rows)]);
  const band = "#timeline .collision.of-capture";
  assert.match(await page.textContent(band), /^In the capture: source frames 3\d–59: .*left/);
  assertNear((await within(band, 0))[0], (await within("#timeline .lane", 0.5))[0], 70);
});

test("a runner's pelvis is pinned for one frame, so the run keeps its pace", async (context) => {
  const { pull, frame, motion, capture } = await poser(context, "run", 0.42);
  const pelvis = await pull("3", "pelvis", [0, 6]);
  const [now, written] = [await frame(), await motion()];
  assertNear(written.frames, capture.frames, 3);
  assertNear(Math.min(...[-1, 0, 1].map((by) => written.place("Hips", now + by).distanceTo(pelvis))), 0, 0.03);
});
