/** Mixes effects and music into one stream. It is all integers, so every host makes the same samples. */
import { checkRange, clamp, idiv, imuldiv, min } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import type { Pack } from "../pack/pack.js";
import {
  type Clip,
  NOTE_START,
  NOTE_START_BITS,
  NOTE_WORDS,
  PULSES_PER_SECOND,
  SoundEntry,
  clipCount,
  entryOf,
} from "../pack/sounds.js";
import { addNotes, pulseNotes, startNote } from "./notes.js";
import { addRecording, startRecording } from "./recording.js";
import { type Sound, addTone, soundLength, startTone } from "./tone.js";
import {
  Effect,
  FIRST_NOTE,
  FULL_VOLUME,
  VOICES_END,
  VOICE_WORDS,
  type Volume,
  freeVoices,
} from "./voice.js";

/** Playing this stops the music and every effect. */
export const SILENCE: Clip = -1;

/** The most samples that are mixed at once. A note's phase cannot overflow in so few. */
const RUN = 120;

export class Mixer {
  readonly sampleRate: number;

  /** @internal The pack's sounds, as words and as bytes. */
  readonly sounds: Int32Array;
  /** @internal */
  readonly bytes: Uint8Array;
  /** @internal */
  readonly voices = new Int32Array(allocate(VOICES_END * 4));
  /** @internal */
  readonly sums = new Int32Array(allocate(RUN * 4));

  /** @internal */
  music: Clip = SILENCE;
  /** @internal */
  musicVolume: Volume = 0;
  /** @internal The music's next pulse, and its next note. */
  pulse = 0;
  /** @internal */
  note = 0;
  /** @internal The time until that pulse, in samples times `PULSES_PER_SECOND`. */
  wait = 0;

  constructor(pack: Pack, sampleRate: number) {
    checkRange("a sample rate, in hertz,", sampleRate, 4000, 96000);
    const { sounds } = pack;
    this.sampleRate = sampleRate;
    this.sounds = sounds;
    this.bytes = new Uint8Array(
      sounds.buffer,
      sounds.byteOffset,
      sounds.byteLength,
    );
  }

  /** As `Machine.play`. */
  play(sound: Sound | Clip, volume: Volume = FULL_VOLUME): void {
    volume = clamp(volume, 0, FULL_VOLUME) | 0;
    if (typeof sound === "object") {
      const { voices, sampleRate } = this;
      const voice = takeVoice(voices, soundLength(sound, sampleRate), volume);
      if (voice >= 0) startTone(voices, voice, sound, sampleRate);
    } else if ((sound | 0) !== sound || !playClip(this, sound, volume)) {
      throw new RangeError(
        `play needs what pack.sound(name) gives, and not ${JSON.stringify(sound)}`,
      );
    }
  }

  /** @internal */
  stopEffects(): void {
    freeVoices(this.voices, 0, FIRST_NOTE);
  }

  /** Writes the stream's next samples over the whole of an array. */
  mix(samples: Int16Array): void {
    mixSamples(this, samples);
  }
}

/** False if the pack has no such clip. @kernel @internal */
export function playClip(mixer: Mixer, clip: Clip, volume: Volume): boolean {
  const { sounds, voices, sampleRate } = mixer;
  if (clip < SILENCE || clip >= clipCount(sounds)) return false;
  if (clip === SILENCE) {
    freeVoices(voices, 0, VOICES_END);
    mixer.music = SILENCE;
    mixer.musicVolume = 0;
    return true;
  }
  const entry = entryOf(clip);
  const rate = sounds[entry + SoundEntry.Rate];
  if (rate > 0) {
    const length = imuldiv(sounds[entry + SoundEntry.Count], sampleRate, rate);
    const voice = takeVoice(voices, length, volume);
    const at = sounds[entry + SoundEntry.Start] * 4;
    if (voice >= 0) startRecording(voices, voice, at, rate, sampleRate);
    return true;
  }
  if (clip !== mixer.music) {
    freeVoices(voices, FIRST_NOTE, VOICES_END);
    mixer.music = clip;
    mixer.pulse = 0;
    mixer.note = 0;
    mixer.wait = 0;
  }
  mixer.musicVolume = volume;
  return true;
}

