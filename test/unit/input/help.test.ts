import { expect } from "chai";
import { startGame } from "../../../sim/start-game.js";
import {
  Button,
  CONTROLS_HELP,
  helpFor,
  keyOf,
  touchInput,
  turnOf,
  withKey,
  withStick,
  withTouch,
  withTurn,
} from "../../../src/index.js";

const NAMES = { Fire: "Duck", Use: "Open", Special: "Bomb", Map: "Pause" };
const MACHINES = [
  ...Object.keys(CONTROLS_HELP).map((controls) => ({ controls })),
  { controls: "touch", hasPads: true },
];

describe("the help", () => {
  it("has a game's names, and nothing for a button that it leaves out", () => {
    for (const machine of MACHINES) {
      for (const [button, name] of Object.entries(NAMES)) {
        const text = helpFor(machine, { [button]: name }).join("\n");
        const words = text.match(
          /DUCK|OPEN|BOMB|PAUSE|FIRE|USE|SPECIAL|MAP|JUMP|UNDEFINED/g,
        );
        expect(words, text).to.eql([name.toUpperCase()]);
      }
    }
  });

  it("says what each row of a touch screen does", () => {
    const { Forward, Back, Fire, Use } = Button;
    const buttons = { WALK: Forward, BACK: Back, DUCK: Fire, OPEN: Use };
    const rows = helpFor({ controls: "touch" }, NAMES).map((line) =>
      line.split(": "),
    );
    expect(rows.map(([row]) => row)).to.eql([
      "TOP ROW",
      "SECOND ROW",
      "THIRD ROW",
      "BOTTOM ROW",
    ]);
    rows.forEach(([, does], row) => {
      const words = does.split(", ");
      for (const y of [row * 60, row * 60 + 59]) {
        expect(touchInput(160, y, 320, 240)).to.equal(
          buttons[words[words.length >> 1]],
        );
      }
    });
  });

  it("refuses a name for a button that there is not", () => {
    const game = () => ({ tick() {}, draw() {}, buttons: { fire: "Duck" } });
    expect(() => startGame(game, {})).to.throw(
      TypeError,
      /Fire, Use.*Duck for fire/,
    );
  });
});

describe("a typed key", () => {
  it("is told apart from a turn, a touch and a stick", () => {
    for (const code of [8, 27, 49, 0xfb01]) {
      const input = withStick(withKey(Button.Forward, code), 30, 0, 0);
      expect([keyOf(input), turnOf(input), input & Button.Forward]).to.eql([
        code,
        0,
        1,
      ]);
    }
    const others = [
      withTurn(0, 49),
      withTouch(0, 49, 128),
      withStick(0, 99, 0, 0),
    ];
    expect(others.map(keyOf)).to.eql([0, 0, 0]);
  });
});
