import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "chai";
import { PNG } from "pngjs";
import {
  newPage,
  pixelsOf,
  shownPose,
  until,
  useChromium,
  waitFrames,
} from "../support/browser.js";
import { folderWith, serve } from "../support/command.js";

const CORRIDOR = "111111\n1E0001\n111111\n";
const PROJECT = '{ "game": "game.ts", "levels": ["level.txt"] }';

/** The viewer, with a mark of `COLOUR` in its corner, and `onTick` run on each input. */
const gameWith = (onTick = "") => `import { viewer } from "pococaster";
import { COLOUR } from "./parts/colour.js";
export default (machine: any) => {
  const app = viewer(machine);
  const [tick, draw] = [app.tick.bind(app), app.draw.bind(app)];
  app.tick = (input) => {
    ${onTick}
    tick(input);
  };
  const { screen } = machine;
  app.draw = () => (draw(), screen.begin(0, 0, 1, 1), screen.fill(COLOUR, 0, 0, 1, 1), screen.end());
  return app;
};`;
const RED = "export const COLOUR = 0xf800;";
const BLUE = "export const COLOUR = 0x001f;";
const GAME = {
  "pococaster.json": PROJECT,
  "level.txt": CORRIDOR,
  "game.ts": gameWith(),
  "parts/colour.ts": RED,
};

function plainPng(colour) {
  const png = new PNG({ width: 8, height: 8 });
  png.data.fill(Buffer.from([...colour, 255]));
  return PNG.sync.write(png);
}

