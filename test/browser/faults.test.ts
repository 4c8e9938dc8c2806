import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import {
  isInWindow,
  openGame,
  until,
  useChromium,
  waitFrames,
} from "../support/browser.js";
import { folderWith, serve } from "../support/command.js";
import { VAULT } from "./vault.js";

const PROJECT = {
  ...VAULT,
  "pococaster.json":
    '{ "game": "game.ts", "levels": ["vault.txt"], "art": ["art.ts"] }',
  "art.ts": 'import { ink } from "./ink.js";\nink();\nexport default {};',
  "ink.ts": "export function ink() {}",
};

describe("a project's faults on the page", () => {
  useChromium();
  let folder, server, page;
  before(async () => {
    folder = folderWith(PROJECT);
    server = await serve(folder, ["--port", "0"]);
  });
  beforeEach(async () => (page = await openGame(server.url)));
  after(() => server?.stop());

  const save = (name, text) => fs.writeFileSync(path.join(folder, name), text);

  /** Breaks a file, waits for the fault to show, mends it, and waits for that to go. */
  async function expectFault(name, text, pattern, box = "#error") {
    save(name, text);
    await until(async () => pattern.test(await page.textContent(box)));
    expect(await until(() => isInWindow(page, box))).to.equal(true);
    save(name, PROJECT[name]);
    await page.waitForSelector(box, { state: "hidden" });
    await until(() => waitFrames(page, 1).then(() => true));
  }
  const gameWith = (line) =>
    PROJECT["game.ts"].replace("const SPEED", `${line} const SPEED`);

  it("places what an art module throws in the file that threw it, with its caller", () =>
    expectFault(
      "ink.ts",
      'export function ink() {\n  throw new Error("dry");\n}',
      /^ink\.ts:2:9: Error: dry\n +at art\.ts:2:1$/,
    ));

  it("reports a kernel that is outside the subset, with what to write", () =>
    expectFault(
      "game.ts",
      gameWith(
        "/** @kernel */ export function half(n: number) { return n / 2; }",
      ),
      /^game\.ts:\d+:\d+: a kernel cannot use `\/`\. Write idiv/,
    ));

  it("reports an endless loop in an art module at its line, and recovers", async () => {
    await expectFault(
      "ink.ts",
      "\nexport function ink() { for (;;); }",
      /^ink\.ts:2:\d+: .*endless loop/,
    );
    expect(server.output).to.match(/^ink\.ts:2:\d+: .*endless loop/m);
  });

  it("outlives a module that ends its process", () =>
    expectFault("art.ts", "process.exit(1);", /has ended the build/));

  it("says why a game cannot import the tools", () =>
    expectFault(
      "game.ts",
      gameWith('import "pococaster/tools";'),
      /^game\.ts:2:8: "pococaster\/tools" runs on Node/,
    ));

  it("puts the user's line before the engine's in a trace", () =>
    expectFault(
      "game.ts",
      PROJECT["game.ts"].replace("pack.level(0)", "pack.level(9)"),
      /^RangeError: .*\n +at game\.ts:6:\d+\n +at .*src\/pack\//,
    ));

  it("says what would fail on a board", async () => {
    await expectFault(
      "game.ts",
      gameWith("const later = () => setTimeout(later);"),
      /^game\.ts:2:21: a board has no "setTimeout"/,
    );
    await expectFault(
      "game.ts",
      gameWith("const SEEN = new Set();").replace(
        "state.keys++",
        "SEEN.add(1)",
      ),
      /^game\.ts:16:5: this writes to a Set/,
    );
  });

  it("shows a missing picture, and a key that cannot be reached, without being asked", async () => {
    await expectFault(
      "vault.mapping.json",
      '{ "legend": { "k": { "is": "key", "texture": "gone.png" }, "P": "pushWall" } }',
      /"gone\.png" was not found/,
      "#warnings",
    );
    await expectFault(
      "vault.txt",
      PROJECT["vault.txt"].replace("E0k", "E1k"),
      /^vault\.txt:2:4: warning: key 1 .* cannot be reached/,
      "#warnings",
    );
  });
});
