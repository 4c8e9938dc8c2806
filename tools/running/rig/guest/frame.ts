/** Runs on Node: gives a program a screen in memory, in place of screen.ts. */
import { mixAll } from "../../../../src/numbers/hash.js";
import { Frame } from "../../../../src/paint/frame.js";
import type { Rig } from "../rig.js";

export function addScreen(rig: Rig): void {
  let frame: Frame;
  rig.hashPixels = (hash) => mixAll(hash, frame.pixels);
  rig.openScreen = (width, height) => {
    frame = new Frame(width, height);
    return Object.assign(frame, rig.isInterpreted && { hasPixels: false });
  };
}
