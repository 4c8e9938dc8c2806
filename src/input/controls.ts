/** How a touch screen, or one, two or three buttons, give every `Input`. */
import type { Pixel } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import { Button, CHORD, type Input } from "./input.js";

/** What a board is played with. The browser has keys, unless it acts as a board. */
export type Controls =
  "keys" | "touch" | "twoButtons" | "threeButtons" | "oneButton";

const { Forward, Back, TurnLeft, TurnRight, StrafeLeft, StrafeRight } = Button;
const { Fire, Use, Special } = Button;

/** The screen is a grid of equal zones. One finger is enough: many panels sense no more. */
export const TOUCH_COLUMNS = 3;
/** How many rows of zones there are. */
export const TOUCH_ROWS = 4;

// prettier-ignore
/** The buttons that each zone presses, in reading order. */
export const TOUCH_ZONES: readonly Input[] = Object.freeze([
  Forward | TurnLeft, Forward, Forward | TurnRight,
  TurnLeft,           Fire,    TurnRight,
  StrafeLeft,         Back,    StrafeRight,
  Button.Map,         Use,     Special,
]);

/** What a finger presses on a landscape screen. Just off the screen is the nearest zone. */
export function touchInput(
  x: Pixel,
  y: Pixel,
  width: Pixel,
  height: Pixel,
): Input {
  const column = clamp(idiv(x * TOUCH_COLUMNS, width), 0, TOUCH_COLUMNS - 1);
  const row = clamp(idiv(y * TOUCH_ROWS, height), 0, TOUCH_ROWS - 1);
  return TOUCH_ZONES[row * TOUCH_COLUMNS + column];
}

/** Call once a tick with the buttons that are down: A is bit 0, B bit 1 and C bit 2. */
export type ButtonScheme = (pressed: number) => Input;

/** A press of this many ticks is a hold; a shorter one is a tap. */
export const HOLD_TICKS = 7;
/** A pause of this many ticks ends a run of taps. */
export const PAUSE_TICKS = 7;
/** Two fingers that mean to land or lift together do so within this many ticks. */
export const CHORD_TICKS = 2;

/** A scheme keeps the timing of presses, so each game needs its own. Touch and keys have none. */
export function buttonScheme(controls: Controls): ButtonScheme | undefined {
  if (controls === "oneButton") return oneButton();
  if (controls === "twoButtons") return twoButtons();
  return controls === "threeButtons" ? threeButtons() : undefined;
}

/** Tap to fire; hold to walk, pressing Use now and then so that doors open. */
function walkOrFire(): (down: boolean) => Input {
  let held = 0;
  return (down) => {
    if (down) return ++held < HOLD_TICKS ? 0 : walk(held);
    const tapped = held > 0 && held < HOLD_TICKS;
    held = 0;
    return tapped ? Fire : 0;
  };
}

function walk(held: number): Input {
  return CHORD | Forward | ((held - HOLD_TICKS) & 7 ? 0 : Use);
}

/** Turning, as bits of `pressed` once a pair has been moved to bits 0 and 1. */
const LEFT = 1;
const RIGHT = 2;
const BOTH = LEFT | RIGHT;
const TURNS = Object.freeze([0, TurnLeft, TurnRight, 0]);

/**
 * Steadies a pair of buttons. One alone counts only once the other has had time
 * to follow it down or up, so that a chord does not spoil the aim. A tap that is
 * over before then still counts, for one tick.
 */
function steadyPair(): (pair: number) => number {
  let last = 0;
  let age = 0;
  let steady = 0;
  return (pair) => {
    const missed = pair === 0 && steady === 0 ? last : 0;
    age = pair === last ? age + 1 : 0;
    last = pair;
    if (pair === 0 || pair === BOTH || age >= CHORD_TICKS) steady = pair;
    return steady | missed;
  };
}

function threeButtons(): ButtonScheme {
  const middle = walkOrFire();
  const steady = steadyPair();
  let chord = 0;
  return (pressed) => {
    const pair = steady((pressed & 1) | ((pressed >> 1) & RIGHT));
    const input = middle((pressed & 2) !== 0) | TURNS[pair];
    // Rolling from one turn to the other while walking is not a chord.
    if (pressed & 2) chord = HOLD_TICKS * 2;
    if (pair === BOTH) {
      return ++chord === HOLD_TICKS * 2 ? input | Special : input;
    }
    const tapped = pair === 0 && chord > 0 && chord < HOLD_TICKS * 2;
    chord = 0;
    return tapped ? input | Button.Map : input;
  };
}

/** The last three taps, two bits each. */
const LEFT_RIGHT_LEFT = (LEFT << 4) | (RIGHT << 2) | LEFT;
const RIGHT_LEFT_RIGHT = (RIGHT << 4) | (LEFT << 2) | RIGHT;

function twoButtons(): ButtonScheme {
  const both = walkOrFire();
  const steady = steadyPair();
  let last = 0;
  let age = 0;
  let taps = 0;
  return (pressed) => {
    const pair = steady(pressed & BOTH);
    const input =
      pair === BOTH ? both(true) | CHORD : both(false) | TURNS[pair];
    if (pair === last) {
      if (++age >= (pair ? HOLD_TICKS : PAUSE_TICKS + CHORD_TICKS)) taps = 0;
      return input;
    }
    if (last === BOTH) taps = 0;
    else if (last && age < HOLD_TICKS) taps = ((taps << 2) | last) & 63;
    last = pair;
    age = 1;
    if (taps !== LEFT_RIGHT_LEFT && taps !== RIGHT_LEFT_RIGHT) return input;
    const action = taps === LEFT_RIGHT_LEFT ? Button.Map : Special;
    taps = 0;
    return input | action;
  };
}

/** What a run of taps does when a pause ends it. A longer run is someone firing fast. */
const TAPS = Object.freeze([0, Fire, Fire, Button.Map, Special]);

function oneButton(): ButtonScheme {
  let held = 0;
  let idle = 0;
  let taps = 0;
  return (pressed) => {
    if (pressed & 1) {
      idle = 0;
      if (++held < HOLD_TICKS) return 0;
      return taps === 1 ? TurnRight : taps === 2 ? TurnLeft : walk(held);
    }
    if (held) {
      taps = held < HOLD_TICKS ? taps + 1 : 0;
      held = 0;
      if (taps >= TAPS.length) return Fire;
    }
    if (taps === 0 || ++idle < PAUSE_TICKS) return 0;
    const action = TAPS[taps] ?? 0;
    taps = 0;
    return action;
  };
}
