/** Text, icons and images, anywhere on the screen or off it. */
import {
  FONT,
  countLines,
  drawGlyph,
  drawNumber,
  drawParagraph,
  drawText,
  label,
  makeGlyph,
  textWidth,
} from "../../../src/index.js";
import { KERNED } from "../../support/kerned-font.js";

const PIECES = [..."abc019-Wé€☃🙂   \n", "\r\n", "cab", "unbreakable"];
const GLYPH = makeGlyph(["#.##", "####", ".#.."]);

const placeOn = ({ random, screen }) => [
  random.between(-30, screen.width),
  random.between(-30, screen.height),
];

export function text(game) {
  const { random } = game;
  return {
    draw(surface) {
      if (!random.chance(40)) return;
      const length = random.below(24);
      const words = label(
        Array.from({ length }, () => random.pick(PIECES)).join(""),
      );
      const font = random.pick([FONT, KERNED]);
      const scale = random.pick([1, 1, 2, 5]);
      const colour = random.below(0x10000);
      const number = random.pick([
        0,
        -0x80000000,
        random.state >> random.below(32),
      ]);
      const width = random.below(100);
      const style = {
        font,
        scale,
        align: random.below(3),
        firstLine: random.pick([0, 0, 1]),
        lines: random.pick([undefined, 2]),
      };
      game.note(
        drawText(surface, words, ...placeOn(game), colour, scale, font),
        drawNumber(surface, number, ...placeOn(game), colour, scale, font),
        drawParagraph(surface, words, ...placeOn(game), width, colour, style),
        textWidth(words, scale, font),
        textWidth(number, scale, font),
        countLines(words, width, style),
      );
      drawGlyph(surface, GLYPH, ...placeOn(game), colour, scale);
      surface.fill(
        colour,
        ...placeOn(game),
        random.below(20),
        random.below(20),
      );
    },
  };
}

export function images(game) {
  const { random, pack } = game;
  const all = ["few", "many", "solid"].map((name) => pack.image(name));
  return {
    draw(screen) {
      if (random.chance(20))
        screen.drawImage(random.pick(all), ...placeOn(game));
    },
  };
}
