import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clipText, editor, frameCount } from "./fixtures.mjs";

async function solved(tab) {
  await tab.settled();
  return tab;
}

test("two tabs keep their own edits and clips, and both solve and save", async (context) => {
  const first = await solved(await editor(context, ["sample:run"]));
  const second = await solved(await first.newTab());
  await second.slide("Gravity", 5);
  await second.settled();
  await first.page.getByLabel("Source", { exact: true }).click();
  await second.page.reload();
  await second.count(1);
  await second.settled();

  await Promise.all([first.slide("Gravity", 14), second.slide("Gravity", 3)]);
  await Promise.all([first.settled(), second.settled()]);
  assert.ok((await first.figure("duration")) < 1.6 && (await second.figure("duration")) > 2);

  await first.drop(["leap.bvh", clipText("jump")]);
  await solved(first);
  assert.match(await second.download("#save"), /clip = "sample:run"[^]*value = 3\n/);
  assert.equal(frameCount(await first.exported("bvh")), 151);
  await second.page.reload();
  await second.settled();
  assert.equal(await second.page.textContent("#name"), "sample:run");
  assert.equal(await second.page.getByRole("slider", { name: "Gravity" }).inputValue(), "3");

  await first.slide("Load", 5);
  await first.count(1);
  await first.page.close();
  const third = await first.newTab();
  await third.count(1);
  assert.equal(await third.page.textContent("#name"), "leap.bvh");
});

test("after a restart with another clip, a tab exports its own or says why not, and loses no edit", async (context) => {
  const own = await editor(context, ({ folder }) => {
    writeFileSync(join(folder, "take.bvh"), clipText("run"));
    return [join(folder, "take.bvh")];
  });
  const { page, folder, settled, download, count } = await solved(own);
  await own.slide("Load", 5);
  await settled();
  const uploader = await solved(await own.newTab());
  await uploader.drop(["walk.bvh", clipText("walk")]);
  await solved(uploader);

  writeFileSync(join(folder, "take.bvh"), clipText("jump"));
  await own.restart([join(folder, "take.bvh")]);
  assert.equal(frameCount(await uploader.exported("bvh")), 166);
  await page.selectOption("#export", "bvh");
  await page.locator("#notice", { hasText: "no longer has take.bvh" }).waitFor();
  assert.match(await download("#save"), /take\.bvh"[^]*mass = 5\n/);

  await own.slide("Load", 6);
  await settled("failed");
  await own.drop(["take.bvh", clipText("run")]);
  await settled();
  await count(1);
  assert.match(await download("#save"), /mass = 6\n/);
});

test("a reload after a restart keeps the edits, unless the server was given others", async (context) => {
  const { page, folder, restart, settled, slide, count } = await solved(await editor(context, ["sample:run"]));
  await slide("Load", 5);
  await count(1);
  await restart(["sample:run"]);
  await page.reload();
  await settled();
  assert.match(await page.textContent("#edits"), /load/);

  writeFileSync(join(folder, "p.toml"), "clip = 'sample:run'\nedit = [{ type = 'friction', value = 0.8 }]");
  await restart([join(folder, "p.toml")]);
  await page.reload();
  await page.locator("#edits", { hasText: "friction" }).waitFor();
  await page.click("#undo");
  await page.locator("#edits", { hasText: "load" }).waitFor();
});
