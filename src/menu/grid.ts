/** A menu as it is seen: a title, rows of cells, and a scroll bar if they do not all fit. */
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { checkRange, clamp, idiv, max, min } from "../numbers/integer.js";
import type { Image } from "../pack/images.js";
import { type Label, labelOf } from "../text/label.js";
import { Align, countLines, drawParagraph } from "../text/paragraph.js";
import {
  advanceOfLabel,
  drawMeasured,
  drawText,
  textWidth,
} from "../text/text.js";
import { Box, type BoxOptions, PADDING, type Stack } from "./box.js";
import type { MenuHost } from "./chooser.js";

/** An item that is more than its words. Each function is given the item's number. */
export interface MenuItem {
  readonly text: Label | string;
  /** One of the pack's images, drawn before the words. */
  readonly icon?: Image;
  /** Gives what is drawn after the words, in each frame: a count, a price or a setting. */
  value?(item: number): number | Label;
  /** Whether it is offered. This is asked as the menu comes to the top, and after each choice. */
  when?(item: number): boolean;
  /** A question that must be answered with Yes first, for a choice that loses something. */
  readonly ask?: Label | string;
  /** What choosing it does, once the menu has closed. */
  choose?(item: number): void;
  /** The menu stays open when it is chosen. */
  readonly stays?: boolean;
  /** Typing this character chooses it. An item of one character needs none. */
  readonly key?: string;
}

/** `when`, `choose` and `stays` are for each item that lacks its own. */
export interface MenuOptions
  extends BoxOptions, Pick<MenuItem, "when" | "choose" | "stays"> {
  readonly title?: Label | string;
  /** More than one makes a grid, such as a keypad. It has fewer while fewer items are offered. */
  readonly columns?: number;
  /** Its top, or "bottom" to rest on the foot of its area. By default it is in the middle. */
  readonly y?: Pixel | "bottom";
  /** Map, Esc and a tap outside it do not close it: for a title, or a fight. */
  readonly mustChoose?: boolean;
  /** Is called at one of those three: once it has closed, unless it is `mustChoose`. */
  onCancel?(): void;
  /** The words for No and Yes, under an item's question. */
  readonly answers?: readonly [no: Label | string, yes: Label | string];
}

export type Entry = Label | string | MenuItem;

/** A finger likes a row about this tall, and needs one of this height. */
const FINGER: Pixel = 34;
const FINGERTIP: Pixel = 24;
/** The scroll bar's width, most of which is there for a finger to hit. */
export const SCROLL_BAR: Pixel = 16;
/** In an area this tall, a list keeps its large letters and scrolls. */
const TALL: Pixel = 180;
/** Room is kept for a number as wide as this, so that a menu holds still as its values change. */
const WIDE_VALUE = 888;

const PLAIN: Partial<MenuItem> = Object.freeze({});

function isItem(entry: Entry): entry is MenuItem {
  return typeof entry === "object" && "text" in entry;
}

export abstract class Grid extends Box<MenuOptions> {
  /** The number of the item that is picked out. */
  picked = 0;
  /** A game may replace these. While the menu is open, the new ones must be no wider. */
  title: Label | undefined;
  readonly items: Label[];

  /** The numbers of the items that are offered are the first `count` of these. */
  protected readonly offered: number[];
  protected count = 0;
  protected columns = 1;
  /** The first row that shows, and how many do. */
  protected firstRow = 0;
  protected rowsShown = 1;
  protected cellHeight: Pixel = 0;

  private readonly entries: readonly Entry[];
  private readonly titleStyle;
  private cellWidth: Pixel = 0;
  private scale = 1;
  /** The room for icons at the left of each cell. */
  private indent: Pixel = 0;

  constructor(
    host: MenuHost | Stack,
    entries: readonly Entry[],
    options: MenuOptions,
  ) {
    super(host, options);
    const { title, columns = 1 } = options;
    checkRange("a menu's number of items", entries.length, 1, 1000);
    checkRange("a menu's number of columns", columns, 1, entries.length);
    this.entries = entries;
    this.items = entries.map((it) => labelOf(isItem(it) ? it.text : it));
    this.offered = entries.map((_, i) => i);
    this.title = title === undefined ? undefined : labelOf(title);
    this.titleStyle = { font: this.font, align: Align.Centre, scale: 1 };
    // The game may not be ready to answer `when` and `value` until the menu opens.
    this.count = entries.length;
    this.measure(false);
  }

  /** @internal */
  layOut(isFresh = false): void {
    const { offered, options, entries } = this;
    let count = 0;
    for (let item = 0, end = offered.length; item < end; item++) {
      const entry = entries[item] as MenuItem | string;
      const own = typeof entry === "object" ? entry : PLAIN;
      const judge = own.when ? own : options;
      if (judge.when && !judge.when(item)) continue;
      if (offered[count] !== item) isFresh = false;
      if (isFresh && own.value) isFresh = this.hasRoomFor(own.value(item));
      offered[count++] = item;
    }
    if (isFresh && count === this.count) return this.pick(this.place());
    this.count = count;
    this.measure(true);
    this.pick(this.place());
  }

