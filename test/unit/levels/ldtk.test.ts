import { expect } from "chai";
import { ONE, Role, nameId, rgb } from "../../../src/index.js";
import { readLevels } from "../../../tools/reading/levels/read.js";
import {
  colourOf,
  drawingOf,
  folderOf,
  readFiles,
  startOf,
  tileAt,
} from "../../support/level-files.js";
import { aseprite, cel, layer as aseLayer } from "../../support/aseprite.js";
import { letters, png, sketch } from "../images/files.js";

const SHEET = png(sketch("RGBB WKBB"));
const defs = {
  tilesets: [
    {
      uid: 1,
      identifier: "Sheet",
      relPath: "s.png",
      tileGridSize: 2,
      enumTags: [{ enumValueId: "Door", tileIds: [1] }],
      customData: [{ tileId: 1, data: "key: 2" }],
    },
  ],
  layers: [
    {
      uid: 2,
      intGridValues: [
        { value: 1, identifier: "stone", color: "#336699" },
        { value: 2, identifier: "grate", color: "#000000" },
        { value: 3, identifier: "water", color: "#0000FF" },
      ],
    },
  ],
};
const layer = (__identifier, __type, more) => ({
  __identifier,
  __type,
  __cWid: 4,
  __cHei: 1,
  __gridSize: 2,
  __tilesetDefUid: 1,
  layerDefUid: 2,
  ...more,
});
const intGrid = (row, more = {}) =>
  layer("IntGrid", "IntGrid", { intGridCsv: Array.from(row, Number), ...more });
const tile = (x, t, f = 0) => ({ px: [x * 2, 0], src: [t * 2, 0], t, f });
const fields = (values) =>
  Object.entries(values).map(([__identifier, __value]) => ({
    __identifier,
    __value,
  }));
const entity = (__identifier, px, values = {}, more = {}) => ({
  __identifier,
  px,
  width: 2,
  height: 2,
  fieldInstances: fields(values),
  ...more,
});
const level = (identifier, ...layerInstances) => ({
  identifier,
  layerInstances,
});
const read = (...levels) =>
  readFiles({ "a.ldtk": { defs, levels }, "s.png": SHEET });
const pictureOf = ({ pictures }, texture) =>
  letters(pictures[texture - 1].picture);

