/** Maps among other arrays and sections, and in the symbols that people use. */
import { expect } from "chai";
import { ONE } from "../../../src/index.js";
import { makesLevels } from "../../../tools/reading/formats/recognise.js";
import {
  drawingOf,
  folderOf,
  readFiles,
  startOf,
  tileAt,
} from "../../support/level-files.js";

const ROOM = "#####/#...#/#.#.#/#####";
const ROWS = ["11111", "10001", "10201", "11111"];
const rows = (wrap, from = ROWS) =>
  from.map((row) => wrap([...row].join(", "))).join("\n");
const C_ROWS = rows((row) => `{${row}},`);
const SPRITE = rows(
  (row) => `{${row}},`,
  ["00100", "01110", "01110", "01110", "00100"],
);
const FLOORS = rows((row) => `{${row}},`, ["22222", "23032", "23332", "22222"]);
const square = (text) => text.replaceAll("{", "[").replaceAll("}", "]");
const nameOf = (level, texture) => level.pictures[texture - 1]?.name;

describe("a map in a program", () => {
  for (const [file, name, text] of [
    [
      "a.c",
      "room",
      `int ball[5][5] = {${SPRITE}};\n// int old[2][2] = {{1,1},{1,1}};\nconst uint8_t room[H][W] PROGMEM = {${C_ROWS}};\nint main() { puts("}{ # 1,1,1"); for (;;--i) go(1, 2, 3); }`,
    ],
    [
      "a.cpp",
      "m",
      `int Gfx::b[5][5] = {${SPRITE}};\nstd::vector<std::vector<int>> Gfx::m{${C_ROWS}};`,
    ],
    [
      "b.cpp",
      "m",
      `auto b = R"(\n..#..\n.###.\n..#..\n)";\nauto m = R"(\n#####\n#   #\n# # #\n#####\n)";`,
    ],
    [
      "a.go",
      "walls",
      `var ball = [][]int{${SPRITE}}\nm.walls = [][]int{\n${rows((row) => `[]int{${row}},`)}\n}`,
    ],
    [
      "a.py",
      "mini",
      `_ = False\nW = 1  # it's a wall\nball = ${square(`{${SPRITE}}`)}\nmini = ${square(`{${C_ROWS}}`).replaceAll("0", "_").replaceAll("1", "W")}`,
    ],
    [
      "a.lua",
      "cells",
      `--[[ {1,1,1} ]]\nball = {${SPRITE}}\nlocal m = { cells = {\n${C_ROWS.replace(/^\{/gm, "[1] = {")} } }`,
    ],
    [
      "b.lua",
      "m",
      `ball = {${SPRITE}}\nm = {\n${C_ROWS.replace(/\d/g, "{ $&, 7, true }")} }`,
    ],
    [
      "A.java",
      "MAZE",
      `class A { int[][] ball = {${SPRITE}};\nstatic final int[][] MAZE = new int[][] {\n${rows((row) => `new int[] {${row}},`)}}; }`,
    ],
    [
      "a.js",
      "map",
      `throw new Error("run");\nlet data = { bitmap: ${square(`{${SPRITE}}`)}, map: ${square(`{${C_ROWS}}`)} };`,
    ],
    [
      "b.js",
      "map",
      `const ball = ${square(`{${SPRITE}}`)};\nconst map = ${JSON.stringify(ROOM.split("/").map((row) => [...row.replaceAll(".", " ")]))};`,
    ],
    [
      "a.json",
      "layout",
      `// mine\n{ "ball": ${square(`{${SPRITE}}`)}, "layout": ${square(`{${C_ROWS}}`)} }`,
    ],
    [
      "a.txt",
      "WALLS",
      `[FLOORS]\n${"2 2 2 2 2\n".repeat(4)}\n[WALLS]\n${rows((row) => row.replaceAll(",", ""))}`,
    ],
  ]) {
    it(`is the evident one in ${file}, and a warning says which`, () => {
      const { level, error, warnings } = readFiles({ [file]: text });
      expect(error).to.equal(undefined);
      expect(drawingOf(level)).to.equal(ROOM);
      expect(warnings.join()).to.include(
        `"${name}" is read as the walls. The file also has`,
      );
    });
  }

  const GAME = {
    "a.c": `int walls[4][5] = {${C_ROWS}};\nint floors[4][5] = {${FLOORS}};\nint ball[5][5] = {${SPRITE}};`,
  };

  it("is the one that is named", () => {
    const { level, warnings } = readFiles(GAME, { walls: "Ball" });
    expect([level.plan.height, warnings]).to.eql([5, []]);
    expect(readFiles(GAME, { walls: "wall" }).error).to.match(
      /no array or section called "wall": the file has "walls", "floors", "ball"$/,
    );
  });

  it("takes its floors and ceilings from other arrays, by number or from the legend", () => {
    const mapping = {
      ceilings: "walls",
      walls: "walls",
      legend: { 3: { is: "wall", texture: "sky" } },
    };
    const { level } = readFiles(
      { ...GAME, "a.mapping.json": mapping },
      { floors: "floors" },
    );
    expect(drawingOf(level)).to.equal(ROOM);
    expect([1, 2].map((x) => nameOf(level, tileAt(level, x, 1).floor))).to.eql([
      "sky",
      undefined,
    ]);
    const roofed = readFiles(GAME, { ceilings: "floors" }).level;
    expect(nameOf(roofed, tileAt(roofed, 1, 1).ceiling)).to.equal("wall3");
    expect(readFiles(GAME, { floors: "ball" }).error).to.match(
      /floors are 5×5 cells, and the walls are 5×4$/,
    );
  });

  it("is the first of several in one array, and the others have numbers", () => {
    const text = square(
      `levels = {{${C_ROWS}}, {${C_ROWS.replace("2", "0")}}}`,
    );
    expect(drawingOf(readFiles({ "a.py": text }).level)).to.equal(ROOM);
    const second = readFiles({ "a.py": text }, { walls: "levels:2" }).level;
    expect(drawingOf(second)).to.equal("#####/#...#/#...#/#####");
  });

  it("is cut into rows where it is walled in, if its lines are not rows", () => {
    const cells = [...ROWS.join("")];
    for (const text of [
      `m = [${cells}]`,
      `m = [${cells.join(",\n")}]`,
      `m = [${cells.slice(0, 16)},\n${cells.slice(16)}]`,
      `m = "${cells.join("")}"`,
    ]) {
      const { level, warnings } = readFiles({ "a.js": text });
      expect(drawingOf(level), text).to.equal(ROOM);
      expect(warnings[0]).to.include("5×4");
    }
  });

  it("is not a module that makes levels", () => {
    const isRun = (text) => makesLevels(folderOf({ "a.js": text })("a.js"));
    expect(isRun("const map = [[1]]; start();")).to.equal(false);
    expect(isRun("export default [[1, 1], [1, 0]];")).to.equal(false);
    expect(
      isRun('import a from "./a.js"; export default class Game {}'),
    ).to.equal(false);
    expect(isRun("export default [{ name, plan, pictures }];")).to.equal(true);
    expect(
      isRun('import { make } from "./make.js"; export default make();'),
    ).to.equal(true);
  });
});

