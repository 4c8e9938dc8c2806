import { expect } from "chai";
import { MU_LAW } from "../../../src/sound/mu-law.js";
import { readWav } from "../../../tools/reading/sound/wav.js";
import { seeded } from "../../support/levels.js";
import { fixture, hear, soundOf } from "../../support/sound-pack.js";
import { chunk, sine, wavOf } from "../../support/sounds.js";

const RATE = 11_025;
/** What a recording's full scale comes to. */
const HALF = 0x4000;

/** How far, in decibels, the difference from a wave lies below that wave. */
function fidelityOf({ samples }, wave, from, to) {
  let [signal, noise] = [0, 0];
  for (let i = Math.round(from * RATE); i < to * RATE; i++) {
    signal += wave(i / RATE) ** 2;
    noise += (samples[i] / HALF - wave(i / RATE)) ** 2;
  }
  return 10 * Math.log10(signal / noise);
}

describe("a WAV file", () => {
  it("is stored as G.711's µ-law", async () => {
    const levels = [0x00, 0x7e, 0x80, 0xef, 0xfe, 0xff].map(
      (byte) => MU_LAW[byte],
    );
    expect(levels).to.eql([-32124, -8, 32124, 132, 8, 0]);
    const ramp = await soundOf(
      wavOf((t) => Math.min(t * 25 - 1, 1), 0.1, { rate: RATE }),
    );
    ramp.bytes.subarray(0, 882).forEach((byte, i) => {
      const level = (i / 441 - 1) * 32767;
      expect(MU_LAW[byte]).to.be.closeTo(level, Math.abs(level) / 30 + 8);
    });
  });

  for (const [what, options] of Object.entries({
    "8 bits at 8 kHz": { rate: 8000, bits: 8 },
    "the pack's own rate": { rate: RATE },
    stereo: { rate: 22050, channels: 2 },
    "six channels of 24 bits": {
      rate: 48000,
      bits: 24,
      channels: 6,
      isExtensible: true,
    },
    "32 bits at 96 kHz": { rate: 96000, bits: 32 },
    "floating point": { bits: 32, isFloat: true },
    "floating point that does not lie on a word": {
      bits: 32,
      isFloat: true,
      formatBytes: 18,
    },
    "a chunk of odd size": { extra: [chunk("LIST", Buffer.from("odd"))] },
  })) {
    it(`keeps its wave and its length, with ${what}`, async () => {
      const sound = await soundOf(wavOf(sine(1000), 0.2, options));
      expect([sound.rate, sound.count]).to.eql([RATE, RATE * 0.2]);
      const heard = hear(sound, 0.2, { rate: RATE });
      expect(fidelityOf(heard, sine(1000), 0.01, 0.19)).to.be.above(33);
    });
  }

  it("has both its channels heard, and no false note from a pitch that is too high", async () => {
    const wave = (t, channel) => sine(channel ? 500 : 8000)(t);
    const { strength } = hear(
      await soundOf(wavOf(wave, 0.2, { channels: 2 })),
      0.2,
    );
    expect(strength(500) / HALF).to.be.closeTo(0.25, 0.01);
    expect(strength(RATE - 8000) / HALF).to.be.below(0.002);
  });

  it("is heard though its channels are in opposite phase", async () => {
    const wave = (t, channel) => sine(500, channel ? 0.5 : -0.5)(t);
    const { strength } = hear(
      await soundOf(wavOf(wave, 0.2, { channels: 2 })),
      0.2,
    );
    expect(strength(500) / HALF).to.be.closeTo(0.5, 0.02);
  });

  it("is read to its end if its size was never filled in, or counts a little too much", async () => {
    for (const size of [0, 0xffffffff, 17_640 + 1, 17_640 + 44]) {
      const bytes = wavOf(sine(500), 0.2);
      bytes.writeUInt32LE(size, 40);
      expect((await soundOf(bytes)).count).to.equal(2205);
    }
  });

  // Each has 898 samples of 500 Hz, in a whole block of 256 bytes and a padded one.
  for (const [name, lastBlock] of [
    ["ima.wav", 200],
    ["ms.wav", 205],
  ]) {
    it(`has all of its ADPCM, whether the last block is padded or short: ${name}`, () => {
      const padded = fixture(name);
      const short = Buffer.from(padded.subarray(0, lastBlock - 256));
      short.writeUInt32LE(256 + lastBlock, short.indexOf("data") + 4);
      const unstated = Buffer.from(short);
      unstated.write("junk", short.indexOf("fact"));
      for (const bytes of [padded, short, unstated]) {
        const [samples] = readWav(bytes, Error).channels;
        expect(samples).to.have.length(898);
        for (let i = 800; i < 896; i++) {
          expect(samples[i]).to.be.closeTo(sine(500)(i / 8000), 0.04);
        }
      }
    });
  }
});

