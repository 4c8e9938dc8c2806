import { type Input, TOUCH, keyOf } from "../input/input.js";
import type { Pixel } from "../numbers/fixed.js";
import { abs, clamp, idiv, min } from "../numbers/integer.js";
import { type Label, codeAt, label, labelOf } from "../text/label.js";
import type { BoxOptions, Stack } from "./box.js";
import { Command, type MenuHost } from "./chooser.js";
import { type Entry, Grid, type MenuOptions, SCROLL_BAR } from "./grid.js";

/** No is first, and so picked out: a player who keeps pressing loses nothing. */
const ANSWERS = Object.freeze([label("No"), label("Yes")]);
const YES = 1;

/** What a finger is doing. */
const Gesture = Object.freeze({ Outside: 0, Pointing: 1, Dragging: 2 });

/**
 * A list or a grid to choose from, by touch, by keys, or with one to three buttons. One with
 * more rows than fit scrolls, by the arrows, the wheel, a drag, or a tap on its scroll bar.
 * Each string in it takes about 12 of XS's slots, and a `label` made at the top of a module
 * takes none.
 */
export class Menu extends Grid {
  /** For a menu with an item that asks first: what each asks, and the menu that asks it. */
  private readonly asks: (Label | undefined)[] | undefined;
  private readonly question: Menu | undefined;
  /** For a menu with an item that names its key: the code of each one's. */
  private readonly keys: number[] | undefined;
  private gesture: number = Gesture.Outside;
  /** Where the finger was when the list last moved under it. */
  private gripY: Pixel = 0;

  /**
   * Given a game's `Screens`, it is ticked and drawn by them. Given a machine, the
   * game does both. Throws a RangeError if the items are too wide.
   */
  constructor(
    host: MenuHost | Stack,
    items: readonly Entry[],
    options: MenuOptions = {},
  ) {
    super(host, items, options);
    const all = items.map((_, item) => this.itemOf(item));
    if (all.some(({ key }) => key)) {
      this.keys = all.map(({ key }) => key?.charCodeAt(0) ?? 0);
    }
    if (!all.some(({ ask }) => ask)) return;
    // On XS, the holes of an array take no memory.
    this.asks = [];
    for (let item = 0; item < all.length; item++) {
      const { ask } = all[item];
      if (ask) this.asks[item] = labelOf(ask);
    }
    const { answers = ANSWERS } = this.options;
    this.question = new Menu(host, answers, new Asking(this));
  }

  /** @internal Whether it is another menu's question. */
  get isQuestion(): boolean {
    return this.options instanceof Asking;
  }

  /** Opens it, with an item picked out. */
  open(picked = 0): void {
    if (this.question) this.question.isOpen = false;
    this.picked = picked | 0;
    this.firstRow = 0;
    this.show();
  }

  /** Opens it again as it was, ready at once: for an item that only sometimes `stays`. */
  stayOpen(): void {
    this.isOpen = true;
  }

  /** Returns the number of the item that was chosen in this tick, or −1. */
  tick(input: Input): number {
    const { chooser, question } = this;
    if (!this.isOpen) return -1;
    if (question?.isOpen) {
      const answer = question.tick(input);
      if (answer >= 0) chooser.reset();
      return answer === YES ? this.picked : -1;
    }
    chooser.host.wantPointer?.();
    const command = chooser.next(input, this.scrolls);
    switch (command) {
      case Command.None:
        return -1;
      case Command.Back:
        return this.cancel();
      case Command.Key:
        return this.type(keyOf(input));
      case Command.Point:
        return this.point();
      case Command.Tap:
        return this.tap();
      case Command.Choose:
        return this.choose();
      default:
        return this.move(command);
    }
  }

  /** Draws it, if it is open, in the area that has been begun. `Screens` does this for you. */
  override draw(): void {
    if (this.question?.isOpen) this.question.draw();
    else super.draw();
  }

  /** Both ends of the list are joined, so that one button reaches every item. */
  private move(command: Command): number {
    const { count, columns } = this;
    const isBack = command === Command.Previous || command === Command.Up;
    const isAcross = command === Command.Previous || command === Command.Next;
    const step = isAcross ? 1 : columns;
    if (count > 0) {
      this.pick((this.place() + (isBack ? count - step : step)) % count);
    }
    return -1;
  }