describe("a map that is built a row at a time", () => {
  const built = (statement, name = "plan", room = ROOM) =>
    room
      .split("/")
      .map((row, y) =>
        statement
          .replaceAll("M", name)
          .replace("Y", y)
          .replace("R", `"${row}"`),
      )
      .join("\n");

  for (const statement of [
    "M.append( R );",
    "M.append(LR); // a row",
    "this->M.push_back( _T(R) );",
    "M->Add(R);",
    "M += R;",
    "$M .= R;",
    "M[Y] = R;",
    "M[i++] = R;",
    "M = M .. R",
    "M = append(M, R)",
    "table.insert(M, R)",
    "strcpy(M[Y], R);",
    "M.push(String::from(R));",
  ]) {
    it(`is read from ${statement}, apart from the next variable's`, () => {
      const other = built(statement, "floors", "11111/22222/11111/22222");
      const text = `${built(statement)}\n${other}`;
      const { level, warnings } = readFiles({ "a.cpp": text });
      expect(drawingOf(level)).to.equal(ROOM);
      expect(warnings.join()).to.match(/plan" is read as the walls.*floors"/);
    });
  }
});

describe("a program's heights", () => {
  const TERRACE = `int wall[3][4] = {{7,7,7,7}, {7,1,2,7}, {7,7,7,7}};
    int floorheight[3][4] = {{40,40,40,40}, {40,5,0,40}, {40,40,40,40}};`;
  const heightsOf = (level) =>
    [1, 2].map((x) => tileAt(level, x, 1).floorHeight / ONE);

  it("are advised where no cell is open, and then make floor of every cell", () => {
    expect(readFiles({ "a.c": TERRACE }).error).to.include(
      `If "floorheight" has the floors' heights, set "floorHeights"`,
    );
    const mapping = {
      floorHeights: "floorheight",
      heightStep: 0.05,
      ceilingHeight: 2,
    };
    const { level } = readFiles({ "a.c": TERRACE, "mapping.json": mapping });
    expect([heightsOf(level), startOf(level)]).to.eql([
      [0.25, 0],
      [2.5, 1.5, 90],
    ]);
    expect(nameOf(level, tileAt(level, 0, 1).texture)).to.equal("wall7");
  });

  const lettered = (row) =>
    readFiles({
      "a.js": `walls = ['####', '#.D#', '####']; h = ['KKKK', '${row}', 'KKKK'];`,
      "mapping.json": {
        floorHeights: "h",
        heightStep: 0.125,
        ceilingHeight: 4,
      },
    });

  it("go on from 9 with letters, unless those mean something else", () => {
    expect(heightsOf(lettered("K9BK").level)).to.eql([1.125, 1.375]);
    expect(lettered("K9DK").error).to.include("is the walls' symbol");
    expect(lettered("K9bK").error).to.include('not in the case of "K"');
  });
});

