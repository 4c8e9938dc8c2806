import { expect } from "chai";
import fs from "node:fs";
import path from "node:path";
import { Pack } from "../../../src/index.js";
import { Drum } from "../../../src/sound/instruments.js";
import { MU_LAW } from "../../../src/sound/recording.js";
import { Problem } from "../../../tools/problem.js";
import { readSound } from "../../../tools/sound/read.js";
import { folderWith } from "../../support/command.js";
import { runCommand } from "../../support/commands.js";
import { seeded } from "../../support/levels.js";
import {
  bandMidi,
  chunk,
  midiOf,
  note,
  sine,
  strengthOf,
  wavOf,
} from "../../support/sounds.js";

function read(bytes, folder = folderWith()) {
  const file = path.join(folder, "sound");
  const warnings = [];
  fs.writeFileSync(file, bytes);
  return { ...readSound(file, (_, text) => warnings.push(text)), warnings };
}

const strengthIn = ({ samples, rate }, hertz) =>
  strengthOf(
    Array.from(samples, (byte) => MU_LAW[byte] / 0x8000),
    hertz,
    rate,
  );
const timesOf = ({ notes }) =>
  notes
    .map(({ key, start, held }) => `${key} at ${start} for ${held}`)
    .join(", ");

describe("a WAV file", () => {
  it("is stored as G.711's µ-law", () => {
    const levels = [0x00, 0x7e, 0x80, 0xef, 0xfe, 0xff].map(
      (byte) => MU_LAW[byte],
    );
    expect(levels).to.deep.equal([-32124, -8, 32124, 132, 8, 0]);
    const ramp = read(wavOf((t) => t * 20 - 1, 0.1, { rate: 8000 }));
    ramp.samples.forEach((byte, i) => {
      const level = (i / 400 - 1) * 32767;
      expect(MU_LAW[byte]).to.be.closeTo(level, Math.abs(level) / 30 + 8);
    });
  });

  for (const [what, options] of Object.entries({
    "8 bits at 8 kHz": { rate: 8000, bits: 8 },
    "the pack's own rate": { rate: 11025 },
    stereo: { rate: 22050, channels: 2 },
    "six channels of 24 bits": {
      rate: 48000,
      bits: 24,
      channels: 6,
      isExtensible: true,
    },
    "32 bits at 96 kHz": { rate: 96000, bits: 32 },
    "floating point": { bits: 32, isFloat: true },
    "a chunk of odd size": { extra: [chunk("LIST", Buffer.from("odd"))] },
  })) {
    it(`keeps its pitch, level and length, with ${what}`, () => {
      const sound = read(wavOf(sine(1000), 0.2, options));
      expect(sound.rate).to.equal(Math.min(options.rate ?? 11025, 11025));
      expect(sound.samples.length).to.equal(sound.rate * 0.2);
      expect(strengthIn(sound, 1000)).to.be.closeTo(0.5, 0.01);
    });
  }

  it("has both its channels heard, and no false note from a pitch that is too high", () => {
    const wave = (t, channel) => sine(channel ? 500 : 8000)(t);
    const sound = read(wavOf(wave, 0.2, { channels: 2 }));
    expect(strengthIn(sound, 500)).to.be.closeTo(0.25, 0.01);
    expect(strengthIn(sound, 11025 - 8000)).to.be.below(0.002);
  });

  it("is read to its end if its size was never filled in", () => {
    const bytes = wavOf(sine(500), 0.2);
    bytes.writeUInt32LE(0xffffffff, 40);
    expect(read(bytes).samples).to.have.length(2205);
  });
});

