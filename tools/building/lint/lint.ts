/** Reads a game for what works on Node and in a browser, but fails on a board. */
import type { Node } from "acorn";
import { kernelsOfGame } from "../kernels/game.js";
import { Problem } from "../../problem.js";
import { notAGame, readGameModule, runModule } from "../project/module.js";
import { sourceFinder } from "../project/trace.js";
import { parseCode } from "./code.js";
import { findEarlyCall } from "./early-calls.js";
import { followTopLevel } from "./flow.js";
import { findMissingGlobals } from "./globals.js";
import { findReadOnlyWrites } from "./read-only.js";

/** Runs the game's top level, but does not start it. Throws a Problem if that fails. */
export async function lintGame(file: string): Promise<Problem[]> {
  const module = await readGameModule(file);
  const code = parseCode(module.script);
  const findSource = sourceFinder(module.sourceMap);
  const problemsOf = (faults: [Node, string][]) =>
    faults.flatMap(([{ loc }, message]) => {
      const place = findSource([loc!.start.line, loc!.start.column + 1]);
      return place ? [new Problem(place, message)] : [];
    });

  const globals = problemsOf(findMissingGlobals(code));
  const names = code.topLevel.map(({ name }) => name);
  const script = `${module.script}\nexport const $topLevel = [${names}];`;
  // The top level may use such a global, so it is not run until they have gone.
  if (globals.length > 0) return globals;
  const { $topLevel, default: game } = await runModule({ ...module, script });
  const flow = followTopLevel(code, $topLevel as unknown[], game);
  const found = problemsOf(findReadOnlyWrites(code, flow));
  if (typeof game !== "function") found.push(notAGame(module, game));
  try {
    const kernels = await kernelsOfGame([file]);
    return [...found, ...(await findEarlyCall(file, kernels))];
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return [...found, error];
  }
}
