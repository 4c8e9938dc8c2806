/**
 * The XPT2046 resistive touch controller, driven by hand on five pins: the SDK
 * can open only one SPI bus, and the display has it. It is a touch sensor in the
 * style of ECMA-419, whose points are 12-bit readings that need calibration.
 */

import type { TouchClass } from "./touch.js";

export interface Xpt2046Pins {
  readonly select: { write(level: number): void };
  readonly clock: { write(level: number): void };
  readonly dataIn: { write(level: number): void };
  readonly dataOut: { read(): number };
  /** PENIRQ, which is low while the panel is pressed. */
  readonly pen: { read(): number };
}

/** The setting `xpt2046`: a GPIO number for each of the chip's pins. */
export type Xpt2046Wiring = Readonly<Record<keyof Xpt2046Pins, number>>;

/** "pins/digital". */
interface PinClass {
  readonly Input: number;
  readonly Output: number;
  new (
    pin: number,
    mode: number,
  ): { read(): number; write(level: number): void };
}

/** The driver for a chip on these pins. Throws if one is missing, which the SDK would take for GPIO 0. */
export function wireXpt2046(Pin: PinClass, wiring: Xpt2046Wiring): TouchClass {
  const open = (name: keyof Xpt2046Pins, mode: number) => {
    if (Number.isInteger(wiring[name])) return new Pin(wiring[name], mode);
    throw new Error(`the setting "xpt2046" needs a pin's number for "${name}"`);
  };
  const pins = {
    select: open("select", Pin.Output),
    clock: open("clock", Pin.Output),
    dataIn: open("dataIn", Pin.Output),
    dataOut: open("dataOut", Pin.Input),
    pen: open("pen", Pin.Input),
  };
  return class extends Xpt2046 {
    constructor() {
      super(pins);
    }
  };
}

/** A start bit and a channel; then 12 bits, differential, and asleep between readings with PENIRQ on. */
const READ_X = 0xd0;
const READ_Y = 0x90;

/** Two readings this close are of a steady finger. One that is landing or lifting reads wildly. */
const STEADY = 160;

export class Xpt2046 {
  private readonly pins: Xpt2046Pins;
  private readonly point = { x: 0, y: 0, id: 0 };
  private readonly touching = [this.point];
  private readonly none = [];
  private pressed = false;
  private lastX = 0;
  private lastY = 0;

  constructor(pins: Xpt2046Pins) {
    this.pins = pins;
    pins.select.write(1);
    pins.clock.write(0);
    // An earlier program may have left PENIRQ off: only a command turns it on.
    this.convert(READ_X);
  }

  /** The finger, or none; undefined while it is not steady. The next call reuses the result. */
  sample(): { x: number; y: number; id: number }[] | undefined {
    const wasPressed = this.pressed;
    this.pressed = this.pins.pen.read() === 0;
    if (!this.pressed) return this.none;
    if (!wasPressed) this.measure();
    const { lastX, lastY } = this;
    this.measure();
    if (this.pins.pen.read() !== 0) return undefined;
    if (!isNear(lastX, this.lastX) || !isNear(lastY, this.lastY)) {
      return undefined;
    }
    this.point.x = this.lastX;
    this.point.y = this.lastY;
    return this.touching;
  }

  private measure(): void {
    this.lastX = this.convert(READ_X);
    this.lastY = this.convert(READ_Y);
  }

  /** The chip takes a bit on each rising edge, and gives one on each falling edge after a clock of BUSY. */
  private convert(command: number): number {
    const { select, clock, dataIn, dataOut } = this.pins;
    select.write(0);
    for (let bit = 7; bit >= 0; bit--) {
      dataIn.write((command >> bit) & 1);
      clock.write(1);
      clock.write(0);
    }
    let value = 0;
    for (let bit = 0; bit < 12; bit++) {
      clock.write(1);
      clock.write(0);
      value = (value << 1) | dataOut.read();
    }
    // One more clock ends the conversion, and turns PENIRQ on again.
    clock.write(1);
    clock.write(0);
    select.write(1);
    return value;
  }
}

function isNear(a: number, b: number): boolean {
  return a - b <= STEADY && b - a <= STEADY;
}
