import { expect } from "chai";
import { openButtons } from "../../../host/input/buttons.js";
import { Pad } from "../../../host/input/pad.js";
import { rotatedPlacement } from "../../../host/input/placement.js";
import { Frame, Menu } from "../../../src/index.js";

const KEYS = [..."123456789"];
const THUMB = [8, 20];
const key = (digit) => [
  92 + ((digit - 1) % 3) * 68,
  86 + Math.floor((digit - 1) / 3) * 34,
];

/** What a keypad on a board takes from these frames of fingers, each held for three ticks. */
function typed(frames, isReversed) {
  const screen = new Frame(320, 240);
  let fingers = [];
  const pad = new Pad(screen, {
    touches: (visit) => fingers.forEach(([x, y]) => visit(x, y)),
    placement: rotatedPlacement(0, screen),
    buttons: openButtons({ pressedValue: 0 }),
  });
  const { controls, wantTaps } = pad;
  const menu = new Menu({ screen, controls, wantTaps }, KEYS, {
    columns: 3,
    stays: true,
  });
  let text = "";
  menu.open();
  for (const frame of [[], [], [], ...frames, []]) {
    fingers = isReversed ? frame.toReversed() : frame;
    pad.poll();
    for (let i = 0; i < 3; i++) text += KEYS[menu.tick(pad.next())] ?? "";
  }
  return text;
}

describe("two fingers on a board's menu", () => {
  const [one, seven, eight, nine] = [1, 7, 8, 9].map(key);
  for (const isReversed of [false, true]) {
    it(`type each digit once, with the ${isReversed ? "newer" : "older"} reported first`, () => {
      const overlapping = [
        [one],
        [one, seven],
        [seven],
        [seven, eight],
        [eight],
        [eight, nine],
        [nine],
      ];
      expect(typed(overlapping, isReversed)).to.equal("1789");
      const resting = [one, seven, eight, nine].flatMap((it) => [
        [THUMB],
        [THUMB, it],
      ]);
      expect(typed([...resting, [THUMB]], isReversed)).to.equal("1789");
      expect(typed([[one], [one, nine], [one]], isReversed)).to.equal("19");
    });
  }
});
