import { expect } from "chai";
import {
  Dungeon,
  ONE,
  Role,
  TileKind,
  World,
  nameId,
} from "../../../src/index.js";
import { AROUND, SIDE, cellsOf, explore, withWallsPushed } from "./solver.js";
import { THEME, lettersOf, thingsOf } from "./theme.js";

const SEEDS = 2000;

describe("a generated dungeon", () => {
  const dungeon = new Dungeon();
  const levels = [];
  const mapOf = (...settings) =>
    lettersOf(dungeon.generate(...settings)).join("");

  before(() => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const level = dungeon.generate(THEME, seed, seed % 12);
      const map = lettersOf(level).join("");
      const { words, thingCount } = level;
      levels.push({
        seed,
        map,
        thingCount,
        memory: words.buffer,
        ...explore(map),
      });
    }
  });

  /** Fails with a picture of the first level that breaks a rule. */
  function every(rule) {
    const bad = levels.find((level) => !rule(level));
    if (bad)
      expect.fail(`seed ${bad.seed}:\n${bad.map.match(/.{32}/g).join("\n")}`);
  }

  it("can be finished with no secret, and its exit is far away", () => {
    every(({ map, steps }) => steps.get(map.indexOf("x")) >= 18);
  });

  it("needs every one of its keys, and has one at least", () => {
    every(
      ({ map, keys }) =>
        keys.length > 0 &&
        keys.length === cellsOf(map, "123").length &&
        [...keys].every(
          (without) => !explore(map, { without }).steps.has(map.indexOf("x")),
        ),
    );
  });

  it("hides treasures, and nothing else, behind its secrets", () => {
    every(
      ({ map, steps }) =>
        map.includes("$") &&
        cellsOf(map, "$").every((cell) => !steps.has(cell)) &&
        cellsOf(map, "abcxem+tD123").every((cell) => steps.has(cell)),
    );
  });

  it("is connected once its walls are pushed and broken, and they cover nothing", () => {
    every(({ map, steps }) => {
      const after = withWallsPushed(map, steps);
      const open = ".$@abcxem+tD123W";
      const all = explore(after, { secrets: true }).steps;
      return (
        all.size === cellsOf(after, open).length &&
        cellsOf(after, "$").length === cellsOf(map, "$").length
      );
    });
  });

  it("sets each door, grate and secret between two walls, with floor before and behind", () => {
    every(({ map }) =>
      cellsOf(map, "D123GPW").every((cell) => {
        const around = AROUND.map((step) =>
          "#oD123GPW".includes(map[cell + step]) ? map[cell + step] : ".",
        );
        return ["#.#.", ".#.#"].includes(around.join(""));
      }),
    );
  });

  it("gives each thing a cell of its own, and a safe start with a way ahead", () => {
    every(({ map, thingCount }) => {
      const start = map.indexOf("@");
      const far = (cell) =>
        Math.abs((cell % SIDE) - (start % SIDE)) +
          Math.abs((cell >> 5) - (start >> 5)) >=
        8;
      return (
        cellsOf(map, "abcxem+$to").length === thingCount &&
        thingCount <= 64 &&
        cellsOf(map, "em").every(far)
      );
    });
  });

  it("has a loop: a passage that can be shut with nothing cut off", () => {
    for (const { seed, map, steps } of levels.slice(0, 30)) {
      const shut = (cell) => `${map.slice(0, cell)}#${map.slice(cell + 1)}`;
      const isLoop = (cell) =>
        AROUND.some(
          (step) => map[cell + step] === "#" && map[cell - step] === "#",
        ) && explore(shut(cell)).steps.size === steps.size - 1;
      expect(cellsOf(map, ".D").some(isLoop), `seed ${seed}`).to.equal(true);
    }
  });

  it("differs with the seed, and grows harder with the difficulty", () => {
    expect(new Set(levels.map(({ map }) => map)).size).to.equal(SEEDS);
    const mean = (difficulty, letters) => {
      const maps = levels.filter(({ seed }) => seed % 12 === difficulty);
      return (
        maps.reduce((sum, { map }) => sum + cellsOf(map, letters).length, 0) /
        maps.length
      );
    };
    expect([0, 4, 10].map((level) => mean(level, "em"))).to.eql([5, 9, 12]);
    expect([0, 4, 10].map((level) => mean(level, "+"))).to.eql([12, 10, 7]);
    expect(mean(10, "m") / 12).to.be.above((2 * mean(0, "m")) / 5);
    expect(mean(10, "123")).to.be.above(mean(0, "123") + 1);
    for (const letter of "DGPWo")
      expect(mean(4, letter), letter).to.be.above(0.4);
  });

  it("is always built in the same memory, and owes nothing to the last", () => {
    every(({ memory }) => memory === levels[0].memory);
    expect(mapOf(THEME, 5, 5)).to.equal(levels[5].map);
  });

  it("keeps a piece's own fields, and sets its role", () => {
    const exit = Object.freeze({
      type: nameId("x"),
      size: 99,
      value: 7,
      role: Role.Prop,
      x: 0,
    });
    const things = thingsOf(dungeon.generate({ ...THEME, exit }, 1));
    expect(things.find(({ role }) => role === Role.Exit)).to.include({
      size: 99,
      value: 7,
    });
  });

  it("can be made from the smallest theme, with any seed and difficulty", () => {
    const { styles, door, exit } = THEME;
    for (const seed of [0, -1, 2 ** 31 - 1, 77]) {
      const map = mapOf({ styles, door, exit }, seed, 1e6);
      expect(map).to.match(/^[#.DP@x]+$/);
      expect(explore(map).steps.has(map.indexOf("x"))).to.equal(true);
    }
  });

  it("names what is wrong with a theme or a difficulty", () => {
    expect(() => dungeon.generate({ ...THEME, styles: [] }, 1)).to.throw(
      RangeError,
      "number of styles",
    );
    expect(() => dungeon.generate(THEME, 1, -1)).to.throw(
      RangeError,
      "difficulty",
    );
  });
});

describe("a generated dungeon's heights", () => {
  const dungeon = new Dungeon();

  /** The floor and ceiling of each cell that is not a wall, in tiles. */
  function spansOf(theme, seed) {
    const world = new World(dungeon.generate(theme, seed, seed % 12));
    return Array.from({ length: SIDE * SIDE }, (_, cell) => {
      const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
      if (world.kindAt(x, y) === TileKind.Wall) return undefined;
      return [world.floorAt(x, y) / ONE, world.ceilingAt(x, y) / ONE];
    });
  }

  it("never hinder a walk either way, so a level that can be solved flat still can", () => {
    let range = 0;
    for (let seed = 0; seed < 500; seed++) {
      const spans = spansOf(THEME, seed);
      spans.forEach((here, cell) => {
        for (const next of [spans[cell + 1], spans[cell + SIDE]]) {
          if (!here || !next) continue;
          const room = Math.min(here[1], next[1]) - Math.max(here[0], next[0]);
          if (Math.abs(here[0] - next[0]) > 0.25 || room < 0.75) {
            expect.fail(`seed ${seed}, cell ${cell}: ${here} to ${next}`);
          }
        }
      });
      const floors = spans.filter(Boolean).map(([floor]) => floor);
      range += Math.max(...floors) - Math.min(...floors);
    }
    expect(range / 500).to.be.above(1);
  });

  it("are left out for a flat theme", () => {
    const spans = spansOf({ ...THEME, isFlat: true }, 3).filter(Boolean);
    expect([...new Set(spans.map(String))]).to.eql(["0,1"]);
  });
});
