/** A centred line of text. */
import {
  type Colour,
  type Label,
  type Pixel,
  type Screen,
  TEXT_ADVANCE,
  TEXT_HEIGHT,
  drawNumber,
  drawText,
  idiv,
} from "pococaster";
import { Ink } from "./ink.js";
import { Words } from "./words.js";

export const NO_NUMBER = -1;

export class Caption {
  text = Words.nothing;
  /** It follows the text. */
  value = NO_NUMBER;
  /** The tick at which typing starts. */
  since = 0;
  private readonly pace: number;
  private colour: Colour = 0;
  /** In letters and digits. */
  private length = 0;
  /** How many letters the screen has; −1 if the line must first be cleared. */
  private shown = -1;

  /** `pace` is in letters a tick. */
  constructor(pace: number) {
    this.pace = pace;
  }

  /** Returns the tick at which it will be complete. */
  set(since: number, text: Label, colour: Colour, value = NO_NUMBER): number {
    this.text = text;
    this.value = value;
    this.colour = colour;
    this.since = since;
    this.shown = -1;
    this.length = text.length + digitsOf(value);
    return since + idiv(text.length, this.pace);
  }

  /** Changes the number to one that is no longer, and leaves the text. */
  setValue(value: number): void {
    this.value = value;
    if (this.shown > this.text.length) this.shown = this.text.length;
  }

  /** Sends the line once tick `now` has reached its start, in a band of the screen. */
  draw(screen: Screen, top: Pixel, height: Pixel, now: number): void {
    const { text, value, colour } = this;
    const due = now < this.since ? 0 : text.length + 1;
    if (this.shown === due) return;
    const left = (screen.width - this.length * TEXT_ADVANCE) >> 1;
    const y = top + ((height - TEXT_HEIGHT) >> 1);
    screen.begin(0, top, screen.width, height);
    screen.fill(Ink.Panel, 0, top, screen.width, height);
    if (due > 0) {
      const x = drawText(screen, text, left, y, colour);
      if (value !== NO_NUMBER) drawNumber(screen, value, x, y, Ink.Gold);
    }
    screen.end();
    this.shown = due;
  }
}

function digitsOf(value: number): number {
  let digits = value === NO_NUMBER ? 0 : 1;
  for (let rest = value; rest > 9; rest = idiv(rest, 10)) digits++;
  return digits;
}
