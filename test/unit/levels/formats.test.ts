/** What holds for text maps and Tiled maps alike. */
import { expect } from "chai";
import fc from "fast-check";
import { locator } from "../../../tools/reading/lines.js";
import { loadProject } from "../../../tools/building/project.js";
import {
  colourOf,
  drawingOf,
  folderOf,
  plainPng,
  readFiles,
  shorten,
  startOf,
} from "../../support/level-files.js";
import {
  ATLAS,
  layer,
  object,
  objects,
  properties,
  tileset,
  tmx,
} from "../tiled/maps.js";

const tiled = (map, more = {}) =>
  readFiles({ "a.tmx": map, "t.png": ATLAS, ...more });
const START = objects("o", object('name="start" x="6" y="2"'));

describe("a place in a text", () => {
  it("is the same whatever was asked before, with any line endings", () => {
    const text = fc
      .array(fc.constantFrom("a", "b".repeat(61), "\n", "\r", "\r\n"), {
        size: "medium",
      })
      .map((parts) => parts.join(""));
    const property = fc.property(text, fc.array(fc.nat()), (text, picks) => {
      const locate = locator("f", text);
      for (const offset of picks.map((pick) => pick % (text.length + 1))) {
        const lines = text
          .replaceAll("\r\n", " \n")
          .slice(0, offset)
          .split(/[\r\n]/);
        expect(locate(offset)).to.eql({
          file: "f",
          line: lines.length,
          column: lines.at(-1).length + 1,
        });
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("a level under another name", () => {
  it("is read as .cub if it has a wall's header", () => {
    const { level } = readFiles({
      "a.txt": "NO ./n.xpm\nF 1,2,3\n 111\n 1N1\n 111",
    });
    expect(drawingOf(level)).to.equal(" ###/ #.#/ ###");
  });

  it("is read as a Tiled map if it is one", () => {
    const map = tmx("2x1", layer("walls", "1."));
    expect(drawingOf(readFiles({ "a.txt": map }).level)).to.equal("#.");
    expect(readFiles({ "a.tsx": tileset() }).error).to.match(
      /holds a "tileset"$/,
    );
  });
});

describe("a grid that could be misread", () => {
  for (const [text, error] of [
    ["1,0;1,0\n1,0;0,0", "a.txt:1:4: this row has both commas and semicolons"],
    ["1111\n1001\n1xx1", 'a.txt:3:2: "x" is not a cell'],
    ["1,?,?,1\n1,0,0,1\n1,1,1,1", 'a.txt:1:3: "?" is not a cell'],
  ]) {
    it(`is refused: ${error}`, () => {
      expect(readFiles({ "a.txt": text }).error).to.include(error);
    });
  }
});

describe("every format", () => {
  it("has the same words for kinds of cell", () => {
    const words = ["Window", "push wall", "breakable", "Player", "ground"];
    const legend = Object.fromEntries(
      words.map((word, i) => ["abcde"[i], word]),
    );
    const text = readFiles({ "a.txt": "abcde", "a.mapping.json": { legend } });
    const map = tiled(
      tmx(
        "5x1",
        ...words.map((word, i) =>
          layer(word, "1".padStart(i + 1, ".").padEnd(5, ".")),
        ),
        layer("walls", "....."),
      ),
    );
    for (const { level } of [text, map]) {
      expect([drawingOf(level), startOf(level)[0]]).to.eql(["GPW..", 3.5]);
    }
  });

  it("finds a picture without its extension", () => {
    const more = { "art/dusk.png": plainPng(0x804020) };
    const sky = "art/dusk";
    for (const { level } of [
      readFiles({ "a.txt": "10", "a.mapping.json": { sky }, ...more }),
      tiled(tmx("2x1", properties({ sky }), layer("walls", "1.")), more),
    ]) {
      expect(colourOf(level, level.plan.sky)).to.equal(0x804020);
    }
  });

  it("reports a mapping's start in a wall where it is written", () => {
    const more = { "a.mapping.json": '{\n  "start": { "x": 0, "y": 0 } }' };
    for (const { error } of [
      readFiles({ "a.txt": "10", ...more }),
      tiled(tmx("2x1", layer("walls", "1."), START), more),
    ]) {
      expect(error).to.equal(
        "a.mapping.json:2:12: the start, in cell (0, 0), is not on open floor",
      );
    }
  });

  it("lets light reach as far as the engine does, and no farther", () => {
    const reachesOf = (light) =>
      [
        readFiles({
          "a.txt": "0*",
          "a.mapping.json": { legend: { "*": { is: "lamp", light } } },
        }),
        tiled(
          tmx(
            "2x1",
            layer("walls", "1."),
            objects("lights", object('x="6" y="2"', { light })),
          ),
        ),
      ].map(({ level }) => level?.plan.things[0].light);
    expect([12, 13].map(reachesOf)).to.eql([
      [12, 12],
      [undefined, 5],
    ]);
  });
});

describe("the totals of a level or project", () => {
  it("allow 16,384 things in a text map, and refuse the next where it stands", () => {
    const mapping = { legend: { "*": "lamp" } };
    const lamps = `${"*".repeat(128)}\n`.repeat(128);
    const read = (last) =>
      readFiles({ "a.txt": lamps + last, "a.mapping.json": mapping });
    expect(read("00").level.plan.things).to.have.length(16_384);
    expect(read("0*").error).to.equal(
      "a.txt:129:2: the map has more than 16384 things",
    );
  });

  it("are refused for too many pixels before any image is decoded", async () => {
    // Decoding any of these would refuse it as having no rows.
    const hollow = '/* XPM */ "4096 4096 1 1"';
    const art = Array.from({ length: 7 }, (_, i) => [`art/${i}.xpm`, hollow]);
    const at = folderOf({
      ...Object.fromEntries(art),
      "pococaster.json": { art: ["art"], levels: ["a.cub", "b.tmx"] },
      "a.cub": "NO art/0.xpm\nSO a.xpm\n111\n1N1\n111",
      "b.tmx": tmx("2x1", layer("walls", "1.")),
      "a.xpm": hollow,
      "t.png": ATLAS,
    });
    const { message } = await loadProject(at()).catch((error) => error);
    expect(shorten(message)).to.match(
      /^b.tmx:1:\d+: .* more than 134217728 pixels in the images/,
    );
  });
});
