import {
  CONTROLS_HELP,
  type Controls,
  TOUCH_COLUMNS,
  TOUCH_LABELS,
} from "../../src/index.js";
import { fillWith, page } from "./elements.js";

const BUTTONS: Record<Controls, string[]> = {
  keys: [],
  touch: [],
  oneButton: ["A"],
  twoButtons: ["A", "B"],
  threeButtons: ["A", "B", "C"],
};

const HINTS: Partial<Record<Controls, string>> = {
  keys: "Click the screen to steer with the mouse; Esc lets go.",
  touch: "Touch or click this chart, or the same parts of the screen.",
};

/** Shows how to play, and returns the board's buttons. */
export function showControls(controls: Controls): HTMLElement[] {
  const letters = BUTTONS[controls];
  document.body.dataset.controls = controls;
  document.body.style.setProperty("--columns", String(TOUCH_COLUMNS));

  page.keyHelp.hidden = controls !== "keys";
  const canTouch = controls === "keys" && navigator.maxTouchPoints > 0;
  page.touchHelp.hidden = controls !== "touch" && !canTouch;
  page.buttonHelp.hidden = letters.length === 0;
  const labels = TOUCH_LABELS.map((label) => label.toLowerCase());
  fillWith(page.touchHelp, "div", labels);
  fillWith(page.zones, "div", Array(labels.length).fill(""));
  const lines = CONTROLS_HELP[controls].flatMap((line) => line.split("   "));
  fillWith(page.buttonHelp, "li", lines);
  page.hint.textContent =
    HINTS[controls] ??
    "Press the buttons under the screen, or the same letters on the keyboard.";
  return fillWith(page.buttons, "div", letters);
}
