import { expect } from "chai";
import { headlessMachine } from "../../../sim/headless.js";
import {
  Mixer,
  ONE,
  Pack,
  SILENCE,
  synthesise,
  volumeAt,
} from "../../../src/index.js";
import { PackHeader, packChecksum } from "../../../src/pack/pack.js";
import { seeded } from "../../support/levels.js";
import { bandPack, listen, packOfSounds } from "../../support/sound-pack.js";
import { midiOf, note, sine, strengthOf, wavOf } from "../../support/sounds.js";

const RATE = 11025;
const BEEP = { fromHertz: 300, toHertz: 900, milliseconds: 200 };
const PITCHES = [300, 500, 700, 900, 1100, 1300];
const FLUTE = [0, 0xc0, 73];

const pack = new Pack(
  await packOfSounds({
    ...Object.fromEntries(
      PITCHES.map((hertz) => [`${hertz}.wav`, wavOf(sine(hertz, 0.25), 1)]),
    ),
    "loud.wav": wavOf(() => 1, 1, { rate: RATE }),
    "tune.mid": midiOf([FLUTE, ...note(69, 100), ...note(76, 100)]),
    "other.mid": midiOf([FLUTE, ...note(57, 100)]),
    "theme.wav": wavOf((t) => sine(t < 0.5 ? 440 : 659.26, 0.2)(t), 1),
  }),
);

/** Which of the music's pitches is the strongest in the next half second. */
function pitchIn(mixer) {
  const pitches = [220, 440, 659.26];
  const samples = listen(mixer, 0.5);
  const strengths = pitches.map((hertz) =>
    strengthOf(samples, hertz, mixer.sampleRate),
  );
  const most = Math.max(...strengths);
  return most > 1500 ? pitches[strengths.indexOf(most)] : 0;
}

