import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readBvh } from "./exports.mjs";
import { assertNear, clipText, editor } from "./fixtures.mjs";
import { ROOT } from "./page.mjs";

function swing(motion, joint) {
  const ahead = Array.from(
    { length: motion.frames },
    (_, at) => motion.place(joint, at).z - motion.place("Hips", at).z,
  );
  return Math.max(...ahead) - Math.min(...ahead);
}

test("a clip dropped on the timeline is joined, and is still there in a new tab after a restart", async (context) => {
  const own = await editor(context);
  const { page, folder, ballon, settled, drop, dropAt, within, exported, download, count, restart, newTab } = own;
  await drop(["stroll.bvh", clipText("walk")]);
  await settled();
  await dropAt(await within("#timeline", 0.8), [["dash.bvh", clipText("run")]], async () =>
    assert.match(await page.textContent(".zones .under"), /^Join/),
  );
  await count(1);
  await settled();
  const text = await exported("bvh");
  const joined = readBvh(text);
  const speed = (at) => 6 * joined.place("Hips", at + 10).distanceTo(joined.place("Hips", at));
  assert.ok(joined.frames > 200 && speed(30) < 1.6 && speed(joined.frames - 20) > 2.5, `${speed(joined.frames - 20)}`);

  const problem = await download("#save");
  const files = { "p.toml": problem, "stroll.bvh": clipText("walk"), "dash.bvh": clipText("run") };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  ballon("edit", "p.toml", "--out", "out");
  assert.equal(readFileSync(join(folder, "out/motion.bvh"), "utf8"), text);

  await page.close();
  await restart([]);
  const later = await newTab();
  await later.count(1);
  await later.settled();
  assert.equal(await later.exported("bvh"), text);
});

test("a clip is layered by a drop, and a problem that lacks its file asks for it", async (context) => {
  const { page, folder, settled, drop, dropAt, within, exported, count } = await editor(context, ["sample:stand"]);
  await settled();
  await dropAt(await within("#timeline", 0.25), [["arms.bvh", clipText("walk")]]);
  await count(1);
  await settled();
  const layered = readBvh(await exported("bvh"));
  const [standing, walking] = ["stand", "walk"].map((name) => swing(readBvh(clipText(name)), "LeftHand"));
  assertNear(swing(layered, "LeftHand"), walking, Math.abs(walking - standing) / 3);
  assert.ok(layered.place("LeftFoot", 0).distanceTo(layered.place("LeftFoot", 120)) < 0.01);

  const problem = "clip = 'sample:stand'\nedit = [{ type = 'layer', clip = 'takes/other.bvh', parts = ['arms'] }]";
  await drop(["p.toml", problem]);
  await settled("failed");
  assert.match(await page.textContent("#reason"), /has not been given takes\/other\.bvh/);
  writeFileSync(join(folder, "other.bvh"), clipText("walk"));
  await page.click("#edits .title");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.selectOption("[name=clip]", "file")]);
  await chooser.setFiles(join(folder, "other.bvh"));
  await settled();

  await drop(["p.toml", problem.replace("other", "Third")], ["third.bvh", clipText("walk")]);
  await page.locator("#edits", { hasText: "Third" }).waitFor();
  await settled();
});

test("a rig dropped on the view takes the motion and shows its mesh, and then a robot does", async (context) => {
  const own = await editor(context, ["sample:stand"]);
  const { page, folder, ballon, settled, painted, enter, dropAt, within, exported, count } = own;
  writeFileSync(join(folder, "p.toml"), "clip = 'sample:walk'\nedit = [{ type = 'retarget', scale = 0.7 }]");
  ballon("edit", "p.toml", "--format", "glb", "--out", "child");
  await enter("last of frames", 40);
  await settled();
  await dropAt(await within("#view", 0.7), [["child.glb", readFileSync(join(folder, "child/motion.glb"))]]);
  await count(1);
  await settled();
  await page.waitForFunction(() => window.drawn.mesh());
  const height = async () =>
    painted().then(() => page.evaluate(() => (window.drawn.mesh() ?? window.drawn.figure())[1][1]));
  assertNear(await height(), 0.7 * 1.75, 0.06);
  writeFileSync(join(folder, "out.glb"), await exported("glb", null));
  assertNear(JSON.parse(ballon("inspect", "out.glb", "--json")).stature, 0.7 * 1.75, 0.03);

  await dropAt(await within("#view", 0.7), [["biped.urdf", readFileSync(join(ROOT, "problems/robots/biped.urdf"))]]);
  await page.locator("#result", { hasText: "hinge torque" }).waitFor();
  await settled();
  await count(1);
  assertNear(await height(), 1.3, 0.05);
  const rows = (await exported("beyondmimic.csv")).trim().split("\n");
  assert.equal(rows[0].split(",").length, 7 + 21);
  for (const ending of ["mimickit.pkl", "gmr.pkl"]) assert.equal((await exported(ending, null))[0], 0x80, ending);

  await dropAt(await within("#view", 0.7), [["notes.txt", "no rig"]]);
  await settled("failed");
  assert.match(await page.textContent("#reason"), /notes\.txt/);
  await dropAt(await within("#view", 0.1), [["leap.bvh", clipText("jump")]]);
  await page.locator("#name", { hasText: "leap.bvh" }).waitFor();
});
