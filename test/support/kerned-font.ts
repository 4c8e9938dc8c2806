import { openFont } from "../../src/pack/font.js";
import { buildFont } from "../../src/text/font.js";

export const LETTERS = [..."-0123456789abcé€ "];

const advanceOf = (i) => 3 + (i % 4);
const amountOf = (i, j) => (i % 3 === 2 ? 0 : ((i * 5 + j * 3) % 6) - 3);

/** From one letter's place to the next one's. */
export function stepBetween(letter, next) {
  const [i, j] = [LETTERS.indexOf(letter), LETTERS.indexOf(next)];
  return advanceOf(i) + (j < 0 ? 0 : amountOf(i, j));
}

/** Most of its pairs are kerned, and some so tightly that the second letter ends before the first. */
export const KERNED = openFont(
  buildFont(
    LETTERS.map((letter, i) => ({
      code: letter.charCodeAt(0),
      rows: letter === " " ? [] : ["#".repeat(advanceOf(i)), ".#", "#"],
      left: 0,
      top: i % 3,
      advance: advanceOf(i),
      kerning: LETTERS.map((next, j) => [next.charCodeAt(0), amountOf(i, j)])
        .filter(([, amount]) => amount !== 0)
        .reverse(),
    })),
    5,
    8,
  ),
);
