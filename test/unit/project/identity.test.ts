import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { loadProject } from "../../../tools/building/project.js";
import { ensureId } from "../../../tools/building/project/identity.js";
import { folderWith, runCommand } from "../../support/command.js";

const GAME = "export default () => ({ tick() {}, draw() {} });";
const SETTINGS = `{\r\n\t// mine\r\n\t"game": "game.ts"\r\n}\r\n`;

function project(files = {}) {
  const all = { "game.ts": GAME, "pococaster.json": SETTINGS, ...files };
  const entries = Object.entries(all).map(([at, it]) => [`Maze 2/${at}`, it]);
  return path.join(folderWith(Object.fromEntries(entries)), "Maze 2");
}

describe("a game's id", () => {
  it("is written once by pack, and outlives a new name for the folder @slow", async () => {
    const folder = project();
    expect(runCommand(folder, "pack").stderr).to.contain('Set "id"');
    const text = fs.readFileSync(`${folder}/pococaster.json`, "utf8");
    expect(text).to.contain("// mine");
    const { identity } = await loadProject(folder);
    expect(identity.id).to.match(/^maze-2-[\da-f]{8}$/);

    const renamed = path.join(folder, "../other");
    fs.renameSync(folder, renamed);
    expect(runCommand(renamed, "pack").stderr).to.equal("");
    expect(fs.readFileSync(`${renamed}/build/game.pack.name`, "utf8")).to.equal(
      `${identity.id}\nMaze 2`,
    );
  });

  it("differs between games with one name, and takes over a manifest's name for saves", async () => {
    const ids = [];
    for (let i = 0; i < 2; i++) {
      const folder = project({
        "manifest.json": `{ "config": { "saves": "first" } }`,
      });
      ensureId(await loadProject(folder), () => {});
      const { identity } = await loadProject(folder);
      expect(identity.savedAs).to.deep.equal(["first", "Maze 2"]);
      ids.push(identity.id);
    }
    expect(ids[0]).not.to.equal(ids[1]);
  });

  for (const [setting, reason] of [
    [`"id": "My game"`, /small letters/],
    [`"title": "two\\nlines"`, /one line/],
    [`"title": " "`, /one line/],
  ]) {
    it(`refuses ${setting}`, async () => {
      const settings = `{ "game": "game.ts", ${setting} }`;
      const folder = project({ "pococaster.json": settings });
      const error = await loadProject(folder).catch((error) => error);
      expect(error.message).to.match(reason);
    });
  }
});
