import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import demo from "../../demo/game.js";
import { PLAYTHROUGH } from "../../demo/playthrough.js";
import { BOARDS } from "../../boards/table.js";
import { headlessMachine } from "../../sim/headless.js";
import { Playback } from "../../src/index.js";
import { writeForMcconfig } from "../../tools/boards/sdk/app.js";
import { runTool } from "../../tools/boards/sdk/sdk.js";
import {
  OUTPUT,
  buildApp,
  inPackage,
  sdk,
  writeFolder,
} from "./support/build.js";
import { pack } from "./support/demo.js";
import { dryBuild } from "./support/dry-build.js";
import { expectFrames, keys, play } from "./support/play.js";

const SIZE = { width: 320, height: 240 };

const WITH_A_KERNEL = `
import type { Band } from "pococaster";
/** @kernel */
function total(values: Int32Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum;
}
/** @kernel */
function paintBar(band: Band, width: number): void {
  band.fill(0xffff, -9, 0, width + 9, 1);
}
export default ({ screen }) => ({
  tick: () => console.log(total(Int32Array.of(3, 4, 5))),
  draw() {
    screen.begin(0, 0, 320, 240);
    screen.fill(0, 0, 0, 320, 240);
    screen.paint(paintBar, 2, 0, 9, 9, 3.5);
    screen.end();
  },
});`;

/** Builds a mod as docs/sharing.md says to. */
async function buildMod(name, source) {
  const folder = writeFolder(
    name,
    {
      include: [
        inPackage("host/mod/manifest.json"),
        "./build/manifest-game.json",
      ],
      data: { "*": "./game.pack" },
    },
    { "game.ts": source, "game.pack": pack },
  );
  const project = {
    identity: { id: name, savedAs: [] },
    root: folder,
    game: `${folder}/game.ts`,
  };
  await writeForMcconfig(`${folder}/game.pack`, project, expect.fail);
  const args = ["-m", "-t", "build", "-p", "sim", "-o", OUTPUT];
  expect(runTool(sdk, "mcrun", args, folder)).not.to.match(/warning|error/i);
  return path.join(OUTPUT, "bin/lin/mc/release", name, "mc.xsa");
}

describe("a game as a mod", function () {
  this.timeout(600_000);
  const loader = () =>
    buildApp(
      writeFolder("loader", {
        include: [inPackage("host/mod/loader/manifest.json")],
      }),
    );

  it("holds none of the engine, and shows Node's textured frames", async () => {
    const game = JSON.stringify("../../../../demo/game.js");
    const mod = await buildMod("mod", `export { default } from ${game};`);
    expect(fs.readFileSync(mod).includes("pococaster/src")).to.equal(false);

    const machine = headlessMachine(pack, { ...SIZE, controls: "touch" });
    const twin = demo(machine);
    const playback = new Playback(PLAYTHROUGH);
    const commands = ["turn 1"];
    const expected = [];
    for (let tick = 0, held = 0; tick < 450; tick++) {
      const input = playback.next() & 0xffff;
      commands.push(keys(held, input), "turn 1");
      twin.tick((held = input));
      twin.draw();
      if (tick % 15) continue;
      commands.push("frame");
      expected.push(machine.screen.pixels.slice());
    }
    const { frames, console } = play(loader(), SIZE, commands, { mod });
    expect(console).to.deep.equal([]);
    expectFrames(frames, expected, SIZE);
  });

  it("runs its own kernel and painter as script", async () => {
    const mod = await buildMod("kernel-mod", WITH_A_KERNEL);
    const { console, frames } = play(loader(), SIZE, ["turn 2", "frame"], {
      mod,
    });
    expect(console).to.deep.equal(["12"]);
    expect([...frames[0].subarray(0, 6)]).to.eql([
      0, 0, 0xffff, 0xffff, 0xffff, 0,
    ]);
  });

  it("has a loader that passes the dry build for a board with no PSRAM", () => {
    const cyd = BOARDS.find(({ id }) => id === "cyd");
    const { read, manifest } = dryBuild(inPackage("host/mod/loader"), cyd);
    const partitions = read("makefile")
      .match(/^PARTITIONS_FILE = (.*)$/gm)
      .at(-1)
      .split(" = ")[1];
    expect(fs.readFileSync(partitions, "utf8")).to.match(/^xs,.*0x1C0000/m);
    expect(manifest.creation).to.deep.include({
      static: 0,
      heap: { initial: 6144, incremental: 0 },
    });
  });
});
