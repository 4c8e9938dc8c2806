/** The one input layer: whatever a board has, joined into an `Input` for each tick. */
import type { Controls } from "../../src/app/app.js";
import { buttonScheme, touchInput } from "../../src/app/controls.js";
import { Button, type Input } from "../../src/app/input.js";
import type { Buttons } from "./buttons.js";
import type { Placement, Size } from "./placement.js";
import type { Touches } from "./touch.js";

export interface Pad {
  readonly controls: Controls;
  /** Reads the hardware. Call it once for each frame that has ticks. */
  poll(): void;
  /** Call it once for each tick. */
  next(): Input;
}

export interface PadSources {
  readonly touches?: Touches;
  readonly placement: Placement;
  readonly buttons: Buttons;
  readonly keys?: () => Input;
}

const SCHEMES = Object.freeze<Controls[]>([
  "keys",
  "oneButton",
  "twoButtons",
  "threeButtons",
]);

export function createPad(size: Size, sources: PadSources): Pad {
  const { touches, placement, keys } = sources;
  const { lettered, direct } = sources.buttons;
  const scheme = buttonScheme(SCHEMES[lettered.length]);
  // Beside a touch screen a lone button fires, as a second finger would.
  const fires = touches !== undefined && lettered.length === 1;
  let held: Input = 0;
  let pressed = 0;
  const visit = (x: number, y: number) => {
    const across = placement.x(x, y);
    held |= touchInput(across, placement.y(x, y), size.width, size.height);
  };
  return {
    controls: touches ? "touch" : SCHEMES[lettered.length],
    poll() {
      held = keys ? keys() : 0;
      // First, because the Core2's buttons change only while its panel is sampled.
      touches?.(visit);
      for (let i = 0; i < direct.length; i++) {
        if (direct[i].isDown()) held |= direct[i].input;
      }
      pressed = 0;
      for (let i = 0; i < lettered.length; i++) {
        if (lettered[i]()) pressed |= 1 << i;
      }
    },
    next() {
      if (fires) return pressed ? held | Button.Fire : held;
      return scheme ? held | scheme(pressed) : held;
    },
  };
}
