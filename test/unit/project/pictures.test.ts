import { expect } from "chai";
import { CELL_TILE, TILE_FIELDS } from "../../../src/level/layout.js";
import { animate } from "../../../src/pack/animations.js";
import { runCommand } from "../../support/commands.js";
import { folderOf } from "../../support/level-files.js";
import { draw, png } from "../images/files.js";
import { INKS, framesOf, load, sheetOf, shown } from "./load.js";

function wallOf(pack) {
  const level = pack.level(0);
  return level.tiles[
    (level.cells[level.indexOf(0, 1)] & CELL_TILE) * TILE_FIELDS
  ];
}

const legend = (texture) => ({ legend: { 1: { is: "wall", texture } } });

function frame(x, w, h, more = {}) {
  const spriteSourceSize = { x: 0, y: 0, w, h };
  return {
    frame: { x, y: 0, w, h },
    spriteSourceSize,
    sourceSize: { w: 3, h: 2 },
    duration: 100,
    ...more,
  };
}

const FRAMES = [
  frame(0, 3, 2),
  frame(3, 1, 1, { spriteSourceSize: { x: 2, y: 1 }, duration: 200 }),
  frame(4, 2, 1, { rotated: true }),
  frame(0, 3, 2),
];
const tagged = (frames, ...frameTags) => ({
  frames,
  meta: { image: "atlas.png", frameTags },
});
const ATLAS = sheetOf("rgbgr r.b.b");

describe("a project's images", () => {
  it("come from files, folders and modules, in their own colours", async () => {
    const { pack } = await load(
      {
        images: [
          "a.png",
          "hud",
          "made.js",
          { file: "keyed.png", colourKey: "#FF00ff" },
        ],
      },
      {
        "a.png": sheetOf("mmm mrm mmm"),
        "keyed.png": sheetOf("mr"),
        "hud/b.png": sheetOf("r. .g"),
        "made.js":
          "export default { c: { width: 1, height: 1, data: Uint8Array.of(0, 0, 255, 255) } }",
      },
    );
    expect(
      ["a", "b", "c", "keyed"].map((name) => shown(pack, pack.image(name))),
    ).to.eql(["mmm mrm mmm", "r. .g", "b", ".r"]);
  });

  it("are cut by a frame size, in reading order", async () => {
    const { pack } = await load(
      { images: [{ file: "s.png", frame: [2, 1] }] },
      { "s.png": sheetOf("rrg. rrbg") },
    );
    const first = pack.image("s");
    expect([0, 1, 2, 3].map((i) => shown(pack, first + i))).to.eql([
      "rr",
      "g.",
      "rr",
      "bg",
    ]);
    expect([pack.image("s:0"), pack.image("s:3")]).to.eql([first, first + 3]);
    expect(pack.imageAnimation("s")).to.include({ first, count: 4, ticks: 12 });
  });

  const hash = Object.fromEntries(
    FRAMES.map((one, i) => [`z ${9 - i}.ase`, one]),
  );
  for (const [form, frames] of Object.entries({ array: FRAMES, hash })) {
    it(`are cut by Aseprite's ${form}, with trimmed frames made whole`, async () => {
      const { pack } = await load(
        { images: ["cat.json"] },
        { "cat.json": tagged(frames), "atlas.png": ATLAS },
      );
      expect(
        [0, 1, 2, 3].map((i) => shown(pack, pack.image("cat") + i)),
      ).to.eql(["rgb r.b", "... ..g", "rb. ...", "rgb r.b"]);
    });
  }

  it("play a tag in its direction, for its durations", async () => {
    const directions = {
      forward: "222222333444",
      reverse: "444333222222",
      pingpong: "222222333444333",
      pingpong_reverse: "444333222222333",
    };
    const tags = Object.keys(directions).map((name) => ({
      name,
      from: 1,
      to: 3,
      direction: name,
    }));
    const { pack } = await load(
      { images: ["art"] },
      { "art/atlas.json": tagged(FRAMES, ...tags), "art/atlas.png": ATLAS },
    );
    for (const [name, once] of Object.entries(directions)) {
      const tag = pack.imageAnimation(`atlas:${name}`);
      expect(
        Array.from(once + once, (_, tick) => tag.at(tick)).join(""),
      ).to.equal(once + once);
      expect(pack.image(`atlas:${name}`)).to.equal(2);
    }
  });

  const REFUSALS = [
    [
      { file: "atlas.png", frame: [2, 2] },
      {},
      /^pococaster.json:\d+:\d+: .*5×2 .* whole number of frames of 2×2/,
    ],
    [
      { file: "atlas.png", frame: [0, 2] },
      {},
      /^pococaster.json:\d+:\d+: "images.0.frame.0"/,
    ],
    [{ file: "atlas.png", milliseconds: 5 }, {}, /give its "frame" size/],
    ["a.json", {}, /^a.json:1:1: .*Aseprite/],
    ["a.json", tagged([]), /^a.json:2:13: .*not 0/],
    ["a.json", { frames: FRAMES }, /"a.png" was not found/],
    ["a.json", tagged([frame(3, 3, 2)]), /^a.json:3:5: .*not inside the image/],
    [
      "a.json",
      tagged(FRAMES, { name: "run", from: 2, to: 4 }),
      /"run" has frames 2 to 4/,
    ],
    [
      "a.json",
      tagged(FRAMES, { name: "1", from: 0, to: 0 }),
      /cannot tell the name "a:1"/,
    ],
  ];
  for (const [entry, json, message] of REFUSALS) {
    it(`are refused with ${message}`, async () => {
      const { error } = await load(
        { images: [entry] },
        { "a.json": json, "atlas.png": ATLAS },
      );
      expect(error).to.match(message);
    });
  }
});

