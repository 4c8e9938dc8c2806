/** The game's screens, and what each offers. */
import { type Label, label } from "pococaster";

export const Mode = Object.freeze({
  Title: 0,
  /** Asks before a new game takes the place of a saved one. */
  Asking: 1,
  Paused: 2,
  Cleared: 3,
  Dead: 4,
  Won: 5,
  Playing: 6,
});
export type Mode = number;

/** A menu's items are these labels, so what is chosen is what it says. */
export const Choice = Object.freeze({
  Continue: label("Continue"),
  NewGame: label("New game"),
  Endless: label("Endless"),
  KeepIt: label("Keep it"),
  StartOver: label("Start over"),
  CarryOn: label("Carry on"),
  GoOn: label("Go on"),
  TryAgain: label("Try again"),
  Title: label("Title"),
});

function items(...choices: Label[]): readonly Label[] {
  return Object.freeze(choices);
}

/** By `Mode`. The first item is picked out at first, so it is never one that loses anything. */
export const MENUS = Object.freeze([
  items(Choice.NewGame, Choice.Endless),
  items(Choice.KeepIt, Choice.StartOver),
  items(Choice.CarryOn, Choice.Title),
  items(Choice.GoOn, Choice.Title),
  items(Choice.TryAgain, Choice.Title),
  items(Choice.Endless, Choice.Title),
]);

/** The title's, from the end of the first level until the game is won. */
export const SAVED_MENU = items(Choice.Continue, ...MENUS[Mode.Title]);
