/** What benchmark mode should report, from the same game on Node. */
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { HASHED_FRAMES, STROLL } from "../../../host/native/benchmark-plan.js";
import { Frame, Pack } from "../../../src/index.js";
import { Playback } from "../../../src/replay/replay.js";
import { HASH_SEED, mix } from "../../../src/numbers/hash.js";
import { PACKAGE_ROOT } from "../../../tools/root.js";
import { folderWith } from "../../support/command.js";

export async function benchmarkOnNode(project, board) {
  const { game, benchmark } = await argumentsOfRun(project);
  const pack = new Pack(project.pack);
  const screen = new Frame(board.width, board.height);
  screen.pack = pack;
  const playback = new Playback(benchmark?.replay ?? STROLL);
  let frames = 0;
  let pixelHash = HASH_SEED;

  const { begin, end } = Frame.prototype;
  let area;
  screen.begin = (...given) => begin.apply(screen, (area = given));
  screen.end = () => {
    if (isHashing) {
      for (const at of scan(board, ...area)) {
        pixelHash = mix(pixelHash, screen.pixels[at]);
      }
    }
    end.call(screen);
  };

  let isHashing = false;
  const app = game({
    screen,
    pack,
    controls: "keys",
    play() {},
    load() {},
    save() {},
  });
  for (; !playback.done; frames++) {
    isHashing = frames % HASHED_FRAMES === 0;
    app.tick(playback.next());
    app.draw();
  }
  const stateHash = app.hash?.();
  return { frames, pixelHash, stateHash, recordedHash: benchmark?.hash };
}

/** An area's pixels in the order that a panel is sent them. Turned by 90°, its lines are columns, from the bottom. */
function* scan({ width, height, rotation }, x, y, across, down) {
  if (rotation !== 90) throw new Error(`no scan is known at ${rotation}°`);
  for (let i = Math.max(x, 0); i < Math.min(x + across, width); i++) {
    for (let j = Math.min(y + down, height) - 1; j >= Math.max(y, 0); j--) {
      yield j * width + i;
    }
  }
}

/** Runs the main.ts beside the game, with a `run` that only keeps what it is given. */
async function argumentsOfRun(project) {
  const main = path.join(path.dirname(project.game), "main.ts");
  const folder = folderWith({
    "host.mjs": `export let given; export const run = (game, benchmark) => (given = { game, benchmark });`,
  });
  const urlOf = (...file) => pathToFileURL(path.join(...file)).href;
  const modules = {
    pococaster: urlOf(PACKAGE_ROOT, "src", "index.ts"),
    "pococaster/host": urlOf(folder, "host.mjs"),
  };
  const external = (bundler) =>
    bundler.onResolve({ filter: /^pococaster/ }, (wanted) => ({
      path: modules[wanted.path],
      external: true,
    }));
  const contents = fs.existsSync(main)
    ? `import ${JSON.stringify(main)};`
    : `import { run } from "pococaster/host"; import game from ${JSON.stringify(project.game)}; run(game);`;
  await build({
    stdin: { contents, resolveDir: project.root },
    bundle: true,
    format: "esm",
    plugins: [{ name: "external", setup: external }],
    outfile: path.join(folder, "main.mjs"),
  });
  await import(urlOf(folder, "main.mjs"));
  return (await import(modules["pococaster/host"])).given;
}
