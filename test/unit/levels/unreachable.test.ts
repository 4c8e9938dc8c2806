import { expect } from "chai";
import { ONE, Role, Side, centreOf } from "../../../src/index.js";
import { findUnreachable } from "../../../tools/reading/levels/unreachable.js";
import { storeyWorld } from "../../support/storeys.js";
import { floorOf, terraced } from "../../support/terraces.js";

/**
 * `k` is key 1 and `x` the exit, on the ground; `K` is the key in a pit, `X` the exit two
 * tiles up, and `y` the exit a quarter of a tile down. `o` is a barrel on a step.
 */
const LEGEND = {
  k: floorOf(0, 4),
  K: floorOf(-1, 4),
  x: floorOf(0, 4),
  X: floorOf(2, 4),
  y: floorOf(-0.25, 4),
  o: floorOf(0.25, 4),
  _: floorOf(0, 0.5),
  u: floorOf(-0.7, 4),
  v: floorOf(-0.35, 4),
  V: floorOf(-3, 4),
};
const ROLES = { k: Role.Key, x: Role.Exit, y: Role.Exit, o: Role.Obstacle };

function check(level) {
  const warnings = [];
  const { dependent } = findUnreachable(
    { name: "0", level, place: { file: "a" }, thingPlaces: [] },
    (_, message) => warnings.push(message),
  );
  return [...warnings, ...dependent.map(({ area }) => `area ${area}`)].join(
    "\n",
  );
}

function warningsOf(map, { lift = 0, ...extra } = {}) {
  const things = map.split(" ").flatMap((row, y) =>
    [...row.toLowerCase()].flatMap((letter, x) => {
      const role = ROLES[letter];
      const thing = { x: centreOf(x), y: centreOf(y), role, value: 1, lift };
      return role ? thing : [];
    }),
  );
  return check(terraced(map, { things, ...extra }, LEGEND).level);
}

describe("the check of keys and exits, with heights", () => {
  it("takes stairs, drops, rising doors and lifts", () => {
    expect(warningsOf("@abcdefgX")).to.equal("");
    expect(warningsOf("@ab.Rx")).to.equal("");
    const lifts = [{ x: 1, y: 0, floorTo: 2 * ONE }];
    expect(warningsOf("@.X", { lifts })).to.equal("");
  });

  it("stops at a ledge, a low ceiling, or a lift that falls short", () => {
    const lifts = [{ x: 1, y: 0, floorTo: ONE }];
    for (const warning of [
      warningsOf("@aX"),
      warningsOf("@_x"),
      warningsOf("@.X", { lifts }),
    ]) {
      expect(warning).to.match(/^the exit in cell \(2, 0\).*a ledge/);
    }
  });

  it("does not count a key at the foot of a drop with no way back", () => {
    expect(warningsOf("K@1x")).to.match(/^the exit .* no way back/);
    expect(warningsOf("k@1x")).to.equal("");
    expect(warningsOf("K@1x uv##")).to.equal("");
  });

  it("finds a barrel on the only stair, though the ground goes round it", () => {
    expect(warningsOf("@obcdefgX .........")).to.match(/without a jump/);
    expect(warningsOf("@obcdefgX .#######. .........")).to.match(
      /an obstacle is in the way/,
    );
  });

  it("finds a push wall that has a step behind it", () => {
    expect(warningsOf("@P.. ##x#")).to.equal("");
    expect(warningsOf("@Paa ##x#")).to.match(/a push wall cannot slide/);
  });

  it("runs off a ledge and over a pit, and from corner to corner", () => {
    expect(warningsOf("@Vy")).to.equal("");
    expect(warningsOf("@V Vx")).to.equal("");
    expect(warningsOf("@VVVVy")).to.match(/a ledge/);
  });

  it("says what takes a jump", () => {
    for (const map of ["@bx", "@VVx"])
      expect(warningsOf(map)).to.match(/^the exit .* without a jump/);
  });

  it("says that a key hangs too high", () => {
    const warnings = [0.5, 1.25, 3].map((lift) =>
      warningsOf("@k", { lift: lift * ONE }),
    );
    expect(warnings[0]).to.equal("");
    expect(warnings[1]).to.match(/without a jump/);
    expect(warnings[2]).to.match(/hangs too high/);
  });

  it("names the area that the game has to move", () => {
    const areas = [{ name: "slab", x: 1, y: 0 }];
    expect(warningsOf("@.X", { areas })).to.equal("area slab");
    expect(warningsOf("@.x", { areas })).to.equal("");
  });

  it("finds a ledge or a low ceiling inside a named area", () => {
    const areas = [{ name: "hall", x: 0, y: 0, width: 3 }];
    expect(warningsOf("@.X", { areas })).to.match(/a ledge/);
    expect(warningsOf("@_x", { areas })).to.match(/a low ceiling/);
  });

  it("takes a lift to a landing that it passes", () => {
    const lifts = [{ x: 1, y: 0, floorTo: 3 * ONE }];
    expect(warningsOf("@.X", { lifts })).to.equal("");
  });
});

describe("the check of keys and exits, with storeys", () => {
  const exitAt = (x, z) => [{ x: centreOf(x), y: ONE / 2, z, role: Role.Exit }];
  const hall = (extra) => check(storeyWorld("@,,,,,, -----,,", extra).level);

  it("tells an exit on a balcony from one beneath it", () => {
    expect(hall({ things: exitAt(6, 0) })).to.equal("");
    expect(hall({ things: exitAt(6, 1.25 * ONE) })).to.match(/a ledge/);
  });

  it("goes up a ramp", () => {
    const ramps = [
      { x: 2, y: 0, width: 3, toward: Side.East, from: 0, to: 1.25 * ONE },
    ];
    expect(hall({ ramps, things: exitAt(6, 1.25 * ONE) })).to.equal("");
    expect(hall({ ramps, things: exitAt(6, 0) })).not.to.equal("");
  });

  it("passes a diagonal by its open half alone", () => {
    const past = (map) => check(storeyWorld(map, { things: exitAt(2) }).level);
    expect(past("@◢.\n#..")).not.to.equal("");
    expect(past("@◥.\n#..")).to.equal("");
  });
});
