/** Shots and sight on random levels with every shape, against a floating-point ray among convex solids. */
import { expect } from "chai";
import {
  Hit,
  ONE,
  Part,
  TileKind,
  World,
  buildLevel,
  castRay,
  hitscan,
  toFixed,
  toRadians,
} from "../../../src/index.js";
import { seeded } from "../../support/levels.js";
import { randomStoreys } from "../../support/random-storeys.js";
import { firstMeeting, solidsOf } from "../../support/solids.js";
import { stageIn } from "../actors/stage.js";

/** Four 4096ths of a tile. */
const MARGIN = 4 / ONE;
const SEEDS = Number(process.env.POCOCASTER_SEEDS ?? 30);
/** In these, a ray that is nearly level comes into a cell at the very height of its floor or its ceiling. */
const GRAZING_SEEDS = [204, 494];
/** In these, a ray ends on an edge, or passes over a movable wall that is under the sky. */
const EDGE_SEEDS = [125, 350, 376, 386, 593, 691, 818];
/** In these, an actor is almost straight over or under the player. */
const STEEP_SEEDS = [193, 379, 535, 841, 891];

/** Each level has doors and push walls part way, and lifts wherever they have got to. */
function forRandomWorlds(check) {
  const seeds = Array.from({ length: SEEDS }, (_, i) => i + 1);
  for (const seed of [
    ...seeds,
    ...GRAZING_SEEDS,
    ...EDGE_SEEDS,
    ...STEEP_SEEDS,
  ]) {
    const random = seeded(seed);
    const plan = randomStoreys(seed);
    const world = new World(buildLevel(plan));
    const top = (plan.storeys.at(-1)?.height ?? 0) / ONE + 1.5;
    const point = () => [9 * random(), 9 * random(), top * random()];
    for (let i = 0; i < 200; i++) {
      const [x, y, z] = point().map(toFixed);
      world.use({ x, y, z, angle: Math.floor(random() * 65536) });
    }
    for (let ticks = random() * 45; ticks > 1; ticks--) world.tick();
    check(world, point, random, seed);
  }
}

/**
 * Under the sky, what has no top of its own is only as high as it is drawn: sky.test.ts
 * has those rules. This says whether a line gets above the lowest that such a thing can be.
 */
function mayBeOverRoofs(world, { solid, share }, from, way) {
  const isDrawnLower = solid?.fixture || solid?.top(0, 0) === Infinity;
  const z = from[2] + way[2] * share;
  return (
    world.level.sky !== 0 &&
    (!solid || (isDrawnLower && z > lowestTop(solid) - MARGIN))
  );
}

