/** Random whole games, on XS through the real glue and on Node. The rig throws at the first difference. */
import { fileURLToPath } from "node:url";
import { expect } from "chai";
import { gameFiles } from "../games/pack.js";
import { TICKS, seedsToPlay } from "../games/settings.js";
import { useRig } from "./session.js";

const PROGRAM = fileURLToPath(new URL("../games/play.ts", import.meta.url));
const GAMES_A_JOB = 8;

describe("random games on XS", function () {
  this.timeout(600_000);
  const run = useRig();
  let files;
  before(async () => (files = await gameFiles()));

  const all = seedsToPlay(32);
  for (let at = 0; at < all.length; at += GAMES_A_JOB) {
    const seeds = all.slice(at, at + GAMES_A_JOB);
    it(`have Node's state, answers and pixels, for seeds ${seeds[0]} to ${seeds.at(-1)}`, async () => {
      const input = { seeds, ticks: TICKS };
      const { reports } = await run({ program: PROGRAM, input, files });
      const [label] = reports.at(-1);
      expect(label).to.equal(`seed ${seeds.at(-1)}, tick ${TICKS}: pixels`);
    });
  }
});
