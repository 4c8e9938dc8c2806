/**
 * The fixtures were written with fontTools. pixel.ttf is 8 pixels to its size, and has a
 * kern table. pixel.otf is 10.4, stands half a pixel off the grid, and has GPOS kerning and a
 * ligature for "Tg". In smooth.otf, of 1,000 units, "O" is a ring of radius 350 and 260.
 */
import { readFileSync } from "node:fs";
import { expect } from "chai";
import fc from "fast-check";
import { Frame, Pack, drawText, textWidth } from "../../../src/index.js";
import { readFont } from "../../../tools/reading/fonts/read.js";
import { loadProject } from "../../../tools/index.js";
import { folderOf, shorten } from "../../support/level-files.js";

const FILES = Object.fromEntries(
  ["pixel.ttf", "pixel.otf", "smooth.otf"].map((name) => [
    `fonts/${name}`,
    readFileSync(`test/fixtures/fonts/${name}`),
  ]),
);

async function load(fonts, files = FILES) {
  const at = folderOf({
    "pococaster.json": { levels: ["room.txt"], fonts },
    "room.txt": "111\n1E1\n111\n",
    ...files,
  });
  const warnings = [];
  const warn = (_, message) => warnings.push(message);
  const { pack } = await loadProject(at(), {}, warn);
  return { pack: new Pack(pack), warnings };
}

async function fontOf(name, settings) {
  const entry = { file: `fonts/${name}`, name: "it", ...settings };
  const { pack, warnings } = await load([entry]);
  return { font: pack.font("it"), warnings };
}

function written(font, text, height = font.height, scale = 1) {
  const frame = new Frame(textWidth(text, scale, font) + scale, height);
  drawText(frame, text, 0, 0, 1, scale, font);
  return Array.from(frame.pixels, (pixel) => ".#"[pixel])
    .join("")
    .match(new RegExp(`.{${frame.width}}`, "g"));
}

describe("a pixel font", () => {
  const KERNED = [
    "#.#.###.......###..",
    "#.#..#.........#...",
    "###..#.###.....#...",
    "#.#..#.#.#.....#...",
    "#.#..#.###.....#.#.",
    ".........#.........",
    ".......##..........",
  ];

  for (const [name, size] of [
    ["pixel.ttf", 8],
    ["pixel.otf", 10],
  ]) {
    it(`is exact and kerned at its own size: ${name}`, async () => {
      for (const settings of [{ size }, {}]) {
        const { font, warnings } = await fontOf(name, settings);
        expect(written(font, "HTg T.", 7)).to.eql(KERNED);
        expect([font.height, font.lineHeight, warnings]).to.eql([5, size, []]);
      }
    });
  }

  it("is exact at twice its size, and warns of a size between", async () => {
    const own = (await fontOf("pixel.otf")).font;
    const { font } = await fontOf("pixel.otf", { size: 21 });
    expect(written(font, "H", 10).map((row) => row.match(/#+/g))).to.eql(
      written(own, "H", 10, 2).map((row) => row.match(/#+/g)),
    );
    expect(textWidth("Tg", 1, font)).to.equal(13);
    const { warnings } = await fontOf("pixel.ttf", { size: 12 });
    expect(warnings.join()).to.include("exact at 8, 16");
  });
});

describe("a smooth font", () => {
  it("has legs of one thickness, and loses no thin stroke, at any size @slow", async () => {
    for (let size = 8; size <= 40; size++) {
      const { font } = await fontOf("smooth.otf", { size, characters: "H/" });
      expect(font.height).to.be.closeTo(size * 0.7, 0.5);
      const rows = written(font, "H");
      const [left, right] = rows[0].match(/#+/g);
      expect(left, `at ${size}`).to.equal(right);
      expect(left.length).to.be.closeTo(size * 0.09, 0.55);
      expect(rows.some((row) => row.match(/#+/g).length === 1)).to.equal(true);
      for (const row of written(font, "/")) expect(row).to.include("#");
    }
  });

  it("follows its curves", async () => {
    const { font } = await fontOf("smooth.otf", { size: 100 });
    written(font, "O").forEach((row, y) =>
      [...row].forEach((mark, x) => {
        const fromRing = Math.abs(Math.hypot(x - 39.5, y - 34.5) - 30.5) - 4.5;
        if (Math.abs(fromRing) < 0.6) return;
        expect(mark, `${x}, ${y}`).to.equal(fromRing < 0 ? "#" : ".");
      }),
    );
  });
});

describe("an entry of fonts", () => {
  const missingOf = (font) => {
    const frame = new Frame(1, 1);
    drawText(frame, "HTgЖ ", 0, 0, 1, 1, font);
    return [...frame.missing].join("");
  };

  it("packs Latin by default, or else the characters that it asks for", async () => {
    expect(missingOf((await fontOf("pixel.ttf")).font)).to.equal("Ж");
    const characters = ["Té", "U+0400-045F"];
    const { font, warnings } = await fontOf("pixel.ttf", { characters });
    expect(missingOf(font)).to.equal("Hg");
    expect(textWidth("ЖT", 1, font)).to.equal(10);
    expect(warnings).to.eql(['the font has no "é" (U+00E9)']);
  });

  it("places text by the capitals, even if it asks for none", async () => {
    const { font } = await fontOf("pixel.ttf", { characters: "g" });
    expect(written(font, "g", 3)).to.eql(["....", "....", "###."]);
  });

  it("gives a size to a folder, which without one keeps to bitmap fonts", async () => {
    const files = { "fonts/a.OTF": FILES["fonts/smooth.otf"] };
    const sized = await load([{ file: "fonts", size: 20 }], files);
    expect(sized.pack.font("a").height).to.equal(14);
    const { warnings } = await load(["fonts"], files);
    expect(warnings.join()).to.include('give its folder a "size"');
  });

  const REFUSALS = [
    [{}, "smooth.otf:1:1: an outline font needs a size"],
    [{ size: 129 }, '"fonts.0.size"'],
    [{ size: 9, characters: "xyz" }, 'none of the "characters"'],
    [{ characters: "U+50-40" }, "not a range"],
    [{ characters: "U+0-10FFFF" }, "at most 32768 characters"],
  ];
  for (const [settings, cause] of REFUSALS) {
    it(`is refused with: ${cause}`, async () => {
      const message = await fontOf("smooth.otf", settings).catch((error) =>
        shorten(error.message),
      );
      expect(message).to.include(cause);
    });
  }
});

describe("a damaged outline font", () => {
  const read = (bytes) =>
    readFont(folderOf({ f: bytes })("f"), [], () => {}, { size: 16 });

  it("is refused if it is cut short anywhere", async () => {
    const whole = FILES["fonts/pixel.ttf"];
    for (let length = 5; length < whole.length - 4; length += 37) {
      const { reason } = await read(whole.subarray(0, length)).catch((e) => e);
      expect(reason, `at ${length}`).to.include("damaged or cut short");
    }
  });

  it("is read or refused, whichever byte is changed @slow", async () => {
    const change = fc.tuple(
      fc.constantFrom(...Object.values(FILES)),
      fc.noBias(fc.nat()),
      fc.noBias(fc.nat(255)),
    );
    const holds = ([font, at, value]) => {
      const bytes = Buffer.from(font);
      bytes[at % bytes.length] = value;
      return read(bytes).then(
        (words) => words.length > 0,
        (error) => error.constructor.name === "Problem",
      );
    };
    await fc.assert(fc.asyncProperty(change, holds), { seed: 1, numRuns: 300 });
  });
});
