/** A picture that shows at a glance whether a board's colours, rotation and controls are right. */
import {
  Button,
  type Input,
  TOUCH,
  touchX,
  touchY,
} from "../../src/input/input.js";
import { rgb } from "../../src/numbers/colour.js";
import { idiv } from "../../src/numbers/integer.js";
import type { Screen } from "../../src/paint/screen.js";
import { drawParagraph } from "../../src/text/paragraph.js";
import { TEXT_HEIGHT, drawText, textWidth } from "../../src/text/text.js";
import { INK } from "./message.js";

const BLACK = 0;
const YELLOW = rgb(255, 255, 0);
/** Each is named in a colour that can be read on it. */
const BARS = Object.freeze([
  Object.freeze({ name: "RED", colour: rgb(255, 0, 0), ink: INK }),
  Object.freeze({ name: "GREEN", colour: rgb(0, 255, 0), ink: BLACK }),
  Object.freeze({ name: "BLUE", colour: rgb(0, 0, 255), ink: INK }),
  Object.freeze({ name: "WHITE", colour: INK, ink: BLACK }),
]);
const GREYS = 32;
const MARGIN = 3;
const BAR_HEIGHT = TEXT_HEIGHT + 6;
const RAMP_HEIGHT = 6;

/** `lines` go in the middle, and `input` is shown as a cross and the names of its buttons. */
export function drawTestCard(
  screen: Screen,
  lines: readonly string[],
  input: Input,
): void {
  const { width, height } = screen;
  const inner = width - MARGIN * 2;
  const across = (step: number, steps: number) =>
    MARGIN + idiv(inner * step, steps);
  screen.begin(0, 0, width, height);
  // A line on every edge: a panel with a wrong offset loses one.
  screen.fill(YELLOW, 0, 0, width, height);
  screen.fill(BLACK, 1, 1, width - 2, height - 2);

  BARS.forEach(({ name, colour, ink }, i) => {
    const left = across(i, BARS.length);
    const size = across(i + 1, BARS.length) - left;
    screen.fill(colour, left, MARGIN, size, BAR_HEIGHT);
    const x = left + ((size - textWidth(name)) >> 1);
    drawText(screen, name, x, MARGIN + 3, ink);
  });
  // With its bytes in the wrong order, this ramp is a row of bright colours.
  const rampTop = MARGIN + BAR_HEIGHT;
  for (let i = 0; i < GREYS; i++) {
    const left = across(i, GREYS);
    const size = across(i + 1, GREYS) - left;
    screen.fill(rgb(i * 8, i * 8, i * 8), left, rampTop, size, RAMP_HEIGHT);
  }

  const top = rampTop + RAMP_HEIGHT + MARGIN;
  drawParagraph(screen, lines.join("\n"), MARGIN, top, inner, INK);
  const bottom = height - MARGIN - TEXT_HEIGHT;
  drawText(screen, describe(input), MARGIN, bottom, YELLOW);
  if (input & TOUCH) {
    screen.fill(YELLOW, touchX(input), 0, 1, height);
    screen.fill(YELLOW, 0, touchY(input), width, 1);
  }
  screen.end();
}

function describe(input: Input): string {
  const parts = Object.entries(Button)
    .filter(([, bit]) => input & bit)
    .map(([name]) => name);
  if (input & TOUCH) parts.push(`at ${touchX(input)},${touchY(input)}`);
  return parts.join(" ") || "Touch or press anything";
}
