import { expect } from "chai";
import {
  Corner,
  Role,
  Side,
  World,
  buildLevel,
  nameId,
  rgb,
  toFixed,
} from "../../../src/index.js";
import { gapsOf } from "../../support/gaps.js";
import { mappingSchema } from "../../../tools/reading/tilemap/mapping.js";
import { letters, png, sketch } from "../images/files.js";
import {
  at,
  inspect,
  layer,
  load,
  object,
  objects,
  properties,
  readTiled,
  refuse,
  tileset,
  tmx,
} from "./maps.js";

describe("what a Tiled map means", () => {
  it("takes a lone tile layer for walls, and starts in the first open cell", () => {
    const level = load(
      tmx("3x1", layer("Tile Layer 1", "1.2"), layer("x", "...")),
    );
    expect([level.map, level.start]).to.eql(["#.#", [1.5, 0.5, 90]]);
  });

  it("knows usual layer names in any spelling, hidden or not", () => {
    const level = load(
      tmx(
        "6x1",
        layer("Floor", "222222", 'visible="0"'),
        layer("WALLS 2", "1....."),
        layer("door_layer", ".3...."),
        layer("Windows", "..4..."),
        layer("push-walls", "...5.."),
        layer("whatever", "....6.", 'class="weakWall"'),
        layer("ceil", ".....7"),
      ),
    );
    const { floor, ceiling } = level.tileAt(5, 0);
    expect(level.map).to.equal("#DGPW.");
    expect([floor, ceiling].map(level.name)).to.eql(["t:1", "t:6"]);
    expect(level.warnings).to.eql([]);
  });

  it("lists the layers when it cannot tell, and takes the one that it is given", () => {
    const text = tmx(
      "3x1",
      layer("A", "11."),
      `<group name="g">${layer("B", "..1")}</group>`,
    );
    expect(refuse(text)).to.equal(
      'a.tmx:2:1: cannot tell which layer holds the walls; the layers are "A" (2 tiles), "g/B" (1 tile). Name one, as in --walls "A", or give "layers" in a mapping file',
    );
    expect(refuse(text, { walls: "C" })).to.contain(
      'no layer called "C"; the layers are "A"',
    );
    for (const walls of ["b", "g/B", "g"]) {
      const { map, warnings } = load(text, { walls });
      expect(map).to.equal("..#");
      expect(warnings.join()).to.contain('"A" has tiles of no known kind');
    }
    const told = load(text, { layers: { A: "door", B: "ignore" } });
    expect([told.map, told.warnings]).to.eql(["DD.", []]);
  });

  it("prefers the layer that it is given to one that is called walls", () => {
    const text = tmx("3x1", layer("walls", "1.."), layer("floor", "..1"));
    expect(load(text, { walls: "floor" }).map).to.equal("..#");
  });

  it("adds up the offsets of nested groups, and warns of what falls off", () => {
    const inside =
      layer("x", "1.1 ...") + objects("o", object(`class="prop" ${at(0, 0)}`));
    const level = load(
      tmx(
        "3x2",
        `<group name="walls" offsetx="4"><group offsety="4">${inside}</group></group>`,
      ),
    );
    expect([level.map, level.poses]).to.eql(["... .#.", [[1.5, 1.5, 0]]]);
    expect(level.warnings.join()).to.contain("has tiles outside the map");
  });

  it("moves objects with the origin of an infinite map", () => {
    const chunk = '<chunk x="-2" y="-4" width="2" height="1">1,0</chunk>';
    const text = tmx(
      "infinite",
      `<layer name="walls"><data encoding="csv">${chunk}</data></layer>`,
      objects("o", object(`name="start" ${at(-1, -4)}`)),
    );
    expect(load(text).start).to.eql([1.5, 0.5, 0]);
    const { warnings } = load(text, { start: { x: 1.5, y: 0.5, angle: 0 } });
    expect(warnings.join()).to.contain("editor shows as cell (-2, -4)");
  });

  it("walls in a floor, each face with the picture that the floor before it names", () => {
    const rules = [1, 2, 3, 4].map((gid) => ({
      gid,
      set: { wallTexture: gid + 4 },
    }));
    const text = tmx("3x3", layer("floor", ".4. 3.1 .2."));
    const level = load(text, { rules });
    expect(level.map).to.equal("#.# .#. #.#");
    expect(level.tileAt(1, 1).texture.map(level.name)).to.eql([
      "t:4",
      "t:5",
      "t:6",
      "t:7",
    ]);
    expect(load(text, { empty: "floor" }).map).to.equal("... ... ...");
  });

  it("takes a start, doors and named keys from the properties of objects' tiles", () => {
    const tiles = [
      { player: true, angle: 180 },
      { door: true, key: "Blue" },
      { door: true, key: "red" },
      { key: true, key_type: "blue", scale: 0.25 },
    ].map((values, id) => `<tile id="${id}">${properties(values)}</tile>`);
    const placed = [0, 2, 1, 3].map((id, x) => object(at(x, 0, id + 1)));
    const level = load(
      tmx("4x1", tileset(tiles.join("")), objects("pickups", ...placed)),
    );
    expect([level.map, level.start]).to.eql([".DD.", [0.5, 0.5, 180]]);
    expect([1, 2].map((x) => level.tileAt(x, 0).key)).to.eql([1, 2]);
    expect(level.things[0]).to.include({
      role: Role.Key,
      value: 2,
      size: toFixed(0.25),
    });
  });

  it("sorts one layer by ranges of gid, where a later rule wins", () => {
    const rules = [
      { gid: { from: 3, to: 8 }, set: { kind: "prop", type: "dog" } },
      { gid: 3, set: { kind: "door", key: 2 } },
      { gid: 4, set: { kind: "floor" } },
      { gid: 5, set: { kind: "ignore" } },
      { gid: 9, set: { kind: "exit" } },
    ];
    const level = load(tmx("6x1", layer("map", "123458")), { rules });
    expect([level.map, level.tileAt(2, 0).key]).to.eql(["##D...", 2]);
    expect(level.name(level.tileAt(3, 0).floor)).to.equal("t:3");
    expect(level.things.map(({ type }) => type)).to.eql([nameId("dog")]);
    expect(level.thingPlaces[0]).to.include({ line: 2, column: 51 });
    expect(level.warnings.join()).to.match(/^1: this rule matches nothing/);
  });

  it("matches rules by layer, name, class and property, and renames properties", () => {
    const text = tmx(
      "4x1",
      objects(
        "a",
        object(`name="Bat" ${at(0, 0)}`),
        object(`class="Rat" ${at(1, 0)}`),
      ),
      objects(
        "b",
        object(at(2, 0), { Boss: true }),
        object(at(3, 0), { hp: 9, size: "big" }),
      ),
    );
    const { things } = load(text, {
      properties: { HP: "value", size: "ignore" },
      rules: [
        { name: "bat", set: { value: 1 } },
        { class: "rat", set: { value: 2 } },
        { where: { boss: true }, set: { value: 3 } },
        { layer: "b", set: { solid: true } },
      ],
    });
    expect(things.map(({ value }) => value)).to.eql([1, 2, 3, 9]);
    expect(things.map(({ role }) => role)).to.eql([
      0,
      0,
      Role.Obstacle,
      Role.Obstacle,
    ]);
  });

  it("fills the cells under a shape, which looks like the wall that it replaces", () => {
    const level = load(
      tmx(
        "5x4",
        layer("walls", "....3 ..... ..... ....."),
        objects(
          "o",
          object('class="wall" x="0" y="0" width="12" height="4"'),
          object(
            'class="grate" x="4" y="8" width="8" height="4" rotation="90"',
          ),
          object('class="secret" x="18" y="2"', {}, "<point/>"),
          object('x="0" y="0" width="4" height="4"'),
        ),
      ),
    );
    expect(level.map).to.equal("###.P ..... G.... G....");
    expect(level.name(level.tileAt(4, 0).texture)).to.equal("t:2");
    expect(level.warnings.join()).to.contain("shapes with no name or class");
  });

  it("lets a layer say what a tile of a general class is used for", () => {
    const classes = ["wall", "floor", "item"].map(
      (name, id) => `<tile id="${id}" class="${name}"/>`,
    );
    const tiles = tileset(classes.join(""));
    const level = load(
      tmx(
        "4x1",
        tiles,
        layer("floor", "..1."),
        layer("walls", "1..2"),
        layer("secrets", ".1.."),
        layer("ceiling", "..12"),
        layer("keys", "...3"),
      ),
    );
    expect([level.map, level.start]).to.eql(["#P..", [2.5, 0.5, 90]]);
    expect([2, 3].map((x) => level.name(level.tileAt(x, 0).ceiling))).to.eql([
      "t:0",
      "t:1",
    ]);
    expect(level.things[0].role).to.equal(Role.Key);
    expect(load(tmx("3x1", tiles, layer("ground", "12."))).map).to.equal("#..");
  });

  it("takes a shape for a mark only if it has a name or class, and the name first", () => {
    const shapes = ['x="1"', 'class="item" name="exit"'].map((text) =>
      object(text),
    );
    const { things, warnings } = load(
      tmx("1x1", objects("Object Layer 1", ...shapes)),
    );
    expect(things.map(({ role }) => role)).to.eql([Role.Exit]);
    expect(warnings.join()).to.contain("shapes with no name or class");
  });

  it("locks a door with a point on it, and keeps its picture", () => {
    const points = [2, 6].map((x) =>
      object(`class="door" x="${x}" y="2"`, { key: 3 }),
    );
    const { tileAt, name } = load(
      tmx("3x1", layer("doors", "2.."), objects("o", ...points)),
    );
    const doors = [0, 1].map((x) => [
      name(tileAt(x, 0).texture),
      tileAt(x, 0).key,
    ]);
    expect(doors).to.eql([
      ["t:1", 3],
      ["door", 3],
    ]);
  });

  it("faces a start the way that its tile is turned", () => {
    const turns = [0, 0xa0000000, 0xc0000000, 0x60000000];
    const angles = turns.map(
      (bits) => load(tmx("1x1", layer("start", [bits + 1]))).start[2],
    );
    expect(angles).to.eql([0, 90, 180, 270]);
  });

  it("finds a texture by id, tileset, path, built-in name or the project's art", () => {
    const sides = { east: 5, south: "t:6", west: "w.png", north: "wall3" };
    const level = load(
      tmx(
        "2x1",
        properties({ sky: "Dawn" }),
        objects("walls", object(at(0, 0), sides)),
      ),
      { art: [{ name: "dawn", picture: sketch("B") }] },
      { "w.png": png(sketch("RG")) },
    );
    const { texture } = level.tileAt(0, 0);
    expect(texture.map(level.name)).to.eql(["t:5", "t:6", "w", "wall3"]);
    expect(letters(level.pictures[texture[2] - 1].picture)).to.equal("RG");
    expect([level.plan.sky, level.tileAt(1, 0).ceiling].map(level.name)).to.eql(
      ["dawn", "dawn"],
    );
  });

  it("refuses a mapping that could not be meant", () => {
    const accepts = (mapping) => mappingSchema.safeParse(mapping).success;
    expect(
      accepts({ rules: [{ gid: 1, set: { kind: "door", key: 8 } }] }),
    ).to.equal(true);
    for (const rule of [
      { set: { kind: "dor" } },
      { set: { key: 9 } },
      { set: { sise: 1 } },
      { set: { ambient: 1 } },
      { gids: 1, set: {} },
      { gid: { from: 2, to: 1 }, set: {} },
    ]) {
      expect(accepts({ rules: [rule] }), JSON.stringify(rule)).to.equal(false);
    }
  });
});

