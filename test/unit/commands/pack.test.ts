import fs from "node:fs";
import { expect } from "chai";
import { Pack, toRgb24 } from "../../../src/index.js";
import { compilePack } from "../../../tools/building/pack/compile.js";
import { loadProject } from "../../../tools/building/project.js";
import { jsonOf, runCommand } from "../../support/commands.js";
import {
  folderOf,
  plainPicture,
  plainPng,
  shorten,
} from "../../support/level-files.js";

const [RED, GREEN, BLUE] = [0xff0000, 0x00ff00, 0x0000ff];
const CUB =
  ["NO", "SO", "WE", "EA"].map((id) => `${id} wall.png\n`).join("") +
  "F 0,0,0\nC 0,0,0\n111\n1N1\n111";
const PROJECT = {
  "pococaster.json": {
    levels: ["a/one.cub", "b\\two.cub", "c/three.cub"],
    art: ["art"],
  },
  "a/one.cub": CUB,
  "a/wall.png": plainPng(RED),
  "b/two.cub": CUB,
  "b/wall.png": plainPng(GREEN),
  "c/three.cub": CUB,
  "c/wall.png": plainPng(BLUE, 4),
  "art/walk10.png": plainPng(BLUE),
  "art/walk9.PNG": plainPng(BLUE),
  "art/notes.txt": "",
};

function colourOf(pack, texture) {
  return toRgb24(pack.palette[pack.texels[texture << (pack.textureBits * 2)]]);
}

function wallColourOf(pack, name) {
  const { cells, tiles } = pack.level(name);
  return colourOf(pack, tiles[(cells[0] & 0x3fff) * 8]);
}

async function refusalOf(files) {
  const failed = await loadProject(folderOf(files)()).catch((error) => error);
  return shorten(failed.message);
}

describe("the pack compiler", () => {
  it("keeps each level's own pictures, though their names clash, and stores each once", async () => {
    const pack = new Pack((await loadProject(folderOf(PROJECT)())).pack);
    expect(
      ["one", "two", "three"].map((name) => wallColourOf(pack, name)),
    ).to.deep.equal([RED, GREEN, BLUE]);
    expect(
      ["walk9", "walk10", "wall", "two/wall"].map((name) => pack.texture(name)),
    ).to.deep.equal([1, 2, 3, 4]);
    expect(pack.textureCount).to.equal(5);
  });

  it("gives the same bytes for the same files, wherever they are", async () => {
    const [first, second] = [folderOf(PROJECT), folderOf(PROJECT)];
    await jsonOf("pack", first());
    await jsonOf("pack", second("pococaster.json"), "-o", second("out/x.pack"));
    expect(fs.readFileSync(first("build/game.pack"))).to.deep.equal(
      fs.readFileSync(second("out/x.pack")),
    );
  });

  it("takes the least texture size that holds every picture, up to 64 unless told", () => {
    const sideFor = (width, height, textureSize) => {
      const pictures = [
        { name: "a", picture: plainPicture(RED, width, height) },
      ];
      return (
        1 <<
        new Pack(compilePack({ levels: [], pictures, textureSize })).textureBits
      );
    };
    expect([
      sideFor(1, 1),
      sideFor(8, 9),
      sideFor(32, 3),
      sideFor(33, 3),
      sideFor(200, 3),
      sideFor(3, 3, 128),
    ]).to.deep.equal([8, 16, 32, 64, 64, 128]);
  });

  it("reports the flash that it wrote, and the RAM that a dark level adds", async () => {
    const at = folderOf({ ...PROJECT, "b/mapping.json": { ambient: 3 } });
    const { flash, ram, view, levels, textures } = await jsonOf(
      "pack",
      at(),
      "--texture-size",
      "16",
    );
    expect(flash).to.equal(fs.statSync(at("build/game.pack")).size);
    expect(textures).to.include({ count: 4, size: 16 });
    expect(levels[1].ram - levels[0].ram).to.be.at.least(5 * 5);
    expect(ram).to.equal(view.ram + levels[1].ram);
  });

  it("leaves the last pack as it was when a level is refused", async () => {
    const at = folderOf({
      ...PROJECT,
      "c/three.cub": "111",
      "build/game.pack": "old",
    });
    expect((await runCommand("pack", at())).error).to.match(
      /three.cub:1:1: .*no start/,
    );
    expect(fs.readFileSync(at("build/game.pack"), "utf8")).to.equal("old");
  });

  it("refuses to open a pack that is cut short or damaged", async () => {
    const { pack } = await loadProject(folderOf(PROJECT)());
    const at = folderOf({
      "short.pack": pack.slice(0, -4),
      "bad.pack": pack.with(600, pack[600] ^ 1),
    });
    expect((await runCommand("check", at("short.pack"))).error).to.match(
      /^short.pack:1:1: .*truncated/,
    );
    expect((await runCommand("check", at("bad.pack"))).error).to.match(
      /^bad.pack:1:1: .*damaged/,
    );
  });
});

