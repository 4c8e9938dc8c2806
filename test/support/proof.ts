/** Paints random views of a world, and compares each pixel with what a floating-point ray meets. */
import {
  Frame,
  ONE,
  View,
  World,
  buildLevel,
  fromDegrees,
  toFixed,
  withOpacity,
} from "../../src/index.js";
import { NOBODY, testPack } from "./levels.js";
import { Art } from "./random-storeys.js";
import { ANY_WALL, rayTracer, stackAtPoint } from "./ray-tracer.js";

const SPRITES = Art.Side - Art.Sprite;

/** A texel tells its texture and its quarter of that. The sky is plain; grates, decals and sprites have a hole. */
function texelOf({ texture, u, v }) {
  const quarter = (u - Math.floor(u) >= 0.5) + (v - Math.floor(v) >= 0.5) * 2;
  if (texture <= Art.Sky) return texture * 4;
  const hasHole =
    texture === Art.Grate || (texture >= Art.Decal && texture < Art.Side);
  return hasHole && quarter === 1 ? 0 : texture * 4 + quarter;
}

/** A world whose far ground is black, as texel 0 is, with some of its doors and walls on the move. */
export function stirredWorld(random, plan) {
  const world = new World(buildLevel({ ...plan, floorColour: 0 }));
  for (let i = 0; i < plan.cells.length; i++) {
    const { x, y, z } = randomPlace(random, world);
    world.use(
      {
        x: x * ONE,
        y: y * ONE,
        z: z * ONE,
        angle: fromDegrees(random() * 360),
      },
      0,
      NOBODY,
    );
  }
  for (let ticks = random() * 20; ticks > 1; ticks--) world.tick(NOBODY);
  return world;
}

export const makeProofPack = () =>
  testPack({
    count: Art.Count,
    paint: (texture, u, v) => texelOf({ texture, u: u / 16, v: v / 16 }),
  });

/** A point with room above it, and with no door or wall in its gap: its `z` is that of the floor. */
function randomPlace(random, world) {
  for (;;) {
    const [x, y] = [world.level.width, world.level.height].map(
      (side) => (Math.floor(random() * side * ONE) | 33) / ONE,
    );
    const { gaps } = stackAtPoint(world, x, y);
    const gap = gaps[Math.floor(random() * gaps.length)];
    if (!gap || (gap.isFixture && world.fixtures.boxes[gap.tile])) continue;
    const z = Math.ceil(gap.floorAt(x, y) * 256) / 256;
    const room = gap.isSky ? 1.2 : Math.min(gap.ceiling - z, 1.2);
    if (room >= 0.2) return { x, y, z, room };
  }
}

/** A view from a random place, with a glow that cancels all shade, and its tracer. */
export function randomSight(
  random,
  world,
  pack,
  size,
  spriteCount,
  opacities = [1, 1, 0.5, 0.25],
) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const feet = randomPlace(random, world);
  const above =
    Math.floor((0.2 + random() * 0.6) * Math.min(feet.room, 1) * 64) / 64;
  const angle = fromDegrees(
    pick([0, 45, 90, 225, ...Array(8).fill(random() * 360)]),
  );
  const lens = {
    ...size,
    fov: pick([60, 60, 90, 120]),
    pitch: pick([0, 0, 15, -25]),
  };
  const view = new View(pack, lens);
  view.setGlow(31, 64 * ONE);
  view.look(lens.pitch, toFixed(above));
  view.cast(world, {
    x: feet.x * ONE,
    y: feet.y * ONE,
    z: feet.z * ONE,
    angle,
  });

  const sprites = Array.from({ length: spriteCount }, (_, i) => {
    const { x, y, z } = randomPlace(random, world);
    const texture = Art.Sprite + (i % SPRITES);
    // With no heights, floors and ceilings hide no sprite.
    const [size, lift] = world.hasHeights
      ? [pick([0.5, 1, 2]), pick([0, 0, 0.75, -0.25])]
      : [pick([0.5, 1]), 0];
    const opacity = pick(opacities);
    view.addSpriteAt(
      withOpacity(texture, opacity * ONE),
      x * ONE,
      y * ONE,
      (z + lift) * ONE,
      size * ONE,
    );
    return { texture, x, y, z: z + lift, size, opacity };
  });
  const eye = { x: feet.x, y: feet.y, z: feet.z + above, angle };
  return { view, eye, lens, trace: rayTracer(world, eye, lens, sprites) };
}

