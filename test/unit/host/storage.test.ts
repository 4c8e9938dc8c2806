import { expect } from "chai";
import fc from "fast-check";
import { openStorage } from "../../../host/device/storage.js";
import { decodeRecord, encodeRecord } from "../../../src/index.js";

/** modules/files/preference/esp32, over NVS, whose names have at most 15 characters. */
function board() {
  const stored = new Map();
  const reports = [];
  const preferences = {
    get: (domain, key) => stored.get(`${domain}/${key}`),
    set(domain, key, value) {
      if (domain.length > 15 || key.length > 15 || stored.size === 3)
        throw new Error("nvs set fail");
      stored.set(`${domain}/${key}`, value.slice(0));
    },
  };
  return {
    stored,
    reports,
    ...openStorage(preferences, (text) => reports.push(text)),
  };
}

describe("saved values", () => {
  it("come back as they were, under any name", () => {
    fc.assert(
      fc.property(
        fc.string({ maxLength: 60 }),
        fc.array(fc.integer(), { maxLength: 32 }),
        (name, values) => {
          const { load, save, reports } = board();
          expect(load(name)).to.equal(undefined);
          save(name, values);
          expect([load(name), reports]).to.deep.equal([values, []]);
        },
      ),
      { seed: 1 },
    );
  });

  it("are refused if any bit is flipped, or the length is wrong", () => {
    const record = new Uint8Array(encodeRecord([3, 0, -7]));
    for (let bit = 0; bit < record.length * 8; bit++) {
      const copy = record.slice();
      copy[bit >> 3] ^= 1 << (bit & 7);
      expect(() => decodeRecord(copy.buffer)).to.throw("damaged");
    }
    for (let length = 0; length < 30; length++) {
      if (length === record.length) continue;
      const copy = Uint8Array.from({ length }, (_, i) => record[i]);
      expect(() => decodeRecord(copy.buffer)).to.throw("damaged");
    }
  });

  it("still open from version 1, and name a later version", () => {
    const bytes = (hex) => new Uint8Array(Buffer.from(hex, "hex")).buffer;
    expect(
      decodeRecord(bytes("01000000315dd8c103000000f9ffffff")),
    ).to.deep.equal([3, -7]);
    expect(() =>
      decodeRecord(bytes("02000000787d15b003000000f9ffffff")),
    ).to.throw("version 2");
  });

  it("are refused when saved, if they could not come back", () => {
    for (const values of [[0.5], [2 ** 31], [NaN], Array(33).fill(0)]) {
      expect(() => encodeRecord(values)).to.throw(RangeError);
    }
  });

  it("stop nothing when they are damaged or the flash is full, and that is reported", () => {
    const { load, save, stored, reports } = board();
    for (const name of "abcd") save(name, [1]);
    const [first, second] = stored.keys();
    stored.set(first, "text").set(second, new ArrayBuffer(12));
    expect(["a", "b", "c"].map(load)).to.deep.equal([
      undefined,
      undefined,
      [1],
    ]);
    expect(reports).to.deep.equal([
      '"d" cannot be saved: nvs set fail',
      'saved "a" is ignored: the record is damaged',
      'saved "b" is ignored: the record is damaged',
    ]);
  });
});
