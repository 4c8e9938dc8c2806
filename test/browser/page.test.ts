import { expect } from "chai";
import { BOARDS } from "../../boards/table.js";
import { Button } from "../../src/index.js";
import {
  isInWindow,
  openGame,
  shownPose,
  until,
  useChromium,
  waitFrames,
} from "../support/browser.js";
import { folderWith, serve } from "../support/command.js";
import { VAULT } from "./vault.js";

/** In CSS pixels. */
const FINGER = 44;

async function gapBetween(page, ...selectors) {
  const [a, b] = await Promise.all(
    selectors.map((it) => page.locator(it).boundingBox()),
  );
  const apart = (at, size) =>
    Math.max(0, a[at] - b[at] - b[size], b[at] - a[at] - a[size]);
  return Math.hypot(apart("x", "width"), apart("y", "height"));
}

describe("the simulator's page", () => {
  useChromium();
  let server;
  before(async () => {
    const folder = folderWith({
      ...VAULT,
      "vault.txt": "111111111\n1E0k0P001\n1x0b0W0r1\n111111111\n",
      "vault.mapping.json": `{ "legend": { "k": "key", "P": "pushWall", "W": "weakWall",
        "x": "exit", "b": "barrel", "r": { "is": "rat", "texture": "gone.png" } } }`,
    });
    server = await serve(folder, ["--port", "0"]);
  });
  after(() => server?.stop());

  const isHeld = (page, input) =>
    until(() => page.evaluate(`inputs.at(-1) === ${input}`));

  for (const [width, height, least] of [
    [667, 375, 300],
    [844, 390, 300],
    [320, 568, 290],
  ]) {
    it(`has the whole screen and its controls, with Restart and Record far from them, in a window of ${width}×${height}`, async () => {
      const viewport = { width, height };
      const phone = { viewport, hasTouch: true, deviceScaleFactor: 2 };
      for (const [query, pad] of [
        ["", "#touch-help"],
        ["?board=m5stack", "#buttons"],
      ]) {
        const page = await openGame(server.url + query, phone);
        // As it is for a level with no warnings.
        await page.locator("#warnings").evaluate((it) => it.remove());
        await waitFrames(page, 2);
        expect(await isInWindow(page, "#screen"), query).to.equal(true);
        expect(await isInWindow(page, pad), pad).to.equal(true);
        const screen = await page.locator("#screen").boundingBox();
        expect(screen.width).to.be.at.least(least);
        for (const touched of ["#screen", pad]) {
          for (const button of ["#restart", "#record"]) {
            const gap = await gapBetween(page, touched, button);
            expect(gap, `${touched}, ${button}`).to.be.at.least(FINGER);
          }
        }
      }
    });
  }

  it("leaves the keys with the game after a click on the warnings, or Esc in the board list", async () => {
    const page = await openGame(server.url);
    for (const distract of [
      () => page.click("#warnings"),
      async () => {
        await page.click("#board");
        await page.keyboard.press("Escape");
      },
      // As a click outside the open list leaves it.
      () => page.focus("#board"),
    ]) {
      await distract();
      await page.keyboard.down("ArrowDown");
      await isHeld(page, Button.Back);
      await page.keyboard.up("ArrowDown");
      await isHeld(page, 0);
      expect(await page.inputValue("#board")).to.equal("");
    }
  });

  it("lets the keyboard alone reach its buttons", async () => {
    const page = await openGame(server.url);
    await page.focus("#board");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    expect(await page.getAttribute("#sound", "aria-pressed")).to.equal("false");
  });

  it("lets a mouse walk on a two-button board", async () => {
    const page = await openGame(`${server.url}?board=lilygo_ttgo`);
    await page.hover("#buttons >> text=A+B");
    await page.mouse.down();
    await until(async () => (await shownPose(page)).x > 2);
  });

  it("names each board's controls, and labels its canvases", async () => {
    const page = await openGame(server.url);
    for (const { id, controls } of BOARDS) {
      const label = await page.textContent(`option[value="${id}"]`);
      expect(label.replaceAll(" ", "")).to.include(controls.toLowerCase());
    }
    expect(await page.getByLabel("game's screen").getAttribute("id")).to.equal(
      "screen",
    );
    expect(await page.getByLabel("from above").getAttribute("id")).to.equal(
      "map",
    );
  });

  it("shows an angle just short of a turn as 0", async () => {
    const page = await openGame(server.url);
    await page.evaluate("player.angle = 65535");
    await waitFrames(page, 2);
    expect(await page.textContent("#pose")).to.equal("1.50,1.50,0.0");
  });

  it("stays muted over a reload", async () => {
    const page = await openGame(server.url);
    await page.click("#sound");
    await page.reload();
    await waitFrames(page, 1);
    expect(await page.getAttribute("#sound", "aria-pressed")).to.equal("false");
  });
});
