import type { Input } from "../input/input.js";
import { checkRange } from "../numbers/integer.js";
import { drawGlyph, makeGlyph } from "../text/glyph.js";
import { type Label, label, labelOf } from "../text/label.js";
import { countLines, drawParagraph } from "../text/paragraph.js";
import { Box, type BoxOptions, PADDING } from "./box.js";
import { Chooser, Command, type MenuHost } from "./chooser.js";

export interface DialogueOptions extends BoxOptions {
  /** How many lines a page has: 3 by default. */
  readonly lines?: number;
}

const NOTHING = label("");
const MORE = makeGlyph(["#######", ".#####.", "..###..", "...#..."]);
const END = makeGlyph([".#####.", ".#####.", ".#####.", ".#####."]);

/** A box of text along the bottom. A tap, Fire or Use turns its pages, and then closes it. */
export class Dialogue extends Box {
  isOpen = false;

  private readonly host: MenuHost;
  private readonly chooser: Chooser;
  private readonly style;
  private text = NOTHING;
  private lineCount = 0;

  constructor(host: MenuHost, options: DialogueOptions = {}) {
    super(options);
    const { width = host.screen.width, height = host.screen.height } = options;
    const { lines = 3 } = options;
    checkRange("a dialogue's number of lines", lines, 1, 1000);
    this.host = host;
    this.chooser = new Chooser(host);
    this.style = { font: this.font, firstLine: 0, lines };
    this.width = width - PADDING * 2;
    this.height = lines * this.font.lineHeight + PADDING * 2;
    this.x = PADDING;
    this.y = height - this.height - PADDING;
  }

  /** Opens it at the first page of a text. With no text, it closes. */
  say(text: Label | string = NOTHING): void {
    this.text = labelOf(text);
    this.lineCount = countLines(this.text, this.textWidth(), this.style);
    this.style.firstLine = 0;
    this.isOpen = this.lineCount > 0;
    this.chooser.reset();
  }

  /** Returns whether it is still open. */
  tick(input: Input): boolean {
    if (!this.isOpen) return false;
    const command = this.chooser.next(input);
    // With one button, a tap means "next".
    const isTap =
      command === Command.Next && this.host.controls === "oneButton";
    if (isTap || command === Command.Choose || command === Command.Tap) {
      this.isOpen = this.hasMore();
      this.style.firstLine += this.style.lines;
    }
    return this.isOpen;
  }

  /** Draws it, if it is open, in the area that has been begun. */
  draw(): void {
    if (!this.isOpen) return;
    const { screen } = this.host;
    const { x, y, style } = this;
    const top = y + PADDING + ((this.font.lineHeight - this.font.height) >> 1);
    const width = this.textWidth();
    this.drawBox(screen);
    drawParagraph(screen, this.text, x + PADDING, top, width, this.ink, style);
    const mark = this.hasMore() ? MORE : END;
    const bottom = y + this.height - PADDING - mark.height;
    drawGlyph(screen, mark, x + PADDING * 2 + width - 2, bottom, this.accent);
  }

  private textWidth(): number {
    return this.width - PADDING * 3 - MORE.width;
  }

  private hasMore(): boolean {
    return this.style.firstLine + this.style.lines < this.lineCount;
  }
}
