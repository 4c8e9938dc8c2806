import { expect } from "chai";
import { framesOf, load, sheetOf } from "./load.js";

const frameAt = (filename, x) => ({
  filename,
  frame: { x, y: 0, w: 1, h: 1 },
  spriteSourceSize: { x: 0, y: 0 },
});

/** Its frames are red, green, blue and magenta, in order. A tag is "name from to". */
function sheet(names, ...tags) {
  const frameTags = tags.map((tag) => {
    const [name, from, to] = tag.split(" ");
    return { name, from: +from, to: +to };
  });
  return { frames: names.split(", ").map(frameAt), meta: { frameTags } };
}

const open = (json, files = {}) =>
  load(
    { images: ["s.json"] },
    { "s.json": json, "s.png": sheetOf("rgbm"), ...files },
  );

describe("an exported sheet", () => {
  it("finds its image after both are renamed", async () => {
    const json = sheet("a, b, c");
    json.meta.image = "C:\\Work\\old_name.png";
    expect(framesOf((await open(json)).pack, "s")).to.eql(["r", "g", "b"]);
  });

  it("may have several images, and then is in order of name", async () => {
    const textures = [
      { image: "s.png", frames: ["p_10", "p_1"].map(frameAt) },
      { image: "t.png", frames: ["p_9"].map(frameAt) },
    ];
    const { pack } = await open({ textures }, { "t.png": sheetOf("b") });
    expect(framesOf(pack, "s")).to.eql(["g", "b", "r"]);
  });

  const CASES = {
    "skipped frames": [
      sheet("p 0.ase, p 2.ase, p 3.ase", "green 2 2", "all 0 4", "none 1 1"),
      { green: "g", all: "rgb" },
    ],
    "a skipped first frame": [
      sheet("p 1.ase, p 2.ase, p 3.ase", "a 0 1", "b 2 3"),
      { a: "r", b: "gb" },
    ],
    "frames counted from 1": [
      sheet("p 1.ase, p 2.ase, p 3.ase", "a 0 1", "b 2 2"),
      { a: "rg", b: "b" },
    ],
    "frames with other names": [
      sheet("run_1.png, run_2.png, hit_1.png", "run 0 1", "hit 2 2"),
      { run: "rg", hit: "b" },
    ],
    "frames named for their tags": [
      sheet(
        "p go 0.ase, p go 1.ase, p hit 0.ase, p hit 1.ase",
        "go 0 1",
        "hit 2 3",
      ),
      { go: "rg", hit: "bm" },
    ],
    "two sprites": [
      sheet("p 0.ase, p 1.ase, q 0.ase, q 1.ase", "go 0 1", "go 0 0", "z 1 1"),
      { "p:go": "rg", "q:go": "b", z: "m", go: "rg" },
    ],
    "a sprite with no tags": [
      sheet("p.ase, q 0.ase, q 1.ase, q 2.ase", "a 0 0", "b 1 2"),
      { a: "g", b: "bm" },
    ],
    "tags named for their sprites": [
      sheet("p 0.ase, p 1.ase, q 0.ase, q 1.ase", "q-go 0 1"),
      { "q-go": "bm" },
    ],
    "split layers": [
      sheet("p (a) 0.ase, p (a) 1.ase, p (b) 0.ase, p (b) 1.ase", "go 1 1"),
      { "a:go": "g", "b:go": "m" },
    ],
    "split tags": [
      sheet("p #go 0.ase, p #go 1.ase, p #hit.ase", "go 4 5", "hit 9 9"),
      { go: "rg", hit: "b" },
    ],
  };
  for (const [name, [json, tags]] of Object.entries(CASES)) {
    it(`finds its tags' frames, with ${name}`, async () => {
      const { pack, warnings } = await open(json);
      for (const [tag, frames] of Object.entries(tags)) {
        expect(framesOf(pack, `s:${tag}`).join(""), tag).to.equal(frames);
      }
      expect(warnings).to.eql([]);
    });
  }

  it("does not guess whose a tag is", async () => {
    const json = sheet("p 0.ase, p 1.ase, q 0.ase, q 1.ase", "go 0 1");
    const { pack, warnings } = await open(json);
    expect(warnings.join()).to.include("the tags are left out");
    expect(() => pack.image("s:go")).to.throw("no image");
  });
});
