/** A level with all that can move, played at random. */
import { expect } from "chai";
import {
  Button,
  ONE,
  TileKind,
  World,
  blast,
  breakWalls,
  buildLevel,
  centreOf,
} from "../../../src/index.js";
import { seeded } from "../../support/levels.js";
import { randomTerraces, spanOf } from "../../support/terraces.js";
import { inPlay, stageIn } from "../actors/stage.js";

const SIDE = 7;
const FIXTURES = { "#": 0.04, D: 0.05, R: 0.05, P: 0.06, W: 0.04, G: 0.02 };

function randomLevel(random) {
  const pick = (count) => Math.floor(random() * count);
  const plan = randomTerraces(random, SIDE, SIDE, FIXTURES);
  const ground = (pick(3) - 1) * 3 * ONE;
  plan.tiles = plan.tiles.map((tile) =>
    tile.kind !== TileKind.Floor
      ? tile
      : {
          ...tile,
          floorHeight: ground + (pick(2) ? 0 : tile.floorHeight),
          ceilingHeight: ground + Math.max(tile.ceilingHeight, ONE),
        },
  );
  const floors = [...plan.tiles.keys()].filter(
    (cell) => plan.tiles[cell].kind === TileKind.Floor,
  );
  const cellOf = (cell) => ({ x: cell % SIDE, y: Math.floor(cell / SIDE) });
  plan.lifts = floors
    .filter((_, i) => i % 9 === 1)
    .map((cell) => ({
      ...cellOf(cell),
      floorTo: ground + (pick(16) - 6) * 512,
      speed: 64 << pick(6),
      repeats: pick(2) === 0,
    }));
  plan.areas = ["a", "b"].map((name) => ({
    name,
    x: pick(5),
    y: pick(5),
    width: 3,
    height: 2,
  }));
  return { plan, ground };
}

/** Fails if a body's disc is in a solid cell, or over a higher floor, or under a lower roof. */
function expectRoom(plan, world, body, when) {
  for (let y = (body.y >> 12) - 1; y <= (body.y >> 12) + 1; y++) {
    for (let x = (body.x >> 12) - 1; x <= (body.x >> 12) + 1; x++) {
      const dx = Math.max(x * ONE - body.x, body.x - (x + 1) * ONE, 0);
      const dy = Math.max(y * ONE - body.y, body.y - (y + 1) * ONE, 0);
      if (Math.hypot(dx, dy) >= body.radius - 2) continue;
      const isIn = (what) =>
        expect.fail(`${when}: in the ${what} of (${x}, ${y})`);
      if (world.isSolid(x, y)) isIn("wall");
      const { floor, roof } = spanOf(plan, world, x, y);
      if (body.z < floor * ONE) isIn("floor");
      if (body.z + body.height > roof * ONE) isIn("ceiling");
    }
  }
}

describe("among lifts, doors and moving walls, on any floor", () => {
  it("no body is ever in a floor, a wall or a ceiling @slow", () => {
    for (let seed = 0; seed < 20; seed++) {
      const random = seeded(seed);
      const pick = (count) => Math.floor(random() * count);
      const { plan, ground } = randomLevel(random);
      const world = new World(buildLevel(plan));
      const { player, actors, shots } = stageIn(world);
      const anywhere = () => ({
        x: pick(SIDE * ONE),
        y: centreOf(pick(SIDE)),
        angle: pick(4) << 14,
      });
      const land = ({ x, y, z }) => {
        blast(
          actors,
          x,
          y,
          1,
          (body) => actors.move(body, body.x - x, body.y - y),
          z,
        );
        breakWalls(world, x, y, 1, z);
      };
      let input = 0;
      for (let tick = 0; tick < 400; tick++) {
        const { x, y } = anywhere();
        if (actors.count < 8)
          actors.spawn(
            { radius: 128 + pick(1921), height: 1000 + pick(3000) },
            x,
            y,
          );
        if (tick % 10 === 0)
          input = Button.Forward | pick(64) | (pick(2) && Button.Jump);
        if (tick % 50 === 0) player.place(anywhere());
        if (tick % 20 === 0) shots.launch({ speed: 2000 }, player);
        if (tick % 30 === 29) {
          const move = pick(2) ? "moveFloor" : "moveCeiling";
          world[move](
            "ab"[pick(2)],
            ground + (pick(16) - 4) * 512,
            64 << pick(7),
          );
        }
        world.use(anywhere());
        actors.movePlayer(input);
        shots.tick(land);
        actors.tick((actor) => actors.chase(actor, 100 * actor.id));
        world.tick();
        for (const body of [player, ...inPlay(actors)]) {
          expectRoom(
            plan,
            world,
            body,
            `seed ${seed}, tick ${tick}, body ${body.id}`,
          );
        }
      }
    }
  });
});
