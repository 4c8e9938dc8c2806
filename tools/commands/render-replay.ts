/** `render --replay`: the viewer, or a project's own game, as a GIF. */
import { headlessMachine } from "../../sim/headless.js";
import { startGame } from "../../sim/start-game.js";
import { viewer } from "../../src/app/viewer.js";
import { replayTicks } from "../../src/replay/replay.js";
import { checkOutput, writeWhole } from "../reading/files.js";
import { formsFor } from "../building/kernels/forms.js";
import { kernelsOfGame } from "../building/kernels/game.js";
import { Problem } from "../problem.js";
import {
  failureOf,
  gameOf,
  readGameModule,
} from "../building/project/module.js";
import { type Sources, packOf } from "../building/project/sources.js";
import {
  type Cut,
  MAX_FILM_PIXELS,
  film,
  readReplay,
} from "../running/render/film.js";
import { warnOfChanges } from "./recording.js";
import type { RenderFlags } from "./render.js";
import { counted, grouped } from "./wording.js";

export async function renderReplay(
  sources: Sources,
  file: string,
  flags: RenderFlags,
) {
  const { replay, controls, ...recorded } = readReplay(file);
  const { width, height } = flags.size ?? recorded;
  const { output } = flags;
  const cut = cutOf(file, replayTicks(replay), flags);
  const most = Math.floor(MAX_FILM_PIXELS / (width * height));
  if (cut.frames > most) {
    throw new Problem(
      { file },
      `the GIF would have ${counted(cut.frames, "frame")}, and the limit at this size is ${grouped(most)}: shorten it with --from, --to or --every`,
    );
  }

  const { game: entry } = sources;
  const module = entry
    ? await readGameModule(
        entry,
        await formsFor("strict", await kernelsOfGame([entry])),
      )
    : undefined;
  const inputs = [...sources.files, ...(module?.files ?? []), file];
  const game = module ? await gameOf(module) : viewer;
  checkOutput(output, inputs);
  const pack = await packOf(sources);
  await warnOfChanges(file, recorded, sources.game, pack);
  const machine = headlessMachine(pack, { width, height, controls });
  let gif;
  try {
    gif = film(
      startGame(game, machine),
      machine.screen,
      replay,
      cut,
      progressOf(cut.frames),
    );
  } catch (error) {
    throw module ? failureOf(module, error) : error;
  }
  writeWhole(output, gif, inputs);
  console.log(
    `Wrote ${output}: ${width}×${height}, ${counted(cut.frames, "frame")}, ${counted(gif.length, "byte")}`,
  );
}

function cutOf(file: string, ticks: number, flags: RenderFlags): Cut {
  const { from = 0, to = ticks, every = 2 } = flags;
  if (to > ticks || from > to) {
    throw new Problem(
      { file },
      `the replay lasts ${counted(ticks, "tick")}, so it has no part from tick ${from} to tick ${to}`,
    );
  }
  return { from, every, frames: Math.floor((to - from) / every) + 1 };
}

/** A terminal gets one line that counts up, and a log a line for each tenth. */
function progressOf(frames: number): (done: number) => void {
  const { stderr } = process;
  const tenth = (done: number) => Math.floor((done * 10) / frames);
  return (done) => {
    const text = `frame ${done} of ${frames}`;
    if (stderr.isTTY) stderr.write(`${text}${done < frames ? "\r" : "\n"}`);
    else if (tenth(done) > tenth(done - 1)) stderr.write(`${text}\n`);
  };
}
