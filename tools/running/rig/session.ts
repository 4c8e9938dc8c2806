/** Builds the machine once, then runs jobs on XS and checks each against Node. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { formsFor } from "../../building/kernels/forms.js";
import {
  type GameKernels,
  kernelsOfGame,
} from "../../building/kernels/game.js";
import { PACKAGE_ROOT } from "../../root.js";
import { compileMachine } from "./compile.js";
import {
  type Log,
  costOf,
  entriesOf,
  runOnNode,
  runOnXs,
  samplesIn,
  sitesIn,
} from "./engines.js";
import { SCREEN_ON_NODE, SCREEN_ON_XS, layOut } from "./layout.js";
import { type Module, locatorOf, moduleLoader } from "./modules.js";
import { placeOf } from "./places.js";
import {
  type Cost,
  type Job,
  RigError,
  type Sample,
  UNCOUNTED,
  addCost,
} from "./rig.js";

export interface Outcome {
  /** The samples under each label, less the cost of calling an empty function. */
  samples: Map<string, Sample[]>;
  /** Each label and value, on which the two engines agree. */
  reports: string[][];
  /** When profiling: under each label, the total cost of each `file:line`. */
  lines: Map<string, Map<string, Cost>>;
}

export interface Session {
  run(job: Job): Promise<Outcome>;
  close(): Promise<void>;
}

export interface SessionOptions {
  profile?: boolean;
  /** The node_modules folder of any libraries that programs import. */
  libraries?: string;
}

export async function openSession({
  profile = false,
  libraries = "",
}: SessionOptions = {}): Promise<Session> {
  const locate = locatorOf(libraries);
  const loadersFor = async (game?: GameKernels) => {
    const [native, script, wrapping] = await Promise.all(
      (["native", "script", "wrapping"] as const).map(async (host) =>
        moduleLoader(await formsFor(host, game), locate),
      ),
    );
    return {
      native,
      script,
      wrapping,
      machine: await compileMachine(profile, game),
    };
  };
  const plain = await loadersFor();
  const home = await mkdtemp(join(tmpdir(), "pococaster-rig-"));
  const close = () => rm(home, { recursive: true, force: true });

  async function run(job: Job): Promise<Outcome> {
    const game = await kernelsOfGame([job.program]);
    const { native, script, wrapping, machine } = game
      ? await loadersFor(game)
      : plain;
    const onXs = (job.isInterpreted ? script : native)(
      job.program,
      SCREEN_ON_XS,
    );
    const [xs, node] = await Promise.allSettled([
      runOnXs(machine, await layOut(job, onXs, home)),
      runOnNode(await layOut(job, wrapping(job.program, SCREEN_ON_NODE), home)),
    ]);
    if (node.status === "rejected") throw node.reason;
    if (xs.status === "rejected") throw xs.reason;
    return {
      reports: agreed(
        entriesOf(xs.value, "report"),
        entriesOf(node.value, "report"),
      ),
      samples: samplesOf(xs.value),
      lines: profileOf(xs.value, onXs),
    };
  }
  return { run, close };
}

function agreed(xs: string[][], node: string[][]): string[][] {
  if (node.length === 0) {
    throw new RigError("the program reports no result, so nothing checks it");
  }
  for (let i = 0; i < xs.length || i < node.length; i++) {
    const [onXs, onNode] = [xs, node].map((all) => all[i]?.join(" = "));
    if (onXs !== onNode) {
      throw new RigError(
        `report ${i + 1} differs\n  on XS:   ${onXs}\n  on Node: ${onNode}`,
      );
    }
  }
  return xs;
}

function samplesOf(log: Log): Map<string, Sample[]> {
  const samples = new Map<string, Sample[]>();
  for (const [label, sample] of samplesIn(log)) {
    if (!samples.get(label)?.push(sample)) samples.set(label, [sample]);
  }
  samples.delete(UNCOUNTED);
  return samples;
}

function sourceOf(module: Module, jsLine: number): string {
  const { file, line } = placeOf(module, jsLine);
  return `${relative(PACKAGE_ROOT, file)}:${line}`;
}

function profileOf(log: Log, modules: Module[]): Outcome["lines"] {
  const sites = sitesIn(log);
  const places = new Map<string, string>();
  const profile: Outcome["lines"] = new Map();
  for (const line of entriesOf(log, "line")) {
    const [label, , , , site] = line;
    if (label === UNCOUNTED) continue;
    const { module: name, line: number } = sites[+site];
    const key = `${name}:${number}`;
    const module = modules.find((each) => each.name === name)!;
    const place = places.get(key) ?? sourceOf(module, number);
    places.set(key, place);

    const costs = profile.get(label) ?? new Map<string, Cost>();
    addCost(costs, place, costOf(line));
    profile.set(label, costs);
  }
  return profile;
}
