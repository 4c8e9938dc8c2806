import { expect } from "chai";
import fc from "fast-check";
import {
  circleContains,
  forEachCircleSpan,
  forEachCircleSpanWithin,
  forEachInCircle,
  forEachInCircleWithin,
  forEachInRing,
  someInCircle,
  someInRing,
} from "../../../src/index.js";

/** The definition, in reading order. */
function bruteForce(cx, cy, radius) {
  const cells = [];
  const box = Math.ceil(radius) + 1;
  for (let dy = -box; dy <= box; dy++) {
    for (let dx = -box; dx <= box; dx++) {
      if (dx * dx + dy * dy <= radius * radius) cells.push([cx + dx, cy + dy]);
    }
  }
  return cells;
}

function cellsOf(walk) {
  const cells = [];
  walk((x, y) => cells.push([x, y]));
  return cells;
}

function cellsOfSpans(walk) {
  const cells = [];
  walk((y, left, right) => {
    if (left > right) throw new Error(`the span of row ${y} is empty`);
    for (let x = left; x <= right; x++) cells.push([x, y]);
  });
  return cells;
}

const sorted = (cells) => cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
const disc = (cx, cy, radius) =>
  sorted(cellsOf((visit) => forEachInCircle(cx, cy, radius, visit)));
const spans = (cx, cy, radius) =>
  sorted(cellsOfSpans((visit) => forEachCircleSpan(cx, cy, radius, visit)));
const same = (cells, expected) =>
  expect(cells.join(" ")).to.equal(expected.join(" "));
const inside =
  (bounds) =>
  ([x, y]) =>
    x >= bounds.left &&
    x <= bounds.right &&
    y >= bounds.top &&
    y <= bounds.bottom;

const SEEDED = { seed: 1, numRuns: 300 };
const anyRadius = fc.integer({ min: 0, max: 120 }).map((tenths) => tenths / 10);
const near = fc.integer({ min: -14, max: 14 });
const anyBounds = fc.record({
  left: near,
  top: near,
  right: near,
  bottom: near,
});
const BOX = { left: 0, top: 0, right: 2, bottom: 1 };

