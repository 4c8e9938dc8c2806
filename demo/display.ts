/** Lays out the screen: the view above, and below it the status bar or a panel of text. */
import {
  type Colour,
  type Label,
  type Machine,
  type Pixel,
  type Screen,
  View,
  layOut,
} from "pococaster";
import { Caption } from "./caption.js";
import { Ink } from "./ink.js";
import type { Quest } from "./quest.js";
import {
  addCrown,
  addLogo,
  addStaff,
  castScene,
  drawAutomap,
} from "./scene.js";
import { StatusBar } from "./status-bar.js";
import { HELP, Words } from "./words.js";

export const Mode = Object.freeze({
  Playing: 0,
  Map: 1,
  Title: 2,
  Cleared: 3,
  Dead: 4,
  Won: 5,
});
export type Mode = number;

const FIELD_OF_VIEW = 64;
/** For a view more than twice as wide as it is tall, which would otherwise cut off heads. */
const WIDE_FIELD_OF_VIEW = 74;
const LEAST_LINES = 5;
const PANEL_MARGIN: Pixel = 4;
const FALL_TICKS = 22;

export class Display {
  readonly view: View;
  /** The one line under the status bar. */
  readonly message = new Caption(1);

  private readonly screen: Screen;
  private readonly bar: StatusBar;
  private readonly lines: Caption[];
  private readonly lineHeight: Pixel;
  private readonly messageHeight: Pixel;
  private readonly panelTop: Pixel;
  /** How many lines of the panel have been written, and the tick at which the last is complete. */
  private written = 0;
  private typedAt = 0;
  private isPanelShown = false;
  private isMapShown = false;

  constructor({ screen, pack, controls }: Machine) {
    const { width, height, barHeight } = layOut(screen);
    const help = HELP[controls].length + 2;
    const fov = width > height * 2 ? WIDE_FIELD_OF_VIEW : FIELD_OF_VIEW;
    this.screen = screen;
    this.view = new View(pack, { width, height, fov });
    this.lines = Array.from(
      { length: help > LEAST_LINES ? help : LEAST_LINES },
      () => new Caption(2),
    );
    this.lineHeight = screen.height >= 200 ? 11 : 9;
    this.messageHeight = barHeight >= 36 ? 13 : 9;
    this.panelTop =
      screen.height - this.lines.length * this.lineHeight - PANEL_MARGIN;
    this.bar = new StatusBar(screen, height, barHeight - this.messageHeight);
  }

  /** Starts a new screen at tick `now`, with nothing written. */
  clear(now: number): void {
    for (let i = 0; i < this.lines.length; i++)
      this.lines[i].set(now, Words.nothing, 0);
    this.written = 0;
    this.typedAt = now;
    this.isPanelShown = this.isMapShown = false;
  }

  /** Adds a line to the panel. It is typed once those above it are complete. */
  write(text: Label, colour: Colour, value?: number): void {
    this.typedAt = this.lines[this.written++].set(
      this.typedAt,
      text,
      colour,
      value,
    );
  }

  rewriteHeading(now: number, text: Label, value?: number): void {
    this.lines[0].set(now, text, Ink.Gold, value);
  }

  /** `age` is the number of ticks since the mode began. */
  draw(quest: Quest, mode: Mode, age: number, now: number): void {
    const { screen, view } = this;
    const hasPanel = mode >= Mode.Title;
    const rows = hasPanel ? this.panelTop : view.height;
    if (mode !== Mode.Map) {
      const fall = mode !== Mode.Dead ? 0 : age < FALL_TICKS ? age : FALL_TICKS;
      castScene(view, quest, fall);
      if (mode === Mode.Won) addCrown(view, rows, age);
      if (mode === Mode.Playing || mode === Mode.Title)
        addStaff(view, quest, rows);
      if (mode === Mode.Title) addLogo(view, rows);
      screen.begin(0, 0, screen.width, rows);
      screen.drawView(view, 0, 0);
      screen.end();
    } else if (!this.isMapShown) {
      drawAutomap(screen, quest, rows);
      this.isMapShown = true;
    }

    if (hasPanel) {
      this.drawPanel(now);
    } else {
      this.bar.draw(quest);
      this.message.draw(
        screen,
        screen.height - this.messageHeight,
        this.messageHeight,
        now,
      );
    }
  }

  private drawPanel(now: number): void {
    const { screen, lines, lineHeight, panelTop } = this;
    if (!this.isPanelShown) {
      screen.begin(0, panelTop, screen.width, PANEL_MARGIN);
      screen.fill(Ink.Panel, 0, panelTop, screen.width, PANEL_MARGIN);
      screen.fill(Ink.Trim, 0, panelTop, screen.width, 2);
      screen.end();
      this.isPanelShown = true;
      this.bar.forget();
    }
    for (let i = 0; i < lines.length; i++) {
      lines[i].draw(
        screen,
        panelTop + PANEL_MARGIN + i * lineHeight,
        lineHeight,
        now,
      );
    }
  }
}
