import type { Input } from "../input/input.js";
import { checkRange } from "../numbers/integer.js";
import { drawGlyph, makeGlyph } from "../text/glyph.js";
import { type Label, label, labelOf, rewrite } from "../text/label.js";
import { countLines, drawParagraph } from "../text/paragraph.js";
import { Box, type BoxOptions, PADDING, type Stack } from "./box.js";
import type { MenuHost } from "./chooser.js";

/** What `new Dialogue` takes. */
export interface DialogueOptions extends BoxOptions {
  /** How many lines a page has: 3 by default. */
  readonly lines?: number;
}

const NOTHING = label("");
/** A string of up to so many bytes is said with no allocation. */
const OWN_BYTES = 240;
const MORE = makeGlyph(["#######", ".#####.", "..###..", "...#..."]);
const END = makeGlyph([".#####.", ".#####.", ".#####.", ".#####."]);

/** A box of text along the bottom. A tap, Fire or Use turns its pages, and then closes it. */
export class Dialogue extends Box<DialogueOptions> {
  private readonly style;
  private readonly own = label(" ".repeat(OWN_BYTES));
  private text = NOTHING;
  private lineCount = 0;
  private afterwards: (() => void) | undefined = undefined;

  /** Given a game's `Screens`, it is ticked and drawn by them. Given a machine, the game does both. */
  constructor(host: MenuHost | Stack, options: DialogueOptions = {}) {
    super(host, options);
    const { lines = 3 } = options;
    checkRange("a dialogue's number of lines", lines, 1, 1000);
    this.style = { font: this.font, firstLine: 0, lines };
    this.layOut();
  }

  /**
   * Opens it at the first page of a text, and calls `afterwards` when that has been
   * read. With no text, it closes at once.
   */
  say(text: Label | string = NOTHING, afterwards?: () => void): void {
    const isOwn = typeof text === "string" && text && rewrite(this.own, text);
    this.text = isOwn ? this.own : labelOf(text);
    this.afterwards = afterwards;
    this.style.firstLine = 0;
    if (this.text.length > 0) this.show();
    else this.close();
  }

  /** Returns whether it is still open. */
  tick(input: Input): boolean {
    if (this.isOpen && this.chooser.goesOn(input)) {
      if (this.hasMore()) this.style.firstLine += this.style.lines;
      else this.close();
    }
    return this.isOpen;
  }

  draw(): void {
    if (!this.isOpen) return;
    const { screen } = this.chooser.host;
    const { x, y, style, font } = this;
    const top = y + PADDING + ((font.lineHeight - font.height) >> 1);
    const width = this.textWidth();
    this.drawBox();
    drawParagraph(screen, this.text, x + PADDING, top, width, this.ink, style);
    const mark = this.hasMore() ? MORE : END;
    const bottom = y + this.height - PADDING - mark.height;
    drawGlyph(screen, mark, x + PADDING * 2 + width - 2, bottom, this.accent);
  }

  /** @internal */
  layOut(): void {
    this.width = this.areaWidth - PADDING * 2;
    this.height = this.style.lines * this.font.lineHeight + PADDING * 2;
    this.x = PADDING;
    this.y = this.areaHeight - this.height - PADDING;
    this.lineCount = countLines(this.text, this.textWidth(), this.style);
  }

  private close(): void {
    const { afterwards } = this;
    this.isOpen = false;
    this.afterwards = undefined;
    afterwards?.();
  }

  private textWidth(): number {
    return this.width - PADDING * 3 - MORE.width;
  }

  private hasMore(): boolean {
    return this.style.firstLine + this.style.lines < this.lineCount;
  }
}
