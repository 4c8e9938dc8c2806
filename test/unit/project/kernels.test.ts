/** A game's own kernels, on Node: what `lint` says of them, and how they run. */
import { spawnSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { formsFor } from "../../../tools/building/kernels/forms.js";
import { kernelsOfGame } from "../../../tools/building/kernels/game.js";
import {
  readGameModule,
  runModule,
} from "../../../tools/building/project/module.js";
import { PACKAGE_ROOT } from "../../../tools/root.js";
import { folderWith, runCommand } from "../../support/command.js";

const projectWith = (files) =>
  folderWith({
    "pococaster.json": '{ "game": "game.ts", "levels": ["room.txt"] }',
    "package.json": '{ "type": "module" }',
    "room.txt": "111\n1E1\n111\n",
    ...files,
  });

async function load(text, host = "strict") {
  const file = path.join(folderWith({ "game.ts": text }), "game.ts");
  const forms = await formsFor(host, await kernelsOfGame([file]));
  return runModule(await readGameModule(file, forms));
}

describe("a game's kernels", () => {
  it("are reported by lint, each at its line and with what to write @slow", () => {
    const { status, stderr } = runCommand(
      projectWith({
        "game.ts": `import "./maths.js";\n/** @kernel */\nexport function half(n: number) {\n  return n / 2;\n}`,
        "maths.ts": `/** @kernel */ export const root = (n: number) => Math.sqrt(n);`,
      }),
      "lint",
    );
    expect(status).to.equal(1);
    expect(stderr).to.match(
      /game\.ts:4:12: a kernel cannot use `\/`\. Write idiv/,
    );
    expect(stderr).to.match(/^\S*maths\.ts:1:51: .*Write isqrt/m);
  });

  it("cannot be called as a module loads, and nor can the engine's @slow", () => {
    for (const call of ["twice(2)", "textWidth(12)"]) {
      const game = `import { textWidth } from "pococaster";
        /** @kernel */ function twice(n: number) { return n * 2; }
        export const FOUR = ${call};`;
      const { status, stderr } = runCommand(
        projectWith({ "game.ts": game }),
        "lint",
      );
      expect(status).to.equal(1);
      expect(stderr).to.match(/game\.ts:3:\d+: this calls a kernel/);
    }
  });

  it("leave a function that script also calls as it was, for script @slow", async () => {
    const { scale, scaleAll } = await load(`
      export function scale(n: number, by: number) { return n * by; }
      /** @kernel */ export function scaleAll(all: Int32Array, by: number) {
        for (let i = 0; i < all.length; i++) all[i] = scale(all[i], by);
      }`);
    expect([scale(0.5, 3), scale(1 << 30, 4)]).to.eql([1.5, 2 ** 32]);
    expect(() => scaleAll(Int32Array.of(1 << 30), 4)).to.throw(
      /leaves 32 bits/,
    );
    expect(scale(0.5, 3)).to.equal(1.5);
  });

  it("mean the same with a byte order mark, CRLF and no semicolons @slow", async () => {
    const text = `\ufeff// é
      import * as engine from "pococaster"
      enum Way { Up = 2 }
      /** @kernel */
      export function grow(one: { n: number }, all: { n: number }[]) {
        const { n } = one
        one.n +=
          n * Way.Up
        all[0].n++
        ;(one.n) *= engine.FIXED_BITS
        return one.n--
      }`.replaceAll("\n", "\r\n");
    const one = { n: 1.5 };
    expect((await load(text)).grow(one, [one])).to.equal(48);
    expect(one.n).to.equal(47);
  });

  it("fail a project's own tests at the line whose result leaves 32 bits @slow", () => {
    const folder = projectWith({
      "game.ts": `/** @kernel */\nexport function square(n: number) {\n  return n * n;\n}`,
      "test.ts": `import { square } from "./game.js";\nconsole.log(square(3.5));\nsquare(50_000);`,
    });
    const own = (file) => pathToFileURL(path.join(PACKAGE_ROOT, file)).href;
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [
        ...["--import", own("node_modules/tsx/dist/loader.mjs")],
        ...["--import", own("tools/building/project/register.ts"), "test.ts"],
      ],
      { cwd: folder, encoding: "utf8" },
    );
    expect([status, stdout]).to.eql([1, "9\n"]);
    expect(stderr).to.match(/leaves 32 bits: 2500000000[^]*game\.ts:3:/);
  });
});
