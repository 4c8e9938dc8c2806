/** A machine with no display or speaker: for tests, and for rendering on Node. */
import {
  type Controls,
  type Frame,
  type Machine,
  Pack,
  type Saved,
  type Sound,
  decodeRecord,
  encodeRecord,
  saveName,
} from "../src/index.js";
import { Panel } from "./panel.js";

export interface HeadlessOptions {
  /** The whole panel, in landscape: 320×240 by default. */
  width?: number;
  height?: number;
  /** "keys" by default. */
  controls?: Controls;
  /** Pass an earlier machine's `saves`, to switch it off and on again. */
  saves?: Map<string, Saved>;
}

export interface HeadlessMachine extends Machine {
  readonly screen: Frame;
  /** Every sound played so far, in order. */
  readonly sounds: Sound[];
  readonly saves: Map<string, Saved>;
}

export function headlessMachine(
  pack: Pack | Uint8Array,
  options: HeadlessOptions = {},
): HeadlessMachine {
  const { width = 320, height = 240, controls = "keys" } = options;
  const saves = options.saves ?? new Map<string, Saved>();
  const sounds: Sound[] = [];
  return {
    screen: new Panel(width, height),
    // A copy starts on a multiple of four bytes, which a Buffer may not.
    pack: pack instanceof Uint8Array ? new Pack(new Uint8Array(pack)) : pack,
    controls,
    sounds,
    saves,
    play: (sound) => void sounds.push(sound),
    load: <Values extends Saved>(name: string) =>
      saves.get(saveName(name))?.slice() as Values | undefined,
    // By way of a record, so that it refuses what a board would.
    save: (name, values) =>
      void saves.set(saveName(name), decodeRecord(encodeRecord(values))),
  };
}
