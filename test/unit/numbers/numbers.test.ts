import { expect } from "chai";
import fc from "fast-check";
import {
  HASH_SEED,
  TURN,
  UNIT,
  atan2,
  blend,
  cos,
  distance,
  fromDegrees,
  fromRadians,
  idiv,
  imuldiv,
  isqrt,
  mix,
  mixAll,
  nameId,
  rgb,
  sin,
  toDegrees,
  toRadians,
  toRgb24,
  turnBetween,
} from "../../../src/index.js";
import { highProduct } from "../../../src/numbers/integer.js";

const check = (...parts) =>
  fc.assert(fc.property(...parts), { seed: 1, numRuns: 3000 });
const word = fc.integer();
const divisor = word.filter((n) => n !== 0);
const wrap = (big) => Number(BigInt.asIntN(32, big));

describe("integer arithmetic", () => {
  it("divides as 64-bit integers do", () => {
    check(word, word, divisor, (a, b, c) => {
      expect(idiv(a, c)).to.equal(wrap(BigInt(a) / BigInt(c)));
      expect(imuldiv(a, b, c)).to.equal(
        wrap((BigInt(a) * BigInt(b)) / BigInt(c)),
      );
    });
  });

  it("gives the top of a product as 64-bit integers do", () => {
    check(word, word, (a, b) => {
      expect(highProduct(a, b)).to.equal(wrap((BigInt(a) * BigInt(b)) >> 32n));
    });
  });

  it("gives NaN for a zero divisor, as XS does", () => {
    expect([idiv(1, 0), imuldiv(1, 1, 0)]).to.eql([NaN, NaN]);
  });

  it("takes square roots, rounded down", () => {
    check(fc.nat(), (n) => isqrt(n) === Math.floor(Math.sqrt(n)));
    expect(isqrt(3e6 ** 2 + 4e6 ** 2)).to.equal(5e6);
    check(
      fc.integer({ min: 1, max: 46340 }),
      (n) => isqrt(n * n - 1) === n - 1,
    );
  });

  it("measures distance across the largest level", () => {
    const offset = fc.integer({ min: -(2 ** 21), max: 2 ** 21 });
    check(offset, offset, (x, y) => {
      const length = Math.hypot(x, y);
      expect(distance(x, y)).to.be.closeTo(length, 1 + length / 6000);
    });
    expect(distance(3 * 4096, -4 * 4096)).to.equal(5 * 4096);
  });
});

describe("angles", () => {
  it("converts degrees and radians", () => {
    expect([90, -90, 720, 359.9999].map(fromDegrees)).to.eql([
      16384, 49152, 0, 0,
    ]);
    expect(fromRadians(Math.PI)).to.equal(32768);
    expect([toDegrees(8192), toRadians(16384)]).to.eql([45, Math.PI / 2]);
  });

  it("turns the short way", () => {
    expect([turnBetween(10, TURN - 10), turnBetween(TURN - 10, 10)]).to.eql([
      -20, 20,
    ]);
  });

  it("has every sine and cosine within 2 parts in a million, and exact on the axes", () => {
    let worst = 0;
    for (let angle = -TURN; angle < TURN; angle++) {
      const radians = toRadians(angle);
      worst = Math.max(
        worst,
        Math.abs(sin(angle) - Math.sin(radians) * UNIT),
        Math.abs(cos(angle) - Math.cos(radians) * UNIT),
      );
    }
    expect(worst).to.be.below(2);
    expect([0, 1, 2, 3].map((i) => sin(i * 16384))).to.eql([0, UNIT, 0, -UNIT]);
  });

  it("has arctangents within 2 units", () => {
    const offset = fc.integer({ min: -(2 ** 30), max: 2 ** 30 });
    check(offset, offset, (y, x) => {
      const error = turnBetween(atan2(y, x), fromRadians(Math.atan2(y, x)));
      expect(Math.abs(error)).to.be.at.most(2);
    });
    expect([atan2(0, 5), atan2(5, 5), atan2(5, 0), atan2(0, -5)]).to.eql([
      0, 8192, 16384, 32768,
    ]);
  });
});

describe("colours", () => {
  const colour = fc.nat(0xffff);
  const channels = (c) => [c >> 11, (c >> 5) & 63, c & 31];

  it("goes to 24 bits and back", () => {
    expect(toRgb24(0xffff)).to.equal(0xffffff);
    check(colour, (c) => {
      const wide = toRgb24(c);
      return rgb(wide >> 16, (wide >> 8) & 255, wide & 255) === c;
    });
  });

  it("blends each channel to the nearest", () => {
    check(colour, colour, fc.nat(32), (a, b, amount) => {
      const wanted = channels(a).map((from, i) =>
        Math.round(from + ((channels(b)[i] - from) * amount) / 32),
      );
      expect(channels(blend(a, b, amount))).to.eql(wanted);
    });
  });
});

describe("hashes", () => {
  it("sees a change in any one word", () => {
    check(
      fc.array(word, { minLength: 1 }),
      fc.nat(),
      divisor,
      (words, at, flip) => {
        const other = words.with(
          at % words.length,
          words[at % words.length] ^ flip,
        );
        return mixAll(HASH_SEED, words) !== mixAll(HASH_SEED, other);
      },
    );
  });

  it("is xorshift32, a word at a time or all at once", () => {
    // The usual test vector for the shifts 13, 17 and 5.
    expect(mix(2463534242 | 0, 0)).to.equal(723471715);
    check(
      fc.array(word),
      (words) =>
        mixAll(7, words) === words.reduce((hash, w) => mix(hash, w), 7),
    );
  });

  it("gives names ids that ignore case, and differ", () => {
    expect(nameId("Torch")).to.equal(nameId("torch"));
    const names = Array.from({ length: 5000 }, (_, i) => `tile-${i}`);
    expect(new Set(names.map(nameId)).size).to.equal(5000);
  });
});
