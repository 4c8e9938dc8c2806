import { expect } from "chai";
import fc from "fast-check";
import { fitPicture } from "../../../tools/images/fit.js";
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
