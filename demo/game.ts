/** Emberkeep: goes from the title to play, the pause and the screens between levels. */
import {
  type App,
  type Clip,
  type Game,
  HALF_TURN,
  type Input,
  type Machine,
  Menu,
  type MenuOptions,
  type Play,
  Playback,
  type Pose,
  Restored,
  Screens,
  type Stage,
  TURN,
  type View,
  clamp,
  layOut,
  mix,
  withTurn,
} from "pococaster";
import { Display } from "./display.js";
import { Ink } from "./ink.js";
import { Choice, ITEMS, Mode, choicesIn } from "./modes.js";
import { Saved, loadProgress, saveCleared, saveDepth } from "./progress.js";
import { FIRST_ENDLESS, FULL_HEALTH, LAST_CHAPTER, Quest } from "./quest.js";
import { KeepRules } from "./rules.js";
import { MUSIC, Sounds } from "./sounds.js";
import { TITLE_REPLAY } from "./title-replay.js";
import { tickWeapons } from "./weapons.js";
import { AIMS, BUTTONS, Words } from "./words.js";

/** A result shows for this long before its menu, so that a button still being tapped does not dismiss it. */
const READING_TICKS = 45;
/** A new level tops health up to this. */
const RESTED_HEALTH = 60;
const MUSIC_VOLUME = 45;
const QUIET_VOLUME = 20;

/** It is its own menu's options, since methods take none of XS's slots, as closures do. */
export class Emberkeep implements App, MenuOptions {
  readonly quest: Quest;
  readonly stage: Stage;
  readonly view: View;
  readonly progress: number[];
  mode: Mode = Mode.Title;
  readonly menu: Menu;
  readonly display: Display;
  /** The menu is one row, where the status bar is in play. */
  readonly columns = 3;
  readonly y: number;
  readonly paper = Ink.Panel;
  readonly ink = Ink.Text;
  readonly accent = Ink.Gold;
  readonly buttons = BUTTONS;
  readonly tick: App["tick"];
  readonly draw: App["draw"];
  /** Ticks since the mode began. */
  age = 0;

  private readonly machine: Machine;
  private readonly screens: Screens;
  private readonly music: Clip[];
  private readonly playback = new Playback(TITLE_REPLAY);
  private now = 0;

  constructor(machine: Machine) {
    const { screen, pack } = machine;
    const { height, barHeight } = layOut(screen);
    this.y = height + (clamp(barHeight - 36, 0, barHeight) >> 1);
    this.machine = machine;
    this.screens = new Screens(machine);
    this.menu = new Menu(this.screens, ITEMS, this);
    this.music = MUSIC.map((name) => pack.sound(name));
    this.progress = loadProgress(machine);
    this.quest = new Quest(machine, (quest) => new KeepRules(quest, screen));
    this.stage = this.quest.stage;
    this.view = this.stage.view;
    this.display = new Display(machine, this.quest, this.progress);
    ({ tick: this.tick, draw: this.draw } = this.screens.app(new Under(this)));
    this.showTitle();
  }

  get player(): Pose | undefined {
    return this.mode === Mode.Title ? undefined : this.stage.player;
  }

  hash(): number {
    const hash = this.quest.automap.hash(this.stage.hash());
    return mix(mix(mix(hash, this.mode), this.now), this.menu.picked);
  }

  bookmark(): readonly number[] | undefined {
    return this.mode === Mode.Title ? undefined : this.stage.app.bookmark();
  }

  resume(bookmark: readonly number[]): Restored {
    const restored = this.stage.restore(bookmark);
    if (restored === Restored.Whole) this.show(Mode.Playing);
    else this.startAgain();
    return restored;
  }

  start(chapter: number, gold = 0, bombs = 0, secrets = 0): void {
    const { quest } = this;
    const { controls } = this.machine;
    quest.isSilent = false;
    quest.isGentle = controls === "oneButton" || controls === "twoButtons";
    quest.enter(chapter, gold, bombs, secrets);
    this.show(Mode.Playing);
    quest.play(Sounds.enter);
    if (quest.depth > 0) quest.say(Words.depth, quest.depth);
    else quest.say(AIMS[chapter]);
  }

  tickMode(input: Input): void {
    const { mode } = this;
    this.now++;
    this.age++;
    if (mode === Mode.Playing) this.tickPlay(input);
    else if (mode === Mode.Title) this.tickReplay();
    else if (mode !== Mode.Paused) this.tickResult();
  }

