import { expect } from "chai";
import fc from "fast-check";
import { Frame, Pack, drawText, textWidth } from "../../../src/index.js";
import { readFont } from "../../../tools/reading/fonts/read.js";
import { loadProject } from "../../../tools/index.js";
import { folderOf, shorten } from "../../support/level-files.js";
import { draw, png } from "../images/files.js";

/** What "Hg €" looks like in each font below, drawn at (0, 1). */
const EXPECTED = [
  "...........##.",
  "#.#.......#...",
  "###..##....##.",
  "#.#..##.......",
  "......#.......",
];

const BDF = `STARTFONT 2.1
FONT tiny
SIZE 5 75 75
FONTBOUNDINGBOX 3 5 0 -1
STARTPROPERTIES 4
FONT_ASCENT 5
FONT_DESCENT 1
CHARSET_REGISTRY "ISO10646"
CHARSET_ENCODING "1"
ENDPROPERTIES
CHARS 3
STARTCHAR H
ENCODING 72
DWIDTH 4 0
BBX 3 4 0 0
BITMAP
00
A0
E0
A0
ENDCHAR
STARTCHAR g
ENCODING 103
DWIDTH 4 0
BBX 2 3 1 -1
BITMAP
C0
C0
40
ENDCHAR
STARTCHAR Euro
ENCODING 8364
DWIDTH 5 0
BBX 3 3 0 1
BITMAP
60
80
60
ENDCHAR
ENDFONT
`;

const PAGES = [
  ["#.#.##..", "###.##..", "#.#..#.."],
  [".##", "#..", ".##"],
];
const FIELDS = "id x y width height xoffset yoffset xadvance page chnl".split(
  " ",
);
const CHARS = [
  [72, 0, 0, 3, 3, 0, 2, 4, 0, 15],
  [103, 4, 0, 2, 3, 1, 3, 4, 0, 15],
  [8364, 0, 0, 3, 3, 0, 1, 5, 1, 15],
];

const pagesOf = (ink = 0xffffffff, paper = 0) =>
  Object.fromEntries(
    PAGES.map((rows, i) => [
      `p${i}.png`,
      png(draw(9, 4, (x, y) => (rows[y]?.[x] === "#" ? ink : paper))),
    ]),
  );

const TEXT = [
  'info face="A=B" size=5 charset="" padding=0,0,0,0',
  "common lineHeight=6 base=5 pages=2",
  'page id=0 file="p0.png"',
  'page id=1 file="p1.png"',
  "chars count=3",
  ...CHARS.map(
    (char) =>
      `char ${FIELDS.map((name, i) => `${name}=${char[i]}`).join("   ")} letter="="`,
  ),
  "kernings count=2",
  "kerning first=103 second=72 amount=-1",
  "kerning first=8364 second=8364 amount=-99",
].join("\n");

const XML = `<?xml version="1.0"?><font><common lineHeight="6"/>
<pages><page id="0" file="p0.png"/><page id="1" file="p1.png"/></pages><chars>
${CHARS.map((char) => `<char ${FIELDS.map((name, i) => `${name}="${char[i]}"`).join(" ")}/>`).join("\n")}
</chars><kernings><kerning first="103" second="72" amount="-1"/>
<kerning first="8364" second="8364" amount="-99"/></kernings></font>`;

function numbers(values, sizes) {
  return Buffer.concat(
    values.map((value, i) => {
      const bytes = Buffer.alloc(sizes[i]);
      bytes.writeIntLE(value, 0, sizes[i]);
      return bytes;
    }),
  );
}
const block = (id, bytes) => [numbers([id, bytes.length], [1, 4]), bytes];
const BINARY = Buffer.concat([
  Buffer.from("BMF\x03"),
  ...block(2, numbers([6, 5, 9, 4, 2, 0], [2, 2, 2, 2, 2, 5])),
  ...block(3, Buffer.from("p0.png\0p1.png\0")),
  ...block(
    4,
    Buffer.concat(
      CHARS.map((char) => numbers(char, [4, 2, 2, 2, 2, 2, 2, 2, 1, 1])),
    ),
  ),
  ...block(5, numbers([103, 72, -1, 8364, 8364, -99], [4, 4, 2, 4, 4, 2])),
]);

