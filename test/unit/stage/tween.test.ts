import { expect } from "chai";
import { headlessMachine } from "../../../sim/headless.js";
import {
  Button,
  Clock,
  ONE,
  Stage,
  buildLevel,
  centreOf,
  nameId,
} from "../../../src/index.js";
import { planOf, poseOf, testPack } from "../../support/levels.js";

const MAP = ["........#...", "@.......D...", "........#..."];
const pack = testPack({
  levels: [
    {
      name: "hall",
      level: buildLevel(
        planOf(MAP, {
          lifts: [{ x: 5, y: 2, floorTo: ONE / 2, repeats: true }],
          things: [
            { ...poseOf(4.5, 0.5), type: nameId("rat"), texture: 8 },
            { ...poseOf(5.5, 2.5), texture: 9, size: ONE / 2 },
          ],
        }),
      ),
    },
  ],
});

/** A stage in which a rat walks, a door opens, a lift rises and darts fly; on a host whose lag the test sets. */
function playing() {
  const machine = headlessMachine(pack);
  const time = (machine.screen.time = { ticks: 0, lag: 0, isHeeded: false });
  const kinds = {
    rat: { think: (rat) => void stage.actors.walk(rat, 128) },
    dart: { speed: 512, texture: 7, size: ONE / 4 },
  };
  const stage = new Stage(machine, { kinds });
  stage.load(0);
  // The lift gives the level heights with its first move, which changes how floors are shaded.
  stage.tick(0);
  stage.world.openDoor(8, 1);
  stage.launch("dart");
  const tick = (input = 0) => {
    time.ticks++;
    if (input !== null) stage.tick(input);
  };
  const frameAt = (lag) => {
    time.lag = lag;
    stage.draw();
    return machine.screen.hash();
  };
  return { stage, tick, frameAt };
}

describe("a stage that is drawn between ticks", () => {
  const INPUTS = [
    Button.Forward,
    Button.Forward | Button.TurnLeft,
    Button.TurnRight,
    Button.LookUp,
  ];

  it("shows, a whole tick behind, what a slow host showed a tick ago; and plays the same game", () => {
    const [slow, quick] = [playing(), playing()];
    quick.frameAt(1);
    const frames = new Set();
    for (let tick = 0; tick < 14; tick++) {
      const last = slow.frameAt(0);
      [slow, quick].forEach((host) => host.tick(INPUTS[tick % 4]));
      expect(quick.frameAt(ONE), `tick ${tick}`).to.equal(last);
      frames.add(last).add(quick.frameAt(ONE / 2));
      expect(quick.stage.snapshot()).to.eql(slow.stage.snapshot());
      expect(quick.stage.hash()).to.equal(slow.stage.hash());
    }
    expect(frames.size).to.equal(28);
  });

  it("has the eye, a door and a lift half way at half a tick, turning the short way round", () => {
    const { stage, tick, frameAt } = playing();
    const { view, world, player } = stage;
    tick();
    frameAt(1);
    const lift = world.level.cells[world.level.indexOf(5, 2)];
    const state = (eye, floors, boxes) => [
      eye.x,
      floors[lift],
      (boxes[0] >> 8) & 0xff,
    ];
    const now = () => state(player, world.floors, world.fixtures.boxes);
    const before = now();
    tick(Button.Forward | Button.TurnLeft);
    frameAt(ONE / 2);
    state(view, view.scene.floors, view.scene.boxes).forEach((shown, i) => {
      expect(now()[i]).not.to.equal(before[i]);
      expect(shown).to.be.closeTo((before[i] + now()[i]) / 2, 1);
    });
    expect(view.angle & 0xffff).to.be.closeTo(65536 - 273, 1);
  });

  it("stands still while the game does not tick it, sparks and all", () => {
    const { stage, tick, frameAt } = playing();
    const spark = stage.particles.define({
      colour: 0xffff,
      size: 400,
      speed: 400,
      life: 30,
    });
    stage.particles.emit(spark, centreOf(3), centreOf(1), ONE / 2, 20);
    tick(Button.Forward);
    const still = frameAt(0);
    frameAt(1);
    tick(null);
    expect([ONE, ONE / 3].map(frameAt)).to.eql([still, still]);
  });

  it("does not show the way to a place where the player was put, or to another level", () => {
    for (const jump of [
      ({ player }) => player.place(poseOf(3.5, 0.5, 90)),
      (stage) => stage.restart(),
    ]) {
      const { stage, tick, frameAt } = playing();
      tick(Button.Forward);
      frameAt(1);
      tick();
      jump(stage);
      frameAt(ONE);
      const { x, y, angle } = stage.player;
      expect(stage.view).to.include({ x, y, angle });
    }
  });
});

describe("a clock", () => {
  const settle = (clock, milliseconds, isHeeded = true) => {
    for (let i = 0; i < 40; i++) {
      clock.isHeeded = isHeeded;
      clock.noteFrame(milliseconds);
    }
    clock.advance(10);
    return clock.lag > 0;
  };

  it("lags only while a stage's frames are quick", () => {
    const clock = new Clock();
    expect([28, 24, 18, 24, 28].map((cost) => settle(clock, cost))).to.eql([
      false,
      false,
      true,
      true,
      false,
    ]);
    expect(settle(new Clock(), 1, false)).to.equal(false);
  });
});
