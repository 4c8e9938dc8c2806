/** A board's buttons, in each of the forms that the SDK gives them, and buttons on pins. */
import { Button, type Input } from "../../src/input/input.js";

/** Call it once a frame: was the button down at any time since the last call? */
export type IsDown = () => boolean;

export interface Buttons {
  /** A, B and C, or as many of them as there are. */
  readonly lettered: readonly IsDown[];
  /** Buttons that each do one thing. */
  readonly direct: readonly { input: Input; isDown: IsDown }[];
}

interface Pin {
  read(): number;
}

type HostButton = new (options: { onPush(pressed: number): void }) => unknown;

export interface ButtonSources {
  /** The global `button`, and what its members read while they are pressed. */
  readonly button?: Record<string, Pin & { onChanged?: () => void }>;
  readonly pressedValue: number;
  /** `Host.Button`. */
  readonly hostButtons?: Record<string, HostButton>;
  /** The setting `buttons`, and a way to open a pin with its pull-up on. */
  readonly pins?: Readonly<Record<string, number>>;
  readonly openPin?: (pin: number) => Pin;
}

const LETTERS = "ABC";

/** A, B and C on pins take the place of the board's own. Throws if a pin's name is unknown. */
export function openButtons(sources: ButtonSources): Buttons {
  const { pins = {}, openPin } = sources;
  const lettered: IsDown[] = [];
  const direct = [];
  for (const name of Object.keys(pins).sort()) {
    const isLetter = name === LETTERS[lettered.length];
    if (!isLetter && !Object.hasOwn(Button, name)) {
      throw new Error(
        `the setting "buttons" has "${name}": use A, or A and B, or A, B and C, or any of ${Object.keys(Button).join(", ")}`,
      );
    }
    if (!openPin) continue;
    const pin = openPin(pins[name]);
    const isDown = () => pin.read() === 0;
    if (isLetter) lettered.push(isDown);
    else direct.push({ input: Button[name as keyof typeof Button], isDown });
  }
  return {
    lettered: lettered.length ? lettered : boardButtons(sources),
    direct,
  };
}

function boardButtons(sources: ButtonSources): IsDown[] {
  const { button, pressedValue, hostButtons } = sources;
  if (button?.a) {
    return [button.a, button.b, button.c].filter(Boolean).map((each) =>
      latch((push) => {
        each.onChanged = () => push(each.read() === pressedValue);
      }),
    );
  }
  const classes = hostButtons?.a
    ? [hostButtons.a, hostButtons.b, hostButtons.c]
    : [hostButtons?.Default as HostButton];
  return classes
    .filter(Boolean)
    .map((Each) =>
      latch((push) => new Each({ onPush: (value) => push(value === 1) })),
    );
}

/** Keeps a press that ends within a frame, and hides a contact's bounce. */
function latch(listen: (push: (pressed: boolean) => void) => unknown): IsDown {
  const state = { down: false, unseen: false, source: undefined as unknown };
  // The source is kept, or the collector would close it.
  state.source = listen((pressed) => {
    state.down = pressed;
    if (pressed) state.unseen = true;
  });
  return () => {
    const down = state.down || state.unseen;
    state.unseen = false;
    return down;
  };
}