describe("the page as files are saved", () => {
  useChromium();
  let folder, server, page;
  afterEach(() => server?.stop());

  async function play(files, ...args) {
    folder = folderWith(files);
    server = await serve(folder, [...args, "--port", "0"]);
    page = await newPage();
    await page.goto(server.url);
  }
  function save(name, contents) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  function saveByRename(name, contents) {
    save("draft~", contents);
    fs.renameSync(path.join(folder, "draft~"), path.join(folder, name));
  }
  async function walkToEnd() {
    await waitFrames(page, 1);
    await page.keyboard.down("w");
    await until(async () => (await shownPose(page)).x === 4.75);
    await page.keyboard.up("w");
  }
  /** Waits for the page to have come back from the reload that an edit causes. */
  async function reloadedBy(edit) {
    await Promise.all([page.waitForEvent("load"), edit()]);
    await waitFrames(page, 1);
  }
  const colourAt = async (x, y) =>
    (await pixelsOf(page)).readUIntBE((y * 320 + x) * 4, 3);
  const errorMatching = (pattern) =>
    until(async () => pattern.test(await page.textContent("#error")));

  it("shows a changed map, with the player where they stood, however often it is replaced", async () => {
    await play({ "level.txt": CORRIDOR }, "level.txt");
    await walkToEnd();
    const seen = new Set([await colourAt(160, 100)]);
    for (const wall of [2, 3]) {
      const map = CORRIDOR.replace("0001", `000${wall}`);
      await reloadedBy(() => saveByRename("level.txt", map));
      expect(await shownPose(page)).to.eql({ x: 4.75, y: 1.5, angle: 0 });
      seen.add(await colourAt(160, 100));
    }
    expect(seen.size).to.equal(3);
  });

  it("moves the player aside when their cell becomes a wall, and to the start on Restart", async () => {
    await play({ "level.txt": CORRIDOR }, "level.txt");
    await walkToEnd();
    await reloadedBy(() => save("level.txt", CORRIDOR.replace("0001", "0011")));
    expect((await shownPose(page)).x).to.equal(3.5);
    await page.click("#restart");
    await until(async () => (await shownPose(page)).x === 1.5);
  });

  it("finds an image that was missing, and then follows it", async () => {
    const headers = ["NO", "SO", "EA", "WE"].map(
      (id) => `${id} art/wall.png\n`,
    );
    const cub = `${headers.join("")}F 0,0,0\nC 0,0,0\n${CORRIDOR}`;
    await play({ "level.cub": cub }, "level.cub");
    await waitFrames(page, 1);
    expect(await page.textContent("#warnings")).to.include("art/wall.png");

    await reloadedBy(() => save("art/wall.png", plainPng([255, 0, 0])));
    expect(await colourAt(160, 100)).to.satisfy((c) => c && !(c & 0xffff));
    expect(await page.isHidden("#warnings")).to.equal(true);
    await reloadedBy(() => save("art/wall.png", plainPng([0, 0, 255])));
    expect(await colourAt(160, 100)).to.be.within(1, 255);
  });

  it("finds a missing image wherever it may be put: above the level, and in other letters", async () => {
    const cub = `NO art/a.png\nSO art/a.png\nEA art/a.png\nWE art/b.png\nF 0,0,0\nC 0,0,0\n${CORRIDOR}`;
    await play({ "maps/level.cub": cub, "art/notes": "" }, "maps/level.cub");
    await waitFrames(page, 1);
    // Files that are this new are read once more in any case.
    await sleep(2500);
    await reloadedBy(() => save("art/B.PNG", plainPng([255, 0, 0])));
    expect(await colourAt(160, 100)).to.satisfy((c) => c && !(c & 0xffff));
  });

  it("shows a level's error until it is mended", async () => {
    await play({ "level.txt": CORRIDOR }, "level.txt");
    await walkToEnd();
    save("level.txt", CORRIDOR.replace("E0", "EE"));
    await errorMatching(/^level\.txt:2:3: /);
    expect(server.output).to.include("level.txt:2:3: ");
    fs.rmSync(path.join(folder, "level.txt"));
    await errorMatching(/no such file/);
    save("level.txt", CORRIDOR);
    await page.waitForSelector("#error", { state: "hidden" });
    expect((await shownPose(page)).x).to.equal(4.75);
  });

  it("follows a game's modules through a build error, a throw and their mending", async () => {
    await play(GAME);
    await walkToEnd();
    expect(await colourAt(0, 0)).to.equal(0xff0000);

    save("parts/colour.ts", '\nconst é = "é" +;');
    await errorMatching(/^parts\/colour\.ts:2:16: Unexpected ";"/);
    save("parts/colour.ts", `${BLUE}\nthrow new Error("at the start");`);
    await errorMatching(/^Error: at the start\n +at parts\/colour\.ts:2:7/);
    await reloadedBy(() => save("parts/colour.ts", BLUE));
    expect(await colourAt(0, 0)).to.equal(0x0000ff);

    await reloadedBy(() =>
      save("game.ts", gameWith(`if (input & 256) throw new Error("in play");`)),
    );
    await page.keyboard.press("Space");
    await errorMatching(/^Error: in play\n +at .*game\.ts:7:28$/);
    await reloadedBy(() => save("game.ts", gameWith()));
    expect(await page.isHidden("#error")).to.equal(true);
    expect((await shownPose(page)).x).to.equal(4.75);
  });

  it("serves a project that is broken from the start, and plays it once it is whole", async () => {
    await play({ "pococaster.json": '{ "game": ' });
    await errorMatching(/^pococaster\.json:1:/);
    save("pococaster.json", PROJECT);
    await errorMatching(/"game\.ts" was not found/);
    save("game.ts", gameWith());
    save("level.txt", CORRIDOR);
    await errorMatching(/^game\.ts:2:24: Could not resolve/);
    await reloadedBy(() => save("parts/colour.ts", RED));
    expect(await colourAt(0, 0)).to.equal(0xff0000);
    expect(await page.isHidden("#error")).to.equal(true);

    save("game.ts", "export const game = 1;");
    await errorMatching(/^game\.ts:1:1: this has no default export[^\n]*$/);
  });

  it("gives up an art module that never ends, once the project no longer lists it", async () => {
    const project = PROJECT.replace("}", ', "art": ["art.ts"] }');
    await play({ ...GAME, "pococaster.json": project, "art.ts": "for (;;);" });
    await errorMatching(/^art\.ts:1:\d+: .*endless loop/);
    await reloadedBy(() => save("pococaster.json", PROJECT));
    expect(await page.isHidden("#error")).to.equal(true);
  });

  it("keeps a recording until it ends, and says when the server has gone", async () => {
    await play(GAME);
    await waitFrames(page, 1);
    await page.click("#record");
    save("parts/colour.ts", BLUE);
    await page.waitForSelector("#notice:has-text('when this recording ends')");
    const download = page.waitForEvent("download");
    await reloadedBy(() => page.click("#record"));
    expect(await (await download).failure()).to.equal(null);
    expect(await colourAt(0, 0)).to.equal(0x0000ff);

    await server.stop();
    await page.waitForSelector("#notice:has-text('server has stopped')");
    await waitFrames(page, 2);
  });

  it("shows names as text", async () => {
    const markup = `<img src=x onerror="document.title='run'">$&\${1}`;
    const name = `${markup}.cub`;
    await play({ [name]: `NO ${markup}.png\n${CORRIDOR}` }, name);
    await waitFrames(page, 1);
    expect(await page.textContent("#name")).to.equal(markup);
    expect(await page.textContent("#warnings")).to.include(`"${markup}.png"`);
    save(name, "");
    await errorMatching(/there is no map/);
    expect(await page.textContent("#error")).to.include(name);
    expect(await page.locator("img").count()).to.equal(0);
    expect(await page.title()).to.equal(`${markup} · pococaster`);
  });

  it("runs a game from a folder with an odd name", async () => {
    const odd = `it's "odd" \${x} é %41 #1`;
    const files = Object.entries({
      ...GAME,
      "game.ts": gameWith("if (input) null.x;"),
    });
    await play(
      Object.fromEntries(files.map(([name, text]) => [`${odd}/${name}`, text])),
      odd,
    );
    await waitFrames(page, 1);
    await page.keyboard.press("w");
    await errorMatching(/game\.ts:7:/);
    expect(await page.textContent("#error")).to.include(`${odd}/game.ts:7:`);
  });
});
