import { expect } from "chai";
import {
  QUARTER_TURN,
  TURN,
  fieldOfView,
  fieldOfViewCone,
  forEachInCircle,
  lineOfSight,
} from "../../../src/index.js";
import { randomMap, seeded } from "../../support/levels.js";
import { sees } from "./oracle.js";

const rowsOf = (map) => map.trim().split(/\s+/);
const wallsOf = (rows) => (x, y) => (rows[y]?.[x] ?? "#") === "#";
const open = () => false;

/** The cells that a walk visits, in order of name; one that is visited twice is there twice. */
function visited(walk) {
  const cells = [];
  walk((x, y) => cells.push(`${x},${y}`));
  return cells.sort();
}

const field = (x, y, radius, isOpaque) =>
  visited((visit) => fieldOfView(x, y, radius, isOpaque, visit));
const disc = (x, y, radius) =>
  visited((visit) => forEachInCircle(x, y, radius, visit));
const xy = (cell) => cell.split(",").map(Number);
const same = (cells, expected, what) =>
  expect(cells.join(" "), what).to.equal(expected.join(" "));

/** In a picture, `?` is floor that `@` must not see, and `X` such a wall. It must see all else. */
function expectPicture(map) {
  const rows = rowsOf(map);
  const y = rows.findIndex((row) => row.includes("@"));
  const isOpaque = (x, y) => "#X".includes(rows[y]?.[x] ?? "#");
  const seen = field(rows[y].indexOf("@"), y, 99, isOpaque);
  const picture = rows.map((row, y) =>
    Array.from(row, (letter, x) => {
      if (!seen.includes(`${x},${y}`)) return isOpaque(x, y) ? "X" : "?";
      return letter === "@" ? letter : isOpaque(x, y) ? "#" : ".";
    }).join(""),
  );
  expect(picture.join("\n")).to.equal(rows.join("\n"));
}

function* scenes(count, side) {
  const random = seeded(7);
  for (let i = 0; i < count; i++) {
    const share = [0.03, 0.1, 0.2, 0.35][i % 4];
    const rows = randomMap(random, side, side, { "#": share });
    const y = rows.findIndex((row) => row.includes("@"));
    const x = rows[y].indexOf("@");
    const name = `\n${rows.join("\n")}\n`;
    yield { x, y, isOpaque: wallsOf(rows), name, random };
  }
}

