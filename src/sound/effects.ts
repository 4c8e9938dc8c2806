/** The voices that play effects: tones, and the pack's recordings. */
import { imuldiv } from "../numbers/integer.js";
import type { Records } from "../numbers/records.js";
import { Form, PACK_RATE, SoundEntry } from "../pack/sounds.js";
import { addAdpcm, startAdpcm } from "./adpcm.js";
import { Bus, type Buses, countOf, rateOf } from "./buses.js";
import { addMuLaw, addResampledMuLaw, startMuLaw } from "./mu-law.js";
import { addTone, startTone } from "./tone.js";
import { Source, type Voice, type Volume, gainOf } from "./voice.js";

export const EFFECT_VOICES = 6;

/** Plays a tone of `length` samples at the speaker's rate. @kernel */
export function playTone(
  voices: Records<Voice>,
  sampleRate: number,
  volume: Volume,
  length: number,
  fromHertz: number,
  toHertz: number,
  isNoise: boolean,
): void {
  if (length === 0 || volume === 0) return;
  const voice = voices.at(leastMissed(voices));
  voice.left = length;
  voice.bus = Bus.High;
  voice.rate = sampleRate;
  voice.volume = volume;
  startTone(voice, fromHertz, toHertz, isNoise);
}

/** Plays the recording that has its entry at a word of the pack's sounds. */
export function playRecording(
  voices: Records<Voice>,
  buses: Buses,
  volume: Volume,
  sounds: Int32Array,
  entry: number,
): void {
  if (volume === 0) return;
  const rate = sounds[entry + SoundEntry.Rate];
  const voice = voices.at(leastMissed(voices));
  voice.bus = rate === PACK_RATE ? Bus.Middle : Bus.High;
  voice.rate = rateOf(buses, voice.bus);
  voice.left = imuldiv(sounds[entry + SoundEntry.Count], voice.rate, rate);
  voice.volume = volume;
  voice.start = sounds[entry + SoundEntry.Start] * 4;
  if (sounds[entry + SoundEntry.Form] === Form.AdpcmEffect) startAdpcm(voice);
  else startMuLaw(voice, rate);
}

/** A free voice, or else the one with least still to be heard. */
function leastMissed(voices: Records<Voice>): number {
  let least = 0;
  for (let i = 1; i < voices.length; i++) {
    if (restOf(voices.at(i)) < restOf(voices.at(least))) least = i;
  }
  return least;
}

function restOf(voice: Voice): number {
  const { left, rate, volume } = voice;
  return left === 0 ? -1 : imuldiv(left, 1000, rate) * volume;
}

export function stopEffects(voices: Records<Voice>): void {
  for (const voice of voices) voice.left = 0;
}

export function hasEffects(voices: Records<Voice>): boolean {
  for (const voice of voices) if (voice.left > 0) return true;
  return false;
}

/** Adds a block of every effect to its bus. */
export function addEffects(
  voices: Records<Voice>,
  bytes: Uint8Array,
  buses: Buses,
): void {
  const { sums } = buses;
  for (const voice of voices) {
    if (voice.left === 0) continue;
    const { source, bus } = voice;
    const gain = gainOf(voice.volume);
    const count = Math.min(voice.left, countOf(buses, bus));
    if (source === Source.Adpcm) {
      addAdpcm(voice, bytes, gain, sums, bus, count);
    } else if (source === Source.MuLaw) {
      addMuLaw(voice, bytes, gain, sums, bus, count);
    } else if (source === Source.ResampledMuLaw) {
      addResampledMuLaw(voice, bytes, gain, sums, bus, count);
    } else {
      addTone(voice, sums, bus, count);
    }
    voice.left -= count;
  }
}
