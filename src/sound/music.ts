/** The one piece of music that is playing, a score or a recording: its place, its loop and its volume. */
import { abs, clamp, idiv, imuldiv, max, min } from "../numbers/integer.js";
import { Records } from "../numbers/records.js";
import {
  type Clip,
  EVENT_WORDS,
  EventKind,
  FINE_STEPS,
  Loop,
  PACK_RATE,
  PULSES_PER_SECOND,
  PULSE_BITS,
  PULSE_MASK,
  SoundEntry,
  entryOf,
} from "../pack/sounds.js";
import { addAdpcm, startAdpcm } from "./adpcm.js";
import { BLOCK, Bus, type Buses } from "./buses.js";
import {
  NOTE_VOICES,
  Note,
  changeNote,
  faintestVoice,
  hasNotes,
  pulseNotes,
  startNote,
  stopNotes,
} from "./notes.js";
import { addNotes } from "./oscillators.js";
import { Voice, type Volume, gainOf } from "./voice.js";

/** Playing this stops the music and every effect. */
export const SILENCE: Clip = -1;

/** The bits below a gain's point, so that a slow fade still moves. */
const FADE_BITS = 22;

export class Music {
  /** The synthesiser's voices for a score, and the one voice of a recording. */
  readonly notes = new Records(Note, NOTE_VOICES);
  readonly voices = new Records(Voice, 1);

  /** `SILENCE` once it has ended, though its last notes may still ring. */
  clip: Clip = SILENCE;
  isOnce = false;
  /** Its gain moves to the goal by `slope` in each block. */
  gain = 0;
  goal = 0;
  slope = 0;

  /** A score's next pulse and event, and those that it goes back to. */
  pulse = 0;
  event = 0;
  loopPulse = 0;
  loopEvent = 0;
  /** The time until that pulse, in the middle bus's samples times `PULSES_PER_SECOND`. */
  wait = 0;
}

/** Replaces the music with another piece, at its start and with no volume yet. */
export function startMusic(music: Music, sounds: Int32Array, clip: Clip): void {
  stopMusic(music);
  music.clip = clip;
  music.isOnce = false;
  music.pulse = music.event = music.loopPulse = music.loopEvent = 0;
  music.wait = 0;
  const entry = entryOf(clip);
  if (sounds[entry + SoundEntry.Rate] === 0) return;
  const voice = music.voices.at(0);
  voice.left = sounds[entry + SoundEntry.Count];
  voice.start = (sounds[entry + SoundEntry.Start] + Loop.Words) * 4;
  startAdpcm(voice);
}

export function stopMusic(music: Music): void {
  stopNotes(music.notes);
  music.voices.at(0).left = 0;
  music.clip = SILENCE;
  music.gain = music.goal = 0;
}

/** Moves to a volume, at once or over some time. A fade that is asked for again goes on as it was. */
export function fadeMusic(
  music: Music,
  volume: Volume,
  milliseconds: number,
): void {
  const goal = gainOf(volume) << FADE_BITS;
  const blocks = imuldiv(milliseconds, PACK_RATE, BLOCK * 1000);
  if (blocks === 0) {
    music.gain = goal;
  } else if (goal !== music.goal) {
    music.slope = idiv(abs(goal - music.gain), blocks) + 1;
  }
  music.goal = goal;
  if (milliseconds > 0 && music.gain === 0 && goal === 0) stopMusic(music);
}

export function isMusicHeard(music: Music): boolean {
  if (music.gain === 0 && music.goal === 0) return false;
  return music.clip !== SILENCE || hasNotes(music.notes);
}

/** Adds a block of the music to the buses. */
export function addMusic(
  music: Music,
  sounds: Int32Array,
  bytes: Uint8Array,
  buses: Buses,
): void {
  const { slope } = music;
  music.gain += clamp(music.goal - music.gain, 0 - slope, slope);
  const gain = music.gain >> FADE_BITS;
  if (music.gain === 0) {
    stopMusic(music);
  } else if (music.voices.at(0).left > 0) {
    addRecording(music, sounds, bytes, gain, buses.sums);
  } else {
    for (; music.wait <= 0; music.wait += PACK_RATE) {
      if (music.clip !== SILENCE) playPulse(music, sounds, buses);
      pulseNotes(music.notes);
    }
    music.wait -= BLOCK * PULSES_PER_SECOND;
    addNotes(music.notes, buses, gain);
  }
}

function addRecording(
  music: Music,
  sounds: Int32Array,
  bytes: Uint8Array,
  gain: number,
  sums: Int32Array,
): void {
  const voice = music.voices.at(0);
  const entry = entryOf(music.clip);
  let done = 0;
  while (done < BLOCK) {
    const count = min(BLOCK - done, voice.left);
    addAdpcm(voice, bytes, gain, sums, Bus.Middle + done, count);
    done += count;
    voice.left -= count;
    if (voice.left > 0) continue;
    if (music.isOnce) {
      stopMusic(music);
      return;
    }
    const loop = sounds[entry + SoundEntry.Start];
    voice.next = sounds[loop + Loop.Sample];
    voice.last = sounds[loop + Loop.Last];
    voice.older = sounds[loop + Loop.Older];
    voice.left = sounds[entry + SoundEntry.Count] - voice.next;
  }
}

/** Plays a score's events that are due, and moves it on. */
function playPulse(music: Music, sounds: Int32Array, buses: Buses): void {
  const entry = entryOf(music.clip);
  const start = sounds[entry + SoundEntry.Start];
  const count = sounds[entry + SoundEntry.Count];
  const isLast = music.pulse + 1 >= sounds[entry + SoundEntry.Pulses];
  let repeats = !music.isOnce;
  for (; music.event < count; music.event++) {
    const at = start + music.event * EVENT_WORDS;
    if ((sounds[at] & PULSE_MASK) > music.pulse) break;
    const kind = sounds[at + 1] & 0xff;
    if (kind === EventKind.Last) {
      repeats = false;
    } else if (kind === EventKind.Loop) {
      music.loopPulse = music.pulse;
      music.loopEvent = music.event;
    } else {
      const held = max(sounds[at] >> PULSE_BITS, 0);
      playEvent(music.notes, sounds[at + 1], held, buses);
    }
  }
  music.pulse++;
  if (!isLast) return;
  if (!repeats) music.clip = SILENCE;
  music.pulse = music.loopPulse;
  music.event = music.loopEvent;
}

function playEvent(
  notes: Records<Note>,
  word: number,
  held: number,
  buses: Buses,
): void {
  const kind = word & 0xff;
  const key = (word >> 8) & 0x7f;
  const loudness = (word >> 16) & 0x7f;
  const named = min(word >>> 24, NOTE_VOICES);
  const note = notes.at(named > 0 ? named - 1 : faintestVoice(notes));
  if (kind >= EventKind.Change) {
    const pitch = key * FINE_STEPS + kind - EventKind.Change;
    changeNote(note, pitch, loudness, held, buses);
  } else {
    startNote(note, kind, key, loudness, held, buses);
  }
}
