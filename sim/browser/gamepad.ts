/** Reads every gamepad, by the browser's standard layout. */
import { Button, FULL_LEAN } from "../../src/index.js";

/** By `Gamepad.buttons`. */
// prettier-ignore
const BUTTONS = [
  Button.Fire, Button.Special, Button.Use, Button.Map, // A, B, X, Y
  Button.StrafeLeft, Button.StrafeRight,               // shoulders
  Button.Use, Button.Fire,                             // triggers
  Button.Map, Button.Map, Button.Jump, Button.Jump,    // back, start, the sticks
  Button.Forward, Button.Back, Button.TurnLeft, Button.TurnRight,
];

/** The right stick looks up or down once it is this far over. */
const PRESSED = 0.5;
/** A stick at rest may be this far from the middle. */
const DEAD_ZONE = 0.2;

function leanOf(axis: number): number {
  const size = Math.max(0, Math.abs(axis) - DEAD_ZONE) / (1 - DEAD_ZONE);
  return Math.round(Math.sign(axis) * size * FULL_LEAN);
}

/** The buttons that are down, and the leans as `withStick` takes them. */
export function readGamepads() {
  const all = { buttons: 0, walk: 0, strafe: 0, steer: 0 };
  for (const pad of gamepads()) {
    pad.buttons.forEach(({ pressed }, i) => {
      if (pressed) all.buttons |= BUTTONS[i] ?? 0;
    });
    const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad.axes;
    all.walk -= leanOf(leftY);
    // On a pad of another layout, the further axes may be triggers that rest at −1.
    if (pad.mapping !== "standard") {
      all.steer += leanOf(leftX);
      continue;
    }
    all.strafe += leanOf(leftX);
    all.steer += leanOf(rightX);
    if (Math.abs(rightY) > PRESSED) {
      all.buttons |= rightY < 0 ? Button.LookUp : Button.LookDown;
    }
  }
  return all;
}

/** A page on plain HTTP, or in another site's frame, may be refused them. */
function gamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}
