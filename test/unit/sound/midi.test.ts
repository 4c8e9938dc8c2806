import { expect } from "chai";
import { EventKind } from "../../../src/pack/sounds.js";
import { Drum } from "../../../src/sound/instruments.js";
import { NOTE_VOICES } from "../../../src/sound/notes.js";
import { seeded } from "../../support/levels.js";
import { fixture, hear, soundOf } from "../../support/sound-pack.js";
import { bandMidi, midiOf, note } from "../../support/sounds.js";

const FLUTE = [0, 0xc0, 73];
const ORGAN = [0, 0xc0, 16];
const PAD = [0, 0xc0, 88];

const on = (key, ticks = 0, velocity = 100) => [ticks, 0x90, key, velocity];
const off = (key, ticks) => [ticks, 0x80, key, 0];
const control = (ticks, number, value) => [ticks, 0xb0, number, value];
const meta = (ticks, type, text) => [
  ticks,
  0xff,
  type,
  text.length,
  ...Buffer.from(text),
];
const exclusive = (ticks, hex) => [
  ticks,
  0xf0,
  hex.length / 2,
  ...Buffer.from(hex, "hex"),
];
const hertzOf = (key) => 440 * 2 ** ((key - 69) / 12);

const read = (...tracks) => soundOf(midiOf(...tracks));
const notesOf = ({ events }) =>
  events.filter(({ kind }) => kind < EventKind.Last);
const timesOf = (score) =>
  notesOf(score)
    .map(({ key, pulse, held }) => `${key} at ${pulse} for ${held}`)
    .join(", ");

/** The pitch that is heard, from the times at which a flute's wave rises through zero. */
function pitchOf({ samples }, from, to) {
  const rises = [];
  for (let i = from * 24_000; i < to * 24_000; i++) {
    if (samples[i] > 0 && samples[i - 1] <= 0) rises.push(i);
  }
  return ((rises.length - 1) * 24_000) / (rises.at(-1) - rises[0]);
}

