/** A machine with no display or speaker: for tests, and for rendering on Node. */
import {
  type Clip,
  type Controls,
  type Frame,
  type Machine,
  Mixer,
  Pack,
  type Saved,
  type Sound,
  decodeRecord,
  encodeRecord,
  saveName,
} from "../src/index.js";
import { Panel } from "./panel.js";

const SAMPLE_RATE = 11_025;

/** What kind of machine a `headlessMachine` is. */
export interface HeadlessOptions {
  /** The whole panel, in landscape: 320×240 by default. */
  width?: number;
  height?: number;
  /** "keys" by default. */
  controls?: Controls;
  /** Pass an earlier machine's `saves`, to switch it off and on again. */
  saves?: Map<string, Saved>;
}

/** A machine whose screen, sounds and saves a test can read. */
export interface HeadlessMachine extends Machine {
  readonly screen: Frame;
  /** Every sound played so far, in order. */
  readonly sounds: (Sound | Clip)[];
  /** The next samples that a speaker would play, at 11,025 a second. Sound moves on only when this is called. */
  listen(count: number): Int16Array;
  readonly saves: Map<string, Saved>;
}

/** Makes a machine with no display or speaker, to give to a game's function. */
export function headlessMachine(
  pack: Pack | Uint8Array,
  options: HeadlessOptions = {},
): HeadlessMachine {
  const { width = 320, height = 240, controls = "keys" } = options;
  const saves = options.saves ?? new Map<string, Saved>();
  const sounds: (Sound | Clip)[] = [];
  // A copy starts on a multiple of four bytes, which a Buffer may not.
  if (pack instanceof Uint8Array) pack = new Pack(new Uint8Array(pack));
  const mixer = new Mixer(pack, SAMPLE_RATE);
  return {
    screen: new Panel(width, height, pack),
    pack,
    controls,
    sounds,
    saves,
    play(sound, volume, options) {
      mixer.play(sound, volume, options);
      sounds.push(sound);
    },
    listen(count) {
      const samples = new Int16Array(count);
      mixer.mix(samples);
      return samples;
    },
    load: <Values extends Saved>(name: string) =>
      saves.get(saveName(name))?.slice() as Values | undefined,
    // By way of a record, so that it refuses what a board would.
    save(name, values) {
      saves.set(saveName(name), decodeRecord(encodeRecord(values)));
      return true;
    },
  };
}
