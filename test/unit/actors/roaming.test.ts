/** On random levels with every shape, an actor arrives wherever `check`'s steps lead, and says `NoWay` everywhere else. */
import { expect } from "chai";
import { canEnter, fitsStep } from "../../../src/actors/passage.js";
import { floorOfNode, middleX, middleY } from "../../../src/actors/places.js";
import { Walk, World, buildLevel } from "../../../src/index.js";
import { nodeAt } from "../../../src/world/cells.js";
import { neighboursOf } from "../../../tools/reading/levels/neighbours.js";
import { seeded } from "../../support/levels.js";
import { randomStoreys } from "../../support/random-storeys.js";
import { stageIn } from "./stage.js";

const LEVELS = Number(process.env.POCOCASTER_LEVELS ?? 30);

/** A plain flood forward from a node, where the engine searches backward from its goal. Nearest first. */
function floodFrom({ world, things }, start, size) {
  const nodes = new Set([start]);
  for (const from of nodes) {
    for (const { to, side } of neighboursOf(world.level, from)) {
      const isOpen = canEnter(things, to, size.radius);
      if (isOpen && fitsStep(world, from, to, side, size)) nodes.add(to);
    }
  }
  return [...nodes];
}

/** Sends an actor of some size to a far node that it can reach, and first asks for one that it cannot. */
function roam(seed, size, speed) {
  const random = seeded(seed + size.radius);
  const stage = stageIn(new World(buildLevel(randomStoreys(seed))));
  const { world, actors, things } = stage;
  const { level } = world;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const placeOf = (node) => [
    middleX(level, node, size.radius),
    middleY(level, node, size.radius),
    floorOfNode(world, node),
  ];
  const open = Array.from({ length: level.nodeCount }, (_, i) => i).filter(
    (node) => canEnter(things, node, size.radius),
  );
  const [x, y, z] = placeOf(pick(open));
  const actor = actors.spawn(size, x, y, 0, z);
  if (!actor) return undefined;
  actor.solid = false;
  const walkTo = (node) => {
    const [x, y, z] = placeOf(node);
    return actors.walkTo(actor, x, y, speed, z);
  };
  const here = () => nodeAt(world, actor.x, actor.y, actor.z);

  const reached = floodFrom(stage, here(), size);
  const beyond = pick(open.filter((node) => !reached.includes(node)));
  if (beyond) expect(walkTo(beyond), `seed ${seed}`).to.equal(Walk.NoWay);
  const goal = pick(reached.slice(reached.length >> 1));
  let walk = Walk.Going;
  for (let tick = 0; tick < 6000 && walk === Walk.Going; tick++) {
    actors.tick(() => (walk = walkTo(goal)));
    world.tick();
  }
  return { walk, isThere: here() === goal };
}

describe("an actor in a random level", () => {
  it("arrives, if it is no wider than the player @slow", () => {
    let errands = 0;
    for (let seed = 0; seed < LEVELS; seed++) {
      for (const radius of [300, 1024]) {
        const height = [2560, 2560, 1000, 3500][seed % 4];
        const speed = [256, 128, 500, 1000, 2048][seed % 5];
        const end = roam(seed, { radius, height }, speed);
        if (!end) continue;
        expect(end, `seed ${seed}`).to.eql({
          walk: Walk.Arrived,
          isThere: true,
        });
        errands++;
      }
    }
    expect(errands).to.be.above(LEVELS);
  });

  it("arrives or gives up, however wide it is", () => {
    const walks = [];
    for (let seed = 0; seed < LEVELS; seed++) {
      const radius = [1400, 1800, 2048][seed % 3];
      const end = roam(seed, { radius, height: 2560 }, 400);
      if (end) walks.push(end.walk);
    }
    expect(walks).not.to.include(Walk.Going);
    const arrived = walks.filter((walk) => walk === Walk.Arrived);
    expect(arrived.length).to.be.above(0.9 * walks.length);
  });
});