describe("a line of words in the middle of a grid", () => {
  for (const text of [
    "11111\n10001\n10001\nthe guard goes here\n11111\n10E01\n11111",
    "11111\n10001\n\nthe guard goes here\n\n10E01\n11111",
    "#####\n#   #\n#   #\nthe guard goes here\n#   #\n#####",
    "1,1,1\n1,0,1\n1,0,1\nthe guard goes here\n1,0,1\n1,1,1",
  ]) {
    it(`is named: ${JSON.stringify(text)}`, () => {
      expect(readFiles({ "a.txt": text }).error).to.match(
        /^a.txt:4:1: "the guard goes here" is in the middle of the map/,
      );
    });
  }

  it("is a title, under a whole map", () => {
    const text = `${ROWS.join("\n")}\nthe second floor\n${ROWS.join("\n")}`;
    const { level } = readFiles(
      { "a.txt": text },
      { walls: "the second floor" },
    );
    expect(drawingOf(level)).to.equal(ROOM);
  });
});

describe("a legend's entry", () => {
  const read = (entry) =>
    readFiles({
      "a.txt": "1111\n1Es1\n1111",
      "mapping.json": { legend: { s: entry } },
    });

  it("may give a picture for one side, and the others take the default", () => {
    const { level } = read({ is: "wall", texture: { south: "exit" } });
    const names = tileAt(level, 2, 1).texture.map((one) => nameOf(level, one));
    expect(names).to.eql(["wall1", "exit", "wall1", "wall1"]);
  });

  it("is refused if it is stairs or a lift with no height to go to", () => {
    for (const entry of [
      "stairs",
      { is: "stairs" },
      { is: "stairs", from: 1 },
    ]) {
      expect(read(entry).error).to.include('give it a "to"');
    }
    expect(read("lift").error).to.include('give it a "floorTo"');
    expect(
      read({ is: "stairs", texture: "exit" }).level.plan.things,
    ).to.have.length(1);
  });
});

