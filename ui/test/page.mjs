// The built binary's editor in headless Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BALLON = process.env.BALLON ?? join(ROOT, "target/release/ballon");
const ON_PATH = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const FLAGS = ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"];

/** Milliseconds. Every wait is for a condition, and this only ends one that will never hold. */
const PATIENCE = 120_000;
/** Chromium logs each refusal, and each request to a server that a test has stopped. */
const EXPECTED_LOGS = /status of (410|422)|ERR_(CONNECTION_\w+|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)/;

async function serve(words) {
  const child = spawn(BALLON, ["ui", ...words, "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  const [printed] = await Promise.race([once(child.stdout, "data"), ended]);
  if (!Buffer.isBuffer(printed)) throw new Error(`ballon ui ${words.join(" ")} did not start`);
  const stop = async () => {
    child.kill();
    await ended;
  };
  return { url: String(printed).trim(), stop };
}

/** The server and a browser, with one tab open. */
export async function start(input = [], viewport = { width: 1280, height: 760 }) {
  let server = await serve([...input, "--port", "0"]);
  const { url } = server;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? ON_PATH.find(existsSync),
    args: FLAGS,
  });
  // The page then starts paused. With no graphics card, a tab that plays takes a core from the solver.
  const context = await browser.newContext({ viewport, reducedMotion: "reduce" });
  context.setDefaultTimeout(PATIENCE);
  await context.addInitScript(() =>
    addEventListener("drawn", ({ detail }) => (window.drawn = detail), { capture: true }),
  );
  // With this set, a change to the page can be tried without building the binary again.
  if (process.env.PAGE_FROM_DISK) {
    await context.route(/\/(editor\.(js|css))?$/, (route) => {
      const name = new URL(route.request().url()).pathname.slice(1) || "index.html";
      return route.fulfill({ path: join(ROOT, "src/ui/page", name) });
    });
  }
  const faults = [];
  const newTab = () => openTab(context, url, faults);
  /** Starts the server again at the same address. */
  const restart = async (words) => {
    await server.stop();
    server = await serve([...words, "--port", new URL(url).port]);
  };
  const stop = () => browser.close().then(() => server.stop());
  return { ...(await newTab()), url, faults, newTab, restart, stop };
}

async function openTab(context, url, faults) {
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (log) => log.type() === "error" && !EXPECTED_LOGS.test(log.text()) && faults.push(log.text()));
  page.on("request", (request) => request.url().replace("blob:", "").startsWith(url) || faults.push(request.url()));
  /** The questions that the page has asked, and how the next will be answered. */
  const dialogs = { asked: [], accept: true };
  page.on("dialog", (dialog) => {
    dialogs.asked.push(dialog.message());
    return dialogs.accept ? dialog.accept() : dialog.dismiss();
  });
  await page.goto(url);
  // The page starts when it has the schema, which may be after it has loaded.
  await page.locator("#add optgroup").first().waitFor({ state: "attached" });

  const painted = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  /** Waits until the status is `state`, and the view has been drawn. */
  const settled = async (state = "solved") => {
    await page.locator(`#status[data-state="${state}"]`).waitFor();
    await painted();
  };
  /** Drags by `[dx, dy]` from a place on the page. `held` runs before the button is let go. */
  const drag = async ([x, y], [dx, dy], held = () => undefined) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + dx, y + dy, { steps: 3 });
    await held();
    await page.mouse.up();
  };
  /** Where on the page the view has the point that `choose` takes from what it drew. */
  const inView = async (choose) => {
    const [[x, y], box] = [
      choose(await page.evaluate(() => ({ ...window.drawn, result: null }))),
      await page.locator("#view").boundingBox(),
    ];
    return [box.x + x, box.y + y];
  };
  const scrub = async (share) => {
    const box = await page.locator("#timeline").boundingBox();
    await page.mouse.click(box.x + 92 + share * (box.width - 106), box.y + 8);
    await painted();
  };
  /** Drags files, each as its name and its content, over a place on the page. `held` runs before they are dropped there. */
  const dropAt = async (place, files, held = () => undefined) => {
    const encoded = files.map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
    const send = (type) =>
      page.evaluate(
        ([type, place, files]) => {
          const dataTransfer = new DataTransfer();
          const bytes = (text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
          files.forEach(([name, text]) => dataTransfer.items.add(new File([bytes(text)], name)));
          const target = document.elementFromPoint(...place);
          target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
        },
        [type, place, encoded],
      );
    await send("dragover");
    await send("dragover");
    await held();
    await send("drop");
  };
  /** Drops files on the page's header, which opens them. */
  const drop = (...files) => dropAt([5, 5], files);
  /** The place on the page that lies these shares across and down an element. */
  const within = async (selector, across, down = 0.5) => {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    return [x + across * width, y + down * height];
  };
  /** The text of the file that the button `id` gives. */
  const download = async (id) => {
    const [file] = await Promise.all([page.waitForEvent("download"), page.click(id)]);
    return readFileSync(await file.path(), "utf8");
  };
  /** The content of the file that Export gives for a file name's `ending`. */
  const exported = async (ending, encoding = "utf8") => {
    const [file] = await Promise.all([page.waitForEvent("download"), page.selectOption("#export", ending)]);
    return readFileSync(await file.path(), encoding);
  };
  const enter = async (label, value) => {
    await page.getByLabel(label, { exact: true }).fill(String(value));
    await page.keyboard.press("Enter");
  };
  const slide = (name, value) => page.getByRole("slider", { name }).fill(String(value));
  const figure = (key) => page.evaluate((key) => window.drawn.result.motion.figures[key], key);
  const count = (wanted) =>
    page.waitForFunction((wanted) => document.querySelectorAll("#edits li").length === wanted, wanted);
  /** Holds back this tab's requests for work on its clip, until the function that it gives is called. */
  const holdServer = async (routes = "outline|captured|ground|adapt|solve") => {
    let release;
    const released = new Promise((done) => (release = done));
    await page.route(new RegExp(`/api/\\w+/(${routes})`), (route) => released.then(() => route.continue()));
    return release;
  };
  const actions = { settled, painted, drag, inView, scrub, drop, download, enter, slide, figure, count, holdServer };
  return { page, dialogs, dropAt, within, exported, ...actions };
}