describe("fieldOfView", () => {
  it("is the circle iterator's disc when nothing is in the way", () => {
    for (let radius = 0; radius <= 20; radius += 0.25) {
      same(field(-3, 7, radius, open), disc(-3, 7, radius), `radius ${radius}`);
    }
    same(field(2 ** 40, 0.5, 5, open), disc(2 ** 40, 0, 5));
  });

  it("sees every wall of a room and its corners, from anywhere in it", () => {
    for (let y = 1; y <= 4; y++) {
      for (let x = 1; x <= 9; x++) {
        const isOpaque = (x, y) => x < 1 || y < 1 || x > 9 || y > 4;
        expect(field(x, y, Infinity, isOpaque)).to.have.length(11 * 6);
      }
    }
  });

  it("sees both walls of a corridor, and not round its bend", () => {
    expectPicture(`
      ##########
      #@.......#
      ########?#
      XXXXXXXX?X`);
  });

  it("leaves a shadow that widens behind a pillar", () => {
    expectPicture(`
      ..........
      .......???
      ....??????
      @.#???????
      ....??????
      .......???
      ..........`);
  });

  it("does not see between two walls that meet at a point", () => {
    expectPicture(`
      @..#??
      ..#???
      .#????
      #?????`);
    expectPicture(`
      ?#?
      #@#
      ?#?`);
  });

  it("matches rays against squares, with each cell once", () => {
    for (const { x, y, isOpaque, name, random } of scenes(60, 11)) {
      const radius = 2 + random() * 10;
      const expected = disc(x, y, radius).filter((cell) =>
        sees(x, y, ...xy(cell), isOpaque),
      );
      same(field(x, y, radius, isOpaque), expected, name);
    }
  });

  it("is symmetric between floor cells", () => {
    let pairs = 0;
    for (const { isOpaque, name } of scenes(16, 14)) {
      const floors = disc(7, 7, 11).filter((cell) => !isOpaque(...xy(cell)));
      const fields = new Map(
        floors.map((cell) => [cell, new Set(field(...xy(cell), 9, isOpaque))]),
      );
      for (const [from, seen] of fields) {
        for (const to of seen) {
          if (fields.get(to)?.has(from) === false)
            expect.fail(`${from} sees ${to} in ${name}`);
          pairs++;
        }
      }
    }
    expect(pairs).to.be.above(100000);
  });

  it("asks nothing about cells beyond a closed map's walls, or beyond its radius", () => {
    for (const { x, y, isOpaque } of scenes(100, 6)) {
      const asked = visited((ask) =>
        fieldOfView(x, y, 5, (x, y) => (ask(x, y), isOpaque(x, y)), open),
      );
      const allowed = disc(x, y, 5).filter((cell) =>
        xy(cell).every((n) => n >= -1 && n <= 6),
      );
      expect(asked.filter((cell) => !allowed.includes(cell))).to.deep.equal([]);
    }
  });

  it("sees the same of an open map, whatever is said of the outside", () => {
    for (const { x, y, isOpaque, random } of scenes(40, 7)) {
      const within = (x, y) => x >= 0 && y >= 0 && x < 7 && y < 7;
      const [walled, ...others] = [
        () => true,
        open,
        () => undefined,
        () => random() < 0.5,
      ].map((outside) =>
        field(x, y, 9, (x, y) =>
          within(x, y) ? isOpaque(x, y) : outside(),
        ).filter((cell) => within(...xy(cell))),
      );
      for (const other of others) same(other, walled);
    }
  });

  it("can be called from its own callbacks", () => {
    for (const { x, y, isOpaque } of scenes(8, 11)) {
      const inner = (x, y) => fieldOfView(x, y, 3, isOpaque, open);
      const nested = visited((visit) =>
        fieldOfView(
          x,
          y,
          8,
          (x, y) => (inner(x, y), isOpaque(x, y)),
          (x, y) => (inner(x, y), visit(x, y)),
        ),
      );
      same(nested, field(x, y, 8, isOpaque));
    }
  });

  it("nests its calls no deeper than the logarithm of the radius", () => {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 100;
    let deepest = 0;
    // Pillars that cut slivers from one side, from the other, all over, and all in one row.
    for (const isPillar of [
      (x, y) => y === 1 + (x - 20) / 2,
      (x, y) => x === 1 + (y - 20) / 2,
      (x, y) => (x * 7 + y * 13) % 61 === 0,
      (x, y) => x + y === 60 && y % 2 === 1,
    ]) {
      fieldOfView(
        0,
        0,
        128,
        (x, y) => x < 0 || y < 0 || isPillar(x, y),
        (x, y) => {
          if (isPillar(x, y))
            deepest = Math.max(
              deepest,
              new Error().stack.split("scanBeam").length - 1,
            );
        },
      );
    }
    Error.stackTraceLimit = stackTraceLimit;
    expect(deepest).to.be.within(2, 7);
  });

  it("gives its callbacks a cell and nothing more", () => {
    const calls = [];
    const note = (...cell) => void calls.push(cell.length);
    fieldOfView(0, 0, 1, note, note);
    expect([...new Set(calls)]).to.deep.equal([2]);
  });

  it("sees out of a wall as if it were floor", () => {
    same(
      field(0, 0, 3, (x, y) => x === 0 && y === 0),
      disc(0, 0, 3),
    );
  });

  it("sees nothing with a negative or NaN radius, or from nowhere", () => {
    same(
      [-1, NaN].flatMap((radius) => field(0, 0, radius, open)),
      [],
    );
    same(field(NaN, 0, 3, open), []);
  });

  it("follows a long corridor, and refuses an endless one", () => {
    const corridor = (x, y) => y !== 0;
    expect(field(0, 0, 5000, corridor)).to.have.length(10001 + 2 * 9999);
    expect(() => fieldOfView(0, 0, Infinity, corridor, open)).to.throw(
      RangeError,
      "16383 steps",
    );
    expect(() => lineOfSight(0, 0, 1e9, 0, corridor)).to.throw(
      RangeError,
      "16383 steps",
    );
  });
});

