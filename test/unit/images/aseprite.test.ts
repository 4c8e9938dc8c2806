import { expect } from "chai";
import { readAseprite } from "../../../tools/reading/images/aseprite/sheet.js";
import { readPicture } from "../../../tools/reading/images/read.js";
import {
  Flag,
  Flip,
  aseprite,
  cel,
  layer,
  link,
  palette,
  tags,
  tileMap,
  tileset,
} from "../../support/aseprite.js";
import { framesOf, load, sheetOf } from "../project/load.js";
import { checkDamaged, draw, letters, refusal, save, sketch } from "./files.js";

const picture = (bytes) => readPicture(save({ "a.ase": bytes }));
const flat = (width, height, chunks, options) =>
  letters(picture(aseprite(width, height, [chunks], options)));

const GUARD = aseprite(
  3,
  1,
  [
    [
      layer("body"),
      layer("extras", { type: 1, flags: 0 }),
      layer("hat", { depth: 1 }),
      tags(["walk", 1, 2, 1], ["walk", 0, 0], ["late", 2, 9]),
      cel(0, sketch("RR")),
      cel(2, sketch("B"), { x: 2 }),
    ],
    [cel(0, sketch("BG"), { x: -1 })],
    [link(0, 0)],
  ],
  { durations: [100, 200, 300] },
);

describe("an Aseprite file's frame", () => {
  it("has its visible layers, the last on top, in old files and new", () => {
    const chunks = [
      ...[layer("a"), layer("b"), layer("hidden", { flags: 0 })],
      layer("photo", { flags: Flag.Visible | Flag.Reference }),
      cel(0, sketch("RRR")),
      cel(1, sketch("G.GG"), { x: 1 }),
      ...[2, 3].map((index) => cel(index, sketch("BBBB"))),
    ];
    expect(flat(4, 1, chunks)).to.equal("RGRG");
    expect(flat(4, 1, chunks, { isOld: true })).to.equal("RGRG");
  });

  it("lets a cel's z-index raise it", () => {
    const cels = [cel(0, sketch("R"), { z: 1 }), cel(1, sketch("GG"))];
    expect(flat(2, 1, [layer("a"), layer("b"), ...cels])).to.equal("RG");
  });

  it("may be grey, or have a palette, whose clear colour shows in a background", () => {
    const of = (...bytes) => ({
      width: 2,
      height: 1,
      data: Buffer.from(bytes),
    });
    const greys = [layer("a"), cel(0, of(255, 255, 0, 255))];
    expect(flat(2, 1, greys, { depth: 16 })).to.equal("WK");
    const colours = palette([255, 0, 0, 255], [0, 0, 255, 255]);
    const indexed = (flags) =>
      flat(2, 1, [colours, layer("a", { flags }), cel(0, of(0, 1))], {
        depth: 8,
      });
    expect(indexed(Flag.Visible)).to.equal(".B");
    expect(indexed(Flag.Visible | Flag.Background)).to.equal("RB");
  });

  it("may be a map of tiles, each flipped", () => {
    const tiles = [1, 0, 1 + Flip.X, 1 + Flip.Y, 1 + Flip.Diagonal];
    const chunks = [
      tileset(sketch(".. .. RG BW")),
      layer("map", { type: 2 }),
      tileMap(0, tiles),
    ];
    expect(flat(10, 2, chunks)).to.equal("RG..GRBWRB BW..WBRGGW");
  });

  /** (200, 100, 50) over (100, 200, 150). The values are by the formulas of CSS. */
  function blended(options, celOptions, group, flags) {
    const dot = (colour) => draw(1, 1, () => colour);
    const chunks = [
      layer("under"),
      layer("group", { type: 1, ...group }),
      layer("over", { depth: 1, ...options }),
      cel(0, dot(0x64c896ff)),
      cel(2, dot(0xc86432ff), celOptions),
    ];
    return [...picture(aseprite(1, 1, [chunks], { flags })).data.slice(0, 3)];
  }

  it("blends by opacity and mode, and by a group's only if the file says to", () => {
    expect(blended({ opacity: 153 }, { opacity: 85 })).to.eql([120, 180, 130]);
    const MODES = {
      1: [78, 78, 29],
      2: [222, 222, 171],
      4: [100, 100, 50],
      10: [100, 100, 100],
      15: [60, 160, 110],
      16: [255, 255, 200],
    };
    for (const [mode, colour] of Object.entries(MODES)) {
      expect(blended({ mode: +mode }), `mode ${mode}`).to.eql(colour);
    }
    expect(blended({}, {}, { mode: 4 }, 1)).to.eql([200, 100, 50]);
    expect(blended({}, {}, { mode: 4 }, 3)).to.eql([100, 100, 50]);
  });
});

