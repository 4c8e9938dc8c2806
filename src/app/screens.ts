/** The stack of menus, dialogues and other screens that lie over a game. */
import { PLAIN_NAMES } from "../input/help.js";
import {
  ACTIONS,
  Button,
  CHORD,
  ESCAPE,
  type Input,
  TOUCH,
  keyOf,
} from "../input/input.js";
import { Box, type BoxOptions, type Draw, type Stack } from "../menu/box.js";
import {
  CALM_TICKS,
  Chooser,
  Command,
  type MenuHost,
} from "../menu/chooser.js";
import { Menu } from "../menu/menu.js";
import type { Pixel } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import type { App } from "./app.js";
import type { StatusBar } from "./status-bar.js";

/** A screen of the game's own, such as a map. Map or Esc closes it. */
export interface GameScreen {
  /** Draws it, in place of the game. */
  readonly draw: Draw;
  /** Is given the input while it is on top. Without this, a tap, Fire or Use closes it too. */
  tick?(input: Input): void;
  /** Only `screens.close` closes it. */
  readonly mustChoose?: boolean;
}

/** The game under the screens. Its `tick` is called only while none is open. */
export interface Play extends Omit<App, "draw"> {
  /** Draws the game, and lets the screens draw over it. */
  readonly draw: Draw;
  /** Is drawn after `draw`, as a `StatusBar` is. */
  readonly bar?: Pick<StatusBar, "draw">;
  /** Map and Esc open this. Map is then called "Pause", unless `buttons` names it. */
  readonly pause?: {
    /** Puts a screen on top. */
    open(): void;
  };
  /** Is called in place of `tick` while a screen is open, for whatever moves behind it. */
  idle?(): void;
}

type Entry = Box | GameScreen;

/** Screens may lie this deep. */
const DEEPEST = 8;

/**
 * Gives each tick's input to the screen on top, or to the game if there is none, and draws
 * that. Make menus and dialogues with it, in place of the machine.
 *
 * A screen ignores whatever was down as it opened, and whatever goes down in its first quarter
 * of a second, so a player who was firing dismisses nothing. In the same way, the second half
 * of a double tap does not fall through to the game.
 *
 * Screens are no part of a saved game. When the page reloads a game, its open menus come back,
 * and a dialogue, a question or a screen of its own is closed.
 */
export class Screens implements Stack {
  /** @internal */
  readonly chooser: Chooser;
  /** @internal */
  readonly look: BoxOptions | undefined;
  /** @internal */
  area: { readonly width: Pixel; readonly height: Pixel } | undefined =
    undefined;

  /** Every box, in the order in which they were made. */
  private readonly boxes: Box[] = [];
  /** The first `depth` of these are open, from the bottom up. */
  private readonly stack: (Entry | undefined)[] =
    Array(DEEPEST).fill(undefined);
  private depth = 0;
  /** What was on top when last looked at, and whether any screen has been opened since. */
  private front: Entry | undefined = undefined;
  private isRaised = false;
  private isNew = true;
  private isBoxDrawn = false;
  /** The last tick's input. */
  private held: Input = 0;
  /** Ticks since the screen on top came there, as far as that matters; and what is kept from it. */
  private age = CALM_TICKS * 2;
  private withheld: Input = 0;

  /** `look` has the options that all its menus and dialogues share, such as their colours. */
  constructor(machine: MenuHost, look?: BoxOptions) {
    this.chooser = new Chooser(machine);
    this.look = look;
  }

  /** Whether any screen lies over the game. */
  get isOpen(): boolean {
    return this.top() !== undefined;
  }

  /** Puts a screen of the game's own on top. A menu has its own `open`, and a dialogue `say`. */
  open(screen: GameScreen): void {
    this.raise(screen);
  }

  /** Closes the screen on top. */
  close(): void {
    const top = this.top();
    if (top instanceof Box) top.isOpen = false;
    if (top) this.depth--;
  }

  /** Closes every screen, so that the game goes on. */
  closeAll(): void {
    while (this.isOpen) this.close();
  }

  /** The `App` that plays a game under these screens. */
  app<Game extends Play>(game: Game): Omit<Game, "draw"> & App {
    const { view, buttons, hash, bookmark, resume } = game;
    const over = () => {
      if (this.front) this.drawBox();
    };
    this.area = view;
    return {
      ...game,
      buttons:
        game.pause && !buttons?.Map
          ? { ...(buttons ?? PLAIN_NAMES), Map: "Pause" }
          : buttons,
      tick: (input) => this.tick(game, input),
      draw: () => this.draw(game, over),
      hash: hash && (() => this.hash(game.hash!())),
      bookmark: bookmark && (() => this.bookmark(game.bookmark!())),
      resume: resume && ((list) => this.resume(game, list)),
      openScreens: () => (this.top(), this.depth),
    };
  }

  /** @internal */
  adopt(box: Box): void {
    this.boxes.push(box);
  }

  /** @internal */
  raise(entry: Entry): void {
    this.sweep(entry);
    if (this.depth === DEEPEST) {
      throw new RangeError(`at most ${DEEPEST} screens can be open at once`);
    }
    this.stack[this.depth++] = entry;
    this.isRaised = true;
  }

