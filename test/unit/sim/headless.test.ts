import { expect } from "chai";
import { headlessMachine } from "../../../sim/headless.js";
import { compilePack } from "../../../tools/building/pack/compile.js";
import { testPack } from "../../support/levels.js";

describe("headlessMachine", () => {
  const pack = testPack();

  it("has the size and controls that are asked for, and logs sounds", () => {
    const options = { width: 240, height: 135, controls: "twoButtons" };
    const { screen, controls, play, sounds } = headlessMachine(pack, options);
    const sound = { fromHertz: 1, toHertz: 2, milliseconds: 3 };
    play(sound);
    expect({ width: screen.width, height: screen.height, controls }).to.eql(
      options,
    );
    expect(sounds).to.eql([sound]);
  });

  it("keeps a copy of what is saved, through power-off", () => {
    const first = headlessMachine(pack);
    const values = [1, -2];
    first.save("best", values);
    values.pop();
    first.load("best").pop();
    const second = headlessMachine(pack, { saves: first.saves });
    expect(second.load("best")).to.eql([1, -2]);
    expect(headlessMachine(pack).load("best")).to.equal(undefined);
  });

  it("refuses to save what a board would refuse", () => {
    const { save } = headlessMachine(pack);
    expect(() => save("a", [0.5])).to.throw(RangeError);
    expect(() => save("a", Array(2049).fill(0))).to.throw(RangeError);
  });

  it("opens a pack's bytes wherever they lie, unless they are cut short", () => {
    const bytes = Uint8Array.of(0, ...compilePack({ levels: [] })).subarray(1);
    expect(headlessMachine(bytes).pack.levelCount).to.equal(0);
    expect(() => headlessMachine(bytes.subarray(0, -4))).to.throw(/truncated/);
  });
});