describe("the starter map", () => {
  const warnings = [];
  let level;
  before(() => {
    const file = "examples/tiled/starter.tmx";
    level = inspect(readTiled(file, {}, (_, text) => warnings.push(text)));
  });

  it("has every kind of cell, with no warning", () => {
    expect(warnings).to.eql([]);
    const { name, tileAt, plan } = level;
    const letterAt = ([x, y]) => level.map.split(" ")[y][x];
    const cells = [
      [1, 1],
      [0, 1],
      [6, 3],
      [6, 2],
      [3, 6],
      [9, 6],
    ];
    expect(cells.map(letterAt).join("")).to.equal(".#DGPW");
    expect(tileAt(2, 0).texture.map(name)).to.eql([
      "stone",
      "banner",
      "stone",
      "stone",
    ]);
    expect(name(tileAt(3, 6).texture)).to.equal("stone");
    expect([tileAt(13, 6).key, name(tileAt(13, 6).frame)]).to.eql([1, "frame"]);
    expect([tileAt(8, 1).ceiling, name(plan.sky)]).to.eql([plan.sky, "dusk"]);
    expect(tileAt(8, 8)).to.include({ floor: 0, ceiling: 0 });
  });

  it("has every kind of height, and an animation", () => {
    const world = new World(buildLevel(level.plan));
    const heightsAt = (x, y) => [world.floorAt(x, y), world.ceilingAt(x, y)];
    expect(heightsAt(4, 4)).to.eql([0.4, 1].map(toFixed));
    expect(heightsAt(15, 4)).to.eql([0.4, 0.85].map(toFixed));
    const climb = [17, 18, 21, 22].map((x) => world.floorAt(x, 9));
    expect(climb).to.eql([0, 0.2, 0.8, 1].map(toFixed));
    const skyline = [17, 18, 24].map((x) => world.floorAt(x, 0));
    expect(skyline).to.eql([1, 2, 4].map(toFixed));
    expect(level.plan.lifts[0].floorTo).to.equal(toFixed(2));
    const flame = level.pictures.find(({ name }) => name === "flame");
    expect(flame.picture.frames).to.have.length(4);
  });

  it("has every kind of shape, and an upper storey", () => {
    const { tileAt, name, plan } = level;
    expect([tileAt(16, 12).diagonal, tileAt(16, 17).diagonal]).to.eql([
      Corner.NorthWest,
      Corner.SouthWest,
    ]);
    expect(tileAt(19, 13).opacity).to.equal(toFixed(0.4));
    expect(tileAt(19, 14).light).to.equal(5);
    expect(name(tileAt(15, 14).decals[Side.East])).to.equal("plaque");
    expect(plan.ramps[0].toward).to.equal(Side.East);
    const [hall, loft] = [15, 12].map((y) => gapsOf(level, y).split(" | "));
    expect(hall[16].split(" ")).to.have.length(2);
    expect(hall[25]).to.equal("0-1 1.25-2.25");
    expect(loft[23]).to.match(/^0-1 1.25-2.25/);
    expect(plan.things.filter(({ z }) => z)).to.have.length(2);
    expect(plan.things.filter(({ opacity }) => opacity)).to.have.length(1);
  });

  it("has a switch that a player can use, and a route", () => {
    const built = buildLevel(level.plan);
    const world = new World(built);
    world.use({ x: toFixed(14.5), y: toFixed(2.5), angle: 0 });
    expect(world.used.name).to.equal("switch");
    expect(world.used.text("says")).to.equal("The gate rises.\nEntrée: $0");
    const { cellX, cellY } = world.used.object("opens");
    expect(level.tileAt(cellX, cellY).rises).to.equal(true);
    expect(level.pictures.map(({ name }) => name)).to.include("switch-on");
    expect(built.object("sentry").object("route").pointCount).to.equal(4);
  });

  it("sets the light, fog and colours", () => {
    expect(level.plan).to.include({
      ambient: 20,
      fogDistance: toFixed(28),
      fogColour: rgb(0x10, 0x0c, 0x20),
      floorColour: rgb(0x58, 0x48, 0x38),
      ceilingColour: rgb(0x38, 0x28, 0x20),
    });
  });

  it("has things of every role", () => {
    const thing = (type) =>
      level.things.findLast((one) => one.type === nameId(type));
    const size = toFixed(0.4);
    expect(level.start).to.eql([1.5, 3.5, 0]);
    expect(thing("key")).to.include({
      role: Role.Key,
      value: 1,
      size,
      lift: toFixed(0.2),
    });
    expect(thing("powder keg")).to.include({ role: Role.Obstacle, value: 25 });
    expect(thing("exit")).to.include({ role: Role.Exit, size: toFixed(1) });
    expect(level.things.find(({ light }) => light === 3).texture).to.equal(0);
    expect(thing("guard")).to.include({
      role: Role.Prop,
      angle: 49152,
      value: 2,
    });
  });
});
