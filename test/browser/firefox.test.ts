/** The main ways through both pages, in the Firefox on the PATH. Playwright drives only its own builds of that. */
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import puppeteer from "puppeteer-core";
import { Button } from "../../src/index.js";
import { findBrowser, until } from "../support/browser.js";
import { folderWith, runCommand, serve } from "../support/command.js";
import { IN_THE_VAULT, STAGED_VAULT, STANDING, VAULT } from "./vault.js";

describe("in Firefox", function () {
  let browser, folder, server, context, page;
  before(async () => {
    folder = folderWith({ ...VAULT, "game.ts": STAGED_VAULT });
    server = await serve(folder, ["--port", "0"]);
    browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findBrowser(["firefox-esr", "firefox"]),
      timeout: 120_000,
      extraPrefsFirefox: {
        // The pages are at 127.0.0.1 and on the disk, so nothing needs a name looked up.
        "network.dns.disabled": true,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
      },
    });
  });
  beforeEach(async () => {
    context = await browser.createBrowserContext();
    page = await context.newPage();
  });
  afterEach(() => context?.close());
  after(() => Promise.all([browser?.close(), server?.stop()]));

  const holds = (script) => until(() => page.evaluate(script));
  const textOf = (id) => `document.getElementById("${id}").textContent`;
  const save = (from, to) =>
    fs.writeFileSync(`${folder}/game.ts`, STAGED_VAULT.replace(from, to));
  async function open(url) {
    await page.goto(url);
    await holds("inputs.length > 1");
  }
  async function walkIntoVault() {
    await page.keyboard.down("w");
    await holds("player.x === 6.75 * 4096");
    await page.keyboard.up("w");
    await holds("inputs.at(-1) === 0");
  }

  it("plays an exported game from the disk, and keeps its saves", async () => {
    const own = folderWith(VAULT);
    expect(runCommand(own, "export", "-o", "a.html").status).to.equal(0);
    await open(pathToFileURL(path.join(own, "a.html")).href);
    await walkIntoVault();
    expect(await page.evaluate(STANDING)).to.eql(IN_THE_VAULT);
    expect(await page.evaluate(textOf("notice"))).to.equal("");
    await page.reload();
    await holds("state.visits === 1 && state.keys === 0");
    await page.click("#full-screen");
    await holds("document.fullscreenElement !== null");
  });

  it("goes on after a change of board, a throw at the user's line, and its mending", async () => {
    await open(server.url);
    await walkIntoVault();
    await page.select("#board", "lilygo_ttgo");
    await holds("machine.screen.width === 240");
    expect(await page.evaluate(STANDING)).to.eql(IN_THE_VAULT);
    save("stage.tick(input)", "machine.pack.level(9)");
    await holds(`/^RangeError.*\\n +at game.ts:16:/.test(${textOf("error")})`);
    save("SPEED = 512", "SPEED = 160");
    await holds("player.walkSpeed === 160");
    expect(await page.evaluate(STANDING)).to.eql(IN_THE_VAULT);
  });

  it("gives the arrows to the game, though the board list has the focus", async () => {
    await open(server.url);
    await page.focus("#board");
    await page.keyboard.down("ArrowDown");
    await holds(`inputs.at(-1) === ${Button.Back}`);
    await page.keyboard.up("ArrowDown");
    expect(await page.$eval("#board", (it) => it.value)).to.equal("");
  });

  it("keeps a newer save from a second tab", async () => {
    await open(server.url);
    const other = await context.newPage();
    await other.goto(server.url);
    await until(() => other.evaluate(`machine.save("visits", [40]), true`));
    await holds("localStorage.length > 0");
    await page.evaluate(`machine.save("visits", [1])`);
    expect(await page.evaluate(textOf("notice"))).to.include("another tab");
    expect(await page.evaluate(`machine.load("visits")`)).to.eql([40]);
  });

  it("fits the simulator in a small window", async () => {
    await page.setViewport({ width: 667, height: 375 });
    await open(`${server.url}?board=cyd`);
    await holds(`["screen", "touch-help"].every((id) => {
      const { right, bottom, width } = document.getElementById(id).getBoundingClientRect();
      return width > 200 && right <= innerWidth && bottom <= innerHeight;
    })`);
  });
});
