/**
 * Plays a game on the rig, twice at once. The ordinary build counts exactly.
 * The profiling build follows lines and memory, which disturbs the counts.
 */
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Replay } from "../../../src/replay/replay.js";
import { type Forms, formsFor } from "../../building/kernels/forms.js";
import { kernelsOfGame } from "../../building/kernels/game.js";
import { SOURCE } from "../../building/kernels/modules.js";
import { type Place, Problem, plainPath } from "../../problem.js";
import { compileMachine } from "../rig/compile.js";
import { type Log, XsFault, runOnXs } from "../rig/engines.js";
import { SCREEN_ON_XS, layOut } from "../rig/layout.js";
import { type Locate, locatorOf, moduleLoader } from "../rig/modules.js";
import { loopAround, placeOf } from "../rig/places.js";
import { PACKAGE_ROOT } from "../../root.js";
import { followImports } from "../../building/imports.js";
import type { Plan } from "./guest/plan.js";

const GUEST = path.join(PACKAGE_ROOT, "tools/running/bench/guest");
const PROGRAM = path.join(GUEST, "play.ts");
const VIEWER = path.join(GUEST, "viewer.ts");

export interface Subject {
  /** What a fault with no line of its own is put down to. */
  file: string;
  /** Without one, the viewer plays. */
  game: string | undefined;
  pack: Uint8Array;
  replay: Replay | undefined;
  /** Whether the game's own kernels stay script. */
  isCartridge?: boolean;
}

export interface Logs {
  counts: Log;
  profile: Log;
  /** The user's line behind a module's name and line in `profile`, if it is the user's. */
  placeOf(module: string, line: number): Required<Place> | undefined;
  /** In the same way, the start of the outermost loop that holds the line. */
  loopOf(module: string, line: number): Required<Place> | undefined;
}

/** Throws a Problem, at the user's own line, if the game fails. */
export async function runGame(
  subject: Subject,
  plan: Omit<Plan, "hasReplay">,
): Promise<Logs> {
  const kernels = subject.game
    ? await kernelsOfGame([subject.game])
    : undefined;
  const native = await formsFor("native", kernels);
  const own = subject.isCartridge ? await formsFor("script", kernels) : native;
  const forms: Forms = (file) =>
    (file.startsWith(SOURCE + path.sep) ? native : own)(file);
  const { modules, findPlace, findLoop } = await loadGame(subject.game, forms);
  const counter = await compileMachine(false, kernels);
  const profiler = await compileMachine(true, kernels);
  const { pack, replay } = subject;
  const job = {
    program: PROGRAM,
    input: { ...plan, hasReplay: replay !== undefined },
    files: { pack, replay: Int32Array.from(replay ?? []) },
  };
  const home = await mkdtemp(path.join(tmpdir(), "pococaster-bench-"));
  // Only the profiler knows where a fault is, and only it can end an endless loop.
  const stop = new AbortController();
  const run = async (machine: string) =>
    runOnXs(machine, await layOut(job, modules, home), stop.signal);
  const counting = run(counter);
  const counted = counting.catch(() => {});
  try {
    const profile = await run(profiler);
    return {
      profile,
      counts: await counting,
      placeOf: findPlace,
      loopOf: findLoop,
    };
  } catch (error) {
    if (!(error instanceof XsFault)) throw error;
    const file = subject.game ?? subject.file;
    const [reason] = error.message.split("\n at");
    throw new Problem(
      findPlace(error.module, error.line) ?? { file },
      `on XS: ${reason}`,
    );
  } finally {
    stop.abort();
    await counted;
    await rm(home, { recursive: true, force: true });
  }
}

async function loadGame(game: string | undefined, forms: Forms) {
  const entry = game ? await realpath(game) : VIEWER;
  const sources = game ? await followImports([entry]) : [];
  const inEngine = locatorOf();
  const locate: Locate = (specifier, importer) => {
    if (importer === PROGRAM && specifier === "the game") return entry;
    const { imports = [] } =
      sources.find(({ file }) => file === importer) ?? {};
    const found = imports.find((each) => each.specifier === specifier);
    return found?.file ?? inEngine(specifier, importer);
  };
  // A library is like the engine: the line that calls it pays.
  const own = sources
    .map(({ file }) => file)
    .filter(
      (file) =>
        !path
          .relative(path.dirname(entry), file)
          .split(path.sep)
          .includes("node_modules"),
    );
  const modules = moduleLoader(forms, locate, [PROGRAM, ...own])(
    PROGRAM,
    SCREEN_ON_XS,
  );

  const findPlace: Logs["placeOf"] = (name, line) => {
    const module = modules.find((each) => each.name === name);
    if (!module || !own.includes(module.path)) return undefined;
    const file = plainPath(path.relative(".", module.path));
    return { ...placeOf(module, line), file };
  };
  const findLoop: Logs["loopOf"] = (name, line) => {
    const module = modules.find((each) => each.name === name);
    const start = module && loopAround(module, line);
    return start === undefined ? undefined : findPlace(name, start);
  };
  return { modules, findPlace, findLoop };
}
