/** A MIDI file, as notes for the synthesiser. */
import { type MidiData, type MidiEvent, parseMidi } from "midi-file";
import { MAX_NOTE_PULSES, PULSES_PER_SECOND } from "../../src/pack/sounds.js";
import { NOTE_VOICES } from "../../src/sound/voice.js";
import { Problem, type Warn } from "../problem.js";
import { drumOf } from "./drums.js";
import type { Music, Note } from "./write.js";

const MAX_MINUTES = 20;
const MAX_NOTES = 30_000;
const DRUM_CHANNEL = 9;
const Controller = { Volume: 7, Expression: 11, Pedal: 64, AllNotesOff: 123 };

export function readMidi(file: string, bytes: Buffer, warn: Warn): Music {
  const refuse = (reason: string) => new Problem({ file }, reason);
  const events = timedEvents(parse(bytes, refuse));
  const end = events.at(-1)?.pulse ?? 0;
  if (!(end <= MAX_MINUTES * 60 * PULSES_PER_SECOND)) {
    throw refuse(
      `the music lasts longer than the limit of ${MAX_MINUTES} minutes`,
    );
  }
  const notes = notesOf(events, end);
  if (notes.length === 0)
    throw refuse("the MIDI file has no notes that can be heard");
  if (notes.length > MAX_NOTES) {
    throw refuse(
      `the music has ${notes.length} notes, and the limit is ${MAX_NOTES}`,
    );
  }

  const most = mostAtOnce(notes);
  if (most > NOTE_VOICES) {
    warn(
      { file },
      `it holds ${most} notes at once, and ${NOTE_VOICES} can play: the faintest are cut short`,
    );
  }
  if (events.some(({ event }) => event.type === "pitchBend" && event.value)) {
    warn({ file }, "its pitch bends are not played");
  }
  const loudest = notes.reduce(
    (most, note) => Math.max(most, note.loudness),
    0,
  );
  for (const note of notes) {
    note.loudness = Math.ceil((note.loudness * 127) / loudest);
  }
  return { notes, pulses: Math.max(end, notes.at(-1)!.start + 1) };
}

/** Bytes that refuse to be read outside their ends. The parser would read on, or go round for ever. */
class Bounded extends Uint8Array {
  override slice(from = 0, to = this.length) {
    if (!(from <= to && to <= this.length)) throw new Error("it is cut short");
    return new Bounded(this.subarray(from, to));
  }
}

function parse(bytes: Buffer, refuse: (reason: string) => Problem): MidiData {
  let midi: MidiData;
  try {
    midi = parseMidi(new Bounded(bytes));
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw refuse(`the MIDI file is damaged: ${cause.replace(/[^ -~]/g, "?")}`);
  }
  const { format, numTracks, ticksPerBeat, ticksPerFrame } = midi.header;
  if (midi.tracks.length < numTracks) {
    throw refuse("the MIDI file is damaged: it is cut short");
  }
  if (!(ticksPerBeat ?? ticksPerFrame)) {
    throw refuse("the MIDI file is damaged: its header gives no timing");
  }
  if (format === 2 && numTracks > 1) {
    throw refuse(
      "the MIDI file holds several pieces (type 2): save one as type 0 or 1",
    );
  }
  return midi;
}

interface Timed {
  pulse: number;
  event: MidiEvent;
}

/** The events of all the tracks, in order of time. */
function timedEvents({ header, tracks }: MidiData): Timed[] {
  const merged = tracks.flatMap((track) => {
    let tick = 0;
    return track.map((event) => ({
      tick: (tick += event.deltaTime >>> 0),
      event,
    }));
  });
  const { ticksPerBeat, framesPerSecond = 0, ticksPerFrame = 0 } = header;
  let tickSeconds = ticksPerBeat
    ? 0.5 / ticksPerBeat
    : 1 / (framesPerSecond * ticksPerFrame);
  let [seconds, last] = [0, 0];
  return merged
    .sort((a, b) => a.tick - b.tick)
    .map(({ tick, event }) => {
      seconds += (tick - last) * tickSeconds;
      last = tick;
      if (event.type === "setTempo" && ticksPerBeat) {
        tickSeconds = event.microsecondsPerBeat / 1e6 / ticksPerBeat;
      }
      return { pulse: Math.round(seconds * PULSES_PER_SECOND), event };
    });
}

class Channel {
  program = 0;
  volume = 100;
  expression = 127;
  isPedalDown = false;
  /** The notes of each key that is down, oldest first, and those that only the pedal holds. */
  readonly down = new Map<number, Note[]>();
  readonly pedalled: Note[] = [];

  press(key: number, velocity: number, start: number): Note {
    const loudness = velocity * this.volume * this.expression;
    const note = {
      start,
      held: 1,
      instrument: this.program >> 3,
      key,
      loudness,
    };
    if (!this.down.has(key)) this.down.set(key, []);
    this.down.get(key)!.push(note);
    return note;
  }

  lift(key: number, pulse: number): void {
    const note = this.down.get(key)?.shift();
    if (note && this.isPedalDown) this.pedalled.push(note);
    else if (note) letGo(note, pulse);
  }

  control(controller: number, value: number, pulse: number): void {
    if (controller === Controller.Volume) this.volume = value;
    if (controller === Controller.Expression) this.expression = value;
    if (controller === Controller.Pedal) this.isPedalDown = value >= 64;
    if (controller === Controller.AllNotesOff) {
      for (const notes of this.down.values()) {
        for (const note of notes) this.pedalled.push(note);
      }
      this.down.clear();
    }
    if (this.isPedalDown) return;
    for (const note of this.pedalled.splice(0)) letGo(note, pulse);
  }
}

function letGo(note: Note, pulse: number): void {
  note.held = Math.max(1, Math.min(pulse - note.start, MAX_NOTE_PULSES));
}

function notesOf(events: Timed[], end: number): Note[] {
  const channels = Array.from({ length: 16 }, () => new Channel());
  const notes: Note[] = [];
  for (const { pulse, event } of events) {
    if (!("channel" in event) || event.type === "channelPrefix") continue;
    const channel = channels[event.channel];
    if (event.type === "noteOn") {
      const note = channel.press(
        event.noteNumber & 0x7f,
        event.velocity,
        pulse,
      );
      if (event.channel === DRUM_CHANNEL) Object.assign(note, drumOf(note));
      if (note.loudness > 0) notes.push(note);
    } else if (event.type === "noteOff") {
      channel.lift(event.noteNumber & 0x7f, pulse);
    } else if (event.type === "programChange") {
      channel.program = event.programNumber & 0x7f;
    } else if (event.type === "controller") {
      channel.control(event.controllerType, event.value, pulse);
    }
  }
  for (const channel of channels) {
    channel.control(Controller.Pedal, 0, end);
    channel.control(Controller.AllNotesOff, 0, end);
  }
  return notes;
}

function mostAtOnce(notes: Note[]): number {
  const changes = notes
    .flatMap(({ start, held }) => [
      [start, 1],
      [start + held, -1],
    ])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let count = 0;
  return changes.reduce((most, [, step]) => Math.max(most, (count += step)), 0);
}