describe("art that the pack harms", () => {
  const warningsOf = async (files, more = {}) =>
    (await load({ art: Object.keys(files), ...more }, files)).warnings;
  const stripes = (wide) =>
    png(draw(256, 256, (x) => (Math.floor(x / wide) & 1 ? INKS.r : INKS.b)));

  it("is warned of if its detail is finer than a texel", async () => {
    const [warning, other] = await warningsOf({
      "a.png": stripes(2),
      "b.png": stripes(4),
    });
    expect(warning).to.match(
      /^a.png: "a" is 256×256 .* 64×64: .*"textureSize"/,
    );
    expect(other).to.equal(undefined);
    expect(
      await warningsOf({ "a.png": stripes(2) }, { textureSize: 128 }),
    ).to.eql([]);
  });

  it("is warned of by pack in a lone level too", async () => {
    const at = folderOf({
      "room.txt": "111\n1E1\n111",
      "mapping.json": legend("a.png"),
      "a.png": stripes(2),
    });
    const { stderr } = await runCommand(
      "pack",
      at("room.txt"),
      "-o",
      at("a.pack"),
    );
    expect(stderr).to.include("loses much detail");
  });

  it("is warned of if the palette has no room for its colours", async () => {
    const cube = (x, y) =>
      (((x & 15) << 28) |
        ((y & 15) << 20) |
        ((x >> 4) << 14) |
        ((y >> 4) << 12) |
        255) >>>
      0;
    const greys = png(draw(64, 64, (x) => x * 0x04040400 + 255));
    const warnings = await warningsOf({
      "cube.png": png(draw(64, 64, cube)),
      "greys.png": greys,
    });
    expect(warnings.join()).to.match(
      /^cube.png: "cube" loses much of its colour[^"]*"images"[^"]*$/,
    );
  });

  it("is warned of if a wall shows a whole strip", async () => {
    const files = { "s.png": sheetOf("rgb"), "mapping.json": legend("s") };
    expect((await load({ art: ["s.png"] }, files)).warnings.join()).to.match(
      /strip of 3 frames, give its "frame"/,
    );
    expect(
      (await load({ art: [{ file: "s.png", frame: [3, 1] }] }, files)).warnings,
    ).to.eql([]);
  });
});

describe("a sheet of art", () => {
  const files = { "s.png": sheetOf("rgrb") };

  it("has a frame named in a legend, which keeps its number though another is alike", async () => {
    for (const [name, texture] of [
      ["s", 1],
      ["S:2", 3],
      ["s:3", 4],
    ]) {
      const { pack } = await load(
        { art: [{ file: "s.png", frame: [1, 1] }] },
        { ...files, "mapping.json": legend(name) },
      );
      expect([wallOf(pack), pack.texture(name)]).to.eql([texture, texture]);
      expect(pack.animations).to.have.length(0);
    }
  });

  it("plays on a wall if it loops", async () => {
    const { pack } = await load(
      {
        art: [{ file: "s.png", frame: [1, 1], loop: true, milliseconds: 200 }],
      },
      { ...files, "mapping.json": legend("s") },
    );
    const showing = new Uint16Array(pack.textureCount);
    const colours = [0, 6, 12, 18, 24].map((tick) => {
      animate(pack.animations, showing, tick);
      return pack.palette[
        pack.texels[showing[wallOf(pack)] << (pack.textureBits * 2)]
      ];
    });
    expect(colours).to.eql([0xf800, 0x07e0, 0xf800, 0x001f, 0xf800]);
  });
});

describe("art drawn by code", () => {
  const made = (exported) => ({
    "made.js": `const dot = (...ink) => ({ width: 1, height: 1, data: Uint8Array.of(...ink, 255) });
      const [r, g] = [dot(255, 0, 0), dot(0, 255, 0)];
      export default ${exported};`,
  });
  const BLINK = made(
    "{ blink: [r, { ...g, milliseconds: 200 }, r], still: r }",
  );

  it("is a sheet where it is a list, with each frame's own duration", async () => {
    const { pack } = await load({ images: ["made.js"] }, BLINK);
    expect(framesOf(pack, "blink")).to.eql(["r", "g", "r"]);
    const blink = pack.imageAnimation("blink");
    expect([blink.ticks, blink.at(8), blink.at(9)]).to.eql([12, 2, 3]);
    expect([pack.image("blink:1"), pack.image("still")]).to.eql([2, 4]);
  });

  it("plays on a wall if it loops, and its other uses of a picture do not", async () => {
    const { pack } = await load(
      { art: [{ file: "made.js", loop: true, milliseconds: 500 }] },
      { ...BLINK, "mapping.json": legend("blink") },
    );
    const showing = new Uint16Array(pack.textureCount);
    const colours = [0, 15, 30].map((tick) => {
      animate(pack.animations, showing, tick);
      const texel = showing[wallOf(pack)] << (pack.textureBits * 2);
      return pack.palette[pack.texels[texel]];
    });
    expect(colours).to.eql([0xf800, 0x07e0, 0xf800]);
    expect(pack.animations).to.have.length(2 + 3 * 2);
  });

  for (const [exported, cause] of [
    ["{ a: [] }", '"a" must have from 1 to 4095 frames'],
    ["{ a: [r, 7] }", '"a:1" is not a picture'],
    ["{ a: [{ ...r, milliseconds: -1 }] }", '"a:0" must last from 1'],
    ["{ a: { ...r, frames: [g] } }", '"a" is not a picture'],
  ]) {
    it(`is refused with: ${cause}`, async () => {
      const { error } = await load({ art: ["made.js"] }, made(exported));
      expect(error).to.include(`made.js:3:24: ${cause}`);
    });
  }
});
