/** Reads keys, fingers and a board's few buttons as a menu or a dialogue needs them. */
import { type Controls, touchInput } from "../input/controls.js";
import {
  BUTTONS,
  Button,
  CHORD,
  ESCAPE,
  type Input,
  TOUCH,
  keyOf,
} from "../input/input.js";
import { Presses } from "../input/presses.js";
import type { Screen } from "../paint/screen.js";

/** As much of a `Machine` as menus need. */
export interface MenuHost {
  readonly screen: Screen;
  readonly controls: Controls;
  wantPointer?(): void;
  /** @internal */
  wantTaps?(): void;
}

export const Command = Object.freeze({
  None: 0,
  Previous: 1,
  Next: 2,
  Up: 3,
  Down: 4,
  Choose: 5,
  /** A finger is at the chooser's x and y; it has lifted there. */
  Point: 6,
  Tap: 7,
  /** Map or Esc. */
  Back: 8,
  /** Any other key was typed. */
  Key: 9,
});
export type Command = number;

/** A press that begins within this many ticks of a change of screen was meant for the one before. */
export const CALM_TICKS = 8;

/** In a long list, an arrow that is held moves again after this many ticks, and then this often. */
const REPEAT_AFTER = 12;
const REPEAT_EVERY = 3;

const BRIEF_TICKS = 30;

const CHOOSES = Button.Fire | Button.Use;
const LEFT = Button.TurnLeft | Button.StrafeLeft;
const RIGHT = Button.TurnRight | Button.StrafeRight;

/**
 * Each press is judged by itself, so a key or a thumb that stays down hinders no
 * other. A choice is made as its button lifts, so the game that follows does not see it.
 */
export class Chooser extends Presses {
  readonly host: MenuHost;
  /** What `next` last gave. */
  last: Command = Command.None;
  /** Ticks since the reset, and later since the last press. */
  private age = 0;
  /** Of what is held, that which was pressed for this screen. */
  private heeded: Input = 0;
  private isChoosing = false;

  constructor(host: MenuHost) {
    super();
    this.host = host;
    this.reset();
  }

  /** Whether the last press began just now, so that a finger which lifts was not merely resting. */
  get isBrief(): boolean {
    return this.age - CALM_TICKS <= BRIEF_TICKS;
  }

  /** Starts on a new screen. Whatever is down must lift before it counts. */
  reset(): void {
    this.last = this.age = this.heeded = 0;
    this.held = BUTTONS | TOUCH;
    this.isChoosing = false;
  }

  /** `repeats` lets an arrow that is held move again and again. */
  next(input: Input, repeats = false): Command {
    return (this.last = this.commandOf(input, repeats));
  }

  private commandOf(input: Input, repeats: boolean): Command {
    const { controls } = this.host;
    const pressed = this.readPresses(input);
    const lifted = this.released & this.heeded;
    const isCalm = this.age++ >= CALM_TICKS;
    if (isCalm && pressed) this.age = CALM_TICKS;
    this.heeded = (this.heeded & this.held) | (isCalm ? pressed : 0);

    // Nobody presses these in the heat of play, so they need not wait.
    const key = keyOf(input);
    if (key) return key === ESCAPE ? Command.Back : Command.Key;
    if (pressed & Button.Map) return Command.Back;
    if (!isCalm) return Command.None;

    if (lifted & TOUCH) return Command.Tap;
    if (this.heeded & TOUCH) return Command.Point;
    const isScheme = controls !== "keys" && controls !== "touch";
    if (this.isChoosing) {
      // The last of a board's buttons to lift may turn for a moment.
      this.isChoosing = (this.heeded & (isScheme ? BUTTONS : CHOOSES)) !== 0;
      return this.isChoosing ? Command.None : Command.Choose;
    }
    if (controls === "oneButton" && pressed & (Button.Fire | Button.Special)) {
      return Command.Next;
    }
    this.isChoosing = (pressed & CHOOSES) !== 0;
    if (this.isChoosing || controls === "oneButton") return Command.None;

    // The first of two buttons that are pressed together turns, until the second comes.
    if (controls === "twoButtons") return moveOf(input & CHORD ? 0 : lifted);
    const late = this.age - CALM_TICKS - REPEAT_AFTER;
    const isRepeat = repeats && late >= 0 && late % REPEAT_EVERY === 0;
    return moveOf(isRepeat ? this.heeded : pressed);
  }

  /** As `next`, for a screen that has nothing to choose: whether the player asks for what follows it. */
  goesOn(input: Input): boolean {
    const command = this.next(input);
    return (
      (command === Command.Tap && this.isBrief) ||
      command === Command.Choose ||
      command === Command.Back ||
      (command === Command.Next && this.host.controls === "oneButton")
    );
  }

  /** What the player has pressed in this tick, without what comes along with it. */
  private readPresses(input: Input): Input {
    const { host } = this;
    const wasWalking = this.held & Button.Forward;
    host.wantTaps?.();
    this.read(input);
    // A finger also presses the buttons of its zone.
    if (input & TOUCH) {
      const { width, height } = host.screen;
      return this.pressed & ~touchInput(this.x, this.y, width, height);
    }
    // A board's button that is held to walk presses Use again and again.
    return wasWalking && input & CHORD
      ? this.pressed & ~Button.Use
      : this.pressed;
  }
}

function moveOf(buttons: Input): Command {
  if (buttons & LEFT) return Command.Previous;
  if (buttons & RIGHT) return Command.Next;
  if (buttons & Button.Forward) return Command.Up;
  return buttons & Button.Back ? Command.Down : Command.None;
}