  show(mode: Mode): void {
    const isLoud = mode === Mode.Playing || mode === Mode.Title;
    const tune = this.music[this.quest.chapter % this.music.length];
    this.machine.play(tune, isLoud ? MUSIC_VOLUME : QUIET_VOLUME);
    this.mode = mode;
    this.age = 0;
    this.display.forget();
    this.screens.closeAll();
    if (mode <= Mode.Paused) this.menu.open();
  }

  when(choice: Choice): boolean {
    const isSaved = this.progress[Saved.Chapter] > 0;
    const choices = choicesIn(this.mode, isSaved, this.quest.depth > 0);
    return (choices & (1 << choice)) !== 0;
  }

  onCancel(): void {
    if (this.mode === Mode.Paused) this.show(Mode.Playing);
    else this.menu.stayOpen();
  }

  choose(choice: Choice): void {
    const { quest, progress } = this;
    this.machine.play(Sounds.choose);
    switch (choice) {
      case Choice.NewGame:
      case Choice.StartOver:
        return this.start(0);
      case Choice.Continue:
        // prettier-ignore
        return this.start(progress[Saved.Chapter], progress[Saved.Gold], progress[Saved.Bombs], progress[Saved.Secrets]);
      case Choice.Endless:
        return this.startEndless();
      case Choice.CarryOn:
        return this.show(Mode.Playing);
      case Choice.GoOn: {
        const { chapter, gold, bombs, secretsFound, health } = quest;
        this.start(chapter + 1, gold, bombs, secretsFound);
        quest.health = clamp(health, RESTED_HEALTH, FULL_HEALTH);
        return;
      }
      case Choice.TryAgain:
        return quest.depth > 0 ? this.startEndless() : this.startAgain();
      default:
        return this.showTitle();
    }
  }

  private showTitle(): void {
    this.startReplay();
    this.show(Mode.Title);
  }

  /** The first level plays itself behind the title. */
  private startReplay(): void {
    const { quest } = this;
    quest.isSilent = true;
    quest.isGentle = false;
    quest.enter(0);
    this.playback.start();
  }

  private tickReplay(): void {
    if (this.playback.done) this.startReplay();
    this.advance(this.playback.next());
  }

  /** The moment of the choice is the seed, so each descent is new and yet can be replayed. */
  private startEndless(): void {
    this.quest.seed = this.now;
    this.start(FIRST_ENDLESS, 0, 1);
    saveDepth(this.machine, this.progress, 1);
  }

  private startAgain(): void {
    const { chapter, startGold, startBombs, startSecrets } = this.quest;
    this.start(chapter, startGold, startBombs, startSecrets);
  }

  private advance(input: Input): void {
    this.quest.tick(input);
    tickWeapons(this.quest, input);
  }

  private tickPlay(input: Input): void {
    const { quest } = this;
    this.advance(input);
    if (quest.isCleared) {
      saveCleared(this.machine, this.progress, quest);
      this.show(quest.chapter === LAST_CHAPTER ? Mode.Won : Mode.Cleared);
      quest.play(Sounds.victory);
    } else if (quest.health === 0) {
      this.show(Mode.Dead);
      quest.play(Sounds.death);
    }
  }

  /** Only flames and water move. A player who is alive turns to look slowly back over the room. */
  private tickResult(): void {
    const { quest, stage, age } = this;
    if (age === READING_TICKS) this.menu.open();
    quest.shake = 0;
    stage.ticks++;
    stage.world.tick();
    if (this.mode === Mode.Dead) return;
    const turn = age === 1 ? HALF_TURN - (TURN >> 4) : TURN >> 10;
    stage.player.tick(withTurn(0, turn));
  }
}

/** What the screens tick and draw under their menu. */
class Under implements Play {
  private readonly game: Emberkeep;

  constructor(game: Emberkeep) {
    this.game = game;
  }

  get pause() {
    return this;
  }

  /** Pauses the game. */
  open(): void {
    if (this.game.mode === Mode.Playing) this.game.show(Mode.Paused);
  }

  tick(input: Input): void {
    this.game.tickMode(input);
  }

  idle(): void {
    this.game.tickMode(0);
  }

  draw(over: () => void, isNew: boolean): void {
    const { display, mode, menu, age } = this.game;
    if (isNew) display.forget();
    display.draw(mode, menu.picked, age, over);
  }
}

const game: Game = (machine) => new Emberkeep(machine);

export default game;