describe("the circle iterator", () => {
  it("gives each cell of the definition once, for radii 0 to 64 in tenths", () => {
    const side = 133;
    for (let tenths = 0; tenths <= 640; tenths++) {
      const radius = tenths / 10;
      const cx = ((tenths * 7919) % 2001) - 1000;
      const cy = ((tenths * 104729) % 2001) - 1000;
      const at = (x, y) => (y - cy + 66) * side + x - cx + 66;
      const byCell = new Uint8Array(side * side);
      const bySpan = new Uint8Array(side * side);
      let surplus = 0;
      forEachInCircle(
        cx,
        cy,
        radius,
        (x, y) => (byCell[at(x, y)]++, surplus++),
      );
      forEachCircleSpan(cx, cy, radius, (y, left, right) => {
        for (let x = left; x <= right; x++, surplus++) bySpan[at(x, y)]++;
      });
      const box = Math.ceil(radius) + 1;
      for (let y = cy - box; y <= cy + box; y++) {
        for (let x = cx - box; x <= cx + box; x++) {
          const wanted = Number(
            (x - cx) ** 2 + (y - cy) ** 2 <= radius * radius,
          );
          surplus -= wanted * 2;
          if (
            byCell[at(x, y)] !== wanted ||
            bySpan[at(x, y)] !== wanted ||
            Number(circleContains(cx, cy, radius, x, y)) !== wanted
          ) {
            expect.fail(`radius ${radius}, offset (${x - cx}, ${y - cy})`);
          }
        }
      }
      expect(surplus, `radius ${radius}`).to.equal(0);
    }
  });

  it("agrees with the definition on both sides of each square root", () => {
    for (let square = 1; square <= 130; square++) {
      for (const nudge of [1 - Number.EPSILON, 1, 1 + Number.EPSILON]) {
        const radius = Math.sqrt(square) * nudge;
        const expected = bruteForce(0, 0, radius);
        same(disc(0, 0, radius), expected);
        same(spans(0, 0, radius), expected);
        same(
          bruteForce(0, 0, 13).filter(([x, y]) =>
            circleContains(0, 0, radius, x, y),
          ),
          expected,
        );
      }
    }
  });

  it("works round centres past 32 bits", () => {
    for (const centre of [2 ** 31 - 2, -(2 ** 31), 2 ** 40, -(2 ** 52)]) {
      const expected = bruteForce(centre, -centre, 3.5);
      same(disc(centre, -centre, 3.5), expected);
      same(spans(centre, -centre, 3.5), expected);
      same(
        cellsOf((visit) => forEachInRing(centre, -centre, -1, 3.5, visit)),
        expected,
      );
      expect(circleContains(centre, 0, 3, centre + 3, 0)).to.equal(true);
      expect(circleContains(centre, 0, 3, centre + 2 ** 32, 0)).to.equal(false);
    }
  });

  it("works with radii whose squares pass 32 bits", () => {
    const radius = 70000.5;
    let rows = 0;
    forEachCircleSpan(0, 0, radius, (y, left, right) => {
      const reach = Math.floor(Math.sqrt(radius * radius - y * y));
      if (left !== -reach || right !== reach) expect.fail(`row ${y}`);
      rows++;
    });
    expect(rows).to.equal(140001);
  });

  it("takes a fractional position as the cell that holds it", () => {
    same(disc(3.9, -0.1, 2), bruteForce(3, -1, 2));
    same(spans(3.9, -0.1, 2), bruteForce(3, -1, 2));
    expect(circleContains(3.9, -0.1, 2, 5.99, -0.5)).to.equal(true);
    expect(circleContains(3.9, -0.1, 2, 6, -0.5)).to.equal(false);
  });

  it("never gives a coordinate of −0", () => {
    expect(disc(-0, -0, 1)).to.deep.equal(bruteForce(0, 0, 1));
    expect(spans(-0, -0, -0)).to.deep.equal([[0, 0]]);
  });

  it("is empty for a negative or NaN radius, or a centre that is not finite", () => {
    for (const [cx, cy, radius] of [
      [0, 0, -0.5],
      [0, 0, -3],
      [0, 0, NaN],
      [0, 0, -Infinity],
      [NaN, 0, 2],
      [0, Infinity, 2],
    ]) {
      same(disc(cx, cy, radius), []);
      same(spans(cx, cy, radius), []);
      expect(circleContains(cx, cy, radius, 0, 0)).to.equal(false);
      expect(someInCircle(cx, cy, radius, () => true, BOX)).to.equal(false);
    }
  });

  it("refuses to walk an endless disc, which still contains everything", () => {
    for (const walk of [forEachInCircle, forEachCircleSpan, someInCircle]) {
      expect(() => walk(0, 0, Infinity, () => false)).to.throw(
        RangeError,
        "not Infinity",
      );
    }
    expect(circleContains(0, 0, Infinity, 1e15, -1e15)).to.equal(true);
  });

  it("gives a visitor its cell or span, and nothing more", () => {
    const calls = [];
    forEachInCircle(4, 5, 0, (...all) => calls.push(all));
    forEachCircleSpan(4, 5, 0, (...all) => calls.push(all));
    expect(calls).to.deep.equal([
      [4, 5],
      [5, 4, 4],
    ]);
  });

  it("ignores what a visitor returns", () => {
    for (const result of [true, false, 0, 1]) {
      let calls = 0;
      const visit = () => (calls++, result);
      forEachInCircle(0, 0, 1, visit);
      forEachCircleSpan(0, 0, 1, visit);
      forEachInRing(0, 0, 0, 1, visit);
      forEachInCircleWithin(0, 0, 1, BOX, visit);
      forEachCircleSpanWithin(0, 0, 1, BOX, visit);
      expect(calls).to.equal(5 + 3 + 4 + 3 + 2);
    }
  });

  describe("corrects the notes:", () => {
    it("containment is measured from the centre", () => {
      expect(circleContains(100, 50, 2, 102, 50)).to.equal(true);
      expect(circleContains(100, 50, 2, 1, 1)).to.equal(false);
    });

    it("each run is the last one turned by 90° about the centre", () => {
      const cells = cellsOf((visit) => forEachInCircle(10, 20, 2.5, visit));
      same(cells.slice(0, 4), [
        [9, 18],
        [12, 19],
        [11, 22],
        [8, 21],
      ]);
    });

    it("rows step inward, and stop at the centre", () => {
      const rows = [];
      forEachCircleSpan(0, 10, 2, (y) => rows.push(y));
      expect(rows).to.deep.equal([8, 12, 9, 11, 10]);
    });

    it("the axes and the centre are visited", () => {
      same(disc(5, 5, 1), [
        [5, 4],
        [4, 5],
        [5, 5],
        [6, 5],
        [5, 6],
      ]);
    });

    it("a radius from 2.5 to 2.99 starts at row 2", () => {
      for (const radius of [2.5, 2.75, 2.99]) {
        expect(disc(0, 0, radius)[0][1]).to.equal(-2);
      }
    });
  });
});

