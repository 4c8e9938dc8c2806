import { expect } from "chai";
import { importDefault } from "../../../tools/building/project/module.js";
import { folderWith } from "../../support/command.js";

describe("a fault in a project's module", () => {
  // prettier-ignore
  for (const [where, code, message] of [
    ["an import", 'import "./ink.js";', /^ink.ts:2:7: Error: dry$/],
    ["the engine", 'import { Recorder } from "pococaster";\n  new Recorder(0);', /^art.ts:2:3: RangeError: /],
    ["a file that it reads", 'import { readPicture } from "pococaster/tools";\nreadPicture("gone.png");', /^art.ts:2:1: gone.png:1:1: /],
    ["a later step", "await 0;\n(null as any).x;", /^art.ts:2:\d+: TypeError: /],
    ["a recursion", "\nconst f = (): number => f() + 1; f();", /^art.ts:2:\d+: RangeError: Maximum/],
    ["an import's name", '\nimport { nothing } from "pococaster/tools"; nothing();', /^art.ts:2:10: SyntaxError: .*'pococaster\/tools'.*'nothing'$/],
  ]) {
    it(`is placed at the user's line when it is in ${where}`, async () => {
      const ink = '// Ink.\nthrow new Error("dry");';
      const folder = folderWith({ "art.ts": code, "ink.ts": ink });
      const error = await importDefault(`${folder}/art.ts`, []).catch((it) => it);
      expect(error.message.replaceAll(`${folder}/`, "")).to.match(message);
    });
  }
});