describe("an effect", () => {
  it("that is too high for the pack's rate is kept at a higher one", async () => {
    const chime = await soundOf(fixture("chime.wav"));
    expect([chime.rate, chime.warnings]).to.eql([24_000, []]);
    expect(hear(chime, 0.1).peak()).to.be.above(4000);
    for (const rate of [24_000, 48_000]) {
      const { strength } = hear(await soundOf(wavOf(sine(7000), 0.2)), 0.2, {
        rate,
      });
      expect(strength(7000) / HALF).to.be.within(0.38, 0.51);
    }
  });

  it("has a warning if it cannot be heard even so, and so has music", async () => {
    for (const sound of [
      await soundOf(wavOf(sine(15_000), 0.1)),
      await soundOf(wavOf(sine(7000), 6, { rate: 16_000 })),
      await soundOf(wavOf(sine(7000), 0.1), { isMusic: true }),
    ]) {
      expect(sound.warnings.join()).to.match(/will not be heard/);
    }
    expect((await soundOf(wavOf(() => 0, 0.1))).warnings).to.eql([]);
  });

  it("ends on a short fade, and not on a step", async () => {
    for (const bytes of [fixture("blip.wav"), wavOf(() => 0.9, 0.1)]) {
      const sound = await soundOf(bytes);
      const { samples, peak } = hear(sound, 0.2, { rate: RATE });
      const end = sound.count / RATE;
      expect(peak(end - 0.01, end - 0.005)).to.be.above(peak() * 0.8);
      for (const sample of samples.subarray(sound.count - 3)) {
        expect(Math.abs(sample)).to.be.below(peak() / 20);
      }
    }
  });
});

describe("a compressed file", () => {
  // SoX made each: half a second of 440 Hz on the left, and of 1,000 Hz on the right.
  const tones = (t) => sine(440, 0.25)(t) + sine(1000, 0.25)(t);
  const id3 = Buffer.alloc(128, "TAG");
  const noise = Buffer.from(
    Array.from({ length: 5000 }, (_, i) => (i * 7) & 127),
  );

  for (const [name, bytes] of Object.entries({
    "tones.ogg": fixture("tones.ogg"),
    "opus.ogg": fixture("tones.opus"),
    "tones.mp3": fixture("tones.mp3"),
    "tones.flac": fixture("tones.flac"),
    "misnamed.wav": fixture("tones.mp3"),
    "tagged.flac": Buffer.concat([fixture("tones.flac"), id3]),
    "tagged.mp3": Buffer.concat([fixture("tones.mp3"), noise]),
  })) {
    it(`plays once as an effect, and with no gap as music: ${name}`, async () => {
      const effect = await soundOf(bytes, { name });
      expect(effect.count).to.be.closeTo(RATE / 2, 2);
      expect(effect.bytes.length).to.be.below(2900);
      const once = hear(effect, 1, { rate: RATE });
      expect(fidelityOf(once, tones, 0.02, 0.48)).to.be.above(22);
      expect(once.peak(0.51)).to.equal(0);

      const music = hear(await soundOf(bytes, { name, isMusic: true }), 3);
      expect(music.strength(440, 2, 2.5) / HALF).to.be.closeTo(0.25, 0.02);
      for (let at = 0.49; at < 0.51; at += 0.003) {
        expect(music.peak(at, at + 0.003)).to.be.above(2000);
      }
    });
  }

  it("loses its padding if it is an MP3 that does not say how it was padded", async () => {
    const music = await soundOf(fixture("padded.mp3"), { isMusic: true });
    expect(music.count / RATE).to.be.closeTo(0.5, 0.01);
  });

  it("repeats the part that its comments mark", async () => {
    const music = await soundOf(fixture("looped.ogg"), { isMusic: true });
    expect(hear(music, 1, { once: true }).peak(0.31)).to.equal(0);
    const { samples } = hear(music, 1, { rate: RATE });
    // From 0.2 to 0.3 s, to the nearest two samples.
    expect(samples.subarray(2204, 3306)).to.eql(samples.subarray(3306, 4408));
    expect(samples.subarray(1102, 2204)).not.to.eql(
      samples.subarray(2204, 3306),
    );
  });
});

describe("recorded music", () => {
  it("takes under 330 KB a minute, and is music by its length alone", async () => {
    const wave = (t) => sine(300, 0.3)(t) + sine(1700, 0.2)(t);
    const music = await soundOf(wavOf(wave, 60.4, { rate: RATE }));
    expect(music.bytes.length / (60.4 / 60)).to.be.below(330 * 1024);
    const heard = hear(music, 61, { rate: RATE });
    expect(fidelityOf(heard, wave, 59, 61)).to.be.above(28);
  });

  it("stays close to quiet, loud, sudden and noisy sounds", async () => {
    const random = seeded(2);
    const noise = Array.from({ length: RATE + 1 }, () => random() - 0.5);
    for (const [wave, least] of [
      [sine(200, 0.003), 35],
      [sine(5000, 0.5), 25],
      [(t) => Math.sign(sine(110)(t + 1e-6)) * 0.99, 20],
      [(t) => noise[Math.round(t * RATE)], 20],
    ]) {
      const music = await soundOf(wavOf(wave, 0.2, { rate: RATE }), {
        isMusic: true,
      });
      expect(
        fidelityOf(hear(music, 0.2, { rate: RATE }), wave, 0, 0.19),
      ).to.be.above(least);
    }
  });

  it("joins its loop with no click, after an intro", async () => {
    // A sampler's chunk, with one loop: 0.4 s from 0.2 s on.
    const sampler = Buffer.from(
      Uint32Array.of(0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 8820, 26_459, 0, 0)
        .buffer,
    );
    const turn = (t) => 0.5 * Math.cos(2 * Math.PI * 500 * t);
    const wave = (t) => (t < 0.1 ? sine(900)(t) : t < 0.6 ? turn(t) : 0);
    const bytes = wavOf(wave, 0.7, { extra: [chunk("smpl", sampler)] });
    const heard = hear(await soundOf(bytes, { isMusic: true }), 3, {
      rate: RATE,
    });
    expect(heard.strength(900, 0, 0.1) / HALF).to.be.closeTo(0.5, 0.02);
    for (let i = RATE / 5; i < 3 * RATE; i++) {
      if (Math.abs(heard.samples[i] / HALF - turn(i / RATE)) > 0.02)
        expect.fail(`at sample ${i}`);
    }
  });
});
