import { readFileSync } from "node:fs";
import { expect } from "chai";
import * as engine from "../../../src/index.js";

describe("the package root", () => {
  it("exports nothing that the reference pages leave out", () => {
    const pages = ["api", "circle", "sight", "actors"].map((name) =>
      readFileSync(`docs/${name}.md`, "utf8"),
    );
    const words = new Set(pages.join(" ").split(/\W+/));
    expect(Object.keys(engine).filter((name) => !words.has(name))).to.eql([]);
  });
});
