/** Has the bot rob the bank, and writes down what it pressed: `npm run heist:record`. */
import path from "node:path";
import { format } from "prettier";
import { Recorder } from "../../src/index.js";
import { writeWhole } from "../../tools/reading/files.js";
import { FOLDER, win } from "./bot.js";

const { app, inputs } = win();
const recorder = new Recorder();
for (const input of inputs) recorder.record(input);

const filepath = path.join(FOLDER, "playthrough.ts");
const text = `/** A win with keys, and the game's hash after it. Written by \`npm run heist:record\`. */
  export const hash = ${app.hash()};
  export const replay = Object.freeze([${recorder.toReplay()}]);`;
writeWhole(filepath, await format(text, { filepath }));
