/** An analogue stick on two pins: forward and back walks, and sideways turns. */
import { FULL_LEAN } from "../../src/input/input.js";
import { abs, clamp, idiv } from "../../src/numbers/integer.js";

export interface StickWiring {
  readonly walk: number;
  readonly turn: number;
  /** Each is for an axis whose voltage falls, and does not rise, toward forward or the right. */
  readonly flipWalk?: boolean;
  readonly flipTurn?: boolean;
}

/** The SDK's "embedded:io/analog". */
export type AnalogClass = new (options: {
  pin: number;
  esp32: { calibrated: boolean };
}) => {
  read(): number;
  readonly resolution: number;
};

/** Each gives a lean, from −`FULL_LEAN` to `FULL_LEAN`. */
export interface Stick {
  walk(): number;
  turn(): number;
}

/** An ESP32's readings are noisy, and a cheap stick does not come back to the same place. */
const DEAD_ZONE = FULL_LEAN >> 3;

/** Where the stick is now is taken as its middle. */
export function openStick(Analog: AnalogClass, wiring: StickWiring): Stick {
  const axis = (pin: number, isFlipped = false) => {
    // Calibrated readings end at 2.45 V, halfway from a stick's middle to its end.
    const analog = new Analog({ pin, esp32: { calibrated: false } });
    const top = (1 << analog.resolution) - 1;
    // One that is held over at power-on must not leave a side with no travel.
    const middle = clamp(analog.read(), top >> 2, top - (top >> 2));
    // An ADC's range is not centred on the stick's, so both sides take the shorter.
    const travel = middle < top - middle ? middle : top - middle;
    return () => {
      const offset = analog.read() - middle;
      // The last of the travel counts as fully over too.
      const lean = idiv(abs(offset) * (FULL_LEAN + DEAD_ZONE * 2), travel);
      const size = clamp(lean - DEAD_ZONE, 0, FULL_LEAN);
      return offset < 0 === isFlipped ? size : 0 - size;
    };
  };
  return {
    walk: axis(wiring.walk, wiring.flipWalk),
    turn: axis(wiring.turn, wiring.flipTurn),
  };
}
