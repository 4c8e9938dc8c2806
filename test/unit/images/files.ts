/** Scratch files, small pictures and damage, for the tests of the image and Tiled readers. */
import path from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import { PNG } from "pngjs";
import { Problem } from "../../../tools/problem.js";
import { folderOf } from "../../support/level-files.js";

/** Writes files into a new folder, and gives the path of the first. */
export const save = (files) => folderOf(files)(Object.keys(files)[0]);

/** `colourAt` gives 0xRRGGBBAA. */
export function draw(width, height, colourAt) {
  const data = Buffer.alloc(width * height * 4);
  for (let i = 0; i < width * height; i++) {
    data.writeUInt32BE(colourAt(i % width, Math.floor(i / width)), i * 4);
  }
  return { width, height, data };
}

const INKS = {
  ".": 0x00000000,
  R: 0xff0000ff,
  G: 0x00ff00ff,
  B: 0x0000ffff,
  W: 0xffffffff,
  K: 0x000000ff,
  M: 0xff00ffff,
};

/** From rows of letters with blanks between, such as "RG B.". */
export function sketch(text) {
  const rows = text.trim().split(/\s+/);
  return draw(rows[0].length, rows.length, (x, y) => INKS[rows[y][x]]);
}

/** The reverse of `sketch`. Any other colour is "?". */
export function letters({ width, data }) {
  const pixels = Buffer.from(data).toString("hex").match(/.{8}/g);
  return pixels
    .map((hex) => Object.keys(INKS).find((k) => INKS[k] === parseInt(hex, 16)))
    .map((letter, i) => (i && i % width === 0 ? " " : "") + (letter ?? "?"))
    .join("");
}

export const png = (picture) => PNG.sync.write(picture);

/** The message of the Problem that `action` throws, without its folder. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return error.message.slice(path.dirname(error.place.file).length + 1);
  }
  expect.fail("it was not refused");
}

const SPLICES = [
  ...["", "0", "1", "9", "-1", "1e9", "0.5", "4294967295", "99999999999"],
  ...["<", ">", '"', ",", "[", "{", "}", "null", "[]", "{}", "\n", "&", "/*"],
];

/** Checks that a damaged file gives a result or a Problem with a place, and that both happen. */
export function checkDamaged(original, read, { numRuns, seed }) {
  const edit = fc.record({
    at: fc.noBias(fc.nat(original.length - 1)),
    cut: fc.constantFrom(0, 1, 1, 2, 8),
    splice: fc.oneof(
      fc.constantFrom(...SPLICES).map((text) => Buffer.from(text)),
      fc.uint8Array({ minLength: 1, maxLength: 1 }),
    ),
    // Most edits break the syntax, so half of them aim at a number.
    atDigit: fc.boolean(),
  });
  const outcomes = new Set();
  const property = fc.property(
    fc.array(edit, { minLength: 1, maxLength: 2 }),
    (edits) => {
      let bytes = Buffer.from(original);
      for (const { at, cut, splice, atDigit } of edits) {
        const ahead = bytes.toString("latin1", at).search(/\d/);
        const from = at + (atDigit ? Math.max(ahead, 0) : 0);
        const after = bytes.subarray(from + cut);
        bytes = Buffer.concat([bytes.subarray(0, from), splice, after]);
      }
      try {
        read(bytes);
        outcomes.add("read");
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        expect(error.message).to.match(/^[^\n]+:[1-9]\d*:[1-9]\d*: [^\n]+$/);
        outcomes.add("refused");
      }
    },
  );
  const more = Number(process.env.POCOCASTER_RUNS ?? 1);
  fc.assert(property, { numRuns: numRuns * more, seed });
  expect([...outcomes]).to.have.members(["read", "refused"]);
}