async function load(font, pages = pagesOf(), settings = {}) {
  const at = folderOf({
    "pococaster.json": {
      levels: ["room.txt"],
      fonts: [{ file: "fonts", ...settings }],
    },
    "room.txt": "111\n1E1\n111\n",
    "fonts/tiny.fnt": font,
    ...Object.fromEntries(
      Object.entries(pages).map(([name, bytes]) => [`fonts/${name}`, bytes]),
    ),
  });
  return new Pack((await loadProject(at())).pack);
}

function written(pack) {
  const frame = new Frame(14, 5);
  const font = pack.font("Tiny");
  drawText(frame, "Hg €", 0, 1, 1, 1, font);
  expect([font.height, font.lineHeight, frame.missing.size]).to.eql([3, 6, 0]);
  return Array.from(frame.pixels, (pixel) => ".#"[pixel])
    .join("")
    .match(/.{14}/g);
}

const untidy = (text) =>
  `\ufeff${text.replaceAll(" ", "\t").replaceAll("\n", " \r\n\r\n")}`;

describe("a project's font", () => {
  const FONTS = {
    BDF,
    "untidy BDF": untidy(BDF),
    "BDF in Latin-9": BDF.replace("10646", "8859")
      .replace('"1"', '"15"')
      .replace("8364", "164"),
    "BDF with no ENDFONT": BDF.replace("ENDFONT", ""),
    "BDF with no CHARS either": BDF.replace(/CHARS 3|ENDFONT/g, ""),
    "BDF in an encoding of its own": BDF.replace("ISO10646", "Adobe").replace(
      '"1"',
      '"FontSpecific"',
    ),
    "BMFont text": TEXT,
    "BMFont text with no quotes": TEXT.replaceAll('"', ""),
    "BMFont text with fractions": TEXT.replaceAll(
      "xadvance=4",
      "xadvance=3.97",
    ),
    "untidy BMFont text": untidy(TEXT),
    "BMFont XML": XML,
    "untidy BMFont XML": untidy(XML),
    "BMFont binary": BINARY,
  };
  for (const [name, font] of Object.entries(FONTS)) {
    it(`is drawn from ${name}`, async () => {
      expect(written(await load(font))).to.eql(EXPECTED);
    });
  }

  it("keeps a BMFont's kerning, but never steps backwards", async () => {
    for (const file of [TEXT, XML, BINARY]) {
      const font = (await load(file)).font("tiny");
      const widths = ["Hg", "gH", "€€"].map((text) => textWidth(text, 1, font));
      expect(widths).to.eql([7, 6, 4]);
    }
  });

  it("finds a page whose name has spaces and no quotes", async () => {
    const { "p0.png": first, ...rest } = pagesOf();
    const font = TEXT.replace('id=0 file="p0.png"', "file=2 big p.png id=0");
    const pages = { "2 big p.png": first, ...rest };
    expect(written(await load(font, pages))).to.eql(EXPECTED);
  });

  it("may be in a character set of two bytes", async () => {
    const font = BDF.replace("ISO10646", "JISX0208.1983").replace(
      "8364",
      0x2422,
    );
    expect(textWidth("あ", 1, (await load(font)).font("tiny"))).to.equal(4);
  });

  it("keeps only the characters asked for", async () => {
    for (const file of [BDF, TEXT]) {
      const pack = await load(file, pagesOf(), { characters: "g€" });
      const frame = new Frame(1, 1);
      drawText(frame, "Hg €", 0, 0, 1, 1, pack.font("tiny"));
      expect([...frame.missing]).to.eql(["H"]);
    }
  });

  const INKS = {
    "black on clear": [0x000000ff, 0],
    "white on black": [0xffffffff, 0x000000ff],
    "black on white": [0x000000ff, 0xffffffff],
  };
  for (const [name, [ink, paper]] of Object.entries(INKS)) {
    it(`may be ${name}`, async () => {
      expect(written(await load(TEXT, pagesOf(ink, paper)))).to.eql(EXPECTED);
    });
  }

  it("has its outline left out", async () => {
    const outlined = PAGES.map((rows, i) => [
      `p${i}.png`,
      png(
        draw(9, 4, (x, y) =>
          y === 3 ? 0 : rows[y][x] === "#" ? 0xffffffff : 0xff,
        ),
      ),
    ]);
    expect(written(await load(TEXT, Object.fromEntries(outlined)))).to.eql(
      EXPECTED,
    );
  });

  it("may have one page, whatever its name and number", async () => {
    const font = TEXT.replace(/page id=1.*/, "")
      .replace("id=8364   x=0   y=0", "id=8364 x=0 y=4")
      .replaceAll("page=0", "page=1");
    const rows = [...PAGES[0], "", ...PAGES[1]];
    const page = png(draw(9, 7, (x, y) => (rows[y][x] === "#" ? 0xff : 0)));
    expect(written(await load(font, { "tiny.png": page }))).to.eql(EXPECTED);
  });

  it("must be in the pack", async () => {
    const pack = await load(BDF);
    expect(() => pack.font("serif")).to.throw('no font "serif"');
  });

  const REFUSALS = [
    ["", "an empty file"],
    ["wOF2", "a web font"],
    ['<Font size="6">', "FontBuilder"],
    [BDF.split("STARTCHAR Euro")[0], "ends after 2 of its 3 characters"],
    [BDF.slice(0, -20), "cut short"],
    [BDF.replace("BBX 2 3", "BBX 2 4"), 'BITMAP of "g" is not the 2×4'],
    [BDF.replace("DWIDTH 5 0\n", ""), '"Euro" has no valid DWIDTH'],
    [
      BDF.replace("BBX 2 3 1", "BBX 2 3 126"),
      '"g" (U+0067) reaches more than 127',
    ],
    [TEXT.replace("width=2", "width=128"), '"g" (U+0067) is 128×3 pixels'],
    [TEXT.replace("x=4", "x=8"), '"g" (U+0067) is not inside page 0'],
    [TEXT.replace("p1", "p9"), '"p9.png" was not found'],
    [TEXT.replace("xadvance=5", ""), 'no valid "chars.2.xadvance"'],
    [TEXT.replace("id=1 ", "id=999999999 "), "at most 16 pages"],
    [TEXT.split("chars ")[0], "no character with a shape"],
    [XML.slice(0, -9), "XML file is damaged"],
    [BINARY.subarray(0, -1), "cut short"],
  ];
  for (const [font, cause] of REFUSALS) {
    it(`is refused with: ${cause}`, async () => {
      const message = await load(font).catch((error) => shorten(error.message));
      expect(message)
        .to.match(/^fonts.tiny.fnt:1:1: /)
        .and.include(cause);
    });
  }

  it("is read or refused, whichever byte is changed", async () => {
    const change = fc.tuple(
      fc.constantFrom(BDF, TEXT, XML, BINARY),
      fc.noBias(fc.nat()),
      fc.noBias(fc.nat(255)),
    );
    const pages = pagesOf();
    const holds = ([font, at, value]) => {
      const bytes = Buffer.from(font);
      bytes[at % bytes.length] = value;
      return readFont(folderOf({ f: bytes, ...pages })("f"), [], () => {}).then(
        (words) => words.length > 0,
        (error) => error.constructor.name === "Problem",
      );
    };
    await fc.assert(fc.asyncProperty(change, holds), { seed: 1, numRuns: 200 });
  });
});
