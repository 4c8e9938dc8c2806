/** Runs cases on the rig, as many jobs at once as there are processors. */
import { availableParallelism } from "node:os";
import { BENCH, type Case } from "./cases.js";
import { type Cost, RigError } from "../tools/running/rig/rig.js";
import { openSession } from "../tools/running/rig/session.js";
import { installPackages } from "../tools/running/rig/toolchain.js";
import { type Row, rowsOf } from "./rows.js";

export interface Measurement {
  row: Row;
  /** When profiling: the total cost of each `file:line`. */
  lines?: Map<string, Cost>;
}

export interface Findings {
  measurements: Measurement[];
  /** A line for each job that could not run, or whose results differ from Node's. */
  failures: string[];
}

export async function measureCases(
  cases: Case[],
  { baselines, profile }: { baselines: boolean; profile: boolean },
): Promise<Findings> {
  const libraries = await installPackages(BENCH, "the peer libraries");
  const session = await openSession({ profile, libraries });
  try {
    const tasks = [];
    for (const owner of cases) {
      for (const job of await owner.jobs(baselines)) {
        tasks.push({ owner, job, measurements: [] as Measurement[] });
      }
    }
    const failures: string[] = [];
    // The demo is last and longest, so it starts first.
    const waiting = [...tasks];
    const work = async () => {
      for (let task; (task = waiting.pop());) {
        const { owner, job } = task;
        try {
          const { samples, lines } = await session.run(job);
          task.measurements = [...samples]
            .flatMap(([variant, costs]) => rowsOf(owner, variant, costs))
            .map((row) => ({ row, lines: lines.get(row.variant) }));
        } catch (error) {
          const { message, stack } = error as Error;
          failures.push(
            `${owner.name}: ${error instanceof RigError ? message : stack}`,
          );
        }
      }
    };
    await Promise.all(Array.from({ length: availableParallelism() }, work));
    return {
      measurements: tasks.flatMap((task) => task.measurements),
      failures,
    };
  } finally {
    await session.close();
  }
}
