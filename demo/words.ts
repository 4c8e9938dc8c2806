/** All the game's text. As labels made here, it stays in flash and allocates nothing. */
import { CONTROLS_HELP, type Controls, type Label, label } from "pococaster";

function labels(lines: readonly string[]): readonly Label[] {
  return Object.freeze(lines.map(label));
}

const NAMES = Object.freeze([
  "THE GATEHOUSE",
  "THE DROWNED CRYPT",
  "THE HOLLOW THRONE",
]);

export const STAGE_NAMES = labels(NAMES);
export const CONTINUE_AT = labels(NAMES.map((name) => `< CONTINUE: ${name} >`));
export const STAGE_AIMS = labels([
  "FIND THE GOLD KEY, THEN THE PORTAL",
  "TWO KEYS LIE AMONG THE DEAD",
  "SLAY THE KING AND TAKE HIS CROWN",
]);

export const HELP: Readonly<Record<Controls, readonly Label[]>> = Object.freeze(
  {
    keys: labels(CONTROLS_HELP.keys),
    touch: labels(CONTROLS_HELP.touch),
    threeButtons: labels(CONTROLS_HELP.threeButtons),
    twoButtons: labels(CONTROLS_HELP.twoButtons),
    oneButton: labels(CONTROLS_HELP.oneButton),
  },
);

export const Words = Object.freeze({
  newGame: label("< NEW GAME >"),
  endless: label("< ENDLESS >  BEST DEPTH "),
  howToStart: label("TURN TO CHOOSE, FIRE TO START"),
  needsGoldKey: label("THIS DOOR NEEDS THE GOLD KEY"),
  needsBlueKey: label("THIS DOOR NEEDS THE BLUE KEY"),
  needsBomb: label("A BOMB WOULD BRING THIS WALL DOWN"),
  secret: label("YOU HAVE FOUND A SECRET!"),
  goldKey: label("YOU HAVE THE GOLD KEY"),
  blueKey: label("YOU HAVE THE BLUE KEY"),
  bombs: label("BOMBS: THROW ONE WITH SPECIAL"),
  noBombs: label("YOU HAVE NO BOMBS"),
  crownBurns: label("IT BURNS WHILE THE KING LIVES"),
  kingWakes: label("THE HOLLOW KING AWAKES"),
  kingStrength: label("THE KING'S STRENGTH: "),
  kingFalls: label("THE KING FALLS. TAKE THE CROWN!"),
  depth: label("DEPTH "),
  paused: label("PAUSED.  SECRETS LEFT: "),
  won: label("THE EMBER CROWN IS YOURS!"),
  gold: label("GOLD: "),
  bestGold: label("YOUR BEST: "),
  afterWinning: label("FIRE: ENDLESS MODE   MAP: TITLE"),
  cleared: label("YOU STEP THROUGH THE PORTAL"),
  seconds: label("SECONDS: "),
  foesLeft: label("FOES LEFT: "),
  secretsMissed: label("SECRETS MISSED: "),
  goOn: label("FIRE: GO ON"),
  died: label("YOUR FLAME GOES OUT"),
  afterDying: label("FIRE: TRY AGAIN   MAP: TITLE"),
  nothing: label(""),
  /** The three touch zones that lie over the status bar. */
  touchZones: label("MAP            USE            BOMB"),
});
