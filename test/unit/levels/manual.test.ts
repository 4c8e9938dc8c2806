import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { Pack, buildLevel } from "../../../src/index.js";
import { roofAtStart } from "../../../src/level/start.js";
import { compilePack } from "../../../tools/building/pack/compile.js";
import { findUnreachable } from "../../../tools/reading/levels/unreachable.js";
import { readMapping } from "../../../tools/reading/tilemap/mapping.js";
import { DOCS, levelExamples } from "../../manual/levels.js";
import { folderOf, readFiles } from "../../support/level-files.js";

const roofsOf = (level) =>
  Array.from(level.floors, (_, gap) => roofAtStart(level, gap));

describe("the manual's levels", () => {
  const examples = levelExamples();

  it("show each shape", () => {
    const plans = examples.map(({ files }) => readFiles(files).level.plan);
    const tiles = plans.flatMap(({ tiles }) => tiles);
    for (const part of [
      "height",
      "slabs",
      "diagonal",
      "opacity",
      "decals",
      "light",
    ]) {
      expect(
        tiles.some((tile) => tile[part] !== undefined),
        part,
      ).to.equal(true);
    }
    for (const list of ["stairs", "ramps", "storeys", "routes"]) {
      expect(
        plans.some((plan) => plan[list]?.length),
        list,
      ).to.equal(true);
    }
  });

  examples.forEach(({ picture, files }, i) => {
    it(`build with no warning: ${picture ?? `example ${i + 1}`}`, () => {
      const { level, error, warnings } = readFiles(files);
      expect([error, warnings]).to.eql([undefined, []]);
      const built = {
        ...level,
        level: buildLevel(level.plan),
        place: { file: "a.txt" },
      };
      // A pack numbers the textures anew, and must change nothing else.
      const packed = new Pack(compilePack({ levels: [level] })).level(0);
      expect(roofsOf(packed)).to.eql(roofsOf(built.level));
      findUnreachable(built, (_, message) => expect.fail(message));
      if (picture)
        expect(fs.existsSync(path.join(DOCS, picture))).to.equal(true);
    });
  });

  it("have a sound mapping file for Tiled", () => {
    const page = fs.readFileSync(path.join(DOCS, "editors.md"), "utf8");
    const [, json] = /```json\n([^`]*)```/.exec(page);
    expect(
      readMapping(folderOf({ "a.json": json })("a.json")).rules,
    ).to.have.length(3);
  });
});
