import { expect } from "chai";
import { headlessMachine } from "../../../sim/headless.js";
import { ONE, Stage, buildLevel, centreOf } from "../../../src/index.js";
import { planOf, testPack } from "../../support/levels.js";

const [X, Y] = [centreOf(2), centreOf(0)];

function stageOf(rules) {
  const level = buildLevel(planOf("@...."));
  const machine = headlessMachine(testPack({ levels: [{ name: "a", level }] }));
  const warnings = [];
  machine.screen.onWarning = (message) => warnings.push(message);
  const stage = new Stage(machine, rules);
  stage.cast();
  return { stage, warnings };
}

describe("a picture that would not show", () => {
  it("is reported once for each kind that is put into play without one", () => {
    const { stage, warnings } = stageOf({
      kinds: { rta: { health: 1 }, cion: {}, blot: { speed: ONE }, idle: {} },
    });
    for (const x of [X, X + ONE]) {
      stage.spawn("rta", x, Y);
      stage.add("cion", x, Y);
      stage.launch("blot");
    }
    const names = warnings.map((text) => /"(\w+)" is invisible/.exec(text)[1]);
    expect(names).to.eql(["rta", "cion", "blot"]);
  });

  it("is not reported for a kind that has a texture, even 0", () => {
    const { stage, warnings } = stageOf({
      kinds: { trap: { texture: 0 }, coin: { texture: 8 } },
    });
    stage.add("trap", X, Y);
    stage.add("coin", X, Y);
    expect(warnings).to.eql([]);
  });

  const texture = "rat";
  for (const [name, call] of Object.entries({
    kinds: () => stageOf({ kinds: { rat: { texture } } }),
    particles: () => stageOf({ particles: { dust: { texture } } }),
    "things.add": (s) => s.things.add({ texture }, X, Y),
    setTexture: (s) => s.things.setTexture(s.things.add({}, X, Y), texture),
    "actors.spawn": (s) => s.actors.spawn({ texture }, X, Y),
    launch: (s) => s.projectiles.launch({ texture, speed: ONE }, s.player, 0),
    addSprite: (s) => s.view.addSprite(texture, X, Y),
    addSpriteAt: (s) => s.view.addSpriteAt(texture, X, Y, 0),
    addStamp: (s) => s.view.addStamp(texture, 0, 0, 32),
  })) {
    it(`is refused by ${name}, if it is a name`, () => {
      const { stage } = stageOf();
      expect(() => call(stage)).to.throw(RangeError, /texture.*rat/);
      expect(stage.actors.count + stage.projectiles.count).to.equal(0);
    });
  }
});
