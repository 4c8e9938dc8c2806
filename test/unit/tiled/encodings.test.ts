import { deflateSync, gzipSync } from "node:zlib";
import { expect } from "chai";
import { checkDamaged } from "../images/files.js";
import { unzstd } from "../../../tools/reading/formats/tiled/zstd.js";
import { Problem } from "../../../tools/problem.js";
import { gidsOf, layer, load, refuse, tmx } from "./maps.js";

const bytesOf = (gids) => Buffer.from(Uint32Array.from(gids).buffer);

/** A Zstandard frame of one stored block, which asks for a window of 1 GB. */
function stored(bytes) {
  const start = Buffer.from("28b52ffd00a0000000", "hex");
  start.writeUIntLE((bytes.length << 3) | 1, 6, 3);
  return Buffer.concat([start, bytes]);
}

const PACKERS = {
  "": (b) => b,
  zlib: deflateSync,
  gzip: gzipSync,
  zstd: stored,
};

/** Each gives the attributes of the data, its text in TMX, and its value in JSON. */
const ENCODINGS = {
  csv: (gids) => [{ encoding: "csv" }, `\n${gids.join(",\n")}\n`, gids],
  "XML tiles": (gids) => [
    {},
    gids.map((gid) => (gid ? `\n <tile gid="${gid}"/>` : "<tile/>")).join(""),
    gids,
  ],
};
for (const [compression, pack] of Object.entries(PACKERS)) {
  ENCODINGS[`base64 ${compression}`] = (gids) => {
    const text = pack(bytesOf(gids)).toString("base64");
    return [{ encoding: "base64", compression }, `\n  ${text}\n`, text];
  };
}

const spell = (values) =>
  Object.entries(values)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ");

const json = (infinite, data) =>
  JSON.stringify({
    ...{
      type: "map",
      width: 3,
      height: 2,
      tilewidth: 4,
      tileheight: 4,
      infinite,
    },
    tilesets: [
      { firstgid: 1, name: "t", tilewidth: 4, tileheight: 4, image: "t.png" },
    ],
    layers: [{ type: "tilelayer", name: "x", width: 3, height: 2, ...data }],
  });
const withData = (size, attributes, text) =>
  tmx(size, `<layer name="x"><data ${attributes}>${text}</data></layer>`);

describe("Tiled's encodings", () => {
  for (const [name, encode] of Object.entries(ENCODINGS)) {
    it(`reads ${name} in TMX and JSON`, () => {
      const [how, text, data] = encode([1, 0, 0x80000003, 0, 8, 0]);
      for (const file of [
        withData("3x2", spell(how), text),
        json(false, { ...how, data }),
      ]) {
        const { map, pictures, warnings } = load(file);
        expect(map).to.equal("#.# .#.");
        expect(pictures.map((p) => p.name)).to.eql(["t:0", "t:2/4", "t:7"]);
        expect(warnings).to.eql([]);
      }
    });

    it(`reads chunks of ${name} with a negative origin`, () => {
      const chunks = [
        [{ x: 0, y: 0, width: 2, height: 2 }, encode(gidsOf(".1 11"))],
        [{ x: -2, y: -2, width: 2, height: 2 }, encode(gidsOf("11 1."))],
      ];
      const [how] = encode([]);
      const text = chunks.map(
        ([box, [, t]]) => `<chunk ${spell(box)}>${t}</chunk>`,
      );
      const list = chunks.map(([box, [, , data]]) => ({ ...box, data }));
      for (const file of [
        withData("infinite", spell(how), text.join("")),
        json(true, { ...how, chunks: list }),
      ]) {
        expect(load(file).map).to.equal("##.. #... ...# ..##");
      }
    });

    it(`refuses too little or too much ${name}`, () => {
      for (const count of [5, 7, 4000]) {
        const [how, text] = encode(Array(count).fill(0));
        expect(refuse(withData("3x2", spell(how), text))).to.contain(
          "calls for 6 gids",
        );
      }
    });
  }

  // Made by `zstd -19` from a pipe, so that its header has no size.
  const squeezed =
    "KLUv/QRonQEA8gABgBBGxQ+AIHWxAXWXMm6w8FFcAmhRSIP/b4pcLP0PBt1bemDg8oYU+Jkm6EAxXHp32ij/GQ==";

  it("reads what the zstd program writes", () => {
    const span = [...Array(32).keys()];
    const isWall = (x, y) => x % 31 === 0 || y % 31 === 0 || (x * y) % 7 === 3;
    const rows = span.map((y) =>
      span.map((x) => (isWall(x, y) ? "#" : ".")).join(""),
    );
    const file = withData(
      "32x32",
      'encoding="base64" compression="zstd"',
      squeezed,
    );
    expect(load(file).map).to.equal(rows.join(" "));
  });

  it("never gives more than its limit from damaged zstd", () => {
    const read = (bytes) => {
      let length;
      try {
        length = unzstd(bytes, 4096).length;
      } catch {
        throw new Problem({ file: "a" }, "damaged");
      }
      expect(length).to.be.at.most(4096);
    };
    checkDamaged(Buffer.from(squeezed, "base64"), read, {
      numRuns: 200,
      seed: 5,
    });
  });

  it("reads the same map however the file was saved", () => {
    const plain = tmx("3x2", layer("a &amp; b", "1.1 .1."));
    const object = json(false, { name: "a & b", data: gidsOf("1.1 .1.") });
    for (const text of [
      `\ufeff<?xml version="1.0"?>\r\n${plain.replaceAll("\n", "\r\n")}`,
      `\n\n<?xml version="1.0"?>${plain}\n\n`,
      `<!DOCTYPE map SYSTEM "map.dtd"><!-- <chunk x> -->${plain}`,
      plain.replaceAll('"', "'").replace("&amp;", "&#38;"),
      plain.replaceAll(",", " ,\t").replace("</data>", ",<!-- end --></data>"),
      plain.replace(/[\d,]{11}/, "<![CDATA[$&]]>"),
      object.replace("[1,0,1,", '[1.0,0,"1",'),
      `\ufeff${JSON.stringify(JSON.parse(object), null, "\t").replaceAll("\n", "\r\n")}`,
    ]) {
      expect(load(text, { walls: "a & b" }).map, text).to.equal("#.# .#.");
    }
  });
});
