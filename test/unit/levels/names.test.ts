import assert from "node:assert/strict";
import { ONE, ObjectKind, Pack, buildLevel } from "../../../src/index.js";
import { readLevel } from "../../../tools/reading/levels/read.js";
import { compilePack } from "../../../tools/building/pack/compile.js";
import { save } from "../images/files.js";
import {
  at,
  layer,
  load,
  objects,
  properties,
  tileset,
  tmx,
} from "../tiled/maps.js";

const cellsOf = (o) => [o.cellX, o.cellY, o.width, o.height];
const pointsOf = (o) =>
  Array.from({ length: o.pointCount }, (_, i) => [
    o.pointX(i) / ONE,
    o.pointY(i) / ONE,
  ]);

describe("names and properties in Tiled", () => {
  const walls = layer("walls", "111111 1....1 1....1 111111");
  const typed = (attributes, list, shape = "") =>
    `<object ${attributes}><properties>${list.map(([name, type, value]) => `<property name="${name}" type="${type}" value="${value}"/>`).join("")}</properties>${shape}</object>`;
  const read = (...inside) => {
    const source = load(tmx("6x4", walls, objects("things", ...inside)));
    return { level: buildLevel(source.plan), warnings: source.warnings };
  };

  it("keep their types, their lines and their accents", () => {
    const { level, warnings } = read(
      typed(`name="Bob" ${at(1, 1)}`, [
        ["code", "string", "0042"],
        ["speed", "float", "99.5"],
        ["armed", "bool", "true"],
        ["unset", "object", "0"],
      ]),
      `<object name="note" ${at(2, 1)}><properties><property name="says">Caffè: $2\r\n&lt;ok&gt;</property></properties></object>`,
    );
    const bob = level.object("bob");
    assert.deepEqual(
      [
        bob.kind,
        bob.text("code"),
        bob.number("speed"),
        bob.flag("armed"),
        bob.object("unset"),
      ],
      [ObjectKind.Thing, "0042", 99.5, true, undefined],
    );
    assert.equal(level.object("note").text("says"), "Caffè: $2\n<ok>");
    assert.deepEqual(warnings, []);
  });

  it("make areas of rectangles and of points on walls, and routes of lines", () => {
    const { level } = read(
      typed(`name="hall" x="4" y="4" width="12" height="8"`, []),
      typed(`name="lever" x="9" y="1"`, [], "<point/>"),
      typed(`name="spot" x="6" y="6"`, [], "<point/>"),
      typed(
        `name="beat" x="6" y="6" rotation="90"`,
        [],
        `<polyline points="0,0 4,0 4,-8"/>`,
      ),
      typed(`name="round" x="6" y="6"`, [], `<polygon points="0,0 4,0 4,4"/>`),
    );
    assert.deepEqual(cellsOf(level.object("hall")), [1, 1, 3, 2]);
    assert.deepEqual(cellsOf(level.object("lever")), [2, 0, 1, 1]);
    assert.deepEqual(
      ["lever", "spot"].map((name) => level.object(name).kind),
      [ObjectKind.Area, ObjectKind.Thing],
    );
    assert.deepEqual(pointsOf(level.object("beat")), [
      [1.5, 1.5],
      [1.5, 2.5],
      [3.5, 2.5],
    ]);
    assert.deepEqual(
      ["beat", "round"].map((name) => level.object(name).isLoop),
      [false, true],
    );
  });

  it("refer to the very object, though it has no name or shares one", () => {
    const { level, warnings } = read(
      typed(`id="1" name="a" ${at(1, 1)}`, [
        ["beat", "object", 2],
        ["twin", "object", 4],
        ["lost", "object", 9],
      ]),
      typed(`id="2" x="6" y="6"`, [], `<polyline points="0,0 4,0"/>`),
      typed(`id="3" name="b" ${at(2, 1)}`, []),
      typed(`id="4" name="b" ${at(3, 1)}`, []),
    );
    const a = level.object("a");
    assert.equal(a.object("beat").pointCount, 2);
    assert.equal(a.object("twin").cellX, 3);
    assert.equal(warnings.length, 2);
    assert.match(
      warnings.join(),
      /"b#4".*"lost" is left out: it refers to object 9/,
    );
  });

  it("bring a named tile to the pack though it is not placed", () => {
    const tiles = tileset(
      `<tile id="5">${properties({ name: "lever-down" })}</tile>`,
    );
    const pack = new Pack(
      compilePack({
        levels: [{ ...load(tmx("6x4", tiles, walls)), name: "a" }],
      }),
    );
    assert.notEqual(pack.texture("lever-down"), pack.texture("t:0"));
  });
});