describe("lineOfSight", () => {
  it("is true of just those cells that fieldOfView visits, floor or wall", () => {
    for (const { x, y, isOpaque, name } of scenes(200, 26)) {
      const inSight = visited((visit) =>
        forEachInCircle(
          x,
          y,
          30,
          (u, v) => lineOfSight(x, y, u, v, isOpaque) && visit(u, v),
        ),
      );
      same(inSight, field(x, y, 30, isOpaque), name);
    }
  });

  it("grazes a corner on one side, but does not squeeze between two", () => {
    const across = (map) => lineOfSight(0, 0, 3, 3, wallsOf(rowsOf(map)));
    expect(across(".#.. .... ...# ....")).to.equal(true);
    expect(across(".#.. .... .... ..#.")).to.equal(false);
  });
});

describe("fieldOfViewCone", () => {
  const cone = (x, y, radius, facing, spread, isOpaque) =>
    visited((visit) =>
      fieldOfViewCone(x, y, radius, facing, spread, isOpaque, visit),
    );

  it("is the part of the field whose centres are in the cone", () => {
    for (const { x, y, isOpaque, name, random } of scenes(600, 17)) {
      const facing = Math.floor((random() * 4 - 2) * TURN);
      const spread = Math.floor(random() * TURN);
      const seen = cone(x, y, 12, facing, spread, isOpaque);
      const outside = (cell) => {
        const [u, v] = xy(cell);
        if (u === x && v === y) return -TURN;
        const turn = Math.atan2(v - y, u - x) - (facing * 2 * Math.PI) / TURN;
        return (Math.acos(Math.cos(turn)) * TURN) / (2 * Math.PI) - spread / 2;
      };
      const allButIt = (cell) => (u, v) =>
        `${u},${v}` !== cell && isOpaque(u, v);
      // A cell on the edge may fall either way, and so may a wall across it whose centre is hidden.
      const isDoubtful = (cell) => {
        const [u, v] = xy(cell);
        const reach =
          (Math.asin(0.71 / Math.hypot(u - x, v - y)) * TURN) / (2 * Math.PI);
        if (Math.abs(outside(cell)) < 3) return true;
        return (
          outside(cell) < 0 &&
          outside(cell) > -reach &&
          !sees(x, y, u, v, allButIt(cell))
        );
      };
      const expected = field(x, y, 12, isOpaque).filter((cell) =>
        isDoubtful(cell) ? seen.includes(cell) : outside(cell) < 0,
      );
      same(seen, expected, `${facing} ${spread} ${name}`);
    }
  });

  it("includes its edges", () => {
    same(cone(0, 0, 1.5, 0, QUARTER_TURN, open), ["0,0", "1,-1", "1,0", "1,1"]);
    same(cone(0, 0, 1.5, TURN / 8, QUARTER_TURN, open), [
      "0,0",
      "0,1",
      "1,0",
      "1,1",
    ]);
    same(cone(0, 0, 2, QUARTER_TURN, 0, open), ["0,0", "0,1", "0,2"]);
  });

  it("is the whole field for a whole turn, and repeats no cell just short of one", () => {
    same(cone(0, 0, 6, 1234, TURN, open), disc(0, 0, 6));
    for (let facing = -4; facing <= 4; facing++) {
      for (const turn of [0, TURN / 8]) {
        const cells = cone(0, 0, 6, facing + turn, TURN - 1, open);
        expect(new Set(cells).size).to.equal(cells.length).and.be.above(105);
      }
    }
  });
});
