import fs from "node:fs";
import { expect } from "chai";
import { build } from "../../../tools/reading/levels/build.js";
import { checkDamaged, save } from "../images/files.js";
import {
  ATLAS,
  at,
  layer,
  object,
  objects,
  properties,
  readTiled,
  refuse,
  tileset,
  tmx,
} from "./maps.js";

const PLAIN = tmx("2x1", layer("walls", "1."));
const edit = (from, to) => PLAIN.replace(from, to);
const holding = (...inside) =>
  tmx("2x1", layer("walls", "1."), objects("o", ...inside));
const packed = (how, text) =>
  edit('"csv">1,0', `"base64" compression="${how}">${text}`);
const chunks = (...xs) =>
  tmx(
    "infinite",
    `<layer name="walls"><data encoding="csv">${xs.map((x) => `\n<chunk x="${x}" y="0" width="1" height="1">0</chunk>`).join("")}</data></layer>`,
  );
const external = tmx("2x1", '<tileset firstgid="1" source="b.tsx"/>');
const start = (x) => object(`name="start" ${at(x, 0)}`);

describe("a Tiled map that is refused", () => {
  for (const [message, text, files] of [
    [
      'a.tmx:1:18: the map\'s orientation is "isometric"',
      edit("orthogonal", "isometric"),
    ],
    ["a.tmx:1:1: this is not a Tiled map: it is empty", ""],
    [
      'a.tmx:1:1: expected a Tiled map, but this file holds a "tileset"',
      tileset(),
    ],
    ['a.tmx:1:1: this is not a Tiled map: it has no "layers"', '{"name": 1}'],
    ["a.tmx:2:3: this is not valid JSON: comma expected", '{"a": 1\n  "b": 2}'],
    [
      "a.tmx:2:22: the XML is not well formed: the file ends",
      PLAIN.split(",")[0],
    ],
    [
      "a.tmx:2:58: the XML is not well formed: unexpected close tag",
      edit("</layer", "</lay"),
    ],
    [
      'a.tmx:1:37: this map\'s width, "2px", is not a number',
      edit('"2"', '"2px"'),
    ],
    [
      "a.tmx:2:14: this map's tilewidth must be a whole number",
      '<map a="tilewidth=\'1\' >" width="2" height="1"\n   tilewidth="0"/>',
    ],
    [
      "a.tmx:3:14: this map's tilewidth must be a whole number",
      '{"layers": [], "a": {"tilewidth": 1},\n"width": 2, "height": 1,\n"tilewidth": -4}',
    ],
    ["a.tmx:1:1: this map has no tilewidth", edit("tilewidth", "x")],
    ['a.tmx:2:45: "x" is not a gid', edit("1,0", "1,x")],
    ['a.tmx:2:45: "4294967296" is not a gid', edit("1,0", "1,4294967296")],
    ["a.tmx:2:45: a gid is missing", edit("1,0", "1,,0")],
    ["a.tmx:3:1: no tileset has a tile with gid 9", edit("1,0", "1,\r\n9")],
    ["a.tmx:3:1: no tileset has a tile with gid 10", edit("1,0", "\n10,0")],
    ['a.tmx:2:22: the encoding "hex"', edit("csv", "hex")],
    ['a.tmx:2:22: the compression "lzma"', packed("lzma", "AAAA")],
    ["a.tmx:2:22: the zlib data is damaged", packed("zlib", "AAAA")],
    [
      'a.tmx:2:63: "!" does not belong here in base64',
      packed("", "AQ!AAAAAAAAA="),
    ],
    ['a.tmx:2:1: the tileset "b.tsx" was not found', external],
    [
      "b.tsx:1:1: a tileset file may not refer to another",
      external,
      { "b.tsx": '<tileset source="b.tsx"/>' },
    ],
    [
      "b.tx:1:11: a template may not refer to another",
      holding(object('template="b.tx"')),
      { "b.tx": '<template><object template="b.tx"/></template>' },
    ],
    ['tile 0 of "t" lies outside its image', edit('columns="8"', 'margin="1"')],
    [
      "t.png:1:1: the PNG image is damaged",
      PLAIN,
      { "t.png": ATLAS.subarray(0, 40) },
    ],
    [
      "a.tmx:3:23: the start, in cell (0, 0), is not on open floor",
      holding(start(0)),
    ],
    [
      "a.tmx:3:23: the start, in cell (2, 0), is off the map",
      holding(start(2)),
    ],
    [
      "a.tmx:2:1: the map has no open floor, since each tile in the layer",
      edit("1,0", "1,1"),
    ],
    [
      "a polygon cannot be a wall",
      holding(object('class="wall"', {}, '<polygon points="0,0 4,4 0,4"/>')),
    ],
    [
      'this object\'s gid, "4294967297", is too large',
      holding(object(at(1, 0, 2 ** 32 + 1))),
    ],
  ]) {
    it(message, () => expect(refuse(text, {}, files)).to.contain(message));
  }

  const nest = (open, close) => open.repeat(70) + close.repeat(70);
  const whole = object('class="wall" x="0" y="0" width="2048" height="2048"');
  for (const [message, make] of [
    ["the map is 513×1 cells; the limit is 512", () => tmx("513x1")],
    [
      "the layer is 99999×1 cells",
      () => edit('"walls"', '"walls" width="99999"'),
    ],
    [
      "4:1: with what is at (1000000, 0), the map is 1000001×1",
      () => chunks(0, 1e6),
    ],
    ["the file is too large", () => Buffer.alloc((16 << 20) + 1)],
    ["nests more than 64 deep", () => tmx("1x1", nest("<group>", "</group>"))],
    ["nests more than 64", () => `{"a":${nest("[", "]")}}`],
    [
      "may not define XML entities",
      () => `<!DOCTYPE map [<!ENTITY a "b">]>${PLAIN}`,
    ],
    [
      "more than 4194304 characters outside",
      () => edit("\n", " ".repeat(4 << 20)),
    ],
    ["more than 100000 XML elements", () => tmx("1x1", "<a/>".repeat(100000))],
    ["more than 500000 JSON values", () => `{"a":[${"0,".repeat(500001)}]}`],
    [
      "too many limits at once",
      () =>
        tmx(
          "512x512",
          "<a/>".repeat(60000),
          objects("o", "<object/>".repeat(16000), whole.repeat(15)),
        ),
    ],
    ["more than 256 layers", () => tmx("1x1", "<group/>".repeat(257))],
    ["more than 16384 objects", () => holding("<object/>".repeat(16385))],
    [
      "more than 4194304 cells",
      () => tmx("512x512", objects("o", whole.repeat(17))),
    ],
  ]) {
    it(`for a limit: ${message}`, () =>
      expect(refuse(make())).to.contain(message));
  }

  it("for a limit on all its images, before any is decoded", () => {
    const huge = Buffer.from(ATLAS);
    for (const at of [16, 20]) huge.writeUInt32BE(4096, at);
    const tiles = [0, 1, 2].map(
      (id) => `<tile id="${id}"><image source="${id}.png"/></tile>`,
    );
    const text = tmx(
      "4x1",
      `<tileset firstgid="1">${tiles.join("")}</tileset>`,
      layer("walls", "123."),
    );
    const files = { "0.png": huge, "1.png": huge, "2.png": huge };
    expect(refuse(text, {}, files)).to.contain("more than 33554432 pixels");
  });
});

