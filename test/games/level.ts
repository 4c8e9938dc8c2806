/** Random levels: flat or with heights, roofed or under a sky, with every kind of cell. */
import {
  FULL_LIGHT,
  ONE,
  Role,
  TURN,
  TileKind,
  centreOf,
  nameId,
} from "../../src/index.js";
import { Art, randomStoreys } from "../support/random-storeys.js";

export const SKY = 9;
const SIXTEENTH = ONE >> 4;

/** Each says whether a cell is a wall. */
const LAYOUTS = [
  (random) => () => random.chance(4),
  (random) => () => random.chance(22),
  // Rooms, with gaps between them.
  (random) => (x, y) => (x % 5 === 4 || y % 4 === 3) && random.chance(75),
  // Corridors, in which crowds jam.
  (random) => (x, y) => y % 2 === 1 && (x % 2 === 1 || random.chance(70)),
];

function sizeOf(random) {
  // The first two are wider than a search's window, and the third is one corridor.
  if (random.chance(6)) return [random.between(130, 150), random.between(1, 5)];
  if (random.chance(6)) return [random.between(1, 5), random.between(130, 150)];
  if (random.chance(10)) return [random.between(4, 12), 1];
  return [random.between(3, 22), random.between(3, 18)];
}

function floorOf(random, { hasHeights, hasSky, hasFlats }) {
  const texture = random.between(0, 6);
  const flat = () => (hasFlats && random.chance(80) ? random.between(1, 6) : 0);
  const ceiling = hasSky && random.chance(55) ? SKY : flat();
  const tile = { kind: TileKind.Floor, texture, floor: flat(), ceiling };
  if (!hasHeights) return tile;
  const floor = random.chance(75) ? random.below(7) : random.between(-20, 30);
  const room = random.chance(85) ? random.between(14, 50) : random.below(14);
  const floorHeight = floor * SIXTEENTH;
  return {
    ...tile,
    floorHeight,
    ceilingHeight: floorHeight + room * SIXTEENTH,
  };
}

function fixturesOf(random, { hasHeights, hasSky }) {
  const door = { kind: TileKind.Door, texture: 5, frame: random.below(2) * 6 };
  const ceiling = hasSky && random.chance(50) ? SKY : 0;
  return [
    door,
    { ...door, ceiling },
    { ...door, key: random.between(1, 3) },
    { ...door, rises: hasHeights },
    { kind: TileKind.Grate, texture: 7, frame: 6, ceiling },
    { kind: TileKind.PushWall, texture: [1, 2, 3, 4] },
    { kind: TileKind.WeakWall, texture: 6, ceiling },
  ];
}

function settingOf(random, { hasSky }) {
  const grey = random.below(32) * 0x841;
  return {
    sky: hasSky ? SKY : 0,
    ambient: random.chance(35) ? FULL_LIGHT : random.below(FULL_LIGHT),
    fogDistance: random.chance(40) ? random.between(2, 20) * ONE : 0,
    fogColour: random.chance(50) ? grey : random.below(0x10000),
    floorColour: random.chance(50) ? grey : random.below(0x10000),
    ceilingColour: random.below(0x10000),
  };
}

/** Lifts, stairs and named areas. */
function zonesOf(random, plan, open, { hasHeights }) {
  const rectangle = () => {
    const { x, y } = random.pick(open);
    const width = random.between(1, Math.min(3, plan.width - x));
    const height = random.between(1, Math.min(2, plan.height - y));
    return { x, y, width, height };
  };
  const some = (most, make) =>
    Array.from({ length: random.below(most + 1) }, (_, i) => make(i));
  const height = () => random.between(-8, 32) * SIXTEENTH;
  const lift = () => ({
    ...rectangle(),
    floorTo: random.chance(80) ? height() : undefined,
    ceilingTo: 0,
    speed: random.between(64, 700),
    repeats: random.chance(40),
  });
  const withCeiling = (one) => ({
    ...one,
    ceilingTo:
      one.floorTo === undefined || random.chance(30) ? height() : undefined,
  });
  const stairs = () => ({
    ...rectangle(),
    toward: random.below(4),
    from: 0,
    to: random.below(16) * SIXTEENTH,
    headroom: random.chance(50) ? 2 * ONE : undefined,
  });
  return {
    lifts: some(hasHeights ? 3 : 0, () => withCeiling(lift())),
    stairs: some(hasHeights ? 2 : 0, stairs),
    areas: some(3, (i) => ({ ...rectangle(), name: `area${i}` })),
  };
}

