import fs from "node:fs";
import { expect } from "chai";
import fc from "fast-check";
import { startCalibration } from "../../../host/device/calibration.js";
import { calibratedPlacement } from "../../../host/input/placement.js";
import { openTouchDriver } from "../../../host/input/touch.js";
import { Xpt2046, wireXpt2046 } from "../../../host/input/xpt2046.js";
import { Frame } from "../../../src/index.js";

/**
 * The chip at its pins, by the data sheet's serial protocol. While CS is low,
 * DIN is taken on each rising edge: a start bit, A2 A1 A0, MODE, SER/DFR, PD1
 * and PD0. The eighth falling edge raises BUSY, and each later one puts out a
 * bit of the result, highest first, and then zeros. PENIRQ is low while the
 * panel is pressed, but not to be trusted during a command, and off if PD0 was set.
 */
function chip({ penEnabled = true } = {}) {
  const model = { finger: undefined, onConversion: () => {}, conversions: 0 };
  let select = 0;
  let clock = 0;
  let dataIn = 0;
  let dataOut = 0;
  let command = [];
  let output;

  function rise() {
    if (command.length === 8 || (command.length === 0 && !dataIn)) return;
    command.push(dataIn);
  }
  function fall() {
    if (output) dataOut = output.shift() ?? 0;
    if (output || command.length < 8) return;
    const [, a2, a1, a0, eightBit, singleEnded, , pd0] = command;
    expect(singleEnded, "a position needs the differential mode").to.equal(0);
    const channel = { 101: 0, "001": 1 }[`${a2}${a1}${a0}`];
    model.conversions++;
    model.onConversion();
    const value = model.finger?.[channel] ?? [0, 4095][channel];
    output = [...value.toString(2).padStart(12, "0")].map(Number);
    output.length = eightBit ? 8 : 12;
    penEnabled = !pd0;
  }

  model.pins = {
    select: {
      write(level) {
        if (level) expect(output ?? [], "bits left unread").to.deep.equal([]);
        select = level;
        if (level) [command, output] = [[], undefined];
      },
    },
    clock: {
      write(level) {
        if (!select && level !== clock) (level ? rise : fall)();
        clock = level;
      },
    },
    dataIn: {
      write(level) {
        expect(clock, "DIN must be steady across the rising edge").to.equal(0);
        dataIn = level;
      },
    },
    // With CS high the pin floats.
    dataOut: { read: () => (select ? 1 : dataOut) },
    pen: { read: () => (!select || (penEnabled && model.finger) ? 0 : 1) },
  };
  return model;
}

/** "pins/digital" on a Cheap Yellow Display. A pin works only in the direction that it was opened in. */
function cydPins({ select, clock, dataIn, dataOut, pen }) {
  const outputs = { 33: select, 25: clock, 32: dataIn };
  const inputs = { 39: dataOut, 36: pen };
  return class Pin {
    static Input = 0;
    static Output = 8;
    constructor(number, mode) {
      Object.assign(this, (mode === Pin.Output ? outputs : inputs)[number]);
    }
  };
}