const shows = (layer) => layer.texture === 0 || texelOf(layer) !== 0;

const channelsOf = (colour) => [colour >> 11, (colour >> 5) & 63, colour & 31];

/** Whether a colour is that of some layers, nearest first. Each blend may round by one step. */
function isColourOf(colour, layers, pack) {
  const shown = layers.filter(shows);
  const last = shown.findIndex(({ opacity = 1 }) => opacity === 1);
  const isOver = (texel) => {
    let channels = channelsOf(pack.palette[texel]);
    for (const glass of shown.slice(0, last).reverse()) {
      const own = channelsOf(pack.palette[texelOf(glass)]);
      channels = channels.map((c, i) => c + (own[i] - c) * glass.opacity);
    }
    return channelsOf(colour).every(
      (c, i) => Math.abs(c - channels[i]) <= last,
    );
  };
  if (shown[last].texture !== ANY_WALL) return isOver(texelOf(shown[last]));
  return Array.from({ length: Art.Count * 4 }).some((_, texel) =>
    isOver(texel),
  );
}

/** Up to a pixel from the centre of one, finely enough to find a sliver. */
const NEARBY = Array.from(
  { length: 41 },
  (_, i) => 0.5 + ((i + 1) >> 1) * (i & 1 ? 0.05 : -0.05),
);

/**
 * Whether a colour is right for some point within a pixel. What is solid and what is
 * before it are rounded apart, so each may be taken from a point of its own. Where
 * a texture ends, it may show a texel from its other side.
 */
function isNear(colour, x, y, trace, pack) {
  const solids = new Map();
  const overlays = new Map();
  for (const dx of NEARBY) {
    for (const dy of NEARBY) {
      const layers = trace(x + dx, y + dy);
      if (isColourOf(colour, layers, pack)) return true;
      solids.set(keyOf(layers.at(-1)), layers.pop());
      overlays.set(layers.map(keyOf).join(), layers);
    }
  }
  const shifts = solids.size > 1 ? [0, 0.5] : [0];
  const turned = (one) =>
    shifts.flatMap((u) =>
      shifts.map((v) => ({ ...one, u: one.u + u, v: one.v + v })),
    );
  const fronts = [...overlays.values()].flatMap((layers) =>
    layers.at(-1)?.what === "decal"
      ? turned(layers.at(-1)).map((decal) => layers.with(-1, decal))
      : [layers],
  );
  const ends = [...solids.values()].flatMap(turned);
  // Two overlays may each have an edge here.
  const keys = [...overlays.values()].map((layers) => layers.map(keyOf));
  const isSure = (one) => keys.every((list) => list.includes(keyOf(one)));
  const fewer = fronts.flatMap((layers) =>
    layers.flatMap((one, i) => (isSure(one) ? [] : [layers.toSpliced(i, 1)])),
  );
  return [...fronts, ...fewer].some((layers) =>
    ends.some((end) => isColourOf(colour, [...layers, end], pack)),
  );
}

/** Tells apart the quarters of each copy of a texture. */
function keyOf({ what, texture, u, v }) {
  return [what, texture, Math.floor(u * 2), Math.floor(v * 2)].join();
}

/** Counts the pixels that are exactly right by what they show, and lists those that are more than a pixel out. */
export function compare({ view, trace }, pack, counts = {}) {
  const { width, height } = view;
  const frame = new Frame(width, height);
  frame.drawView(view, 0, 0);
  const wrong = [];
  frame.pixels.forEach((colour, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const layers = trace(x + 0.5, y + 0.5);
    const { what } = layers.find(shows);
    const count = (counts[what] ??= { all: 0, exact: 0 });
    count.all++;
    if (isColourOf(colour, layers, pack)) count.exact++;
    else if (wrong.length < 20 && !isNear(colour, x, y, trace, pack)) {
      wrong.push({ x, y, colour, texel: pack.palette.indexOf(colour), layers });
    }
  });
  return { frame, wrong, counts };
}
