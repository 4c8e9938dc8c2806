/** The state of a game: its stage, and what the player carries from level to level. */
import {
  type Actor,
  Automap,
  type Colour,
  Dungeon,
  type Input,
  type Label,
  type Machine,
  type Point,
  Random,
  type Rules,
  type Sound,
  Stage,
  TICKS_PER_SECOND,
  TileKind,
  type World,
  clamp,
  mix,
  volumeAt,
} from "pococaster";
import { ENDLESS_THEMES } from "./themes.js";

/** Chapters 0 to 2 are the pack's levels. The rest are generated: chapter 3 is depth 1. */
export const LAST_CHAPTER = 2;
export const FIRST_ENDLESS = 3;

export const FULL_HEALTH = 100;
export const MAX_BOMBS = 9;
export const MAX_GOLD = 99999;
export const NO_NUMBER = -1;

const MESSAGE_TICKS = 3 * TICKS_PER_SECOND;

export class Quest {
  readonly stage: Stage;
  readonly automap: Automap;
  readonly random = new Random();

  /** For boards that cannot walk and turn at once: enemies hurt less, and aim is helped more. */
  isGentle = false;
  /** As it is behind the title. */
  isSilent = false;

  chapter = 0;
  health = 0;
  bombs = 0;
  gold = 0;
  secretsFound = 0;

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

  private readonly machine: Machine;
  private readonly dungeon = new Dungeon();

  constructor(machine: Machine, rulesOf: (quest: Quest) => Rules) {
    this.machine = machine;
    this.stage = new Stage(machine, rulesOf(this));
    this.automap = new Automap(this.stage.world);
  }

  /** Above 0 in the endless mode. */
  get depth(): number {
    return this.chapter - LAST_CHAPTER;
  }

  /** Starts a level afresh. This is the only part of the game that allocates. */
  enter(chapter: number, seed: number): void {
    const { stage } = this;
    this.chapter = chapter;
    this.foesLeft = this.reload = this.boltId = this.steps = this.shake = 0;
    this.isCleared = this.isKingAlive = this.wantsFire = false;
    this.message = undefined;
    this.random.seed(chapter);
    this.flash(0, 32);

    const rank = chapter - FIRST_ENDLESS;
    if (rank < 0) {
      stage.load(chapter);
    } else {
      const theme = ENDLESS_THEMES[rank % ENDLESS_THEMES.length];
      stage.load(this.dungeon.generate(theme, mix(seed, rank), rank));
    }
    this.automap.tick(stage.player);
    this.secretsLeft = countSecrets(stage.world);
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

  hash(): number {
    let hash = mix(mix(this.stage.hash(), this.chapter), this.random.state);
    hash = mix(mix(mix(hash, this.health), this.bombs), this.gold);
    hash = mix(mix(mix(hash, this.foesLeft), this.secretsFound), this.reload);
    return this.automap.hash(hash);
  }
}

function countSecrets({ level, fixtures }: World): number {
  let count = 0;
  for (let i = 0; i < level.fixtureCount; i++) {
    const kind = fixtures.kindOf(i);
    if (kind === TileKind.PushWall || kind === TileKind.WeakWall) count++;
  }
  return count;
}