describe("among storeys, diagonals and ramps", () => {
  it("a ray ends where a floating-point one does, on a face that looks the same way @slow", () => {
    const met = { diagonal: 0, ramp: 0, ceiling: 0, fixture: 0, upstairs: 0 };
    forRandomWorlds((world, point, random, seed) => {
      const solids = solidsOf(world, "shots");
      for (let i = 0; i < 150; i++) {
        const [x, y, z] = point().map(toFixed);
        const angle =
          random() < 0.1 ? (i & 7) << 13 : Math.floor(random() * 65536);
        const slope = Math.round((random() - 0.5) * 2 ** (9 + random() * 5));
        const from = [x / ONE, y / ONE, z / ONE];
        const radians = toRadians(angle);
        const way = [Math.cos(radians), Math.sin(radians), slope / ONE];
        const [early, late] = [MARGIN, -MARGIN].map((margin) =>
          firstMeeting(solids, from, way, margin),
        );
        if ([early, late].some((it) => mayBeOverRoofs(world, it, from, way)))
          continue;

        const hit = new Hit();
        const found = castRay(world, x, y, angle, hit, Infinity, z, slope);
        const what = JSON.stringify({ seed, from, angle, slope, hit });
        const length = hit.distance / ONE;
        // Nothing shows beyond a door or a movable wall that has the sky over it.
        const isLost = (solid) =>
          solid.fixture &&
          solid.x === hit.cellX &&
          solid.y === hit.cellY &&
          hit.z > solid.top() * ONE;
        if (!found && solids.some(isLost)) continue;
        const isOverParapet = !world.level.contains(hit.cellX, hit.cellY);
        expect(found || isOverParapet, what).to.equal(true);
        expect(length, what).to.be.within(
          early.share - MARGIN,
          late.share + MARGIN,
        );
        [hit.x, hit.y, hit.z].forEach((place, axis) => {
          const expected = from[axis] + way[axis] * length;
          expect(place / ONE, what).to.be.closeTo(expected, 0.01);
        });

        // At an edge, grown and shrunk solids may both show a face that the true ones do not.
        const { normal, solid } = firstMeeting(solids, from, way, 0);
        if (!found || !early.normal || early.normal !== late.normal) continue;
        const part = [Part.Ceiling, Part.Side, Part.Floor];
        expect(hit.part, what).to.equal(part[Math.sign(normal[2] + 0) + 1]);
        const along = [hit.x, hit.y].filter(
          (_, axis) => Math.abs(normal[axis]) < 1 || axis !== (hit.side & 1),
        );
        if (along.some((at) => ((at + 4) & 4095) <= 8)) continue;
        expect([hit.cellX, hit.cellY], what).to.eql([solid.x, solid.y]);
        if (hit.part === Part.Side) {
          const out = toRadians(hit.normal);
          const cosine = Math.cos(out) * normal[0] + Math.sin(out) * normal[1];
          expect(cosine, what).to.be.closeTo(1, 1e-6);
        }
        met.diagonal += normal[0] * normal[1] !== 0;
        met.ramp += normal[2] > 0 && normal[2] < 1;
        met.ceiling += normal[2] < 0;
        met.fixture += solid.fixture > TileKind.Wall;
        met.upstairs += hit.z > 2 * ONE;
      }
    });
    expect(Math.min(...Object.values(met)), JSON.stringify(met)).to.be.above(
      20,
    );
  });

  it("an actor sees the player just when a floating-point line from eye to eye is clear, and a shot agrees @slow", () => {
    const seen = { clear: 0, hidden: 0, acrossStoreys: 0, shot: 0 };
    forRandomWorlds((world, point, _, seed) => {
      const { player, actors } = stageIn(world);
      const [solids, shields] = ["sight", "shots"].map((stops) =>
        solidsOf(world, stops),
      );
      for (let i = 0; i < 250; i++) {
        const [x, y, z] = point().map(toFixed);
        actors.clear();
        const actor = actors.spawn(
          {},
          ...point().slice(0, 2).map(toFixed),
          0,
          toFixed(point()[2]),
        );
        if (!actor || !player.place({ x, y, z, angle: 0 })) continue;
        const [from, to] = [actor, player].map((body) =>
          [body.x, body.y, body.z + ONE / 2].map((part) => part / ONE),
        );
        const way = to.map((part, axis) => part - from[axis]);
        const sees = actors.sees(actor, 20 * ONE);
        const margin = sees ? -MARGIN : MARGIN;
        const meeting = firstMeeting(solids, from, way, margin);
        const isDoubtful = (it) =>
          it.share <= 1 && mayBeOverRoofs(world, it, from, way);
        // A door that has the sky over it stands at every height.
        if (
          isDoubtful(meeting) ||
          (world.level.sky && crossesFixture(solids, from, way))
        )
          continue;
        const what = JSON.stringify({ seed, from, to });
        expect(meeting.share > 1, what).to.equal(sees);
        seen[sees ? "clear" : "hidden"]++;
        seen.acrossStoreys += sees && Math.abs(way[2]) > 1;

        if (!sees || firstMeeting(shields, from, way, 0.01).share <= 1)
          continue;
        actors.face(actor);
        const target = hitscan(actors, actor, actor.angle, new Hit());
        expect(target === player, what).to.equal(true);
        seen.shot++;
      }
    });
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).to.be.above(
      20,
    );
  });
});

/** Whether a line passes over the cell of a shut door or a movable wall, at any height. */
function crossesFixture(solids, from, way) {
  const columns = solids
    .filter((solid) => solid.fixture)
    .map((solid) => ({ planes: solid.planes.slice(0, 4) }));
  return firstMeeting(columns, from, way, MARGIN).share <= 1;
}

function lowestTop({ fixture, bottom }) {
  return fixture || bottom === -Infinity ? Math.max(bottom, 1) : bottom;
}
