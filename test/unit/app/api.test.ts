import { readFileSync, readdirSync } from "node:fs";
import { expect } from "chai";
import * as engine from "../../../src/index.js";

/** The guide uses names and does not define them, and the others are about the engine's insides. */
const NOT_REFERENCE = ["guide", "contributing/performance"];

/** The names that a page gives as code in its own right: `name`, `name(…)`, `new Name(…)`, `Name.Member`. */
function namesIn(page) {
  const prose = page.replace(/```.*?```/gs, "");
  return Array.from(prose.matchAll(/`([^`]+)`/g), ([, code]) =>
    /^(?:new )?(\w+)(?:$|[(.[])/.exec(code)?.at(1),
  );
}

describe("the package root", () => {
  it("exports nothing that the reference pages leave out", () => {
    const named = new Set(
      readdirSync("docs", { recursive: true })
        .filter((name) => name.endsWith(".md"))
        .filter((name) => !NOT_REFERENCE.includes(name.slice(0, -3)))
        .flatMap((name) => namesIn(readFileSync(`docs/${name}`, "utf8"))),
    );
    expect(Object.keys(engine).filter((name) => !named.has(name))).to.eql([]);
  });

  it("does not take a word of prose, or an argument, for a name", () => {
    const page = "A label, `mix(hash, word)`, `new View()`.\n```\nblend\n```";
    expect(namesIn(page)).to.eql(["mix", "View"]);
  });
});