  draw(): void {
    if (!this.isOpen) return;
    const { title, titleStyle } = this;
    const top = this.itemsTop();
    this.drawBox();
    if (title) {
      const { font, scale } = titleStyle;
      const width = this.width - PADDING * 2;
      const lines = countLines(title, width, titleStyle);
      const height = ((lines - 1) * font.lineHeight + font.height) * scale;
      const y = (this.y + 1 + top - height) >> 1;
      // prettier-ignore
      drawParagraph(this.chooser.host.screen, title, this.x + PADDING, y, width, this.accent, titleStyle);
    }
    this.drawCells(top);
    if (this.scrolls) this.drawScrollBar(top);
  }

  /** A label has none of an item's fields, so it serves as a plain one. */
  protected itemOf(item: number): Partial<MenuItem> {
    const entry = this.entries[item];
    return typeof entry === "object" ? (entry as MenuItem) : PLAIN;
  }

  protected get rows(): number {
    return idiv(this.count - 1, this.columns) + 1;
  }

  protected get scrolls(): boolean {
    return this.rowsShown < this.rows;
  }

  /** The place of the picked item among those offered; if it has gone, that of the next. */
  protected place(): number {
    let place = 0;
    while (place < this.count - 1 && this.offered[place] < this.picked) place++;
    return place;
  }

  /** Picks out the item at a place, and scrolls until it shows. */
  protected pick(place: number): void {
    const row = idiv(place, this.columns);
    this.picked = this.offered[place];
    this.scrollTo(clamp(this.firstRow, row - this.rowsShown + 1, row));
  }

  protected scrollTo(row: number): void {
    this.firstRow = clamp(row, 0, max(this.rows - this.rowsShown, 0));
  }

  protected itemsTop(): Pixel {
    return this.y + this.height - 1 - this.rowsShown * this.cellHeight;
  }

  /** The place of the item at a point of the screen, or −1. */
  protected placeAt(x: Pixel, y: Pixel): number {
    const { columns, cellWidth, cellHeight } = this;
    x -= this.x + 1;
    y -= this.itemsTop();
    if ((x | y) < 0 || x >= cellWidth * columns) return -1;
    const row = idiv(y, cellHeight);
    const place = (this.firstRow + row) * columns + idiv(x, cellWidth);
    return row < this.rowsShown && place < this.count ? place : -1;
  }

  /** Whether a value is sure to fit the room that every value has. */
  private hasRoomFor(value: number | Label): boolean {
    const isShort =
      typeof value === "number" &&
      value === (value | 0) &&
      value >= 0 &&
      value <= WIDE_VALUE;
    return isShort && this.font.advance !== 0;
  }

  /** Finds the sizes of the letters, the cells and the box. Throws if a menu that is open would be too wide. */
  private measure(isOpening: boolean): void {
    const { font, title, options, offered, count, areaWidth } = this;
    const { screen, controls } = this.chooser.host;
    let words = 0;
    let iconWidth = 0;
    let iconHeight = 0;
    let isCertain = true;
    let wide = 0;
    for (let place = 0; place < count; place++) {
      const item = offered[place];
      const entry = this.entries[item] as MenuItem | string;
      const { icon, value, when } = typeof entry === "object" ? entry : PLAIN;
      const text = this.items[item];
      let width =
        (text.length * font.advance || advanceOfLabel(text, font)) - 1;
      if (value) {
        wide ||= textWidth(WIDE_VALUE, 1, font);
        const now = isOpening ? value(item) : undefined;
        const isShort = now === undefined || this.hasRoomFor(now);
        const room = isShort ? wide : max(textWidth(now, 1, font), wide);
        width = (width > 0 ? width : 0) + PADDING + room;
      }
      if (width > words) words = width;
      if (!isOpening && (when ?? options.when)) isCertain = false;
      if (!icon) continue;
      iconWidth = max(iconWidth, screen.pack!.imageWidth(icon));
      iconHeight = max(iconHeight, screen.pack!.imageHeight(icon));
    }
    const columns = (this.columns = clamp(count, 1, options.columns ?? 1));
    const indent = (this.indent = iconWidth && iconWidth + PADDING);
    const rows = max(this.rows, 1);
    const { y } = options;
    const isPlaced = typeof y === "number";
    const room = this.areaHeight - (isPlaced ? y : 0) - 2;
    const share = idiv(room, rows + (title ? 1 : 0));

    // Large letters, if they fit across beside a scroll bar that they may need.
    const large = font.lineHeight * 2;
    const least = max(iconHeight + 2, controls === "touch" ? FINGERTIP : 0);
    const across = areaWidth - 2 - (share < max(large, least) ? SCROLL_BAR : 0);
    const isLarge =
      large <= FINGER &&
      (share >= large || room >= TALL) &&
      (indent + words * 2 + 2) * columns <= across;
    const scale = (this.scale = isLarge ? 2 : 1);
    const line = font.lineHeight * scale;
    this.cellHeight =
      share >= max(line, least)
        ? min(share, max(max(line, least), FINGER))
        : min(max(line + PADDING, least), room);

    // A title that is too long for one line is written small, on several.
    const inner = areaWidth - 2 - PADDING * 2;
    const titleWidth = title ? textWidth(title, 1, font) : 0;
    const titleScale = titleWidth * scale <= inner ? scale : 1;
    const lines = titleWidth > inner ? this.titleLines(inner) : 1;
    const titleHeight = !title
      ? 0
      : lines > 1
        ? lines * font.lineHeight + PADDING * 2
        : this.cellHeight;
    this.titleStyle.scale = titleScale;
    this.rowsShown = clamp(idiv(room - titleHeight, this.cellHeight), 1, rows);

    const bar = this.scrolls ? SCROLL_BAR : 0;
    const widest = idiv(areaWidth - 2 - bar, columns);
    if (isCertain && (indent + words + 2 > widest || room < font.lineHeight)) {
      throw new RangeError(
        `a menu ${(indent + words + 2) * columns} pixels wide does not fit in ${areaWidth}×${room + 2}: use fewer columns, or shorter items`,
      );
    }
    const wanted = max(
      indent + words * scale,
      idiv(titleWidth * titleScale - 1, columns) + 1,
    );
    this.cellWidth = min(max(wanted + PADDING * 4, FINGER * 2), widest);
    this.width = this.cellWidth * columns + bar + 2;
    this.height = titleHeight + this.rowsShown * this.cellHeight + 2;
    this.x = (areaWidth - this.width) >> 1;
    const spare = this.areaHeight - this.height;
    this.y = isPlaced ? y : y ? spare : spare >> 1;
  }