  private type(code: number): number {
    for (let place = 0; place < this.count; place++) {
      const item = this.offered[place];
      const { length, bytes } = this.items[item];
      const key = this.keys?.[item] || (length === 1 && codeAt(bytes, 0));
      if (!key || capitalOf(key) !== capitalOf(code)) continue;
      this.pick(place);
      return this.choose();
    }
    return -1;
  }

  /** A finger picks out what it is on. Where the list scrolls, it drags that. */
  private point(): number {
    const { x, y, pressed } = this.chooser;
    if (pressed & TOUCH) {
      this.gesture = this.contains(x, y) ? Gesture.Pointing : Gesture.Outside;
      this.gripY = y;
    }
    const { gesture, cellHeight } = this;
    const pull = this.gripY - y;
    if (gesture && this.scrolls && abs(pull) * 2 > cellHeight) {
      const rows = idiv(
        pull * 2 + (pull < 0 ? 0 - cellHeight : cellHeight),
        cellHeight * 2,
      );
      this.gesture = Gesture.Dragging;
      this.gripY -= rows * cellHeight;
      this.scrollBy(rows);
    } else if (gesture !== Gesture.Dragging) {
      const place = this.placeAt(x, y);
      if (place >= 0) this.pick(place);
    }
    return -1;
  }

  private tap(): number {
    const { gesture, rowsShown } = this;
    const { x, y } = this.chooser;
    if (gesture === Gesture.Dragging) return -1;
    if (this.placeAt(x, y) >= 0) return this.choose();
    if (!this.contains(x, y)) {
      const isAway = gesture === Gesture.Outside && this.chooser.isBrief;
      return isAway ? this.cancel() : -1;
    }
    // Each half of the scroll bar turns a page.
    if (this.scrolls && x >= this.x + this.width - 1 - SCROLL_BAR) {
      const middle = this.itemsTop() + ((rowsShown * this.cellHeight) >> 1);
      this.scrollBy(y < middle ? 0 - rowsShown : rowsShown);
    }
    return -1;
  }

  /** The pick stays among the rows that show. */
  private scrollBy(rows: number): void {
    const { columns } = this;
    this.scrollTo(this.firstRow + rows);
    const first = this.firstRow * columns;
    const last = min(first + this.rowsShown * columns, this.count) - 1;
    this.pick(clamp(this.place(), first, last));
  }

  private contains(x: Pixel, y: Pixel): boolean {
    x -= this.x;
    y -= this.y;
    return (x | y) >= 0 && x < this.width && y < this.height;
  }

  /** A game that ticks a menu itself also decides what leaves it. */
  private cancel(): number {
    if (!this.stack) return -1;
    this.isOpen = this.options.mustChoose ?? false;
    this.options.onCancel?.();
    return -1;
  }

  private choose(): number {
    const { picked, question } = this;
    // With nothing to offer, it can only be left.
    if (this.count === 0) {
      this.isOpen = false;
      this.options.onCancel?.();
      return -1;
    }
    const ask = this.asks?.[picked];
    if (!ask) {
      this.commit();
      return picked;
    }
    question!.title = ask;
    question!.open();
    return -1;
  }

  /** @internal Does what the picked item says. */
  commit(): void {
    const { picked, options } = this;
    const item = this.itemOf(picked);
    this.isOpen = item.stays ?? options.stays ?? false;
    (item.choose ? item : options).choose?.(picked);
    if (this.isOpen) this.layOut();
  }
}

/** The options of a menu's question, which looks like the menu. As a class, they take two of XS's slots. */
class Asking implements MenuOptions {
  private readonly menu: Menu;

  constructor(menu: Menu) {
    this.menu = menu;
  }

  get columns(): number {
    return 2;
  }

  /** @internal */
  get like(): BoxOptions {
    return this.menu.look;
  }

  choose(answer: number): void {
    if (answer === YES) this.menu.commit();
  }
}

const SMALL_A = 97;
const SMALL_Z = 122;

function capitalOf(code: number): number {
  return code >= SMALL_A && code <= SMALL_Z ? code - 32 : code;
}
