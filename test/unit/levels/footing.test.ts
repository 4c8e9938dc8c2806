import { expect } from "chai";
import { ONE, Role, centreOf } from "../../../src/index.js";
import { findUnreachable } from "../../../tools/reading/levels/unreachable.js";
import { floorOf, terraced } from "../../support/terraces.js";

/** `k` is key 1 and `x` the exit, on the ground; `K` is the key in a pit, and `X` the exit two tiles up. */
const LEGEND = {
  k: floorOf(0, 4),
  K: floorOf(-1, 4),
  x: floorOf(0, 4),
  X: floorOf(2, 4),
  _: floorOf(0, 0.5),
  u: floorOf(-0.7, 4),
  v: floorOf(-0.35, 4),
};

function warningsOf(map, extra = {}) {
  const things = map.split(" ").flatMap((row, y) =>
    [...row.toLowerCase()].flatMap((letter, x) => {
      const role = { k: Role.Key, x: Role.Exit }[letter];
      return role ? { x: centreOf(x), y: centreOf(y), role, value: 1 } : [];
    }),
  );
  const { level } = terraced(map, { things, ...extra }, LEGEND);
  const warnings = [];
  findUnreachable(
    { name: "0", level, place: { file: "a" }, thingPlaces: [] },
    (_, message) => warnings.push(message),
  );
  return warnings.join("\n");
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

  it("allows that a game may move a named area", () => {
    const areas = [{ name: "bridge", x: 1, y: 0 }];
    expect(warningsOf("@.X", { areas })).to.equal("");
  });

  it("finds a ledge or a low ceiling inside a named area", () => {
    const areas = [{ name: "hall", x: 0, y: 0, width: 3 }];
    expect(warningsOf("@.X", { areas })).to.match(/a ledge/);
    expect(warningsOf("@_x", { areas })).to.match(/a low ceiling/);
  });
});