describe("the mixer", () => {
  it("plays six recordings at once, each at its pitch, volume and length, at any rate", () => {
    for (const rate of [8000, RATE, 24000, 48000]) {
      const mixer = new Mixer(pack, rate);
      PITCHES.forEach((hertz, i) =>
        mixer.play(pack.sound(`${hertz}`), 100 - i * 15),
      );
      const samples = listen(mixer, 1);
      PITCHES.forEach((hertz, i) => {
        const peak = (0.25 * 0x4000 * (100 - i * 15)) / 100;
        expect(strengthOf(samples, hertz, rate)).to.be.closeTo(
          peak,
          peak * 0.1,
        );
      });
      expect(samples.subarray(-9).some(Boolean)).to.equal(true);
      expect(listen(mixer, 0.1).some(Boolean)).to.equal(false);
    }
  });

  it("gives a seventh effect the voice with least left to hear", () => {
    const mixer = new Mixer(pack, RATE);
    PITCHES.forEach((hertz, i) =>
      mixer.play(pack.sound(`${hertz}`), i === 2 ? 50 : 100),
    );
    mixer.play(pack.sound("300"));
    const samples = listen(mixer, 1);
    const heard = PITCHES.filter(
      (hertz) => strengthOf(samples, hertz, RATE) > 500,
    );
    expect(heard).to.deep.equal([300, 500, 900, 1100, 1300]);
  });

  it("plays a tone as synthesise writes it", () => {
    for (const sound of [BEEP, { ...BEEP, noise: true }]) {
      const mixer = new Mixer(pack, RATE);
      const alone = new Int16Array(RATE);
      synthesise(sound, RATE, alone);
      mixer.play(sound);
      expect(listen(mixer, 1)).to.deep.equal(alone);
    }
  });

  it("clips, and does not wrap", () => {
    const mixer = new Mixer(pack, RATE);
    for (let i = 0; i < 4; i++) mixer.play(pack.sound("loud"));
    expect([...new Set(listen(mixer, 0.5))]).to.deep.equal([0x7fff]);
  });

  it("plays music in tune and in time, round and round", () => {
    for (const rate of [RATE, 24000]) {
      const mixer = new Mixer(pack, rate);
      mixer.play(pack.sound("tune"));
      listen(mixer, 60);
      const pitches = [0, 1, 2, 3].map(() => pitchIn(mixer));
      expect(pitches).to.deep.equal([440, 659.26, 440, 659.26]);
    }
  });

  it("keeps its place in music that is played again or turned down to 0, and starts other music afresh", () => {
    const mixer = new Mixer(pack, RATE);
    const after = (clip, volume) => (mixer.play(clip, volume), pitchIn(mixer));
    const [tune, other] = [pack.sound("tune"), pack.sound("other")];
    expect([
      after(tune),
      after(tune, 0),
      after(tune, 90),
      after(tune),
    ]).to.deep.equal([440, 0, 659.26, 440]);
    expect([
      after(other),
      after(tune),
      after(SILENCE),
      after(tune),
    ]).to.deep.equal([220, 440, 0, 440]);
  });

  for (const name of ["tune", "theme"]) {
    const clip = pack.sound(name);
    /** The peak a quarter of a second into the next second. */
    const peakIn = (mixer) =>
      Math.max(...listen(mixer, 1).subarray(RATE * 0.24, RATE * 0.26));

    it(`plays "${name}" once, falls silent, and can play it again`, () => {
      const mixer = new Mixer(pack, RATE);
      for (const volume of [100, 90]) {
        mixer.play(clip, 100, { once: true });
        expect(pitchIn(mixer)).to.equal(440);
        mixer.play(clip, volume);
        expect([pitchIn(mixer), pitchIn(mixer)]).to.eql([659.26, 0]);
        expect(mixer.isSilent).to.equal(true);
      }
      mixer.play(clip);
      listen(mixer, 1);
      expect(pitchIn(mixer)).to.equal(440);
    });

    it(`fades "${name}" out evenly, however often it is asked, and then starts it afresh`, () => {
      for (const faded of [clip, SILENCE]) {
        const mixer = new Mixer(pack, RATE);
        mixer.play(clip);
        const full = peakIn(mixer);
        const peaks = [0, 1, 2, 3, 4, 5].map(() => {
          mixer.play(faded, 0, { fade: 4500 });
          return peakIn(mixer) / full;
        });
        peaks
          .slice(0, 5)
          .forEach((peak, i) =>
            expect(peak).to.be.closeTo(1 - (i + 0.25) / 4.5, 0.04),
          );
        expect([peaks[5], mixer.isSilent]).to.eql([0, true]);
        mixer.play(clip);
        expect(pitchIn(mixer)).to.equal(440);
      }
    });

    it(`fades "${name}" in, and not out when another piece is named`, () => {
      const mixer = new Mixer(pack, RATE);
      mixer.play(clip, 100, { fade: 2000 });
      mixer.play(pack.sound("other"), 0, { fade: 100 });
      const [early, late, full] = [0, 1, 2].map(() => peakIn(mixer));
      expect(early / full).to.be.closeTo(0.125, 0.03);
      expect(late / full).to.be.closeTo(0.625, 0.03);
    });
  }

  it("takes any number as a fade", () => {
    for (const fade of [NaN, -5, 0.5, 1, 1e12, Infinity]) {
      const mixer = new Mixer(pack, RATE);
      mixer.play(pack.sound("tune"));
      mixer.play(pack.sound("tune"), 0, { fade });
      expect(pitchIn(mixer)).to.equal(fade > 1000 ? 440 : 0);
    }
  });

  it("says that it is silent only when it has nothing more to give", () => {
    const random = seeded(4);
    const mixer = new Mixer(pack, 24_000);
    const cues = [BEEP, SILENCE, pack.sound("tune"), pack.sound("theme")];
    let silences = 0;
    for (let i = 0; i < 300; i++) {
      const options = { once: random() < 0.5, fade: random() < 0.5 ? 0 : 200 };
      mixer.play(
        cues[Math.floor(random() * 4)],
        random() < 0.3 ? 0 : 80,
        options,
      );
      const { isSilent } = mixer;
      const isHeard = listen(mixer, random() * 0.3).some(Boolean);
      expect(isSilent && isHeard).to.equal(false);
      if (isSilent) silences++;
    }
    expect(silences).to.be.within(30, 270);
  });

  it("gives the same samples however they are asked for", async () => {
    const band = new Pack(await bandPack());
    const [whole, parts] = [0, 1].map(() => {
      const mixer = new Mixer(band, RATE);
      for (const sound of [0, 1, 2, 3, BEEP]) mixer.play(sound, 70);
      return mixer;
    });
    const random = seeded(1);
    const samples = new Int16Array(RATE * 3);
    for (let at = 0; at < samples.length;) {
      parts.mix(samples.subarray(at, (at += Math.floor(random() * 300))));
    }
    expect(samples).to.deep.equal(listen(whole, 3));
  });

  it("refuses what is not a sound, and takes any volume", () => {
    const mixer = new Mixer(pack, RATE);
    for (const sound of ["tune", 99, -2, 0.5, NaN, undefined]) {
      expect(() => mixer.play(sound)).to.throw(RangeError, "pack.sound");
    }
    expect(() => pack.sound("tuna")).to.throw(RangeError, '"tuna"');
    const peaks = [NaN, -5, 50.5, Infinity].map((volume) => {
      mixer.play(SILENCE);
      mixer.play(pack.sound("LOUD"), volume);
      return listen(mixer, 0.01).at(-1);
    });
    expect(peaks).to.deep.equal([0, 0, 8031, 16062]);
  });

  it("refuses or plays a pack whose sounds are damaged behind a good checksum", async () => {
    const whole = await packOfSounds({
      "a.wav": wavOf(sine(500), 0.002),
      "b.mid": midiOf(note(60, 9)),
      "theme.wav": wavOf(sine(500), 0.002),
    });
    const random = seeded(3);
    let refused = 0;
    for (let i = 0; i < 300; i++) {
      const bytes = whole.slice();
      const words = new Int32Array(bytes.buffer);
      const { sounds } = new Pack(bytes);
      sounds[Math.floor(random() * sounds.length)] ^= 1 << (random() * 32);
      words[PackHeader.Checksum] = packChecksum(words);
      try {
        const mixer = new Mixer(new Pack(bytes), RATE);
        for (const clip of [0, 1, 2]) {
          mixer.play(clip);
          listen(mixer, 0.1);
        }
      } catch (error) {
        if (!(error instanceof RangeError))
          expect(error.message).to.match(/damaged/);
        refused++;
      }
    }
    expect(refused).to.be.within(50, 250);
  });

  it("can be heard on a headless machine", () => {
    const { play, listen, sounds } = headlessMachine(pack);
    play(pack.sound("500"), 50);
    expect(strengthOf(listen(RATE), 500, RATE)).to.be.closeTo(2048, 60);
    expect(sounds).to.deep.equal([pack.sound("500")]);
  });
});

describe("volumeAt", () => {
  const ear = { x: ONE, y: ONE };

  it("falls from full to nothing over its range", () => {
    const volumes = [0, 1, 2, 99].map((n) =>
      volumeAt(ear, ONE + n * 3 * ONE, ONE - n * 4 * ONE, 10 * ONE),
    );
    expect(volumes).to.deep.equal([100, 25, 0, 0]);
    expect(volumeAt(ear, 9 * ONE, ONE)).to.equal(25);
  });

  it("names the unit of a range that is given in tiles", () => {
    expect(() => volumeAt(ear, 0, 0, 8)).to.throw(RangeError, "8 * ONE");
  });
});
