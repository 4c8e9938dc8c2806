/** A replay as a JSON file holds it. Callers parse and print the text, so a device needs no JSON. */
import { TICKS_PER_SECOND } from "../app/app.js";
import type { Replay } from "./replay.js";

const FORMAT = "pococaster-replay";
const VERSION = 1;

/** The longest replay that a file may hold: a day. */
export const MAX_REPLAY_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;

export interface ReplayFile {
  format: typeof FORMAT;
  version: number;
  runs: [ticks: number, input: number][];
}

/** The value to give to `JSON.stringify`. */
export function replayToFile(replay: Replay): ReplayFile {
  const runs: ReplayFile["runs"] = [];
  for (let at = 0; at + 1 < replay.length; at += 2) {
    if (replay[at] > 0) runs.push([replay[at], replay[at + 1]]);
  }
  return { format: FORMAT, version: VERSION, runs };
}

/** Reads what `JSON.parse` gave, or throws a RangeError that names the first fault. */
export function replayFromFile(file: unknown): number[] {
  const { format, version, runs } = (file ?? {}) as Record<string, unknown>;
  if (format !== FORMAT) {
    throw new RangeError(`this is not a replay: "format" must be "${FORMAT}"`);
  }
  if (version !== VERSION) {
    throw new RangeError(
      typeof version === "number" && version > VERSION
        ? `the replay is version ${version}, and this pococaster reads version ${VERSION}: update it`
        : `a replay's "version" must be ${VERSION}`,
    );
  }
  if (!Array.isArray(runs)) {
    throw new RangeError(`a replay's "runs" must be a list of [ticks, input]`);
  }

  const replay: number[] = [];
  let total = 0;
  runs.forEach((run: unknown, index) => {
    const fault = (cause: string) => new RangeError(`runs[${index}]: ${cause}`);
    if (!Array.isArray(run) || run.length !== 2) {
      throw fault("a run must be [ticks, input]");
    }
    const [ticks, input] = run;
    if (!Number.isInteger(ticks) || ticks < 1) {
      throw fault("the ticks must be a whole number, 1 or more");
    }
    if (!Number.isInteger(input) || (input | 0) !== input) {
      throw fault("the input must be a signed 32-bit integer");
    }
    total += ticks;
    if (total > MAX_REPLAY_TICKS) {
      throw fault(`a replay may last ${MAX_REPLAY_TICKS} ticks at most`);
    }
    replay.push(ticks, input);
  });
  return replay;
}