describe("names and properties in a legend", () => {
  it("bring a named entry's picture to the pack though it is not placed", () => {
    const legend = {
      x: { is: "wall", name: "down", texture: "wall7" },
      y: { is: "wall", texture: "wall8" },
    };
    const file = save({
      "a.txt": "111\n1E1\n111",
      "a.mapping.json": JSON.stringify({ legend }),
    });
    assert.deepEqual(
      readLevel(file).pictures.map(({ name }) => name),
      ["wall1", "wall7"],
    );
  });

  it("name cells, things and routes, and give no meaning to a game's own words", () => {
    const mapping = {
      legend: {
        "!": {
          is: "wall",
          name: "lever",
          properties: { opens: { object: "Gate" }, texture: "rough" },
        },
        G: { is: "door", name: "gate" },
        g: { is: "barrel", properties: { size: 30, beat: { object: "yard" } } },
      },
      routes: {
        yard: [
          [1, 1],
          [2.25, 1],
          [1, 1],
        ],
      },
    };
    const file = save({
      "a.txt": "1!!111\n1EgG01\n111111",
      "a.mapping.json": JSON.stringify(mapping),
    });
    const level = buildLevel(
      readLevel(file, {}, (_, text) => assert.fail(text)).plan,
    );
    const lever = level.object("lever");
    assert.deepEqual(cellsOf(lever), [1, 0, 2, 1]);
    assert.equal(lever.text("texture"), "rough");
    assert.deepEqual(cellsOf(lever.object("opens")), [3, 1, 1, 1]);
    const barrel = level.objectOfThing(0);
    assert.deepEqual([barrel.number("size"), level.thing(0).size], [30, ONE]);
    assert.deepEqual(pointsOf(barrel.object("beat")), [
      [1.5, 1.5],
      [2.25, 1.5],
    ]);
    assert.equal(barrel.object("beat").isLoop, true);
  });
});

describe("names and properties in LDtk", () => {
  it("come from fields, and a list of points is a route from its entity", () => {
    const entity = (iid, x, fields) => ({
      __identifier: "Guard",
      iid,
      px: [x * 16, 16],
      width: 16,
      height: 16,
      fieldInstances: Object.entries(fields).map(([__identifier, __value]) => ({
        __identifier,
        __value,
      })),
    });
    const size = { __cWid: 5, __cHei: 3 };
    const entityInstances = [
      entity("a", 1, {
        Name: "Zoë",
        hp: 3,
        boss: { entityIid: "b" },
        patrol: [{ cx: 3, cy: 1 }],
      }),
      entity("b", 2, {}),
      entity("c", 3, { floorHeight: 0.25 }),
    ];
    const layerInstances = [
      {
        __type: "Entities",
        __identifier: "Entities",
        ...size,
        entityInstances,
      },
      {
        __type: "IntGrid",
        __identifier: "Walls",
        ...size,
        intGridCsv: [..."111111000111111"].map(Number),
      },
    ];
    const project = { levels: [{ identifier: "one", layerInstances }] };
    const { plan } = readLevel(save({ "a.ldtk": JSON.stringify(project) }));
    const guard = buildLevel(plan).object("Zoë");
    assert.deepEqual(
      [guard.thing, guard.number("hp"), guard.object("boss").thing],
      [0, 3, 1],
    );
    assert.deepEqual(pointsOf(guard.object("patrol")), [
      [1.5, 1.5],
      [3.5, 1.5],
    ]);
    assert.equal(plan.tiles[plan.cells[8]].floorHeight, ONE / 4);
  });
});
