import { expect } from "chai";
import {
  Automap,
  Frame,
  Lights,
  MapColour,
  TileKind,
  View,
  centreOf,
  drawMap,
  toFixed,
  toRgb24,
} from "../../../src/index.js";
import {
  LEGEND,
  poseOf,
  randomMap,
  seeded,
  testPack,
  worldOf,
} from "../../support/levels.js";

/** Each letter's floor and ceiling, in tiles. */
const HEIGHTS = {
  ".": [0, 2],
  c: [0.5, 2], // a counter
  w: [0.375, 0.875], // a window
  s: [0.875, 1.5], // a window with a high sill
  l: [0, 0.375], // a low lintel
  p: [-2, 2], // a pit
  a: [0.25, 2], // steps
  b: [0.75, 2],
  d: [1, 2],
};

function worldWith(map, extra = {}) {
  const legend = { "#": LEGEND["#"], "@": LEGEND["."] };
  for (const [letter, [floor, ceiling]] of Object.entries(HEIGHTS)) {
    legend[letter] = {
      kind: TileKind.Floor,
      floorHeight: toFixed(floor),
      ceilingHeight: toFixed(ceiling),
    };
  }
  return worldOf(
    map,
    { ambient: 0, spawn: poseOf(0.5, 0.5), ...extra },
    legend,
  );
}

/** A row of cells, seen from its first: `?` stands for each that is dark, or is not on the automap. */
function along(row) {
  const world = worldWith(row);
  const lights = new Lights(world);
  const automap = new Automap(world, { radius: 12 });
  lights.add(centreOf(0), centreOf(0), 12);
  lights.tick();
  automap.tick(poseOf(0, 0));
  const show = (test) => row.replace(/./g, (is, x) => (test(x) ? is : "?"));
  return {
    lit: show((x) => world.light[world.level.indexOf(x, 0)] > 0),
    seen: show((x) => automap.hasSeen(x, 0)),
  };
}

describe("light and the automap, with heights", () => {
  for (const [what, row, lit, seen = lit] of [
    ["pass over a counter", "..c....", "..c...."],
    ["pass through a window", "..w....", "..w...."],
    ["stop at a high sill", "..s....", "..s????"],
    ["climb stairs", ".acbddd", ".acbddd"],
    ["do not reach over a ledge's edge", ".dddd..", ".d?????"],
    [
      "come down from a ledge, and only spill onto its foot",
      "ddd.....",
      "ddd.....",
      "ddd??...",
    ],
    [
      "cross a pit, and spill into its near side",
      "..ppp..",
      "..p?p..",
      "..???..",
    ],
  ]) {
    it(what, () => expect(along(row)).to.deep.equal({ lit, seen }));
  }

  it("follow a floor as it sinks, in the tick that it passes the eye", () => {
    const world = worldWith("..d...", {
      areas: [{ name: "gate", x: 2, y: 0 }],
    });
    const lights = new Lights(world);
    const automap = new Automap(world);
    lights.add(centreOf(0), centreOf(0), 8);
    world.moveFloor(world.level.object("gate"), 0);
    for (let tick = 0; tick < 40; tick++) {
      world.tick();
      lights.tick();
      automap.tick(poseOf(0, 0));
      const isLow = world.floorAt(2, 0) <= toFixed(0.5);
      expect(world.light[world.level.indexOf(4, 0)] > 0).to.equal(isLow);
      expect(automap.hasSeen(4, 0)).to.equal(isLow);
    }
    expect(automap.hasSeen(4, 0)).to.equal(true);
  });

  it("do not pass between two sills that meet at a point", () => {
    const world = worldWith("..s.. .s... s.... .....");
    const automap = new Automap(world);
    const lights = new Lights(world);
    automap.tick(poseOf(0, 0));
    lights.add(centreOf(0), centreOf(0), 8);
    lights.tick();
    for (const cell of [
      [2, 1],
      [1, 2],
      [2, 2],
      [3, 1],
      [3, 3],
    ]) {
      expect(automap.hasSeen(...cell), `${cell}`).to.equal(false);
      expect(world.light[world.level.indexOf(...cell)], `${cell}`).to.equal(0);
    }
  });

  it("see every floor that a straight line in three dimensions reaches @slow", () => {
    let [reached, hidden] = [0, 0];
    for (let seed = 1; seed <= 40; seed++) {
      const shares = { c: 0.05, w: 0.03, s: 0.05, l: 0.02, p: 0.05, d: 0.05 };
      const map = randomMap(seeded(seed), 13, 13, shares).map((row) =>
        row.replace("@", "."),
      );
      if (map[6][6] !== ".") continue;
      const automap = new Automap(worldWith(map, { spawn: poseOf(6.5, 6.5) }), {
        radius: 9,
      });
      automap.tick(poseOf(6, 6));
      for (let cell = 0; cell < 13 * 13; cell++) {
        const [x, y] = [cell % 13, Math.floor(cell / 13)];
        const rise = HEIGHTS[map[y][x]][0];
        // A hair to one side, so that the line meets no corner.
        const isClear = Array.from({ length: 2000 }, (_, i) => i / 2000).every(
          (t) => {
            const u = Math.floor(6.507 + (x - 6) * t);
            const v = Math.floor(6.497 + (y - 6) * t);
            const [floor, ceiling] = HEIGHTS[map[v][u]];
            return (
              0.5 + rise * t > floor + 0.02 && 0.5 + rise * t < ceiling - 0.02
            );
          },
        );
        if (isClear) {
          expect(automap.hasSeen(x, y), `${x}, ${y} in ${map}`).to.equal(true);
          reached++;
        }
        if (!automap.hasSeen(x, y)) hidden++;
      }
    }
    expect(Math.min(reached, hidden)).to.be.above(500);
  });

  it("are shown on the map: the higher a floor, the greener", () => {
    const view = new View(testPack());
    view.cast(worldWith(".#pacbd."), poseOf(0.5, 0.5, 180));
    const frame = new Frame(64, 8);
    drawMap(frame, view, 0, 0, 64, 8);
    const colours = [2, 7, 3, 4, 5, 6].map((x) => frame.pixels[x * 8]);
    const greens = colours.map((colour) => (toRgb24(colour) >> 8) & 0xff);
    expect(colours[1]).to.equal(MapColour.Floor);
    expect(greens).to.deep.equal([...new Set(greens)].sort((a, b) => a - b));
  });
});
