import { expect } from "chai";
import fc from "fast-check";
import { BOARDS } from "../../../boards/table.js";
import {
  Button,
  CONTROLS_HELP,
  TOUCH_LABELS,
  TOUCH_ZONES,
  buttonScheme,
  textWidth,
  touchInput,
} from "../../../src/index.js";
import { CHORD } from "../../../src/input/input.js";

const PRESSED = { ".": 0, A: 1, B: 2, C: 4, "=": 3, "+": 5, a: 3, c: 6 };
const LETTERS = {
  0: ".",
  [Button.Forward]: "^",
  [Button.Forward | Button.Use]: "U",
  [Button.TurnLeft]: "<",
  [Button.TurnRight]: ">",
  [Button.Forward | Button.TurnLeft]: "\\",
  [Button.Forward | Button.TurnRight]: "/",
  [Button.Forward | Button.TurnRight | Button.Use]: "u",
  [Button.Fire]: "F",
  [Button.Special]: "S",
  [Button.Map]: "M",
};

/** A letter is a tick. `=` and `a` are A with B, `c` is C with B, and `+` is A with C. */
function check(controls, rule, presses, inputs) {
  it(`${controls}: ${rule}`, () => {
    const scheme = buttonScheme(controls);
    const got = Array.from(
      presses,
      (letter) => LETTERS[scheme(PRESSED[letter]) & ~CHORD] ?? "?",
    );
    expect(got.join("")).to.equal(inputs);
  });
}

// prettier-ignore
describe("button schemes", () => {
  check("oneButton", "a hold walks, and uses now and then",
    "AAAAAAAAAAAAAAAA..........",
    "......U^^^^^^^U^..........");
  check("oneButton", "a tap fires once it is clear that no more follow",
    "AA.........",
    "........F..");
  check("oneButton", "a tap and a hold turn right, and do not fire",
    "AA..AAAAAAAAA.........",
    "..........>>>.........");
  check("oneButton", "two taps and a hold turn left",
    "A..A..AAAAAAAA.........",
    "............<<.........");
  check("oneButton", "three taps are the map, and four the special",
    "A.A.A........A.A.A.A........",
    "...........M..............S.");
  check("oneButton", "hammering fires, and never gives the special",
    "A.A.A.A.A.A.A.........",
    ".........F.F.F........");

  check("twoButtons", "each turns, and the shortest tap turns for one tick",
    "AAAAA..........B..........BBBB.",
    "..<<<...........>...........>>.");
  check("twoButtons", "a tap of both fires, and a ragged one does not turn",
    "AA===B...",
    "......F..");
  check("twoButtons", "holding both walks, and lifting one turns",
    "=========AAAA.",
    "......U^^^^<<.");
  check("twoButtons", "A B A is the map, and B A B the special",
    "AAA..BBB..AAA..........BBB..AAA..BBB.",
    "..<....>....<M...........>....<....>S");
  check("twoButtons", "slow taps to take aim are neither",
    "AAA.........BBB.........AAA.",
    "..<...........>...........<.");
  check("twoButtons", "nor are long turns to and fro",
    "BBBBBBBBBB.AAA.BBB.",
    "..>>>>>>>>...<...>.");

  check("threeButtons", "B fires on a tap and walks on a hold, and A and C steer",
    "BB.BBBBBBBaaaacccc.",
    "..F......U^^\\\\\\\\/u.");
  check("threeButtons", "a tap of A and C is the map, and a hold the special",
    "A+++C..++++++++++++++++..",
    ".....M..............S....");
  check("threeButtons", "a shot that is taken between chords does not lose the next",
    "B.++.",
    ".F..M");
});

describe("controls", () => {
  it("are quiet again soon after any presses end", () => {
    const controls = fc.constantFrom("oneButton", "twoButtons", "threeButtons");
    const presses = fc.array(
      fc.tuple(fc.nat(7), fc.integer({ min: 1, max: 20 })),
    );
    fc.assert(
      fc.property(controls, presses, (name, runs) => {
        const scheme = buttonScheme(name);
        for (const [pressed, ticks] of [...runs, [0, 10]]) {
          for (let i = 0; i < ticks; i++)
            expect(scheme(pressed) & ~CHORD).to.be.within(0, 0xfff);
        }
        for (let i = 0; i < 30; i++) expect(scheme(0)).to.equal(0);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it("give one finger every action but looking and jumping, in zones of at least 30 pixels on any board", () => {
    for (const { width, height } of BOARDS) {
      const areas = new Map();
      for (let i = 0; i < width * height; i++) {
        const input = touchInput(
          i % width,
          Math.floor(i / width),
          width,
          height,
        );
        areas.set(input, (areas.get(input) ?? 0) + 1);
      }
      const { LookUp, LookDown, Jump, ...needed } = Button;
      expect([...areas.keys()]).to.include.members(Object.values(needed));
      expect(areas).not.to.have.any.keys(LookUp, LookDown, Jump);
      expect(Math.min(...areas.values())).to.be.at.least((width / 3) * 30);
    }
    expect(TOUCH_LABELS).to.have.length(TOUCH_ZONES.length);
  });

  it("take a touch just off the screen as the nearest zone", () => {
    expect(touchInput(-5, 90, 320, 240)).to.equal(Button.TurnLeft);
    expect(touchInput(330, 279, 320, 240)).to.equal(Button.Special);
  });

  it("have help that fits the smallest panel", () => {
    for (const line of Object.values(CONTROLS_HELP).flat()) {
      expect(textWidth(line), line).to.be.at.most(240);
    }
  });
});