  private titleLines(width: Pixel): number {
    this.titleStyle.scale = 1;
    return countLines(this.title!, width, this.titleStyle);
  }

  /** Words alone are centred. A keypad has many, in every frame, so they are drawn with few calls. */
  private drawCells(y: Pixel): void {
    const { screen } = this.chooser.host;
    const { font, ink, scale, columns, cellWidth, cellHeight } = this;
    const { offered, entries, items, picked, indent } = this;
    const first = this.firstRow * columns;
    const end = min(this.count, first + this.rowsShown * columns);
    const down = (cellHeight - font.height * scale) >> 1;
    const left = this.x + 1;
    const right = left + columns * cellWidth;
    for (let place = first, x = left; place < end; place++) {
      const item = offered[place];
      let colour = ink;
      if (item === picked) {
        screen.fill(this.accent, x, y, cellWidth, cellHeight);
        colour = this.paper;
      }
      const text = items[item];
      const entry = entries[item] as MenuItem | string;
      const width =
        (text.length * font.advance || advanceOfLabel(text, font)) * scale;
      if (indent || (typeof entry === "object" && entry.value)) {
        this.drawParts(item, x, y, width, colour);
      } else {
        const start = x + ((cellWidth - width + scale) >> 1);
        // prettier-ignore
        drawMeasured(screen, text.bytes, start, y + down, width, colour, scale, font);
      }
      if ((x += cellWidth) < right) continue;
      x = left;
      y += cellHeight;
    }
  }

  /** Beside icons or a value, the words start at the left. `width` is theirs, up to the next character. */
  private drawParts(
    item: number,
    x: Pixel,
    y: Pixel,
    width: Pixel,
    colour: Colour,
  ): void {
    const { screen } = this.chooser.host;
    const { font, scale, cellWidth, cellHeight, indent } = this;
    const { icon, value } = this.itemOf(item);
    const { bytes } = this.items[item];
    const top = y + ((cellHeight - font.height * scale) >> 1);
    const shown = value?.(item);
    const valueWidth = shown === undefined ? 0 : textWidth(shown, scale, font);
    const spare = cellWidth - indent - (width > 0 ? width - scale : 0);
    const margin = clamp((spare - valueWidth - PADDING) >> 1, 1, PADDING);

    if (icon) {
      const height = screen.pack!.imageHeight(icon);
      screen.drawImage(icon, x + margin, y + ((cellHeight - height) >> 1));
    }
    // prettier-ignore
    drawMeasured(screen, bytes, x + margin + indent, top, width, colour, scale, font);
    if (shown === undefined) return;
    const right = x + cellWidth - margin;
    drawText(screen, shown, right - valueWidth, top, colour, scale, font);
  }

  private drawScrollBar(top: Pixel): void {
    const { screen } = this.chooser.host;
    const { rows, rowsShown } = this;
    const x = this.x + this.width - 1 - (SCROLL_BAR >> 1);
    const track = rowsShown * this.cellHeight - 4;
    const thumb = max(idiv(track * rowsShown, rows), PADDING);
    const down = idiv((track - thumb) * this.firstRow, rows - rowsShown);
    screen.fill(this.ink, x - 1, top + 2, 2, track);
    screen.fill(this.accent, x - 4, top + 2 + down, 8, thumb);
  }
}
