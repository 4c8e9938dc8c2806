/** A MIDI file's events, in order of time. */
import { type MidiData, type MidiEvent, parseMidi } from "midi-file";
import { PULSES_PER_SECOND } from "../../../../src/pack/sounds.js";
import { type Refuse, causeOf } from "../refuse.js";

export interface Timed {
  pulse: number;
  event: MidiEvent;
}

export function readEvents(bytes: Buffer, refuse: Refuse): Timed[] {
  let midi: MidiData;
  try {
    midi = parseMidi(new Bounded(withoutUnknownChunks(bytes)));
  } catch (error) {
    throw refuse(`the MIDI file is damaged: ${causeOf(error)}`);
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
  return timedEvents(midi);
}

/** Bytes that refuse to be read outside their ends. The parser would read on, or go round for ever. */
class Bounded extends Uint8Array {
  override slice(from = 0, to = this.length) {
    if (!(from <= to && to <= this.length)) throw new Error("it is cut short");
    return new Bounded(this.subarray(from, to));
  }
}

/** The standard says to pass over a chunk of another kind, and the parser does not. */
function withoutUnknownChunks(bytes: Buffer): Buffer {
  const chunks = [];
  for (let at = 0; at + 8 <= bytes.length;) {
    const isKnown = at === 0 || bytes.toString("latin1", at, at + 4) === "MTrk";
    const end = at + 8 + bytes.readUInt32BE(at + 4);
    if (isKnown) chunks.push(bytes.subarray(at, end));
    at = end;
  }
  return Buffer.concat(chunks);
}

function timedEvents({ header, tracks }: MidiData): Timed[] {
  const merged = tracks.flatMap((track) => {
    // What follows the end of a track is padding.
    const end = track.findIndex(({ type }) => type === "endOfTrack");
    let tick = 0;
    return track.slice(0, end + 1 || undefined).map((event) => ({
      tick: (tick += event.deltaTime >>> 0),
      event,
    }));
  });
  const { ticksPerBeat, framesPerSecond = 0, ticksPerFrame = 0 } = header;
  // SMPTE's 29 stands for television's 29.97.
  const frameRate = framesPerSecond === 29 ? 30 / 1.001 : framesPerSecond;
  let tickSeconds = ticksPerBeat
    ? 0.5 / ticksPerBeat
    : 1 / (frameRate * ticksPerFrame);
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
