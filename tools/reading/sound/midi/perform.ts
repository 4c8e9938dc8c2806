/** Plays a file's events on 16 channels, and gives the notes that result. */
import type { Refuse } from "../refuse.js";
import { Channel } from "./channel.js";
import type { Timed } from "./file.js";
import { type Note, peakOf } from "./note.js";

const MAX_NOTES = 30_000;
const MAX_CHANGES = 200_000;

/** The bank that holds drum kits in Yamaha's XG. In Roland's GS it holds instruments. */
const XG_KIT_BANK = 127;

/** Only the notes that can be heard, in order of their starts. None is held past `end`. */
export function perform(events: Timed[], end: number, refuse: Refuse): Note[] {
  const channels = Array.from({ length: 16 }, (_, i) => new Channel(i));
  const played: Note[] = [];
  for (const { pulse, event } of events) {
    if (pulse >= end) break;
    if (event.type === "sysEx") exclusive(channels, event.data, pulse);
    else if (!("channel" in event) || event.type === "channelPrefix") continue;
    else if (event.type === "noteOn") {
      const [key, velocity] = [event.noteNumber & 0x7f, event.velocity];
      played.push(channels[event.channel].press(key, velocity, pulse));
    } else if (event.type === "noteOff") {
      channels[event.channel].lift(event.noteNumber & 0x7f, pulse);
    } else if (event.type === "programChange") {
      channels[event.channel].setProgram(event.programNumber & 0x7f);
    } else if (event.type === "pitchBend") {
      channels[event.channel].bend(event.value || 0, pulse);
    } else if (event.type === "controller") {
      const value = Math.min(event.value || 0, 0x7f);
      channels[event.channel].control(event.controllerType, value, pulse);
    }
    if (channels.reduce((sum, one) => sum + one.changes, 0) > MAX_CHANGES) {
      throw refuse(
        `its notes change their volume or pitch more than the limit of ${MAX_CHANGES} times`,
      );
    }
  }
  for (const channel of channels) channel.finish(end);

  for (const note of played) {
    note.points = note.points.filter(({ pulse }) => pulse < note.end);
  }
  const notes = played.filter((note) => peakOf(note) > 0);
  if (notes.length === 0) {
    throw refuse("the MIDI file has no notes that can be heard");
  }
  if (notes.length > MAX_NOTES) {
    throw refuse(
      `the music has ${notes.length} notes, and the limit is ${MAX_NOTES}`,
    );
  }
  return notes;
}

/** The system-exclusive messages that change what is heard. The second byte of each names a device. */
function exclusive(
  channels: Channel[],
  data: ArrayLike<number>,
  pulse: number,
): void {
  const hex = Buffer.from(Array.from(data)).toString("hex");
  const isXg = /^43..4c00007e00/.test(hex);
  if (isXg || /^(7e..090[13]|41..421240007f00)/.test(hex)) {
    for (const one of channels)
      one.reset(pulse, isXg ? XG_KIT_BANK : undefined);
  } else if (/^7f..0401..../.test(hex)) {
    for (const one of channels) one.setMasterVolume(data[5] / 127, pulse);
  } else if (/^41..4212401.15../.test(hex)) {
    // GS makes a part play drums. Its part 0 is channel 10, and parts 1 to 9 come before that.
    const part = data[5] & 0xf;
    channels[part === 0 ? 9 : part < 10 ? part - 1 : part].setKit(data[7] > 0);
  }
}
