/** Mixes effects and music into one stream. It is all integers, so every host makes the same samples. */
import { checkRange, clamp, max, min } from "../numbers/integer.js";
import { Records } from "../numbers/records.js";
import type { Pack } from "../pack/pack.js";
import {
  type Clip,
  Form,
  SoundEntry,
  clipCount,
  entryOf,
} from "../pack/sounds.js";
import { Buses, beginBlock, isAtRest, writeSamples } from "./buses.js";
import {
  EFFECT_VOICES,
  addEffects,
  hasEffects,
  playRecording,
  playTone,
  stopEffects,
} from "./effects.js";
import {
  Music,
  SILENCE,
  addMusic,
  fadeMusic,
  isMusicHeard,
  startMusic,
  stopMusic,
} from "./music.js";
import { type Sound, soundLength } from "./tone.js";
import { FULL_VOLUME, Voice, type Volume } from "./voice.js";

/** How to play music. Effects ignore these. */
export interface MusicOptions {
  /** It stops at its end, and does not repeat. */
  readonly once?: boolean;
  /** The milliseconds that it takes to reach the volume. Music that fades to 0 has ended. */
  readonly fade?: number;
}

/** The kernel stops at an array's end, and finds that sooner than script can. */
const PAST_ANY_END = 0x7fffffff;

const MAX_FADE_MILLISECONDS = 600_000;

/** Turns what a game plays into one stream of samples, for a host's speaker. */
export class Mixer {
  readonly sampleRate: number;
  /** While this is true, `mix` gives only zeros, and a host need not call it. */
  isSilent = true;

  /** @internal The pack's sounds, as words and as bytes. */
  readonly sounds: Int32Array;
  /** @internal */
  readonly bytes: Uint8Array;
  /** @internal */
  readonly effects = new Records(Voice, EFFECT_VOICES);
  /** @internal */
  readonly music = new Music();
  /** @internal */
  readonly buses: Buses;

  constructor(pack: Pack, sampleRate: number) {
    checkRange("a sample rate, in hertz,", sampleRate, 4000, 96000);
    const { sounds } = pack;
    this.sampleRate = sampleRate;
    this.buses = new Buses(sampleRate);
    this.sounds = sounds;
    this.bytes = new Uint8Array(
      sounds.buffer,
      sounds.byteOffset,
      sounds.byteLength,
    );
  }

  /** As `Machine.play`. */
  play(
    sound: Sound | Clip,
    volume: Volume = FULL_VOLUME,
    options?: MusicOptions,
  ): void {
    volume = clamp(volume, 0, FULL_VOLUME) | 0;
    if (typeof sound === "object") {
      const { effects, sampleRate } = this;
      const length = soundLength(sound, sampleRate);
      const from = sound.fromHertz | 0;
      playTone(
        effects,
        sampleRate,
        volume,
        length,
        from,
        sound.toHertz | 0,
        !!sound.noise,
      );
      this.isSilent = false;
      return;
    }
    const fade = options?.fade
      ? clamp(options.fade, 0, MAX_FADE_MILLISECONDS) | 0
      : 0;
    if ((sound | 0) !== sound || !playClip(this, sound, volume, fade)) {
      throw new RangeError(
        `play needs what pack.sound(name) gives, and not ${JSON.stringify(sound)}`,
      );
    }
    if (options?.once !== undefined && sound === this.music.clip) {
      this.music.isOnce = Boolean(options.once);
    }
  }

  /** @internal Passes over whatever would end by itself, and leaves the music that repeats. */
  skipAhead(): void {
    const { music } = this;
    stopEffects(this.effects);
    const isFadingOut = music.goal === 0 && music.gain > 0;
    if (music.isOnce || isFadingOut) stopMusic(music);
  }

  /** Writes the stream's next samples over an array, or a part of it. */
  mix(samples: Int16Array, from = 0, end = PAST_ANY_END): void {
    mixSamples(this, samples, from, end);
  }
}

/** False if the pack has no such clip. @kernel @internal */
export function playClip(
  mixer: Mixer,
  clip: Clip,
  volume: Volume,
  fade: number,
): boolean {
  const { sounds, effects, music } = mixer;
  if (clip < SILENCE || clip >= clipCount(sounds)) return false;
  if (clip === SILENCE) {
    if (fade > 0) {
      fadeMusic(music, 0, fade);
    } else {
      stopMusic(music);
      stopEffects(effects);
    }
    return true;
  }
  const entry = entryOf(clip);
  const isScore = sounds[entry + SoundEntry.Rate] === 0;
  if (isScore || sounds[entry + SoundEntry.Form] === Form.AdpcmMusic) {
    // To fade out a piece that is not playing leaves the one that is.
    if (clip !== music.clip && volume === 0 && fade > 0) return true;
    if (clip !== music.clip) startMusic(music, sounds, clip);
    fadeMusic(music, volume, fade);
  } else {
    playRecording(effects, mixer.buses, volume, sounds, entry);
  }
  if (volume > 0) mixer.isSilent = false;
  return true;
}

/** @kernel @internal */
export function mixSamples(
  mixer: Mixer,
  samples: Int16Array,
  from: number,
  end: number,
): void {
  const { buses } = mixer;
  let done = max(from, 0);
  end = min(end, samples.length);
  while (done < end) {
    if (buses.written === buses.count && !mixBlock(mixer)) {
      samples.fill(0, done, end);
      return;
    }
    const count = min(end - done, buses.count - buses.written);
    writeSamples(buses, samples, done, count);
    done += count;
  }
}

/** False if there is nothing to hear. */
function mixBlock(mixer: Mixer): boolean {
  const { buses, effects, music, bytes } = mixer;
  const hasMusic = isMusicHeard(music);
  mixer.isSilent = !hasMusic && !hasEffects(effects) && isAtRest(buses);
  if (mixer.isSilent) return false;
  beginBlock(buses);
  if (hasMusic) addMusic(music, mixer.sounds, bytes, buses);
  addEffects(effects, bytes, buses);
  return true;
}
