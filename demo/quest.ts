/** The state of a game: what the player carries from level to level, and what is afoot in this one. */
import {
  type Actor,
  Automap,
  type Colour,
  type Input,
  type Label,
  type Machine,
  type Point,
  Random,
  type Rules,
  type Sound,
  Stage,
  TICKS_PER_SECOND,
  clamp,
  volumeAt,
} from "pococaster";

/** Chapters 0 to 2 are the pack's levels. The rest are generated: chapter 3 is depth 1. */
export const LAST_CHAPTER = 2;
export const FIRST_ENDLESS = 3;

export const FULL_HEALTH = 100;
export const MAX_BOMBS = 9;
export const MAX_GOLD = 99999;
export const NO_NUMBER = -1;

const MESSAGE_TICKS = 3 * TICKS_PER_SECOND;

/** A kind's functions are called on the kind, which holds the quest. So they stay in flash, where a closure could not. */
export interface Doer {
  readonly quest: Quest;
}

/** Its stage hashes and keeps every field, but for those that are hidden in the constructor. */
export class Quest {
  declare readonly stage: Stage;
  declare readonly automap: Automap;
  declare private readonly machine: Machine;

  readonly random = new Random();

  /** For boards that cannot walk and turn at once: enemies hurt less, and aim is helped more. */
  isGentle = false;
  /** As it is behind the title. */
  isSilent = false;

  /** Of the endless levels. */
  seed = 0;
  health = 0;
  bombs = 0;
  gold = 0;
  secretsFound = 0;
  /** What the player came into the level with, and has again after dying. */
  startGold = 0;
  startBombs = 0;
  startSecrets = 0;

  foesLeft = 0;
  secretsLeft = 0;
  isKingAlive = false;
  isCleared = false;
  /** How long it took to clear. */
  ticksTaken = 0;

  /** The ticks until the staff is ready. */
  reload = 0;
  /** Fire was pressed while it was not. */
  wantsFire = false;
  /** The enemy that was last aimed at, and the `id` of the bolt that follows it. */
  target: Actor | undefined = undefined;
  boltId = 0;

  /** The ticks spent walking, and the ticks that the view still shakes for. */
  steps = 0;
  shake = 0;
  flashColour: Colour = 0;
  flashAmount = 0;
  /** What the status bar says, until the stage's tick `quietAt`. */
  message: Label | undefined = undefined;
  messageNumber = NO_NUMBER;
  private quietAt = 0;

  constructor(machine: Machine, rulesOf: (quest: Quest) => Rules) {
    const stage = new Stage(machine, rulesOf(this));
    Object.defineProperties(this, {
      stage: { value: stage },
      automap: { value: new Automap(stage.world) },
      machine: { value: machine },
    });
  }

  get chapter(): number {
    return this.stage.levelNumber;
  }

  /** Above 0 in the endless mode. */
  get depth(): number {
    return this.chapter - LAST_CHAPTER;
  }

  /** Starts a level afresh. This is the only part of the game that allocates. */
  enter(chapter: number, gold = 0, bombs = 0, secrets = 0): void {
    const { stage } = this;
    this.health = FULL_HEALTH;
    this.gold = this.startGold = gold;
    this.bombs = this.startBombs = bombs;
    this.secretsFound = this.startSecrets = secrets;
    this.foesLeft = this.reload = this.boltId = this.steps = this.shake = 0;
    this.isCleared = this.isKingAlive = this.wantsFire = false;
    this.message = this.target = undefined;
    this.random.seed(chapter);
    this.flash(0, 32);
    stage.load(chapter);
    this.automap.tick(stage.player);
    this.secretsLeft = stage.world.countSecrets();
  }

  tick(input: Input): void {
    const { stage } = this;
    const { player } = stage;
    if (this.flashAmount > 0) this.flashAmount -= 2;
    if (this.shake > 0) this.shake--;
    if (stage.ticks === this.quietAt) this.message = undefined;
    stage.tick(input);
    if (player.walkDirection | player.strafeDirection) this.steps++;
    this.automap.tick(player);
  }

  /** A sound from somewhere is fainter the farther off that is. */
  play(sound: Sound, from?: Point): void {
    if (this.isSilent) return;
    const volume = from ? volumeAt(this.stage.player, from.x, from.y) : 100;
    this.machine.play(sound, volume);
  }

  /** The number, if there is one, follows the text. */
  say(message: Label, number = NO_NUMBER): void {
    this.message = message;
    this.messageNumber = number;
    this.quietAt = this.stage.ticks + MESSAGE_TICKS;
  }

  /** Tints the view. It fades by two 32nds a tick. */
  flash(colour: Colour, amount: number): void {
    this.flashColour = colour;
    this.flashAmount = amount;
  }

  earn(gold: number): void {
    this.gold = clamp(this.gold + gold, 0, MAX_GOLD);
  }
}
