/** Emberkeep: the title, play, the map, and the screens between levels. */
import {
  type App,
  Button,
  type Game,
  HALF_TURN,
  type Input,
  type Label,
  type Machine,
  Playback,
  type Pose,
  type Sound,
  TICKS_PER_SECOND,
  TURN,
  type View,
  clamp,
  idiv,
  mix,
  rgb,
  withTurn,
} from "pococaster";
import { NO_NUMBER } from "./caption.js";
import { Display, Mode } from "./display.js";
import { FULL_HEALTH } from "./hero.js";
import { Ink } from "./ink.js";
import { MAX_DEPTH, SAVE_NAME, Saved, loadProgress } from "./progress.js";
import { FIRST_ENDLESS_STAGE, type Narrator, Quest } from "./quest.js";
import { Sounds } from "./sounds.js";
import { TITLE_REPLAY } from "./title-replay.js";
import { CONTINUE_AT, HELP, STAGE_AIMS, STAGE_NAMES, Words } from "./words.js";

const Choice = Object.freeze({ NewGame: 0, Endless: 1, Continue: 2 });

const GO = Button.Fire | Button.Use | Button.Forward;
/** A screen ignores buttons for this long, so that one still being tapped does not dismiss it. */
const READING_TICKS = 24;
const MESSAGE_TICKS = 3 * TICKS_PER_SECOND;
/** How fast the view turns by itself once a level is over. */
const PAN = TURN >> 10;
/** A new level tops health up to this. */
const RESTED_HEALTH = 60;

export class Emberkeep implements App, Narrator {
  readonly quest: Quest;
  mode: Mode = Mode.Title;

