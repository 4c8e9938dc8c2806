import fs from "node:fs";
import { expect } from "chai";
import {
  MEGABYTE,
  readInput,
  writeWhole,
} from "../../../tools/reading/files.js";
import { folderOf } from "../../support/level-files.js";

describe("files", () => {
  it("are read up to the limit, and refused one byte past it", () => {
    const at = folderOf({
      a: new Uint8Array(MEGABYTE),
      b: new Uint8Array(MEGABYTE + 1),
    });
    expect(readInput(at("a"), MEGABYTE)).to.have.length(MEGABYTE);
    expect(() => readInput(at("b"), MEGABYTE)).to.throw(
      /b:1:1: .*limit is 1 MB/,
    );
    expect(() => readInput(at(), MEGABYTE)).to.throw(/a folder/);
    expect(() => readInput(at("c"), MEGABYTE)).to.throw(
      /c:1:1: .*no such file/,
    );
  });

  it("are not written over an input, under any of its names", () => {
    const at = folderOf({ a: "kept" });
    fs.symlinkSync(at("a"), at("soft"));
    fs.linkSync(at("a"), at("hard"));
    for (const name of ["a", "soft", "hard"]) {
      expect(() => writeWhole(at(name), "new", [at("a")])).to.throw(
        /one of the inputs/,
      );
    }
    expect(fs.readFileSync(at("a"), "utf8")).to.equal("kept");
  });

  it("are written through a link, and leave nothing else behind", () => {
    const at = folderOf({ a: "old" });
    fs.symlinkSync(at("a"), at("soft"));
    writeWhole(at("soft"), "new");
    expect(() => writeWhole(at("b".repeat(300)), "new")).to.throw(
      /cannot be written/,
    );
    expect(fs.readFileSync(at("a"), "utf8")).to.equal("new");
    expect(fs.readdirSync(at())).to.have.members(["a", "soft"]);
  });
});
