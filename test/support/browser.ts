/** The simulator's page in the Chromium on the PATH, for tests. */
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The first of some programs that is on the PATH. The first name is Debian's. */
export function findBrowser(names) {
  const folders = process.env.PATH.split(path.delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
  if (found) return found;
  throw new Error(`these tests need a browser: apt install ${names[0]}`);
}

export function launchChromium(...flags) {
  return chromium.launch({
    executablePath: findBrowser(NAMES),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      ...flags,
    ],
  });
}

let browser;
const open = [];

/** Shares one Chromium among a suite's tests, and closes the pages that each opened. */
export function useChromium(...flags) {
  before(async () => (browser = await launchChromium(...flags)));
  afterEach(() => Promise.all(open.splice(0).map((page) => page.close())));
  after(() => browser?.close());
}

/** A blank page, with storage of its own. */
export async function newPage(options = {}) {
  const page = await browser.newPage({
    viewport: { width: 1100, height: 700 },
    ...options,
  });
  open.push(page);
  return page;
}

/** Returns a function that opens tabs, which share their storage. */
export async function newWindow() {
  const context = await browser.newContext();
  open.push(context);
  return async (url) => {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** Whether all of an element is inside the window, with no scrolling. */
export async function isInWindow(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const room = page.viewportSize();
  const spare = [x, y, room.width - x - width, room.height - y - height];
  return spare.every((gap) => gap > -0.5);
}

/** Opens the simulator, and waits for its first frame. */
export async function openGame(url, options = {}) {
  const page = await newPage(options);
  await page.goto(url);
  await waitFrames(page, 1);
  return page;
}

export async function waitFrames(page, count) {
  const shown = () =>
    page.evaluate(`+document.getElementById("frames").textContent`);
  const target = (await shown()) + count;
  await until(async () => (await shown()) >= target);
}

/** In tiles and degrees, as the page shows it. */
export async function shownPose(page) {
  const [x, y, angle] = (await page.textContent("#pose"))
    .split(",")
    .map(Number);
  return { x, y, angle };
}

/** A canvas's RGBA bytes. */
export async function pixelsOf(page, selector = "#screen") {
  const url = await page.locator(selector).evaluate((it) => it.toDataURL());
  return PNG.sync.read(Buffer.from(url.split(",")[1], "base64")).data;
}

/** Asks again until `probe` gives something truthy. An answer lost to a reload counts as no. */
export async function until(probe) {
  for (let tries = 0; tries < 600; tries++) {
    const answer = await Promise.resolve()
      .then(probe)
      .catch(() => false);
    if (answer) return answer;
    await sleep(50);
  }
  throw new Error(`it never came true: ${probe}`);
}
