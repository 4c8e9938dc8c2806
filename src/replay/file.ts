/** A replay as a JSON file holds it. Callers parse and print the text, so a device needs no JSON. */
import { TICKS_PER_SECOND } from "../app/app.js";
import type { Controls } from "../input/controls.js";
import { CONTROLS_HELP } from "../input/help.js";
import { MAX_VIEW_SIDE } from "../view/scene.js";
import type { Replay } from "./replay.js";

const FORMAT = "pococaster-replay";
const VERSION = 1;

/** The longest replay that a file may hold: a day. */
export const MAX_REPLAY_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;

/** What a game was told of its machine. Told otherwise, it may play otherwise. */
export interface Setup {
  width: number;
  height: number;
  controls: Controls;
  /** The checksum in the header of its pack, if that is known. */
  pack?: number;
  /** A checksum of the game's code, if that is known. */
  code?: number;
}

/** A replay, with the machine that it was played on. */
export interface Recording extends Setup {
  replay: Replay;
}

/** A recording as the JSON that the browser saves. */
export interface ReplayFile extends Setup {
  format: typeof FORMAT;
  version: number;
  runs: [ticks: number, input: number][];
}

/** The value to give to `JSON.stringify`. */
export function replayToFile(recording: Recording): ReplayFile {
  const { replay, width, height, controls, pack, code } = recording;
  const runs: ReplayFile["runs"] = [];
  for (let at = 0; at + 1 < replay.length; at += 2) {
    if (replay[at] > 0) runs.push([replay[at], replay[at + 1]]);
  }
  return {
    format: FORMAT,
    version: VERSION,
    width,
    height,
    controls,
    pack,
    code,
    runs,
  };
}

/** Reads what `JSON.parse` gave, or throws a RangeError that names the first fault. */
export function replayFromFile(file: unknown): Recording {
  const fields = (file ?? {}) as Record<string, unknown>;
  const { format, version } = fields;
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
  return { ...setupOf(fields), replay: replayOf(fields.runs) };
}

function setupOf(fields: Record<string, unknown>): Setup {
  const { width = 320, height = 240, controls = "keys", pack, code } = fields;
  const isSide = (side: unknown): side is number =>
    isWord(side) && side >= 1 && side <= MAX_VIEW_SIDE;
  if (!isSide(width) || !isSide(height)) {
    throw new RangeError(
      `a replay's "width" and "height" must be from 1 to ${MAX_VIEW_SIDE}`,
    );
  }
  const known: unknown[] = Object.keys(CONTROLS_HELP);
  if (!known.includes(controls)) {
    throw new RangeError(
      `a replay's "controls" must be one of ${known.join(", ")}`,
    );
  }
  if (pack !== undefined && !isWord(pack)) {
    throw new RangeError(`a replay's "pack" must be a signed 32-bit integer`);
  }
  if (code !== undefined && !isWord(code)) {
    throw new RangeError(`a replay's "code" must be a signed 32-bit integer`);
  }
  return { width, height, controls: controls as Controls, pack, code };
}

function isWord(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

function replayOf(runs: unknown): number[] {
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
    if (!isWord(input)) {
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
