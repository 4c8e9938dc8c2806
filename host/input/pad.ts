/** The one input layer: whatever a board has, joined into an `Input` for each tick. */
import type { Controls } from "../../src/app/app.js";
import {
  type ButtonScheme,
  buttonScheme,
  touchInput,
} from "../../src/app/controls.js";
import { Button, type Input } from "../../src/input/input.js";
import type { Buttons } from "./buttons.js";
import type { Placement, Size } from "./placement.js";
import type { Touches } from "./touch.js";

export interface PadSources {
  readonly touches?: Touches;
  readonly placement: Placement;
  readonly buttons: Buttons;
  readonly keys?: { readKeys(): Input };
}

const SCHEMES = Object.freeze<Controls[]>([
  "keys",
  "oneButton",
  "twoButtons",
  "threeButtons",
]);

export class Pad {
  readonly controls: Controls;
  private readonly size: Size;
  private readonly sources: PadSources;
  private readonly scheme: ButtonScheme | undefined;
  private held: Input = 0;
  private pressed = 0;

  constructor(size: Size, sources: PadSources) {
    const count = sources.buttons.lettered.length;
    this.size = size;
    this.sources = sources;
    this.controls = sources.touches ? "touch" : SCHEMES[count];
    // Beside a touch screen a lone button fires, as a second finger would.
    const fires = sources.touches && count === 1;
    this.scheme = fires ? fire : buttonScheme(SCHEMES[count]);
  }

  /** Reads the hardware. Call it once for each frame that has ticks. */
  poll(): void {
    const { touches, keys, buttons } = this.sources;
    const { lettered, direct } = buttons;
    this.held = keys ? keys.readKeys() : 0;
    // First, because the Core2's buttons change only while its panel is sampled.
    touches?.(this.touch);
    for (let i = 0; i < direct.length; i++) {
      if (direct[i].isDown()) this.held |= direct[i].input;
    }
    this.pressed = 0;
    for (let i = 0; i < lettered.length; i++) {
      if (lettered[i]()) this.pressed |= 1 << i;
    }
  }

  /** Call it once for each tick. */
  next(): Input {
    return this.scheme ? this.held | this.scheme(this.pressed) : this.held;
  }

  private readonly touch = (x: number, y: number) => {
    const { placement } = this.sources;
    const { width, height } = this.size;
    this.held |= touchInput(
      placement.x(x, y),
      placement.y(x, y),
      width,
      height,
    );
  };
}

function fire(pressed: number): Input {
  return pressed ? Button.Fire : 0;
}
