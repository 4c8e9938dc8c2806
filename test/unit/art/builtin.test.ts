import { expect } from "chai";
import { HASH_SEED, mixAll, rgb, toRgb24 } from "../../../src/index.js";
import {
  BUILTIN_NAMES,
  PROPS,
  Ramps,
  SURFACES,
  ball,
  builtinPicture,
  drawPattern,
  sculpt,
} from "../../../tools/reading/art/index.js";

const texelsOf = ({ data }) =>
  Array.from({ length: 64 * 64 }, (_, i) =>
    data[i * 4 + 3]
      ? (data[i * 4] << 16) | (data[i * 4 + 1] << 8) | data[i * 4 + 2]
      : undefined,
  );

describe("the built-in pictures", () => {
  it("together fit a pack's palette exactly", () => {
    const colours = new Set(Object.values(Ramps).flat());
    expect(colours.size).to.be.at.most(255);
    for (const colour of colours) {
      expect(
        toRgb24(rgb(colour >> 16, (colour >> 8) & 255, colour & 255)),
      ).to.equal(colour);
    }
    const used = BUILTIN_NAMES.flatMap((name) =>
      texelsOf(builtinPicture(name)),
    );
    expect(
      used.filter((colour) => colour !== undefined && !colours.has(colour)),
    ).to.have.length(0);
  });

  it("have holes only in the grate and the sprites", () => {
    const holed = BUILTIN_NAMES.filter((name) =>
      texelsOf(builtinPicture(name)).includes(undefined),
    );
    expect(holed).to.have.members(["grate", ...Object.keys(PROPS)]);
  });

  it("tile: the join from the last column to the first is no harsher than the harshest inside", () => {
    for (const name of Object.keys(SURFACES)) {
      const { data } = builtinPicture(name);
      const step = (x) => {
        let sum = 0;
        for (let y = 0; y < 64; y++) {
          sum += Math.abs(
            data[(y * 64 + x) * 4 + 1] -
              data[(y * 64 + ((x + 1) % 64)) * 4 + 1],
          );
        }
        return sum;
      };
      const inside = Array.from({ length: 63 }, (_, x) => step(x));
      expect(step(63), name).to.be.at.most(Math.max(...inside));
    }
  });

  it("are the same on every machine", () => {
    const hash = BUILTIN_NAMES.reduce(
      (sum, name) => mixAll(sum, builtinPicture(name).data),
      HASH_SEED,
    );
    expect(hash).to.equal(1121455215);
  });

  it("refuse an unknown name", () => {
    expect(() => builtinPicture("constructor")).to.throw(
      RangeError,
      "constructor",
    );
  });
});

describe("sculpt", () => {
  it("turns a model's front to the viewer's left, and hides it from behind", () => {
    const model = [
      ball([0, 32, 0], 12, [Ramps.stone, 0.5]),
      ball([0, 32, 16], 5, [Ramps.blue, 0.5]),
    ];
    const noseColumns = (turn) =>
      texelsOf(drawPattern(sculpt(model, turn))).flatMap((colour, i) =>
        Ramps.blue.includes(colour) ? i % 64 : [],
      );
    const middle = (columns) =>
      (Math.min(...columns) + Math.max(...columns) + 1) / 2;
    expect(middle(noseColumns(0))).to.equal(32);
    expect(middle(noseColumns(90))).to.be.closeTo(16, 1);
    expect(middle(noseColumns(270))).to.be.closeTo(48, 1);
    expect(noseColumns(180)).to.have.length(0);
  });
});