  private readonly machine: Machine;
  private readonly display: Display;
  private readonly progress: number[];
  private readonly playback = new Playback(TITLE_REPLAY);
  /** Ticks since the start, and the one at which the mode began. */
  private now = 0;
  private since = 0;
  private held: Input = 0;
  private replayHeld: Input = 0;
  private choice: number = Choice.NewGame;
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
    else if (this.mode !== Mode.Map) this.tickEnding(pressed);
    else if (pressed & (Button.Map | GO)) this.resumePlay();
  }

  draw(): void {
    this.display.draw(this.quest, this.mode, this.now - this.since, this.now);
  }

  hash(): number {
    return mix(mix(mix(this.quest.hash(), this.mode), this.now), this.choice);
  }

  bookmark(): readonly number[] | undefined {
    const { stage, gold, bombs, keys } = this.quest;
    return this.mode === Mode.Title
      ? undefined
      : [stage, gold, bombs, keys, this.seed];
  }

  resume([stage, gold, bombs, keys, seed]: readonly number[]): void {
    this.seed = seed;
    this.start(stage, gold, bombs, FULL_HEALTH);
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
    const { display } = this;
    const help = HELP[this.machine.controls];
    this.setMode(Mode.Title);
    this.choice = Choice.NewGame;
    display.write(Words.newGame, Ink.Gold);
    display.write(Words.howToStart, Ink.Text);
    for (let i = 0; i < help.length; i++) display.write(help[i], Ink.Quiet);
    this.startReplay();
  }

  private startReplay(): void {
    this.equip(0, 0, FULL_HEALTH);
    this.quest.enter(0, 0);
    this.playback.start();
    this.replayHeld = 0;
  }

  private tickTitle(pressed: Input): void {
    const { progress, playback } = this;
    if (pressed & GO) {
      if (this.choice === Choice.Endless) this.startEndless();
      else if (this.choice === Choice.NewGame) this.start(0, 0, 0, FULL_HEALTH);
      else
        this.start(
          progress[Saved.Stage],
          progress[Saved.Gold],
          progress[Saved.Bombs],
          FULL_HEALTH,
        );
      return;
    }
    if (pressed & (Button.TurnLeft | Button.TurnRight))
      this.choose(pressed & Button.TurnLeft ? -1 : 1);
    if (playback.done) this.startReplay();
    const input = playback.next();
    this.quest.tick(input, input & ~this.replayHeld);
    this.replayHeld = input;
  }

  private choose(step: number): void {
    const { display, progress, now } = this;
    const choices = progress[Saved.Stage] > 0 ? 3 : 2;
    this.choice = (this.choice + step + choices) % choices;
    this.machine.play(Sounds.choose);
    if (this.choice === Choice.NewGame)
      display.rewriteHeading(now, Words.newGame);
    else if (this.choice === Choice.Continue)
      display.rewriteHeading(now, CONTINUE_AT[progress[Saved.Stage]]);
    else display.rewriteHeading(now, Words.endless, progress[Saved.BestDepth]);
  }

  private equip(gold: number, bombs: number, health: number): void {
    const { quest } = this;
    const { controls } = this.machine;
    quest.gold = gold;
    quest.bombs = bombs;
    quest.health = health;
    quest.isGentle =
      this.mode !== Mode.Title &&
      (controls === "oneButton" || controls === "twoButtons");
  }

  /** The moment of the press is the seed, so each descent is new and yet can be replayed. */
  private startEndless(): void {
    this.seed = this.now;
    this.start(FIRST_ENDLESS_STAGE, 0, 1, FULL_HEALTH);
  }

  private start(
    stage: number,
    gold: number,
    bombs: number,
    health: number,
  ): void {
    this.setMode(Mode.Playing);
    this.equip(gold, bombs, health);
    this.quest.enter(stage, this.seed);
    this.startGold = gold;
    this.startBombs = bombs;
    this.play(Sounds.enter);
    this.display.message.text = Words.nothing;
    if (stage < FIRST_ENDLESS_STAGE) this.say(STAGE_AIMS[stage]);
    else this.say(Words.depth, depthOf(stage));
  }

  private tickPlay(input: Input, pressed: Input): void {
    const { quest } = this;
    if (pressed & Button.Map) {
      quest.automap.settle(quest.player);
      this.setMode(Mode.Map);
      this.say(Words.paused, quest.secretsLeft);
      return;
    }
    quest.tick(input, pressed);
    if (quest.isCleared) this.finishStage();
    else if (quest.health === 0) this.die();
    else if (this.now === this.quietAt) this.showCaption();
  }

  private resumePlay(): void {
    this.setMode(Mode.Playing);
    this.showCaption();
  }

  private showCaption(): void {
    const { message } = this.display;
    const { stage } = this.quest;
    if (this.machine.controls === "touch")
      message.set(this.now, Words.touchZones, Ink.Quiet);
    else if (stage < FIRST_ENDLESS_STAGE)
      message.set(this.now, STAGE_NAMES[stage], Ink.Quiet);
    else message.set(this.now, Words.depth, Ink.Quiet, depthOf(stage));
  }

  private finishStage(): void {
    const { quest, display, progress } = this;
    const { stage, gold } = quest;
    const isWon = stage === FIRST_ENDLESS_STAGE - 1;
    if (isWon) {
      progress[Saved.BestGold] =
        gold > progress[Saved.BestGold] ? gold : progress[Saved.BestGold];
    } else if (stage < FIRST_ENDLESS_STAGE) {
      progress[Saved.Stage] = stage + 1;
      progress[Saved.Gold] = gold;
      progress[Saved.Bombs] = quest.bombs;
    } else {
      progress[Saved.BestDepth] = clamp(
        depthOf(stage),
        progress[Saved.BestDepth],
        MAX_DEPTH,
      );
    }
    this.machine.save(SAVE_NAME, progress);

    this.setMode(isWon ? Mode.Won : Mode.Cleared);
    this.play(Sounds.victory);
    // The player looks back over the room.
    quest.player.tick(withTurn(0, HALF_TURN - (TURN >> 4)));
    if (isWon) {
      display.write(Words.won, Ink.Gold);
      display.write(Words.gold, Ink.Text, gold);
      display.write(Words.bestGold, Ink.Text, progress[Saved.BestGold]);
      display.write(Words.secretsMissed, Ink.Text, quest.secretsLeft);
      display.write(Words.afterWinning, Ink.Quiet);
    } else {
      display.write(Words.cleared, Ink.Gold);
      display.write(
        Words.seconds,
        Ink.Text,
        idiv(quest.ticks, TICKS_PER_SECOND),
      );
      display.write(Words.foesLeft, Ink.Text, quest.foesLeft);
      display.write(Words.secretsMissed, Ink.Text, quest.secretsLeft);
      display.write(Words.goOn, Ink.Quiet);
    }
  }

  private die(): void {
    const { quest, display } = this;
    this.setMode(Mode.Dead);
    this.play(Sounds.death);
    display.write(Words.died, Ink.Pink);
    display.write(Words.gold, Ink.Text, quest.gold);
    if (quest.stage < FIRST_ENDLESS_STAGE)
      display.write(STAGE_NAMES[quest.stage], Ink.Text);
    else display.write(Words.depth, Ink.Text, depthOf(quest.stage));
    display.write(Words.nothing, 0);
    display.write(Words.afterDying, Ink.Quiet);
  }

  /** The player has died, cleared a level or won. */
  private tickEnding(pressed: Input): void {
    const { quest, mode } = this;
    const age = this.now - this.since;
    quest.shake = 0;
    quest.ticks++;
    if (mode === Mode.Dead) {
      quest.flash(rgb(160, 0, 0), clamp(age, 10, 16));
    } else if (mode === Mode.Cleared) {
      quest.flash(rgb(32, 136, 240), clamp(32 - age, 10, 32));
      quest.player.tick(withTurn(0, PAN));
    } else {
      quest.flash(rgb(255, 224, 120), clamp(28 - age, 0, 28));
      quest.player.tick(withTurn(0, PAN));
      quest.pitch = clamp(age >> 1, 0, 14);
    }

    if (age < READING_TICKS) return;
    if (pressed & Button.Map && mode !== Mode.Cleared) {
      this.showTitle();
    } else if (!(pressed & Button.Fire)) {
      return;
    } else if (mode === Mode.Cleared) {
      this.start(
        quest.stage + 1,
        quest.gold,
        quest.bombs,
        clamp(quest.health, RESTED_HEALTH, FULL_HEALTH),
      );
    } else if (mode === Mode.Won || quest.stage >= FIRST_ENDLESS_STAGE) {
      this.startEndless();
    } else {
      this.start(quest.stage, this.startGold, this.startBombs, FULL_HEALTH);
    }
  }
}

function depthOf(stage: number): number {
  return stage - FIRST_ENDLESS_STAGE + 1;
}

const game: Game = (machine) => new Emberkeep(machine);

export default game;