describe("a MIDI file's notes", () => {
  it("follow a tempo that another track changes", async () => {
    const tempo = [[100, 0xff, 0x51, 3, 0x0f, 0x42, 0x40]];
    const score = await read(tempo, [...note(60, 100), ...note(62, 100)]);
    expect(timesOf(score)).to.equal("60 at 0 for 100, 62 at 100 for 200");
    expect(score.pulses).to.equal(300);
  });

  it("are timed in SMPTE frames, of which 29 means 29.97", async () => {
    for (const [frames, pulses] of [
      [25, 2400],
      [29, 2002],
      [30, 2000],
    ]) {
      const bytes = midiOf(note(60, 3000));
      bytes.set([256 - frames, 10], 12);
      expect((await soundOf(bytes)).pulses).to.equal(pulses);
    }
  });

  it("are read past a chunk of an unknown kind, and padding", async () => {
    const plain = midiOf(note(60, 10), note(64, 20, 1));
    const odd = Buffer.from("XFIH\0\0\0\x03abc", "latin1");
    const bytes = Buffer.concat([
      plain.subarray(0, 14),
      odd,
      plain.subarray(14),
      Buffer.alloc(9, 0x1a),
    ]);
    expect(timesOf(await soundOf(bytes))).to.equal(
      "60 at 0 for 10, 64 at 0 for 20",
    );
    const padded = await read([
      ...note(60, 10),
      [0, 0xff, 0x2f, 0],
      on(70, 50),
    ]);
    expect([timesOf(padded), padded.pulses]).to.eql(["60 at 0 for 10", 10]);
  });

  for (const [by, events, times] of [
    ["running status", [on(60), [10, 60, 0]], "60 at 0 for 10"],
    ["the end of the file", [on(60)], "60 at 0 for 100"],
    [
      "the pedal",
      [control(0, 64, 127), ...note(60, 10), control(30, 64, 0)],
      "60 at 0 for 40",
    ],
    [
      "the middle pedal",
      [
        on(60),
        control(1, 66, 127),
        off(60, 1),
        ...note(62, 8),
        control(30, 66, 0),
      ],
      "60 at 0 for 40, 62 at 2 for 8",
    ],
    [
      "all sound off, even under the pedal",
      [control(0, 64, 127), on(60), control(20, 120, 0)],
      "60 at 0 for 20",
    ],
    [
      "a reset of the controllers, which lifts the pedal",
      [control(0, 64, 127), ...note(60, 10), control(20, 121, 0)],
      "60 at 0 for 30",
    ],
    ["all notes off", [on(60), control(20, 123, 0)], "60 at 0 for 20"],
    ["a change of mode", [on(60), control(20, 127, 0)], "60 at 0 for 20"],
    [
      "the same key, struck again",
      [on(60), on(60, 20), off(60, 5), off(60, 25)],
      "60 at 0 for 20, 60 at 20 for 30",
    ],
  ]) {
    it(`are ended by ${by}`, async () => {
      expect(timesOf(await read(events, [meta(100, 1, "end")]))).to.equal(
        times,
      );
    });
  }

  it("do not ring after all sound off", async () => {
    const ended = async (...events) =>
      hear(await read([PAD, on(60), ...events, meta(100, 1, "end")]), 0.7).peak(
        0.53,
      );
    expect(await ended(control(100, 123, 0))).to.be.above(2000);
    expect(await ended(control(100, 120, 0))).to.equal(0);
    expect(await ended(off(60, 90), control(10, 120, 0))).to.equal(0);
  });

  it("may be held for a minute", async () => {
    const heard = hear(
      await read([ORGAN, ...note(60, 12_000), meta(200, 1, "end")]),
      61,
      { rate: 8000 },
    );
    expect(heard.peak(59.8, 60)).to.be.closeTo(heard.peak(1, 1.2), 30);
    expect(heard.peak(60.5, 60.9)).to.equal(0);
  });

  it("each have their family of instrument, and their channel's volume", async () => {
    const bass = [[0, 0xc1, 33], [0, 0xb1, 7, 50], ...note(40, 9, 1)];
    const notes = notesOf(await read(note(60, 9), bass, note(36, 9, 9)));
    expect(notes.map((one) => one.kind)).to.eql([0, 4, Drum.Kick]);
    expect(notes.map((one) => one.loudness)).to.eql([127, 64, 127]);
  });

  it("are drums on any channel that is given a kit", async () => {
    const kindAfter = async (...events) =>
      notesOf(await read([...events, ...note(36, 9)]))[0].kind;
    expect(await kindAfter(control(0, 0, 120))).to.equal(Drum.Kick);
    expect(await kindAfter(exclusive(0, "411042124011150218f7"))).to.equal(
      Drum.Kick,
    );
    expect(
      await kindAfter(exclusive(0, "43104c00007e00f7"), control(0, 0, 127)),
    ).to.equal(Drum.Kick);
    expect(await kindAfter(control(0, 0, 127))).to.equal(0);
  });

  it("are in tune and equally loud at every pitch and rate", async () => {
    for (let key = 30; key <= 100; key += 7) {
      const score = await read([FLUTE, ...note(key, 400)]);
      for (const rate of [11_025, 12_000, 24_000, 48_000]) {
        const strength = hear(score, 1.5, { rate }).strength(hertzOf(key), 0.5);
        expect(strength, `${key} at ${rate}`).to.be.within(2700, 3500);
      }
    }
  });
});

