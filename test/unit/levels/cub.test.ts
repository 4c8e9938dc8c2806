import { expect } from "chai";
import { Side, rgb } from "../../../src/index.js";
import {
  colourOf,
  drawingOf,
  plainPng,
  readFiles,
  startOf,
  tileAt,
} from "../../support/level-files.js";

const HEADERS =
  "NO n.png\nSO s.png\nWE w.png\nEA e.png\nF 90,70,50\nC 30,60,120\n\n";
const MAP = "11111\n10N01\n11111\n";
const DRAWING = "#####/#...#/#####";
const ART = {
  "n.png": plainPng(0x110000),
  "s.png": plainPng(0x220000),
  "w.png": plainPng(0x330000),
  "e.png": plainPng(0x440000),
};
const read = (text, more = {}, options = {}) =>
  readFiles({ "a.cub": text, ...ART, ...more }, options);
const wallColours = (level) =>
  [Side.North, Side.South, Side.West, Side.East].map((side) =>
    colourOf(level, tileAt(level, 0, 0).texture[side]),
  );

describe("a .cub file", () => {
  const plain = HEADERS + MAP;
  const same = {
    "as the format has it": plain,
    "with headers in any order, indented, and blank lines between": `\n C 30,60,120\n\n\tEA\te.png\nF  90 , 70 , 50 \nWE w.png\nSO s.png\nNO n.png\n${MAP}`,
    "with a BOM, CRLF, trailing blanks and no last newline": `\ufeff${plain.replaceAll("\n", " \t\r\n").trimEnd()}`,
    "with ids in lower case": HEADERS.toLowerCase() + MAP,
    "with no space after an id": plain
      .replace("F ", "F")
      .replace("NO ", "NO./"),
    "with colours in hex, or between spaces": plain
      .replace("90,70,50", "#5a4632")
      .replace("30,60,120", "30 60 120"),
    "with a resolution": `R 1000 1000\n${plain}`,
    "with comments": `# first\n// 101\n${plain.replace("50", "50 # brown")}`,
    "with its headers last": `${MAP}\n${HEADERS}`,
    "with paths in quotes": plain.replace("n.png", '"n.png"'),
  };
  for (const [form, text] of Object.entries(same)) {
    it(`is the same level ${form}`, () => {
      const { level, error, warnings } = read(text);
      expect([error, ...warnings]).to.deep.equal([undefined]);
      expect(drawingOf(level)).to.equal(DRAWING);
      expect(startOf(level)).to.deep.equal([2.5, 1.5, 270]);
      expect(wallColours(level)).to.deep.equal([
        0x110000, 0x220000, 0x330000, 0x440000,
      ]);
      expect(level.plan.floorColour).to.equal(rgb(90, 70, 50));
      expect(level.plan.ceilingColour).to.equal(rgb(30, 60, 120));
    });
  }

  const warned = {
    "a space between cells": [
      `${HEADERS}1 1 1 1 1\n1 0 N 0 1\n1 1 1 1 1`,
      /^a.cub:8:1: .*spaces between/,
    ],
    "a blank line inside the map": [
      plain.replace("1\n10N", "1\n\n10N"),
      /^a.cub:10:1: .*blank line/,
    ],
    "a header twice": [
      `F 90,70,50\n${plain}`,
      /^a.cub:6:1: .*F is given twice/,
    ],
    "an unknown header twice": [
      `X 1 1\nX 1 0\n${plain}`,
      /^a.cub:1:1: .*"X" is unknown/,
    ],
    "a digit for a header": [
      `3 ./lamp.xpm\n${plain}`,
      /^a.cub:1:1: .*"3" is unknown/,
    ],
    "an unknown letter twice": [
      plain.replace("0N0", "kNk"),
      /^a.cub:9:2: "k" .*floor/,
    ],
    "a missing header": [
      plain.replace("SO s.png\n", ""),
      /^a.cub:1:1: .*SO is missing/,
    ],
    "a missing picture": [
      plain.replace("w.png", "gone.xpm"),
      /^a.cub:3:4: .*WE picture "gone.xpm" .*"west"/,
    ],
    "a sprite picture and no sprite": [
      `SP n.png\n${plain}`,
      /^a.cub:1:1: .*SP is not used/,
    ],
    "words below the map": [
      `${plain}\nthat is all`,
      /^a.cub:12:1: "that is all"/,
    ],
  };
  for (const [slip, [text, warning]] of Object.entries(warned)) {
    it(`loads with one warning for ${slip}`, () => {
      const { level, warnings } = read(text);
      expect(drawingOf(level)).to.equal(DRAWING);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(warning);
    });
  }

  const refused = {
    "no map": [HEADERS, /^a.cub:6:12: there is no map/],
    "no start": [plain.replace("0N0", "000"), /^a.cub:8:1: .*no start/],
    "two starts": [plain.replace("0N0", "0NE"), /^a.cub:9:4: a second start/],
    "a colour past 255": [plain.replace(",70", ",256"), /^a.cub:5:6: .*"256"/],
    "a negative colour": [plain.replace(",70", ",-1"), /^a.cub:5:6: .*"-1"/],
    "a short colour": [plain.replace(",50", ""), /^a.cub:5:3: .*three numbers/],
    "a long colour": [
      plain.replace(",50", ",50,1"),
      /^a.cub:5:12: .*three numbers/,
    ],
    "a colour with a gap": [
      plain.replace(",50", ",,50"),
      /^a.cub:5:3: .*three numbers/,
    ],
    "a header twice, with two values": [
      `NO s.png\n${plain}`,
      /^a.cub:2:1: .*NO is given twice/,
    ],
    "floor at the edge": [
      plain.replace("N01", "N00"),
      /^a.cub:9:5: the map is open/,
    ],
    "floor over a short row": [
      `${HEADERS}11111\n10N01\n111`,
      /^a.cub:9:4: the map is open/,
    ],
    "a gap behind a door": [
      `${HEADERS}11111\n1ND00\n11111`,
      /^a.cub:9:5: the map is open/,
    ],
    "spaced cells out of line": [
      `${HEADERS}1 1 1\n 1 N 1\n1 1 1`,
      /^a.cub:9:2: .*spaces between/,
    ],
    "a tab that leaves it open": [
      `${HEADERS}\t111\n        1N1\n\t111`,
      /^a.cub:8:1: .*tab/,
    ],
    "513 columns": [HEADERS + "1".repeat(513), /^a.cub:8:513: .*512 columns/],
    "513 rows": [HEADERS + "1\n".repeat(513), /^a.cub:520:1: .*512 rows/],
    "a picture that is not one": [
      plain.replace("n.png", "a.cub"),
      /^a.cub:1:1: .*PNG/,
    ],
  };
  for (const [fault, [text, message]] of Object.entries(refused)) {
    it(`is refused, at the place, for ${fault}`, () => {
      expect(read(text).error).to.match(message);
    });
  }

  it("takes spaces as floor where walls seal them in, and as nothing outside", () => {
    const { level, warnings } = read(`${HEADERS} 111\n1  N1\n 111`);
    expect(drawingOf(level)).to.equal(" ### /#...#/ ### ");
    expect(warnings).to.deep.equal([]);
  });

  it("warns of a gap that cannot be reached, and refuses a start beside it", () => {
    const text = `${HEADERS}11111\n1N100\n11111`;
    expect(read(text).warnings).to.have.length(1);
    expect(read(text, {}, { spawn: { x: 3, y: 1, angle: 0 } }).error).to.match(
      /^a.cub:9:5: the map is open/,
    );
  });

  it("has doors, sprites, and a floor and ceiling with their own pictures", () => {
    const headers = HEADERS.replace("90,70,50", "./w.png");
    const { level, warnings } = read(
      `S s.png\nDO n.png\nCT e.png\n${headers}11111\n1ND21\n11111`,
    );
    const { floor, ceiling, texture } = tileAt(level, 2, 1);
    const [sprite] = level.plan.things;
    expect(warnings).to.deep.equal([]);
    expect(drawingOf(level)).to.equal("#####/#.D.#/#####");
    expect(
      [texture, sprite.texture, floor, ceiling].map((t) => colourOf(level, t)),
    ).to.deep.equal([0x110000, 0x220000, 0x330000, 0x440000]);
    expect(level.pictures[sprite.texture - 1].picture.use).to.equal("sprite");
    expect(level.thingPlaces[0]).to.include({ line: 12, column: 4 });
  });

  for (const written of [
    "../../art/Old Wall.png",
    "./art/Old Wall.png",
    "art\\Old Wall.png",
    "ART/old wall.PNG",
    "/home/someone/game/art/Old Wall.png",
    "C:\\game\\art\\Old Wall.png",
  ]) {
    it(`finds a picture at ${written}`, () => {
      const { level } = readFiles({
        "maps/good/a.CUB": plain.replace("n.png", written),
        "art/Old Wall.png": plainPng(0x123456),
      });
      expect(wallColours(level)[0]).to.equal(0x123456);
    });
  }

  it("does not look for pictures above a repository", () => {
    const { warnings } = readFiles({
      "game/a.cub": plain,
      "game/.git/HEAD": "",
      ...ART,
    });
    expect(warnings).to.have.length(4);
  });

  it("lists the files that it read or looked for", () => {
    const { level } = read(plain.replace("w.png", "gone.png"));
    const [folder] = level.files[0].split(/[\\/]/).slice(-2);
    const names = level.files.map((file) => file.split(/[\\/]/).pop());
    expect([...new Set(names)]).to.have.members([
      folder,
      "a.cub",
      "n.png",
      "s.png",
      "e.png",
      "gone.png",
      "a.mapping.json",
      "mapping.json",
    ]);
  });
});
