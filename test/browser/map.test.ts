import path from "node:path";
import { expect } from "chai";
import { MapColour, TileKind, toRgb24 } from "../../src/index.js";
import { readLevel } from "../../tools/index.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import {
  openGame,
  pixelsOf,
  until,
  useChromium,
  waitFrames,
} from "../support/browser.js";
import { folderWith, serve } from "../support/command.js";

const [WIDTH, HEIGHT] = [288, 216];

const GAME = {
  "pococaster.json": '{ "game": "game.ts", "levels": ["den.txt"] }',
  "den.txt": "111111111\n1E0k0P001\n1x0b0W0c1\n1r0=0_001\n111111111\n",
  "den.mapping.json": `{ "ceilingHeight": 3, "legend": {
    "k": "key", "P": "pushWall", "W": "weakWall", "x": "exit", "b": "barrel",
    "c": { "is": "coin", "texture": "key" }, "r": { "is": "rat", "texture": "key" },
    "=": { "is": "floor", "floorHeight": 1 }, "_": { "is": "floor", "floorHeight": -1 } } }`,
  "game.ts": `import { Stage } from "pococaster";
export default (machine) => {
  const stage = new Stage(machine, { kinds: { rat: { health: 1 }, ghots: { health: 1 } } });
  Object.assign(globalThis, { stage });
  return stage.app;
};`,
};

const STOREYS = `# map
1111111
1E0xrP1
1000001
1111111

[loft at 1.5]
-------
-00000-
-00xrP-
-------
`;

describe("the live map", () => {
  useChromium();
  let server;
  afterEach(() => server?.stop());

  async function play(files, ...args) {
    server = await serve(folderWith(files), [...args, "--port", "0"]);
    return openGame(server.url);
  }

  /** The colour in the middle of each cell, for a level that fits the map. */
  async function cellsOf(page, columns, rows) {
    await waitFrames(page, 2);
    const map = await pixelsOf(page, "#map");
    const scale = Math.floor(Math.min(WIDTH / columns, HEIGHT / rows));
    const along = (room, cells, at) =>
      ((room - cells * scale) >> 1) + at * scale + (scale >> 1);
    return (x, y) =>
      map.readUIntBE(
        (along(HEIGHT, rows, y) * WIDTH + along(WIDTH, columns, x)) * 4,
        3,
      );
  }
  const swatch = async (page, label) =>
    (await pixelsOf(page, `#legend li:text-is("${label}") canvas`)).readUIntBE(
      (6 * 12 + 6) * 4,
      3,
    );

  it("draws each kind of thing, secret and height as its legend does", async () => {
    const page = await play(GAME);
    await page.evaluate("stage.player.angle = 32768");
    const colourAt = await cellsOf(page, 9, 5);
    const marks = [
      ["key", 3, 1],
      ["exit", 1, 2],
      ["obstacle", 3, 2],
      ["other thing", 7, 2],
      ["actor", 1, 3],
      ["secret wall", 5, 1],
      ["weak wall", 5, 2],
      ["raised, or a roof", 3, 3],
      ["sunken", 5, 3],
      ["wall", 0, 0],
    ];
    for (const [label, x, y] of marks) {
      expect(colourAt(x, y), label).to.equal(await swatch(page, label));
    }
    const colours = new Set(marks.map(([, x, y]) => colourAt(x, y)));
    expect(colours.size).to.equal(marks.length);
  });

  it("shows things and actors where they are now", async () => {
    const page = await play(GAME);
    await page.keyboard.down("w");
    await until(() => page.evaluate("stage.keys === 1"));
    await page.keyboard.up("w");
    await page.evaluate(`stage.player.place({ x: 6144, y: 6144, angle: 32768 });
      stage.actors.list[0].x += 4096;
      stage.things.add({}, 6.5 * 4096, 3.5 * 4096)`);
    const colourAt = await cellsOf(page, 9, 5);
    const floor = toRgb24(MapColour.Floor);
    expect([colourAt(3, 1), colourAt(1, 3)]).to.eql([floor, floor]);
    expect(colourAt(2, 3)).to.equal(await swatch(page, "actor"));
    expect(colourAt(6, 3)).to.equal(await swatch(page, "other thing"));
  });

  it("shows the things, actors and secrets of the player's storey alone", async () => {
    const page = await play({ ...GAME, "den.txt": STOREYS });
    const marksAt = async () => {
      const colourAt = await cellsOf(page, 7, 4);
      return [1, 2].map((y) => [3, 4, 5].map((x) => colourAt(x, y)));
    };
    const marks = [];
    for (const label of ["exit", "actor", "secret wall"])
      marks.push(await swatch(page, label));
    await page.evaluate("stage.player.angle = 32768");
    const [below, above] = await marksAt();
    expect(below).to.eql(marks);
    expect(above.filter((colour) => marks.includes(colour))).to.eql([]);

    await page.evaluate(
      "stage.player.place({ x: 6144, y: 6144, z: 99999, angle: 32768 })",
    );
    const [under, beside] = await marksAt();
    expect(beside).to.eql(marks);
    expect(under.filter((colour) => marks.includes(colour))).to.eql([]);
  });

  it("shows every wall of the Tiled starter, under the sky too", async () => {
    const starter = path.join(PACKAGE_ROOT, "examples/tiled/starter.tmx");
    const { width, height, cells, tiles } = readLevel(starter).plan;
    const colourAt = await cellsOf(await play({}, starter), width, height);
    // The middle of a diagonal's cell is on its edge.
    const isWhole = ({ kind, texture, diagonal }) =>
      kind === TileKind.Wall && texture && diagonal === undefined;
    const colours = [...cells.keys()]
      .filter((at) => isWhole(tiles[cells[at]]))
      .map((at) => colourAt(at % width, Math.floor(at / width)));
    expect(colours.length).to.be.at.least(129);
    expect(colours).not.to.include(toRgb24(MapColour.Floor));
    expect(colours).not.to.include(toRgb24(MapColour.Unknown));
  });

  it("zooms out to the whole of the largest level", async () => {
    const rows = Array(512).fill(`1${"0".repeat(510)}1`);
    rows.fill("1".repeat(512), 256);
    const page = await play({ "big.txt": rows.join("\n") }, "big.txt");
    await page.click("#zoom");
    await waitFrames(page, 2);
    const map = await pixelsOf(page, "#map");
    const colourAt = (x, y) => map.readUIntBE((y * WIDTH + x) * 4, 3);
    expect([colourAt(240, 90), colourAt(240, 210), colourAt(20, 90)]).to.eql(
      [MapColour.Floor, MapColour.Wall, MapColour.Unknown].map(toRgb24),
    );
  });

  it("comes with a warning for each actor that is invisible", async () => {
    const page = await play(GAME);
    await page.evaluate(`stage.spawn("ghots", 10240, 6144);
      stage.actors.list[0].texture = "rat"`);
    await page.waitForSelector(`#notice:has-text('"ghots" is invisible')`);
    await page.waitForSelector(`#notice:has-text('pack.texture("rat")')`);
  });
});