describe("a held MIDI note", () => {
  it("swells from silence with its expression", async () => {
    const { strength, peak } = hear(await soundOf(fixture("swell.mid")), 3.4);
    const levels = [1.1, 1.4, 1.7, 2.8].map((at) =>
      strength(440, at, at + 0.1),
    );
    expect(peak(0.9, 1.05)).to.equal(0);
    expect(levels[0]).to.be.above(100);
    expect(levels).to.eql([...levels].sort((a, b) => a - b));
    expect(peak(3.3)).to.equal(0);
  });

  it("fades with its volume", async () => {
    const { peak } = hear(await soundOf(fixture("fade.mid")), 4);
    expect(peak(1.15, 1.24) / peak(0.52, 0.61)).to.be.closeTo(46 / 76, 0.03);
    expect(peak(2.2)).to.equal(0);
  });

  it("comes back after a silence, and follows the master volume", async () => {
    const half = exclusive(100, "7f7f04010040f7");
    const { peak } = hear(
      await read([
        ORGAN,
        on(69),
        control(200, 11, 0),
        control(100, 11, 127),
        half,
        off(69, 100),
      ]),
      2.5,
    );
    expect(peak(1.05, 1.45)).to.equal(0);
    expect(peak(1.6, 1.9)).to.be.closeTo(peak(0.8, 0.95), 20);
    expect(peak(2.1, 2.4)).to.be.closeTo(peak(0.8, 0.95) / 2, 40);
  });

  it("starts bent if the wheel is already turned", async () => {
    const heard = hear(await soundOf(fixture("steady.mid")), 1);
    expect(pitchOf(heard, 0.25, 1)).to.be.closeTo(493.9, 0.3);
  });

  const parameter = (number, value) => [
    control(0, 101, 0),
    control(0, 100, number),
    control(0, 6, value),
  ];
  for (const [what, before, during, key] of [
    ["a quarter tone down", [], [[100, 0xe0, 0, 0x30]], 68.5],
    [
      "over the range that the file sets",
      parameter(0, 12),
      [[100, 0xe0, 0, 0]],
      57,
    ],
    [
      "over the usual range, when the data is for something else",
      [...parameter(0, 2), control(0, 99, 1), control(0, 6, 12)],
      [[100, 0xe0, 0, 0]],
      67,
    ],
    [
      "by its channel's tuning",
      [...parameter(2, 67), ...parameter(1, 96)],
      [],
      72.5,
    ],
    ["back by a reset", [[0, 0xe0, 0, 0]], [control(100, 121, 0)], 69],
    [
      "to the end of a quick slide",
      [],
      Array.from({ length: 63 }, (_, i) => [1, 0xe0, 0, 63 - i]),
      69 - 63 / 32,
    ],
  ]) {
    it(`is bent ${what}`, async () => {
      const score = await read([
        FLUTE,
        ...before,
        on(69),
        ...during,
        off(69, 400),
      ]);
      expect(pitchOf(hear(score, 2), 1, 2)).to.be.closeTo(hertzOf(key), 0.5);
      expect(score.events.length).to.be.below(20);
    });
  }
});

