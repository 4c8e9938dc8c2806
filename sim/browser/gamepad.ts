/** Reads every gamepad, by the browser's standard layout. */
import { type Angle, Button } from "../../src/index.js";

/** By `Gamepad.buttons`. */
// prettier-ignore
const BUTTONS = [
  Button.Fire, Button.Special, Button.Use, Button.Map, // A, B, X, Y
  Button.StrafeLeft, Button.StrafeRight,               // shoulders
  Button.Use, Button.Fire,                             // triggers
  Button.Map, Button.Map, 0, 0,                        // back, start, the sticks
  Button.Forward, Button.Back, Button.TurnLeft, Button.TurnRight,
];

/** A stick presses a button once it is this far over. */
const PRESSED = 0.5;
/** A stick at rest may be this far from the middle. */
const DEAD_ZONE = 0.2;
/** What the right stick turns in a tick, when it is fully over: 4.5°. */
const FULL_TURN: Angle = 820;

export function readGamepads(): { buttons: number; turn: Angle } {
  let buttons = 0;
  let turn = 0;
  const press = (axis: number, minus: number, plus: number) => {
    if (Math.abs(axis) > PRESSED) buttons |= axis < 0 ? minus : plus;
  };
  for (const pad of gamepads()) {
    pad.buttons.forEach(({ pressed }, i) => {
      if (pressed) buttons |= BUTTONS[i] ?? 0;
    });
    const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad.axes;
    press(leftY, Button.Forward, Button.Back);
    // On a pad of another layout, the further axes may be triggers that rest at −1.
    if (pad.mapping !== "standard") {
      press(leftX, Button.TurnLeft, Button.TurnRight);
      continue;
    }
    press(leftX, Button.StrafeLeft, Button.StrafeRight);
    press(rightY, Button.LookUp, Button.LookDown);
    const lean = Math.max(0, Math.abs(rightX) - DEAD_ZONE) / (1 - DEAD_ZONE);
    turn += Math.sign(rightX) * lean * FULL_TURN;
  }
  return { buttons, turn };
}

/** A page on plain HTTP, or in another site's frame, may be refused them. */
function gamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}
