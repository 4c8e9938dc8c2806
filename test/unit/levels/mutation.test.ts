import fs from "node:fs";
import { expect } from "chai";
import fc from "fast-check";
import { builtLevels } from "../../../tools/building/project/built.js";
import { Problem } from "../../../tools/problem.js";
import { readSources } from "../../../tools/building/project/sources.js";
import { readReplay } from "../../../tools/running/render/film.js";
import { compilePack } from "../../../tools/building/pack/compile.js";
import { findReach } from "../../../tools/reading/levels/reach.js";
import {
  folderOf,
  plainPicture,
  plainPng,
  readFiles,
} from "../../support/level-files.js";

const FILES = {
  "bare.txt": "Level one\n5 4\n11111\n10N21\n10D01\n11111\n",
  "sheet.csv": ",0,1,2\r\n0,1,1,1\r\n1,1,,1\r\n2,1,1,1\r\n",
  "code.h":
    "int m[3][3] = { // map\n {1,1,1},\n {1,0,1}, /* row */\n {1,1,1}\n};",
  "game.py": "_ = 0\nball = [[0,1,0],[1,1,1],[0,1,0]]\nm = [1,1,1,1,_,1,1,1,1]",
  "drawn.txt":
    "[WALLS]\n#####\n#>.e#\n#####\n\n[FLOORS]\n22222\n22222\n22222\n",
  "a.ldtk":
    '{"levels":[{"identifier":"A","layerInstances":[{"__type":"IntGrid","__cWid":2,"__cHei":1,"intGridCsv":[1,0]}]}]}',
  "strings.js": 'm = ["111",\n "101"];',
  "a.cub":
    "R 1 1\nNO ./a.png\nS a.png\nF 1,2,3\nC a.png\n\n 1111\n10N2D1\n1 0 01\n111111\n",
  "spaced.cub": "F 1,2,3\n1 1 1\n1 N 1\n1 1 1\n",
  "mapped.txt": "1111\n0kLP\n0000",
  "mapped.mapping.json":
    '{"start":{"x":0,"y":1},"fogColour":[1,2,3],"ambient":9,"legend":{"k":{"is":"key","size":0.5},"L":{"is":"door","key":1},"P":{"is":"secret","texture":"a.png"}}}',
  "pococaster.json":
    '{"levels":["bare.txt","a.cub"],"art":["a.png"],"textureSize":8}',
  "replay.json":
    '{"format":"pococaster-replay","version":1,"runs":[[3,1],[20,-8]]}',
  "a.png": plainPng(0x804020),
  "a.pack": compilePack({
    levels: [
      readFiles(
        { "a.txt": "00\n01" },
        { art: [{ name: "wall1", picture: plainPicture(1) }] },
      ).level,
    ],
  }),
};

const PIECES = [
  ..."01259NDk \t\n\r,;.-#/*\\\"'[]{}():",
  "",
  "\n\n",
  "1e999",
  "null",
  "\0",
  "\xff",
  "\xe2\x80\xa8",
  "\xf0\x9f\xa7\xb1",
];

/** Each edit replaces a few bytes with a piece, or repeats them. */
const edits = fc.array(
  fc.record({
    at: fc.nat(),
    length: fc.constantFrom(0, 1, 1, 2, 7, 1000),
    piece: fc.option(fc.constantFrom(...PIECES)),
  }),
  { minLength: 1, maxLength: 4 },
);

function mutate(contents, changes) {
  let text = Buffer.from(contents).toString("latin1");
  for (const { at, length, piece } of changes) {
    const from = at % (text.length + 1);
    const old = text.slice(from, from + length);
    text =
      text.slice(0, from) + (piece ?? old + old) + text.slice(from + length);
  }
  return Buffer.from(text, "latin1");
}

function expectClear({ line = 1, column = 1 }, message) {
  expect(Math.min(line, column)).to.be.at.least(1);
  expect(message)
    .to.match(/^[^\n]+$/)
    .and.not.match(/NaN|\[object|Cannot read/);
}

describe("a damaged file gives a level or a clear error:", () => {
  const open = async (file) => {
    const sources = await readSources(file, {}, expectClear);
    for (const { level } of builtLevels(sources)) {
      expect(findReach(level, true).nodes.size).to.be.above(0);
    }
  };

  for (const name of Object.keys(FILES)) {
    if (name === "a.png" || name === "mapped.txt") continue;
    it(name, async () => {
      const at = folderOf(FILES);
      const target = at(name.replace("mapping.json", "txt"));
      const read = name === "replay.json" ? readReplay : open;
      await read(target);
      await fc.assert(
        fc.asyncProperty(edits, async (changes) => {
          fs.writeFileSync(at(name), mutate(FILES[name], changes));
          try {
            await read(target);
          } catch (error) {
            if (error.constructor.name !== Problem.name) throw error;
            expectClear(error.place, error.reason);
          }
        }),
        { seed: 5, numRuns: 100 },
      );
    });
  }
});
