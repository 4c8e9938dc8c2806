/** What benchmark mode should report, from the same game on Node. */
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { HASHED_FRAMES, STROLL } from "../../../host/native/benchmark-plan.js";
import { Frame, Pack } from "../../../src/index.js";
import { Playback } from "../../../src/replay/replay.js";
import { HASH_SEED, mix } from "../../../src/numbers/hash.js";

export async function benchmarkOnNode(project, board) {
  const { game, benchmark } = await importGame(project);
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

/** The game, and the benchmark.ts beside it if it has one. */
async function importGame(project) {
  const file = path.join(path.dirname(project.game), "benchmark.ts");
  const load = (file) => import(pathToFileURL(file).href);
  return {
    game: (await load(project.game)).default,
    benchmark: fs.existsSync(file) ? await load(file) : undefined,
  };
}
