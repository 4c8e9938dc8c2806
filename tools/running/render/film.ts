/** Plays a replay, and films it as a GIF. */
import { type App, TICKS_PER_SECOND } from "../../../src/app/app.js";
import type { Frame } from "../../../src/paint/frame.js";
import { type Recording, replayFromFile } from "../../../src/replay/file.js";
import { Playback, type Replay } from "../../../src/replay/replay.js";
import { MEGABYTE, readText } from "../../reading/files.js";
import { gifenc } from "../../reading/images/gif.js";
import { indexPictures } from "../../reading/images/palette.js";
import { parseJson } from "../../reading/json.js";
import { channelsOf } from "../../reading/notation.js";
import { Problem } from "../../problem.js";

const MAX_REPLAY_BYTES = MEGABYTE;

const KEEP_LAST_FRAME = 1;

/** Five minutes of a 320×240 screen, at 15 frames a second. */
export const MAX_FILM_PIXELS = 4500 * 320 * 240;

export function readReplay(file: string): Recording {
  const { value, placeOf } = parseJson(file, readText(file, MAX_REPLAY_BYTES));
  try {
    return replayFromFile(value);
  } catch (error) {
    const { message } = error as RangeError;
    const run = /^runs\[(\d+)\]/.exec(message);
    throw new Problem(run ? placeOf("runs", +run[1]) : { file }, message);
  }
}

/** Frame n shows the game after `from + n * every` ticks. */
export interface Cut {
  from: number;
  every: number;
  frames: number;
}

export function film(
  app: App,
  screen: Frame,
  replay: Replay,
  { from, every, frames }: Cut,
  progress: (framesDone: number) => void,
): Uint8Array {
  const { width, height, pixels } = screen;
  const gif = gifenc.GIFEncoder();
  const playback = new Playback(replay);
  const shown = new Int32Array(pixels.length).fill(-1);
  // A GIF counts in hundredths of a second, so its delays vary to keep time.
  const timeOf = (n: number) =>
    Math.round((n * every * 100) / TICKS_PER_SECOND);

  for (let n = 0, ticks = 0; n < frames; n++) {
    for (; ticks < from + n * every; ticks++) app.tick(playback.next());
    app.draw();

    // What has not changed is left clear, which makes the file far smaller.
    const data = new Uint8Array(screen.toRgba().buffer);
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i] === shown[i]) data[i * 4 + 3] = 0;
    }
    shown.set(pixels);
    // As one long row, so that the indexes come back in the order of the pixels.
    const row = { width: pixels.length, height: 1, data };
    const { palette, texels } = indexPictures([row]);
    gif.writeFrame(texels[0], width, height, {
      palette: palette.map(channelsOf),
      delay: (timeOf(n + 1) - timeOf(n)) * 10,
      transparent: true,
      dispose: KEEP_LAST_FRAME,
    });
    progress(n + 1);
  }
  gif.finish();
  return gif.bytes();
}
