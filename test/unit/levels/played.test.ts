/** `check` against a search that plays the real engine, on small random levels with every shape. */
import { expect } from "chai";
import {
  ONE,
  Role,
  TileKind,
  buildLevel,
  centreOf,
} from "../../../src/index.js";
import { Need, findReach } from "../../../tools/reading/levels/reach.js";
import { seeded } from "../../support/levels.js";
import { playAll } from "../../support/play-all.js";
import { randomStoreys } from "../../support/random-storeys.js";

const LEVELS = Number(process.env.POCOCASTER_LEVELS ?? 24);

/** Its doors are locked, and it has their key, an exit and an obstacle on the ground. */
function levelOf(seed) {
  const random = seeded(seed);
  const plan = randomStoreys(seed, { side: 5, storeys: seed % 2 });
  const anywhere = () => centreOf(1 + Math.floor(random() * 4)) + 300;
  const things = [Role.Key, Role.Exit, Role.Obstacle].map((role) => ({
    x: anywhere(),
    y: anywhere() - 900,
    role,
    value: 1,
  }));
  const tiles = plan.tiles.map((tile) =>
    tile.kind === TileKind.Door ? { ...tile, key: 1 } : tile,
  );
  return buildLevel({ ...plan, tiles, things });
}

/** Gives how many places were compared. A coarse search must find no more than `check`, and a fine one no less. */
function compare(seed, jumps) {
  const level = levelOf(seed);
  const { nodes, prizes } = findReach(level, true);
  const most = jumps ? Need.Jump : Need.Nothing;
  const names = (nodes, things) => [
    ...[...nodes].map((node) => `node ${node}`),
    ...[...things]
      .filter((thing) => thing < 2)
      .map((thing) => `thing ${thing}`),
  ];
  const easy = (ways) =>
    [...ways.keys()].filter((key) => ways.get(key).need <= most);
  const played = (options) => {
    const { nodes, things } = playAll(level, { jumps, ...options });
    return names(nodes, things);
  };
  const checked = names(easy(nodes), easy(prizes));
  const coarse = played({ flukes: false });
  expect(checked, `seed ${seed}`).to.include.members(coarse);
  if (checked.length > coarse.length) {
    const fine = played({ grain: ONE >> (jumps ? 3 : 4) });
    expect(fine, `seed ${seed}`).to.include.members(checked);
  }
  return checked.length;
}

describe("the places that check can reach @slow", function () {
  this.timeout(0);
  for (const jumps of [false, true]) {
    it(`are those that a player can, ${jumps ? "with" : "without"} jumps`, () => {
      const levels = jumps ? LEVELS / 4 : LEVELS;
      let places = 0;
      for (let seed = 0; seed < levels; seed++) places += compare(seed, jumps);
      expect(places).to.be.above(5 * levels);
    });
  }

  it("leave out the cell of a push wall that has an obstacle in it", () => {
    expect(compare(174, false)).to.be.above(5);
  });
});
