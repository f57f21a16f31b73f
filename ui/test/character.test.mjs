import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear, editor } from "./fixtures.mjs";
import { ROOT } from "./page.mjs";

/** Files with a skin of their own, from outside this repository. */
const SKINNED = (process.env.BALLON_SKINNED ?? "").split("\n").filter(Boolean);

async function assertMeshOnFigure({ page, scrub }, tolerance) {
  await page.waitForFunction(() => window.drawn?.mesh());
  for (const share of [0.2, 0.55]) {
    await scrub(share);
    const [mesh, figure] = await page.evaluate(() => [window.drawn.mesh(), window.drawn.figure()]);
    [0, 1].forEach((corner) => assertNear(mesh[corner], figure[corner], tolerance));
    const [head, chest] = await page.evaluate(() => [window.drawn.head, window.drawn.chest]);
    assert.ok(head[1] > 0 && Math.hypot(head[0] - chest[0], head[1] - chest[1]) > 10, "the body is out of sight");
  }
}

test("a source's own mesh follows the edited motion, the plain figure is a choice, and each format is exported", async (context) => {
  const own = await editor(context, ({ folder, ballon }) => {
    ballon("convert", join(ROOT, "problems/clips/jump.bvh"), "hero.glb");
    return [join(folder, "hero.glb")];
  });
  const { page, folder, ballon, settled, painted, exported, download, count } = own;
  await settled();
  await page.getByRole("button", { name: "Moon" }).click();
  await count(1);
  await settled();
  await assertMeshOnFigure(own, 0.15);
  await page.getByLabel("Character").click();
  await painted();
  assert.equal(await page.evaluate(() => window.drawn.mesh()), null);
  assert.match(await download("#save"), /value = "moon"/);

  const flightOf = (file) => {
    const [[first, last]] = JSON.parse(ballon("inspect", file, "--json")).flights;
    return last - first;
  };
  for (const ending of ["bvh", "fbx", "glb", "gltf"]) {
    writeFileSync(join(folder, `out.${ending}`), await exported(ending, null));
    assert.ok(flightOf(`out.${ending}`) > 1.5 * flightOf("hero.glb"), ending);
  }
  assert.match(await exported("npz", "latin1"), /^PK[^]*body_position\.npy/);
  assert.match(await exported("csv"), /^# gravity: 1.62$[^]*^time,/m);
  assert.match(await exported("xml"), /<mujoco[^]*gravity="0 0 -1.62"/);
  assert.ok(await page.locator("#for-trainers").evaluate((group) => group.disabled));
});

for (const file of SKINNED) {
  test(`the mesh of ${file} stands where its figure does`, async (context) => {
    await assertMeshOnFigure(await editor(context, [file]), 0.25);
  });
}