describe("an Aseprite file in a project", () => {
  const open = (...images) => load({ images }, { "guard.aseprite": GUARD });

  it("is a sheet, with its tags and durations", async () => {
    const { pack } = await open("guard.aseprite");
    expect(framesOf(pack, "guard")).to.eql(["rr.", "g..", "rr."]);
    const walk = pack.imageAnimation("guard:walk");
    expect([walk.ticks, walk.at(8), walk.at(9)]).to.eql([15, 3, 2]);
    expect(framesOf(pack, "guard:late")).to.eql(["rr."]);
  });

  it("gives the layers that are named, hidden or not", async () => {
    const file = "guard.aseprite";
    const { pack } = await open(
      { file, name: "hat", layers: ["Hat"] },
      { file, layers: ["body", "extras"] },
    );
    expect(framesOf(pack, "hat")).to.eql(["..b", "...", "..."]);
    expect(framesOf(pack, "guard")[0]).to.equal("rrb");
    expect((await open({ file, layers: ["cap"] })).error).to.equal(
      'guard.aseprite:1:1: there is no layer called "cap": it has "body", "extras", "hat"',
    );
  });

  it("is cut by a frame size if it has one frame", async () => {
    const tiles = aseprite(2, 1, [[layer("a"), cel(0, sketch("GB"))]]);
    const { pack } = await load(
      { images: [{ file: "t.ase", frame: [1, 1] }] },
      { "t.ase": tiles },
    );
    expect(framesOf(pack, "t")).to.eql(["g", "b"]);
    const { error } = await open({ file: "guard.aseprite", frame: [1, 1] });
    expect(error).to.include("has its own frames");
  });

  it("gives way to its export, in a folder", async () => {
    const { pack } = await load(
      { images: ["art"] },
      { "art/a.ase": GUARD, "art/a.png": sheetOf("b"), "art/b.ASE": GUARD },
    );
    expect([pack.imageWidth(pack.image("a")), pack.image("b")]).to.eql([1, 2]);
  });
});

describe("a bad Aseprite file", () => {
  const huge = { width: 1, height: 1, data: Buffer.alloc(90 << 20) };
  const REFUSALS = {
    "Adobe swatches": () => Buffer.from("ASEF\0\x01\0\0"),
    "damaged or cut short": () => GUARD.subarray(0, -1),
    "the limit is 16384 a side": () => aseprite(20_000, 1, [[]]),
    "from 1 to 4095 frames": () => aseprite(1, 1, []),
    "more than 256 MB": () => aseprite(1, 1, Array(3).fill([cel(0, huge)])),
    "more than 1024 layers": () =>
      aseprite(1, 1, [Array(1025).fill(layer("a"))]),
  };
  for (const [cause, make] of Object.entries(REFUSALS)) {
    it(`is refused with: ${cause}${cause.includes("256 MB") ? " @slow" : ""}`, () => {
      expect(refusal(() => picture(make())))
        .to.match(/^a.ase:1:1: /)
        .and.include(cause);
    });
  }

  it("is read or refused, however it is damaged", () => {
    const read = (bytes) => {
      const { frames } = readAseprite(save({ "a.ase": bytes }));
      frames.forEach(({ image }) => image.draw());
    };
    checkDamaged(GUARD, read, { numRuns: 300, seed: 1 });
  });
});
