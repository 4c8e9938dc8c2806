/** Emberkeep: the title, play, the map, and the screens between levels. */
import {
  type App,
  Button,
  type Game,
  type Input,
  type Label,
  type Machine,
  type Pose,
  type Sound,
  TICKS_PER_SECOND,
  type View,
  clamp,
  mix,
} from "pococaster";
import { NO_NUMBER } from "./caption.js";
import { Display, Mode } from "./display.js";
import { animateEnding, writeEnding } from "./endings.js";
import { FULL_HEALTH } from "./hero.js";
import { Ink } from "./ink.js";
import { Saved, loadProgress, saveProgress } from "./progress.js";
import {
  FIRST_ENDLESS_STAGE,
  LAST_STAGE,
  type Narrator,
  Quest,
  depthOf,
} from "./quest.js";
import { Sounds } from "./sounds.js";
import { Choice, Title } from "./title.js";
import { STAGE_AIMS, STAGE_NAMES, Words } from "./words.js";

const GO = Button.Fire | Button.Use | Button.Forward;
/** A screen ignores buttons for this long, so that one still being tapped does not dismiss it. */
const READING_TICKS = 24;
const MESSAGE_TICKS = 3 * TICKS_PER_SECOND;
/** A new level tops health up to this. */
const RESTED_HEALTH = 60;

export class Emberkeep implements App, Narrator {
  readonly quest: Quest;
  mode: Mode = Mode.Title;

  private readonly machine: Machine;
  private readonly display: Display;
  private readonly progress: number[];
  private readonly title: Title;
  /** Ticks since the start, and the one at which the mode began. */
  private now = 0;
  private since = 0;
  private held: Input = 0;
  /** Of the endless levels. */
  private seed = 0;
  /** The tick at which the message gives way to the usual caption. */
  private quietAt = 0;
  /** What the player came into the level with, and has again after dying. */
  private startGold = 0;
  private startBombs = 0;

  constructor(machine: Machine) {
    this.machine = machine;
    this.display = new Display(machine);
    this.progress = loadProgress(machine);
    this.quest = new Quest(machine.pack, this);
    this.title = new Title(machine, this.display, this.quest);
    this.showTitle();
  }

  get view(): View {
    return this.display.view;
  }

  get player(): Pose | undefined {
    return this.mode === Mode.Title ? undefined : this.quest.player;
  }

  tick(input: Input): void {
    const pressed = input & ~this.held & 0xffff;
    this.held = input;
    this.now++;
    if (this.mode === Mode.Playing) this.tickPlay(input, pressed);
    else if (this.mode === Mode.Title) this.tickTitle(pressed);
    else if (this.mode !== Mode.Map) this.tickEnding(input, pressed);
    else if (pressed & (Button.Map | GO)) this.resumePlay();
  }

  draw(): void {
    this.display.draw(this.quest, this.mode, this.now - this.since, this.now);
  }

  hash(): number {
    return mix(
      mix(mix(this.quest.hash(), this.mode), this.now),
      this.title.choice,
    );
  }

  bookmark(): readonly number[] | undefined {
    const { stage, gold, bombs, keys } = this.quest;
    return this.mode === Mode.Title
      ? undefined
      : [stage, gold, bombs, keys, this.seed];
  }

  resume([stage, gold, bombs, keys, seed]: readonly number[]): void {
    this.seed = seed;
    this.start(stage, gold, bombs);
    this.quest.keys = keys;
  }

  play(sound: Sound): void {
    if (this.mode !== Mode.Title) this.machine.play(sound);
  }

  say(text: Label, value = NO_NUMBER): void {
    const { message } = this.display;
    this.quietAt = this.now + MESSAGE_TICKS;
    if (text !== message.text) message.set(this.now, text, Ink.Text, value);
    else if (value !== message.value) message.setValue(value);
  }

