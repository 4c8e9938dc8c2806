/** A board's speaker, with a button that mutes it. */
import {
  type Machine,
  type Sound,
  soundLength,
  synthesise,
} from "../../src/index.js";
import { onUse } from "./focus.js";

/** As on the better of the boards' speakers. */
const SAMPLE_RATE = 24_000;

const MUTED = "pococaster muted";

/** The button is pressed while sound is on, and the browser remembers that. */
export function createSpeaker(button: HTMLElement): Machine["play"] {
  let context: AudioContext | undefined;
  let playing: AudioBufferSourceNode | undefined;
  const isOn = () => button.ariaPressed === "true";

  button.ariaPressed = String(!withStorage((it) => it.getItem(MUTED)));
  onUse(button, "click", () => {
    button.ariaPressed = String(!isOn());
    withStorage((it) =>
      isOn() ? it.removeItem(MUTED) : it.setItem(MUTED, "1"),
    );
    playing?.stop();
  });

  // Some browsers start their audio only from within a gesture.
  const wake = () => void (context ??= new AudioContext()).resume();
  for (const type of ["keydown", "pointerup"]) addEventListener(type, wake);

  // As on a board, a new sound cuts the last one short.
  return (sound) => {
    // Before its first gesture a page is silent, and would play its backlog later.
    if (!isOn() || !navigator.userActivation.hasBeenActive) return;
    const buffer = bufferOf(sound);
    if (!buffer) return;
    wake();
    playing?.stop();
    playing = new AudioBufferSourceNode(context!, { buffer });
    playing.connect(context!.destination);
    playing.start();
  };
}

function bufferOf(sound: Sound): AudioBuffer | undefined {
  const length = soundLength(sound, SAMPLE_RATE);
  if (length === 0) return undefined;
  const samples = new Int16Array(length);
  synthesise(sound, SAMPLE_RATE, samples);
  const buffer = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(Float32Array.from(samples, (s) => s / 0x8000));
  return buffer;
}

/** Where storage is switched off, the choice lasts as long as the page. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
