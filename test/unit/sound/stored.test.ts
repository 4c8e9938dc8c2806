import { readFileSync } from "node:fs";
import { expect } from "chai";
import { Mixer, Pack } from "../../../src/index.js";
import { listen } from "../../support/sound-pack.js";
import { strengthOf } from "../../support/sounds.js";

/** These files are never rebuilt: each stands for the packs that people keep. */
function play(version, name, rate = 24_000) {
  const file = `test/fixtures/packs/version-${version}-sounds.pack`;
  const pack = new Pack(new Uint8Array(readFileSync(file)));
  const mixer = new Mixer(pack, rate);
  mixer.play(pack.sound(name));
  return mixer;
}

/** Which of some pitches are heard in the next seconds. */
function heardIn(mixer, seconds, pitches) {
  const samples = listen(mixer, seconds);
  return pitches.filter(
    (hertz) => strengthOf(samples, hertz, mixer.sampleRate) > 1500,
  );
}

const loudnessOf = (samples) =>
  Math.hypot(...samples) / Math.sqrt(samples.length);

describe("the stored sounds of version 2", () => {
  it("play their recordings, at 8,000 Hz and at 11,025", () => {
    for (const rate of [11_025, 24_000]) {
      for (const [name, hertz] of [
        ["low", 500],
        ["high", 1500],
      ]) {
        const mixer = play(2, name, rate);
        expect(strengthOf(listen(mixer, 0.1), hertz, rate)).to.be.within(
          7600,
          8250,
        );
        expect(listen(mixer, 0.1).subarray(3).some(Boolean)).to.equal(false);
      }
    }
  });

  it("play their music round and round, though its notes name no voices", () => {
    const mixer = play(2, "tune");
    const heard = [0, 1, 2].map(() => heardIn(mixer, 0.5, [220, 440, 659.26]));
    expect(heard).to.eql([
      [220, 440],
      [220, 659.26],
      [220, 440],
    ]);
  });

  it("play a band about as loudly as that version did, in each half second", () => {
    const mixer = play(2, "band");
    for (const then of [5998, 4902, 4838, 4306, 5998]) {
      expect(loudnessOf(listen(mixer, 0.5))).to.be.closeTo(then, then / 8);
    }
  });
});

describe("the stored sounds of version 3", () => {
  it("play a compressed effect, and compressed music that repeats", () => {
    for (const [name, later] of [
      ["tones", []],
      ["theme", [440, 1000]],
    ]) {
      const mixer = play(3, name);
      const heard = [0, 1].map(() => heardIn(mixer, 0.5, [440, 700, 1000]));
      expect(heard).to.eql([[440, 1000], later]);
    }
  });

  it("play a bend, a loop and a jingle", () => {
    expect(heardIn(play(3, "steady"), 1, [440, 493.88])).to.eql([493.88]);
    const [intro, jingle] = [play(3, "intro"), play(3, "jingle")];
    const second = (mixer) =>
      [0, 1].map(() => heardIn(mixer, 0.5, [220, 440, 880]))[0];
    expect([intro, intro, intro, jingle, jingle].map(second)).to.eql([
      [880],
      [220],
      [220],
      [440],
      [],
    ]);
  });
});
