/** What the simulator serves, kept up to date with the user's files. */
import { setTimeout as sleep } from "node:timers/promises";
import { bundleEmptySimulator } from "../../building/project/page.js";
import type { Job, Outcome, Site } from "./build.js";
import { startBuilder } from "./builder.js";
import { SETTLE_MS, fileSaved } from "./watch.js";

/**
 * A failed build cannot say which files would mend it, so it is also tried again
 * by the clock: less often if it is slow, or if nothing has been saved for long.
 */
function retryPause(buildMs: number, idleMs: number): number {
  return Math.max(1000, Math.min(buildMs * 10, 5000), idleMs / 30);
}

/** Builds the site, and again whenever a file that it was made from changes. */
export async function* buildSites(job: Job): AsyncGenerator<Site, void> {
  let builder = startBuilder(job);
  let site: Site | undefined;
  let files = [job.target ?? "."];
  let [startedMs, savedMs] = [Date.now(), Date.now()];
  let outcome = await builder.build();
  try {
    for (;;) {
      files = [...new Set([...outcome.files, ...(outcome.site ? [] : files)])];
      const pauseMs = retryPause(Date.now() - startedMs, Date.now() - savedMs);
      yield (site = outcome.site ?? (await withError(site, outcome)));

      const waiting = new AbortController();
      const { signal } = waiting;
      const saved = fileSaved(files, startedMs, signal);
      const events: Promise<Outcome | "saved" | "retry">[] = [
        saved.then(() => "saved"),
      ];
      if (outcome.isStuck) events.push(builder.finish());
      else if (!outcome.site) events.push(sleep(pauseMs, "retry", { signal }));
      const event = await Promise.race(events);
      waiting.abort();
      await saved;
      if (typeof event === "object") {
        outcome = event;
        continue;
      }

      if (event === "saved") savedMs = Date.now();
      await sleep(SETTLE_MS);
      if (builder.isSpent) {
        await builder.stop();
        builder = startBuilder(job);
      }
      startedMs = Date.now();
      outcome = await builder.build();
    }
  } finally {
    await builder.stop();
  }
}

/** The last good build plays on, under the error. */
async function withError(
  last: Site | undefined,
  { error, warnings }: Outcome,
): Promise<Site> {
  const site = last ?? {
    status: { build: "none", code: 0, name: "", project: "", warnings },
    bundle: await bundleEmptySimulator(),
  };
  return { ...site, status: { ...site.status, error, warnings } };
}
