import { expect } from "chai";
import { answers } from "../../../host/input/probe.js";

/** modules/io's I2C and Digital, with a CST816 that sleeps until 100 ms after a reset. */
function tDisplay(hasTouch) {
  const open = new Set();
  let now = 0;
  let wakes = Infinity;
  class Resource {
    constructor(options) {
      open.add(Object.assign(this, options));
    }
    close = () => open.delete(this);
  }
  class Digital extends Resource {
    write(level) {
      if (this.pin === 21 && level && this.level === 0) wakes = now + 100;
      this.level = level;
    }
  }
  class I2C extends Resource {
    write(bytes) {
      if (hasTouch && now >= wakes && this.address === 21 && this.data === 18)
        return undefined;
      if (bytes.byteLength) throw new Error("write failed");
      return 1;
    }
  }
  const device = { I2C: { internal: { data: 18 } }, io: { I2C, Digital } };
  return { device, open, delay: (milliseconds) => (now += milliseconds) };
}

describe("the search for a touch chip", () => {
  for (const hasTouch of [true, false]) {
    it(`${hasTouch ? "finds" : "misses"} it with no exception, and frees the pins for the driver`, () => {
      const { device, open, delay } = tDisplay(hasTouch);
      const chip = { address: 21, resetPin: 21 };
      expect(answers(device, chip, delay)).to.equal(hasTouch);
      expect(open.size).to.equal(0);
    });
  }
});
