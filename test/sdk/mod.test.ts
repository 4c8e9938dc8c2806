import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { BOARDS } from "../../host/boards.js";
import { Button, viewer } from "../../src/index.js";
import { writeForMcconfig } from "../../tools/sdk/app.js";
import { runTool } from "../../tools/sdk/sdk.js";
import {
  OUTPUT,
  buildApp,
  inPackage,
  sdk,
  writeFolder,
} from "./support/build.js";
import { dryBuild } from "./support/dry-build.js";
import { expectFrames, fingers, play } from "./support/play.js";
import { framesOnNode, pack, withFlatPainter } from "./support/probe.js";

const SIZE = { width: 320, height: 240 };
const GAME = `export { viewer as default } from "pococaster";`;

describe("the engine as a mod", function () {
  this.timeout(600_000);

  it("has no C, and shows the flat painter's pixels in the loader", async () => {
    const folder = writeFolder(
      "mod",
      {
        include: [
          inPackage("host/mod/manifest.json"),
          "./build/manifest-game.json",
        ],
        data: { "*": "./game.pack" },
      },
      { "game.ts": GAME, "game.pack": pack },
    );
    const project = { name: "mod", root: folder, game: `${folder}/game.ts` };
    await writeForMcconfig(`${folder}/game.pack`, project, expect.fail);
    const log = runTool(
      sdk,
      "mcrun",
      ["-m", "-t", "build", "-p", "sim", "-o", OUTPUT],
      folder,
    );
    expect(log).not.to.match(/warning|error/i);
    const mod = path.join(OUTPUT, "bin/lin/mc/release/mod/mc.xsa");

    const loader = buildApp(
      writeFolder("loader", {
        include: [inPackage("host/mod/loader/manifest.json")],
      }),
    );
    expect(fs.readFileSync(loader.library).includes("pcPaint")).to.equal(false);
    const commands = [
      "turn 1",
      fingers(loader, SIZE, [[300, 20]]),
      Array(20).fill(["turn 1", "frame"]),
    ];
    const { frames, console } = play(loader, SIZE, commands, { mod });

    const inputs = Array(20).fill(Button.Forward | Button.TurnRight);
    expect(console).to.deep.equal([]);
    expectFrames(
      frames,
      framesOnNode(viewer, SIZE, inputs, withFlatPainter),
      SIZE,
    );
  });

  it("has a loader that passes the dry build, with room in flash for a mod of a megabyte", () => {
    const { read } = dryBuild(inPackage("host/mod/loader"), BOARDS.at(-1));
    const partitions = read("makefile")
      .match(/^PARTITIONS_FILE = (.*)$/gm)
      .at(-1)
      .split(" = ")[1];
    expect(fs.readFileSync(partitions, "utf8")).to.match(/^xs,.*0x100000/m);
  });
});
