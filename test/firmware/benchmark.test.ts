import { expect } from "chai";
import { loadProject } from "../../tools/building/project.js";
import { GAMES, TIMEOUT, build } from "./support/build.js";
import {
  EMULATED_BOARDS,
  INSTRUCTION_NANOSECONDS,
  boot,
  describeBoot,
  writeFlash,
} from "./support/emulator.js";
import { benchmarkOnNode } from "./support/on-node.js";

/** What a game must leave for sound and input, which benchmark mode does not open. */
const LEAST_FREE_BYTES = 32_768;

describeBoot("benchmark mode boots", function () {
  this.timeout(TIMEOUT);
  const figures = {};
  after(() => {
    console.log("\nInstructions a frame, in an emulator, and bytes free:");
    console.table(figures);
  });

  for (const { name, folder } of GAMES) {
    for (const board of EMULATED_BOARDS) {
      it(`${name} on ${board.id}, with Node's state and pixels`, async () => {
        const project = await loadProject(folder);
        const firmware = await build(project, board, "instrument", {
          benchmark: true,
        });
        const lines = await boot(board, writeFlash(firmware), /^state hash: /);
        const figure = (label) => {
          const line = lines.find((line) => line.startsWith(`${label}: `));
          if (!line) throw new Error(`the report has no "${label}"`);
          return line.slice(label.length + 2);
        };
        const instructions = (label) =>
          Math.round(
            (parseFloat(figure(label)) * 1e6) / INSTRUCTION_NANOSECONDS,
          );
        const free = parseInt(figure("system heap free"));
        figures[`${name} on ${board.id}`] = {
          chip: firmware.chip,
          script: instructions("script"),
          painting: instructions("painting"),
          "Poco and the bus": instructions("waiting"),
          "heap free": free,
        };

        const node = await benchmarkOnNode(project, board);
        expect(Number(figure("frames"))).to.equal(node.frames);
        const state = figure("state hash");
        const stateHash =
          state === "right" ? node.recordedHash : Number(/-?\d+/.exec(state));
        expect(stateHash, "the state hash").to.equal(node.stateHash);
        expect(Number(figure("pixel hash")), "the pixel hash").to.equal(
          node.pixelHash,
        );
        expect(free, "the free heap").to.be.at.least(LEAST_FREE_BYTES);
        expect(state, "the hash that benchmark.ts gives").not.to.match(/WRONG/);
      });
    }
  }
});