describe("a MIDI file with more notes than voices", () => {
  /** Each note on a track of its own, with an organ's sound. */
  const organ = (key, start, ticks, { channel = 0, velocity = 100 } = {}) => [
    [0, 0xc0 | channel, 16],
    [start, 0x90 | channel, key, velocity],
    [ticks, 0x80 | channel, key, 0],
  ];

  it("has its doubles merged", async () => {
    const score = await soundOf(fixture("doubled.mid"));
    expect(notesOf(score).map(({ key }) => key)).to.have.members([
      48, 52, 55, 84,
    ]);
    expect(score.warnings).to.eql([]);
    const { strength } = hear(score, 0.5);
    for (const key of [48, 52, 55, 84])
      expect(strength(hertzOf(key))).to.be.above(500);
  });

  it("merges a double that is a little late, and keeps one that bends away", async () => {
    const pair = [organ(60, 0, 100), organ(60, 2, 200, { channel: 1 })];
    const merged = await read(...pair);
    expect(timesOf(merged)).to.equal("60 at 0 for 202");
    expect(merged.events.map((one) => [one.pulse, one.loudness])).to.eql([
      [0, 127],
      [100, 90],
    ]);
    expect(notesOf(await read(...pair, [[50, 0xe1, 0, 0]]))).to.have.length(2);
  });

  it("keeps a faint melody and bass under a loud crowd, and gives the share that is lost", async () => {
    const crowd = Array.from({ length: NOTE_VOICES + 2 }, (_, i) =>
      organ(55 + i, 4, 200),
    );
    const faint = { channel: 1, velocity: 30 };
    const score = await read(
      organ(96, 0, 204, faint),
      ...crowd,
      organ(31, 8, 196, faint),
    );
    const { strength } = hear(score, 1);
    expect(strength(hertzOf(96), 0.2)).to.be.above(250);
    expect(strength(hertzOf(31), 0.2)).to.be.above(250);
    expect(score.warnings.join()).to.match(/^18.2% of its notes \(4 of 22\)/);
    expect((await soundOf(bandMidi())).warnings).to.eql([]);
  });

  it("lets a cymbal ring on through a full chord", async () => {
    const chord = Array.from({ length: 12 }, (_, i) => organ(50 + i, 20, 200));
    const [cymbal, ...rest] = notesOf(await read(note(49, 5, 9), ...chord));
    expect(rest.map(({ voice }) => voice)).not.to.include(cymbal.voice);
  });

  it("loses only the notes that its warning counts", async () => {
    const random = seeded(7);
    const whole = (below) => Math.floor(random() * below);
    for (const spread of [4000, 400]) {
      // Each has a key of its own, so that none is a double.
      const wanted = Array.from({ length: 90 }, (_, i) => ({
        key: 20 + i,
        start: whole(spread),
        ticks: 20 + whole(300),
      }));
      const score = await read(
        ...wanted.map(({ key, start, ticks }, i) =>
          organ(key, start, ticks, { channel: i % 8 }),
        ),
      );
      const notes = notesOf(score);
      const lost = wanted.filter(({ key, start, ticks }) => {
        const at = notes.findIndex(
          (one) => one.key === key && one.pulse === start,
        );
        if (at < 0) return true;
        const next = notes
          .slice(at + 1)
          .find(({ voice }) => voice === notes[at].voice);
        return next && next.pulse - start < Math.min(ticks / 2, 100);
      });
      const counted = /\((\d+) of 90\)/.exec(score.warnings.join())?.[1] ?? 0;
      expect(lost.length).to.equal(Number(counted));
      expect(lost.length > 0).to.equal(spread === 400);
    }
  });
});

describe("a MIDI file's loop", () => {
  /** The key that is heard at the start of each second. */
  function keysOf(score, seconds, options) {
    const { strength } = hear(score, seconds, options);
    return Array.from({ length: seconds }, (_, at) =>
      [57, 69, 81].find(
        (key) => strength(hertzOf(key), at + 0.1, at + 0.4) > 1500,
      ),
    );
  }

  it("starts at controller 111, after an intro that plays once", async () => {
    const score = await soundOf(fixture("intro.mid"));
    expect(keysOf(score, 5)).to.eql([81, 57, 57, 57, 57]);
    expect(keysOf(score, 3, { once: true })).to.eql([81, 57, undefined]);
  });

  it("is empty in a jingle, which plays once", async () => {
    const { strength, peak } = hear(await soundOf(fixture("jingle.mid")), 4);
    expect(strength(440, 0.1, 0.4)).to.be.above(2500);
    expect(peak(1)).to.equal(0);
  });

  for (const [marks, start, end] of [
    ["markers", meta(0, 6, "loopStart"), meta(0, 6, "LOOP END")],
    ["controllers 116 and 117", control(0, 116, 0), control(0, 117, 127)],
    ["controllers 110 and 111", control(0, 110, 0), control(0, 111, 0)],
  ]) {
    it(`lies between ${marks}`, async () => {
      const score = await read([
        FLUTE,
        ...note(81, 200),
        start,
        ...note(57, 200),
        ...note(69, 200),
        end,
        ...note(81, 200),
      ]);
      expect(keysOf(score, 6)).to.eql([81, 57, 69, 57, 69, 57]);
    });
  }
});
