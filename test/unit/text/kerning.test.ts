import { expect } from "chai";
import fc from "fast-check";
import {
  Align,
  Frame,
  drawParagraph,
  drawText,
  textWidth,
} from "../../../src/index.js";
import { KERNED, LETTERS, stepBetween } from "../../support/kerned-font.js";

const [WIDTH, HEIGHT] = [150, 130];

/** What is drawn, three columns at a time. */
function pixelsOf(draw) {
  const frame = new Frame(WIDTH, HEIGHT);
  for (let left = 0; left < WIDTH; left += 3) {
    frame.begin(left, 0, 3, HEIGHT);
    draw(frame);
  }
  return frame.pixels.join("");
}

/** Draws each letter by itself, and returns the x of the next. */
function spell(frame, text, x, y, scale = 1) {
  [...text].forEach((letter, i, all) => {
    if (frame) drawText(frame, letter, x, y, 1, scale, KERNED);
    x += stepBetween(letter, all[i + 1]) * scale;
  });
  return x;
}

const widthOf = (text) => spell(undefined, text, 0, 0) - 1;
const textOf = (letters, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength });

describe("kerning", () => {
  it("places and measures each character of a line or a number", () => {
    const text = fc.oneof(textOf(LETTERS, 12), fc.integer());
    const holds = (text, scale) => {
      const end = spell(undefined, `${text}`, 2, 2, scale);
      const draw = (frame) =>
        expect(drawText(frame, text, 2, 2, 1, scale, KERNED)).to.equal(end);
      expect(pixelsOf(draw)).to.equal(
        pixelsOf((frame) => spell(frame, `${text}`, 2, 2, scale)),
      );
      expect(textWidth(text, 1, KERNED)).to.equal(widthOf(`${text}`));
    };
    fc.assert(fc.property(text, fc.constantFrom(1, 2), holds), { seed: 1 });
  });

  it("counts where a paragraph breaks and aligns, but not across a break", () => {
    const words = fc.array(textOf(LETTERS.slice(0, -1), 4), { minLength: 1 });
    const holds = (words, width) => {
      const lines = [words[0]];
      for (const word of words.slice(1)) {
        const longer = `${lines.at(-1)} ${word}`;
        if (widthOf(longer) <= width) lines[lines.length - 1] = longer;
        else lines.push(word);
      }
      const style = { font: KERNED, align: Align.Right };
      expect(
        pixelsOf((frame) =>
          drawParagraph(frame, words.join(" "), 0, 0, width, 1, style),
        ),
      ).to.equal(
        pixelsOf((frame) =>
          lines.forEach((line, i) =>
            spell(frame, line, width - widthOf(line), i * 8),
          ),
        ),
      );
    };
    const width = fc.integer({ min: 32, max: 90 });
    fc.assert(fc.property(words, width, holds), { seed: 1 });
  });
});
