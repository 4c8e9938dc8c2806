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

/** `isSaved` is true from the end of the first level until the game is won. */
export function isOffered(
  choice: Choice,
  mode: Mode,
  isSaved: boolean,
  isEndless: boolean,
): boolean {
  if (mode === Mode.Title) {
    if (choice === Choice.NewGame) return !isSaved;
    return choice === Choice.Endless || (isSaved && choice <= Choice.StartOver);
  }
  const losesGround =
    mode === Mode.Paused || (mode === Mode.Cleared && isEndless);
  if (choice >= Choice.Title) return losesGround === (choice === Choice.GiveUp);
  // These four choices are in the order of their modes.
  return choice === Choice.CarryOn + mode - Mode.Paused;
}
