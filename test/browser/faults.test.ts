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
    try {
      await until(async () => pattern.test(await page.textContent(box))).catch(
        async () => expect(await page.textContent(box)).to.match(pattern),
      );
      expect(await until(() => isInWindow(page, box))).to.equal(true);
    } finally {
      save(name, PROJECT[name]);
    }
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

  const lineOf = (text) =>
    PROJECT["game.ts"].split("\n").findIndex((it) => it.includes(text)) + 1;

  for (const [where, loop] of [
    ["draw() {", "while (true) try { view.cast(world, player); } catch {}"],
    ["tick(input) {", "for (let i = 0; i < 9; i--) { i++; }"],
    ["(machine) => {", "do; while (machine);"],
  ]) {
    it(`ends an endless loop in ${where}, places it, and plays on once it is mended`, () =>
      expectFault(
        "game.ts",
        PROJECT["game.ts"].replace(where, `${where} ${loop}`),
        new RegExp(`endless loop\\?\\n +at game\\.ts:${lineOf(where)}:`),
      ));
  }

  it("keeps the column of a fault inside a loop of one line", () =>
    expectFault(
      "game.ts",
      PROJECT["game.ts"].replace(
        "draw() {",
        "draw() {\nfor (const a of [1]) for (const b of [a]) throw new Error(b);",
      ),
      /^Error: 1\n +at game\.ts:32:49$/,
    ));

  it("places a thrown string, from a game or from an art module", async () => {
    await expectFault(
      "game.ts",
      PROJECT["game.ts"].replace("draw() {", 'draw() {\n  throw "wet";'),
      /^wet\n +at game\.ts:32:3$/,
    );
    await expectFault(
      "ink.ts",
      'export function ink() {\n  throw "dry";\n}',
      /^ink\.ts:2:3: dry\n +at art\.ts:2:1$/,
    );
  });

  it("places a forgotten drawPattern at its picture", () =>
    expectFault(
      "art.ts",
      `import { sculpt } from "pococaster/tools";
const art = {
  ghost: sculpt([]),
};
export default art;`,
      /^art\.ts:3:3: "ghost" is a function.* drawPattern$/,
    ));

  it("places a bad tilewidth at its value", async () => {
    save(
      "map.tmj",
      '{ "layers": [], "width": 2, "height": 2,\n  "tilewidth": 0 }',
    );
    await expectFault(
      "pococaster.json",
      PROJECT["pococaster.json"].replace("vault.txt", "map.tmj"),
      /^map\.tmj:2:16: .*tilewidth/,
    );
  });

  it("names the file of a game that exports no Game", async () => {
    await expectFault(
      "game.ts",
      PROJECT["game.ts"].replace("export default", "export const game ="),
      /^game\.ts:1:1: this has no default export/,
    );
    await expectFault(
      "game.ts",
      "\nexport default { tick() {} };",
      /^game\.ts:2:16: the default export must be a Game/,
    );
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