describe("a MIDI file", () => {
  it("follows a tempo that another track changes", () => {
    const tempo = [[100, 0xff, 0x51, 3, 0x0f, 0x42, 0x40]];
    const music = read(midiOf(tempo, [...note(60, 100), ...note(62, 100)]));
    expect(timesOf(music)).to.equal("60 at 0 for 100, 62 at 100 for 200");
    expect(music.pulses).to.equal(300);
  });

  it("ends notes by running status, by the pedal, and at its own end", () => {
    // prettier-ignore
    const events = [[0, 0x90, 60, 90], [10, 60, 0], [0, 0xb0, 64, 127], ...note(62, 10), [30, 0xb0, 64, 0], [0, 0x90, 64, 90], [25, 0xb0, 7, 1]];
    expect(timesOf(read(midiOf(events)))).to.equal(
      "60 at 0 for 10, 62 at 10 for 40, 64 at 50 for 25",
    );
  });

  it("gives each note its family of instrument, and its channel's volume", () => {
    const bass = [[0, 0xc1, 33], [0, 0xb1, 7, 50], ...note(40, 9, 1)];
    const { notes } = read(midiOf(note(60, 9), bass, note(36, 9, 9)));
    expect(notes.map((one) => one.instrument)).to.deep.equal([0, 4, Drum.Kick]);
    expect(notes.map((one) => one.loudness)).to.deep.equal([127, 64, 127]);
  });

  it("warns of what cannot be played", () => {
    const chord = Array.from({ length: 9 }, (_, i) => note(50 + i, 9));
    const { warnings } = read(midiOf(...chord, [[0, 0xe0, 0, 0x50]]));
    expect(warnings.join()).to.match(/9 notes at once.*pitch bends/);
    expect(read(bandMidi()).warnings).to.deep.equal([]);
  });
});

describe("a bad sound file", () => {
  const wav = wavOf(sine(500), 0.01);
  const backward = [0, 0xf0, 0x8f, 0xff, 0xff, 0xff, 0x76];
  for (const [what, bytes, cause] of [
    ["an empty file", Buffer.alloc(0), /not a WAV or MIDI/],
    ["an MP3", Buffer.from("ID3\x03"), /an MP3 file/],
    ["a WAV cut short", wav.subarray(0, 200), /cut short/],
    ["a WAV with no samples", wavOf(sine(1), 0), /no samples/],
    ["a long WAV", wavOf(() => 0, 61, { rate: 2000 }), /61 seconds/],
    ["a WAV with MP3 in it", wavOf(sine(1), 0.01, { tag: 0x55 }), /as PCM/],
    ["a MIDI file cut short", bandMidi().subarray(0, 99), /cut short/],
    ["a MIDI file with no notes", midiOf([]), /no notes/],
    ["long music", midiOf(note(60, 250_000)), /20 minutes/],
    ["a length that leads backward", midiOf([backward]), /damaged/],
  ]) {
    it(`is refused by name and cause: ${what}`, () => {
      expect(() => read(bytes))
        .to.throw(Problem, cause)
        .with.property("message")
        .that.includes("sound:1:1");
    });
  }

  it("is read or refused, whichever of its bytes are changed", () => {
    const random = seeded(5);
    const folder = folderWith();
    let refused = 0;
    for (let i = 0; i < 600; i++) {
      const bytes = Buffer.from(i & 1 ? wav : bandMidi());
      for (let n = 0; n < 2; n++)
        bytes[Math.floor(random() * 60)] = random() * 256;
      try {
        read(bytes, folder);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        refused++;
      }
    }
    expect(refused).to.be.within(100, 590);
  });
});

describe("a project's sounds", () => {
  async function pack(sounds, files) {
    const project = JSON.stringify({ levels: ["room.txt"], sounds });
    const folder = folderWith({
      "pococaster.json": project,
      "room.txt": "111\n1N1\n111\n",
      ...files,
    });
    return { folder, ...(await runCommand("pack", folder)) };
  }

  it("come from files and folders, under their own names", async () => {
    const { folder, stderr, stdout } = await pack(["sfx", "theme.mid"], {
      "sfx/Door.WAV": wavOf(sine(500), 0.1),
      "sfx/bang.mp3": "ID3",
      "theme.mid": bandMidi(),
    });
    expect(stderr).to.match(/bang.mp3.*not packed/);
    expect(stdout).to.match(/2 sounds +1,\d{3}/);
    const bytes = fs.readFileSync(path.join(folder, "build/game.pack"));
    const made = new Pack(new Uint8Array(bytes));
    expect([made.sound("door"), made.sound("theme")]).to.deep.equal([0, 1]);
  });

  it("may not share a name", async () => {
    const files = { "a.wav": wavOf(sine(500), 0.1), "a.mid": bandMidi() };
    const { error } = await pack(["a.wav", "a.mid"], files);
    expect(error).to.match(/a.mid.*rename one of these sounds/);
  });
});
