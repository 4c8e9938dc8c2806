import { rgb } from "../../src/numbers/colour.js";
import type { Screen } from "../../src/paint/screen.js";
import { drawParagraph } from "../../src/text/paragraph.js";

export const PAPER = rgb(16, 20, 48);
export const INK = rgb(255, 255, 255);
const MARGIN = 4;

/** Fills the screen with lines of text, broken at spaces to fit. */
export function showMessage(screen: Screen, lines: readonly string[]): void {
  const { width, height } = screen;
  const text = lines.filter(Boolean).join("\n");
  screen.begin(0, 0, width, height);
  screen.fill(PAPER, 0, 0, width, height);
  drawParagraph(screen, text, MARGIN, MARGIN, width - MARGIN * 2, INK);
  screen.end();
}
