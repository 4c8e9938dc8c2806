import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect } from "chai";
import { writeForMcconfig } from "../../../tools/boards/sdk/app.js";

describe("the list of a game's modules", () => {
  let root;
  beforeEach(() => {
    root = fs.mkdtempSync(path.join(os.tmpdir(), "pococaster-"));
  });
  afterEach(() => fs.rmSync(root, { recursive: true }));

  async function list(files) {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(`${root}/${name}`), { recursive: true });
      fs.writeFileSync(`${root}/${name}`, text);
    }
    const warnings = [];
    await writeForMcconfig(
      `${root}/build/game.pack`,
      {
        identity: { id: "maze-01", savedAs: ["maze"] },
        root,
        game: `${root}/game.ts`,
      },
      ({ file, line = 1 }, text) =>
        warnings.push(`${path.basename(file)}:${line}: ${text}`),
    );
    const read = (name) => fs.readFileSync(`${root}/build/${name}`, "utf8");
    return { warnings, read, ...JSON.parse(read("manifest-game.json")) };
  }

  it("has what the game and its main import, in subfolders too, and nothing else", async () => {
    const { modules, preload, creation, warnings, read } = await list({
      "main.ts": `import "pococaster/host"; import "timer"; import "./game.js"; import "./replay.js";`,
      "game.ts": `import "pococaster"; import "./foes/bat.js"; import type { T } from "./types.js";`,
      "foes/bat.ts": `import "../timer.js";`,
      "timer.ts": "",
      "replay.ts": "",
      "types.ts": "export type T = 1;",
      "art.ts": `import "node:fs";`,
    });
    const { [creation.main]: start, ...own } = modules;
    expect(own).to.deep.equal({
      "game/main": "./../main.ts",
      "game/game": "./../game.ts",
      "game/replay": "./../replay.ts",
      "game/foes/bat": "./../foes/bat.ts",
      "game/timer": "./../timer.ts",
    });
    expect(read(start)).to.equal('import "game/main";\n');
    expect([preload, warnings]).to.deep.equal([["game/game"], []]);
    expect(read("game.pack.name")).to.equal("maze-01\nmaze");
  });

  for (const [fault, files, warning] of [
    [
      "a missing file",
      { "game.ts": `\nimport "./gone.js";` },
      /^game.ts:2: Could not resolve/,
    ],
    [
      "a name that make would hand to a shell",
      { "game.ts": `import "./$(date).js";`, "$(date).ts": "" },
      /cannot build with the "\$"/,
    ],
    [
      "CommonJS",
      { "game.ts": `import "./old.js";`, "old.js": "module.exports = 1;" },
      /^old.js:1: .*ES modules/,
    ],
  ]) {
    it(`warns of ${fault}, and leaves mcconfig the same error`, async () => {
      await list({ "game.ts": "" });
      const { modules, error, warnings } = await list(files);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(warning);
      expect(error).to.contain(warnings[0].split(": ")[1]);
      expect(modules).to.equal(undefined);
    });
  }
});
