/** Turns what was played on the page into a replay file. */
import { type Recording, replayToFile } from "../../src/index.js";
import { showNotice } from "../browser/notices.js";

/** Changes of input in one recording: nearly half an hour, with the mouse never still. `render` reads no more. */
export const RECORDING_RUNS = 50_000;

const INTERRUPTED = "pococaster recording";

const textOf = (recording: Recording) =>
  JSON.stringify(replayToFile(recording));

export function download(recording: Recording): void {
  downloadText(textOf(recording));
}

function downloadText(text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = "replay.json";
  link.click();
  URL.revokeObjectURL(link.href);
  showNotice("recording", "The recording has ended, and is in replay.json.");
}

/** Asks before the page is left during a recording; and if it is reloaded all the same, downloads that. */
export function guardRecording(current: () => Recording | undefined): void {
  addEventListener("beforeunload", (event) => {
    if (current()) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    const recording = current();
    if (recording) sessionStorage.setItem(INTERRUPTED, textOf(recording));
  });
}

/** Downloads the recording that a reload cut short, if there is one. */
export function rescueRecording(): void {
  const text = sessionStorage.getItem(INTERRUPTED);
  sessionStorage.removeItem(INTERRUPTED);
  if (text) downloadText(text);
}
