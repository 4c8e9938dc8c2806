import { expect } from "chai";
import { Role, buildLevel, centreOf } from "../../../src/index.js";
import { Need, findReach } from "../../../tools/reading/levels/reach.js";
import { LEGEND, planOf, randomMap, seeded } from "../../support/levels.js";

/** `a` and `b` are the keys of doors `1` and `2`, and `x` is a cell to ask about. */
const SYMBOLS = { ...LEGEND, a: LEGEND["."], b: LEGEND["."], x: LEGEND["."] };
const KEYS = { a: 1, b: 2 };

function reachOf(rows) {
  const things = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) =>
      KEYS[letter]
        ? {
            x: centreOf(x),
            y: centreOf(y),
            role: Role.Key,
            value: KEYS[letter],
          }
        : [],
    ),
  );
  const level = buildLevel(planOf(rows, { things }, SYMBOLS));
  const { nodes } = findReach(level, true);
  const wayTo = (x, y) => nodes.get(level.indexOf(x, y));
  return { wayTo, has: (x, y) => wayTo(x, y)?.need === Need.Nothing };
}

/** Every "x,y" that any order of moves gets to, by trying each state of the whole map. */
function searchAll(rows) {
  const width = rows[0].length + 1;
  const start = rows.join("#");
  const states = new Set([`${start.indexOf("@")} ${start}`]);
  const reached = new Set();
  for (const state of states) {
    const [at, map] = [parseInt(state), state.split(" ")[1]];
    reached.add(`${at % width},${Math.floor(at / width)}`);
    const holds = (key) => start.includes(key) && !map.includes(key);
    for (const step of [1, -1, width, -width]) {
      const cells = [...map];
      const next = cells[at + step] ?? "#";
      if (
        "#G".includes(next) ||
        (next === "1" && !holds("a")) ||
        (next === "2" && !holds("b"))
      )
        continue;
      if (next === "P") {
        const isFree = (n) => ".@".includes(cells[at + step * n] ?? "#");
        if (!isFree(2)) continue;
        cells[at + step * (isFree(3) ? 3 : 2)] = "#";
      }
      if ("PWab".includes(next)) cells[at + step] = ".";
      states.add(`${at + step} ${cells.join("")}`);
    }
  }
  return reached;
}

describe("reach", () => {
  const cases = [
    ["through a door and a weak wall", "@DW.x", true],
    ["not through a grate", "@Gx", false],
    ["not between walls that meet at a point", "@# #x", false],
    ["not to keys that lie behind their doors", "a.b1@2x", false],
    ["back and forth for keys", "b1@a2x", true],
    ["not past a push wall that has no room", "@P# #x#", false],
    ["not along a corridor that a push wall blocks", "@P...x", false],
    ["into an opening that a push wall passes", "@P.. ##x#", true],
    ["not into one where it stops", "@P.. ###x", false],
    [
      "past a push wall that can go another way",
      "@.### .P..x #.### #.###",
      true,
    ],
    ["past one that has room once a weak wall is gone", "...# @PW# #x##", true],
  ];
  for (const [rule, map, expected] of cases) {
    it(`goes ${rule}`, () => {
      const rows = map.split(" ");
      const y = rows.findIndex((row) => row.includes("x"));
      expect(reachOf(rows).has(rows[y].indexOf("x"), y)).to.equal(expected);
    });
  }

  it("names the key that it lacked", () => {
    const { wayTo } = reachOf(["b2@1a"]);
    expect([wayTo(0, 0), wayTo(4, 0)]).to.eql([
      { need: Need.Key, what: 2 },
      { need: Need.Key, what: 1 },
    ]);
  });

  function compare(seed, shares, check) {
    const random = seeded(seed);
    const cells = [...randomMap(random, 6, 5, shares).join("")];
    for (const key of "ab") {
      const at = Math.floor(random() * cells.length);
      if (cells[at] === ".") cells[at] = key;
    }
    const rows = cells.join("").match(/.{6}/g);
    const [reach, truth] = [reachOf(rows), searchAll(rows)];
    cells.forEach((_, i) => {
      const [x, y] = [i % 6, Math.floor(i / 6)];
      if (!check(reach.has(x, y), truth.has(`${x},${y}`))) {
        expect.fail(`cell ${x},${y} of\n${rows.join("\n")}`);
      }
    });
  }

  it("equals a search of every state, where there is no push wall", () => {
    const shares = { "#": 0.2, 1: 0.1, 2: 0.1, D: 0.05, G: 0.05, W: 0.05 };
    for (let seed = 0; seed < 150; seed++)
      compare(seed, shares, (a, b) => a === b);
  });

  it("equals a search of every order of pushes @slow", () => {
    const shares = { "#": 0.3, 1: 0.05, W: 0.03, P: 0.12 };
    for (let seed = 0; seed < 300; seed++)
      compare(seed, shares, (a, b) => a === b);
  });
});
