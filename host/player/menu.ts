/** The player's menu: a row of pictures, with the title of the one in the middle. */
import type { App } from "../../src/app/app.js";
import type { Controls } from "../../src/input/controls.js";
import type { Input } from "../../src/input/input.js";
import { Chooser, Command, type MenuHost } from "../../src/menu/chooser.js";
import { rgb } from "../../src/numbers/colour.js";
import type { Pack } from "../../src/pack/pack.js";
import { TEXT_HEIGHT, drawText, textWidth } from "../../src/text/text.js";
import { INK, PAPER, showMessage } from "../device/message.js";
import { PICTURE } from "./cartridge.js";

const GAP = 12;
const ACCENT = rgb(255, 208, 64);
const DIM = rgb(150, 156, 190);

const HELP: Readonly<Record<Controls, string>> = Object.freeze({
  keys: "LEFT, RIGHT: CHOOSE   FIRE: PLAY",
  touch: "TAP A SIDE: CHOOSE   MIDDLE: PLAY",
  threeButtons: "A, C: CHOOSE   B: PLAY",
  twoButtons: "A, B: CHOOSE   BOTH: PLAY",
  oneButton: "TAP: CHOOSE   HOLD: PLAY",
});

export class GameMenu<Item extends { readonly title: string }> implements App {
  /** Set once the player has chosen. */
  chosen: Item | undefined;
  private readonly host: MenuHost;
  private readonly items: readonly Item[];
  private readonly pictureOf: (item: Item) => Pack | undefined;
  private readonly chooser: Chooser;
  private picked = 0;
  private notice: string | undefined;
  private isStale = true;

  constructor(
    host: MenuHost,
    items: readonly Item[],
    pictureOf: (item: Item) => Pack | undefined,
  ) {
    this.host = host;
    this.items = items;
    this.pictureOf = pictureOf;
    this.chooser = new Chooser(host);
  }

  /** Takes back a choice, and covers the menu with a notice until the next press. */
  tell(notice: string): void {
    this.notice = notice;
    this.chosen = undefined;
    this.isStale = true;
    this.chooser.reset();
  }

  tick(input: Input): void {
    const command = this.chooser.next(input);
    if (command === Command.None || command === Command.Point) return;
    if (this.chosen || command === Command.Back || command === Command.Key)
      return;
    this.isStale = true;
    if (this.notice) return void (this.notice = undefined);
    const step = this.stepOf(command);
    const count = this.items.length;
    this.picked = (this.picked + count + step) % count;
    if (step === 0) this.chosen = this.items[this.picked];
  }

  draw(): void {
    if (!this.isStale) return;
    this.isStale = false;
    const { screen } = this.host;
    if (this.notice) showMessage(screen, [this.notice, "PRESS FOR THE MENU"]);
    else this.drawRow();
  }

  /** 0 is the item that is picked. */
  private stepOf(command: Command): number {
    if (command === Command.Tap) {
      const off = this.chooser.x - (this.host.screen.width >> 1);
      return Math.abs(off) * 2 <= PICTURE.width + GAP ? 0 : Math.sign(off);
    }
    if (command === Command.Choose) return 0;
    return command === Command.Next || command === Command.Down ? 1 : -1;
  }

  private drawRow(): void {
    const { screen, controls } = this.host;
    const { width, height } = screen;
    const { items, picked } = this;
    const count = items.length;
    const left = (width - PICTURE.width) >> 1;
    const top = Math.max((height - PICTURE.height - 60) >> 1, 4);
    const bottom = top + PICTURE.height;
    const write = (text: string, y: number, colour: number, scale = 1) => {
      const x = (width - textWidth(text, scale)) >> 1;
      drawText(screen, text, Math.max(x, 0), y, colour, scale);
    };

    screen.begin(0, 0, width, height);
    screen.fill(PAPER, 0, 0, width, height);
    screen.fill(
      ACCENT,
      left - 2,
      top - 2,
      PICTURE.width + 4,
      PICTURE.height + 4,
    );
    for (const side of count > 1 ? [-1, 0, 1] : [0]) {
      const x = left + side * (PICTURE.width + GAP);
      screen.fill(0, x, top, PICTURE.width, PICTURE.height);
      screen.pack = this.pictureOf(items[(picked + count + side) % count]);
      if (screen.pack) screen.drawImage(1, x, top);
    }
    const { title } = items[picked];
    const scale = textWidth(title, 2) <= width ? 2 : 1;
    write(title, bottom + (top > 4 ? 12 : 5), INK, scale);
    const help = `${picked + 1}/${count}   ${HELP[controls]}`;
    write(help, height - TEXT_HEIGHT - (top > 4 ? 8 : 2), DIM);
    screen.end();
  }
}
