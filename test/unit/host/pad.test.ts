import { expect } from "chai";
import { openButtons } from "../../../host/input/buttons.js";
import { Pad } from "../../../host/input/pad.js";
import { rotatedPlacement } from "../../../host/input/placement.js";
import { openTouchDriver } from "../../../host/input/touch.js";
import { Button, touchX, touchY } from "../../../src/index.js";
import { BUTTONS } from "../../../src/input/input.js";
import {
  core2Touch,
  ft6x06,
  levelButton,
  newPanel,
  oldFt6206,
  pushButton,
  reportOnce,
} from "./drivers.js";

const SIZE = { width: 320, height: 240 };

function padOf({ Touch, rotation = 0, ...sources }) {
  const pad = new Pad(SIZE, {
    touches: Touch && openTouchDriver(Touch),
    placement: rotatedPlacement(rotation, SIZE),
    buttons: openButtons({ pressedValue: 0, ...sources }),
  });
  const frames = (count = 1) =>
    Array.from({ length: count }, () => (pad.poll(), pad.next() & BUTTONS));
  const place = () => [touchX(pad.next()), touchY(pad.next())];
  return { controls: pad.controls, frames, place };
}

/** The panel's own corners that are at the screen's top left, bottom left and bottom right. */
const CORNERS = {
  0: [
    [0, 0],
    [0, 239],
    [319, 239],
  ],
  90: [
    [239, 0],
    [0, 0],
    [0, 319],
  ],
  180: [
    [319, 239],
    [319, 0],
    [0, 0],
  ],
  270: [
    [0, 319],
    [239, 319],
    [239, 0],
  ],
};
const VEER_LEFT = Button.Forward | Button.TurnLeft;

const DRIVERS = {
  "the old FT6206 driver": oldFt6206,
  "a polled sensor": (panel) => ft6x06(panel, { interrupt: false }),
  "a sensor with an interrupt": (panel) => ft6x06(panel, { interrupt: true }),
  "a sensor that reports once": reportOnce,
};

describe("touch", () => {
  for (const [name, driver] of Object.entries(DRIVERS)) {
    it(`follows fingers that land, rest and lift, in every rotation, with ${name}`, () => {
      for (const [
        rotation,
        [topLeft, bottomLeft, bottomRight],
      ] of Object.entries(CORNERS)) {
        const panel = newPanel();
        const pad = padOf({ Touch: driver(panel), rotation: +rotation });
        const touch = (...fingers) => {
          panel.fingers = fingers;
          panel.interrupt();
          return [...new Set(pad.frames(3))];
        };
        expect(pad.controls).to.equal("touch");
        expect(pad.frames()).to.deep.equal([0]);
        expect(touch(topLeft)).to.deep.equal([VEER_LEFT]);
        expect(touch(topLeft, bottomLeft)).to.deep.equal([
          VEER_LEFT | Button.Map,
        ]);
        expect(pad.place()).to.deep.equal([0, 0]);
        expect(touch(bottomRight)).to.deep.equal([Button.Special]);
        expect(pad.place()).to.deep.equal([319, 239]);
        expect(touch()).to.deep.equal([0]);
        expect(pad.place()).to.deep.equal([-1, -1]);
      }
    });

    it(`lets go when the bus fails, with ${name}`, () => {
      const panel = newPanel();
      const pad = padOf({ Touch: driver(panel) });
      panel.fingers = [[0, 0]];
      for (const failing of [false, true, false]) {
        panel.failing = failing;
        panel.interrupt();
        expect(pad.frames()).to.deep.equal([failing ? 0 : VEER_LEFT]);
      }
    });
  }

  it("leaves an idle chip alone, and sees a lift that raises no interrupt", () => {
    const panel = newPanel();
    const pad = padOf({ Touch: ft6x06(panel, { interrupt: true }) });
    pad.frames(5);
    expect(panel.reads).to.equal(0);
    panel.fingers = [[0, 0]];
    panel.interrupt();
    expect(pad.frames()).to.deep.equal([VEER_LEFT]);
    panel.fingers = [];
    expect(pad.frames(5)).to.deep.equal([0, 0, 0, 0, 0]);
    // The finger, its lift, and the one that finds no news.
    expect(panel.reads).to.equal(3);
  });

  it("lets go of a Core2's button on a lift that raises no interrupt", () => {
    const panel = newPanel();
    const [a, b, c] = [0, 0, 0].map(levelButton);
    const Touch = core2Touch(panel, a);
    const pad = padOf({ Touch, button: { a, b, c }, pressedValue: 1 });
    panel.fingers = [[50, 260]];
    panel.interrupt();
    expect(pad.frames(5).at(-1)).to.equal(Button.TurnLeft);
    panel.fingers = [];
    expect(pad.frames(5).at(-1)).to.equal(0);
  });
});

describe("buttons", () => {
  for (const [board, pressedValue] of [
    ["M5Stack", 0],
    ["Core2", 1],
  ]) {
    it(`reads the ${board}'s three, which give ${pressedValue} when pressed`, () => {
      const [a, b, c] = [0, 1, 2].map(() => levelButton(1 - pressedValue));
      const pad = padOf({ button: { a, b, c }, pressedValue });
      expect(pad.controls).to.equal("threeButtons");
      expect(pad.frames(20)).to.deep.equal(Array(20).fill(0));
      c.set(pressedValue);
      expect(pad.frames(4).at(-1)).to.equal(Button.TurnRight);
    });
  }

  it("takes a bouncing tap between two frames as one tap", () => {
    const [a, b] = [levelButton(1), levelButton(1)];
    const pad = padOf({ button: { a, b } });
    expect(pad.controls).to.equal("twoButtons");
    for (const level of [0, 1, 0, 1, 0, 1]) a.set(level);
    expect(pad.frames(9).filter(Boolean)).to.deep.equal([Button.TurnLeft]);
  });

  it("gives a lone button the whole game, or just Fire beside a touch screen", () => {
    for (const [Touch, controls, input] of [
      [undefined, "oneButton", Button.Forward],
      [oldFt6206(newPanel()), "touch", Button.Fire],
    ]) {
      const Default = pushButton();
      // The CoreS3 has a global `button` with nothing in it.
      const pad = padOf({ Touch, button: {}, hostButtons: { Default } });
      Default.push(1);
      expect([pad.controls, pad.frames(9).at(-1)]).to.deep.equal([
        controls,
        input,
      ]);
    }
  });

  it("reads pins that short to ground, in place of the board's or for one action each", () => {
    const levels = { 0: 1, 14: 1, 25: 1 };
    const pad = padOf({
      hostButtons: { Default: pushButton() },
      pins: { Back: 25, B: 14, A: 0 },
      openPin: (pin) => ({ read: () => levels[pin] }),
    });
    expect(pad.controls).to.equal("twoButtons");
    levels[14] = levels[25] = 0;
    expect(pad.frames(4).at(-1)).to.equal(Button.TurnRight | Button.Back);
  });

  it("refuses a pin with an unknown name, or B without A, and lists the names", () => {
    for (const name of ["fire", "B", "toString"]) {
      expect(() => padOf({ pins: { [name]: 4 } })).to.throw(
        new RegExp(`"${name}".*Forward, Back`),
      );
    }
  });
});
