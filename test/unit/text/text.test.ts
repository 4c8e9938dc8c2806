import { expect } from "chai";
import fc from "fast-check";
import {
  Align,
  FONT,
  Frame,
  countLines,
  drawParagraph,
  drawGlyph,
  drawNumber,
  drawText,
  makeGlyph,
  textWidth,
} from "../../../src/index.js";

import { openFont } from "../../../src/pack/font.js";
import { buildFont } from "../../../src/text/font.js";

/** Of uneven widths, with shapes that reach into their neighbours' places. */
const LEANING = openFont(
  buildFont(
    [..."-0123456789abc "].map((letter, i) => ({
      code: letter.charCodeAt(0),
      rows: ["#".repeat(i % 9), ".#", "#"],
      left: (i % 5) - 2,
      top: (i % 7) - 2,
      advance: 1 + (i % 4),
    })),
    5,
    8,
  ),
);

function picture(width, height, draw) {
  const frame = new Frame(width, height);
  draw(frame);
  const marks = Array.from(frame.pixels, (pixel) => (pixel ? "#" : ".")).join(
    "",
  );
  return marks.match(new RegExp(`.{${width}}`, "g"));
}

describe("text", () => {
  it("draws both cases, with accents above the capitals and tails below", () => {
    const rows = picture(17, 12, (frame) => drawText(frame, "Ég€", 0, 3, 1));
    expect(rows).to.eql([
      "...#.............",
      "..#..............",
      ".................",
      "#####.........###",
      "#............#...",
      "#......####.####.",
      "####..#...#..#...",
      "#.....#...#.####.",
      "#.....#...#..#...",
      "#####..####...###",
      "..........#......",
      ".......###.......",
    ]);
    expect([textWidth("Ég€"), textWidth("Hi", 2), textWidth("")]).to.eql([
      17, 22, 0,
    ]);
  });

  it("has a shape of its own for all of ASCII and Latin-1, and the euro", () => {
    const codes = (from, to) =>
      Array.from({ length: to - from + 1 }, (_, i) => from + i);
    // A no-break space and a soft hyphen look like their plain twins.
    const all = [
      ...codes(32, 126),
      ...codes(161, 172),
      ...codes(174, 255),
      0x20ac,
    ];
    const shapes = all.map((code) =>
      picture(6, 12, (frame) => {
        drawText(frame, String.fromCodePoint(code), 0, 3, 1);
        expect([...frame.missing]).to.eql([]);
      }).join(),
    );
    expect(new Set(shapes).size).to.equal(all.length);
  });

  it("draws a box for a character with no shape, and reports it once", () => {
    const messages = [];
    const rows = picture(11, 7, (frame) => {
      frame.onWarning = (message) => messages.push(message);
      expect(drawText(frame, "😀😀", 0, 0, 1)).to.equal(12);
    });
    expect(rows.slice(0, 2)).to.eql(["#####.#####", "#...#.#...#"]);
    expect(messages).to.have.length(1);
    expect(messages[0]).to.include('"😀" (U+1F600)');
  });

  it("draws the same through a band at a time as through plain fills", () => {
    const place = fc.integer({ min: -40, max: 60 });
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string(),
      fc.integer(),
    );
    const font = fc.constantFrom(FONT, LEANING);
    fc.assert(
      fc.property(
        text,
        place,
        place,
        fc.nat(3),
        font,
        (text, x, y, scale, font) => {
          const draw = (surface) =>
            drawText(surface, text, x, y, 1, scale, font);
          const inBands = picture(63, 40, (frame) => {
            for (let left = 0; left < 63; left += 7) {
              frame.begin(left, 0, 7, 40);
              draw(frame);
            }
          });
          expect(inBands).to.eql(
            picture(63, 40, (frame) => draw({ fill: frame.fill.bind(frame) })),
          );
        },
      ),
      { seed: 1 },
    );
  });

  it("takes a number as its digits, and any place or scale", () => {
    const drawn = (...values) =>
      picture(30, 7, (frame) => drawText(frame, ...values));
    expect(drawn(42, 0, 0, 1)).to.eql(drawn("42", 0, 0, 1));
    expect(drawn(1.5, 0, 0, 1)).to.eql(drawn("1.5", 0, 0, 1));
    expect(drawn("a", 1.9, NaN, 1, 1.9)).to.eql(drawn("a", 1, 0, 1));
    expect(drawn("E", 0, 0, 1, 1e6).join("")).to.match(/^#+$/);
    expect(textWidth(-42)).to.equal(17);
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

describe("a paragraph", () => {
  /** Whether it draws as these lines do, each at its x. */
  function expectLines(text, width, style, lines) {
    const drawn = picture(80, 70, (frame) =>
      expect(drawParagraph(frame, text, 0, 3, width, 1, style)).to.equal(
        3 + lines.length * 11,
      ),
    );
    expect(drawn, text).to.eql(
      picture(80, 70, (frame) =>
        lines.forEach((line, i) => {
          const [words, x = 0] = [line].flat();
          drawText(frame, words, x, 3 + i * 11, 1);
        }),
      ),
    );
  }

  it("breaks at spaces and newlines, and inside a word only if it must", () => {
    expectLines("the café is shut", 47, {}, ["the café", "is shut"]);
    expectLines("the café is shut", 46, {}, ["the", "café is", "shut"]);
    expectLines("a  \r\n\n b\n", 47, {}, ["a", "", " b"]);
    expectLines("antidisestablish me", 47, {}, ["antidise", "stablish", "me"]);
    expectLines("ab", 0, {}, ["a", "b"]);
    expectLines("", 47, {}, []);
  });

  it("aligns each line, and shows a page of them", () => {
    const text = "one three it";
    expectLines(text, 35, { align: Align.Right }, [
      ["one", 18],
      ["three", 6],
      ["it", 24],
    ]);
    expectLines(text, 35, { align: Align.Centre, firstLine: 1, lines: 1 }, [
      ["three", 3],
    ]);
  });

  it("takes as many lines as filling each with words does", () => {
    const word = fc.stringMatching(/^[a-zé]{1,8}$/);
    fc.assert(
      fc.property(
        fc.array(word),
        fc.integer({ min: 8, max: 30 }),
        (words, most) => {
          let lines = 0;
          let used = Infinity;
          for (const { length } of words) {
            used += length + 1;
            if (used > most) [lines, used] = [lines + 1, length];
          }
          expect(countLines(words.join(" "), most * 6 - 1)).to.equal(lines);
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
