/** Has the bot play the demo, and writes down what it did: `npm run demo:record`. */
import { fileURLToPath } from "node:url";
import { format } from "prettier";
import { Mode } from "../../demo/modes.js";
import { Button, Recorder } from "../../src/index.js";
import { writeWhole } from "../../tools/reading/files.js";
import { createBot } from "./bot.js";
import { playUntil, switchOn } from "./play.js";
import { TOURS } from "./tours.js";

const CHECKPOINT_TICKS = 250;
/** Long enough for the last menu to open. */
const LAST_SCREEN_TICKS = 75;
const NOTICE = "/** Written by `npm run demo:record`. */";

async function write(name, text) {
  const filepath = fileURLToPath(new URL(`../../${name}`, import.meta.url));
  writeWhole(filepath, await format(text, { filepath }));
  console.log(`Wrote ${name}`);
}

/** The first level, as far as its portal. */
async function recordTitle() {
  const { app, machine } = switchOn();
  const bot = createBot(app, machine, TOURS);
  const recorder = new Recorder(4096);
  app.start(0, 0, 0, 0);
  const nextInput = () => {
    const isPlaying = app.mode === Mode.Playing;
    const input = bot();
    if (isPlaying && !(input & Button.Map)) recorder.record(input);
    return input;
  };
  playUntil(app, nextInput, () => app.mode === Mode.Cleared);
  await write(
    "demo/title-replay.ts",
    `${NOTICE}
    import type { Replay } from "pococaster";

    /** What the title screen plays: the first level. In a cartridge, a plain array would take four times the RAM. */
    export const TITLE_REPLAY: Replay = new Int32Array([${recorder.toReplay()}]);`,
  );
}

async function recordPlaythrough() {
  const { app, machine } = switchOn();
  const bot = createBot(app, machine, TOURS);
  const recorder = new Recorder(4096);
  const checkpoints = [];
  const check = () => {
    app.draw();
    const { ticks } = recorder;
    checkpoints.push(
      `Object.freeze({ tick: ${ticks}, state: ${app.hash()}, frame: ${machine.screen.hash()} })`,
    );
  };
  const recording = (next) => () => {
    if (recorder.ticks % CHECKPOINT_TICKS === 60) check();
    const input = next();
    recorder.record(input);
    return input;
  };
  playUntil(app, recording(bot), () => app.mode === Mode.Won);
  const end = recorder.ticks + LAST_SCREEN_TICKS;
  playUntil(
    app,
    recording(() => 0),
    () => recorder.ticks === end,
  );
  check();

  const replay = recorder.toReplay();
  await write(
    "demo/playthrough.ts",
    `${NOTICE}
    import type { Replay } from "pococaster";

    /** From the title to victory, in ${end} ticks, with the controls "keys" and on any screen. */
    export const PLAYTHROUGH: Replay = Object.freeze([${replay}]);

    /** \`App.hash\` at the end. */
    export const FINAL_HASH = ${app.hash()};

    /** After so many ticks and a \`draw\`: \`App.hash\`, and \`Frame.hash\` of a 320×240 screen with nothing saved. */
    export const CHECKPOINTS = Object.freeze([${checkpoints}]);`,
  );
}

// The title's replay is part of the game, so each part needs a run of its own.
await (process.argv[2] === "title" ? recordTitle() : recordPlaythrough());
