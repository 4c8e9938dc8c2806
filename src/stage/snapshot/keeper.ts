/**
 * Makes and restores a stage's snapshots, and holds the levels that it has left.
 *
 * A level that was kept is first loaded as any other, with `onLoad`, and what was
 * kept is then put over it. So a game looks its objects up as it always does, and
 * nothing that it sets up is there twice.
 */
import { Restored } from "../rules.js";
import type { Level } from "../../level/level.js";
import type { Pose } from "../../level/plan.js";
import { NO_WORDS } from "../../numbers/memory.js";
import { beginLevel, chooseLevel, settle } from "../loading.js";
import type { Stage } from "../stage.js";
import { keepData } from "./data.js";
import { fingerprintOf, stirAll } from "./fingerprint.js";
import {
  Entry,
  entryEnd,
  entryOf,
  findEntry,
  join,
  openSnapshot,
  writeSnapshot,
} from "./format.js";
import { keepLevel } from "./level.js";
import { type Place, keepPlace } from "./player.js";
import { GameState } from "./state.js";
import { Tape, recordTape } from "./tape.js";

export interface Losses {
  /** The numbers of the levels that were remembered, and will start afresh. */
  readonly levels: number[];
  /** The fields of the game's state that have gone, or have become another sort of value. */
  readonly fields: string[];
}

export class Keeper {
  /** While a level that was kept is loading, this puts it back. */
  putBack: (() => void) | undefined = undefined;
  /** The entries of the levels that have been left, end to end. */
  left = NO_WORDS;
  declare readonly state?: GameState;

  private readonly stage: Stage;
  /** In a stage that remembers, that of the level in play as it was loaded. */
  private fingerprint = 0;

  constructor(stage: Stage) {
    const { state } = stage.rules;
    this.stage = stage;
    if (state) this.state = new GameState(stage, state);
  }

  snapshot(): ArrayLike<number> {
    const { stage, state, left } = this;
    this.putBack?.();
    return writeSnapshot({
      levelNumber: stage.levelNumber,
      state: state ? recordTape((tape) => state.write(tape)) : NO_WORDS,
      level: this.entry(true),
      left,
    });
  }

  restore(list: ArrayLike<number | string>): Restored {
    const { stage } = this;
    const { levelNumber, state, level: entry, left } = openSnapshot(list);
    const readState = (hasLevel: boolean) =>
      state.length > 0
        ? this.state?.read(state, hasLevel)
        : this.state?.reset();
    // `makeLevel` and `onLoad` may go by the state.
    readState(false);
    this.left = left;
    this.putBack = undefined;
    const level = chooseLevel(
      stage,
      this.levelFor(entry[Entry.Key], levelNumber),
    );
    // A level may have been renamed, but is not another that is remembered.
    const key = this.keyOf(level);
    const isIt = key === entry[Entry.Key] || findEntry(left, key) < 0;
    if (!isIt || !this.fits(entry, level))
      return this.enter(level, undefined, true);
    return this.begin(level, undefined, Restored.Whole, () => {
      const tape = tapeOf(entry);
      keepPlace(tape, stage.player, level.spawn);
      keepLevel(tape, stage, true);
      readState(true);
    });
  }

  /** Remembers the level in play, if the stage does that, before another is loaded. */
  leave(): void {
    const { stage } = this;
    this.putBack?.();
    this.putBack = undefined;
    if (!stage.rules.remembers || stage.loads === 0) return;
    const entry = this.entry(false);
    if (entry[Entry.Fingerprint] !== this.fingerprint) {
      throw new RangeError(
        "the level in play has been built over, and cannot be remembered: make the next one in makeLevel",
      );
    }
    this.forget(stage.level);
    this.left = join(this.left, entry);
  }

