/** The game's modes, and what its menu offers in each. */
import { label } from "pococaster";

export const Mode = Object.freeze({
  Title: 0,
  Paused: 1,
  Cleared: 2,
  Dead: 3,
  Won: 4,
  Playing: 5,
});
export type Mode = number;

/** The numbers of the menu's items. The first that is offered is picked out, so it is never one that loses anything. */
export const Choice = Object.freeze({
  Continue: 0,
  NewGame: 1,
  StartOver: 2,
  CarryOn: 3,
  GoOn: 4,
  TryAgain: 5,
  Endless: 6,
  Title: 7,
  GiveUp: 8,
});
export type Choice = number;

const asking = (text: string, ask: string) =>
  Object.freeze({ text: label(text), ask: label(ask) });

/** By `Choice`. */
export const ITEMS = Object.freeze([
  label("Continue"),
  label("New game"),
  asking("New game", "This will replace your saved place. Start over?"),
  label("Carry on"),
  label("Go on"),
  label("Try again"),
  label("Endless"),
  label("Title"),
  asking("Title", "What is not saved will be lost. Leave?"),
]);

/** A bit for each choice. On XS, an array's `includes` makes doubles. */
const list = (...choices: Choice[]) =>
  choices.reduce((bits, choice) => bits | (1 << choice), 0);

/** By `Mode`. */
const MENUS = Object.freeze([
  list(Choice.NewGame, Choice.Endless),
  list(Choice.CarryOn, Choice.GiveUp),
  list(Choice.GoOn, Choice.Title),
  list(Choice.TryAgain, Choice.Title),
  list(Choice.Endless, Choice.Title),
]);
const SAVED_TITLE = list(Choice.Continue, Choice.StartOver, Choice.Endless);
/** A descent is never saved. */
const DEEPER = list(Choice.GoOn, Choice.GiveUp);

/** `isSaved` is true from the end of the first level until the game is won. */
export function choicesIn(mode: Mode, isSaved: boolean, isEndless: boolean) {
  if (mode === Mode.Title && isSaved) return SAVED_TITLE;
  return mode === Mode.Cleared && isEndless ? DEEPER : MENUS[mode];
}
