/** Type-checks and runs each example in the manual. The guide's are steps of one game, and have a test of their own. */
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { Button, Stage } from "../../../src/index.js";
import { kernelsOfGame } from "../../../tools/building/kernels/game.js";
import { importDefault } from "../../../tools/building/project/module.js";
import { headlessMachine, loadProject } from "../../../tools/index.js";
import { typeFaultsOf } from "../../support/types.js";
import { PAGES, read } from "./pages.js";
import { makeProject } from "./project.js";

/** What an example may use without declaring it. */
const GIVEN = `
declare const machine: import("pococaster").Machine;
declare const pack: import("pococaster").Pack;
declare const screen: import("pococaster").Screen;
declare const stage: import("pococaster").Stage;
declare const world: import("pococaster").World;
declare const player: import("pococaster").Player;
declare const view: import("pococaster").View;
declare const input: import("pococaster").Input;
`;

function givenWith(bytes) {
  const machine = headlessMachine(bytes);
  const stage = new Stage(machine);
  stage.load(0);
  const { pack, screen } = machine;
  const { world, player, view } = stage;
  const input = Button.Forward;
  return { machine, pack, screen, stage, world, player, view, input };
}

const blocksOf = (language) =>
  PAGES.flatMap((page) => {
    const text = read(page);
    const block = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms");
    return Array.from(text.matchAll(block), ({ 1: code, index }) => {
      const line = text.slice(0, index).split("\n").length;
      return { name: `${path.basename(page, ".md")}-${line}`, code };
    });
  });

describe("the manual's examples @slow", () => {
  const examples = blocksOf("ts");
  const home = process.cwd();
  let folder;
  let bytes;
  const fileOf = ({ name }) => path.join(folder, `${name}.ts`);

  before(async () => {
    folder = makeProject();
    bytes = (await loadProject(folder)).pack;
    fs.writeFileSync(path.join(folder, "given.d.ts"), GIVEN);
    for (const each of examples) fs.writeFileSync(fileOf(each), each.code);
    process.chdir(folder);
  });
  after(() => process.chdir(home));

  it("have no type error", () => {
    expect(examples).to.have.length.above(10);
    const files = [path.join(folder, "given.d.ts"), ...examples.map(fileOf)];
    expect(typeFaultsOf(files, { noUnusedLocals: false })).to.eql([]);
  });

  it("have JSON that parses", () => {
    for (const { name, code } of blocksOf("json")) {
      expect(() => JSON.parse(code), name).not.to.throw();
    }
  });

  for (const example of examples) {
    it(`${example.name} runs`, async () => {
      const given = givenWith(bytes);
      Object.assign(globalThis, given);
      try {
        await kernelsOfGame([fileOf(example)]);
        const game = await importDefault(fileOf(example), []);
        if (typeof game !== "function") return;
        const app = game(headlessMachine(bytes));
        for (let tick = 0; tick < 100; tick++) {
          app.tick(tick & 8 ? Button.Fire | Button.Use : Button.Forward);
          app.draw();
        }
      } finally {
        for (const name of Object.keys(given)) delete globalThis[name];
      }
    });
  }
});
