import type { Screen } from "../../src/paint/screen.js";
import { rgb } from "../../src/numbers/colour.js";
import type { Pixel } from "../../src/numbers/fixed.js";
import { idiv } from "../../src/numbers/integer.js";
import { TEXT_ADVANCE, TEXT_HEIGHT, drawText } from "../../src/paint/text.js";

export const PAPER = rgb(16, 20, 48);
export const INK = rgb(255, 255, 255);
const MARGIN = 4;
const LINE_HEIGHT = TEXT_HEIGHT + MARGIN;

/** Fills the screen with lines of text, broken at spaces to fit. Each is an area, to keep its fills few. */
export function showMessage(screen: Screen, lines: readonly string[]): void {
  const columns = idiv(screen.width - MARGIN * 2, TEXT_ADVANCE);
  let y = 0;
  for (let rest of lines) {
    for (; rest && y < screen.height; y += LINE_HEIGHT) {
      const space = rest.lastIndexOf(" ", columns);
      const end = rest.length > columns && space > 0 ? space : columns;
      showRow(screen, rest.slice(0, end), y, LINE_HEIGHT);
      rest = rest.slice(end).trimStart();
    }
  }
  showRow(screen, "", y, screen.height - y);
}

function showRow(screen: Screen, text: string, y: Pixel, height: Pixel): void {
  screen.begin(0, y, screen.width, height);
  screen.fill(PAPER, 0, y, screen.width, height);
  drawText(screen, text, MARGIN, y + MARGIN, INK);
  screen.end();
}
