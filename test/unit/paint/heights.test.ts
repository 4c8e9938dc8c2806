import { expect } from "chai";
import {
  ColumnHit,
  Frame,
  ONE,
  Side,
  TileKind,
  View,
  fromFixed,
  paintFlat,
  toFixed,
} from "../../../src/index.js";
import {
  LEGEND,
  openPose,
  poseOf,
  seeded,
  stir,
  testPack,
  worldOf,
} from "../../support/levels.js";
import {
  ANY_STEP,
  FIRST_SPRITE,
  SPRITES,
  randomTerraces,
  rayTracer,
  makeTerracePack,
} from "../../support/tracer.js";

const terracePack = makeTerracePack();

/** A random view of random terraces, with a glow that cancels all shade. */
function randomScene(random, pack, size, spriteCount) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const terraces = randomTerraces(random, 9, pick([0.5, 1, 2, 12]));
  const { rows, world, tileAt } = terraces;
  stir(random, world);
  const eye = openPose(random, rows, world);
  eye.x |= 33;
  eye.y |= 33;
  const floorAt = ({ x, y }) => fromFixed(tileAt(x >> 12, y >> 12).floorHeight);
  const room =
    fromFixed(tileAt(eye.x >> 12, eye.y >> 12).ceilingHeight) - floorAt(eye);
  const above =
    Math.max(2, Math.floor((0.2 + random() * 0.6) * room * 64)) / 64;
  eye.height = floorAt(eye) + above;

  const lens = {
    ...size,
    fov: pick([60, 60, 90, 120]),
    pitch: pick([0, 0, 15, -25]),
  };
  const view = new View(pack, lens);
  view.setGlow(31, 64 * ONE);
  view.look(lens.pitch, toFixed(above));
  view.cast(world, eye);
  const sprites = Array.from({ length: spriteCount }, (_, i) => {
    const { x, y } = openPose(random, rows, world);
    const place = { x: x | 99, y: y | 77 };
    const texture = FIRST_SPRITE + (i % SPRITES);
    const [side, lift] = [pick([0.5, 1, 2]), pick([0, 0, 0.75, -0.25])];
    view.addSprite(texture, place.x, place.y, toFixed(side), toFixed(lift));
    const z = floorAt(place) + lift;
    return {
      texture,
      x: fromFixed(place.x),
      y: fromFixed(place.y),
      z,
      size: side,
    };
  });
  return { view, trace: rayTracer(terraces, eye, lens, sprites) };
}

const ROUNDS = 60;
/** Up to a pixel from the centre of one, finely enough to find a sliver. */
const NEARBY = Array.from(
  { length: 41 },
  (_, i) => 0.5 + ((i + 1) >> 1) * (i & 1 ? 0.05 : -0.05),
);

