import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import {
  openGame,
  until,
  useChromium,
  waitFrames,
} from "../support/browser.js";
import { folderWith, serve } from "../support/command.js";

/** It has a title, and saves its place as each level starts. The hall's key opens the hall's door. */
const KEEP = {
  "pococaster.json":
    '{ "game": "game.ts", "levels": ["porch.txt", "hall.txt"] }',
  "porch.txt": "11111\n1E0x1\n11111\n",
  "hall.txt": "111111111\n1EkL000c1\n111111111\n",
  "mapping.json": `{ "legend": { "k": "key", "x": "exit", "L": { "is": "door", "key": 1 },
    "c": { "is": "coin", "texture": "key" } } }`,
  "game.ts": `import { Dialogue, Menu, Screens, Stage } from "pococaster";
export default (machine) => {
  const state = { coins: 0 };
  let player = 0;
  const hero = { bag: [] };
  const screens = new Screens(machine);
  const talk = new Dialogue(screens);
  const stage = new Stage(machine, {
    state,
    remembers: true,
    kinds: { coin: { take: () => void state.coins++ } },
    onLoad() {
      machine.save("place", [stage.levelNumber]);
      machine.play({ fromHertz: 500, toHertz: 500, milliseconds: 100 });
    },
  });
  const title = new Menu(screens, ["New game"], { mustChoose: true, choose: () => stage.reset() });
  const place = machine.load("place")?.[0];
  const app = stage.app;
  if (place) stage.load(place);
  else title.open();
  const forget = () => hero.bag.push(++player);
  Object.assign(globalThis, { machine, stage, state, title, talk, forget });
  return screens.app(app);
};`,
};

const STANDING = `({
  level: stage.levelNumber, x: stage.player.x / 4096, keys: stage.keys, coins: state.coins,
  things: stage.things.count, atTitle: title.isOpen, saved: machine.load("place")?.[0],
})`;
const AT_THE_END = {
  level: 1,
  x: 7.75,
  keys: 1,
  coins: 1,
  things: 0,
  atTitle: false,
  saved: 1,
};

describe("a game on a stage, on the page", () => {
  useChromium();
  let folder, server, page;
  before(async () => {
    folder = folderWith(KEEP);
    server = await serve(folder, ["--port", "0"]);
  });
  after(() => server?.stop());

  async function standing() {
    await waitFrames(page, 2);
    return page.evaluate(STANDING);
  }
  const notice = () => page.innerText("#notice");

  async function tapNewGame() {
    await waitFrames(page, 15);
    await page.locator("#screen").tap();
    await until(() => page.evaluate("!title.isOpen"));
  }
  async function playToEnd() {
    page = await openGame(server.url, { hasTouch: true });
    await tapNewGame();
    await page.keyboard.down("w");
    await until(() => page.evaluate("stage.player.x === 7.75 * 4096"));
    await page.keyboard.up("w");
    expect(await standing()).to.eql(AT_THE_END);
  }
  const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
  /** Saves a change to a file as it first was, and waits for the reload. */
  async function edit(name, from, to) {
    const loaded = page.waitForEvent("load");
    write(name, KEEP[name].replace(from, to));
    await loaded;
  }
  const undo = (name) => edit(name, "", "");

  it("goes on whole and in silence on boards of other sizes, and its save stays", async () => {
    await playToEnd();
    await page.evaluate(
      "void (AudioBufferSourceNode.prototype.start = () => (globalThis.heard = true))",
    );
    for (const board of ["lilygo_ttgo", "m5stack", ""]) {
      await page.selectOption("#board", board);
      expect(await standing(), board).to.eql(AT_THE_END);
      expect(await notice()).to.equal("");
    }
    expect(await page.evaluate("globalThis.heard")).to.equal(undefined);
  });

  it("goes on whole through a change of code, and through a throw and its mending", async () => {
    await playToEnd();
    await edit("game.ts", "= 0;", "= 5;");
    expect(await standing()).to.eql(AT_THE_END);
    await edit(
      "game.ts",
      "app(app)",
      "app({ ...app, tick() { state.coins++; null.x; } })",
    );
    await page.waitForSelector("#error:has-text('game.ts:')");
    await edit(
      "game.ts",
      "onLoad() {",
      "onLoad() { if (stage.levelNumber) null.y;",
    );
    await page.waitForSelector("#error:has-text(\"'y'\")");
    await undo("game.ts");
    expect(await standing()).to.eql(AT_THE_END);
    expect(await notice()).to.equal("");
  });

  it("is as it was after a recording, which has saved nothing", async () => {
    await playToEnd();
    await page.click("#record");
    await tapNewGame();
    expect(await standing()).to.include({ level: 0, x: 1.5, saved: 0 });
    await page.evaluate(`machine.save("best", [1])`);
    await page.click("#record");
    expect(await standing()).to.eql(AT_THE_END);
    expect(await page.evaluate(`machine.load("best")`)).to.equal(undefined);
  });

  it("keeps its keys, its state and its place in a room that is widened, and says what it has not kept", async () => {
    await playToEnd();
    await edit("hall.txt", /1\n/g, "11\n");
    // The coin is back, under the player's feet.
    expect(await standing()).to.eql({ ...AT_THE_END, coins: 2, things: 1 });
    expect(await notice()).to.match(
      /level has changed.*afresh.*keep your keys/,
    );
    await edit("hall.txt", "0c1", "011");
    expect(await standing()).to.include({ x: 6.5, keys: 1 });
    expect(await notice()).to.include("moved aside");
    await undo("hall.txt");
  });

  it("says that a level which it remembers has changed, or a field of its state", async () => {
    await playToEnd();
    await edit("porch.txt", /1\n/g, "11\n");
    expect(await standing()).to.eql(AT_THE_END);
    expect(await notice()).to.match(/have left.*afresh: number 0\.$/m);
    await undo("porch.txt");
    await edit("game.ts", "coins: 0", "coins: []");
    await waitFrames(page, 1);
    expect(await notice()).to.match(/changed their type.*: coins\.$/m);
    await undo("game.ts");
  });

  it("names the variables that are not in its state, and a dialogue that has closed", async () => {
    await playToEnd();
    await page.evaluate(`forget(); talk.say("Hello")`);
    await page.selectOption("#board", "m5stack");
    expect(await notice())
      .to.include("These were not kept: player, hero.bag.")
      .and.include("has closed");
  });

  it("starts afresh on Restart, which can be undone", async () => {
    await playToEnd();
    await page.click("#restart");
    expect(await standing()).to.include({ level: 1, x: 1.5, coins: 0 });
    await page.click("#notice >> text=Undo");
    expect(await standing()).to.eql(AT_THE_END);
    expect(await notice()).to.equal("");
  });

  it("takes its saves to its id, and then finds them in a folder of another name", async () => {
    await playToEnd();
    const { port } = new URL(server.url);
    async function serveAgain() {
      await server.stop();
      server = await serve(folder, ["--port", port]);
      await page.goto(server.url);
      expect(await standing()).to.include({ level: 1, saved: 1 });
    }
    write(
      "pococaster.json",
      KEEP["pococaster.json"].replace("{", '{ "id": "keep-1",'),
    );
    await serveAgain();
    const old = folder;
    folder = folderWith();
    fs.cpSync(old, folder, { recursive: true });
    await serveAgain();
  });
});
