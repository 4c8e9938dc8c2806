import { expect } from "chai";
import { openSound } from "../../../host/device/sound.js";
import { openSpeaker } from "../../../host/device/speaker.js";
import { Mixer, soundLength, synthesise } from "../../../src/index.js";
import { testPack } from "../../support/levels.js";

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

/**
 * modules/pins/i2s/audioout.c on an ESP32. Its task mixes 128 samples at a time
 * from the queues, reading their memory only then, and stops when all are empty.
 */
function board(sampleRate) {
  const queues = [[], []];
  const heard = [];
  let milliseconds = 0;
  const take = (queue) => {
    const [head] = queue;
    if (!head) return 0;
    const sample = head.samples[head.at++];
    if (head.at === head.samples.length) {
      head.at = 0;
      if (--head.repeat === 0) queue.shift();
    }
    return sample;
  };
  const speaker = openSpeaker(
    class {
      static RawSamples = 5;
      sampleRate = sampleRate;
      start() {}
      length = (stream) => 16 - queues[stream].length;
      enqueue(stream, kind, buffer, repeat, offset, count) {
        if (queues[stream].length === 16) throw new Error("queue full");
        if (!(buffer instanceof SharedArrayBuffer))
          throw new Error("non-relocatable block required");
        const samples = new Int16Array(buffer, offset * 2, count);
        queues[stream].push({ samples, repeat, at: 0 });
      }
    },
  );
  const wait = (duration) => {
    milliseconds += duration;
    while (heard.length * 1000 < milliseconds * sampleRate) {
      if (queues.every((queue) => !queue.length))
        throw new Error("the output is turned off");
      for (let i = 0; i < 128; i++)
        heard.push(take(queues[0]) + take(queues[1]));
    }
  };
  /** A frame that takes this long, and the feed that follows it. */
  const frame = (source, duration) => {
    wait(duration);
    speaker.feed(source, duration);
  };
  return { speaker, wait, frame, heard };
}

/** 1, 2, 3 and so on, so that a gap or a repeat shows. */
function counter() {
  let count = 0;
  return {
    mix(samples, from, end) {
      for (let i = from; i < end; i++) samples[i] = (count++ % 30000) + 1;
    },
  };
}

for (const rate of [12000, 24000]) {
  describe(`a speaker at ${rate} Hz`, () => {
    for (const [pace, durations] of [
      ["30 frames a second", [33, 33, 34]],
      ["uneven frames", [34, 43, 38, 45, 33, 41]],
      ["10 frames a second", [100, 96, 104]],
    ]) {
      it(`plays every sample once, with no gap, at ${pace}`, () => {
        const { frame, heard } = board(rate);
        const source = counter();
        for (let i = 0; i < 60; i++)
          frame(source, durations[i % durations.length]);
        const stream = heard.slice(heard.indexOf(1));
        expect(stream.length).to.be.above(rate);
        expect(
          stream.findIndex((sample, i) => sample !== (i % 30000) + 1),
        ).to.equal(-1);
      });
    }

    it("is not fed in silence, and plays each sound after one whole", () => {
      const { speaker, wait, heard } = board(rate);
      let feeds = 0;
      const { play, feed } = openSound(testPack(), {
        sampleRate: rate,
        feed: (...given) => (feeds++, speaker.feed(...given)),
      });
      const short = { ...BEEP, milliseconds: 200 };
      for (let i = 0; i < 90; i++) {
        if (i % 30 === 5) play(short);
        feed(33);
        wait(33);
      }
      expect(feeds).to.be.within(15, 21);
      const one = [...samplesOf(short, rate)];
      expect(heard.filter(Boolean)).to.eql(
        [one, one, one].flat().filter(Boolean),
      );
      expect(heard.slice(heard.findIndex(Boolean)).slice(0, one.length)).to.eql(
        one,
      );
    });

    it("plays a 40 ms sound whole and within 50 ms, even a second after a stall", () => {
      const { frame, heard } = board(rate);
      const mixer = new Mixer(testPack(), rate);
      const short = { ...BEEP, milliseconds: 40 };
      for (const duration of [33, 900, ...Array(32).fill(33)])
        frame(mixer, duration);
      mixer.play(short);
      frame(mixer, 33);
      const asked = heard.length;
      for (let i = 0; i < 20; i++) frame(mixer, 33);
      const start = heard.findIndex(Boolean);
      expect(((start - asked) * 1000) / rate).to.be.within(0, 50);
      const expected = new Int16Array(heard.length - start);
      expected.set(samplesOf(short, rate));
      expect(Int16Array.from(heard.slice(start))).to.deep.equal(expected);
    });
  });
}
