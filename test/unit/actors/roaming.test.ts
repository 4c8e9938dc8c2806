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

/** Levels in which a slide along a wall, or a step across a corner, leads over a ledge or into a wall. */
const LEDGE_SEEDS = [1327, 2711, 4134, 8090, 8119, 8354, 11319, 14866];
/** Levels in which a wide body is held up by the floors, the roofs or the doors beside its way. */
const TIGHT_SEEDS = [
  59, 146, 155, 612, 1022, 1268, 1546, 1690, 1775, 1969, 2082, 2114, 2626, 2675,
  2738, 3256, 4522, 4622, 5959,
];

const ARRIVED = { walk: Walk.Arrived, isThere: true };

/** A plain flood forward from a node, where the engine searches backward from its goal. Nearest first. */
function floodFrom({ world, things }, start, size) {
  const nodes = new Set([start]);
  for (const from of nodes) {
    for (const { to, side } of neighboursOf(world.level, from)) {
      const isOpen = canEnter(things, to, size.radius);
      if (isOpen && fitsStep(things, from, to, side, size)) nodes.add(to);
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
    for (const seed of [...Array(LEVELS).keys(), ...LEDGE_SEEDS]) {
      for (const radius of [300, 1024]) {
        const height = [2560, 2560, 1000, 3500][seed % 4];
        const speed = [256, 128, 500, 1000, 2048][seed % 5];
        const end = roam(seed, { radius, height }, speed);
        if (!end) continue;
        expect(end, `seed ${seed}`).to.eql(ARRIVED);
        errands++;
      }
    }
    expect(errands).to.be.above(LEVELS);
  });

  it("arrives, however wide it is", () => {
    let errands = 0;
    for (const seed of [...Array(LEVELS).keys(), ...TIGHT_SEEDS]) {
      const radius = [1400, 1800, 2048][seed % 3];
      const end = roam(seed, { radius, height: 2560 }, 400);
      if (!end) continue;
      expect(end, `seed ${seed}`).to.eql(ARRIVED);
      errands++;
    }
    expect(errands).to.be.above(LEVELS / 2 + TIGHT_SEEDS.length);
  });

  it("gives up in the end, where a wide body only just fails to fit", () => {
    for (const seed of [5536, 6064, 8433]) {
      const radius = [1400, 1800, 2048][seed % 3];
      const { walk } = roam(seed, { radius, height: 2560 }, 400);
      expect(walk, `seed ${seed}`).not.to.equal(Walk.Going);
    }
  });
});
