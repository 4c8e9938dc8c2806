import fs from "node:fs";
import { expect } from "chai";
import { Darkroom } from "../../../tools/reading/images/darkroom.js";
import { readPicture } from "../../../tools/reading/images/read.js";
import { readFiles } from "../../support/level-files.js";
import { letters, png, save, sketch } from "./files.js";

const fixture = (name) => fs.readFileSync(`test/fixtures/levels/${name}`);
const POST = "KKKKKK KKRRKK KRKRRK KKRRKK KKRRKK KKRRKK";

/** The picture of a thing whose image has these contents, and any warnings. */
function sprite(contents, entry = {}, settings = {}) {
  const legend = { p: { is: "post", texture: "p.png", ...entry } };
  const { level, warnings } = readFiles({
    "a.txt": "0p\n00",
    "a.mapping.json": { legend, ...settings },
    "p.png": contents,
  });
  return {
    ...level.pictures[level.plan.things[0].texture - 1].picture,
    warnings,
  };
}
const drawn = (rows, ...more) => letters(sprite(png(sketch(rows)), ...more));

describe("a sprite with no clear pixel", () => {
  it("is keyed by the colour of its border", () => {
    for (const key of "KMB") {
      expect(drawn(POST.replaceAll("K", key))).to.equal(
        POST.replaceAll("K", "."),
      );
    }
  });

  it("has a warning only if that colour is not a usual key", () => {
    const warningsOf = (key) =>
      sprite(png(sketch(POST.replaceAll("K", key)))).warnings;
    expect([warningsOf("K"), warningsOf("M")]).to.eql([[], []]);
    expect(warningsOf("W")[0]).to.match(/#ffffff.*"colourKey"/);
  });

  it("is keyed in XPM, and in JPEG for all its noise", () => {
    const xpm = `/* XPM */ "6 6 2 1","K c black","R c red","${POST.replaceAll(" ", '","')}"`;
    expect(letters(sprite(xpm))).to.equal(POST.replaceAll("K", "."));
    const { data } = sprite(fixture("post.jpg"));
    const alphaAt = (x, y) => data[(y * 64 + x) * 4 + 3];
    expect([
      alphaAt(0, 0),
      alphaAt(8, 40),
      alphaAt(60, 30),
      alphaAt(32, 32),
    ]).to.eql([0, 0, 0, 255]);
  });

  it("stays a square if it is plain, patterned or framed", () => {
    const crate =
      "KKKKKKKK KRRRRRRK KRKRRKRK KRRKKRRK KRRKKRRK KRKRRKRK KRRRRRRK KKKKKKKK";
    for (const rows of [
      "KKK KKK KKK",
      "MMM MMM MMM",
      "KRKR RKRK KRKR RKRK",
      crate,
    ]) {
      expect(drawn(rows)).to.equal(rows);
    }
  });

  it("keeps its border if it has a clear pixel of its own", () => {
    const rows = POST.replace("KRKR", "KR.R");
    expect(drawn(rows)).to.equal(rows);
  });

  it("has the key that a setting names, or none", () => {
    expect(drawn(POST, { colourKey: "none" })).to.equal(POST);
    expect(drawn(POST, {}, { colourKey: "none" })).to.equal(POST);
    expect(
      drawn(POST, { colourKey: "#ff0000" }, { colourKey: "none" }),
    ).to.equal(POST.replaceAll("R", "."));
  });

  it("is keyed in a project's art if a level stands it up, or if it is on magenta", () => {
    const developed = (rows, use) => {
      const darkroom = new Darkroom();
      const file = save({ "p.png": png(sketch(rows)) });
      const picture = darkroom.order(file, { file });
      if (use) darkroom.noteUse(picture, { use });
      darkroom.develop();
      return letters(picture).includes(".");
    };
    const onMagenta = POST.replaceAll("K", "M");
    expect([
      developed(POST),
      developed(POST, "sprite"),
      developed(onMagenta),
      developed(onMagenta, "surface"),
    ]).to.eql([false, true, true, false]);
  });
});

describe("BMP, GIF, JPEG and PPM", () => {
  const read = (name) => readPicture(`test/fixtures/levels/${name}`);
  // A raw PPM ends in its pixels, three bytes each.
  const channels = [...fixture("w.ppm").subarray(-16 * 16 * 3)];

  for (const [name, tolerance] of [
    ["w.bmp", 0],
    ["w.gif", 0],
    ["w.ppm", 0],
    ["w.jpg", 12],
  ]) {
    it(`${name} has its picture's pixels`, () => {
      const { width, height, data } = read(name);
      const errors = data
        .filter((_, i) => i % 4 < 3)
        .map((value, i) => Math.abs(value - channels[i]));
      expect([width, height, data[3]]).to.eql([16, 16, 255]);
      expect(errors.reduce((a, b) => a + b) / errors.length).to.be.at.most(
        tolerance,
      );
    });
  }
});
