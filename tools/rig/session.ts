/** Builds the machine once, then runs jobs on XS and checks each against Node. */
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { builtEngine } from "../kernels/built.js";
import { compileMachine } from "./compile.js";
import { type Log, runOnNode, runOnXs } from "./engines.js";
import { type Module, moduleLoader, sourceOf } from "./modules.js";
import {
  type Cost,
  type Job,
  RigError,
  type Sample,
  UNCOUNTED,
  addCost,
} from "./rig.js";
import { RIG, checkToolchain, installPackages } from "./toolchain.js";

const SCREEN = join(RIG, "guest/screen.ts");
const FRAME = join(RIG, "guest/frame.ts");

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
  const gccVersion = await checkToolchain();
  const packages = await installPackages(RIG, "XS");
  const asScript = moduleLoader(libraries, []);
  const asApp = moduleLoader(libraries, (await builtEngine()).kernels);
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
    const onXs = (job.isInterpreted ? asScript : asApp)(job.program, SCREEN);
    const [xs, node] = await Promise.allSettled([
      runOnXs(machine, await layOut(job, onXs, home)),
      runOnNode(await layOut(job, asScript(job.program, FRAME), home)),
    ]);
    if (node.status === "rejected") throw node.reason;
    if (xs.status === "rejected") throw xs.reason;
    return {
      reports: agreed(
        linesOf(xs.value, "report"),
        linesOf(node.value, "report"),
      ),
      samples: relabel(job, samplesOf(xs.value)),
      lines: relabel(job, profileOf(xs.value, onXs)),
    };
  }
  return { run, close };
}

/** Writes a job's files in a new folder. The modules start with its program and its screen. */
async function layOut(job: Job, modules: Module[], home: string) {
  const folder = await mkdtemp(join(home, "job-"));
  const main = `import program from "${modules[0].name}";
    import { addScreen } from "${modules[1].name}";
    export default function (rig) {
      rig.input = ${JSON.stringify(job.input)};
      rig.isInterpreted = ${!!job.isInterpreted};
      addScreen(rig);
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
  return folder;
}

function relabel<T>({ isInterpreted }: Job, all: Map<string, T>) {
  const prefix = isInterpreted ? "pococaster-script" : "pococaster";
  return new Map(
    [...all].map(([label, each]) => [
      label.replace(/^pococaster/, prefix),
      each,
    ]),
  );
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

function samplesOf(log: Log): Map<string, Sample[]> {
  const [empty, ...lines] = linesOf(log, "cost");
  const samples = new Map<string, Sample[]>();
  for (const line of lines) {
    const painting = { instructions: +line[4], pixels: +line[5] };
    const cost = { ...costOf(line), painting };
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
