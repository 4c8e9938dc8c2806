/** The random games, on Node alone. `test:kernels` runs them on the C, and `test:xs` compares XS with Node. */
import { expect } from "chai";
import { Random } from "../../../src/index.js";
import { addScreen } from "../../../tools/running/rig/guest/frame.js";
import { differences } from "../../games/differences.js";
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
  const play = (seed, options?) => {
    reports.length = 0;
    playGame(rig, files, seed, TICKS, options);
    return reports.splice(0);
  };

  it("play to their ends, and all that their features name happens @slow", () => {
    const counts = {};
    for (const seed of seedsToPlay(40)) play(seed, { counts });
    expect(Object.keys(counts).length).to.be.above(15);
    expect(Object.keys(counts).filter((event) => !counts[event])).to.eql([]);
  });

  it("go on exactly as they would have, in a new stage that is restored on any tick @slow", () => {
    const onRestore = (first, second) =>
      expect(differences(first, second).join(), "not kept").to.equal("");
    for (const seed of seedsToPlay(24)) {
      const random = new Random(seed);
      const restores = [1, 2, 3, 4].map(() => random.between(1, TICKS));
      const restored = play(seed, { restores, onRestore });
      // A stage that has just been restored has no earlier tick to draw from.
      const isOfTick = (line) => !/snapshot|between/.test(line);
      const went = restored.filter(isOfTick);
      expect(went.length).to.be.below(restored.length);
      expect(went).to.eql(play(seed).filter(isOfTick));
    }
  });

  it("depend on their seeds alone", () => {
    const [first, other, again] = [1, 2, 1].map((seed) => play(seed));
    expect(again).to.eql(first);
    expect(other.at(-1).split(" ").at(-1)).not.to.equal(
      first.at(-1).split(" ").at(-1),
    );
  });
});
