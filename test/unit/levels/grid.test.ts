import { expect } from "chai";
import fc from "fast-check";
import {
  drawingOf,
  readFiles,
  startOf,
  tileAt,
} from "../../support/level-files.js";

const read = (text, options) => readFiles({ "map.txt": text }, options);

const ROWS = ["11111", "10021", "10001", "11111"];
const DRAWING = "#####/#..##/#...#/#####";
const joined = (mark, rows = ROWS) => rows.map((row) => [...row].join(mark));
const lines = (mark, wrap = (row) => row) => joined(mark).map(wrap).join("\n");
const NESTED = lines(", ", (row) => `  {${row}},`);
const ARRAY = ROWS.map((row) => Array.from(row, Number));

describe("a plain grid", () => {
  const clean = {
    "typed bare": lines(""),
    "with commas": lines(","),
    "with semicolons and a last one on each row": lines(
      ";",
      (row) => `${row};`,
    ),
    "with spaces, indented": lines("  ", (row) => `\t${row} `),
    "with tabs": lines("\t"),
    "with a BOM, CRLF and blank lines round it": `\ufeff\r\n${ROWS.join("\r\n")}\r\n\r\n`,
    "with CR alone": ROWS.join("\r"),
    "with every second line blank": ROWS.join("\n\n"),
    "with one row indented": lines("").replace("10021", " 10021"),
    "in quotes, as decimals": lines('.0","', (row) => `"${row}.0"`),
    "in quotes": lines('","', (row) => `"${row}"`),
    "as decimals": lines(".000e+00 ", (row) => `${row}.0`),
    "from a sheet, with floor left empty": lines(",").replaceAll("0", ""),
    "from a sheet, with tabs and floor left empty": lines("\t").replaceAll(
      "0",
      "",
    ),
    "from the middle of a sheet": `,,,,,,\n${lines(",", (row) => `,${row},`)}\n,,,,,,`,
    "as a Markdown table": lines(" | ", (row) => `| ${row} |`),
    "under comments": `# level 1\n// 5 by 4\n/* 1 1\n1 1 */\n${lines("")} # last`,
    "under a banner": `##########\n#        #\n# My map #\n##########\n${lines("")}`,
    "from C": `#define W 5\nint map[4][5] = {\n${NESTED}\n};`,
    "from C, with comments": `int map[H][W] = { // {1,1}\n${lines(",", (row) => `{${row}}, /* row 1 */`)}};`,
    "from C, flat": `const uint8_t map[4 * 5] PROGMEM = {\n${lines(",", (row) => `${row},`)}\n};`,
    "from C, in hex": `byte m[][5] = {${lines(",0x0", (row) => `{0x0${row}},`)}};`,
    "from C, among other code": `int x = 2, y = 1;\nint m[4][5] = {${NESTED}};\nvoid f() { go(1, 2); }`,
    "from C#": `int[,] map = new int[4, 5] {\n${NESTED}\n};`,
    "from Rust": `const MAP: [[u8; 5]; 4] = ${JSON.stringify(ARRAY)};`,
    "from Python": `MAP = (\n${lines(", ", (row) => `  (${row}),  # row`)}\n)`,
    "from NumPy": `[${lines(" ", (row) => ` [${row}]`)}]`,
    "from Lua": `-- level 1\nmap = {\n${NESTED}\n}`,
    "as rows without the brackets round them all": NESTED,
    "as JSON on one line": JSON.stringify(ARRAY),
    "as JSON with a number on each line": JSON.stringify(ARRAY, null, 2),
    "as strings": `const map: string[] = ${JSON.stringify(ROWS)};`,
    "as C strings side by side": `const char *map =\n  "${ROWS.join('"\n  "')}";`,
    "as C strings with line ends": `char map[] = "${ROWS.join('\\n"\n  "')}\\n";`,
    "as a C macro": `#define MAP "${ROWS.join('" \\\n  "')}"`,
    "as strings that are added": `const map = '${ROWS.join("' +\n  '")}';`,
    "as strings that are appended": `wstring m;\nm += L"${ROWS.join('";\nm += L"')}";`,
    "as strings that are assigned": ROWS.map(
      (row, y) => `m[${y}] = "${row}";`,
    ).join("\n"),
    "as strings in brackets": `MAP = ("${ROWS.join('\\n"\n  "')}")`,
    "as one string": `name = "hall"\nmap = "${ROWS.join("\\r\\n")}"`,
    "as a template string": `const map = \`${lines("")}\`;`,
    "as a Python string": `MAP = """\\\n${lines("")}\n"""`,
  };
  for (const [form, text] of Object.entries(clean)) {
    it(`is the same level ${form}`, () => {
      const { level, error, warnings } = read(text);
      expect([error, ...warnings]).to.deep.equal([undefined]);
      expect(drawingOf(level)).to.equal(DRAWING);
      expect(level.pictures[tileAt(level, 3, 1).texture - 1].name).to.equal(
        "wall2",
      );
      expect(startOf(level)).to.deep.equal([1.5, 1.5, 90]);
    });
  }

  const withExtras = {
    "a title": [`Level 1 (easy)\n${lines("")}`, /^map.txt:1:1: "Level 1/],
    "named columns": [`c1,c2,c3,c4,c5\n${lines(",")}`, /^map.txt:1:1: "c1/],
    "a line that names the separator": [
      `sep=;\n${lines(";")}`,
      /^map.txt:1:1: "sep/,
    ],
    "its size": [`5 4\n${lines("")}`, /^map.txt:1:1: .*size/],
    "its size, height first": [`4,5\n${lines(",")}`, /^map.txt:1:1: .*size/],
    "numbered rows and columns": [
      `,0,1,2,3,4\n${lines(",", (row, y) => `${y},${row}`)}`,
      /^map.txt:1:1: .*numbers of the columns/,
    ],
    "a note below": [`${lines("")}\n\nmade on Monday`, /^map.txt:6:1: "made/],
    "a blank line inside": [
      lines("").replace("\n10001", "\n\n10001"),
      /^map.txt:4:1: .*blank line/,
    ],
    "a short row": [
      lines("").replace("10001", "1000"),
      /^map.txt:3:4: .*4 cells/,
    ],
  };
  for (const [extra, [text, warning]] of Object.entries(withExtras)) {
    it(`is the same level, with a warning, with ${extra}`, () => {
      const { level, warnings } = read(text);
      expect(drawingOf(level)).to.equal(DRAWING);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(warning);
    });
  }

  const refused = {
    nothing: ["\n \n", /^map.txt:1:1: there is no map/],
    "a letter in a row": ["111\n1x1\n111", /^map.txt:2:2: "x" is not a cell/],
    "a letter in the first row": ["1l111\n10001\n11111", /^map.txt:1:2: "l"/],
    "a letter in an array": ["[[1,1,1],\n [1,o,1]]", /^map.txt:2:5: "o"/],
    "words between rows": ["111\n101\nand\n111", /^map.txt:3:1: "a"/],
    "a negative number": ["1,1,1,1\n1,0,-2,1", /^map.txt:2:5: "-2"/],
    "a -1 among the 0s of the floor": [
      "1,1,1,1,1\n1,0,0,-1,1\n1,1,1,1,1",
      /^map.txt:2:7: "-1"/,
    ],
    "a word in the first row of a sheet": [
      "unknown,1,1\n1,0,1\n1,1,1",
      /^map.txt:1:1: "unknown"/,
    ],
    "a fraction": ["1,1,1\n1,0.5,1", /^map.txt:2:3: "0.5"/],
    "a sheet's error at the start of a row": [
      "#DIV/0!,1,1,1,1,1,1,1\n1,0,1,1,1,1,1,1",
      /^map.txt:1:1: "#DIV/,
    ],
    "a sheet's error in a row": [
      "1,1,1\n1,#N/A,0\n1,1,1",
      /^map.txt:2:3: "#N\/A"/,
    ],
    "an array that is cut off": [
      "m = [[1,1,1],\n[1,0,1],\n[1,1",
      /^map.txt:1:5: .*never closed/,
    ],
    "a letter in a string": [
      'm = "111\\n"\n "1x1\\n"\n "111"',
      /^map.txt:2:4: "x"/,
    ],
    "two arrays, neither of them plainly a map": [
      "a = [[1,0],[1,1]]\nb = [[1,1],[0,1]]",
      /^map.txt:1:6: cannot tell which of "a", "b" .*--walls NAME/,
    ],
    "two starts": ["N00\n00E", /^map.txt:2:3: a second start/],
    "no open cell": ["11\n11", /^map.txt:1:1: .*no open cell/],
    "513 columns": ["0".repeat(513), /^map.txt:1:513: .*512 columns/],
    "513 rows": ["0\n".repeat(513), /^map.txt:513:1: .*512 rows/],
    "UTF-16": [Buffer.from("\ufeff101", "utf16le"), /^map.txt:1:1: .*UTF-8/],
  };
  for (const [fault, [text, message]] of Object.entries(refused)) {
    it(`is refused, at the place, for ${fault}`, () => {
      expect(read(text).error).to.match(message);
    });
  }

  it("skips a row that numbers more than ten columns, and doubts a shorter one", () => {
    const wide = read(
      `0,1,2,3,4,5,6,7,8,9,10\n${"0,".repeat(11)}\n${"1,".repeat(11)}`,
    );
    expect(drawingOf(wide.level)).to.equal(".........../###########");
    const narrow = read("0,1,2,3\n1,0,0,1");
    expect(drawingOf(narrow.level)).to.equal(".###/#..#");
    expect(narrow.warnings[0]).to.match(/counts upward/);
  });

  it("keeps the shape of a bare map whose rows start late", () => {
    expect(drawingOf(read(" 000\n00000\n  0").level)).to.equal(
      "#...#/...../##.##",
    );
  });

  it("starts at a letter, or where it is told", () => {
    expect(startOf(read("000\n0DW").level)).to.deep.equal([2.5, 1.5, 180]);
    const spawn = { x: 1, y: 0.25, angle: -90 };
    expect(startOf(read("000\n00W", { spawn }).level)).to.deep.equal([
      1.5, 0.25, 270,
    ]);
  });

  it("may be a .json array, or have any other extension in any case", () => {
    for (const name of ["a.json", "a.CSV", "a.h", "a"]) {
      const { level } = readFiles({ [name]: JSON.stringify(ARRAY) });
      expect(drawingOf(level)).to.equal(DRAWING);
    }
  });

  it("gives back any grid that is printed in any form @slow", () => {
    const grids = fc.integer({ min: 2, max: 8 }).chain((width) =>
      fc
        .array(fc.stringMatching(new RegExp(`^[0-9]{${width}}$`)), {
          minLength: 1,
          maxLength: 6,
        })
        .map((rows) => ["0".repeat(width), ...rows]),
    );
    const forms = fc.constantFrom(
      ...["", ",", ";", " ", "\t", ", "].map(
        (mark) => (rows) => joined(mark, rows).join("\r\n"),
      ),
      (rows) =>
        `m[${rows.length}][9] = {{${joined(",", rows).join("},\n{")}}};`,
      (rows) => `m = [\n${joined(",", rows).join(",\n")}\n]`,
      (rows) => JSON.stringify(rows),
    );
    fc.assert(
      fc.property(grids, forms, (rows, print) => {
        const expected = rows
          .join("/")
          .replace(/[1-9]/g, "#")
          .replaceAll("0", ".");
        expect(drawingOf(read(print(rows)).level)).to.equal(expected);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
