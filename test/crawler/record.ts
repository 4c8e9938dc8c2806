/** Has the bot fetch the crown, and writes down what it pressed: `npm run crawler:record`. */
import { format } from "prettier";
import { Recorder, replayToFile } from "../../src/index.js";
import { writeWhole } from "../../tools/reading/files.js";
import { PLAYTHROUGH, win } from "./bot.js";

const { inputs } = win();
const recorder = new Recorder(inputs.length);
for (const input of inputs) recorder.record(input);

const setup = { width: 320, height: 240, controls: "keys" } as const;
const file = replayToFile({ ...setup, replay: recorder.toReplay() });
const text = await format(JSON.stringify(file), { filepath: PLAYTHROUGH });
writeWhole(PLAYTHROUGH, text);
