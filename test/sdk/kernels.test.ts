/** A game's own kernels in an app that plain mcconfig builds, on the SDK's own XS. */
import fs from "node:fs";
import { expect } from "chai";
import { writeForMcconfig } from "../../tools/boards/sdk/app.js";
import { buildApp, inPackage, writeFolder } from "./support/build.js";
import { pack } from "./support/demo.js";
import { play } from "./support/play.js";

const SIZE = { width: 320, height: 240 };

const GAME = `
import type { Band } from "pococaster";
import { STEP } from "./step.js";

// These are in flash until they are first written.
const leader = { x: 1 };
const followers = [{ x: 10 }, leader];

/** @kernel */
function march(first: { x: number }, all: { x: number }[]): void {
  for (const each of all) each.x += STEP + first.x;
}

/** In script this would give 2500000000. @kernel */
export const square = (n: number) => n * n;

/** @kernel */
function paintBar(band: Band, bar: { x: number }): void {
  band.fill(0xffff, bar.x, 0, 2, 1);
}

export default ({ screen }) => ({
  tick() {
    march(leader, followers);
    console.log(followers.map(({ x }) => x).join(), square(50_000));
  },
  draw() {
    screen.begin(0, 0, 320, 240);
    screen.fill(0, 0, 0, 320, 240);
    screen.paint(paintBar, 0, 0, 20, 9, leader);
    screen.end();
  },
});`;

async function packed(name) {
  const folder = writeFolder(
    name,
    {
      include: [inPackage("host/manifest.json"), "./build/manifest-game.json"],
      data: { "*": "./game.pack" },
    },
    { "game.ts": GAME, "step.ts": "export const STEP = 2;", "game.pack": pack },
  );
  const project = {
    identity: { id: name, savedAs: [] },
    root: folder,
    game: `${folder}/game.ts`,
  };
  await writeForMcconfig(`${folder}/game.pack`, project, expect.fail);
  return folder;
}

describe("a game's own kernels", function () {
  this.timeout(900_000);

  for (const format of ["RGB565LE", "Gray256"]) {
    it(`are compiled, write to preloaded objects, and paint in ${format}`, async () => {
      const app = buildApp(await packed("kernels"), { format });
      const commands = ["turn 3", ...(format === "RGB565LE" ? ["frame"] : [])];
      const { console, frames } = play(app, SIZE, commands);
      expect(console).to.eql(["13,4 -1794967296", "19,10 -1794967296"]);
      for (const frame of frames) {
        expect([...frame.subarray(9, 13)]).to.eql([0, 0xffff, 0xffff, 0]);
      }
    });
  }

  it("are not built from a translation that is out of date", async () => {
    const folder = await packed("stale-kernels");
    fs.writeFileSync(`${folder}/step.ts`, "export const STEP = 3;");
    expect(() => buildApp(folder)).to.throw(/step\.ts.*Run "pococaster pack"/);
  });
});
