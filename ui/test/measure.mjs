// For results/: times a slider's release to the new motion on screen, and takes the README's picture.
//
//     node ui/test/measure.mjs PICTURE.png INPUT...

import { basename } from "node:path";
import { start } from "./page.mjs";

const [picture, ...inputs] = process.argv.slice(2);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Seconds from the slider's change to the frame after the one that draws the new result. */
function release(page, value) {
  return page.getByRole("slider", { name: "Gravity" }).evaluate(async (slider, value) => {
    const [last, began] = [window.drawn.result, performance.now()];
    slider.value = value;
    slider.dispatchEvent(new Event("change"));
    // A failed edit leaves the last result on screen.
    while (window.drawn.result === last)
      await new Promise((done, fail) => {
        addEventListener("drawn", () => setTimeout(done), { capture: true, once: true });
        setTimeout(() => fail(new Error(`no result at ${value} m/s²`)), 30_000);
      });
    await new Promise(requestAnimationFrame);
    return (performance.now() - began) / 1000;
  }, value);
}

const rows = [];
for (const input of inputs) {
  const { page, settled, scrub, stop } = await start([input]);
  await settled();
  await scrub(0.5);
  const length = await page.evaluate(() => window.drawn.result.motion.figures.duration);
  const times = [];
  for (const values of [
    [4, 12, 5, 13, 7],
    [7.2, 7.4, 7.1, 6.9, 6.7],
  ]) {
    const seconds = [];
    for (const value of values) {
      seconds.push(await release(page, value));
      await page.waitForTimeout(300);
    }
    times.push(median(seconds));
  }
  rows.push({ clip: basename(input), length, great: times[0], small: times[1] });
  await stop();
}
console.log(JSON.stringify(rows));

const { page, settled, painted, scrub, drag, inView, stop } = await start(["sample:jump"], {
  width: 1440,
  height: 860,
});
await settled();
await scrub(0.53);
await page.getByRole("slider", { name: "Gravity" }).fill("6");
await settled();
await page.selectOption("#add", "obstacle");
await page.getByLabel("size up").fill("0.3");
await page.keyboard.press("Enter");
await settled();
await drag(await inView(({ props }) => props[3]), [45, 8]);
await settled();
await page.keyboard.press("3");
await painted();
await drag(await inView(({ handles }) => handles.right_hand), [15, -45]);
await settled();
await page.mouse.move(60, 300);
await page.screenshot({ path: picture });
await stop();
