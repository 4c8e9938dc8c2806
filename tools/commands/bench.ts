import { type Command, InvalidArgumentError } from "commander";
import type { Board } from "../../boards/table.js";
import { TICKS_PER_SECOND } from "../../src/app/app.js";
import { replayTicks } from "../../src/replay/replay.js";
import { printable } from "../reading/lines.js";
import { withLogsTo } from "../logs.js";
import { Problem, describeAt } from "../problem.js";
import type { ProjectOptions, Sources } from "../building/project/sources.js";
import { TARGET_HELP, addLevelOptions, printWarning } from "./options.js";
import { counted, grouped } from "./wording.js";

interface BenchFlags extends ProjectOptions {
  board?: string;
  replay?: string;
  ticks?: number;
  json?: boolean;
}

const WALK_TICKS = 15 * TICKS_PER_SECOND;
const MAX_TICKS = 10 * 60 * TICKS_PER_SECOND;

export function registerBench(program: Command): void {
  const command = program
    .command("bench")
    .description(
      "play on an emulated processor, and say whether the game fits a board",
    )
    .argument("[LEVEL]", TARGET_HELP)
    .option(
      "--board <NAME>",
      "such as cyd (default: the one that flash remembers)",
    )
    .option("--replay <FILE>", "play this recording (default: walk about)")
    .option(
      "--ticks <N>",
      `how long to play (default: the whole replay, or ${WALK_TICKS})`,
      parseTicks,
    )
    .option(
      "--level <NAME>",
      "start with this level of a project, by name or by number from 0",
    )
    .option("--json", "print the report as JSON")
    .addHelpText(
      "after",
      `
It exits 1 if the game would not run, and 0 if it is only slow.

A line's cost includes all that it calls, so the lines add up to more than a
frame. The first frame, and any that loads a level, are left out. The
collector's time is not counted, and this XS has nothing newer than ES2023.

Its first run installs XS from npm and compiles it, into ~/.cache/pococaster.`,
    );
  addLevelOptions(command).action(bench);
}

async function bench(target: string | undefined, flags: BenchFlags) {
  const { packOf, readSources } =
    await import("../building/project/sources.js");
  const { capacityOf, sampleRateOf } =
    await import("../running/bench/capacity.js");
  const { runGame } = await import("../running/bench/run.js");
  const { kernelsOfGame } = await import("../building/kernels/game.js");
  const { reportOf } = await import("../running/bench/report.js");
  const { cartridgeVerdictOf, isTooSlow, verdictOf } =
    await import("../running/bench/verdict.js");
  const { describeExcess, flashPool, roomForPack } =
    await import("../boards/firmware/room.js");
  const { describeReport } = await import("./bench-text.js");

  const sources = await readSources(target, flags, printWarning);
  const { file, game } = sources;
  const board = await boardFor(sources, flags.board);
  putChosenLevelFirst(sources);
  const pack = await packOf(sources);
  const recording =
    flags.replay === undefined
      ? undefined
      : await recordingFor(flags.replay, board, game, pack);
  const replay = recording?.replay;
  const ticks = flags.ticks ?? (replay ? replayTicks(replay) : WALK_TICKS);
  if (ticks > MAX_TICKS) {
    throw new Problem(
      { file: flags.replay! },
      `the replay lasts ${counted(ticks, "tick")}, and the limit is ${grouped(MAX_TICKS)}: shorten it with --ticks`,
    );
  }

  // The rig does not preload, so it would allow what flash does not.
  const refusals = game ? await lintQuietly(game) : [];
  for (const { message } of refusals) console.error(printable(message));

  const capacity = capacityOf(board, game && sources.root);
  const doing = replay ? "Playing the replay" : "Walking about";
  console.error(
    `${doing} for ${counted(ticks, "tick")}, as the ${board.name}...`,
  );
  const subject = { file, game, pack, replay };
  const plan = {
    width: board.width,
    height: board.height,
    controls: recording?.controls ?? board.controls,
    sampleRate: sampleRateOf(board),
    stackSlots: capacity.stackSlots,
    ticks,
  };
  const logs = await runGame(subject, plan);

  const report = reportOf(logs, board, capacity);
  for (const { name, used, has, overAt } of report.memory.pools) {
    if (used <= has) continue;
    const message = `the board runs out of memory: the game comes to need ${grouped(used)} ${name}, and has ${grouped(has)}`;
    console.error(
      printable(describeAt(overAt ?? { file: game ?? file }, message)),
    );
  }
  const flash = flashPool(pack, board);
  report.memory.pools.push(flash);
  if (flash.used > flash.has) {
    const message = describeExcess(pack, board.name, roomForPack(board));
    console.error(printable(describeAt({ file }, message)));
  }
  const { runs, sentences } = verdictOf(report, board.name, refusals.length);
  if (runs && game && (await kernelsOfGame([game]))) {
    console.error("Playing it again, as a cartridge...");
    const playFor = async (ticks: number) => {
      const asScript = { ...subject, isCartridge: true };
      const logs = await runGame(asScript, { ...plan, ticks });
      return reportOf(logs, board, capacity);
    };
    // The rig takes many minutes over a game that is far too slow.
    const trial = ticks > TICKS_PER_SECOND && (await playFor(TICKS_PER_SECOND));
    const slower = trial && isTooSlow(trial) ? trial : await playFor(ticks);
    sentences.push(cartridgeVerdictOf(slower, board.name, slower === trial));
  }
  console.log(
    flags.json
      ? JSON.stringify({ ...report, runs, verdict: sentences.join(" ") })
      : `${describeReport(report)}\n\n${sentences.join("\n")}`,
  );
  if (!runs) process.exitCode = 1;
}

/** Lint runs the game's top level, and what that logs must stay out of the report. */
async function lintQuietly(game: string): Promise<Problem[]> {
  const { lintGame } = await import("../building/lint/lint.js");
  return withLogsTo(process.stderr, () => lintGame(game));
}

async function boardFor(
  { kind, file }: Sources,
  name: string | undefined,
): Promise<Board> {
  const { boardNamed, rememberedBoard } =
    await import("../boards/firmware/board.js");
  if (name !== undefined) return boardNamed(name);
  return rememberedBoard(kind === "project" ? file : undefined, "bench");
}

/** A game starts where it likes, which is nearly always its pack's first level. */
function putChosenLevelFirst({ contents, chosen, file }: Sources): void {
  if (chosen === 0) return;
  if (contents instanceof Uint8Array) {
    throw new Problem(
      { file },
      "a pack starts with its first level: for another, name its project or the level's own file",
    );
  }
  const { levels } = contents;
  contents.levels = [...levels.slice(chosen), ...levels.slice(0, chosen)];
}

async function recordingFor(
  file: string,
  board: Board,
  game: string | undefined,
  pack: Uint8Array,
) {
  const { readReplay } = await import("../running/render/film.js");
  const { warnOfChanges } = await import("./recording.js");
  const recording = readReplay(file);
  await warnOfChanges(file, recording, game, pack);
  const { width, height } = recording;
  if (width !== board.width || height !== board.height) {
    printWarning(
      { file },
      `this was recorded at ${width}×${height} and the board is ${board.width}×${board.height}, so it may go differently`,
    );
  }
  return recording;
}

function parseTicks(text: string): number {
  if (/^\d+$/.test(text) && +text >= 2 && +text <= MAX_TICKS) return +text;
  throw new InvalidArgumentError(
    `Give a whole number from 2 to ${MAX_TICKS}. A second has ${TICKS_PER_SECOND}.`,
  );
}
