import { expect } from "chai";
import fs from "node:fs";
import path from "node:path";
import { Mixer, Pack } from "../../../src/index.js";
import { Problem } from "../../../tools/problem.js";
import { folderWith } from "../../support/command.js";
import { runCommand } from "../../support/commands.js";
import { seeded } from "../../support/levels.js";
import { fixture, listen, soundOf } from "../../support/sound-pack.js";
import { bandMidi, midiOf, note, sine, wavOf } from "../../support/sounds.js";

describe("a bad sound file", () => {
  const wav = wavOf(sine(500), 0.01);
  const backward = [0, 0xf0, 0x8f, 0xff, 0xff, 0xff, 0x76];
  const chord = Array.from({ length: 100 }, (_, key) => [0, 0x90, key, 100]);
  const wobble = Array.from({ length: 2100 }, (_, i) => [5, 0xe0, 0, i & 127]);
  const holed = (name) => Buffer.from(fixture(name)).fill(0, 3000, 3040);
  for (const [what, bytes, cause] of [
    ["an empty file", Buffer.alloc(0), /not a WAV, Ogg, MP3, FLAC or MIDI/],
    ["an M4A", Buffer.from("\0\0\0 ftypM4A "), /format is M4A/],
    ["a WAV cut short", wav.subarray(0, 200), /cut short/],
    ["a WAV with no samples", wavOf(sine(1), 0), /no samples/],
    ["a long WAV", wavOf(() => 0, 602, { rate: 2000, bits: 8 }), /10 minutes/],
    ["a WAV with MP3 in it", wavOf(sine(1), 0.01, { tag: 0x55 }), /as PCM/],
    [
      "an MP3 that is only a tag",
      Buffer.from("ID3\x03\0\0\0\0\0\0"),
      /no samples/,
    ],
    ["an Ogg cut short", fixture("tones.ogg").subarray(0, -99), /Ogg file is/],
    [
      "an Opus cut short",
      fixture("tones.opus").subarray(0, -99),
      /Opus file is/,
    ],
    ["a FLAC cut short", fixture("tones.flac").subarray(0, -99), /cut short/],
    ["a FLAC with a hole", holed("tones.flac"), /damaged/],
    ["a small FLAC that is very long", fixture("endless.flac"), /10 minutes/],
    ["a MIDI file cut short", bandMidi().subarray(0, 99), /cut short/],
    ["a MIDI file with no notes", midiOf([]), /no notes/],
    ["long music", midiOf(note(60, 250_000)), /20 minutes/],
    ["endless bends", midiOf([...chord, ...wobble]), /limit of 200000/],
    ["a length that leads backward", midiOf([backward]), /damaged/],
  ]) {
    it(`is refused by name and cause: ${what}`, async () => {
      const error = await soundOf(bytes).catch((error) => error);
      expect(error).to.be.instanceOf(Problem);
      expect(error.message).to.match(cause).and.include("sound:1:1");
    });
  }

  it("is read or refused, whichever of its bytes are changed @slow", async function () {
    const random = seeded(5);
    for (const [whole, tries, reach] of [
      [wav, 300, 60],
      [fixture("ima.wav"), 100, 70],
      [bandMidi(), 300, 200],
      ...["ogg", "opus", "mp3", "flac"].map((kind) => [
        fixture(`tones.${kind}`),
        15,
        400,
      ]),
    ]) {
      let refused = 0;
      for (let i = 0; i < tries; i++) {
        const bytes = Buffer.from(whole);
        for (let n = 0; n < 2; n++)
          bytes[Math.floor(random() * reach)] = random() * 256;
        await soundOf(bytes).catch((error) => {
          if (!(error instanceof Problem)) throw error;
          refused++;
        });
      }
      if (tries >= 100) expect(refused).to.be.within(tries / 10, tries - 1);
    }
  });
});

describe("a project's sounds", () => {
  async function pack(sounds, files, music = []) {
    const project = JSON.stringify({ levels: ["room.txt"], sounds, music });
    const folder = folderWith({
      "pococaster.json": project,
      "room.txt": "111\n1N1\n111\n",
      ...files,
    });
    const open = () =>
      new Pack(
        new Uint8Array(fs.readFileSync(path.join(folder, "build/game.pack"))),
      );
    return { open, ...(await runCommand("pack", folder)) };
  }

  it("come from files and folders, under their own names", async () => {
    const { open, stderr, stdout } = await pack(["sfx", "theme.mid"], {
      "sfx/Door.WAV": wavOf(sine(500), 0.1),
      "sfx/bang.m4a": "",
      "theme.mid": bandMidi(),
    });
    expect(stderr).to.match(/bang.m4a.*not packed/);
    expect(stdout).to.match(/2 sounds +1,\d{3}/);
    const made = open();
    expect([made.sound("door"), made.sound("theme")]).to.deep.equal([0, 1]);
  });

  it("repeat if they are listed as music, and come once from copies in several formats", async () => {
    const files = {
      "audio/bang.mp3": "not read",
      "audio/bang.ogg": fixture("tones.ogg"),
      "audio/door.ogg": "not read",
      "audio/door.wav": wavOf(sine(500), 0.1),
      "audio/theme.mp3": fixture("tones.mp3"),
      "audio/theme.ogg": "not read",
    };
    const { open, stderr } = await pack(["audio"], files, ["audio/theme.mp3"]);
    expect(stderr).to.equal("");
    const repeats = ["bang", "door", "theme"].map((name) => {
      const mixer = new Mixer(open(), 12_000);
      mixer.play(open().sound(name));
      return listen(mixer, 2).subarray(-100).some(Boolean);
    });
    expect(repeats).to.eql([false, false, true]);
  });

  it("may not share a name", async () => {
    const files = { "a.wav": wavOf(sine(500), 0.1), "a.mid": bandMidi() };
    const { error } = await pack(["a.wav", "a.mid"], files);
    expect(error).to.match(/a.mid.*rename one of these sounds/);
  });
});
