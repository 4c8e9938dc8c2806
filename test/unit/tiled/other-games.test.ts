import { expect } from "chai";
import { Role } from "../../../src/index.js";
import { readLevels } from "../../../tools/reading/levels/read.js";
import { drawingOf, folderOf, readFiles } from "../../support/level-files.js";
import {
  ATLAS,
  at,
  layer,
  load,
  object,
  objects,
  properties,
  tileset,
  tmx,
} from "./maps.js";

const holding = (...inside) =>
  tmx("4x1", layer("walls", "1..."), objects("o", ...inside));

describe("a Tiled map made for another game", () => {
  for (const [name, value] of Object.entries({
    key: 9,
    kind: "npc",
    size: 32,
    angle: "up",
    light: "dim",
    value: "gold",
    solid: "top",
    texture: 8,
  })) {
    it(`loads as if it had no ${name}="${value}", with one warning`, () => {
      const withIt = load(holding(object(at(1, 0), { [name]: value })));
      expect(withIt.things).to.eql(load(holding(object(at(1, 0)))).things);
      expect(withIt.warnings).to.have.length(1);
      expect(withIt.warnings[0]).to.include(`"${name}"`);
    });
  }

  it("keeps a tile's own picture where its texture is no image", () => {
    const { things, name } = load(
      holding(object(at(1, 0, 3), { texture: "rock.dds" })),
      {},
      { "rock.dds": "DDS " },
    );
    expect(name(things[0].texture)).to.equal("t:2");
  });

  it("pairs keys with doors, by name and by number at once", () => {
    const pair = (key, x) => [
      object(`class="door" ${at(x, 0)}`, { key }),
      object(at(1, 0), { key }),
    ];
    const { things, tileAt } = load(holding(...pair("red", 2), ...pair(1, 3)));
    expect(things.map(({ role, value }) => [role, value])).to.eql([
      [Role.Key, 1],
      [Role.Key, 2],
    ]);
    expect([tileAt(2, 0).key, tileAt(3, 0).key]).to.eql([1, 2]);
  });

  it("starts at the first of several spawns that is on open floor", () => {
    const { start, warnings } = load(
      holding(...[0, 2, 3].map((x) => object(at(x, 0), { spawn: true }))),
    );
    expect(start[0]).to.equal(2.5);
    expect(warnings[0]).to.match(/3 starts/);
  });

  it("has a light of the usual reach for light=true, and no picture for a marker", () => {
    const lit = tileset(`<tile id="1">${properties({ light: true })}</tile>`);
    const map = (name) =>
      tmx("2x1", lit, layer("walls", "1."), objects(name, object(at(1, 0, 2))));
    const thingOf = (...input) => load(...input).things[0];
    expect(thingOf(map("lamps"))).to.include({ light: 5, texture: 1 });
    for (const name of [
      "light_sources",
      "Triggers",
      "Editor only",
      "path markers",
    ]) {
      expect(thingOf(map(name)), name).to.include({ light: 5, texture: 0 });
    }
    const hide = {
      properties: { light: "ignore" },
      rules: [{ layer: "lights", set: { texture: "none" } }],
    };
    expect(thingOf(map("lights"), hide)).to.include({ light: 5, texture: 0 });
  });

  it("reads a property of several lines", () => {
    const note =
      '<object name="sign" x="6" y="2"><properties><property name="note">a &amp; b\r\nc</property></properties></object>';
    const rules = [{ where: { note: "a & b\nc" }, set: { value: 7 } }];
    expect(load(holding(note), { rules }).things[0].value).to.equal(7);
  });
});

describe("Tiled's other files", () => {
  const json = (image) =>
    JSON.stringify(
      {
        width: 2,
        height: 1,
        tilewidth: 4,
        tileheight: 4,
        layers: [{ type: "tilelayer", name: "walls", data: [2, 0] }],
        tilesets: [
          { firstgid: 1, name: "t", tilewidth: 4, tileheight: 4, image },
        ],
      },
      null,
      1,
    );

  it("reads the JavaScript export as its JSON, and does not run it", () => {
    const script = `(function(name,data){\n throw new Error("run"); TileMaps[name] = data;\n })("a",\n${json("t.png")});`;
    const [fromScript, fromJson] = [
      { "a.js": script },
      { "a.json": json("t.png") },
    ].map((map) => readFiles({ ...map, "t.png": ATLAS }).level);
    expect(drawingOf(fromScript)).to.equal("#.");
    expect([fromScript.plan, fromScript.pictures]).to.eql([
      fromJson.plan,
      fromJson.pictures,
    ]);
  });

  it("reports a wrong image in a JSON tileset at its own line", () => {
    const { warnings } = readFiles({
      "a.tmx": tmx(
        "2x1",
        '<tileset firstgid="1" source="t.tsj"/>',
        layer("walls", "1."),
      ),
      "t.tsj": { name: "t", tilewidth: 4, tileheight: 4, image: "lost.png" },
    });
    expect(warnings.at(-1)).to.match(
      /^t.tsj:5:12: the image "lost.png" was not found/,
    );
  });

  it("makes a level of each map in a world", () => {
    const at = folderOf({
      "w.world": {
        type: "world",
        maps: [{ fileName: "a.tmx" }, { fileName: "b.tmx" }],
      },
      "a.tmx": tmx("2x1", layer("walls", "1.")),
      "b.tmx": tmx("2x1", layer("walls", ".1")),
    });
    expect(
      readLevels(at("w.world")).map((one) => one.name + drawingOf(one)),
    ).to.eql(["a#.", "b.#"]);
  });
});