describe("a level with heights", () => {
  for (const [what, sprites] of [
    ["floors, ceilings, steps, walls, doors, grates and sky", 0],
    ["sprites among them", 14],
  ]) {
    it(`shows ${what} as a floating-point ray does, within a pixel`, () => {
      const random = seeded(40 + sprites);
      const [width, height] = [64, 48];
      const textures = new Set();
      let [exact, all] = [0, 0];
      for (let round = 0; round < ROUNDS; round++) {
        const { view, trace } = randomScene(
          random,
          terracePack,
          { width, height },
          sprites,
        );
        const frame = new Frame(width, height);
        frame.drawView(view, 0, 0);
        frame.pixels.forEach((colour, i) => {
          const [x, y] = [i % width, Math.floor(i / width)];
          const texel = terracePack.palette.indexOf(colour);
          const isExact = (wanted) =>
            wanted === texel ||
            (wanted === ANY_STEP && texel < FIRST_SPRITE * 4);
          // At a cell's very edge, a floor may show the texel from its other side.
          const isSurface = (wanted) =>
            isExact(wanted) || wanted >> 2 === texel >> 2;
          textures.add(texel >> 2);
          all++;
          if (isExact(trace(x + 0.5, y + 0.5))) return exact++;
          // Where a sprite's edge is within a pixel, what is behind it may show.
          const isNear = NEARBY.some((dx) =>
            NEARBY.some((dy) => {
              const wanted = trace(x + dx, y + dy);
              const isBare = wanted < FIRST_SPRITE * 4;
              return (
                isSurface(wanted) ||
                (isBare && isSurface(trace(x + 0.5, y + 0.5, [])))
              );
            }),
          );
          expect(
            isNear,
            `round ${round}, (${x}, ${y}): ${texel}, not ${trace(x + 0.5, y + 0.5)}`,
          ).to.equal(true);
        });
      }
      expect(exact / all).to.be.above(0.995);
      expect(textures.size).to.be.above(sprites ? 50 : 40);
    });
  }

  it("is drawn by the flat painter too", () => {
    const random = seeded(42);
    const pack = testPack({ count: 60, paint: (texture) => texture * 4 });
    let wrong = 0;
    for (let round = 0; round < 30; round++) {
      // At this width each strip is one column.
      const { view } = randomScene(random, pack, { width: 40, height: 30 }, 6);
      const [flat, textured] = [new Frame(40, 30), new Frame(40, 30)];
      paintFlat(flat, view, 0, 0);
      textured.drawView(view, 0, 0);
      wrong += flat.pixels.filter((c, i) => c !== textured.pixels[i]).length;
    }
    expect(wrong / (30 * 40 * 30)).to.be.below(0.002);
  });

  const legend = {
    ...LEGEND,
    ".": { kind: TileKind.Floor, ceilingHeight: 3 * ONE },
    c: {
      kind: TileKind.Floor,
      texture: 8,
      floorHeight: ONE / 4,
      ceilingHeight: 3 * ONE,
    },
    B: {
      kind: TileKind.Floor,
      texture: 9,
      floorHeight: 2 * ONE,
      ceilingHeight: 3 * ONE,
    },
    R: { kind: TileKind.Door, texture: 5, rises: true },
  };
  const pack = testPack({ paint: (texture) => texture * 20 });

  it("reports the face that a column has at the height of the eye", () => {
    const columnIn = (row) => {
      const [view, hit] = [new View(pack, { width: 321 }), new ColumnHit()];
      view.cast(worldOf([row], {}, legend), poseOf(0.5, 0.5));
      view.readColumn(160, hit);
      const tiles =
        (hit.height / 128 / view.planeDistance) * fromFixed(hit.depth);
      expect(hit).to.include({ side: Side.West, cellY: 0, y: ONE / 2 });
      return [hit.cellX, fromFixed(hit.x), Math.round(tiles * 100) / 100];
    };
    expect(columnIn("..c..")).to.eql([5, 5, 3]);
    expect(columnIn("..cB.")).to.eql([3, 3, 1.75]);
  });

  it("puts the eye above its floor, or above the pose's own height", () => {
    const world = worldOf(["c...."], {}, legend);
    const footOfWall = (pose) => {
      const [view, frame] = [new View(pack), new Frame(320, 200)];
      view.setGlow(31, 64 * ONE);
      view.cast(world, { ...poseOf(0.5, 0.5), ...pose });
      frame.drawView(view, 0, 0);
      const column = frame.pixels.filter((_, i) => i % 320 === 160);
      return ((column.lastIndexOf(pack.palette[60]) - 99) * 4.5) / 277.128;
    };
    expect(footOfWall({})).to.be.closeTo(0.75, 0.02);
    expect(footOfWall({ z: ONE })).to.be.closeTo(1.5, 0.02);
    expect(footOfWall({ z: ONE, eyeZ: ONE / 2 })).to.be.closeTo(1, 0.02);
  });

  for (const door of "DR") {
    it(`carries the wall on above "${door}" in a tall room`, () => {
      const world = worldOf(["....#.", `....${door}.`, "....#."], {}, legend);
      const [view, frame] = [new View(pack), new Frame(320, 200)];
      view.setGlow(31, 64 * ONE);
      view.cast(world, poseOf(0.5, 1.5));
      frame.drawView(view, 0, 0);
      const textureAt = (y) =>
        pack.palette.indexOf(frame.pixels[y * 320 + 160]) / 20;
      expect([10, 55, 70, 130].map(textureAt)).to.eql([3, 3, 5, 5]);
    });
  }
});
