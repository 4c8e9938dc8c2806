/** What the simulator serves, kept up to date with the user's files. */
import { createHash } from "node:crypto";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Problem, type Warn, describeAt } from "../../tools/problem.js";
import type { Project } from "../../tools/project.js";
import type { Status } from "../page/status.js";
import { type Bundle, bundleGame, bundlePage } from "./bundle.js";
import { type Stamps, anyChanged, stampFiles, stampsAfter } from "./watch.js";

export interface Site {
  status: Status;
  bundle: Bundle;
  /** There is none until a build has succeeded. */
  pack?: Uint8Array;
}

/** Reads a level or project afresh. */
export type Load = (warn: Warn) => Promise<Project>;

const POLL_MS = 150;

/**
 * A failed build cannot say which files would mend it, so it is also tried again
 * by the clock: less often if it is slow, or if nothing has been saved for long.
 */
function retryPause(buildMs: number, idleMs: number): number {
  return Math.max(1000, buildMs * 10, idleMs / 30);
}

/** Builds the site, and again whenever a file that it was made from changes. */
export async function* buildSites(load: Load): AsyncGenerator<Site, never> {
  let site: Site | undefined;
  let stamps: Stamps = new Map();
  let lastSave = Date.now();
  for (;;) {
    const started = Date.now();
    const before = stampFiles(stamps.keys());
    const files = new Set<string>();
    site = await build(load, site, files);
    const failed = site.status.error !== undefined;
    if (failed) for (const file of before.keys()) files.add(file);
    stamps = stampsAfter(files, before, started);

    const now = Date.now();
    const pause = failed ? retryPause(now - started, now - lastSave) : Infinity;
    yield site;
    do await sleep(POLL_MS);
    while (Date.now() < now + pause && !anyChanged(stamps));
    if (anyChanged(stamps)) lastSave = Date.now();
  }
}

/** Never throws for bad input: the error goes in the status. Adds what it read to `files`. */
async function build(
  load: Load,
  last: Site | undefined,
  files: Set<string>,
): Promise<Site> {
  const warnings: string[] = [];
  try {
    const project = await load((place, message) => {
      warnings.push(describeAt(place, `warning: ${message}`));
    });
    for (const file of project.files) files.add(file);
    const bundle = await bundleGame(project.game);
    for (const file of bundle.files) files.add(file);
    const { name, pack } = project;
    const status = {
      build: digest(bundle.script, pack),
      name,
      project: digest(path.resolve(project.root, name)),
      warnings,
    };
    return { status, bundle, pack };
  } catch (error) {
    if (error instanceof Problem) files.add(error.place.file);
    const site = last ?? {
      status: { build: "none", name: "", project: "", warnings },
      bundle: await bundlePage(),
    };
    const message = error instanceof Error ? error.message : String(error);
    return { ...site, status: { ...site.status, error: message, warnings } };
  }
}

function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 16);
}
