/**
 * The thread that builds what the simulator serves. A project's own modules run
 * here, so that an endless loop in one stops this thread and not the server.
 */
import { createHash } from "node:crypto";
import path from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import type { Status } from "../../../sim/page/status.js";
import { findUnreachable } from "../../reading/levels/unreachable.js";
import { lintGame } from "../../building/lint/lint.js";
import { Problem, type Warn, describeAt } from "../../problem.js";
import { builtLevels } from "../../building/project/built.js";
import { type Bundle, codeChecksum } from "../../building/project/bundle.js";
import { placesIn, running } from "../../building/project/module.js";
import { bundleSimulator } from "../../building/project/page.js";
import {
  type ProjectOptions,
  packOf,
  readSources,
} from "../../building/project/sources.js";

export interface Site {
  status: Status;
  bundle: Bundle;
  /** There is none until a build has succeeded. */
  pack?: Uint8Array;
}

export interface Job {
  target: string | undefined;
  options: ProjectOptions;
}

/** The thread's answer to any message. */
export interface Outcome {
  /** There is none if the build failed. */
  site?: Site;
  error?: string;
  warnings: string[];
  /** What it read. */
  files: string[];
  /** The build goes on, and another outcome may follow. */
  isStuck?: boolean;
}

const PATIENCE_SECONDS = 5;

async function build({ target, options }: Job): Promise<Outcome> {
  const warnings: string[] = [];
  const files: string[] = [];
  const warn: Warn = (place, message) => {
    warnings.push(describeAt(place, `warning: ${message}`));
  };
  try {
    const sources = await readSources(target, options, warn);
    const { name, root, game } = sources;
    files.push(...sources.files);
    const pack = await packOf(sources);
    for (const level of builtLevels(sources)) findUnreachable(level, warn);
    const bundle = await bundleSimulator(game);
    files.push(...bundle.files);
    // What the top level throws is left for the page to show, as it loads the game.
    const faults = game ? await lintGame(game).catch(() => []) : [];
    const status = {
      build: digest(bundle.script, pack),
      code: await codeChecksum(game),
      name,
      project: digest(path.resolve(root, name)),
      id: game && !sources.needsId ? sources.identity.id : undefined,
      error: faults.map(({ message }) => message).join("\n") || undefined,
      warnings,
    };
    return { site: { status, bundle, pack }, warnings, files };
  } catch (error) {
    if (error instanceof Problem) files.push(error.place.file);
    const message = error instanceof Error ? error.message : String(error);
    return { error: message, warnings, files };
  }
}

function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 16);
}

/** The inspector calls this on top of whatever is running, so its stack shows where that is. */
function reportIfStuck(): void {
  if (!running || Date.now() < running.sinceMs + PATIENCE_SECONDS * 1000)
    return;
  const { module } = running;
  const [place = { file: module.file }] = placesIn(module, new Error().stack!);
  const message = `this is still running after ${PATIENCE_SECONDS} seconds: is it an endless loop?`;
  const error = describeAt(place, message);
  send({ error, warnings: [], files: module.files, isStuck: true });
}

const send = (outcome: Outcome) => parentPort!.postMessage(outcome);

Object.assign(globalThis, { reportIfStuck });
parentPort!.on("message", async () => send(await build(workerData)));
