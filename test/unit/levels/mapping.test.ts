import { expect } from "chai";
import { ONE, Role, nameId, rgb } from "../../../src/index.js";
import {
  colourOf,
  drawingOf,
  folderOf,
  plainPicture,
  plainPng,
  readFiles,
  startOf,
  tileAt,
} from "../../support/level-files.js";

const read = (text, mapping, more = {}, options = {}) =>
  readFiles({ "a.txt": text, "a.mapping.json": mapping, ...more }, options);
const nameOf = (level, texture) => level.pictures[texture - 1].name;

describe("a mapping file", () => {
  it("gives a text map every kind of cell and thing", () => {
    const legend = {
      "#": "wall",
      ".": "floor",
      "@": { is: "start", angle: 180 },
      L: { is: "door", key: 3 },
      "=": "grate",
      P: "pushWall",
      B: "weakWall",
      k: { is: "key", key: 3, size: 0.5, lift: 0.25 },
      x: "exit",
      "*": "lamp",
      g: { is: "Guard", texture: "guard.png", role: "obstacle", value: -7 },
    };
    const { level, warnings } = read(
      "#L=PB#\n.@kx*g",
      { legend },
      { "guard.png": plainPng(0x00ff00) },
    );
    const [key, exit, lamp, guard] = level.plan.things;
    expect(warnings).to.deep.equal([]);
    expect(drawingOf(level)).to.equal("#DGPW#/......");
    expect(startOf(level)).to.deep.equal([1.5, 1.5, 180]);
    expect(tileAt(level, 1, 0).key).to.equal(3);
    expect(key).to.include({
      role: Role.Key,
      value: 3,
      size: ONE / 2,
      lift: ONE / 4,
      x: 2.5 * ONE,
    });
    expect(exit).to.include({ role: Role.Exit, type: nameId("exit") });
    expect(lamp.light).to.equal(5);
    expect(guard).to.include({
      role: Role.Obstacle,
      type: nameId("guard"),
      value: -7,
    });
    expect(colourOf(level, guard.texture)).to.equal(0x00ff00);
  });

  it("gives meaning to numbers, and to a space", () => {
    const numbers = read("10,10,10\n10,-1,1", {
      legend: { 10: "wall", "-1": "floor" },
    });
    expect(drawingOf(numbers.level)).to.equal("###/#.#");
    const spaces = read("####\n#  #\n####", {
      legend: { "#": "wall", " ": "floor" },
    });
    expect(drawingOf(spaces.level)).to.equal("####/#..#/####");
  });

  it("sets the start, colours, fog, light and sky", () => {
    const { level } = read("000\n00r", {
      start: { x: 1, y: 1, angle: 45 },
      floorColour: "#102030",
      ceilingColour: [1, 128, 255],
      fogColour: "#FFFFFF",
      fogDistance: 7.5,
      ambient: 0,
      floorTexture: "floor",
      sky: "sky",
      legend: { r: { is: "floor", ceiling: "wall3", floor: "wall4" } },
    });
    expect(startOf(level)).to.deep.equal([1.5, 1.5, 45]);
    expect(level.plan).to.include({
      floorColour: rgb(16, 32, 48),
      ceilingColour: rgb(1, 128, 255),
      fogColour: 0xffff,
      fogDistance: 7.5 * ONE,
      ambient: 0,
      sky: tileAt(level, 0, 0).ceiling,
    });
    const looks = [0, 2].flatMap((x) => [
      tileAt(level, x, 1).floor,
      tileAt(level, x, 1).ceiling,
    ]);
    expect(looks.map((t) => nameOf(level, t))).to.deep.equal([
      "floor",
      "sky",
      "wall4",
      "wall3",
    ]);
  });

  it("hides a secret among a .cub file's own walls, and keeps what it does not set", () => {
    const { level } = readFiles({
      "a.cub": "NO n.png\nF n.png\nC n.png\n11111\n1NP01\n11111",
      "n.png": plainPng(0xff),
      "mapping.json": { legend: { P: "secret" }, ceilingColour: "#000000" },
    });
    expect(tileAt(level, 2, 1).texture).to.deep.equal(
      tileAt(level, 0, 0).texture,
    );
    expect(colourOf(level, tileAt(level, 1, 1).floor)).to.equal(0xff);
    expect(tileAt(level, 1, 1).ceiling).to.equal(0);
  });

  it("turns a .cub file's sides round, for a program that names them by the way one looks", () => {
    const sidesOf = (mapping) => {
      const { level } = readFiles({
        "a.cub": "NO n.png\n111\n1N1\n111",
        "n.png": plainPng(0xff),
        "mapping.json": mapping,
      });
      return tileAt(level, 1, 0).texture.map((side) => nameOf(level, side));
    };
    expect(sidesOf({})).to.eql(["east", "south", "west", "n"]);
    expect(sidesOf({ cubSides: "looking" })).to.eql([
      "west",
      "n",
      "east",
      "south",
    ]);
  });

  it("finds a project's art by name, before the built-ins", () => {
    const art = [
      { name: "Wall1", picture: plainPicture(1) },
      { name: "rat", picture: plainPicture(2) },
    ];
    const { level } = read("10r", { legend: { r: "rat" } }, {}, { art });
    expect(colourOf(level, tileAt(level, 0, 0).texture)).to.equal(1);
    expect(colourOf(level, level.plan.things[0].texture)).to.equal(2);
  });

  it("gives a thing the image of its name, or none if it is told", () => {
    const legend = { r: "rat", m: { is: "marker", texture: "none" } };
    const { level, warnings } = read(
      "0rm\n000",
      { legend },
      { "Rat.png": plainPng(7) },
    );
    expect(colourOf(level, level.plan.things[0].texture)).to.equal(7);
    expect([level.plan.things[1].texture, warnings]).to.deep.equal([0, []]);
  });

  it("warns of a kind that is misspelt", () => {
    const { warnings } = read("00d\n000", '{ "legend": { "d": "dor" } }');
    expect(warnings[0]).to.match(/^a.mapping.json:1:20: .*"dor" was not found/);
  });

  it("is the one that is named, or else the level's own, or else its folder's", () => {
    const files = { "a.txt": "00\n00", "mapping.json": { ambient: 1 } };
    const own = { ...files, "a.mapping.json": { ambient: 2 } };
    const mapping = folderOf({ "m.json": { ambient: 3 } })("m.json");
    const levels = [
      readFiles(files),
      readFiles(own),
      readFiles(own, { mapping }),
    ];
    expect(levels.map(({ level }) => level.plan.ambient)).to.deep.equal([
      1, 2, 3,
    ]);
  });

  it("warns of a setting that is for another format", () => {
    const { warnings } = read("00\n00", '{ "rules": [] }');
    expect(warnings).to.deep.equal([
      'a.mapping.json:1:12: "rules" is not used: it is for Tiled and LDtk maps',
    ]);
  });

  it("yields to --spawn", () => {
    const spawn = { x: 1, y: 1, angle: 0 };
    const { level } = read("00\n00", { start: { x: 0, y: 0 } }, {}, { spawn });
    expect(startOf(level)).to.deep.equal([1.5, 1.5, 0]);
  });

  it("may have a BOM, comments and trailing commas", () => {
    const { level } = read("00\n00", '\ufeff{ // dark\r\n"ambient": 4, }');
    expect(level.plan.ambient).to.equal(4);
  });

  const refused = [
    ['{ "legend": { "k": "key." } }', /:1:20: .*letters and digits/],
    ["", /:1:1: this is not valid JSON/],
    ['{\n "ambient" 4 }', /:2:12: this is not valid JSON: colon expected/],
    ["[]", /:1:1: the file: expected object/],
    ['{\n "ambeint": 4 }', /:2:2: there is no setting called "ambeint"/],
    ['{ "ambient": 32 }', /:1:14: "ambient": .*31/],
    ['{ "ambient": 1,\n "ambient": 2 }', /:2:2: "ambient" is set twice/],
    ['{ "fogColour": "grey" }', /:1:16: "fogColour": expected a colour/],
    ['{ "fogColour": [0, 0, 256] }', /:1:23: "fogColour.2": .*255/],
    ['{ "start": { "x": 1 } }', /:1:12: "start.y"/],
    ['{ "legend": { "ab": "wall" } }', /:1:21: .*a symbol is one character/],
    ['{ "legend": { "a": 3 } }', /:1:20: "legend.a": expected a name/],
    [
      '{ "legend": { "a": { "is": "door", "key": 9 } } }',
      /:1:43: "legend.a.key"/,
    ],
    ['{ "legend": { "a": { "is": "door", "kee": 1 } } }', /:1:36: .*"kee"/],
    [
      '{ "legend": { "a": { "is": "wall", "key": 1 } } }',
      /:1:43: "wall" cannot have/,
    ],
    ['{ "__proto__": {} }', /:1:3: .*"__proto__"/],
    ["[".repeat(100000), /:1:33: .*nested/],
  ];
  for (const [text, message] of refused) {
    it(`is refused, at the place: ${text.slice(0, 50).replace("\n", "")}`, () => {
      expect(read("00\n00", text).error)
        .to.match(/^a.mapping.json:/)
        .and.match(message);
    });
  }
});
