/**
 * What players have saved must open in every later release. While a version has not been
 * released, POCOCASTER_RECORD=1 writes its file again. After that, the file never changes.
 */
import fs from "node:fs";
import { expect } from "chai";
import {
  Automap,
  Button,
  ONE,
  Random,
  Restored,
  Role,
  centreOf,
} from "../../../src/index.js";
import { SNAPSHOT_VERSION } from "../../../src/stage/snapshot/format.js";
import { planOf, poseOf } from "../../support/levels.js";
import { hold, stageOf, thing } from "./stages.js";

const fileOf = (version) =>
  new URL(`../../fixtures/snapshots/version-${version}.json`, import.meta.url);

function game() {
  const plan = planOf(["@..D......", "###.......", "###......."], {
    ambient: 8,
    things: [
      thing(1.5, "key", { role: Role.Key, value: 2 }),
      thing(8.5, "torch", { light: 3 }),
      thing(9.5, "rat"),
    ],
    lifts: [{ x: 6, y: 2, floorTo: ONE >> 1, speed: 16, repeats: true }],
    areas: [{ name: "lever", x: 0, y: 1 }],
  });
  const state = { name: "", bag: [], random: new Random(), foe: undefined };
  const think = (rat) => stage.actors.walkTo(rat, centreOf(4), centreOf(2), 99);
  const kinds = {
    rat: { think, health: 5, light: 1, data: { bites: 0 } },
    dart: { texture: 3, speed: 99 },
  };
  const particles = { spark: { colour: 9, life: 99 } };
  const rules = { state, kinds, particles, remembers: true };
  const stage = stageOf(rules, { hall: plan, cellar: plan });
  return { stage, state, automap: new Automap(stage.world) };
}

function play() {
  const { stage, state, automap } = game();
  for (const level of ["hall", "cellar"]) {
    stage.load(level);
    stage.world.setTextures("lever", { texture: 7 });
    stage.actors.list[0].health = 2;
    stage.actors.list[0].data.bites = 3;
    stage.launch("dart");
    stage.emit("spark", centreOf(8), centreOf(1), ONE >> 1, 4);
    hold(stage, Button.Forward, 20);
    automap.tick(stage.player);
  }
  Object.assign(state, { name: "Zoë", foe: stage.actors.list[0] });
  state.bag.push("rope", 1.5);
  return stage.snapshot();
}

describe("a stored snapshot", () => {
  before(() => {
    if (!process.env.POCOCASTER_RECORD) return;
    fs.writeFileSync(fileOf(SNAPSHOT_VERSION), `${JSON.stringify(play())}\n`);
  });

  for (let version = 1; version <= SNAPSHOT_VERSION; version++) {
    it(`of version ${version} opens whole`, () => {
      const list = JSON.parse(fs.readFileSync(fileOf(version), "utf8"));
      const { stage, state, automap } = game();
      const { world, actors, things, projectiles, particles } = stage;
      expect(stage.restore(list)).to.equal(Restored.Whole);
      expect(state).to.deep.include({ name: "Zoë", bag: ["rope", 1.5] });
      expect(state.foe).to.equal(actors.list[0]);
      expect([stage.levelNumber, particles.count]).to.eql([1, 4]);
      if (version === SNAPSHOT_VERSION)
        expect(Array.from(stage.snapshot()), "the format has changed").to.eql(
          list,
        );

      for (const next of ["hall", "cellar"]) {
        expect(stage.player).to.include(poseOf(2.75, 0.5));
        expect(stage).to.include({ keys: 2, ticks: 20 });
        expect([things.count, projectiles.count]).to.eql([1, 1]);
        expect(actors.list[0]).to.deep.include({
          health: 2,
          data: { bites: 3 },
        });
        expect(actors.list[0].x).to.be.within(9 * ONE, 9.25 * ONE);
        expect(world.floorAt(6, 2)).to.be.within(1, (ONE >> 1) - 1);
        expect(world.fixtures.progress[0]).to.be.within(1, 127);
        expect([...world.tiles]).to.include(7);
        expect(world.light[stage.level.indexOf(8, 1)]).to.be.above(8);
        expect([2, 5].map((x) => automap.hasSeen(x, 0))).to.eql([true, false]);
        stage.load(next);
      }
    });
  }
});
