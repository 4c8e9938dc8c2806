/** Turns what was played on the page into a replay file. */
import { type Recording, replayToFile } from "../../src/index.js";

/** Changes of input in one recording: nearly half an hour, with the mouse never still. `render` reads no more. */
export const RECORDING_RUNS = 50_000;

export function download(recording: Recording): void {
  const text = JSON.stringify(replayToFile(recording));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = "replay.json";
  link.click();
  URL.revokeObjectURL(link.href);
}
