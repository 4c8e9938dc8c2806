/** A board's speaker, with a button that mutes it. */
import type { Mixer } from "../../src/index.js";
import { onUse } from "./focus.js";
import { readGamepads } from "./gamepad.js";

/** As on the better of the boards' speakers. */
export const SAMPLE_RATE = 24_000;

/** How much is kept queued, in samples: enough to last through a late frame. */
const AHEAD = SAMPLE_RATE / 10;
/** A stream that has run dry starts again this far on, so that its start is not in the past. */
const LEAD = SAMPLE_RATE / 100;

const MUTED = "pococaster muted";

/** Queues what a mixer gives next. Call it after each frame: sound stops when frames do. */
export type Speaker = (mixer: Mixer) => void;

/** The button is pressed while sound is on, and the browser remembers that. */
export function createSpeaker(button: HTMLElement): Speaker {
  let context: AudioContext | undefined;
  const isOn = () => button.ariaPressed === "true";

  button.ariaPressed = String(!withStorage((it) => it.getItem(MUTED)));
  onUse(button, "click", () => {
    button.ariaPressed = String(!isOn());
    withStorage((it) =>
      isOn() ? it.removeItem(MUTED) : it.setItem(MUTED, "1"),
    );
  });

  // Some browsers start their audio only from within a gesture.
  const wake = () => {
    // An iPhone's silent switch mutes every kind of session but this.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = isOn() ? "playback" : "auto";
    void (context ??= new AudioContext({ sampleRate: SAMPLE_RATE })).resume();
  };
  for (const type of ["keydown", "pointerup", "click"])
    addEventListener(type, wake);

  // Where the queue ends, in samples on the context's clock; and when it was last fed.
  let end = 0;
  let last = performance.now();
  return (mixer) => {
    const elapsed = ((performance.now() - last) * SAMPLE_RATE) / 1000;
    last = performance.now();
    // A gamepad's press counts as a gesture, but sends no event.
    if (context?.state !== "running" && readGamepads().buttons) wake();
    if (!isOn() || context?.state !== "running") {
      // Unheard sounds still pass, or they would all play later.
      mixer.mix(new Int16Array(Math.min(elapsed, AHEAD)));
      return;
    }
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    if (end < now) end = now + LEAD;
    const samples = new Int16Array(Math.max(0, now + AHEAD - end));
    mixer.mix(samples);
    if (samples.some(Boolean)) queue(context, samples, end);
    end += samples.length;
  };
}

function queue(context: AudioContext, samples: Int16Array, at: number): void {
  const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(Float32Array.from(samples, (s) => s / 0x8000));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(at / SAMPLE_RATE);
}

/** Where storage is switched off, the choice lasts as long as the page. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
