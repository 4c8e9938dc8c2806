/** Words for the controls, with a game's own names for its buttons. */
import type { Controls } from "./controls.js";

/** What a game calls each button that it uses, as in `{ Fire: "Duck", Map: "Pause" }`. */
export interface ButtonNames {
  readonly Fire?: string;
  readonly Use?: string;
  readonly Special?: string;
  readonly Map?: string;
  readonly Jump?: string;
}

/** For a game that names none. */
export const PLAIN_NAMES: ButtonNames = Object.freeze({
  Fire: "Fire",
  Use: "Use",
  Special: "Special",
  Map: "Map",
  Jump: "Jump",
});

/** This many characters of the built-in font fit a dialogue on the narrowest panel. */
const LINE = 34;
const GAP = "   ";

/** What to press, and what that does. One that does nothing is left out. */
type Hint = readonly [press: string, does: string | undefined];

function hintsFor(controls: Controls | "pads", names: ButtonNames): Hint[] {
  const { Fire, Use, Special, Map, Jump } = names;
  const walk = Use ? `walk and ${Use}` : "walk";
  const list = (...words: (string | undefined)[]) =>
    words.filter((word) => word).join(", ");
  // prettier-ignore
  switch (controls) {
    case "keys":
      return [["arrows", "walk and turn"], ["W A S D", "walk and step"], ["space", Fire], ["E", Use], ["B", Special], ["Q", Jump], ["M", Map]];
    case "pads":
      return [["left pad", "walk, turn and step"], ["right pad", list(Fire, Use, Special, Jump, Map)]];
    case "touch":
      return [["top row", "walk"], ["second row", list("turn", Fire, "turn")], ["third row", "step, back, step"], ["bottom row", (Map || Use || Special) && list(Map || "-", Use || "-", Special || "-")]];
    case "threeButtons":
      return [["A, C", "turn"], ["hold B", walk], ["tap B", Fire], ["tap A+C", Map], ["hold A+C", Special]];
    case "twoButtons":
      return [["A, B", "turn"], ["tap both", Fire], ["hold both", walk], ["tap A B A", Map], ["tap B A B", Special]];
    case "oneButton":
      return [["hold", walk], ["tap", Fire], ["tap, hold", "turn right"], ["tap, tap, hold", "turn left"], ["3 taps", Map], ["4 taps", Special]];
  }
}

/**
 * Lines of capitals that say how a game is played on this machine. Each fits the
 * narrowest panel, if the names are short. It allocates, so call it once.
 */
export function helpFor(
  machine: { readonly controls: Controls; readonly hasPads?: boolean },
  names: ButtonNames = PLAIN_NAMES,
): string[] {
  const lines: string[] = [];
  const controls = machine.hasPads ? "pads" : machine.controls;
  for (const [press, does] of hintsFor(controls, names)) {
    if (!does) continue;
    const hint = `${press}: ${does}`.toUpperCase();
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + GAP.length + hint.length <= LINE) {
      lines[last] += GAP + hint;
    } else lines.push(hint);
  }
  return lines;
}

const plainHelp = (controls: Controls) => Object.freeze(helpFor({ controls }));

/** What `helpFor` gives for a game that names no buttons. */
export const CONTROLS_HELP: Readonly<Record<Controls, readonly string[]>> =
  Object.freeze({
    keys: plainHelp("keys"),
    touch: plainHelp("touch"),
    threeButtons: plainHelp("threeButtons"),
    twoButtons: plainHelp("twoButtons"),
    oneButton: plainHelp("oneButton"),
  });

/** A name for each of `TOUCH_ZONES`: empty where the game uses no button. */
export function zoneNames(names: ButtonNames): string[] {
  const { Fire = "", Use = "", Special = "", Map = "" } = names;
  // prettier-ignore
  return [
    "Veer left", "Walk", "Veer right",
    "Turn left", Fire,   "Turn right",
    "Step left", "Back", "Step right",
    Map,         Use,    Special,
  ];
}

/** The plain name of each of `TOUCH_ZONES`, in capitals. */
export const TOUCH_LABELS: readonly string[] = Object.freeze(
  zoneNames(PLAIN_NAMES).map((name) => name.toUpperCase()),
);