describe("the XPT2046 driver", () => {
  const { xpt2046: wiring } = JSON.parse(
    fs.readFileSync("host/targets/cyd/manifest.json", "utf8"),
  ).config;

  it("finds the chip on the Cheap Yellow Display's pins", () => {
    const model = chip();
    const touches = openTouchDriver(wireXpt2046(cydPins(model.pins), wiring));
    model.finger = [900, 3000];
    const seen = [];
    touches((...point) => seen.push(point));
    expect(seen).to.deep.equal([[900, 3000]]);
  });

  it("names a pin that the setting lacks", () => {
    const partial = { ...wiring, pen: undefined };
    expect(() => wireXpt2046(cydPins(chip().pins), partial)).to.throw('"pen"');
  });

  it("reads any 12-bit position exactly, and then the lift", () => {
    const reading = fc.integer({ min: 0, max: 4095 });
    fc.assert(
      fc.property(reading, reading, (x, y) => {
        const model = chip();
        const driver = new Xpt2046(model.pins);
        model.finger = [x, y];
        expect(driver.sample()).to.deep.equal([{ x, y, id: 0 }]);
        model.finger = undefined;
        expect(driver.sample()).to.deep.equal([]);
      }),
      {
        seed: 1,
        numRuns: 40,
        examples: [
          [0, 4095],
          [2048, 1],
        ],
      },
    );
  });

  it("turns on a PENIRQ that another program left off", () => {
    const model = chip({ penEnabled: false });
    const driver = new Xpt2046(model.pins);
    model.finger = [900, 3000];
    expect(driver.sample()).to.have.length(1);
  });

  it("converts nothing while untouched, and twice a frame under a resting finger", () => {
    const model = chip();
    const driver = new Xpt2046(model.pins);
    const cost = () => {
      model.conversions = 0;
      driver.sample();
      return model.conversions;
    };
    expect(cost()).to.equal(0);
    model.finger = [900, 3000];
    expect([cost(), cost(), cost()]).to.deep.equal([4, 2, 2]);
  });

  it("gives no point for a finger that is landing, or that lifts in mid-reading", () => {
    const model = chip();
    const driver = new Xpt2046(model.pins);
    model.finger = [100, 4000];
    model.onConversion = () => (model.finger = [model.finger[0] + 300, 4000]);
    expect(driver.sample()).to.equal(undefined);
    model.onConversion = () => (model.finger = undefined);
    expect(driver.sample()).to.equal(undefined);
  });
});

describe("touch calibration", () => {
  const SIZE = { width: 320, height: 240 };

  /** The middle of the cross that the screen shows: the only ink in a corner. */
  function findCross({ pixels }) {
    const ink = [...pixels.keys()].filter(
      (i) => pixels[i] === 0xffff && Math.abs(i / 320 - 120) > 60,
    );
    const middle = ink[ink.length >> 1];
    return [middle % 320, Math.floor(middle / 320)];
  }

  function session(readingAt) {
    const model = chip();
    const screen = new Frame(SIZE.width, SIZE.height);
    const Touch = Xpt2046.bind(null, model.pins);
    const step = startCalibration(screen, openTouchDriver(Touch));
    const hold = (point, frames) => {
      model.finger = point && readingAt(...point).map(Math.round);
      let result;
      while (!result && frames--) result = step();
      return result;
    };
    // Contact flickers once in each press.
    const press = (point = findCross(screen)) =>
      hold(point, 2) ??
      hold(undefined, 1) ??
      hold(point, 1) ??
      hold(undefined, 6);
    return { hold, press };
  }

  for (const [name, readingAt] of Object.entries({
    straight: (x, y) => [200 + x * 11, 240 + y * 15],
    "swapped and mirrored": (x, y) => [3900 - y * 15, 200 + x * 11],
    skewed: (x, y) => [3800 - x * 10 - y, 300 + y * 13 + x],
  })) {
    it(`puts every touch within two pixels on a ${name} panel`, () => {
      const { hold, press } = session(readingAt);
      // The finger that asked for calibration is still down.
      hold([160, 120], 5);
      hold(undefined, 6);
      const results = [press(), press(), press(), press()];
      expect(results.map(Boolean)).to.deep.equal([false, false, false, true]);
      const placement = calibratedPlacement(results[3], SIZE);
      for (const [x, y] of [
        [0, 0],
        [319, 0],
        [160, 120],
        [0, 239],
        [319, 239],
      ]) {
        expect(placement.x(...readingAt(x, y))).to.be.closeTo(x, 2);
        expect(placement.y(...readingAt(x, y))).to.be.closeTo(y, 2);
      }
    });
  }

  it("starts again after a miss, or four touches in one place", () => {
    const { hold, press } = session((x, y) => [200 + x * 11, 240 + y * 15]);
    hold(undefined, 6);
    const miss = [press(), press([200, 60]), press(), press()];
    const same = [0, 1, 2, 3].map(() => press([50, 50]));
    expect([...miss, ...same].filter(Boolean)).to.deep.equal([]);
    expect([press(), press(), press(), press()][3]).to.have.length(6);
  });
});
