import Digital from "pins/digital";
import { Xpt2046 } from "./xpt2046.js";

/** The ESP32-2432S028R's wiring. Pins 36 and 39 have no pull-ups, and need none. */
export default class extends Xpt2046 {
  constructor() {
    super({
      select: new Digital(33, Digital.Output),
      clock: new Digital(25, Digital.Output),
      dataIn: new Digital(32, Digital.Output),
      dataOut: new Digital(39, Digital.Input),
      pen: new Digital(36, Digital.Input),
    });
  }
}
