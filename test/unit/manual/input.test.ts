/** The input page's picture, and its recipe for an encoder. */
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import ts from "typescript";
import * as engine from "../../../src/index.js";
import { folderWith } from "../../support/command.js";
import { inPackage, read } from "./pages.js";

const fileIn = (name) =>
  read("docs/input.md").match(
    new RegExp(`^\`\`\`\\w+ file=${name}\n([^]*?)^\`\`\``, "m"),
  )[1];

describe("the manual's page on input", () => {
  it("draws each touch zone where a finger finds it", () => {
    const words = read("docs/images/touch-zones.svg").matchAll(
      /<text x="(\d+)" y="(\d+)">(.*?)</g,
    );
    const found = Array.from(words, ([, x, y, name]) => {
      const zone = engine.TOUCH_ZONES.indexOf(
        engine.touchInput(x - 12, y - 12, 320, 240),
      );
      expect(name.toUpperCase()).to.equal(engine.TOUCH_LABELS[zone]);
      return zone;
    });
    expect(found).to.eql([...engine.TOUCH_ZONES.keys()]);
  });

  it("turns the player by an encoder, and otherwise leaves the input alone", () => {
    const { Button, TURN, turnOf, withTouch } = engine;
    let [count, app] = [0];
    const inputs = [];
    class PulseCount {
      read = () => count;
      write = (value) => (count = value);
    }
    const modules = {
      "embedded:io/pulsecount": PulseCount,
      pococaster: engine,
      "pococaster/host": { run: (game) => (app = game({})) },
      "./game.js": () => ({ tick: (input) => inputs.push(input) }),
    };
    const code = ts.transpile(fileIn("main.ts"), {
      module: ts.ModuleKind.CommonJS,
      esModuleInterop: true,
    });
    new Function("require", "exports", code)((name) => modules[name], {});
    for (count of [-4, 999]) app.tick(Button.Fire);
    app.tick(withTouch(0, 5, 5));
    expect(inputs.map(turnOf)).to.eql([-TURN / 32, TURN / 4, 0]);
    expect([inputs[0] & Button.Fire, inputs[2]]).to.eql([
      Button.Fire,
      withTouch(0, 5, 5),
    ]);
  });

  it("has that recipe checked by the SDK's types, in a new project @slow", () => {
    const main = fileIn("main.ts");
    const folder = folderWith({
      "package.json": '{ "type": "module" }',
      "main.ts": main,
      "wrong.ts": main.replace("signal", "sginal"),
      "game.ts": 'export { viewer as default } from "pococaster";',
    });
    fs.symlinkSync(
      inPackage("node_modules"),
      path.join(folder, "node_modules"),
    );
    const compilerOptions = {
      ...JSON.parse(read("template/tsconfig.json")).compilerOptions,
      ...JSON.parse(fileIn("tsconfig.json")).compilerOptions,
      paths: {
        pococaster: [inPackage("src/index.ts")],
        "pococaster/host": [inPackage("host/exports/host.d.ts")],
      },
    };
    const config = path.join(folder, "tsconfig.json");
    const { options, fileNames } = ts.parseJsonConfigFileContent(
      { compilerOptions },
      ts.sys,
      folder,
      {},
      config,
    );
    const program = ts.createProgram(fileNames, options);
    const faults = (name) =>
      program
        .getSemanticDiagnostics(program.getSourceFile(path.join(folder, name)))
        .map(({ messageText }) =>
          ts.flattenDiagnosticMessageText(messageText, "\n"),
        );
    expect(faults("main.ts")).to.eql([]);
    expect(faults("wrong.ts").join()).to.include("sginal");
  });
});
