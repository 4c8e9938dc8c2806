import { expect } from "chai";
import { Mode } from "../../../demo/modes.js";
import { Art, FRAME_COUNTS } from "../../../demo/textures.js";
import { AIMS, BUTTONS, HOW_TO_CHOOSE, Words } from "../../../demo/words.js";
import {
  Button,
  TEXT_ADVANCE,
  helpFor,
  layOut,
  textWidth,
} from "../../../src/index.js";
import { pack, switchOn } from "../../demo/play.js";

const PANELS = [
  [240, 135],
  [320, 170],
  [240, 240],
  [320, 240],
];

describe("the demo's pack", () => {
  it("has every picture at the number that the game expects", () => {
    for (const [name, frames] of Object.entries(FRAME_COUNTS)) {
      for (let frame = 0; frame < frames; frame++) {
        expect(pack.texture(name + (frame || ""))).to.equal(Art[name] + frame);
      }
    }
  });
});

describe("the demo's display", () => {
  it("has no line that is too wide for the smallest panel", () => {
    const room = 240;
    for (const line of [
      ...Object.keys(HOW_TO_CHOOSE).flatMap((controls) =>
        helpFor({ controls }, BUTTONS),
      ),
      ...Object.values(HOW_TO_CHOOSE),
      ...AIMS,
    ]) {
      expect(textWidth(line)).to.be.at.most(room);
    }
    // Any of these may have a number after it.
    for (const [name, line] of Object.entries(Words)) {
      expect(textWidth(line) + 4 * TEXT_ADVANCE, name).to.be.at.most(room);
    }
  });

  for (const [width, height] of PANELS) {
    it(`leaves nothing of one screen on the next, at ${width}×${height}`, () => {
      const { app, machine } = switchOn({ width, height, controls: "touch" });
      const UNPAINTED = 0xf81f;
      const expectCovered = (mode) => {
        expect(app.mode).to.equal(mode);
        machine.screen.pixels.fill(UNPAINTED);
        app.draw();
        expect(machine.screen.pixels.indexOf(UNPAINTED)).to.equal(-1);
      };
      expectCovered(Mode.Title);
      app.start(0, 0, 0, 0);
      expectCovered(Mode.Playing);
      app.quest.health = 0;
      app.tick(0);
      expectCovered(Mode.Dead);
      app.start(0, 0, 0, 0);
      app.tick(Button.Map);
      expectCovered(Mode.Paused);
      app.tick(0);
      app.tick(Button.Map);
      expectCovered(Mode.Playing);
    });
  }

  it("sends only the part of the status bar that has changed", () => {
    const { app, machine } = switchOn();
    const { screen } = machine;
    const { width, height, barHeight } = layOut(screen);
    const sentBelowView = () => {
      const before = screen.pixelsSent;
      app.draw();
      return screen.pixelsSent - before - width * height;
    };
    app.start(0, 0, 0, 0);
    for (let i = 0; i < 150; i++) app.tick(0);
    expect(sentBelowView()).to.be.at.least(width * barHeight);
    app.tick(Button.TurnLeft);
    expect(sentBelowView()).to.equal(0);
    app.quest.bombs++;
    expect(sentBelowView()).to.be.within(1, (width * barHeight) / 8);
  });
});