function thingsOf(random, open, names) {
  const place = () => {
    const { x, y } = random.pick(open);
    const aside = () => random.between(-900, 900);
    return { x: centreOf(x) + aside(), y: centreOf(y) + aside() };
  };
  const things = Array.from({ length: random.below(14) }, (_, i) => ({
    ...place(),
    name: random.chance(25) ? `thing${i}` : undefined,
    type: nameId(random.pick(names)),
    role: random.pick([Role.Prop, Role.Prop, Role.Obstacle, Role.Key]),
    value: random.between(1, 3),
    texture: random.chance(90) ? 8 : 0,
    size: random.between(4, 24) * SIXTEENTH,
    light: random.chance(30) ? random.between(1, 12) : 0,
  }));
  const points = Array.from({ length: random.between(1, 4) }, place);
  const isLoop = random.chance(50);
  return { things, routes: [{ name: "beat", points, isLoop }] };
}

/** A `LevelPlan`, whose things are of the kinds in `names`. */
export function randomPlan(random, names) {
  const style = {
    hasHeights: random.chance(55),
    hasSky: random.chance(45),
    hasFlats: random.chance(65),
  };
  const [width, height] = sizeOf(random);
  const floors = Array.from({ length: 6 }, () => floorOf(random, style));
  if (style.hasHeights) {
    floors[0] = { ...floors[0], floorHeight: 0, ceilingHeight: 2 * ONE };
  }
  const fixtures = fixturesOf(random, style);
  const wall = { kind: TileKind.Wall, texture: [1, 2, 3, 4] };
  const tiles = [...floors, ...fixtures, wall];

  const isWall = height > 1 ? random.pick(LAYOUTS)(random) : () => false;
  const fixtureShare = random.pick([0, 4, 14]);
  const patch = random.pick([1, 2, 4]);
  const patches = Array.from({ length: 37 }, () => random.below(floors.length));
  const start = { x: random.below(width), y: random.below(height) };
  const cells = [];
  const open = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isStart = x === start.x && y === start.y;
      const floor = patches[(((x / patch) | 0) + 7 * ((y / patch) | 0)) % 37];
      // Fixtures often come in rows, as wide doors do.
      const last = x > 0 && random.chance(50) ? cells.at(-1) : cells.at(-width);
      const isAfterFixture = last >= floors.length && last < tiles.length - 1;
      if (isStart) cells.push(0);
      else if (isAfterFixture && random.chance(25)) cells.push(last);
      else if (isWall(x, y)) cells.push(tiles.length - 1);
      else if (random.chance(fixtureShare))
        cells.push(floors.length + random.below(fixtures.length));
      else cells.push(floor);
      if (cells.at(-1) < floors.length) open.push({ x, y });
    }
  }

  const angle = random.chance(40) ? random.below(8) << 13 : random.below(TURN);
  const spawn = { x: centreOf(start.x), y: centreOf(start.y), angle };
  const plan = { width, height, cells, tiles, spawn };
  return {
    ...plan,
    ...settingOf(random, style),
    ...zonesOf(random, plan, open, style),
    ...thingsOf(random, open, names),
  };
}

/** The same, with storeys, diagonals, ramps, glass, decals and walls that give light. */
export function shapedPlan(random, names) {
  const side = random.between(4, 8);
  const plan = randomStoreys(random.below(1 << 20), { side });
  // The games' pack has fewer pictures.
  const picture = (texture) =>
    Array.isArray(texture)
      ? texture.map(picture)
      : ({ [Art.Sky]: SKY, [Art.Grate]: 7, [Art.Decal]: 8 }[texture] ??
        (texture && 1 + (texture % 6)));
  const redraw = (part) => {
    for (const name of ["texture", "floor", "ceiling", "frame", "decals"])
      if (part[name]) part[name] = picture(part[name]);
    part.slabs?.forEach(redraw);
  };
  for (const tile of plan.tiles) {
    redraw(tile);
    if (tile.kind !== TileKind.Floor && random.chance(10))
      tile.light = random.between(1, 5);
  }

  const z = () => random.pick([{ height: 0 }, ...plan.storeys]).height;
  const cells = plan.cells.map((_, at) => ({
    x: at % side,
    y: Math.floor(at / side),
  }));
  const { things, routes } = thingsOf(random, cells, names);
  return {
    ...plan,
    ...settingOf(random, { hasSky: plan.sky !== undefined }),
    things: things.map((thing) => ({ ...thing, z: z() })),
    routes,
    areas: [0, 1].map((i) => ({
      ...random.pick(cells),
      z: z(),
      name: `area${i}`,
    })),
  };
}
