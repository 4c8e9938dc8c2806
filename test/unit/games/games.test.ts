/** The random games, on Node alone. `test:kernels` runs them on the C, and `test:xs` compares XS with Node. */
import { expect } from "chai";
import { addScreen } from "../../../tools/running/rig/guest/frame.js";
import { openFiles, playGame } from "../../games/game.js";
import { gameFiles } from "../../games/pack.js";
import { TICKS, seedsToPlay } from "../../games/settings.js";

describe("random games", function () {
  this.timeout(0);
  const reports = [];
  const rig = { report: (label, value) => reports.push(`${label} ${value}`) };
  let files;
  before(async () => {
    const bytes = await gameFiles();
    addScreen(rig);
    files = openFiles({ file: (name) => bytes[name] });
  });
  const play = (seed, counts?) => {
    playGame(rig, files, seed, TICKS, counts);
    return reports.splice(0);
  };

  it("play to their ends, and all that their features name happens @slow", () => {
    const counts = {};
    for (const seed of seedsToPlay(40)) play(seed, counts);
    expect(Object.keys(counts).length).to.be.above(15);
    expect(Object.keys(counts).filter((event) => !counts[event])).to.eql([]);
  });

  it("depend on their seeds alone", () => {
    const [first, other, again] = [1, 2, 1].map((seed) => play(seed));
    expect(again).to.eql(first);
    expect(other.at(-1).split(" ").at(-1)).not.to.equal(
      first.at(-1).split(" ").at(-1),
    );
  });
});
