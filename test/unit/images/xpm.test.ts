import { expect } from "chai";
import { readPicture } from "../../../tools/reading/images/read.js";
import { decodeXpm } from "../../../tools/reading/images/xpm.js";
import { checkDamaged, letters, refusal, save } from "./files.js";

const xpm = (...strings) =>
  `/* XPM */\nstatic char *a[] = {\n${strings.map((s) => `"${s}"`).join(",\n")}\n};\n`;
const read = (text) => readPicture(save({ "a.xpm": text }));
const PLAIN = xpm("2 2 3 1", "  c None", "r c #f00", "k c black", "r ", "kr");

describe("XPM", () => {
  it("reads the same picture however the file was saved", () => {
    for (const text of [
      PLAIN,
      PLAIN.replaceAll("\n", "\r\n"),
      PLAIN.replaceAll("\n", "\r").replace("{", "{ // size"),
      `\ufeff${PLAIN}`,
      PLAIN.replaceAll("\n", ""),
      PLAIN.replace("/* XPM */", ""),
      PLAIN.replaceAll(" c ", "\tC\t"),
      PLAIN.replace("{", '{ /* "9 9 9 9" */ // "8"'),
      PLAIN.replace("2 2 3 1", " 2  2 3 1 0 1 "),
      PLAIN.replace("3 1", "3 1 XPMEXT").replace("\n}", ',"XPMENDEXT"}'),
    ]) {
      expect(letters(read(text)), text).to.equal("R. KR");
    }
  });

  it("takes comment marks, blanks and backslashes in a string as keys", () => {
    const keys = ["/* c red", "// c blue", "   c green", "*\\ c white"];
    expect(letters(read(xpm("4 1 4 2", ...keys, "/*//  *\\")))).to.equal(
      "RBGW",
    );
  });

  it("reads each way to write a colour, with X11's values and not CSS's", () => {
    const colours = {
      "c #1af": "11aaffff",
      "c #12abCD": "12abcdff",
      "c #123456789": "124578ff",
      "c #12345678abcd": "1256abff",
      "c green": "00ff00ff",
      "c Grey": "bebebeff",
      "c maroon": "b03060ff",
      "c gray50": "7f7f7fff",
      "c gray90": "e5e5e5ff",
      "c gray10": "1a1a1aff",
      "c SteelBlue3": "4f94cdff",
      "s c c dark slate grey m white": "2f4f4fff",
      "m white g gray20": "333333ff",
      "s mask c NONE": "00000000",
    };
    for (const [written, hex] of Object.entries(colours)) {
      const { data } = read(xpm("1 1 1 1", `a ${written}`, "a"));
      expect(Buffer.from(data).toString("hex"), written).to.equal(hex);
    }
  });

  it("reads more colours than a palette holds", () => {
    const ids = [...Array(1030).keys()];
    const key = (i) => i.toString(36).padStart(2);
    const colours = ids.map(
      (i) => `${key(i)} c #${i.toString(16).padStart(6, "0")}`,
    );
    const { data } = read(
      xpm("1030 1 1030 2", ...colours, ids.map(key).join("")),
    );
    expect(ids.map((i) => data[i * 4 + 1] * 256 + data[i * 4 + 2])).to.eql(ids);
  });

  for (const [from, to, picture, warning] of [
    ["c None", "c #None", "R. KR", '4:6: "#None" is read as None'],
    ["c None", "c #FF000000", "R. KR", '4:6: "#FF000000" is read as None'],
    ["#f00", "#000000FF", "B. KB", '5:6: "#000000FF" is read as #0000ff'],
    ["black", "blak", "R. KR", '6:6: "blak" is read as #000000'],
    ['"kr"', '"krrr"', "R. KR", "8:2: this row has 4 characters"],
    ['"kr"', '"kr","kr"', "R. KR", "8:7: the image has more rows than the 2"],
    ['"kr"', '"kx"', "R. KK", '8:3: "x" is not one of the image\'s colours'],
    [
      '3 1",',
      '4 1","r c blue",',
      "R. KR",
      '5:2: "r" has two colours: the last',
    ],
  ]) {
    it(`reads what MiniLibX does, with a warning at ${warning}`, () => {
      const warnings = [];
      const file = save({ "a.xpm": PLAIN.replace(from, to) });
      const image = readPicture(file, ({ line, column }, text) =>
        warnings.push(`${line}:${column}: ${text}`),
      );
      expect(letters(image)).to.equal(picture);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(warning);
    });
  }

  for (const [from, to, message] of [
    ['"kr"', '"k"', "8:2: this row has 1 characters, but 2 pixels need 2"],
    [',\n"kr"', "", "8:2: the image ends after 1 of its 2 rows"],
    ['"kr"', '"kr', "8:1: this string has no closing quote"],
    ["2 2 3", "2 2 4", "7:2: expected colour 4 of 4"],
    ["2 2 3 1", "2 2 3", "3:2: an XPM image starts with"],
    ["2 2 3", "0 2 3", "3:2: the image is empty"],
    ["2 2 3", "5000 5000 3", "3:2: the image is 5000×5000 pixels; the limit"],
    ["2 2 3", "2 2 999999", "3:2: an XPM image has 1 to 262144 colours"],
    ["3 1", "3 0", "3:2: an XPM pixel has 1 to 8 characters"],
  ]) {
    it(`refuses at ${message}`, () => {
      const text = PLAIN.replace(from, to);
      expect(refusal(() => read(text))).to.contain(`a.xpm:${message}`);
    });
  }

  it("gives a whole picture or a refusal for a damaged file", () => {
    const decode = (bytes) => {
      const { width, height, data } = decodeXpm(
        "a",
        bytes.toString("latin1"),
        () => {},
      );
      expect(data.length).to.equal(width * height * 4);
    };
    checkDamaged(PLAIN, decode, { numRuns: 500, seed: 1 });
  });
});
