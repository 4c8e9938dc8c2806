/** Draws what the pages' examples put on the screen again: `npx tsx test/manual/draw-screens.ts`. */
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import * as engine from "../../src/index.js";
import { headlessMachine, loadProject } from "../../tools/index.js";
import { encodePng } from "../../tools/running/render/still.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { DOCS } from "./levels.js";

/** For each picture: its page, and what is played after the example that stands before it. */
const PICTURES = {
  menu: ["input.md", "pause.open(1); app.tick(0); app.draw();"],
  automap: ["drawing.md", "app.tick(0); app.draw();"],
  mirror: ["drawing.md", ""],
};

const { pack } = await loadProject(path.join(PACKAGE_ROOT, "template"));

for (const [name, [page, play]] of Object.entries(PICTURES)) {
  const picture = `images/screens/${name}.png`;
  const [before] = fs
    .readFileSync(path.join(DOCS, page), "utf8")
    .split(picture);
  const [example] = before.split("```ts\n").at(-1).split("```");

  const height = page === "input.md" ? 240 : 200;
  const machine = headlessMachine(pack, { height });
  const { screen } = machine;
  const stage = new engine.Stage(machine, { view: { height: 200 } });
  stage.load(0, { x: 18_000, y: 11_000, angle: -1500 });
  const { world, player } = stage;
  const given = { machine, pack: machine.pack, screen, stage, world, player };

  const code = ts.transpile(example + play, { module: ts.ModuleKind.CommonJS });
  const run = new Function("require", "exports", ...Object.keys(given), code);
  run(() => engine, {}, ...Object.values(given));
  fs.writeFileSync(path.join(DOCS, picture), encodePng(screen));
}
