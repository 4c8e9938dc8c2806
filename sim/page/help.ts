/** Says what each board is played with, and how. */
import { BOARDS } from "../../boards/table.js";
import {
  type ButtonNames,
  type Controls,
  TOUCH_COLUMNS,
  TOUCH_ZONES,
  helpFor,
} from "../../src/index.js";
import { PLAIN_NAMES, zoneNames } from "../../src/input/help.js";
import { legendOf } from "../browser/keys.js";
import { type PadButton, fillPad } from "../browser/pad.js";
import { fillWith, page } from "./elements.js";

const NAMES: Record<Controls, string> = {
  keys: "keys and mouse",
  touch: "touch",
  oneButton: "one button",
  twoButtons: "two buttons",
  threeButtons: "three buttons",
};

/** A mouse presses one thing at a time, so each pair that means something has a button too. */
// prettier-ignore
const BUTTONS: Partial<Record<Controls, PadButton[]>> = {
  oneButton: [["A", 1]],
  twoButtons: [["A", 1], ["A+B", 3], ["B", 2]],
  threeButtons: [["A", 1], ["B", 2], ["C", 4], ["A+C", 5]],
};

const HINTS: Partial<Record<Controls, string>> = {
  keys: "Click the screen to steer with the mouse; Esc lets go. A gamepad works too.",
  touch: "Touch or click this chart, or the same parts of the screen.",
};

const CLICKS: Record<string, string> = {
  Fire: " or click",
  Use: " or right click",
};

export function fillBoards(): void {
  const wanted = new URLSearchParams(location.search).get("board");
  for (const { id, name, width, height, controls } of BOARDS) {
    const label = `${name}: ${width}×${height}, ${NAMES[controls]}`;
    page.board.add(new Option(label, id, false, id === wanted));
  }
}

/** Shows how to play, and returns the pad to play with: the board's buttons, or the touch chart. */
export function showControls(
  controls: Controls,
  names = PLAIN_NAMES,
): HTMLElement {
  const buttons = BUTTONS[controls];
  document.body.dataset.controls = controls;
  document.body.style.setProperty("--columns", String(TOUCH_COLUMNS));

  page.keyHelp.hidden = controls !== "keys";
  const canTouch = controls === "keys" && navigator.maxTouchPoints > 0;
  page.touchHelp.hidden = controls !== "touch" && !canTouch;
  page.buttonHelp.hidden = !buttons;
  fillPad(
    page.touchHelp,
    zoneNames(names).map((name, i) => [name.toLowerCase(), TOUCH_ZONES[i]]),
  );
  fillPad(page.buttons, buttons ?? []);
  fillWith(page.zones, "div", Array(TOUCH_ZONES.length).fill(""));
  const lines = helpFor({ controls }, names).flatMap((line) =>
    line.split("   "),
  );
  fillWith(page.buttonHelp, "li", lines);
  showKeys(names);
  page.hint.textContent =
    HINTS[controls] ??
    "Press the buttons under the screen, or the same letters on the keyboard.";
  return buttons ? page.buttons : page.touchHelp;
}

/** The page itself lists the keys that move the player. Those of the game's buttons follow them. */
function showKeys(names: ButtonNames): void {
  page.keyHelp.querySelectorAll(".named").forEach((old) => old.remove());
  for (const { key, name, button } of legendOf(names)) {
    const [term, kbd, meaning] = ["dt", "kbd", "dd"].map((tag) =>
      document.createElement(tag),
    );
    term.className = meaning.className = "named";
    kbd.textContent = key;
    term.append(kbd, CLICKS[button] ?? "");
    meaning.textContent = name.toLowerCase();
    page.keyHelp.append(term, meaning);
  }
}