  private setMode(mode: Mode): void {
    this.mode = mode;
    this.since = this.now;
    this.display.clear(this.now);
  }

  private showTitle(): void {
    this.setMode(Mode.Title);
    this.title.show(this.progress);
  }

  private tickTitle(pressed: Input): void {
    const { progress, title } = this;
    if (!(pressed & GO)) title.tick(pressed, progress, this.now);
    else if (title.choice === Choice.NewGame) this.start(0, 0, 0);
    else if (title.choice === Choice.Endless) this.startEndless();
    else
      this.start(
        progress[Saved.Stage],
        progress[Saved.Gold],
        progress[Saved.Bombs],
      );
  }

  /** The moment of the press is the seed, so each descent is new and yet can be replayed. */
  private startEndless(): void {
    this.seed = this.now;
    this.start(FIRST_ENDLESS_STAGE, 0, 1);
  }

  private start(
    stage: number,
    gold: number,
    bombs: number,
    health = FULL_HEALTH,
  ): void {
    const { quest } = this;
    const { controls } = this.machine;
    this.setMode(Mode.Playing);
    quest.gold = this.startGold = gold;
    quest.bombs = this.startBombs = bombs;
    quest.health = health;
    quest.isGentle = controls === "oneButton" || controls === "twoButtons";
    quest.enter(stage, this.seed);
    this.play(Sounds.enter);
    this.display.message.text = Words.nothing;
    if (stage < FIRST_ENDLESS_STAGE) this.say(STAGE_AIMS[stage]);
    else this.say(Words.depth, depthOf(stage));
  }

  private tickPlay(input: Input, pressed: Input): void {
    const { quest } = this;
    if (pressed & Button.Map) {
      quest.automap.tick(quest.player);
      this.setMode(Mode.Map);
      this.say(Words.paused, quest.secretsLeft);
      return;
    }
    quest.tick(input, pressed);
    if (quest.isCleared) {
      saveProgress(this.machine, this.progress, quest);
      this.end(quest.stage === LAST_STAGE ? Mode.Won : Mode.Cleared);
    } else if (quest.health === 0) {
      this.end(Mode.Dead);
    } else if (this.now === this.quietAt) {
      this.showCaption();
    }
  }

  private resumePlay(): void {
    this.setMode(Mode.Playing);
    this.showCaption();
  }

  private showCaption(): void {
    const { message } = this.display;
    const { stage } = this.quest;
    if (this.machine.controls === "touch") {
      message.set(this.now, Words.touchZones, Ink.Quiet);
    } else if (stage < FIRST_ENDLESS_STAGE) {
      message.set(this.now, STAGE_NAMES[stage], Ink.Quiet);
    } else {
      message.set(this.now, Words.depth, Ink.Quiet, depthOf(stage));
    }
  }

  private end(mode: Mode): void {
    this.setMode(mode);
    this.play(mode === Mode.Dead ? Sounds.death : Sounds.victory);
    writeEnding(this.display, mode, this.quest, this.progress[Saved.BestGold]);
  }

  private tickEnding(input: Input, pressed: Input): void {
    const { quest, mode } = this;
    const age = this.now - this.since;
    animateEnding(mode, quest, age);
    if (age < READING_TICKS) return;
    if (pressed & Button.Map && mode !== Mode.Cleared) return this.showTitle();
    // A tap on the text is Use. So is holding a button to walk, which must not count.
    if (!(pressed & (input & Button.Forward ? Button.Fire : GO))) return;

    if (mode === Mode.Cleared) {
      const health = clamp(quest.health, RESTED_HEALTH, FULL_HEALTH);
      this.start(quest.stage + 1, quest.gold, quest.bombs, health);
    } else if (quest.stage > LAST_STAGE || mode === Mode.Won) {
      this.startEndless();
    } else {
      this.start(quest.stage, this.startGold, this.startBombs);
    }
  }
}

const game: Game = (machine) => new Emberkeep(machine);

export default game;
