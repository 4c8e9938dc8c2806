/** Health, gold, keys and bombs, over a line of text. Each is sent only when it has changed. */
import {
  KEY_COLOURS,
  type Label,
  type Pixel,
  type Screen,
  TEXT_HEIGHT,
  drawGlyph,
  drawNumber,
  idiv,
  layOut,
  makeGlyph,
} from "pococaster";
import { Ink, drawCentred } from "./ink.js";
import { FULL_HEALTH, NO_NUMBER, type Quest } from "./quest.js";
import { NAMES, Words, ZONES } from "./words.js";

const HEART = makeGlyph([
  ".##.##.",
  "#######",
  "#######",
  "#######",
  ".#####.",
  "..###..",
  "...#...",
]);
const COIN = makeGlyph([
  ".#####.",
  "###.###",
  "###.###",
  "###.###",
  "###.###",
  "###.###",
  ".#####.",
]);
const KEY = makeGlyph([
  "",
  "####",
  "#..#######",
  "#..#######",
  "####..#.##",
  "......#.##",
]);
const BOMB = makeGlyph([
  "....##",
  ".####",
  "######",
  "######",
  "######",
  "######",
  ".####",
]);

// Where each part starts, in 32nds of the width. On a touch screen, the bombs lie under Special.
const GOLD_AT = 13;
const KEYS_AT = 22;
const BOMBS_AT = 28;
const PARTS_END = 32;

export class StatusBar {
  private readonly screen: Screen;
  private readonly isTouched: boolean;
  private readonly top: Pixel;
  private readonly height: Pixel;
  private readonly scale: number;
  /** The top of the icons and figures. */
  private readonly row: Pixel;

  // What the screen shows, or −1 if it shows something else.
  private health = -1;
  private gold = -1;
  private keys = -1;
  private bombs = -1;
  private message: Label | undefined = undefined;
  private number: number | undefined = undefined;

  constructor(screen: Screen, isTouched: boolean) {
    const { height: top, barHeight } = layOut(screen);
    const height = barHeight - (barHeight >= 36 ? 13 : 10);
    this.isTouched = isTouched;
    this.screen = screen;
    this.top = top;
    this.height = height;
    this.scale = screen.width >= 320 && height >= 20 ? 2 : 1;
    this.row = top + ((height - TEXT_HEIGHT * this.scale + 1) >> 1);
  }

  forget(): void {
    this.health = this.gold = this.keys = this.bombs = -1;
    this.number = undefined;
  }

  draw(quest: Quest): void {
    const { screen, row, scale } = this;
    const { message, stage, gold, bombs } = quest;
    const number = message ? quest.messageNumber : NO_NUMBER;
    if (message !== this.message || number !== this.number)
      this.drawLine(quest, (this.message = message), (this.number = number));
    if (quest.health !== this.health)
      this.drawHealth((this.health = quest.health));
    if (gold !== this.gold) {
      this.gold = gold;
      const x = this.begin(GOLD_AT, KEYS_AT);
      drawGlyph(screen, COIN, x, row, Ink.Gold, scale);
      drawNumber(screen, gold, x + 10 * scale, row, Ink.Text, scale);
      screen.end();
    }
    if (stage.keys !== this.keys) {
      const x = this.begin(KEYS_AT, BOMBS_AT);
      this.keys = stage.keys;
      for (let key = 0; key < 2; key++) {
        const colour = stage.keys & (1 << key) ? KEY_COLOURS[key] : Ink.Well;
        drawGlyph(screen, KEY, x + key * 13 * scale, row, colour, scale);
      }
      screen.end();
    }
    if (bombs !== this.bombs) {
      this.bombs = bombs;
      const x = this.begin(BOMBS_AT, PARTS_END);
      drawGlyph(screen, BOMB, x, row, Ink.Steel, scale);
      screen.fill(Ink.Gold, x + 5 * scale, row, scale, scale);
      drawNumber(screen, bombs, x + 9 * scale, row, Ink.Text, scale);
      screen.end();
    }
  }

  /** With no message it names the touch zones that lie over it, or else the level. */
  private drawLine(quest: Quest, message: Label | undefined, number: number) {
    const { screen } = this;
    const { width, height } = screen;
    const top = this.top + this.height;
    const y = top + ((height - top - TEXT_HEIGHT - 1) >> 1);
    screen.begin(0, top, width, height - top);
    screen.fill(Ink.Panel, 0, top, width, height - top);
    if (message) {
      drawCentred(screen, message, width >> 1, y, Ink.Text, number);
    } else if (this.isTouched) {
      for (let i = 0; i < ZONES.length; i++) {
        const x = idiv(width * (i * 2 + 1), 6);
        drawCentred(screen, ZONES[i], x, y, Ink.Quiet);
      }
    } else if (quest.depth > 0) {
      drawCentred(screen, Words.depth, width >> 1, y, Ink.Quiet, quest.depth);
    } else {
      drawCentred(screen, NAMES[quest.chapter], width >> 1, y, Ink.Quiet);
    }
    screen.end();
  }

  private drawHealth(health: number): void {
    const { screen, row, scale } = this;
    const x = this.begin(0, GOLD_AT) + 2 * scale;
    const left = x + 9 * scale;
    const width = ((screen.width * GOLD_AT) >> 5) - left - 4 * scale;
    const full = idiv(width * health + FULL_HEALTH - 1, FULL_HEALTH);
    drawGlyph(screen, HEART, x, row, Ink.Red, scale);
    screen.fill(Ink.Well, left, row + scale, width, 5 * scale);
    screen.fill(Ink.Red, left, row + scale, full, 5 * scale);
    screen.fill(Ink.Pink, left, row + scale, full, scale);
    screen.end();
  }

  /** Begins a part with its background, and returns where its contents start. */
  private begin(from: number, to: number): Pixel {
    const { screen, top, height } = this;
    const left = (screen.width * from) >> 5;
    const width = ((screen.width * to) >> 5) - left;
    screen.begin(left, top, width, height);
    screen.fill(Ink.Panel, left, top, width, height);
    screen.fill(Ink.Trim, left, top, width, this.scale);
    return left + 2 * this.scale;
  }
}
