/** Says what each board is played with, and how. */
import { BOARDS } from "../../boards/table.js";
import {
  CONTROLS_HELP,
  type Controls,
  TOUCH_COLUMNS,
  TOUCH_LABELS,
  TOUCH_ZONES,
} from "../../src/index.js";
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

export function fillBoards(): void {
  const wanted = new URLSearchParams(location.search).get("board");
  for (const { id, name, width, height, controls } of BOARDS) {
    const label = `${name}: ${width}×${height}, ${NAMES[controls]}`;
    page.board.add(new Option(label, id, false, id === wanted));
  }
}

/** Shows how to play, and returns the pad to play with: the board's buttons, or the touch chart. */
export function showControls(controls: Controls): HTMLElement {
  const buttons = BUTTONS[controls];
  document.body.dataset.controls = controls;
  document.body.style.setProperty("--columns", String(TOUCH_COLUMNS));

  page.keyHelp.hidden = controls !== "keys";
  const canTouch = controls === "keys" && navigator.maxTouchPoints > 0;
  page.touchHelp.hidden = controls !== "touch" && !canTouch;
  page.buttonHelp.hidden = !buttons;
  fillPad(
    page.touchHelp,
    TOUCH_LABELS.map((label, i) => [label.toLowerCase(), TOUCH_ZONES[i]]),
  );
  fillPad(page.buttons, buttons ?? []);
  fillWith(page.zones, "div", Array(TOUCH_ZONES.length).fill(""));
  const lines = CONTROLS_HELP[controls].flatMap((line) => line.split("   "));
  fillWith(page.buttonHelp, "li", lines);
  page.hint.textContent =
    HINTS[controls] ??
    "Press the buttons under the screen, or the same letters on the keyboard.";
  return buttons ? page.buttons : page.touchHelp;
}
