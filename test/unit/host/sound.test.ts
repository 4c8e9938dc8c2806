import { expect } from "chai";
import { openSpeaker } from "../../../host/device/speaker.js";
import { soundLength, synthesise } from "../../../src/index.js";

const BEEP = { fromHertz: 440, toHertz: 440, milliseconds: 500 };

function samplesOf(sound, rate) {
  const samples = new Int16Array(rate);
  return samples.slice(0, synthesise(sound, rate, samples));
}

/** The pitch, from how often the wave crosses zero. */
function hertzOf(samples, rate) {
  const crossings = samples.filter((value, i) => value * samples[i - 1] < 0);
  return (crossings.length / 2) * (rate / samples.length);
}

describe("a sound", () => {
  it("has its length and pitch at each board's rate, and fades out", () => {
    for (const rate of [11025, 24000, 48000]) {
      const samples = samplesOf(BEEP, rate);
      expect(samples).to.have.length(rate >> 1);
      expect(hertzOf(samples, rate)).to.be.closeTo(440, 4);
      expect(Math.abs(samples.at(-1))).to.be.below(Math.abs(samples[0]) / 100);
    }
  });

  it("glides evenly from one pitch to the other", () => {
    const samples = samplesOf(
      { ...BEEP, fromHertz: 200, toHertz: 1000 },
      24000,
    );
    expect(hertzOf(samples.slice(0, 6000), 24000)).to.be.closeTo(400, 10);
    expect(hertzOf(samples.slice(6000), 24000)).to.be.closeTo(800, 10);
  });

  it("as noise, changes sign at about half of its chances", () => {
    expect(
      hertzOf(samplesOf({ ...BEEP, noise: true }, 24000), 24000),
    ).to.be.within(170, 270);
  });

  it("is cut to half a second and to its buffer, whatever its numbers", () => {
    for (const value of [NaN, -5, 0, 0.5, 1e12, Infinity, 30000]) {
      const sound = { fromHertz: value, toHertz: value, milliseconds: value };
      expect(soundLength(sound, 8000)).to.be.within(0, 4000);
      expect(
        synthesise({ ...sound, milliseconds: 100 }, 8000, new Int16Array(50)),
      ).to.equal(50);
    }
  });
});

describe("a speaker", () => {
  it("replaces what pins/audioout is playing, from memory that cannot move", () => {
    let queue = [];
    const play = openSpeaker(
      class {
        static Flush = 2;
        static RawSamples = 5;
        sampleRate = 11025;
        start() {}
        enqueue(stream, kind, buffer, repeat, offset, count) {
          if (kind === 2) return void (queue = []);
          expect(buffer).to.be.instanceOf(SharedArrayBuffer);
          queue.push(new Int16Array(buffer, offset * 2, count));
        }
      },
    );
    const short = { ...BEEP, milliseconds: 80 };
    play(BEEP);
    play(short);
    expect(queue).to.deep.equal([samplesOf(short, 11025)]);
    play({ ...BEEP, milliseconds: 0 });
    expect(queue).to.deep.equal([]);
  });

  it("feeds embedded:io/audio/out whole blocks, and never more than it has room for", () => {
    const BLOCK = 4092;
    const written = [];
    let room = 0;
    let drain;
    const play = openSpeaker(
      class {
        sampleRate = 24000;
        constructor({ onWritable }) {
          drain = (blocks) => onWritable.call(this, (room += blocks * BLOCK));
        }
        start() {}
        write(bytes) {
          if (bytes.length > room) throw new Error("insufficient space");
          room -= bytes.length;
          written.push(Buffer.from(bytes));
        }
      },
    );
    drain(2);
    play(BEEP);
    for (let i = 0; i < 5; i++) drain(1);
    const expected = Buffer.alloc(BLOCK * 6);
    Buffer.from(samplesOf(BEEP, 24000).buffer).copy(expected);
    expect(Buffer.concat(written).equals(expected)).to.equal(true);
  });
});