describe("a project", () => {
  it("reads its modules afresh each time, and lists what they import", async () => {
    const at = folderOf({
      "pococaster.json": {
        game: "game.ts",
        art: ["art.ts"],
        levels: ["made.ts"],
      },
      "game.ts": "",
      "red.ts": "export const RED: number = 255;",
      "art.ts": `import { RED } from "./red.js";
        export default { dot: { width: 1, height: 1, data: Uint8Array.of(RED, 0, 0, 255) } };`,
      "made.ts": `import { TileKind, centreOf } from "pococaster";
        const spawn = { x: centreOf(0), y: centreOf(0), angle: 0 };
        const plan = { width: 2, height: 1, cells: [0, 0], tiles: [{ kind: TileKind.Floor }], spawn };
        export default [{ name: "made", plan, pictures: [] }];`,
    });
    const first = await loadProject(at());
    fs.writeFileSync(at("red.ts"), "export const RED = 0;");
    const second = await loadProject(at());
    expect(
      [first, second].map(({ pack }) => colourOf(new Pack(pack), 1)),
    ).to.deep.equal([RED, 0]);
    expect(new Pack(first.pack).level("made").width).to.equal(2);
    expect(first.game).to.equal(at("game.ts"));
    expect(first.files).to.have.members(
      ["pococaster.json", "game.ts", "red.ts", "art.ts", "made.ts"].map(
        (name) => at(name),
      ),
    );
  });

  it("gives --spawn to the level that --level names", async () => {
    const at = folderOf({
      "pococaster.json": { levels: ["a.txt", "b.txt"], art: ["wall1.png"] },
      "a.txt": "01\n11",
      "b.txt": "00\n00",
      "wall1.png": plainPng(RED),
    });
    await jsonOf("pack", at());
    for (const target of [at(), at("build/game.pack")]) {
      for (const level of ["B", "1"]) {
        const [{ pose }] = await jsonOf(
          "cast",
          target,
          "--level",
          level,
          "--spawn",
          "1,1,0",
        );
        expect(pose).to.deep.equal({ x: 1.5, y: 1.5, angle: 0 });
      }
    }
  });

  const withFile = (text, more) => ({
    ...PROJECT,
    "pococaster.json": text,
    ...more,
  });
  const withArt = (code) =>
    withFile({ levels: ["a/one.cub"], art: ["art.ts"] }, { "art.ts": code });
  const refused = [
    [{}, /folder with no pococaster.json: name a level file, or make/],
    [
      { "a/b/deep.tmx": "", "maps/one.CUB": "", "node_modules/x.cub": "" },
      /name a level file, such as maps.one.CUB,/,
    ],
    [
      withFile({ levels: ["a/wall.png"] }),
      /^a.wall.png:1:1: this is a picture/,
    ],
    [withFile("{}"), /^pococaster.json:1:1: a project needs/],
    [withFile('{ "level": [] }'), /^pococaster.json:1:3: .*"level"/],
    [
      withFile('{ "levels": ["x.txt"] }'),
      /^pococaster.json:1:14: "x.txt" was not found/,
    ],
    [withFile('{ "textureSize": 48 }'), /^pococaster.json:1:18: .*8\|16/],
    [
      withFile('{ "pack": "Makefile" }'),
      /^pococaster.json:1:11: .*ends in .pack/,
    ],
    [
      withFile({ levels: ["a/one.cub", "b/ONE.cub"] }, { "b/ONE.cub": CUB }),
      /^b.ONE.cub:1:1: .*rename one of these levels/,
    ],
    [
      withFile({ levels: ["a/one.cub"], art: ["a", "b"] }),
      /^b.wall.png:1:1: .*rename one of these pictures/,
    ],
    [withArt("\nexport default {;"), /art.ts:2:17: Expected/],
    [withArt('throw new Error("no ink")'), /^art.ts:1:7: Error: no ink$/],
    [withArt("export default { a: 1 }"), /^art.ts:1:18: "a" is not a picture/],
  ];
  for (const [files, message] of refused) {
    it(`is refused: ${message.source}`, async () => {
      expect(await refusalOf(files)).to.match(message);
    });
  }
});
