import { expect } from "chai";
import { label } from "../../../src/index.js";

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
