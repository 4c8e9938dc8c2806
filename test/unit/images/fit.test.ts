import { expect } from "chai";
import fc from "fast-check";
import { fitPicture } from "../../../tools/reading/images/fit.js";
import { draw, letters, sketch } from "./files.js";

const fit = (text, side, use?) =>
  letters(fitPicture({ ...sketch(text), use }, side));

describe("fitting a picture", () => {
  it("changes no colour of one that already fits", () => {
    const greys = draw(16, 16, (x, y) => (y * 16 + x) * 0x01010100 + 255);
    expect([...fitPicture(greys, 16).data]).to.eql([...greys.data]);
  });

  it("enlarges without mixing colours, by any factor", () => {
    expect(fit("RG B.", 4)).to.equal("RRGG RRGG BB.. BB..");
    expect(fit("RGB RGB RGB", 8)).to.match(/^(RRRGGBBB ?){8}$/);
  });

  it("stretches a surface, and stands a sprite in the middle of the floor", () => {
    expect(fit("RG", 2)).to.equal("RG RG");
    expect(fit("R.", 2, "surface")).to.equal("R. R.");
    expect(fit("R.", 4)).to.equal(".... .... RR.. RR..");
    expect(fit("R G", 4, "sprite")).to.equal(".RR. .RR. .GG. .GG.");
  });

  it("reduces black and white to the grey that gives half the light", () => {
    expect([...fitPicture(sketch("WK KW"), 1).data]).to.eql([
      186, 186, 186, 255,
    ]);
  });

  it("keeps a pixel that is at least half covered, in its own colour", () => {
    expect(fit("W..R W... GG.. G...", 2)).to.equal("W. G.");
  });

  it("keeps each wire that is thinner than a texel, once", () => {
    for (const [offset, thickness] of [
      [0, 1],
      [13, 1],
      [3, 2],
    ]) {
      const isWire = (at) => (at + 32 - offset) % 32 < thickness;
      const across = (x) => (isWire(x) ? 0xffffffff : 0);
      const fitted = (colourAt) =>
        letters(fitPicture(draw(256, 256, colourAt), 64)).split(" ");
      const rows = fitted(across);
      expect(new Set(rows).size).to.equal(1);
      expect(rows[0].match(/W+/g)).to.eql(Array(8).fill("W"));
      expect(
        fitted((x, y) => across(y))
          .map((row) => row[0])
          .join(""),
      ).to.equal(rows[0]);
      const mesh = fitted((x, y) => across(x) || across(y));
      expect(mesh.join("").match(/W/g)).to.have.length(2 * 8 * 64 - 8 * 8);
      for (const row of fitted((x, y) => across(x + y))) {
        expect(row.match(/W+/g).length).to.be.within(7, 9);
      }
    }
  });

  it("adds nothing to the edge of a solid shape", () => {
    for (let radius = 40; radius < 120; radius += 7.3) {
      const isIn = (x, y) => Math.hypot(x - 126.3, y - 130.1) < radius;
      const disc = draw(256, 256, (x, y) => (isIn(x, y) ? 0xffffffff : 0));
      const halfCovered = draw(64, 64, (x, y) => {
        const inside = [...Array(16).keys()].filter((i) =>
          isIn(x * 4 + (i & 3), y * 4 + (i >> 2)),
        );
        return inside.length >= 8 ? 0xffffffff : 0;
      });
      expect(
        letters(fitPicture(disc, 64)) === letters(halfCovered),
        `${radius}`,
      ).to.equal(true);
    }
  });

  it("keeps the light of any picture that it reduces", () => {
    const light = ({ data }) =>
      data.reduce((sum, v, i) => sum + (i % 4 ? 0 : (v / 255) ** 2.2), 0) /
      (data.length / 4);
    const length = fc.integer({ min: 8, max: 60 });
    const property = fc.property(length, length, fc.nat(999), (w, h, seed) => {
      const picture = draw(
        w,
        h,
        (x, y) => ((x * x * seed + y * 37) % 256) * 2 ** 24 + 255,
      );
      expect(light(fitPicture(picture, 8))).to.be.closeTo(
        light(picture),
        0.003,
      );
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });
});