describe("an LDtk project", () => {
  it("has walls where its IntGrid has values, in their colours or their rules' tiles", () => {
    const { level: one } = read(
      level(
        "A",
        intGrid("1021", { autoLayerTiles: [tile(3, 0, 1), tile(1, 0)] }),
      ),
    );
    expect(drawingOf(one)).to.equal("#.G#");
    expect(colourOf(one, tileAt(one, 0, 0).texture)).to.equal(0x336699);
    expect(pictureOf(one, tileAt(one, 3, 0).texture)).to.equal("GR KW");
    expect(drawingOf(read(level("A", intGrid("1301"))).level)).to.equal("#..#");
  });

  it("reads layers by their names, from the bottom up, and tiles by their tags and data", () => {
    const { level: one } = read(
      level(
        "A",
        layer("Walls", "Tiles", { gridTiles: [tile(0, 0), tile(2, 1)] }),
        layer("Floor", "AutoLayer", { autoLayerTiles: [tile(1, 0, 2)] }),
      ),
    );
    expect(drawingOf(one)).to.equal("#.D.");
    expect(tileAt(one, 2, 0).key).to.equal(2);
    expect(pictureOf(one, tileAt(one, 1, 0).floor)).to.equal("WK RG");
  });

  it("has things where its entities are, with their fields and the level's", () => {
    const sprite = { tilesetUid: 1, x: 0, y: 0, w: 2, h: 2 };
    const entityInstances = [
      entity("Player", [3, 2], { angle: "north" }, { __pivot: [0.5, 1] }),
      entity(
        "Rat",
        [4, 0],
        { value: 7, light: null, patrol: [1] },
        { __tile: sprite },
      ),
      entity("Key", [6, 0], { key: 3, texture: { ...sprite, x: 2 } }),
    ];
    const { level: one, warnings } = read({
      ...level(
        "A",
        layer("Entities", "Entities", { entityInstances }),
        intGrid("1000"),
      ),
      fieldInstances: fields({ fogColor: "#FF0000" }),
    });
    const [rat, key] = one.plan.things;
    expect([warnings, startOf(one), one.plan.fogColour]).to.eql([
      [],
      [1.5, 0.5, 270],
      rgb(255, 0, 0),
    ]);
    expect(rat).to.include({ x: 2.5 * ONE, type: nameId("rat"), value: 7 });
    expect(key).to.include({ role: Role.Key, value: 3 });
    expect([rat, key].map(({ texture }) => pictureOf(one, texture))).to.eql([
      "RG WK",
      "BB BB",
    ]);
  });

  it("gives a value that is still black a built-in picture, so that corners show", () => {
    const dark = structuredClone(defs);
    dark.layers[0].intGridValues[0].color = "#000000";
    const levels = [level("A", intGrid("1021"))];
    const { level: one } = readFiles({ "a.ldtk": { defs: dark, levels } });
    const names = [0, 2].map(
      (x) => one.pictures[tileAt(one, x, 0).texture - 1].name,
    );
    expect(names).to.eql(["wall1", "grate"]);
  });

  it("may be from before version 1, when entities had no ids and other tiles", () => {
    const __tile = { tilesetUid: 1, srcRect: [2, 0, 2, 2] };
    const guard = (x, cx) =>
      entity("Guard", [x, 0], { Path: [{ cx, cy: 0 }] }, { __tile });
    const entityInstances = [guard(2, 2), guard(4, 3)];
    const { level: one } = read(
      level(
        "A",
        layer("Entities", "Entities", { entityInstances }),
        intGrid("1000"),
      ),
    );
    expect(pictureOf(one, one.plan.things[0].texture)).to.equal("BB BB");
    const routes = one.plan.routes.map(({ name, points }) => [
      name,
      points.map(({ x }) => x / ONE),
    ]);
    const named = one.plan.things.map(
      ({ properties }) => properties.Path.object,
    );
    expect(routes).to.eql([
      [named[0], [1.5, 2.5]],
      [named[1], [2.5, 3.5]],
    ]);
    expect(named[0]).not.to.equal(named[1]);
  });

  it("has an Aseprite file for a tileset", () => {
    const tilesets = [{ ...defs.tilesets[0], relPath: "s.aseprite" }];
    const walls = intGrid("1001", { autoLayerTiles: [tile(3, 0)] });
    const { level: one, warnings } = readFiles({
      "a.ldtk": { defs: { ...defs, tilesets }, levels: [level("A", walls)] },
      "s.aseprite": aseprite(4, 2, [
        [aseLayer("a"), cel(0, sketch("RGBB WKBB"))],
      ]),
    });
    expect(pictureOf(one, tileAt(one, 3, 0).texture)).to.equal("RG WK");
    expect(warnings.join()).not.to.include("aseprite");
  });

  it("has each of its levels, in its own file or in a world", () => {
    const apart = {
      identifier: "Attic",
      layerInstances: null,
      externalRelPath: "a/Attic.ldtkl",
    };
    const at = folderOf({
      "a.ldtk": {
        defs,
        worlds: [
          { identifier: "W", levels: [level("Hall", intGrid("1000")), apart] },
        ],
      },
      "a/Attic.ldtkl": level("Attic", intGrid("0001")),
    });
    const spawn = { x: 0, y: 0, angle: 0 };
    const levels = readLevels(at("a.ldtk"), { spawn, level: "attic" });
    expect(
      levels.map((one) => [one.name, drawingOf(one), startOf(one)]),
    ).to.eql([
      ["Hall", "#...", [1.5, 0.5, 90]],
      ["Attic", "...#", [0.5, 0.5, 0]],
    ]);
    expect(levels[1].files).to.include(at("a/Attic.ldtkl"));
  });

  it("is refused at the part that is at fault", () => {
    const line = (more) =>
      readFiles({
        "a.ldtk": JSON.stringify({
          levels: [level("A", intGrid("1000", { iid: "x", ...more }))],
        }).replace('"iid"', '\n"iid"'),
      }).error;
    expect(line({ intGridCsv: [1] })).to.match(
      /^a.ldtk:2:1: .*calls for 4 values/,
    );
    expect(line({ __cWid: "wide" })).to.match(/^a.ldtk:2:1: .*__cWid/);
    expect(line({ __cWid: 513 })).to.match(/the limit is 512/);
    expect(readFiles({ "a.ldtk": '{\n"levels" []}' }).error).to.match(
      /^a.ldtk:2:10: this is not valid JSON/,
    );
    expect(
      read({ identifier: "A", externalRelPath: "b.ldtkl" }).error,
    ).to.match(/"b.ldtkl" was not found$/);
  });
});
