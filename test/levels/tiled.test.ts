import fs from "node:fs";
import { expect } from "chai";
import { PNG } from "pngjs";
import { Pack, Role, TileKind, nameId, rgb } from "../../src/index.js";
import { readLevel } from "../../tools/reading/levels/read.js";
import { compilePack } from "../../tools/building/pack/compile.js";
import { readMap } from "../../tools/reading/formats/tiled/map.js";
import { readTiled } from "../unit/tiled/maps.js";
import { sharedLevels } from "./shared.js";

describe("the public Tiled maps", () => {
  const rows = fs
    .readFileSync(sharedLevels("TILED.tsv"), "utf8")
    .split(/\r?\n/)
    .slice(1)
    .filter(Boolean)
    .map((row) => row.split("\t"));

  it("are listed", () => expect(rows).to.have.length.above(10));

  for (const [name, layer, tiles, sum] of rows) {
    const file = sharedLevels(name);
    if (tiles === "refuse") {
      it(`${name} is refused by its orientation`, () => {
        expect(() => readLevel(file)).to.throw(
          /:2:55: .*"oblique".*orthogonal/,
        );
      });
      continue;
    }
    it(`${name} has ${tiles} tiles in ${layer}, which can be its walls`, () => {
      const { layers } = readMap(file);
      const gids = layers
        .find((one) => one.name === layer)
        .chunks.flatMap((chunk) => [...chunk.values])
        .map((gid) => gid % 2 ** 28)
        .filter(Boolean);
      expect(gids.length).to.equal(Number(tiles));
      expect(gids.reduce((a, b) => a + b)).to.equal(Number(sum));

      const others = layers.filter((one) => one.name !== layer);
      const mapping = {
        walls: layer,
        layers: Object.fromEntries(others.map((one) => [one.path, "ignore"])),
      };
      const { area } = readMap(file);
      if (area && area.width * area.height === Number(tiles)) {
        const read = () => readTiled(file, mapping, () => {});
        return void expect(read).to.throw(/no open floor.*Erase the tiles/);
      }
      const { plan } = readTiled(file, mapping, () => {});
      const isWall = (tile) => plan.tiles[tile].kind === TileKind.Wall;
      expect(Array.from(plan.cells).filter(isWall)).to.have.length(
        Number(tiles),
      );
    });
  }
});

describe("Foxenstein3D's level, given a mapping file", () => {
  const warnings = [];
  let source, pack, level;
  before(() => {
    source = readLevel(
      sharedLevels("public/foxenstein3d/maps/map01.tmx"),
      { mapping: "test/fixtures/tiled/foxenstein.mapping.json" },
      (_, message) => warnings.push(message),
    );
    pack = new Pack(compilePack({ levels: [source], textureSize: 16 }));
    level = pack.level(0);
  });
  const tileAt = (x, y) => source.plan.tiles[source.plan.cells[y * 64 + x]];

  it("loads with no warning, and starts in cell (2, 5)", () => {
    expect(warnings).to.eql([]);
    expect([level.spawn.x >> 12, level.spawn.y >> 12]).to.eql([2, 5]);
  });

  it("has its 12 doors, each with its key", () => {
    const doors = [];
    for (let i = 0; i < 64 * 64; i++) {
      const [x, y] = [i % 64, i >> 6];
      if (level.kindAt(x, y) === TileKind.Door)
        doors.push(`${x},${y}:${tileAt(x, y).key}`);
    }
    expect(doors.join(" ")).to.equal(
      "25,2:4 2,3:0 2,6:0 7,6:1 5,8:2 9,8:3 7,10:0 8,22:1 8,23:2 6,24:4 8,24:3 8,25:4",
    );
  });

  it("has its 58 enemies, four keys and exit", () => {
    const { things } = source.plan;
    const types = ["skull", "eye", "fireball"].map(nameId);
    const withRole = (role) => things.filter((thing) => thing.role === role);
    expect(things.filter(({ type }) => types.includes(type))).to.have.length(
      58,
    );
    expect(withRole(Role.Key).map(({ value }) => value)).to.eql([1, 2, 3, 4]);
    expect(withRole(Role.Exit)).to.have.length(1);
  });

  it("has its own art in the pack, colour for colour", () => {
    for (const [name, image, id] of [
      ["atlas01:2", "atlas01", 2],
      ["atlas01:36", "atlas01", 36],
      ["atlasEnemies:1", "enemies", 1],
    ]) {
      const file = sharedLevels(`public/foxenstein3d/textures/${image}.png`);
      const { data } = PNG.sync.read(fs.readFileSync(file));
      const texels = pack.texels.subarray(pack.texture(name) * 256);
      for (let i = 0; i < 256; i++) {
        const at =
          (((id >> 3) * 16 + (i & 15)) * 128 + (id & 7) * 16 + (i >> 4)) * 4;
        const want = data[at + 3] ? rgb(...data.subarray(at, at + 3)) : "clear";
        expect(texels[i] ? pack.palette[texels[i]] : "clear", name).to.equal(
          want,
        );
      }
    }
  });
});
