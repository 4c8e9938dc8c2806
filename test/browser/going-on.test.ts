import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import {
  newWindow,
  openGame,
  until,
  useChromium,
  waitFrames,
} from "../support/browser.js";
import { folderWith, runCommand, serve } from "../support/command.js";
import { IN_THE_VAULT, STANDING, VAULT } from "./vault.js";

describe("a game that is interrupted", () => {
  useChromium();
  let folder, server;
  before(async () => {
    folder = folderWith(VAULT);
    server = await serve(folder, ["--port", "0"]);
  });
  after(() => server?.stop());

  async function walkIntoVault(page) {
    await page.bringToFront();
    await waitFrames(page, 1);
    await page.keyboard.down("w");
    await until(() => page.evaluate("player.x === 6.75 * 4096"));
    await page.keyboard.up("w");
    await waitFrames(page, 2);
  }
  const standing = async (page) => {
    await waitFrames(page, 2);
    return page.evaluate(STANDING);
  };
  /** Saves a change to a file, and waits for the pages to reload. */
  async function edit(name, from, to, ...pages) {
    const file = path.join(folder, name);
    const loads = pages.map((page) => page.waitForEvent("load"));
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(from, to));
    await Promise.all(loads);
  }
  const runsIn = async (download) =>
    JSON.parse(fs.readFileSync(await (await download).path(), "utf8")).runs;

  it("keeps only the place if it has no bookmark, and says so", async () => {
    const page = await openGame(server.url);
    await walkIntoVault(page);
    expect(await standing(page)).to.eql(IN_THE_VAULT);
    await page.selectOption("#board", "m5stack");
    expect(await standing(page)).to.include({ keys: 0, visits: 1, x: 6.75 });
    expect(await page.innerText("#notice"))
      .to.include("only your place is kept")
      .and.include("not kept: state.keys");
    expect(await page.evaluate(`machine.load("visits")`)).to.eql([1]);
  });

  it("does not let a second tab write over a newer save, even after a rebuild", async () => {
    const openTab = await newWindow();
    const [stale, fresh] = [
      await openTab(server.url),
      await openTab(server.url),
    ];
    for (const page of [stale, fresh]) await waitFrames(page, 1);
    await fresh.evaluate(`machine.save("visits", [40])`);
    await edit("vault.txt", /^1/, "3", stale, fresh);
    await walkIntoVault(stale);
    expect(await stale.innerText("#notice")).to.include("another tab");
    expect(await fresh.evaluate(`machine.load("visits")`)).to.eql([40]);

    await stale.reload();
    await walkIntoVault(stale);
    expect(await fresh.evaluate(`machine.load("visits")`)).to.eql([41]);
  });

  it("reports a damaged save plainly and once, and keeps its text", async () => {
    const page = await openGame(server.url);
    await page.evaluate(`machine.save("visits", [7]);
      localStorage[localStorage.key(0)] = "not *base64"`);
    await page.reload();
    expect(await standing(page)).to.include({ visits: 0 });
    const notice = await page.innerText("#notice");
    expect(notice)
      .to.match(/"visits".*damaged/)
      .and.not.include("atob");
    await page.click("#notice button");
    expect(await page.isHidden("#notice")).to.equal(true);
    await page.reload();
    await waitFrames(page, 1);
    expect(await page.isHidden("#notice")).to.equal(true);
    const kept = await page.evaluate("Object.values(localStorage)");
    expect(kept).to.eql(["not *base64"]);
  });

  it("loads a record of version 1 that is stored under a name with capitals", async () => {
    const page = await openGame(server.url);
    await page.evaluate(`fetch("status").then((it) => it.json()).then(({ project }) => {
      localStorage["pococaster/" + project + "/Best"] = "AQAAAPOFwdEHAAAA/////w==";
    })`);
    expect(await page.evaluate(`machine.load("Best")`)).to.eql([7, -1]);
    await page.evaluate(`machine.save("Best", [8, "Ann"])`);
    expect(await page.evaluate(`machine.load("BEST")`)).to.eql([8, "Ann"]);
  });

  it("downloads a recording on Restart, and after a reload that it asked about", async () => {
    const page = await openGame(server.url);
    const asked = [];
    page.on("dialog", (it) => (asked.push(it.type()), it.accept()));
    for (const interrupt of [
      () => page.click("#restart"),
      () => page.reload(),
    ]) {
      await page.click("#record");
      await page.keyboard.press("Space");
      await waitFrames(page, 3);
      const download = page.waitForEvent("download");
      await interrupt();
      expect((await runsIn(download)).map(([, input]) => input)).to.include(
        256,
      );
      await page.waitForSelector("#notice:has-text('replay.json')");
      await waitFrames(page, 1);
    }
    expect(asked).to.eql(["beforeunload"]);
  });

  it("warns when a replay is filmed with other code, but not with other comments", async () => {
    const page = await openGame(server.url);
    await page.click("#record");
    await waitFrames(page, 2);
    const download = page.waitForEvent("download");
    await page.click("#record");
    const replay = await (await download).path();
    const film = (game) => {
      const level = fs.readFileSync(path.join(folder, "vault.txt"));
      const copy = folderWith({
        ...VAULT,
        "vault.txt": level,
        "game.ts": game,
      });
      return runCommand(copy, "render", "--replay", replay, "-o", "a.gif");
    };
    const game = fs.readFileSync(path.join(folder, "game.ts"), "utf8");
    const same = film(`// A note.\n${game}`.replaceAll("\n", "\r\n"));
    expect(same.status).to.equal(0);
    expect(same.stderr).not.to.include("warning");
    expect(film(game.replace("512", "600")).stderr).to.include(
      "warning: the game's code has changed",
    );
  });
});
