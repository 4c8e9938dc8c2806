/** A decoded file, as an effect or as music for the pack: one channel, at a board's rate. */
import { Form, Loop, PACK_RATE } from "../../../src/pack/sounds.js";
import { encodeAdpcm } from "./adpcm.js";
import type { Audio } from "./audio.js";
import { encodeMuLaw } from "./mu-law.js";
import { resample } from "./resample.js";
import type { Recording } from "./write.js";

/**
 * The rate of the better speakers, for a short effect that is too high for the pack's. The
 * M5Stack Basic and the Core2 play it at a lower pitch.
 */
const HIGH_RATE = 24_000;
const MAX_HIGH_SECONDS = 5;
/** A sound is lost if less than this share of its power is left. */
const LEAST_KEPT = 0.25;
/** An effect fades over its last moment, so that it cannot end on a click. */
const FADE_SECONDS = 0.005;

export function effectOf(
  audio: Audio,
  isCompressed: boolean,
  warn: (message: string) => void,
): Recording {
  const mono = monoOf(audio);
  let rate = PACK_RATE;
  let samples = resample(mono, audio.rate, rate);
  if (isLost(samples, mono) && mono.length <= MAX_HIGH_SECONDS * audio.rate) {
    const high = resample(mono, audio.rate, HIGH_RATE);
    if (!isLost(high, mono)) [rate, samples] = [HIGH_RATE, high];
  }
  if (isLost(samples, mono)) warn(TOO_HIGH);

  const fade = Math.min(Math.round(FADE_SECONDS * rate), samples.length >> 2);
  for (let i = 0; i < fade; i++) samples[samples.length - 1 - i] *= i / fade;

  if (!isCompressed || rate !== PACK_RATE) {
    const bytes = encodeMuLaw(samples);
    return { rate, form: Form.MuLawEffect, count: samples.length, bytes };
  }
  const { bytes } = encodeAdpcm(samples);
  const count = samples.length + (samples.length & 1);
  return { rate, form: Form.AdpcmEffect, count, bytes };
}

export function musicOf(
  audio: Audio,
  warn: (message: string) => void,
): Recording {
  const whole = monoOf(audio);
  let { start, end } = audio.loop ?? { start: 0, end: whole.length };
  end = Math.min(end, whole.length);
  if (start >= end) {
    warn("its loop has no samples in it, so the whole piece repeats");
    [start, end] = [0, whole.length];
  }
  const mono = whole.subarray(0, end);
  // The filter hears round the loop, so that the join is as smooth as the rest.
  const samples = resample(mono, audio.rate, PACK_RATE, (at) =>
    at >= end
      ? mono[start + ((at - end) % (end - start))]
      : start === 0
        ? (mono.at(at) ?? 0)
        : 0,
  );
  if (isLost(samples, mono)) warn(TOO_HIGH);

  // The mixer decodes two samples at a time.
  const pairsIn = (length: number) => (length * PACK_RATE) / audio.rate / 2;
  const pairs = Math.max(1, Math.floor(pairsIn(end)));
  const looped = Math.max(1, Math.round(pairsIn(end - start)));
  const sample = Math.max(0, pairs - looped) * 2;
  const packets = encodeAdpcm(samples.subarray(0, pairs * 2));
  const loop = new Int32Array(Loop.Words);
  loop[Loop.Sample] = sample;
  loop[Loop.Last] = packets.decoded[sample + 1];
  loop[Loop.Older] = packets.decoded[sample];
  const bytes = Buffer.concat([new Uint8Array(loop.buffer), packets.bytes]);
  return { rate: PACK_RATE, form: Form.AdpcmMusic, count: pairs * 2, bytes };
}

const TOO_HIGH = `most of this sound is above ${PACK_RATE >> 1} Hz, and will not be heard: lower its pitch`;

function monoOf({ channels }: Audio): Float32Array {
  const mono = new Float32Array(channels[0].length);
  for (const channel of channels) {
    for (let i = 0; i < mono.length; i++) {
      // Floating-point files may hold NaN, or pass full scale.
      channel[i] = Math.max(-1, Math.min(1, channel[i] || 0));
      mono[i] += channel[i] / channels.length;
    }
  }
  // Channels in opposite phase cancel, so one must stand for them all.
  const powers = channels.map(powerOf);
  const most = Math.max(...powers);
  const cancels = powerOf(mono) * channels.length ** 2 < most * LEAST_KEPT;
  return cancels ? channels[powers.indexOf(most)] : mono;
}

function isLost(kept: Float32Array, whole: Float32Array): boolean {
  return powerOf(kept) < powerOf(whole) * LEAST_KEPT;
}

/** A steady offset is not heard, and does not count. */
function powerOf(samples: Float32Array): number {
  let [sum, squares] = [0, 0];
  for (let i = 0; i < samples.length; i++) {
    sum += samples[i];
    squares += samples[i] * samples[i];
  }
  return Math.max(0, squares / samples.length - (sum / samples.length) ** 2);
}
