/** How a game ends, and what is left of it after the power has been off. */
import path from "node:path";
import { expect } from "chai";
import { writeWhole } from "../../tools/reading/files.js";
import { loadProject } from "../../tools/building/project.js";
import { OUTPUT, TIMEOUT, build } from "./support/build.js";
import {
  EMULATED_BOARDS,
  boot,
  describeBoot,
  writeFlash,
} from "./support/emulator.js";

/** Counts its starts in a save. A second later it says so, and then takes memory until there is none. */
const GREEDY = `
declare function trace(text: string): void;

export default function game(machine) {
  const [starts] = machine.load("best") ?? [0];
  machine.save("best", [starts + 1]);
  let ticks = 0;
  let hoard;
  return {
    tick() {
      if (++ticks === 30) trace("start " + (starts + 1) + "\\n");
      if (ticks < 60) return;
      for (let i = 0; i < 100; i++) {
        hoard = starts % 2 ? { hoard, bytes: new ArrayBuffer(4000) } : { hoard };
      }
    },
    draw() {},
  };
}
`;

async function buildGreedy(name, board) {
  const folder = path.join(OUTPUT, "projects", name);
  writeWhole(path.join(folder, "game.ts"), GREEDY);
  writeWhole(path.join(folder, "level.txt"), "1111\n1N01\n1111\n");
  writeWhole(
    path.join(folder, "pococaster.json"),
    JSON.stringify({ game: "game.ts", levels: ["level.txt"] }),
  );
  // No finger is here to calibrate a Cheap Yellow Display.
  return build(await loadProject(folder), board, "instrument", {
    xpt2046: false,
  });
}

for (const board of EMULATED_BOARDS) {
  describeBoot(`a game's lifetime on ${board.id}`, function () {
    this.timeout(TIMEOUT);
    let firmware;
    before(async () => (firmware = await buildGreedy("greedy", board)));
    const start = async (flash) => (await boot(board, flash, /^start /)).at(-1);

    it("stops with the documented message when its slots run out, and when its chunks do", async () => {
      const flash = writeFlash(firmware);
      for (const heap of [
        /Slot allocation: failed/,
        /Chunk allocation: failed/,
      ]) {
        const lines = await boot(board, flash, /^XS abort/);
        expect(lines.at(-1)).to.match(/^XS abort: memory full/);
        expect(lines.join("\n")).to.match(heap);
      }
    });

    it("finds its save after a reboot, and after another game has been flashed and has saved", async () => {
      const flash = writeFlash(firmware);
      expect(await start(flash)).to.equal("start 1");
      expect(await start(flash)).to.equal("start 2");
      writeFlash(await buildGreedy("other", board), flash);
      expect(await start(flash)).to.equal("start 1");
      writeFlash(firmware, flash);
      expect(await start(flash)).to.equal("start 3");
    });
  });
}
