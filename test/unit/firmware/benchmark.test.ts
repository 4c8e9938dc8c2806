import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { loadProject } from "../../../tools/building/project.js";
import { PACKAGE_ROOT } from "../../../tools/root.js";
import { writeApp } from "../../../tools/boards/sdk/app.js";
import { benchmarkFiles } from "../../../tools/boards/sdk/benchmark.js";
import { listModules } from "../../../tools/boards/sdk/modules.js";
import { folderWith } from "../../support/command.js";

function projectWith(benchmark) {
  return loadProject(
    folderWith({
      "pococaster.json": '{ "game": "game.ts", "levels": ["level.txt"] }',
      "level.txt": "111\n1N1\n111\n",
      "game.ts": "export default () => ({ tick() {}, draw() {} });",
      "win.ts": "export const replay: number[] = [30, 1];",
      "benchmark.ts": benchmark,
    }),
  );
}

describe("a game's benchmark replay", function () {
  for (const folder of [".", "examples/heist"]) {
    it(`is not among the modules of a release of ${folder}`, async () => {
      const root = path.join(PACKAGE_ROOT, folder);
      const game = path.join(root, folder === "." ? "demo" : "", "game.ts");
      const files = await listModules(folderWith(), { root, game });
      expect(files["manifest-game.json"])
        .to.contain("main.ts")
        .and.not.match(/playthrough|benchmark/);
    });
  }

  it("is built in for benchmark mode, and left out again after it", async () => {
    const project = await projectWith(
      'export { replay } from "./win.js"; export const hash = -7;',
    );
    const folder = folderWith();
    const read = (file) => fs.readFileSync(path.join(folder, file), "utf8");
    await writeApp(folder, project, { benchmark: true });
    expect(read("manifest.json")).to.contain("manifest-benchmark.json");
    const code = encodeURIComponent(read("game-benchmark.js"));
    const made = await import(`data:text/javascript,${code}`);
    expect(made.default).to.eql({ replay: [30, 1], hash: -7 });

    await writeApp(folder, project, {});
    expect(read("manifest.json")).not.to.contain("manifest-benchmark.json");
  });

  it("is refused by name if it has no hash", async () => {
    const project = await projectWith('export { replay } from "./win.js";');
    const error = await benchmarkFiles(project).catch((error) => error);
    expect(error.message).to.match(/benchmark\.ts:1:1: .*"hash"/);
  });
});
