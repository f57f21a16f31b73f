import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { editor } from "./fixtures.mjs";

test("the keyboard alone sets and resets a slider, adds, changes and removes an edit, and exports", async (context) => {
  const { page, settled, count, figure } = await editor(context, ["sample:jump"]);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const hasFocus = (locator) => locator.evaluate((control) => control === document.activeElement);
  const tabTo = async (locator, key = "Tab") => {
    for (let presses = 0; !(await hasFocus(locator)); presses++) {
      assert.ok(presses < 80, `${locator} cannot be reached`);
      await press(key);
    }
  };
  await settled();
  const flight = await figure("longest_flight");
  await tabTo(page.getByRole("button", { name: "Mars" }));
  await press("Enter");
  await count(1);
  await settled();
  assert.ok((await figure("longest_flight")) > 1.3 * flight);
  await tabTo(page.getByRole("slider", { name: "Gravity" }), "Shift+Tab");
  await press("Delete");
  await count(0);

  // The first arrow opens the list, and adds nothing.
  await tabTo(page.locator("#add"));
  await press("ArrowDown");
  await page.locator("#add:open").waitFor();
  await press("ArrowDown", "ArrowDown", "Enter");
  await count(1);
  await page.locator("#edits .title:focus", { hasText: "friction" }).waitFor();
  await tabTo(page.getByLabel("value", { exact: true }));
  await page.keyboard.type("0.9");
  await press("Enter");
  await page.locator("#edits .title", { hasText: "0.9" }).waitFor();
  await tabTo(page.getByLabel("Remove friction"), "Shift+Tab");
  await press("Enter");
  await count(0);
  assert.ok(await hasFocus(page.locator("#add")));

  await tabTo(page.locator("#export"), "Shift+Tab");
  await press("ArrowDown");
  await page.locator("#export:open").waitFor();
  const [file] = await Promise.all([page.waitForEvent("download"), press("ArrowDown", "Enter")]);
  assert.match(readFileSync(await file.path(), "utf8"), /^HIERARCHY/);
});
