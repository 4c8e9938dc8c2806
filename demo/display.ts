/** Lays out the screen: the view, and below it the status bar, or else a panel of text and a menu. */
import {
  Align,
  type Colour,
  FONT,
  type Label,
  type Machine,
  type Pixel,
  type Screen,
  TICKS_PER_SECOND,
  countLines,
  drawParagraph,
  helpFor,
  idiv,
  label,
} from "pococaster";
import { Ink, drawCentred } from "./ink.js";
import { type Marker, drawMap, markerOf } from "./map.js";
import { Choice, Mode } from "./modes.js";
import { Saved } from "./progress.js";
import type { Quest } from "./quest.js";
import { drawScene } from "./scene.js";
import { StatusBar } from "./status-bar.js";
import { BUTTONS, HOW_TO_CHOOSE, NAMES, Words } from "./words.js";

const MARGIN: Pixel = 5;
const RESULT_LINES = 4;
const CENTRED = Object.freeze({ align: Align.Centre });

export class Display {
  private readonly screen: Screen;
  private readonly help: Label;
  private readonly howToChoose: Label;
  private readonly quest: Quest;
  private readonly progress: readonly number[];
  private readonly bar: StatusBar;
  private readonly mark: Marker;
  private readonly lineHeight: Pixel;
  private isStale = true;
  /** The top of the panel's next line. */
  private y: Pixel = 0;

  constructor(machine: Machine, quest: Quest, progress: readonly number[]) {
    const { screen, controls } = machine;
    this.screen = screen;
    this.howToChoose = HOW_TO_CHOOSE[controls];
    this.help = label(helpFor(machine, BUTTONS).join("\n"));
    this.quest = quest;
    this.progress = progress;
    this.lineHeight = screen.height >= 200 ? 11 : 9;
    this.mark = markerOf(quest);
    this.bar = new StatusBar(screen, controls === "touch" && !machine.hasPads);
  }

  /** The next `draw` sends the whole screen. */
  forget(): void {
    this.isStale = true;
    this.bar.forget();
  }

  /** `age` is the number of ticks since the mode began. */
  draw(mode: Mode, picked: Choice, age: number, over: () => void): void {
    const { screen, quest } = this;
    const { height } = quest.stage.view;
    if (mode === Mode.Playing) {
      drawScene(screen, quest, mode, age, height, over);
      return this.bar.draw(quest);
    }

    const top = height - this.heightOf(mode) - MARGIN;
    if (mode !== Mode.Paused) drawScene(screen, quest, mode, age, top, over);
    if (!this.isStale) return;
    if (mode === Mode.Paused) drawMap(screen, quest, this.mark, top, over);
    this.isStale = false;
    this.y = top + MARGIN;
    screen.begin(0, top, screen.width, screen.height - top);
    screen.fill(Ink.Panel, 0, top, screen.width, screen.height - top);
    screen.fill(Ink.Trim, 0, top, screen.width, 2);
    this.writePanel(mode, picked);
    over();
    screen.end();
  }

  private heightOf(mode: Mode): Pixel {
    const { help, screen, lineHeight } = this;
    if (mode > Mode.Paused) return RESULT_LINES * lineHeight;
    const lines = mode === Mode.Title ? countLines(help, screen.width) : 0;
    return lines * FONT.lineHeight + lineHeight;
  }

  private writePanel(mode: Mode, choice: Choice): void {
    const { screen, quest, progress } = this;
    const best = progress[Saved.BestDepth];
    const savedPlace = NAMES[progress[Saved.Chapter]];
    switch (mode) {
      case Mode.Title: {
        // prettier-ignore
        this.y = drawParagraph(screen, this.help, 0, this.y, screen.width, Ink.Quiet, CENTRED);
        if (choice === Choice.Endless)
          return this.write(Words.bestDepth, Ink.Gold, best);
        const isSaved = choice === Choice.Continue;
        return this.write(isSaved ? savedPlace : this.howToChoose, Ink.Gold);
      }
      case Mode.Paused:
        return this.write(Words.paused, Ink.Text, quest.secretsLeft);
      case Mode.Cleared: {
        const seconds = idiv(quest.ticksTaken, TICKS_PER_SECOND);
        this.write(Words.cleared, Ink.Gold);
        this.write(Words.seconds, Ink.Text, seconds);
        this.write(Words.foesLeft, Ink.Text, quest.foesLeft);
        return this.write(Words.secretsMissed, Ink.Text, quest.secretsLeft);
      }
    }
    // Death and victory sum up the whole game.
    if (mode === Mode.Won) this.write(Words.won, Ink.Gold);
    else this.write(Words.died, Ink.Pink);
    this.write(Words.secretsFound, Ink.Text, quest.secretsFound);
    this.write(Words.gold, Ink.Text, quest.gold);
    if (mode === Mode.Won)
      this.write(Words.bestGold, Ink.Text, progress[Saved.BestGold]);
    else if (quest.depth > 0) this.write(Words.depth, Ink.Text, quest.depth);
    else this.write(NAMES[quest.chapter], Ink.Text);
  }

  private write(text: Label, colour: Colour, number?: number): void {
    const { screen } = this;
    drawCentred(screen, text, screen.width >> 1, this.y, colour, number);
    this.y += this.lineHeight;
  }
}
