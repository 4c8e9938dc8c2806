import { expect } from "chai";
import { nameId } from "../../../src/index.js";
import {
  layer,
  load,
  object,
  objects,
  properties,
  tileset,
  tmx,
} from "./maps.js";

describe("a Tiled map drawn with a top-down game's habits", () => {
  it("has walls where it has collisions, unless it has a layer of walls", () => {
    const layers = [layer("Ground", "222"), layer("Collisions", "1..")];
    expect(load(tmx("3x1", ...layers)).map).to.equal("#..");
    expect(load(tmx("3x1", ...layers, layer("walls", "..1"))).map).to.equal(
      "..#",
    );
  });

  it("tells wall from floor in one layer by the property solid", () => {
    const tiles = [true, false].map(
      (solid, id) => `<tile id="${id}">${properties({ solid })}</tile>`,
    );
    for (const name of ["Tile Layer 1", "Ground"]) {
      const { map } = load(
        tmx("3x1", tileset(tiles.join("")), layer(name, "121")),
      );
      expect(map).to.equal("#.#");
    }
  });

  it("keeps the other spawns beside the player's as things", () => {
    for (const [name, type] of [
      ["Spawns", ""],
      ["o", "spawn"],
    ]) {
      const spawn = (who, x) =>
        object(`name="${who}" type="${type}" x="${x}" y="2"`);
      const { start, things } = load(
        tmx(
          "3x1",
          layer("walls", "1.."),
          objects(name, spawn("Goblin", 6), spawn("Player", 10)),
        ),
      );
      expect([start[0], things.map((thing) => thing.type)]).to.eql([
        2.5,
        [nameId("goblin")],
      ]);
    }
  });

  it("starts at the point in a layer called Player", () => {
    for (const name of ["Player", "player 1", "Player Layer"]) {
      const point = objects(name, object('x="10" y="2"'));
      expect(load(tmx("3x1", layer("walls", "1.."), point)).start[0]).to.equal(
        2.5,
      );
    }
  });

  it("is not taken for an empty room in silence", () => {
    const { warnings } = load(tmx("3x1", layer("Ground", "121")));
    expect(warnings.join()).to.match(/no wall but its edge.*"Ground".*--walls/);
  });
});
