/** What a game and a host ask of each other. A game written to this runs on every host. */
import type { Pose } from "../level/plan.js";
import type { Pack } from "../pack/pack.js";
import type { Clip } from "../pack/sounds.js";
import type { Screen } from "../paint/screen.js";
import type { MusicOptions } from "../sound/mixer.js";
import type { Sound } from "../sound/tone.js";
import type { Volume } from "../sound/voice.js";
import type { Restored } from "../stage/rules.js";
import type { Stage } from "../stage/stage.js";
import type { View } from "../view/view.js";
import type { Controls } from "../input/controls.js";
import type { ButtonNames } from "../input/help.js";
import type { Input } from "../input/input.js";
import type { Saved } from "../saves/record.js";

/** How often a host calls `App.tick`. */
export const TICKS_PER_SECOND = 30;

/** What a host gives to a game: a screen, its pack, a speaker and its saves. */
export interface Machine {
  readonly screen: Screen;
  readonly pack: Pack;
  /** What the game is being played with. */
  readonly controls: Controls;
  /**
   * Plays an effect once, or music round and round, if there is a speaker. `volume` is from 0
   * to 100. Six effects can play together, and a seventh replaces the one that has least left
   * to play. Music that is already playing only changes its volume, and at volume 0 it waits
   * where it is.
   */
  play(sound: Sound | Clip, volume?: Volume, options?: MusicOptions): void;
  /** In a browser, frees the mouse to point and click. Call it in each tick that wants that, as menus do. */
  wantPointer?(): void;
  /** Call it in each tick that reads taps. Fingers then press no zones, and each new one takes over the touch's place. @internal */
  wantTaps?(): void;
  /** The page shows pads for the thumbs, as an exported game does on a phone. */
  readonly hasPads?: boolean;
  /**
   * What was last saved under a name; undefined if nothing was, or it is damaged.
   * Say where text is in it, as in `load<[string, number]>("champion")`.
   * More than 1,024 integers come as an `Int32Array`, which takes a quarter of the RAM.
   */
  load<Values extends Saved = readonly number[]>(
    name: string,
  ): Values | undefined;
  /**
   * Keeps up to 8 KB of 32-bit integers and text through power-off. The case of
   * a name does not count. This writes flash: not for every tick. False if
   * there was no room for it; what was saved before is then still there.
   */
  save(name: string, values: ArrayLike<number | string>): boolean;
}

/** What a game gives to a host. */
export interface App {
  /** Advances the game by one tick. The same inputs must give the same game. */
  tick(input: Input): void;
  /** Draws the present state. A slow host calls it less often than `tick`, and a quick one more often. */
  draw(): void;
  /** What the game calls the buttons that it uses. The browser's pads and legend show these, and no others. */
  readonly buttons?: ButtonNames;
  /** The browser draws its live map from this. */
  readonly view?: View;
  /** The browser puts this back where it was when it reloads the game. */
  readonly player?: Pose;
  /** The stage that it plays, if it has one. */
  readonly stage?: Stage;
  /** What the browser carries over a reload: a stage's snapshot, or any other integers. Undefined if there is nothing to keep. */
  bookmark?(): readonly number[] | undefined;
  /** Takes a bookmark, on a fresh app. */
  resume?(bookmark: readonly number[]): Restored | void;
  /** How many screens lie over the game, so that the browser can say if a reload closed one. @internal */
  openScreens?(): number;
  /** A hash of the whole state, for checking that a replay went as recorded. */
  hash?(): number;
}

/**
 * A game's module exports one of these as its default. Make the game's objects inside
 * it, since a module's top level is frozen into flash.
 */
export type Game = (machine: Machine) => App;
