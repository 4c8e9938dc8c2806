/** The colours of the status bar and the panels, and their way of writing a line. */
import {
  type Colour,
  type Label,
  type Pixel,
  type Screen,
  drawNumber,
  drawText,
  rgb,
  textWidth,
} from "pococaster";

export const Ink = Object.freeze({
  Panel: rgb(28, 20, 32),
  Trim: rgb(168, 112, 48),
  Well: rgb(68, 56, 72),
  Text: rgb(240, 228, 200),
  Quiet: rgb(172, 160, 168),
  Gold: rgb(255, 208, 64),
  Red: rgb(232, 48, 48),
  Pink: rgb(255, 136, 112),
  Steel: rgb(140, 152, 176),
});

/** A line with its middle at x. A number that is not negative follows it, in gold. */
export function drawCentred(
  screen: Screen,
  text: Label,
  x: Pixel,
  y: Pixel,
  colour: Colour,
  number = -1,
): void {
  const width = textWidth(text) + (number < 0 ? 0 : textWidth(number));
  x = drawText(screen, text, x - (width >> 1), y, colour);
  if (number >= 0) drawNumber(screen, number, x, y, Ink.Gold);
}
