import { expect } from "chai";
import fc from "fast-check";
import {
  Frame,
  drawGlyph,
  drawNumber,
  drawText,
  makeGlyph,
  textWidth,
} from "../../../src/index.js";

function picture(width, height, draw) {
  const frame = new Frame(width, height);
  draw(frame);
  const marks = Array.from(frame.pixels, (pixel) => (pixel ? "#" : ".")).join(
    "",
  );
  return marks.match(new RegExp(`.{${width}}`, "g"));
}

describe("text", () => {
  it("draws capitals, whatever the case, and a question mark for the unknown", () => {
    expect(picture(17, 7, (frame) => drawText(frame, "Hi€", 0, 0, 1))).to.eql([
      "#...#..###..####.",
      "#...#...#.......#",
      "#...#...#.......#",
      "#####...#.....##.",
      "#...#...#.....#..",
      "#...#...#........",
      "#...#..###....#..",
    ]);
    expect([textWidth("Hi€"), textWidth("Hi", 2), textWidth("")]).to.eql([
      17, 22, 0,
    ]);
  });

  it("draws a number as its digits", () => {
    fc.assert(
      fc.property(fc.integer(), (value) => {
        expect(
          picture(70, 7, (frame) => drawNumber(frame, value, 0, 0, 1)),
        ).to.eql(
          picture(70, 7, (frame) => drawText(frame, String(value), 0, 0, 1)),
        );
      }),
      { seed: 1, examples: [[0], [10], [-10], [-(2 ** 31)], [2 ** 31 - 1]] },
    );
  });

  it("draws any glyph as it was written", () => {
    fc.assert(
      fc.property(
        fc.array(fc.stringMatching(/^[#.]{9}$/), { minLength: 1 }),
        (rows) => {
          const glyph = makeGlyph(rows);
          expect(
            picture(9, rows.length, (frame) =>
              drawGlyph(frame, glyph, 0, 0, 1),
            ),
          ).to.eql(rows);
        },
      ),
      { seed: 1 },
    );
  });
});

describe("a frame", () => {
  it("clips to the area begun, and counts what would be sent", () => {
    const rows = picture(5, 3, (frame) => {
      frame.begin(3, -1, 9, 3);
      frame.fill(1, -9, -9, 99, 99);
      frame.end();
      frame.fill(1, 1, 2, -1, 1);
      frame.fill(1, 0, 2, 1, 1);
      expect(frame.pixelsSent).to.equal(4);
    });
    expect(rows).to.eql(["...##", "...##", "#...."]);
  });
});
