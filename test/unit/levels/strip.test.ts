import { expect } from "chai";
import { readLevel } from "../../../tools/reading/levels/read.js";
import { draw, png, refusal, save } from "../images/files.js";

/** Three squares of 2×2 pixels, whose reds are 10, 20 and 30. */
const red = (along) => ((along >> 1) + 1) * 10 * 0x1000000 + 255;
const STRIPS = {
  "row.png": png(draw(6, 2, (x) => red(x))),
  "column.png": png(draw(2, 6, (_, y) => red(y))),
};

function wallWith(texture) {
  const warnings = [];
  const mapping = JSON.stringify({ legend: { 1: { is: "wall", texture } } });
  const file = save({
    "a.txt": "111\n1E1\n111",
    "a.mapping.json": mapping,
    ...STRIPS,
  });
  const [{ name, picture }] = readLevel(file, {}, (_, text) =>
    warnings.push(text),
  ).pictures;
  return {
    name,
    reds: [...picture.data].filter((_, i) => i % 4 === 0),
    warnings,
  };
}

describe("a strip of frames", () => {
  it("gives the frame that is named, across or down", () => {
    expect(wallWith("row.png:1")).to.eql({
      name: "row:1",
      reds: [20, 20, 20, 20],
      warnings: [],
    });
    expect(wallWith("column:2").reds).to.eql([30, 30, 30, 30]);
  });

  it("gets a warning if it is put on a wall whole", () => {
    expect(wallWith("row.png").warnings.join()).to.include(
      'a strip of 3 frames, name one, as in "row.png:0"',
    );
  });

  it("refuses a frame that it does not have", () => {
    expect(refusal(() => wallWith("row.png:3"))).to.include(
      "has square frames 0 to 2",
    );
  });
});
