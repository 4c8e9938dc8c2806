/** The title screen: a menu and the controls, under a replay of the first level. */
import { Button, type Input, type Machine, Playback } from "pococaster";
import type { Display } from "./display.js";
import { FULL_HEALTH } from "./hero.js";
import { Ink } from "./ink.js";
import { Saved } from "./progress.js";
import type { Quest } from "./quest.js";
import { Sounds } from "./sounds.js";
import { TITLE_REPLAY } from "./title-replay.js";
import { CONTINUE_AT, HELP, Words } from "./words.js";

/** Continue is offered from the end of the first level until the game is won. */
export const Choice = Object.freeze({ NewGame: 0, Endless: 1, Continue: 2 });

/** With the touch zones on each side of the menu's own line. */
const LEFT = Button.TurnLeft | Button.StrafeLeft | Button.Map;
const RIGHT = Button.TurnRight | Button.StrafeRight | Button.Special;

export class Title {
  choice: number = Choice.NewGame;

  private readonly machine: Machine;
  private readonly display: Display;
  private readonly quest: Quest;
  private readonly playback = new Playback(TITLE_REPLAY);
  private held: Input = 0;

  constructor(machine: Machine, display: Display, quest: Quest) {
    this.machine = machine;
    this.display = display;
    this.quest = quest;
  }

  /** Continue comes first, so that one careless press does not start over a saved game. */
  show(progress: readonly number[]): void {
    const { display } = this;
    const help = HELP[this.machine.controls];
    const stage = progress[Saved.Stage];
    this.choice = stage > 0 ? Choice.Continue : Choice.NewGame;
    display.write(stage > 0 ? CONTINUE_AT[stage] : Words.newGame, Ink.Gold);
    display.write(Words.howToStart, Ink.Text);
    for (let i = 0; i < help.length; i++) display.write(help[i], Ink.Quiet);
    this.startReplay();
  }

  tick(pressed: Input, progress: readonly number[], now: number): void {
    if (pressed & LEFT) this.choose(-1, progress, now);
    else if (pressed & RIGHT) this.choose(1, progress, now);

    if (this.playback.done) this.startReplay();
    const input = this.playback.next();
    this.quest.tick(input, input & ~this.held);
    this.held = input;
  }

  private startReplay(): void {
    const { quest } = this;
    quest.gold = quest.bombs = this.held = 0;
    quest.health = FULL_HEALTH;
    quest.isGentle = false;
    quest.enter(0, 0);
    this.playback.start();
  }

  private choose(step: number, progress: readonly number[], now: number): void {
    const { display } = this;
    const stage = progress[Saved.Stage];
    const choices = stage > 0 ? 3 : 2;
    this.choice = (this.choice + step + choices) % choices;
    this.machine.play(Sounds.choose);
    if (this.choice === Choice.Endless) {
      display.rewriteHeading(now, Words.endless, progress[Saved.BestDepth]);
    } else {
      display.rewriteHeading(
        now,
        this.choice === Choice.NewGame ? Words.newGame : CONTINUE_AT[stage],
      );
    }
  }
}
