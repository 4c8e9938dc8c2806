import type { Writable } from "node:stream";

/** Sends what a game's code logs to a stream while some work runs it. */
export async function withLogsTo<T>(
  stream: Writable,
  work: () => Promise<T>,
): Promise<T> {
  const usual = console;
  globalThis.console = new console.Console(stream);
  return work().finally(() => (globalThis.console = usual));
}
