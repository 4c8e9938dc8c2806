/** What menus and dialogues share: their look, and their place in a stack of screens. */
import type { Input } from "../input/input.js";
import { type Colour, rgb } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import type { Font } from "../pack/font.js";
import { FONT } from "../text/built-in.js";
import { Chooser, type MenuHost } from "./chooser.js";

/** The look and the place of a menu or a dialogue. */
export interface BoxOptions {
  /**
   * The part of the screen that it must stay in, from the top left. By default that
   * is the game's view, in a stack of screens, and otherwise the whole screen.
   */
  readonly width?: Pixel;
  readonly height?: Pixel;
  readonly font?: Font;
  readonly paper?: Colour;
  readonly ink?: Colour;
  /** For the border, a title and the item that is picked. */
  readonly accent?: Colour;
  /** Draws the whole screen behind it, in place of the game: a title picture, say. */
  readonly backdrop?: Draw;
  /** @internal The look of another box, to use in place of these. */
  readonly like?: BoxOptions;
}

/**
 * Draws a frame, and calls `over` last in each area that a menu may cover. `isNew`
 * says that a screen has opened, closed or changed, so parts that are seldom sent must be sent now.
 */
export type Draw = (over: () => void, isNew: boolean) => void;

/** `Screens`, as a box sees it. */
export interface Stack {
  /** @internal */
  readonly chooser: Chooser;
  /** @internal */
  readonly look: BoxOptions | undefined;
  /** @internal The game's view. */
  readonly area: { readonly width: Pixel; readonly height: Pixel } | undefined;
  /** @internal Hears of each box that is made. */
  adopt(box: Box): void;
  /** @internal Puts a box on top. */
  raise(box: Box): void;
}

/** Between a border and what is inside it. */
export const PADDING: Pixel = 6;

export const PAPER = rgb(16, 20, 40);
const INK = rgb(240, 240, 232);
export const ACCENT = rgb(255, 200, 64);

export abstract class Box<Options extends BoxOptions = BoxOptions> {
  isOpen = false;
  x: Pixel = 0;
  y: Pixel = 0;
  width: Pixel = 0;
  height: Pixel = 0;
  /** @internal Its options, over those of its stack. */
  readonly look: BoxOptions;
  protected readonly options: Options;
  protected readonly chooser: Chooser;
  protected readonly stack: Stack | undefined;

  constructor(host: MenuHost | Stack, options: Options) {
    const stack = "chooser" in host ? host : undefined;
    this.stack = stack;
    this.chooser = stack?.chooser ?? new Chooser(host as MenuHost);
    this.options = options;
    this.look =
      options.like ?? (stack?.look ? { ...stack.look, ...options } : options);
    stack?.adopt(this);
  }

  abstract tick(input: Input): unknown;

  /** Draws it, if it is open, in the area that has been begun. */
  abstract draw(): void;

  /** @internal Finds its size and place. `isFresh` says that it has only just done so, as it opened. */
  abstract layOut(isFresh?: boolean): void;

  protected get font(): Font {
    return this.look.font ?? FONT;
  }

  protected get paper(): Colour {
    return this.look.paper ?? PAPER;
  }

  protected get ink(): Colour {
    return this.look.ink ?? INK;
  }

  protected get accent(): Colour {
    return this.look.accent ?? ACCENT;
  }

  protected get areaWidth(): Pixel {
    return this.look.width ?? this.area.width;
  }

  protected get areaHeight(): Pixel {
    return this.look.height ?? this.area.height;
  }

  protected show(): void {
    this.isOpen = true;
    this.layOut();
    this.chooser.reset();
    this.stack?.raise(this);
  }

  protected drawBox(): void {
    const { x, y, width, height } = this;
    const { screen } = this.chooser.host;
    screen.fill(this.accent, x, y, width, height);
    screen.fill(this.paper, x + 1, y + 1, width - 2, height - 2);
  }

  private get area() {
    const view = this.look.backdrop ? undefined : this.stack?.area;
    return view ?? this.chooser.host.screen;
  }
}
