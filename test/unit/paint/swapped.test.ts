/** Most displays take each pixel's high byte first, which a `Frame` never asks for. */
import { expect } from "chai";
import { Frame, ONE, Particles, View, rgb } from "../../../src/index.js";
import { paintFill } from "../../../src/paint/band.js";
import { poseOf, testPack, worldOf } from "../../support/levels.js";

describe("a band that is swapped", () => {
  it("gets the same picture, with each pixel's bytes the other way round", () => {
    const world = worldOf("###### #@...# #..G.# ######", { ambient: 20 });
    const particles = new Particles(world);
    const kind = particles.define({ colour: rgb(250, 90, 9), size: ONE >> 3 });
    particles.emit(kind, 3 * ONE, 6000, 2000);
    const view = new View(testPack(), { width: 64, height: 40 });
    view.cast(world, poseOf(1.5, 1.5));
    particles.draw(view);

    const [plain, swapped] = [false, true].map((isSwapped) => {
      const frame = new Frame(64, 40);
      const { paint } = Frame.prototype;
      frame.paint = (painter, ...rest) => {
        const inOrder = (band, ...own) =>
          painter(Object.assign(band, { isSwapped }), ...own);
        paint.call(frame, inOrder, ...rest);
      };
      frame.drawView(view, 0, 0);
      frame.paint(paintFill, 2, 2, 5, 5, 0x1234);
      return Buffer.from(frame.pixels.buffer);
    });
    expect(plain.equals(swapped)).to.equal(false);
    expect(plain.equals(swapped.swap16())).to.equal(true);
  });
});