describe("a grid with no legend", () => {
  for (const [form, text] of Object.entries({
    "numbers above 9": "1,1,12,1,1\n1,0,0,0,10\n1,0,99,0,1\n1,1,1,1,1",
    "# and .": "# my map\n#####\n#...#\n#.#.#\n#####",
    "# and _": "#####\n#___#\n#_#_#\n#####",
    "# and spaces, spaced out": "# # # # #\n#       #\n#   #   #\n# # # # #",
    "X and spaces": "XXXXX\nX   X\nX X X\nXXXXX",
    lines: "+-+-+\n|   |\n+ + +\n+-+-+",
    "spaces for floor, and 0 for a wall": "12021\n1   2\n2 0 1\n12121",
    "-1 for floor, and 0 for a wall":
      "0,0,0,0,0\n3,-1,-1,-1,3\n3,-1,0,-1,3\n0,0,0,0,0",
    words:
      "[[WALL, WALL, WALL, WALL, WALL],\n[WALL, EMPTY, EMPTY, EMPTY, WALL],\n[WALL, EMPTY, WALL, EMPTY, WALL],\n[WALL, WALL, WALL, WALL, WALL]]",
  })) {
    it(`is read with ${form}`, () => {
      const { level, error, warnings } = readFiles({ "a.txt": text });
      expect([error, ...warnings]).to.eql([undefined]);
      expect(drawingOf(level)).to.equal(ROOM);
    });
  }

  it("starts at an arrow, @ or P", () => {
    for (const [sign, angle] of Object.entries({
      ">": 0,
      v: 90,
      "<": 180,
      "^": 270,
      "@": 90,
      P: 90,
    })) {
      for (const text of [`####\n#.${sign}#\n####`, `1111\n10${sign}1\n1111`]) {
        expect(startOf(readFiles({ "a.txt": text }).level), text).to.eql([
          2.5,
          1.5,
          angle,
        ]);
      }
    }
  });

  it("takes the letters of a drawn map for things that it does not know", () => {
    const { level, warnings } = readFiles({
      "a.txt": "######\n#E.SE#\n######",
    });
    expect([drawingOf(level), startOf(level)[0]]).to.eql([
      "######/#....#/######",
      3.5,
    ]);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/^a.txt:2:2: "E" in the map is read as floor/);
  });

  it("skips a few lines of settings round its rows", () => {
    const { level, warnings } = readFiles({
      "a.txt": `2 1\n90\n${ROWS.map((row) => [...row].join(" ")).join("\n")}`,
    });
    expect(drawingOf(level)).to.equal(ROOM);
    expect(warnings[0]).to.match(/^a.txt:1:1: .*skipped/);
  });
});

describe("a format that is not read", () => {
  for (const [file, contents, name] of [
    [
      "main.ts",
      "tiles.createTilemap(hex`0300`, img`\n1 1 1\n1 . 1\n1 1 1\n`)",
      "a MakeCode tilemap",
    ],
    ["tilemap.g.jres", '{ "level": { "data": "MTAx" } }', "a MakeCode tilemap"],
    ["a.xpm42", "!XPM42\n3 3 2 1 c\n111\n101\n111", "an XPM42 image"],
    ["GAMEMAPS.WL6", "TED5v1.0\0", "one of Wolfenstein 3D's data files"],
    [
      "maphead",
      Buffer.from("cdab0800", "hex"),
      "one of Wolfenstein 3D's data files",
    ],
    [
      "a.lua",
      'return {\n  tiledversion = "1.10",\n  data = {1,1,1,\n1,0,1,\n1,1,1} }',
      "Tiled's Lua export",
    ],
  ]) {
    it(`is refused by name: ${file}`, () => {
      expect(readFiles({ [file]: contents }).error).to.include(
        `${file}:1:1: this is ${name}, which is not read`,
      );
    });
  }
});
