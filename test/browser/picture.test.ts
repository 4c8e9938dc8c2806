import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { headlessMachine } from "../../sim/headless.js";
import { Playback, replayFromFile, viewer } from "../../src/index.js";
import { loadProject } from "../../tools/building/project.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import {
  newPage,
  openGame,
  pixelsOf,
  shownPose,
  until,
  useChromium,
  waitFrames,
} from "../support/browser.js";
import { folderWith, runCommand, serve } from "../support/command.js";

const LEVEL = `
11111111
10000021
1E000001
10030041
11111111`;

describe("the page's picture", () => {
  useChromium();
  let folder, server, pack;
  before(async () => {
    folder = folderWith({ "hall.txt": LEVEL });
    ({ pack } = await loadProject(path.join(folder, "hall.txt")));
    server = await serve(folder, ["hall.txt", "--port", "0"]);
  });
  after(() => server?.stop());

  /** What Node draws at the end of a replay. */
  function onNode(game, pack, options, replay = []) {
    const machine = headlessMachine(pack, options);
    const app = game(machine);
    for (const inputs = new Playback(replay); !inputs.done;)
      app.tick(inputs.next());
    app.draw();
    return Buffer.from(machine.screen.toRgba());
  }

  it("has Node's pixels, as a browser and as a small board", async () => {
    const small = { width: 240, height: 135, controls: "twoButtons" };
    for (const [query, options] of [
      ["", {}],
      ["?board=lilygo_ttgo", small],
    ]) {
      const page = await openGame(server.url + query);
      const same = (await pixelsOf(page)).equals(onNode(viewer, pack, options));
      expect(same, query).to.equal(true);
    }
  });

  it("walks to the far wall, and the map follows", async () => {
    const page = await openGame(server.url);
    const map = await pixelsOf(page, "#map");
    expect(await shownPose(page)).to.eql({ x: 1.5, y: 2.5, angle: 0 });
    await page.keyboard.down("w");
    await until(async () => (await shownPose(page)).x === 6.75);
    expect((await pixelsOf(page, "#map")).equals(map)).to.equal(false);
  });

  it("records a replay that ends on Node as it did on the page, and that render films", async () => {
    const page = await openGame(server.url);
    await page.keyboard.press("a");
    await page.click("#record");
    for (const key of ["w", "ArrowLeft", "d"]) {
      await page.keyboard.down(key);
      await waitFrames(page, 4);
      await page.keyboard.up(key);
    }
    await waitFrames(page, 3);
    const ending = await pixelsOf(page);
    const download = page.waitForEvent("download");
    await page.click("#record");
    const file = path.join(folder, (await download).suggestedFilename());
    await (await download).saveAs(file);

    const { replay } = replayFromFile(
      JSON.parse(fs.readFileSync(file, "utf8")),
    );
    expect(ending.equals(onNode(viewer, pack, {}))).to.equal(false);
    expect(ending.equals(onNode(viewer, pack, {}, replay))).to.equal(true);
    const film = runCommand(
      folder,
      "render",
      "hall.txt",
      "--replay",
      file,
      "-o",
      "walk.gif",
    );
    expect(film.status, film.stderr).to.equal(0);
    expect(film.stderr).not.to.include("warning");
  });

  it("writes the board that was played into a replay, when choosing another ends it", async () => {
    const page = await openGame(`${server.url}?board=lilygo_ttgo`);
    await page.click("#record");
    await waitFrames(page, 3);
    const download = page.waitForEvent("download");
    await page.selectOption("#board", "cyd");
    const text = fs.readFileSync(await (await download).path(), "utf8");
    expect(JSON.parse(text)).to.include({
      width: 240,
      height: 135,
      controls: "twoButtons",
    });
  });

  for (const [fault, spoil] of Object.entries({
    truncated: (bytes) => bytes.subarray(0, 100),
    damaged: (bytes) => ((bytes[bytes.length >> 1] ^= 1), bytes),
    "version 99": (bytes) => ((bytes[4] = 99), bytes),
  })) {
    it(`refuses a pack that is ${fault}`, async () => {
      const page = await newPage();
      const body = spoil(Buffer.from(pack));
      await page.route("**/game.pack", (route) => route.fulfill({ body }));
      await page.goto(server.url);
      await page.waitForSelector("#error:visible");
      expect(await page.textContent("#error")).to.include(
        `the pack is ${fault}`,
      );
      expect(await page.textContent("#frames")).to.equal("0");
    });
  }

  for (const project of ["examples/minimal", "template"]) {
    it(`runs ${project} as Node does`, async () => {
      const own = await serve(PACKAGE_ROOT, [project, "--port", "0"]);
      try {
        const { game, pack } = await loadProject(
          path.join(PACKAGE_ROOT, project),
        );
        const expected = onNode((await import(game)).default, pack, {});
        // The view alone: the template's bar has a running clock.
        const view = (pixels) => pixels.subarray(0, 320 * 200 * 4);
        const page = await openGame(own.url);
        expect(view(await pixelsOf(page)).equals(view(expected))).to.equal(
          true,
        );
      } finally {
        await own.stop();
      }
    });
  }
});
