import { expect } from "chai";
import { rgb, toRgb24 } from "../../../src/index.js";
import { indexPictures } from "../../../tools/reading/images/palette.js";
import { draw, sketch } from "./files.js";

const opaque = (colour) => toRgb24(colour) * 256 + 255;

describe("the palette", () => {
  it("gives texels column by column, with 0 for clear and not for black", () => {
    const { palette, texels } = indexPictures([sketch("KR .W")]);
    const colours = [...texels[0]].map((i) => (i ? palette[i] : "clear"));
    expect(colours).to.eql([0, "clear", 0xf800, 0xffff]);
  });

  it("is exact for 255 colours, however close, across pictures", () => {
    const pictures = [0, 128].map((first) =>
      draw(1, first ? 127 : 128, (_, y) => opaque(first + y)),
    );
    const { palette, texels } = indexPictures(pictures);
    const colours = texels.flatMap((column) =>
      [...column].map((i) => palette[i]),
    );
    expect(colours).to.eql([...Array(255).keys()]);
  });

  it("counts colours that RGB565 cannot tell apart as one", () => {
    const reds = draw(16, 16, (x, y) => (y * 16 + x) * 2 ** 24 + 255);
    expect(indexPictures([reds]).palette).to.have.length(33);
  });

  it("beats a fixed palette by half when the colours do not fit, in any order", () => {
    const pictures = [0, 1].map((n) =>
      draw(40, 40, (x, y) => opaque(rgb(x * 6, y * 6, n ? x * 3 + y : 0))),
    );
    const { palette, texels } = indexPictures(pictures);
    expect(palette.length).to.be.within(250, 256);
    expect(indexPictures(pictures.toReversed()).palette).to.eql(palette);

    let [ours, fixed] = [0, 0];
    pictures.forEach(({ data }, n) => {
      texels[n].forEach((texel, i) => {
        expect(texel).to.be.above(0);
        const at = ((i % 40) * 40 + Math.floor(i / 40)) * 4;
        [7, 7, 3].forEach((steps, c) => {
          const want = data[at + c];
          const got = (toRgb24(palette[texel]) >> (16 - 8 * c)) & 255;
          ours += (got - want) ** 2;
          fixed +=
            ((Math.round((want * steps) / 255) * 255) / steps - want) ** 2;
        });
      });
    });
    expect(Math.sqrt(ours)).to.be.below(Math.sqrt(fixed) / 2);
  });
});
