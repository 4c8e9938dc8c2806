import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import demo from "../../demo/game.js";
import {
  CHECKPOINTS,
  FINAL_HASH,
  PLAYTHROUGH,
} from "../../demo/playthrough.js";
import { headlessMachine } from "../../sim/headless.js";
import { Playback } from "../../src/index.js";
import { loadProject } from "../../tools/building/project.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import {
  openGame,
  pixelsOf,
  shownPose,
  until,
  useChromium,
  waitFrames,
} from "../support/browser.js";
import { folderWith, serve } from "../support/command.js";

const inPackage = (file) => path.join(PACKAGE_ROOT, file);

/** The demo on the page's own machine, playing itself from one checkpoint to the next in each tick. */
const SELF_PLAYING = `
import { Playback } from "pococaster";
import demo from ${JSON.stringify(inPackage("demo/game.ts"))};
import { CHECKPOINTS, PLAYTHROUGH } from ${JSON.stringify(inPackage("demo/playthrough.ts"))};
export default (machine) => {
  const app = demo(machine);
  const inputs = new Playback(PLAYTHROUGH);
  const seen = [];
  let tick = 0;
  return {
    tick() {
      // With the page's clock, a quick computer would draw between ticks.
      machine.screen.time = undefined;
      const stop = CHECKPOINTS[seen.length]?.tick;
      for (; !inputs.done && tick !== stop; tick++) app.tick(inputs.next());
      app.draw();
      if (stop) seen.push({ tick, state: app.hash(), frame: machine.screen.hash() });
      else globalThis.result = { seen, hash: app.hash() };
    },
    draw() {},
  };
};`;

describe("the demo in Chromium", function () {
  useChromium();
  let server;
  afterEach(() => server?.stop());

  it("plays its recording to the end, with Node's states and frames", async () => {
    const { levels, sounds, ...rest } = JSON.parse(
      fs.readFileSync(inPackage("pococaster.json"), "utf8"),
    );
    const project = {
      ...rest,
      game: "game.js",
      levels: levels.map(inPackage),
      sounds: sounds.map(inPackage),
    };
    const files = {
      "pococaster.json": JSON.stringify(project),
      "game.js": SELF_PLAYING,
    };
    server = await serve(folderWith(files), ["--port", "0"]);
    const page = await openGame(server.url);
    const { seen, hash } = await until(() =>
      page.evaluate("globalThis.result"),
    );

    const machine = headlessMachine((await loadProject(PACKAGE_ROOT)).pack);
    const app = demo(machine);
    const onNode = [];
    for (
      let tick = 1, inputs = new Playback(PLAYTHROUGH);
      !inputs.done;
      tick++
    ) {
      app.tick(inputs.next());
      if (tick !== CHECKPOINTS[onNode.length]?.tick) continue;
      app.draw();
      onNode.push({ tick, state: app.hash(), frame: machine.screen.hash() });
    }
    app.draw();
    expect(seen, "against Node").to.eql(onNode).and.have.length.above(10);
    expect(seen, "against the recording").to.eql(CHECKPOINTS);
    expect([hash, app.hash()]).to.eql([FINAL_HASH, FINAL_HASH]);
    await waitFrames(page, 1);
    const ending = Buffer.from(machine.screen.toRgba());
    expect((await pixelsOf(page)).equals(ending)).to.equal(true);
  });

  it("is what the checkout serves, and stays in its level on another board", async () => {
    server = await serve(PACKAGE_ROOT, ["--port", "0"]);
    const page = await openGame(server.url);
    // A menu heeds nothing at first.
    await waitFrames(page, 12);
    await page.keyboard.press("Space");
    await waitFrames(page, 20);
    const start = await shownPose(page);
    await page.keyboard.down("ArrowLeft");
    await until(async () => (await shownPose(page)).angle !== start.angle);
    await page.keyboard.up("ArrowLeft");
    await waitFrames(page, 3);
    const turned = await shownPose(page);

    await page.selectOption("#board", "m5stick_cplus");
    await waitFrames(page, 10);
    expect(await shownPose(page)).to.eql(turned);
    expect(await page.isHidden("#error")).to.equal(true);
  });
});
