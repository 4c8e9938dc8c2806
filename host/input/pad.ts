/** The one input layer: whatever a board has, joined into an `Input` for each tick. */
import {
  type Controls,
  type ButtonScheme,
  buttonScheme,
  touchInput,
} from "../../src/input/controls.js";
import {
  BUTTONS,
  Button,
  type Input,
  TOUCH,
  withStick,
  withTouch,
} from "../../src/input/input.js";
import { clamp } from "../../src/numbers/integer.js";
import type { Buttons } from "./buttons.js";
import type { Placement, Size } from "./placement.js";
import type { Stick } from "./stick.js";
import { Taps } from "./taps.js";
import type { Touches } from "./touch.js";

export interface PadSources {
  readonly touches?: Touches;
  readonly placement: Placement;
  readonly buttons: Buttons;
  readonly stick?: Stick;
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
  private readonly taps: Taps | undefined;
  /** The game asked for taps in its last tick. */
  private wantsTaps = false;
  private held: Input = 0;
  /** The zones that fingers press, with the first one's place. */
  private touched: Input = 0;
  private pressed = 0;
  private walk = 0;
  private turn = 0;

  constructor(size: Size, sources: PadSources) {
    const count = sources.buttons.lettered.length;
    this.size = size;
    this.sources = sources;
    this.controls = sources.touches ? "touch" : SCHEMES[count];
    this.taps = sources.touches && new Taps();
    // Beside a touch screen a lone button fires, as a second finger would.
    const fires = sources.touches && count === 1;
    this.scheme = fires ? fire : buttonScheme(SCHEMES[count]);
  }

  /** Reads the hardware. Call it once for each frame that has ticks. */
  poll(): void {
    const { touches, keys, buttons, stick } = this.sources;
    const { lettered, direct } = buttons;
    this.held = keys ? keys.readKeys() : 0;
    this.touched = 0;
    this.taps?.clear();
    // First, because the Core2's buttons change only while its panel is sampled.
    touches?.(this.touch);
    for (let i = 0; i < direct.length; i++) {
      if (direct[i].isDown()) this.held |= direct[i].input;
    }
    if (stick) {
      this.walk = stick.walk();
      this.turn = stick.turn();
    }
    this.pressed = 0;
    for (let i = 0; i < lettered.length; i++) {
      if (lettered[i]()) this.pressed |= 1 << i;
    }
  }

  /** Call it once for each tick. */
  next(): Input {
    const { scheme, walk, turn } = this;
    const tap = this.taps?.next() ?? 0;
    const held = this.held | (this.wantsTaps ? tap : this.touched);
    this.wantsTaps = false;
    const buttons = scheme ? scheme(this.pressed) : 0;
    // A touch's place takes the bits above the buttons.
    const input = held | (held & TOUCH ? buttons & BUTTONS : buttons);
    return walk | turn ? withStick(input, walk, 0, turn) : input;
  }

  /** A `Machine`'s method of this name. */
  readonly wantTaps = () => void (this.wantsTaps = true);

  private readonly touch = (x: number, y: number) => {
    const { placement } = this.sources;
    const { width, height } = this.size;
    const screenX = clamp(placement.x(x, y), 0, width - 1);
    const screenY = clamp(placement.y(x, y), 0, height - 1);
    this.taps!.add(screenX, screenY);
    this.touched |= touchInput(screenX, screenY, width, height);
    // The place is the first finger's.
    if (this.touched & TOUCH) return;
    this.touched = withTouch(this.touched, screenX, screenY);
  };
}

function fire(pressed: number): Input {
  return pressed ? Button.Fire : 0;
}
