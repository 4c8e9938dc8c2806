import { expect } from "chai";
import { nameId, toFixed } from "../../../src/index.js";
import { letters, png, sketch } from "../images/files.js";
import {
  at,
  layer,
  load,
  object,
  objects,
  properties,
  tileset,
  tmx,
} from "./maps.js";

const SHEET = png(
  sketch("KKKKKKK KRGKWWK KBMKWRK KKKKKKK KGGKBBK KGRKBRK KKKKKKK"),
);
const SHEET_XML = `name="s" tilewidth="2" tileheight="2" margin="1" spacing="1"><image source="s.png" trans="ff00ff"/></tileset>`;
const SHEET_JSON = JSON.stringify({
  ...{ name: "s", tilewidth: 2, tileheight: 2, margin: 1, spacing: 1 },
  ...{ image: "s.png", transparentcolor: "#ff00ff" },
});
const picturesOf = ({ pictures }) => pictures.map((p) => letters(p.picture));

describe("Tiled's tilesets", () => {
  it("cuts an atlas with margin, spacing and a colour key, embedded or external", () => {
    for (const [entry, files] of [
      [`<tileset firstgid="1" ${SHEET_XML}`, { "s.png": SHEET }],
      [
        '<tileset firstgid="1" source="art/s.tsx"/>',
        { "art/s.tsx": `<tileset ${SHEET_XML}`, "art/s.png": SHEET },
      ],
      [
        '<tileset firstgid="1" source="art\\s.tsj"/>',
        { "art/s.tsj": SHEET_JSON, "art/s.png": SHEET },
      ],
    ]) {
      const level = load(tmx("5x1", entry, layer("walls", "1234.")), {}, files);
      expect(picturesOf(level)).to.eql(["RG B.", "WW WR", "GG GR", "BB BR"]);
      const read = level.files.filter((file) => !file.endsWith("mapping.json"));
      expect(read).to.have.length(1 + Object.keys(files).length);
    }
  });

  it("flips a picture as its gid says: the diagonal first", () => {
    const gids = [0, 1, 2, 3, 4, 5, 6, 7].map((flips) => flips * 2 ** 29 + 1);
    const text = tmx(
      "10x1",
      `<tileset firstgid="1" ${SHEET_XML}`,
      layer("walls", [...gids, 0x10000001, 0]),
    );
    expect(picturesOf(load(text, {}, { "s.png": SHEET }))).to.eql([
      ...["RG B.", "RB G.", "B. RG", "G. RB"],
      ...["GR .B", "BR .G", ".B GR", ".G BR"],
    ]);
  });

  it("reads a collection with gaps in its ids, after another tileset", () => {
    const collection = `<tileset firstgid="9" name="c" tilewidth="2" tileheight="2" tilecount="2"><tile id="0"><image source="red.png"/></tile><tile id="5" x="4" y="1" width="2" height="1"><image source="s.png"/></tile></tileset>`;
    const level = load(
      tmx("4x1", tileset(), collection, layer("walls", [8, 9, 14, 0])),
      {},
      { "red.png": png(sketch("R")), "s.png": SHEET },
    );
    expect(level.pictures.map((p) => p.name)).to.eql(["t:7", "red", "c:5"]);
    expect(picturesOf(level).slice(1)).to.eql(["R", "WW"]);
  });

  it("stands built-ins in for a missing image, with one warning", () => {
    const lost = tileset().replace("t.png", "lost.png");
    const level = load(
      tmx("4x1", lost, layer("walls", "12.."), layer("doors", "..3.")),
    );
    expect(level.pictures.map((p) => p.name)).to.eql([
      "wall1",
      "wall2",
      "door",
    ]);
    expect(level.warnings).to.eql([
      '2: the image "lost.png" was not found: built-in pictures stand in',
    ]);
    expect(level.files.map((file) => file.slice(-8))).to.include("lost.png");
  });

  it("inherits from tileset to tile to template to object", () => {
    const tile = `<tile id="1" type="imp">${properties({ light: 2, value: 2, lift: 2 })}</tile>`;
    const all = properties({ size: 1.5, light: 1, value: 1, lift: 1 });
    const files = {
      "t.tsx": tileset(all + tile),
      "x.tx": `<template><tileset firstgid="5" source="t.tsx"/>${object('gid="6" width="4" height="4"', { value: 3, lift: 3 })}</template>`,
      "x.tj": JSON.stringify({
        tileset: { firstgid: 5, source: "t.tsx" },
        object: {
          gid: 6,
          width: 4,
          height: 4,
          properties: [{ name: "value", value: 3 }],
        },
      }),
    };
    for (const template of ["x.tx", "x.tj"]) {
      const text = tmx(
        "2x1",
        '<tileset firstgid="1" source="t.tsx"/>',
        objects("o", object(`template="${template}" x="4" y="4"`, { lift: 4 })),
      );
      const rules = [{ gid: 2, set: { angle: 90 } }];
      const { things, poses, name } = load(text, { rules }, files);
      expect(things[0]).to.include({ size: toFixed(1.5), light: 2, value: 3 });
      expect(things[0]).to.include({ lift: toFixed(4), type: nameId("imp") });
      expect([name(things[0].texture), poses[0]]).to.eql([
        "t:1",
        [1.5, 0.5, 90],
      ]);
    }
  });

  it("reads the JSON of Tiled before 1.2", () => {
    const text = JSON.stringify({
      ...{ width: 2, height: 1, tilewidth: 4, tileheight: 4 },
      properties: { ambient: 7 },
      layers: [{ type: "tilelayer", name: "x", data: [4, 0] }],
      tilesets: [
        {
          ...{ firstgid: 1, name: "old", tilewidth: 4, tileheight: 4 },
          tiles: { 3: { image: "t.png" } },
          tileproperties: { 3: { door: true } },
        },
      ],
    });
    const { map, plan, pictureAt } = load(text);
    expect([map, plan.ambient, pictureAt(0, 0).width]).to.eql(["D.", 7, 32]);
  });

  it("places a tile object by its anchor, and turns it about that", () => {
    const centre = (more, tiles = tileset()) =>
      load(tmx("5x5", tiles, objects("o", object(`${at(2, 1)} ${more}`))))
        .poses[0];
    expect(centre("")).to.eql([2.5, 1.5, 0]);
    expect(centre('rotation="90"')).to.eql([2.5, 2.5, 90]);
    expect(centre('rotation="180"')).to.eql([1.5, 2.5, 180]);
    expect(centre('rotation="-90"')).to.eql([1.5, 1.5, 270]);
    expect(centre("", tileset("", 'objectalignment="topleft"'))).to.eql([
      2.5, 2.5, 0,
    ]);
    expect(centre("", tileset("", 'objectalignment="center"'))).to.eql([
      2, 2, 0,
    ]);
    expect(centre("", tileset('<tileoffset x="4" y="-2"/>'))).to.eql([
      3.5, 1, 0,
    ]);
  });
});
