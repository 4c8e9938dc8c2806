import fs from "node:fs";
import { expect } from "chai";
import { runCommand } from "../support/commands.js";
import { sharedLevels } from "./shared.js";

/** What a message must say, for each note in the table that gives a cause. */
const CAUSES = [
  [/no.map/, /there is no map/],
  [/no-spawn/, /no start/],
  [/colour/, /colour/],
  [/leak|open at/, /the map is open/],
  [/second start/, /a second start/],
  [/no open cell/, /no open cell/],
  [/spaces between/, /spaces between/],
  [/a tab/, /has a tab/],
  [/missing-header/, /header \w+ is missing/],
  [/duplicate-header/, /given twice/],
  [/header and of k/, /header "2" is unknown[^]*"k" in the map/],
];

describe("every level in EXPECTED.tsv", () => {
  const table = sharedLevels("EXPECTED.tsv");
  const rows = fs.readFileSync(table, "utf8").trim().split(/\r?\n/).slice(1);
  for (const row of rows) {
    const [name, verdict, width, height, walls, spawn, note = ""] =
      row.split("\t");
    it(`${name}: ${verdict}`, async () => {
      const file = sharedLevels(name);
      const { stdout, stderr, error } = await runCommand(
        "check",
        file,
        "--json",
      );
      if (error) {
        expect(verdict, error).to.not.equal("open");
        expect(error.replace(file, "FILE")).to.match(/^FILE:\d+:\d+: /);
      } else {
        expect(verdict).to.not.equal("refuse");
      }

      const cause = CAUSES.find(([pattern]) => pattern.test(note))?.[1];
      if (cause || verdict !== "open") expect(error ?? stderr).to.match(cause);
      const place = /(?:on line|at) (\d+(?::\d+)?)/.exec(note)?.[1];
      if (place) expect(error ?? stderr).to.include(`${file}:${place}:`);
      if (verdict !== "open") return;

      const [x, y, angle] = spawn.split(",").map(Number);
      expect(JSON.parse(stdout)).to.deep.include({
        width: +width,
        height: +height,
        walls: +walls,
        spawn: { x, y, angle },
        ...(note === "one door" && { doors: 1 }),
        ...(note === "one sprite" && { things: 1 }),
      });
    });
  }
});
