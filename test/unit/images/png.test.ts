import { crc32, deflateSync } from "node:zlib";
import { expect } from "chai";
import {
  measurePicture,
  readPicture,
} from "../../../tools/reading/images/read.js";
import { checkDamaged, letters, png, refusal, save, sketch } from "./files.js";

function chunk(type, body) {
  const bytes = Buffer.alloc(body.length + 12);
  bytes.writeUInt32BE(body.length);
  bytes.write(type, 4);
  bytes.set(body, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function header(width, height, { depth = 8, type = 0, interlace = 0 } = {}) {
  const body = Buffer.from([...Array(8), depth, type, 0, 0, interlace]);
  body.writeUInt32BE(width);
  body.writeUInt32BE(height, 4);
  return chunk("IHDR", body);
}

const assemble = (chunks, rows) =>
  Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunks,
    chunk("IDAT", deflateSync(Buffer.from(rows))),
    chunk("IEND", []),
  ]);
const read = (bytes, name = "a.png") => readPicture(save({ [name]: bytes }));
const PLAIN = png(sketch("RG. KWB"));

describe("PNG", () => {
  it("is known by its contents, and may have bytes after its end", () => {
    expect(letters(read(PLAIN, "a.xpm"))).to.equal("RG. KWB");
    const padded = Buffer.concat([PLAIN, Buffer.alloc(9)]);
    expect(letters(read(padded))).to.equal("RG. KWB");
  });

  it("reads a palette with a clear entry, 16 bits, and interlacing", () => {
    const indexed = [
      header(3, 1, { depth: 1, type: 3 }),
      chunk("PLTE", [0, 0, 0, 255, 0, 0]),
      chunk("tRNS", [0]),
    ];
    expect(letters(read(assemble(indexed, [0, 0b10100000])))).to.equal("R.R");
    const deep = assemble([header(2, 1, { depth: 16 })], [0, 255, 255, 0, 0]);
    expect(letters(read(deep))).to.equal("WK");
    const passes = [0, 255, 0, 0, 0, 0, 255];
    const woven = assemble([header(2, 2, { interlace: 1 })], passes);
    expect(letters(read(woven))).to.equal("WK KW");
  });

  it("is measured without being decoded", () => {
    const file = save({ "a.png": assemble([header(4096, 30)], []) });
    expect(measurePicture(file)).to.eql({
      width: 4096,
      height: 30,
      isLossy: false,
    });
  });

  it("inflates no more than its pixels need", () => {
    for (const interlace of [0, 1]) {
      const bomb = assemble(
        [header(2, 1, { interlace })],
        Buffer.alloc(1 << 24),
      );
      expect(letters(read(bomb))).to.equal("KK");
    }
  });

  for (const [cause, bytes] of [
    ["4097×4096 pixels; the limit", assemble([header(4097, 4096)], [])],
    ["1×20000 pixels; the limit", assemble([header(1, 20000)], [])],
    [
      "PNG image is damaged",
      assemble([header(1, 1), header(9999, 9999)], [0, 0]),
    ],
    ["damaged or cut short", assemble([header(2, 2)], [0, 0, 0])],
    ["is damaged", assemble([header(1, 1, { type: 5 })], [0, 0])],
    ["cut short", PLAIN.subarray(0, -5)],
    ["JPEG image is damaged", Buffer.from("ffd8ffe0", "hex")],
    ["an XPM42 image", "!XPM42\n1 1 1 1 c"],
    ["the Aseprite file is damaged", Buffer.from("10000000e0a50100", "hex")],
    ["an empty file", ""],
    ["a Git LFS pointer", "version https://git-lfs.github.com/spec/v1"],
    ["in no known format", "hello"],
  ]) {
    it(`is refused with "${cause}"`, () => {
      expect(refusal(() => read(bytes)))
        .to.contain("a.png:1:1: ")
        .and.contain(cause);
    });
  }

  it("gives the same picture or a refusal for a damaged file @slow", () => {
    const decode = (bytes) => expect(letters(read(bytes))).to.equal("RG. KWB");
    checkDamaged(Buffer.concat([PLAIN, Buffer.alloc(20)]), decode, {
      numRuns: 300,
      seed: 2,
    });
  });

  it("gives a whole picture or a refusal for damage under right checksums @slow", () => {
    const parts = [0, 0, 0, 2, 0, 0, 0, 2, 8, 3, 0, 0, 0, 0, 0, 1, 1, 1, 0];
    const decode = (bytes) => {
      const chunks = [
        chunk("IHDR", bytes.subarray(0, 13)),
        chunk("PLTE", Array(192).fill(9)),
      ];
      const picture = read(assemble(chunks, bytes.subarray(13)));
      expect(picture.data.length).to.equal(picture.width * picture.height * 4);
    };
    checkDamaged(Buffer.from(parts), decode, { numRuns: 300, seed: 3 });
  });
});
