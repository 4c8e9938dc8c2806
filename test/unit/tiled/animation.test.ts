import { expect } from "chai";
import { Frame, Pack, View, World } from "../../../src/index.js";
import { compilePack } from "../../../tools/building/pack/compile.js";
import {
  at,
  layer,
  load,
  object,
  objects,
  refuse,
  tileset,
  tmx,
} from "./maps.js";

const animated = (...frames) =>
  tileset(
    `<tile id="0"><animation>${frames.map(([id, duration]) => `<frame tileid="${id}" duration="${duration}"/>`).join("")}</animation></tile>`,
  );

/** The colour of the wall ahead at each tick. */
function colours(tiles, gid, ticks) {
  const start = objects("start", object(at(0, 0)));
  const level = load(tmx("2x1", tiles, layer("walls", `.${gid}`), start));
  const pack = new Pack(compilePack({ levels: [{ ...level, name: "a" }] }));
  const world = new World(pack.level(0));
  const view = new View(pack, { width: 8, height: 8 });
  const frame = new Frame(8, 8);
  return Array.from({ length: ticks }, () => {
    view.cast(world, world.level.spawn);
    frame.drawView(view, 0, 0);
    world.tick();
    return frame.toRgba().subarray(144, 147).join();
  });
}

describe("a Tiled tile's animation", () => {
  it("plays each frame for its time, in place of the tile's own picture", () => {
    const [[a], [b]] = [4, 7].map((gid) => colours(tileset(), gid, 1));
    expect(a).not.to.equal(b);
    expect(colours(animated([3, 100], [6, 67]), 1, 7)).to.eql([
      a,
      a,
      a,
      b,
      b,
      a,
      a,
    ]);
  });

  it("is refused if a frame is not in the tileset", () => {
    expect(
      refuse(tmx("2x1", animated([8, 100]), layer("walls", ".1"))),
    ).to.include("this frame is tile 8");
  });
});