  /** Takes out of the stack the boxes that have closed, and one screen more. */
  private sweep(other?: Entry): void {
    const { stack, depth } = this;
    let kept = 0;
    for (let i = 0; i < depth; i++) {
      const entry = stack[i];
      if (entry === other || (entry instanceof Box && !entry.isOpen)) continue;
      stack[kept++] = entry;
    }
    this.depth = kept;
  }

  private top(): Entry | undefined {
    if (this.depth > 0) this.sweep();
    return this.depth > 0 ? this.stack[this.depth - 1] : undefined;
  }

  /** Gives the screen on top, having made it ready if it is newly there. */
  private settle(): Entry | undefined {
    const top = this.top();
    if (top === this.front && !this.isRaised) return top;
    // Nobody presses Map or Esc twice by mistake, so the game goes on at once after those.
    const isCalm = !top && (!this.front || this.chooser.last === Command.Back);
    this.age = isCalm ? CALM_TICKS * 2 : 0;
    const isFresh = this.isRaised;
    this.isRaised = false;
    this.front = top;
    this.isNew = true;
    this.withheld = this.held & (ACTIONS | TOUCH);
    this.chooser.reset();
    if (top instanceof Box) top.layOut(isFresh);
    return top;
  }

  private tick(game: Play, input: Input): void {
    const top =
      this.depth || this.front || this.isRaised ? this.settle() : undefined;
    const pressed = input & ~this.held;
    this.held = input;
    if (top) game.idle?.();
    if (top && top instanceof Box) {
      // A dialogue leaves the mouse to steer, unless a menu is waiting under it.
      if (this.depth > 1) this.chooser.host.wantPointer?.();
      top.tick(input);
      if (this.chooser.last) this.isNew = true;
    } else if (top && !top.tick) {
      if (this.chooser.goesOn(input) && !top.mustChoose) this.close();
    } else {
      if (this.withheld || this.age < CALM_TICKS * 2)
        input = this.withhold(input, pressed);
      const isBack =
        pressed & input & Button.Map ||
        (input & CHORD && keyOf(input) === ESCAPE);
      if (isBack && !top && game.pause) game.pause.open();
      else if (isBack && top && !top.mustChoose) this.close();
      else (top ?? game).tick!(input);
    }
  }

  /** Keeps from the game the presses that were meant for a screen that has gone, such as the second of a double tap. */
  private withhold(input: Input, pressed: Input): Input {
    const { age } = this;
    if (age < CALM_TICKS * 2) this.age++;
    if (age < CALM_TICKS)
      this.withheld |= pressed & (ACTIONS | TOUCH) & ~Button.Map;
    this.withheld &= input;
    // A finger that stays down is a thumb that wants to walk.
    if (this.withheld & TOUCH && age < CALM_TICKS * 2) return 0;
    return input & ~(this.withheld & ACTIONS);
  }

  private draw(game: Play, over: () => void): void {
    // Most frames have no screen, and each call costs XS thousands of instructions.
    if (!(this.depth || this.front || this.isRaised || this.isNew)) {
      game.draw(over, false);
      game.bar?.draw(false);
      return;
    }
    const top = this.settle();
    const { isNew } = this;
    this.isNew = this.isBoxDrawn = false;
    this.drawBehind(game, over, isNew);
    if (this.isBoxDrawn || !(top instanceof Box)) return;
    // The game has not called `over`, so the box is sent by itself.
    const { screen } = this.chooser.host;
    screen.begin(top.x, top.y, top.width, top.height);
    top.draw();
    screen.end();
  }

  /** Draws the highest screen that covers the game, or else the game. */
  private drawBehind(game: Play, over: () => void, isNew: boolean): void {
    for (let i = this.depth - 1; i >= 0; i--) {
      const entry = this.stack[i]!;
      if (!(entry instanceof Box)) return entry.draw(over, isNew);
      const { backdrop } = entry.look;
      if (backdrop) return backdrop(over, isNew);
    }
    game.draw(over, isNew);
    game.bar?.draw(isNew);
  }

  private drawBox(): void {
    this.isBoxDrawn = true;
    if (this.front instanceof Box) this.front.draw();
  }

  private hash(hash: number): number {
    this.top();
    for (let i = 0; i < this.depth; i++) {
      const entry = this.stack[i];
      hash = mix(hash, entry instanceof Menu ? entry.picked : -1);
    }
    return hash;
  }

  /**
   * Before the game's own bookmark come the number of boxes, and for each its height in
   * the stack (0 if it is closed) and its pick. Only a menu can be opened again from that.
   */
  private bookmark(own: readonly number[] | undefined): number[] | undefined {
    if (!own) return undefined;
    const { boxes, stack } = this;
    this.top();
    const places = boxes.flatMap((box) =>
      box instanceof Menu && box.isOpen && !box.isQuestion
        ? [stack.indexOf(box) + 1, box.picked]
        : [0, 0],
    );
    return [boxes.length, ...places, ...own];
  }

  /** After an edit that adds or removes a box, the numbers mean others, so no menu is opened. */
  private resume(game: Play, list: readonly number[]) {
    const { boxes } = this;
    const count = list[0];
    this.closeAll();
    const result = game.resume!(list.slice(1 + count * 2));
    for (
      let height = 1;
      height <= DEEPEST && count === boxes.length;
      height++
    ) {
      boxes.forEach((box, i) => {
        if (box instanceof Menu && list[1 + i * 2] === height)
          box.open(list[2 + i * 2]);
      });
    }
    return result;
  }
}