describe("a damaged Tiled file gives a level or a refusal", () => {
  const listed = (values) =>
    Object.entries(values).map(([name, value]) => ({ name, value }));
  const files = {
    "a.tmx": tmx(
      "3x2",
      '<tileset firstgid="1" source="t.tsx"/>',
      properties({ ambient: 9, sky: 2, fogColour: "#102030" }),
      `<group offsetx="0">${layer("walls", "12. ..3", 'width="3"')}</group>`,
      '<layer name="floor"><data encoding="base64" compression="zlib">eJxjZGBgYMSCAQBsAAc=</data></layer>',
      objects(
        "o",
        object(`name="start" ${at(0, 1)} rotation="0"`),
        object('template="x.tx" x="4" y="8"', { key: 1, size: 1 }),
        object(
          'name="mark" x="1" y="1"',
          {},
          '<polygon points="0,0 4,4 0,4"/>',
        ),
      ),
    ),
    "t.tsx": tileset(
      `<tile id="1" type="door">${properties({ key: 1, frame: 3 })}</tile>`,
      'margin="0"',
    ),
    "x.tx": `<template><tileset firstgid="1" source="t.tsx"/>${object(at(0, 0, 4), { light: 3 })}</template>`,
    "a.tmj": JSON.stringify({
      ...{ infinite: true, tilewidth: 4, tileheight: 4 },
      tilesets: [
        {
          ...{
            firstgid: 1,
            name: "t",
            tilewidth: 4,
            tileheight: 4,
            image: "t.png",
          },
          tiles: [{ id: 1, type: "door", properties: listed({ key: 1 }) }],
        },
      ],
      layers: [
        {
          type: "tilelayer",
          name: "walls",
          chunks: [{ x: -1, y: 0, width: 3, height: 1, data: [1, 2, 0] }],
        },
        {
          type: "objectgroup",
          objects: [
            {
              gid: 3,
              x: 4,
              y: 4,
              width: 4,
              height: 4,
              properties: listed({ lift: 1 }),
            },
            { name: "mark", x: 1, y: 1, polygon: [{ x: 0, y: 1 }] },
          ],
        },
      ],
    }),
  };

  for (const name of Object.keys(files)) {
    it(name, () => {
      const file = save({ [name]: "", ...files, "t.png": ATLAS });
      const map = name === "a.tmj" ? file : file.replace(/[^/\\]*$/, "a.tmx");
      const read = (bytes) => {
        fs.writeFileSync(file, bytes);
        build(readTiled(map, {}, () => {}));
      };
      checkDamaged(files[name], read, { numRuns: 100, seed: 6 });
    });
  }
});
