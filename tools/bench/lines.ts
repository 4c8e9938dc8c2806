/** What each line of the user's own source costs, with all that it calls in the engine. */
import { costOf } from "../rig/engines.js";
import { type Cost, addCost } from "../rig/rig.js";
import type { Frame } from "./frames.js";
import { PARTS } from "./guest/plan.js";
import type { Logs } from "./run.js";

/** Its costs are means for a frame. */
export interface Line extends Cost {
  file: string;
  line: number;
}

/** The first two samples are the empty one and the game's start. */
const SAMPLES_BEFORE_FRAMES = 2;

/** The dearest first, over the frames that load no level. */
export function linesOf({ profile, placeOf }: Logs, frames: Frame[]): Line[] {
  const compiled = new Map<string, Cost>();
  let sample = -SAMPLES_BEFORE_FRAMES;
  // A sample's lines come just before its cost.
  for (const [kind, ...entry] of profile) {
    if (kind === "cost") sample++;
    const frame = frames[Math.floor(sample / PARTS.length)];
    if (kind !== "line" || !frame || frame.isLoading) continue;
    addCost(compiled, entry.slice(4).join("\t"), costOf(entry));
  }

  // One line of source may have become several.
  const written = new Map<string, Cost>();
  for (const [key, cost] of compiled) {
    const [module, line] = key.split("\t");
    const place = placeOf(module, +line);
    if (place) addCost(written, JSON.stringify([place.file, place.line]), cost);
  }
  const count = frames.filter(({ isLoading }) => !isLoading).length;
  return Array.from(written, ([key, cost]) => {
    const [file, line] = JSON.parse(key);
    return {
      file,
      line,
      instructions: Math.round(cost.instructions / count),
      floatOps: Math.ceil(cost.floatOps / count),
      bytes: Math.ceil(cost.bytes / count),
    };
  }).sort((a, b) => b.instructions - a.instructions);
}
