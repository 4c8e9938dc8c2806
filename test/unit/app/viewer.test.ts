import { expect } from "chai";
import { headlessMachine } from "../../../sim/headless.js";
import {
  Button,
  Role,
  buildLevel,
  fromFixed,
  viewer,
} from "../../../src/index.js";
import { planOf, poseOf, testPack } from "../../support/levels.js";

function start(...plans) {
  const levels = plans.map((plan, i) => ({
    name: `level${i}`,
    level: buildLevel(plan),
  }));
  const machine = headlessMachine(testPack({ levels }));
  const app = viewer(machine);
  const hold = (input, ticks) => {
    for (let i = 0; i < ticks; i++) app.tick(input);
    return fromFixed(app.player.x);
  };
  return { machine, app, hold };
}

const thing = (x, role, value) => ({
  ...poseOf(x, 0.5),
  role,
  value,
  texture: 8,
});

describe("the viewer", () => {
  it("opens a door that is walked into, and a locked one only with its key", () => {
    const locked = start(
      planOf("@.D.2.", { things: [thing(1.5, Role.Key, 1)] }),
    );
    expect(locked.hold(Button.Forward, 100)).to.equal(3.75);
    const open = start(planOf("@.D.2.", { things: [thing(1.5, Role.Key, 2)] }));
    expect(open.hold(Button.Forward, 100)).to.equal(5.75);
  });

  it("opens secrets with Use", () => {
    for (const map of ["@W.#", "@P.."]) {
      const { hold } = start(planOf(map));
      expect(hold(Button.Forward, 20)).to.equal(0.75);
      hold(Button.Use, 1);
      expect(hold(Button.Forward, 100)).to.equal(2.75);
    }
  });

  it("stops at an obstacle's cell, but not at a prop", () => {
    const things = [thing(1.5, Role.Prop), thing(3.5, Role.Obstacle)];
    expect(
      start(planOf("@.....", { things })).hold(Button.Forward, 100),
    ).to.equal(2.75);
  });

  it("pushes no wall onto a key", () => {
    const { hold } = start(
      planOf("@P..", { things: [thing(3.5, Role.Key, 1)] }),
    );
    hold(Button.Use, 1);
    expect(hold(Button.Forward, 100)).to.equal(1.75);
  });

  it("has room for the things of its fullest level @slow", () => {
    const props = Array.from({ length: 2000 }, () => thing(0.5, Role.Prop));
    const { hold } = start(
      planOf("@.", { things: [thing(1.5, Role.Exit)] }),
      planOf("@.....", { things: [...props, thing(4.5, Role.Obstacle)] }),
    );
    expect(hold(Button.Forward, 100)).to.equal(3.75);
  });

  it("goes on to the next level at an exit", () => {
    const { app, hold } = start(
      planOf("@..", { things: [thing(2.5, Role.Exit)] }),
      planOf("....@..."),
    );
    expect(hold(Button.Forward, 100)).to.equal(7.75);
    expect(app.stage.levelNumber).to.equal(1);
  });

  it("sends the status bar only when it changes", () => {
    const { machine, app, hold } = start(
      planOf("@...", { things: [thing(2.5, Role.Key, 1)] }),
    );
    const sent = () => {
      machine.screen.pixelsSent = 0;
      app.draw();
      return machine.screen.pixelsSent / 320;
    };
    expect([sent(), sent()]).to.eql([240, 200]);
    hold(Button.Forward, 20);
    expect([sent(), sent()]).to.eql([240, 200]);
  });

  it("goes round a mini-map, a full map and none", () => {
    const { machine, app, hold } = start(planOf("@... ...."));
    const hashes = [0, 1, 2, 3].map(() => {
      app.draw();
      hold(Button.Map, 5);
      hold(0, 1);
      return machine.screen.hash();
    });
    expect(new Set(hashes).size).to.equal(3);
    expect(hashes[3]).to.equal(hashes[0]);
  });
});
