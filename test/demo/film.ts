/** Cuts the README's picture from the playthrough: `npx tsx test/demo/film.ts`. */
import { fileURLToPath } from "node:url";
import { Mode } from "../../demo/modes.js";
import { PLAYTHROUGH } from "../../demo/playthrough.js";
import { ONE, Playback } from "../../src/index.js";
import { writeWhole } from "../../tools/reading/files.js";
import { film } from "../../tools/running/render/film.js";
import { switchOn } from "./play.js";

const { app, machine } = switchOn();
const { quest } = app;
const { stage } = quest;
const { player } = stage;

/** Each scene's chapter, its cue, and its length in ticks. */
const SCENES = [
  [0, () => stage.ticks >= 22, 50], // the moat
  [0, () => quest.reload > 0, 34], // the first skeleton
  [
    0,
    () => player.z > ONE && player.x > 25 * ONE && player.angle >> 13 === 5,
    24,
  ], // the tower
  [0, () => player.z === 0 && player.angle >> 13 === 4, 36], // under its bridge
  [1, () => stage.ticks >= 14, 64], // down into the crypt
  [2, () => player.y < 11 * ONE, 64], // the king
  [2, () => player.z > ONE * 0.55 && player.y < 6 * ONE, 28], // the lift
];

const playback = new Playback(PLAYTHROUGH);
const step = () => app.tick(playback.next());

function* cutting() {
  for (const [chapter, isCue, ticks] of SCENES) {
    while (app.mode !== Mode.Playing || quest.chapter !== chapter || !isCue()) {
      if (playback.done) throw new Error(`no cue for ${isCue}`);
      step();
    }
    for (let i = 0; i < ticks; i++) yield step();
  }
}

const scenes = cutting();
const cut = { tick: () => scenes.next(), draw: () => app.draw() };
const frames = SCENES.reduce((sum, [, , ticks]) => sum + ticks, 0) / 2;
const gif = film(
  cut,
  machine.screen,
  [],
  { from: 1, every: 2, frames },
  () => {},
);
const file = new URL("../../docs/images/demo.gif", import.meta.url);
writeWhole(fileURLToPath(file), gif);