  /**
   * Loads a level as it was left, if it was. By default the player comes in where they went out.
   * It `isStandIn` for the level of a snapshot, which an update has changed or removed.
   */
  enter(level: Level, at: Pose | undefined, isStandIn = false): Restored {
    const { stage } = this;
    const { player } = stage;
    const entry = this.forget(level);
    if (!entry || !this.fits(entry, level)) {
      const isLost = isStandIn || entry;
      return this.begin(level, at, isLost ? Restored.Afresh : Restored.Nothing);
    }
    const place: Place = { x: 0, y: 0, z: 0, angle: 0 };
    keepPlace(tapeOf(entry), place, level.spawn);
    const restored = isStandIn ? Restored.Afresh : Restored.Whole;
    return this.begin(level, at ?? place, restored, () => {
      const tape = tapeOf(entry);
      keepPlace(tape, place, level.spawn);
      keepLevel(tape, stage, false);
      // A floor or a wall may be elsewhere than it was a moment ago.
      if (!player.place(player)) player.place(level.spawn);
      settle(stage);
    });
  }

  /** Forgets every level, and gives the state its first values. */
  reset(): void {
    this.left = NO_WORDS;
    this.state?.reset();
  }

  /** Folds in what the stage's parts do not: the game's state, `data`, and the levels that have been left. */
  hash(hash: number): number {
    const words = recordTape((tape) => {
      this.state?.write(tape);
      keepData(tape, this.stage);
    });
    return stirAll(stirAll(hash, words), this.left);
  }

  /** Loads a level afresh, whatever is kept of it. */
  restart(level: Level): void {
    this.forget(level);
    this.begin(level, undefined, Restored.Nothing);
  }

  /** What an update of the game has made it impossible to keep of a snapshot that has just been restored. */
  lossesOf(list: ArrayLike<number | string>): Losses {
    const { pack } = this.stage.view;
    const { state, left } = openSnapshot(list);
    const levels = [];
    for (let number = 0; number < pack.levelCount; number++) {
      const at = findEntry(left, pack.levelId(number)!);
      if (at >= 0 && !this.fits(left.subarray(at), pack.level(number)))
        levels.push(number);
    }
    return { levels, fields: this.state?.lostFrom(state) ?? [] };
  }

  /** Whether an entry was made of a level as it now is. */
  private fits(entry: Int32Array, level: Level): boolean {
    const { kinds } = this.stage;
    return entry[Entry.Fingerprint] === fingerprintOf(level, kinds);
  }

  /** `restored` is what the game is told, if anything. */
  private begin(
    level: Level,
    at: Pose | undefined,
    restored: Restored,
    putBack?: () => void,
  ): Restored {
    const { stage } = this;
    const { rules } = stage;
    const loads = stage.loads + 1;
    if (rules.remembers) this.fingerprint = fingerprintOf(level, stage.kinds);
    this.putBack = putBack;
    try {
      beginLevel(stage, level, at);
      this.putBack?.();
    } finally {
      this.putBack = undefined;
    }
    if (restored && loads === stage.loads) rules.onRestore?.(restored);
    return restored;
  }

  private entry(isWhole: boolean): Int32Array {
    const { stage } = this;
    const { level, player, kinds } = stage;
    const words = recordTape((tape) => {
      keepPlace(tape, player, level.spawn);
      keepLevel(tape, stage, isWhole);
    });
    return entryOf(this.keyOf(level), fingerprintOf(level, kinds), words);
  }

  /** `level` is the one that has `stage.levelNumber`. */
  private keyOf(level: Level): number {
    const { levelNumber, view, kinds } = this.stage;
    if (levelNumber < 0) return fingerprintOf(level, kinds);
    return view.pack.levelId(levelNumber) ?? levelNumber;
  }

  /** The level that had a key and a number. In place of one that has gone, the first. */
  private levelFor(key: number, number: number): Level | number {
    const { level, view, rules } = this.stage;
    const { pack } = view;
    if (number < 0) return level;
    for (let i = 0; i < pack.levelCount; i++)
      if (pack.levelId(i) === key) return i;
    return number < pack.levelCount || rules.makeLevel ? number : 0;
  }

  /** Takes a level's entry out of those that have been left. */
  private forget(level: Level): Int32Array | undefined {
    const { left } = this;
    if (left.length === 0) return undefined;
    const at = findEntry(left, this.keyOf(level));
    if (at < 0) return undefined;
    const end = entryEnd(left, at);
    this.left = join(left.subarray(0, at), left.subarray(end));
    return left.subarray(at, end);
  }
}

function tapeOf(entry: Int32Array): Tape {
  return new Tape(entry.subarray(Entry.Words), true);
}
