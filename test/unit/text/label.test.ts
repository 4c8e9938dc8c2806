import { expect } from "chai";
import fc from "fast-check";
import { countLines, label, nameId } from "../../../src/index.js";
import { lookUpId } from "../../../src/numbers/hash.js";
import { rewrite } from "../../../src/text/label.js";

describe("a label", () => {
  it("counts characters of one to four bytes as one each", () => {
    const texts = [
      "",
      "abc",
      "«Halte-là!»",
      "한국어 힣",
      "a😀b\u{10ffff}",
      "%uD8é",
    ];
    expect(texts.map((text) => label(text).length)).to.eql([0, 3, 11, 5, 4, 5]);
  });
});

describe("a string that is read with no allocation", () => {
  const unit = fc.oneof(
    fc.string({ unit: "binary", maxLength: 1 }),
    fc.constantFrom("A", " ", "\n"),
  );
  const check = (test) =>
    fc.assert(fc.property(fc.string({ unit, maxLength: 20 }), test), {
      seed: 1,
    });

  it("has the id of its name", () =>
    check((text) => lookUpId(text) === nameId(text)));

  it("is written over a label if it fits, as the same paragraph", () => {
    const own = label(" ".repeat(24));
    check((text) => {
      expect(rewrite(own, text)).to.equal(Buffer.byteLength(text) <= 24);
      if (Buffer.byteLength(text) > 24 || !text) return;
      expect(`${Buffer.from(own.bytes)}`.trimEnd()).to.equal(text.trimEnd());
      expect(countLines(own, 30)).to.equal(countLines(text, 30));
    });
  });
});
