import { expect } from "chai";
import fc from "fast-check";
import { openStick } from "../../../host/input/stick.js";
import {
  Button,
  FULL_LEAN,
  ONE,
  Player,
  Presses,
  TOUCH,
  World,
  buildLevel,
  steerOf,
  strafeOf,
  touchX,
  touchY,
  turnBetween,
  turnOf,
  walkOf,
  withStick,
  withTouch,
  withTurn,
} from "../../../src/index.js";
import { planOf } from "../../support/levels.js";

const ALL = Object.values(Button).reduce((all, one) => all | one);
const buttons = fc.nat(ALL);
const lean = fc.integer({ min: -FULL_LEAN, max: FULL_LEAN });

describe("an input", () => {
  it("holds a touch's place beside any buttons", () => {
    fc.assert(
      fc.property(
        buttons,
        fc.nat(511),
        fc.nat(511),
        lean,
        (down, x, y, walk) => {
          const input = withStick(withTouch(down, x, y), 0, walk >> 2, 0);
          expect([input & ALL, touchX(input), touchY(input)]).to.eql([
            down,
            x,
            y,
          ]);
          expect([turnOf(input), walkOf(input)]).to.eql([0, walkOf(down)]);
        },
      ),
      { seed: 1 },
    );
    expect([touchX(withTurn(0, -1)), touchY(ALL)]).to.eql([-1, -1]);
  });

  it("holds a stick's leans, to the nearest step", () => {
    fc.assert(
      fc.property(lean, lean, lean, (walk, strafe, steer) => {
        const input = withStick(Button.Fire, walk, strafe, steer);
        expect(walkOf(input)).to.be.closeTo(walk, FULL_LEAN / 30 + 1);
        expect(strafeOf(input)).to.be.closeTo(strafe, FULL_LEAN / 14 + 1);
        expect(steerOf(input)).to.be.closeTo(steer, FULL_LEAN / 126 + 1);
        expect(!!(input & Button.Back)).to.equal(walk < -FULL_LEAN / 2);
        expect([turnOf(input), touchX(input)]).to.eql([0, -1]);
      }),
      { seed: 1 },
    );
    expect(walkOf(withStick(Button.Back, 50, 0, 0))).to.equal(-FULL_LEAN);
    expect(withStick(withTurn(0, 9), 200, 0, 0)).to.equal(
      withTurn(Button.Forward, 9),
    );
  });

  it("walks and turns the player as far as the stick leans", () => {
    const moved = (input) => {
      const player = new Player(
        new World(buildLevel(planOf("..... ..... ..@.. ..... ....."))),
      );
      const { x, y, angle } = player;
      player.tick(input);
      const length = Math.hypot(player.x - x, player.y - y) / (ONE >> 3);
      return [+length.toFixed(1), turnBetween(angle, player.angle)];
    };
    expect(moved(withStick(0, FULL_LEAN * 0.4, 0, FULL_LEAN / 3))).to.eql([
      0.4, 181,
    ]);
    expect(moved(withStick(0, FULL_LEAN, FULL_LEAN, -FULL_LEAN))).to.eql([
      1, -546,
    ]);
    expect(moved(Button.Back | Button.StrafeLeft)).to.eql([1, 0]);
  });

  it("tells what was pressed and released, and where a finger lifted", () => {
    const presses = new Presses();
    const after = (input) => {
      presses.read(input);
      return [presses.pressed, presses.released];
    };
    expect(after(withTurn(Button.Fire, -5))).to.eql([Button.Fire, 0]);
    expect(after(withTouch(Button.Fire, 3, 4))).to.eql([TOUCH, 0]);
    expect(after(withTouch(0, 300, 230))).to.eql([0, Button.Fire]);
    expect(after(0)).to.eql([0, TOUCH]);
    expect([presses.x, presses.y]).to.eql([300, 230]);
  });
});

describe("a stick on two pins", () => {
  it("rests where it starts, and reaches both ends", () => {
    const readings = { 34: 1800, 35: 2200 };
    class Analog {
      resolution = 12;
      constructor({ pin }) {
        this.read = () => readings[pin];
      }
    }
    const stick = openStick(Analog, { walk: 34, turn: 35, flipWalk: true });
    const at = (walk, turn) => {
      Object.assign(readings, { 34: walk, 35: turn });
      return [stick.walk(), stick.turn()];
    };
    expect(at(1900, 2100)).to.eql([0, 0]);
    expect(at(100, 100)).to.eql([FULL_LEAN, -FULL_LEAN]);
    expect(at(4000, 4000)).to.eql([-FULL_LEAN, FULL_LEAN]);
    expect(at(900, 1252)).to.eql([FULL_LEAN / 2, -FULL_LEAN / 2]);
  });

  // The millivolts at which each chip's raw readings begin and end, roughly.
  for (const [chip, low, high] of [
    ["ESP32", 140, 3150],
    ["ESP32-S3", 0, 3100],
    ["ESP32-C3", 0, 2900],
  ]) {
    it(`leans as far one way as the other on an ${chip}, and uses most of its throw`, () => {
      let millivolts = 1650;
      const reading = (from, to) =>
        Math.round(4095 * Math.min(1, (millivolts - from) / (to - from)));
      class Analog {
        resolution = 12;
        constructor({ esp32: { calibrated = true } = {} }) {
          this.read = () =>
            calibrated ? reading(0, 2450) : Math.max(0, reading(low, high));
        }
      }
      const { turn } = openStick(Analog, { walk: 34, turn: 35 });
      const at = (percent) => {
        millivolts = 1650 + 16.5 * percent;
        return turn();
      };
      for (let percent = 0; percent <= 100; percent++) {
        expect(at(percent), `${percent}%`).to.be.closeTo(-at(-percent), 1);
      }
      expect(at(60)).to.be.below(FULL_LEAN);
      expect(at(90)).to.equal(FULL_LEAN);
    });
  }
});