/**
 * Takes a free voice for an effect, or else the one with least still to be heard.
 * Returns −1 if the effect would be silent. @kernel @internal
 */
export function takeVoice(
  voices: Int32Array,
  length: number,
  volume: Volume,
): number {
  if (length <= 0 || volume === 0) return -1;
  let voice = 0;
  for (let other = 0; other < FIRST_NOTE; other += VOICE_WORDS) {
    if (restOf(voices, other) < restOf(voices, voice)) voice = other;
  }
  voices[voice + Effect.Left] = length;
  voices[voice + Effect.Volume] = volume;
  return voice;
}

function restOf(voices: Int32Array, voice: number): number {
  return voices[voice + Effect.Left] * voices[voice + Effect.Volume];
}

/** @kernel @hot @internal */
export function mixSamples(mixer: Mixer, samples: Int16Array): void {
  const { voices, sums, musicVolume } = mixer;
  // In a mod, even silence would be dear a sample at a time.
  if (musicVolume === 0 && !hasEffects(voices)) {
    samples.fill(0, 0, samples.length);
    return;
  }
  let done = 0;
  while (done < samples.length) {
    let count = min(samples.length - done, RUN);
    if (musicVolume > 0) {
      if (mixer.wait <= 0) playPulse(mixer);
      count = min(count, idiv(mixer.wait - 1, PULSES_PER_SECOND) + 1);
      mixer.wait -= count * PULSES_PER_SECOND;
    }
    if (musicVolume > 0) addNotes(voices, sums, count, musicVolume);
    addEffects(mixer, count);
    for (let i = 0; i < count; i++) {
      const sum = sums[i];
      sums[i] = 0;
      samples[done + i] = sum > 0x7fff ? 0x7fff : sum < -0x8000 ? -0x8000 : sum;
    }
    done += count;
  }
}

function hasEffects(voices: Int32Array): boolean {
  for (let voice = 0; voice < FIRST_NOTE; voice += VOICE_WORDS) {
    if (voices[voice + Effect.Left] > 0) return true;
  }
  return false;
}

function addEffects(mixer: Mixer, most: number): void {
  const { voices, sums } = mixer;
  for (let voice = 0; voice < FIRST_NOTE; voice += VOICE_WORDS) {
    const count = min(voices[voice + Effect.Left], most);
    if (count === 0) continue;
    if (voices[voice + Effect.IsTone] !== 0) {
      addTone(voices, voice, sums, count, mixer.sampleRate);
    } else {
      addRecording(voices, voice, sums, count, mixer.bytes);
    }
    voices[voice + Effect.Left] -= count;
  }
}

/** Starts the notes that are due, and moves the music on. */
function playPulse(mixer: Mixer): void {
  const { sounds, voices, sampleRate } = mixer;
  const entry = entryOf(mixer.music);
  for (; mixer.note < sounds[entry + SoundEntry.Count]; mixer.note++) {
    const at = sounds[entry + SoundEntry.Start] + mixer.note * NOTE_WORDS;
    if ((sounds[at] & NOTE_START) > mixer.pulse) break;
    const instrument = sounds[at + 1] & 0xff;
    const key = (sounds[at + 1] >> 8) & 0x7f;
    const loudness = (sounds[at + 1] >> 16) & 0x7f;
    const held = sounds[at] >> NOTE_START_BITS;
    startNote(voices, instrument, key, loudness, held, sampleRate);
  }
  pulseNotes(voices);
  mixer.wait += sampleRate;
  if (++mixer.pulse >= sounds[entry + SoundEntry.Pulses]) {
    mixer.pulse = 0;
    mixer.note = 0;
  }
}
