import type { Screen } from "../../src/app/app.js";
import { rgb } from "../../src/numbers/colour.js";
import { idiv } from "../../src/numbers/integer.js";
import { TEXT_ADVANCE, TEXT_HEIGHT, drawText } from "../../src/paint/text.js";

export const PAPER = rgb(16, 20, 48);
export const INK = rgb(255, 255, 255);
const MARGIN = 4;
const LINE_HEIGHT = TEXT_HEIGHT + 4;

/** Fills the screen with lines of text, broken at spaces to fit. */
export function showMessage(screen: Screen, lines: readonly string[]): void {
  const columns = idiv(screen.width - MARGIN * 2, TEXT_ADVANCE);
  screen.begin(0, 0, screen.width, screen.height);
  screen.fill(PAPER, 0, 0, screen.width, screen.height);
  let y = MARGIN;
  for (let rest of lines) {
    for (; rest && y < screen.height; y += LINE_HEIGHT) {
      const space = rest.lastIndexOf(" ", columns);
      const end = rest.length > columns && space > 0 ? space : columns;
      drawText(screen, rest.slice(0, end), MARGIN, y, INK);
      rest = rest.slice(end).trimStart();
    }
  }
  screen.end();
}
