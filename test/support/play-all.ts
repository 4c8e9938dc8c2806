/** A search that plays the real engine, a tick at a time, to find where a player can get to. It knows nothing of the rule for a step. */
import {
  Actors,
  Button,
  ONE,
  Player,
  Role,
  Things,
  World,
} from "../../src/index.js";
import { isHanging } from "../../src/actors/places.js";
import { Motion } from "../../src/world/areas.js";
import { Room, measureRoom } from "../../src/world/body.js";
import { gapOfCell, nodeAt, stopsBodies } from "../../src/world/cells.js";
import { liftAt } from "../../src/world/lifts.js";

const NEAR = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));

/**
 * Gives the `nodes` in which the player has stood, and the numbers of the `things`
 * that they have taken. States that differ by less than `grain` count as one. Without
 * `flukes`, the player never gets out from under a roof and above it in a single tick.
 */
export function playAll(
  level,
  { jumps = false, grain = ONE >> 2, flukes = true } = {},
) {
  const world = new World(level);
  const player = new Player(world);
  const things = new Things(world, player);
  const actors = new Actors(world, player, things);
  const all = Array.from({ length: level.thingCount }, (_, i) =>
    level.thing(i),
  );
  const ids = all.map((thing) => things.add(thing, thing.x, thing.y));
  const reached = { nodes: new Set(), things: new Set() };
  const tables = [world.memory, world.fixtures.boxes.buffer].map(
    (memory) => new Uint8Array(memory),
  );
  const room = new Room();
  let keys = 0;

  // A key that is held stays in the pool, as a prop.
  const holdKeys = (held) => {
    if (held === keys) return;
    keys = held;
    all.forEach(({ role, value }, i) => {
      if (role !== Role.Key) return;
      things.records.at(ids[i]).role =
        keys & (1 << (value - 1)) ? Role.Prop : role;
    });
  };
  const take = (_, value, role, x, y, id) => {
    reached.things.add(ids.indexOf(id));
    if (role === Role.Key) holdKeys(keys | (1 << (value - 1)));
    return false;
  };
  const tick = (input) => {
    const before = { ...player };
    actors.movePlayer(input);
    if (!flukes && player.z > before.z) {
      measureRoom(world, before, room);
      if (player.z + player.height > room.roof) Object.assign(player, before);
    }
    actors.tick();
    world.tick();
    things.collect(take);
    const { x, y, z } = player;
    if (player.zSpeed === 0 && !isHanging(world, x, y, z))
      reached.nodes.add(nodeAt(world, x, y, z));
  };

  const save = () => ({
    pose: { x: player.x, y: player.y, z: player.z, zSpeed: player.zSpeed },
    tables: tables.map((table) => table.slice()),
    moving: world.fixtures.movingCount,
    keys,
  });
  const load = (state) => {
    Object.assign(player, state.pose);
    tables.forEach((table, i) => table.set(state.tables[i]));
    world.fixtures.movingCount = state.moving;
    holdKeys(state.keys);
  };
  /** Far doors and lifts are left out: they can be had again by waiting. */
  const surroundings = () =>
    NEAR.map(([dx, dy]) => {
      const [x, y] = [(player.x >> 12) + dx, (player.y >> 12) + dy];
      const gap = gapOfCell(world, x, y, player.z);
      const lift = liftAt(level, x, y, gap);
      const end =
        lift < 0 ? "" : world.motions[lift * Motion.Words + Motion.End];
      const floor = world.floorAt(x, y, player.z) >> 10;
      return stopsBodies(world, gap) ? "#" : `${floor}/${end}`;
    }).join();
  const walls = () =>
    world.fixtures.states
      .slice(0, level.fixtureCount)
      .map((state, i) =>
        state < 4 ? 0 : 1 + Math.sign(world.fixtures.boxes[i] & 0xffff),
      )
      .join("");
  const nameOfState = () =>
    [
      Math.round(player.x / grain),
      Math.round(player.y / grain),
      player.z >> 9,
      player.zSpeed >> 7,
      keys,
      walls(),
      surroundings(),
    ].join();

  const moves = [];
  for (let eighth = 0; eighth < 8; eighth++) {
    for (const jump of jumps ? [0, Button.Jump] : [0]) {
      moves.push(() => {
        if (jump && player.zSpeed !== 0) return;
        player.angle = eighth << 13;
        tick(Button.Forward | jump);
        if (grain > ONE >> 3) tick(Button.Forward);
      });
    }
  }
  for (let side = 0; side < 4; side++) {
    moves.push(() => {
      if (player.zSpeed !== 0 || level.fixtureCount === 0) return;
      player.angle = side << 14;
      const [x, y] = [
        player.x + [ONE, 0, -ONE, 0][side],
        player.y + [0, ONE, 0, -ONE][side],
      ];
      if (world.breakWall(x >> 12, y >> 12, player.z)) return;
      const used = world.use(player, keys);
      for (let ticks = [0, 17, 0, 70][used]; ticks > 0; ticks--) tick(0);
    });
  }
  moves.push(() => {
    const before = nameOfState();
    const most = world.areaCount > 0 ? 200 : 2;
    for (let ticks = 0; ticks < most && nameOfState() === before; ticks++)
      tick(0);
  });

  tick(0);
  const states = new Map([[nameOfState(), save()]]);
  for (const state of states.values()) {
    for (const move of moves) {
      load(state);
      move();
      const name = nameOfState();
      if (!states.has(name)) states.set(name, save());
    }
  }
  return { ...reached, states: states.size };
}
