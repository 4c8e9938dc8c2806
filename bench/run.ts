/** `npm run bench`. docs/contributing/performance.md explains what it measures. */
import { basename, resolve } from "node:path";
import { Command, Option } from "commander";
import {
  passedBudgets,
  readBudgets,
  revisedBudgets,
  writeBudgets,
} from "./budgets.js";
import { CASES, type Case, SHARED_CASES } from "./cases.js";
import { measureCases } from "./measure.js";
import { formatProfile, formatRows } from "./print.js";
import { RigError } from "../tools/running/rig/rig.js";
import type { Row } from "./rows.js";
import { missedTargets } from "./targets.js";

interface Options {
  only?: string[];
  module?: string;
  baselines: boolean;
  profile?: boolean;
  json?: boolean;
  record?: boolean;
  allowRise?: string[];
  docs?: boolean;
}

const options = new Command("npm run bench --")
  .description("Count instructions on XS, on an emulated 32-bit processor.")
  .option(
    "--only <case...>",
    "these cases or groups, such as cast/hall or paint",
  )
  .option("--module <file>", "a program of your own, in place of the cases")
  .option("--no-baselines", "leave out the slow baselines and peers")
  .option("--profile", "show the cost of each source line; checks no budget")
  .option("--json", "print the rows as JSON")
  .option("--record", "set the budgets from this run")
  .option(
    "--allow-rise <case...>",
    "let --record raise these cases or groups by more than a tenth",
  )
  .addOption(
    new Option(
      "--docs",
      "rewrite the tables and chart of docs/contributing/performance.md",
    ).conflicts(["only", "module", "baselines", "profile"]),
  )
  .parse()
  .opts<Options>();

const isIn = (group: string, name: string) =>
  `${name}/`.startsWith(`${group}/`);

function chosenCases({ only, module }: Options): Case[] {
  if (module) {
    const program = resolve(process.env.INIT_CWD ?? ".", module);
    return [{ name: basename(module), jobs: () => [{ program }] }];
  }
  for (const group of only ?? []) {
    if (CASES.some((each) => isIn(group, each.name))) continue;
    const names = CASES.map((each) => each.name).join(", ");
    throw new RigError(`there is no case "${group}". The cases are ${names}`);
  }
  return CASES.filter(
    (each) => only?.some((group) => isIn(group, each.name)) ?? true,
  );
}

/** Gives a line for each budget that it would not raise. */
function record(rows: Row[]): string[] {
  const { budgets, refusals } = revisedBudgets(
    readBudgets(),
    rows,
    [...CASES.map((each) => each.name), ...SHARED_CASES],
    (name) => (options.allowRise ?? []).some((group) => isIn(group, name)),
  );
  writeBudgets(budgets);
  return refusals;
}

/** Gives a line for each thing that is wrong. */
async function run(): Promise<string[]> {
  const profile = options.profile ?? false;
  const baselines = options.baselines && !profile;
  const { measurements, failures } = await measureCases(chosenCases(options), {
    baselines,
    profile,
  });
  if (profile) {
    for (const { row, lines } of measurements) {
      if (lines) console.log(`${formatProfile(row, lines)}\n`);
    }
    return failures;
  }

  const rows = measurements.map(({ row }) => row);
  console.log(options.json ? JSON.stringify(rows, null, 2) : formatRows(rows));
  if (options.module) return failures;
  // A run that gave wrong results may have skipped work.
  if (options.record && failures.length === 0) failures.push(...record(rows));
  if (options.docs && failures.length === 0) {
    await (await import("./docs/write.js")).writeDocs(rows);
  }
  return [
    ...failures,
    ...missedTargets(rows, baselines && !options.only),
    ...passedBudgets(rows, readBudgets()),
  ];
}

const faults = await run().catch((error) => {
  if (!(error instanceof RigError)) throw error;
  return [error.message];
});
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