describe("parts of a disc", () => {
  it("clipped, they are the disc's cells that are in the rectangle", () => {
    const property = fc.property(
      near,
      near,
      anyRadius,
      anyBounds,
      (cx, cy, radius, bounds) => {
        const expected = bruteForce(cx, cy, radius).filter(inside(bounds));
        same(
          cellsOf((visit) =>
            forEachInCircleWithin(cx, cy, radius, bounds, visit),
          ),
          expected,
        );
        same(
          cellsOfSpans((visit) =>
            forEachCircleSpanWithin(cx, cy, radius, bounds, visit),
          ),
          expected,
        );
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  it("a small part of a vast disc is found without walking the rest", () => {
    const bounds = {
      left: 3e7 - 4,
      top: 4e7 - 4,
      right: 3e7 + 4,
      bottom: 4e7 + 4,
    };
    const expected = bruteForce(3e7, 4e7, 6)
      .filter(inside(bounds))
      .filter(
        ([x, y]) => BigInt(x) ** 2n + BigInt(y) ** 2n <= 25n * 10n ** 14n,
      );
    expect(expected.length).to.be.within(30, 50);
    same(
      cellsOf((visit) => forEachInCircleWithin(0, 0, 5e7, bounds, visit)),
      expected,
    );
  });

  it("an endless disc fills its rectangle, and an endless rectangle clips nothing", () => {
    expect(
      cellsOf((visit) => forEachInCircleWithin(9, 9, Infinity, BOX, visit)),
    ).to.have.length(6);
    const half = { left: 0, top: -Infinity, right: Infinity, bottom: Infinity };
    same(
      cellsOf((visit) => forEachInCircleWithin(0, 0, 3, half, visit)),
      bruteForce(0, 0, 3).filter(inside(half)),
    );
  });

  it("a ring is one disc less another", () => {
    const bounds = fc.option(anyBounds, { nil: undefined, freq: 2 });
    const property = fc.property(
      near,
      anyRadius,
      anyRadius,
      bounds,
      (cx, inner, outer, bounds) => {
        const expected = bruteForce(cx, 2, outer)
          .filter(([x, y]) => (x - cx) ** 2 + (y - 2) ** 2 > inner * inner)
          .filter(bounds ? inside(bounds) : () => true);
        same(
          cellsOf((visit) => forEachInRing(cx, 2, inner, outer, visit, bounds)),
          expected,
        );
        const tested = cellsOf((visit) =>
          someInRing(cx, 2, inner, outer, (x, y) => !visit(x, y), bounds),
        );
        same(tested, expected);
      },
    );
    fc.assert(property, SEEDED);
  });

  it("a search stops at the first cell that passes", () => {
    const property = fc.property(anyRadius, fc.nat(300), (radius, wanted) => {
      const all = bruteForce(1, -1, radius);
      const tested = [];
      const found = someInCircle(
        1,
        -1,
        radius,
        (x, y) => tested.push([x, y]) > wanted,
      );
      expect(found).to.equal(wanted < all.length);
      same(tested, all.slice(0, wanted + 1));
    });
    fc.assert(property, SEEDED);
  });
});
