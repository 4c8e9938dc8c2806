/** The app that `pococaster sim` writes, for a game that lists no modules. */
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { writeApp } from "../../tools/boards/sdk/app.js";
import { OUTPUT, buildApp } from "./support/build.js";
import { play, readSaves } from "./support/play.js";
import { pack } from "./support/probe.js";

const SIZE = { width: 320, height: 240 };

const names = Array.from({ length: 300 }, (_, i) => `v${i}`);
const FILES = {
  "maze/node_modules/dice/package.json": `{ "type": "module", "main": "lib/index.js" }`,
  "maze/node_modules/dice/lib/index.js": `export { six as default } from "./six.js";`,
  "maze/node_modules/dice/lib/six.js": "export const six = 6;",
  "shared/far.ts": `export const far: string = "far";`,
  "maze/stats.json": `{ "health": 3 }`,
  "maze/timer.ts": "export const time = 9;",
  "maze/foes/index.ts": `export { time as bite } from "../timer.js";`,
  "maze/closure.ts": `export function sum() {
    let ${names.map((name) => `${name} = 1`)};
    return (() => ${names.join(" + ")})();
  }`,
  "maze/game.ts": `
    import six from "dice";
    import { far } from "../shared/far.js";
    import { sum } from "./closure.js";
    import { bite } from "./foes";
    import stats from "./stats.json";
    export default ({ load, save }) => {
      const [name, runs] = load("Élan") ?? ["Zoë", 0];
      save("éLAN", [name + "!", runs + 1]);
      console.log(six, far, stats, bite, sum());
      console.log(name, runs);
      return { tick() {}, draw() {} };
    };`,
};

describe("a game of many files", function () {
  this.timeout(600_000);
  const top = path.join(OUTPUT, "sources");
  const root = path.join(top, "maze");

  async function build(name) {
    const folder = path.join(OUTPUT, "apps", "many-files");
    await writeApp(
      folder,
      {
        identity: { id: name, savedAs: [] },
        root,
        game: `${root}/game.ts`,
        pack,
      },
      {},
    );
    // A setting makes it another build to the tests' cache.
    return buildApp(folder, { settings: [`project=${name}`] });
  }

  let app;
  before(async () => {
    for (const [name, text] of Object.entries(FILES)) {
      fs.mkdirSync(path.dirname(`${top}/${name}`), { recursive: true });
      fs.writeFileSync(`${top}/${name}`, text);
    }
    app = await build("maze");
  });

  it("is built with no process for each of them", () => {
    expect(app.log).to.match(/^# xsc .*foes/m);
    expect(app.log).not.to.match(/^# tsc/m);
  });

  it("finds them all, has stack for a large closure, and logs", () => {
    expect(play(app, SIZE, ["turn 2"]).console[0]).to.equal(
      "6 far { health: 3 } 9 300",
    );
  });

  it("keeps its saves apart from another project's", async () => {
    const run = (which, saves) =>
      play(which, SIZE, ["turn 2"], { saves }).console[1];
    const other = await build("heist");
    expect(run(app, {})).to.equal("Zoë 0");
    expect(run(other, readSaves(app))).to.equal("Zoë 0");
    expect(run(app, readSaves(app))).to.equal("Zoë! 1");
  });
});
