import type { Input } from "../input/input.js";
import type { Pixel } from "../numbers/fixed.js";
import { checkRange, clamp, idiv, max, min } from "../numbers/integer.js";
import { type Label, labelOf } from "../text/label.js";
import { drawText, textWidth } from "../text/text.js";
import { Box, type BoxOptions, PADDING } from "./box.js";
import { Chooser, Command, type MenuHost } from "./chooser.js";

export interface MenuOptions extends BoxOptions {
  readonly title?: Label | string;
  /** More than one makes a grid, such as a keypad. */
  readonly columns?: number;
  /** Its top. By default it is in the middle. */
  readonly y?: Pixel;
}

/** A finger needs a row about this tall. */
const FINGER: Pixel = 34;

/** A list or a grid of words to choose from, by touch, by keys, or with one to three buttons. */
export class Menu extends Box {
  isOpen = false;
  /** The number of the item that is picked out. */
  picked = 0;
  /** A game may replace these with others that are no wider. */
  title: Label | undefined;
  readonly items: Label[];

  private readonly host: MenuHost;
  private readonly chooser: Chooser;
  private readonly columns: number;
  private readonly scale: number;
  private readonly cellWidth: Pixel;
  private readonly cellHeight: Pixel;

  /** Throws a RangeError if the items do not fit. */
  constructor(
    host: MenuHost,
    items: readonly (Label | string)[],
    options: MenuOptions = {},
  ) {
    super(options);
    const { width = host.screen.width, height = host.screen.height } = options;
    const { title, columns = 1, y } = options;
    checkRange("a menu's number of items", items.length, 1, 1000);
    checkRange("a menu's number of columns", columns, 1, items.length);
    this.host = host;
    this.chooser = new Chooser(host);
    this.items = items.map(labelOf);
    this.title = title === undefined ? undefined : labelOf(title);
    this.columns = columns;

    const { font } = this;
    const rows = idiv(items.length - 1, columns) + (this.title ? 2 : 1);
    const widest = this.items.reduce(
      (most, item) => max(most, textWidth(item, 1, font)),
      0,
    );
    const titleWidth = this.title ? textWidth(this.title, 1, font) : 0;
    const cell = max(widest, idiv(titleWidth - 1, columns) + 1);
    const roomAcross = idiv(width - 2, columns);
    const roomDown = idiv(height - (y ?? 0) - 2, rows);
    const fits = (scale: number) =>
      cell * scale + 2 <= roomAcross && font.lineHeight * scale <= roomDown;
    if (!fits(1)) {
      throw new RangeError(
        `a menu of ${rows} rows, ${cell * columns} pixels wide, does not fit in ${width}×${height}: use more columns, or fewer or shorter items`,
      );
    }
    this.scale = font.lineHeight * 2 <= FINGER && fits(2) ? 2 : 1;
    this.cellWidth = min(
      max(cell * this.scale + PADDING * 4, FINGER * 2),
      roomAcross,
    );
    this.cellHeight = min(max(font.lineHeight, FINGER), roomDown);
    this.width = this.cellWidth * columns + 2;
    this.height = this.cellHeight * rows + 2;
    this.x = (width - this.width) >> 1;
    this.y = y ?? (height - this.height) >> 1;
  }

  open(picked = 0): void {
    this.isOpen = true;
    this.picked = clamp(picked | 0, 0, this.items.length - 1);
    this.chooser.reset();
  }

  /** Returns the number of the item that was chosen in this tick, which closes the menu; or −1. */
  tick(input: Input): number {
    if (!this.isOpen) return -1;
    const { columns } = this;
    const count = this.items.length;
    const command = this.chooser.next(input);
    let step = 0;
    if (command === Command.Previous) step = count - 1;
    else if (command === Command.Next) step = 1;
    else if (command === Command.Up) step = count - columns;
    else if (command === Command.Down) step = columns;
    this.picked = (this.picked + step) % count;

    if (command === Command.Point || command === Command.Tap) {
      const touched = this.itemAt(this.chooser.x, this.chooser.y);
      if (touched < 0) return -1;
      this.picked = touched;
    }
    if (command !== Command.Choose && command !== Command.Tap) return -1;
    this.isOpen = false;
    return this.picked;
  }

  /** Opens it again as it was, ready at once: for a keypad, or an item that changes a setting. */
  stayOpen(): void {
    this.isOpen = true;
  }

  /** Draws it, if it is open, in the area that has been begun. */
  draw(): void {
    if (!this.isOpen) return;
    const { screen } = this.host;
    const { items, title, columns, cellWidth, cellHeight } = this;
    this.drawBox(screen);
    if (title) {
      this.write(title, this.x, this.y + 1, this.width, this.accent);
    }
    for (let i = 0, count = items.length; i < count; i++) {
      const x = this.x + 1 + (i % columns) * cellWidth;
      const y = this.itemsTop() + idiv(i, columns) * cellHeight;
      const isPicked = i === this.picked;
      if (isPicked) screen.fill(this.accent, x, y, cellWidth, cellHeight);
      this.write(items[i], x, y, cellWidth, isPicked ? this.paper : this.ink);
    }
  }

  private write(text: Label, x: Pixel, y: Pixel, width: Pixel, colour: number) {
    const { font, scale } = this;
    x += (width - textWidth(text, scale, font)) >> 1;
    y += (this.cellHeight - font.height * scale) >> 1;
    drawText(this.host.screen, text, x, y, colour, scale, font);
  }

  private itemsTop(): Pixel {
    return this.y + 1 + (this.title ? this.cellHeight : 0);
  }

  private itemAt(x: Pixel, y: Pixel): number {
    x -= this.x + 1;
    y -= this.itemsTop();
    if ((x | y) < 0 || x >= this.cellWidth * this.columns) return -1;
    const item =
      idiv(y, this.cellHeight) * this.columns + idiv(x, this.cellWidth);
    return item < this.items.length ? item : -1;
  }
}
