/** Reads keys, fingers and a board's few buttons as a menu or a dialogue needs them. */
import type { Controls } from "../input/controls.js";
import { Button, CHORD, type Input, TOUCH } from "../input/input.js";
import { Presses } from "../input/presses.js";
import type { Screen } from "../paint/screen.js";

/** As much of a `Machine` as menus need. */
export interface MenuHost {
  readonly screen: Screen;
  readonly controls: Controls;
  wantPointer?(): void;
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
});
export type Command = number;

/** Nothing counts until all has been let go for this many ticks, so that a player who was firing chooses nothing by it. */
const CALM_TICKS = 8;

const ACTIONS = Button.Fire | Button.Use;
const LEFT = Button.TurnLeft | Button.StrafeLeft;
const RIGHT = Button.TurnRight | Button.StrafeRight;

/** A choice is made as its button lifts, so the game that follows does not see the press. */
export class Chooser extends Presses {
  private readonly host: MenuHost;
  private calm = 0;
  private isChoosing = false;

  constructor(host: MenuHost) {
    super();
    this.host = host;
  }

  /** Starts to wait for calm. */
  reset(): void {
    this.calm = 0;
    this.isChoosing = false;
  }

  next(input: Input): Command {
    const { controls } = this.host;
    // A button that is held to walk presses Use again and again.
    const wasWalking = this.held & Button.Forward;
    this.host.wantPointer?.();
    this.read(input);
    const { held, pressed, released } = this;
    if (this.calm < CALM_TICKS) {
      this.calm = held ? 0 : this.calm + 1;
      return Command.None;
    }

    // A finger also presses the buttons of its zone, which mean nothing here.
    if (held & TOUCH) return Command.Point;
    if (released & TOUCH) return Command.Tap;
    if (this.isChoosing) {
      this.isChoosing = held !== 0;
      return held ? Command.None : Command.Choose;
    }
    if (controls === "oneButton" && pressed & Button.Fire) return Command.Next;
    if (pressed & ACTIONS && (controls === "keys" || !wasWalking)) {
      this.isChoosing = true;
      return Command.None;
    }
    if (controls === "oneButton") return Command.None;

    // The first of two buttons that are pressed together turns, until the second comes.
    const moved =
      controls !== "twoButtons" ? pressed : input & CHORD ? 0 : released;
    if (moved & LEFT) return Command.Previous;
    if (moved & RIGHT) return Command.Next;
    if (moved & Button.Forward) return Command.Up;
    return moved & Button.Back ? Command.Down : Command.None;
  }
}
