/** Starts the thread of build.ts, and keeps an eye on it. */
import { Session } from "node:inspector";
import path from "node:path";
import { Worker } from "node:worker_threads";
import type { Job, Outcome } from "./build.js";

export interface Builder {
  /** Resolves when the build ends, or is found to be stuck. */
  build(): Promise<Outcome>;
  /** Resolves if a stuck build ends after all. */
  finish(): Promise<Outcome>;
  /** It is still in a build, or has died: either way, it cannot take another. */
  readonly isSpent: boolean;
  stop(): Promise<unknown>;
}

const CHECK_MS = 1000;

export function startBuilder(job: Job): Builder {
  const worker = startThread(job);
  let isSpent = false;
  let answer: (outcome: Outcome) => void;
  let last: Promise<Outcome>;
  let end: (outcome: Outcome) => void;

  worker.on("message", (outcome: Outcome) => {
    isSpent = outcome.isStuck === true;
    answer(outcome);
    if (!isSpent) end(outcome);
  });
  const die = (error: string) => {
    isSpent = true;
    for (const settle of [answer, end]) {
      settle({ error, warnings: [], files: [] });
    }
  };
  worker.on("error", (error) => die(`the build has failed: ${error}`));
  worker.on("exit", () => die("a module of the project has ended the build"));

  return {
    async build() {
      last = new Promise((resolve) => (end = resolve));
      const first = new Promise<Outcome>((resolve) => (answer = resolve));
      worker.postMessage("build");
      const timer = setInterval(askIfStuck, CHECK_MS);
      return first.finally(() => clearInterval(timer));
    },
    finish: () => last,
    get isSpent() {
      return isSpent;
    },
    stop: () => worker.terminate(),
  };
}

function startThread(workerData: Job): Worker {
  const extension = path.extname(import.meta.url);
  const url = new URL(`build${extension}`, import.meta.url);
  if (extension === ".js") return new Worker(url, { workerData });
  // In a checkout this runs from source, and a thread does not inherit tsx.
  const [tsx, source] = [import.meta.resolve("tsx/esm/api"), url.href].map(
    (it) => `import(${JSON.stringify(it)})`,
  );
  const script = `${tsx}.then((tsx) => (tsx.register(), ${source}))`;
  return new Worker(script, { workerData, eval: true, execArgv: [] });
}

let inspector: Session | undefined;
const threads = new Set<string>();

/** A thread in a loop reads no message, but the inspector can interrupt it. This opens no port. */
function askIfStuck(): void {
  if (!inspector) {
    inspector = new Session();
    inspector.connect();
    inspector.on("NodeWorker.attachedToWorker", ({ params }) => {
      threads.add(params.sessionId);
    });
    inspector.on("NodeWorker.detachedFromWorker", ({ params }) => {
      threads.delete(params.sessionId);
    });
    inspector.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
  }
  const message = JSON.stringify({
    id: 1,
    method: "Runtime.evaluate",
    params: { expression: "globalThis.reportIfStuck?.()" },
  });
  for (const sessionId of threads) {
    inspector.post("NodeWorker.sendMessageToWorker", { sessionId, message });
  }
}
