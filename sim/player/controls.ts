/** The pads for two thumbs, and the legend of keys, in the game's own words. */
import { Button } from "../../src/index.js";
import { PLAIN_NAMES } from "../../src/input/help.js";
import { legendOf } from "../browser/keys.js";
import { type PadButton, fillPad } from "../browser/pad.js";

const { Forward, Back, TurnLeft, TurnRight, StrafeLeft, StrafeRight } = Button;

// prettier-ignore
const MOVES: PadButton[] = [
  ["◤", Forward | TurnLeft], ["▲", Forward], ["◥", Forward | TurnRight],
  ["↺", TurnLeft],           ["", 0],        ["↻", TurnRight],
  ["◁", StrafeLeft],         ["▼", Back],    ["▷", StrafeRight],
];

const byId = (id: string) => document.getElementById(id)!;

/** A laptop with a touch screen gets its pads when it is first touched. */
export function offerPads(isTouch: boolean): HTMLElement[] {
  const show = () => document.body.classList.add("touch");
  if (isTouch) show();
  addEventListener("pointerup", ({ pointerType }) => {
    if (pointerType === "touch") show();
  });
  fillPad(byId("moves"), MOVES);
  return [byId("moves"), byId("actions")];
}

export function showButtons(names = PLAIN_NAMES): void {
  const legend = legendOf(names);
  const pads = legend.map(({ name, button }): PadButton => [
    name,
    Button[button],
  ]);
  // Fire comes last, where the thumb rests.
  fillPad(byId("actions"), pads.reverse());
  byId("walk-keys").after(
    ...legend.map(({ key, name }) => {
      const [entry, kbd] = ["span", "kbd"].map((tag) =>
        document.createElement(tag),
      );
      kbd.textContent = key;
      entry.append(kbd, ` ${name}`);
      return entry;
    }),
  );
}
