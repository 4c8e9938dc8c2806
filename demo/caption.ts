/** A centred line of text that is typed out, because a whole line at once would cost a frame. */
import {
  type Colour,
  type Label,
  type Pixel,
  type Screen,
  TEXT_ADVANCE,
  TEXT_HEIGHT,
  drawGlyph,
  drawNumber,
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

  /** Sends the letters that have come due by tick `now`, in a band of the screen. */
  draw(screen: Screen, top: Pixel, height: Pixel, now: number): void {
    const { text, value, colour } = this;
    const end = text.length + 1;
    if (this.shown === end) return;
    if (this.shown < 0) {
      screen.begin(0, top, screen.width, height);
      screen.fill(Ink.Panel, 0, top, screen.width, height);
      screen.end();
      this.shown = 0;
    }
    const typed = (now - this.since) * this.pace;
    const due = typed < end ? typed : end;
    if (due <= this.shown) return;

    const left = (screen.width - this.length * TEXT_ADVANCE) >> 1;
    const y = top + ((height - TEXT_HEIGHT) >> 1);
    const width = ((due < end ? due : this.length) - this.shown) * TEXT_ADVANCE;
    let x = left + this.shown * TEXT_ADVANCE;
    screen.begin(x, y, width, TEXT_HEIGHT);
    screen.fill(Ink.Panel, x, y, width, TEXT_HEIGHT);
    for (let i = this.shown; i < due; i++, x += TEXT_ADVANCE) {
      if (i < text.length) drawGlyph(screen, text[i], x, y, colour);
      else if (value !== NO_NUMBER) drawNumber(screen, value, x, y, Ink.Gold);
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
