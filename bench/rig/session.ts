/** Builds the machine once, then runs jobs on XS and checks each against Node. */
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compileMachine } from "./compile.js";
import { type Log, runOnNode, runOnXs } from "./engines.js";
import { type Module, moduleLoader, sourceOf } from "./modules.js";
import { type Cost, type Job, RigError, UNCOUNTED, addCost } from "./rig.js";
import { checkToolchain, installPackages } from "./toolchain.js";

export interface Outcome {
  /** The samples under each label, less the cost of calling an empty function. */
  samples: Map<string, Cost[]>;
  /** Each label and value, on which the two engines agree. */
  reports: string[][];
  /** When profiling: under each label, the total cost of each `file:line`. */
  lines: Map<string, Map<string, Cost>>;
}

export interface Session {
  run(job: Job): Promise<Outcome>;
  close(): Promise<void>;
}

export async function openSession({ profile = false } = {}): Promise<Session> {
  const gccVersion = await checkToolchain();
  const packages = await installPackages();
  const modulesOf = moduleLoader(packages);
  const home = await mkdtemp(join(tmpdir(), "pococaster-rig-"));
  const close = () => rm(home, { recursive: true, force: true });
  const machine = join(home, "machine.elf");
  try {
    await compileMachine({ packages, gccVersion, profile }, machine);
  } catch (error) {
    await close();
    throw error;
  }

  async function run(job: Job): Promise<Outcome> {
    const modules = modulesOf(job.program);
    const folder = await mkdtemp(join(home, "job-"));
    await layOut(job, modules, folder);
    const [xs, node] = await Promise.allSettled([
      runOnXs(machine, folder),
      runOnNode(folder),
    ]);
    if (node.status === "rejected") throw node.reason;
    if (xs.status === "rejected") throw xs.reason;
    return {
      reports: agreed(
        linesOf(xs.value, "report"),
        linesOf(node.value, "report"),
      ),
      samples: samplesOf(xs.value),
      lines: profileOf(xs.value, modules),
    };
  }
  return { run, close };
}

async function layOut(job: Job, modules: Module[], folder: string) {
  const main = `import program from "${modules[0].name}";
    export default function (rig) {
      rig.input = ${JSON.stringify(job.input)};
      rig.measure("${UNCOUNTED}", () => {});
      program(rig);
    }`;
  const files = {
    ...job.files,
    ...Object.fromEntries(modules.map(({ name, code }) => [name, code])),
    "main.js": main,
    "package.json": '{ "type": "module" }',
  };
  for (const [name, contents] of Object.entries(files)) {
    await writeFile(join(folder, name), contents);
  }
}

function linesOf(log: Log, kind: string): string[][] {
  return log.filter((line) => line[0] === kind).map((line) => line.slice(1));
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

function costOf([, instructions, floatOps, bytes]: string[]): Cost {
  return { instructions: +instructions, floatOps: +floatOps, bytes: +bytes };
}

function samplesOf(log: Log): Map<string, Cost[]> {
  const [empty, ...lines] = linesOf(log, "cost");
  const samples = new Map<string, Cost[]>();
  for (const line of lines) {
    const cost = costOf(line);
    cost.instructions -= costOf(empty).instructions;
    if (!samples.get(line[0])?.push(cost)) samples.set(line[0], [cost]);
  }
  samples.delete(UNCOUNTED);
  return samples;
}

function profileOf(log: Log, modules: Module[]): Outcome["lines"] {
  const places = new Map<string, string>();
  const profile: Outcome["lines"] = new Map();
  for (const line of linesOf(log, "line")) {
    const [label, , , , name, number] = line;
    if (label === UNCOUNTED) continue;
    const key = `${name}:${number}`;
    const module = modules.find((each) => each.name === name)!;
    const place = places.get(key) ?? sourceOf(module, +number);
    places.set(key, place);

    const costs = profile.get(label) ?? new Map<string, Cost>();
    addCost(costs, place, costOf(line));
    profile.set(label, costs);
  }
  return profile;
}
