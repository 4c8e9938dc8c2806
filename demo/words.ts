/** All the game's text but its menus. As labels, it allocates nothing when it is drawn. */
import { type Label, label } from "pococaster";

function labels(lines: readonly string[]): readonly Label[] {
  return Object.freeze(lines.map(label));
}

export const NAMES = labels([
  "The Gatehouse",
  "The Drowned Crypt",
  "The Hollow Throne",
]);
export const AIMS = labels([
  "The gold key is on the battlements",
  "Two keys lie among the dead",
  "Slay the king and take his crown",
]);

export const BUTTONS = Object.freeze({
  Fire: "Fire",
  Use: "Use",
  Special: "Bomb",
  Map: "Pause",
});

export const HOW_TO_CHOOSE = Object.freeze({
  keys: label("Left and right move, Space chooses"),
  touch: label("Tap to choose"),
  threeButtons: label("A and C move, B chooses"),
  twoButtons: label("A and B move, both choose"),
  oneButton: label("Tap to move, hold to choose"),
});

/** The three touch zones that lie over the status bar. */
export const ZONES = labels([BUTTONS.Map, BUTTONS.Use, BUTTONS.Special]);

export const Words = Object.freeze({
  bestDepth: label("Best depth: "),
  needsGold: label("This door needs the gold key"),
  needsBlue: label("This door needs the blue key"),
  needsBomb: label("A bomb would bring this wall down"),
  secret: label("You have found a secret!"),
  goldKey: label("You have the gold key"),
  blueKey: label("You have the blue key"),
  bombs: label("Bombs! Throw one, and stand clear"),
  noBombs: label("You have no bombs"),
  crownBurns: label("It burns while the king lives"),
  kingWakes: label("The Hollow King awakes"),
  kingStrength: label("The king's strength: "),
  kingFalls: label("The king falls. Take the crown!"),
  depth: label("Depth "),
  paused: label("Paused. Secrets left here: "),
  cleared: label("You step through the portal"),
  seconds: label("Seconds: "),
  foesLeft: label("Foes left: "),
  secretsMissed: label("Secrets missed: "),
  won: label("The Ember Crown is yours!"),
  died: label("Your flame goes out"),
  secretsFound: label("Secrets found: "),
  gold: label("Gold: "),
  bestGold: label("Your best gold: "),
});
