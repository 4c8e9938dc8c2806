/** XS has `trace` and no `console`. Importing this gives a game the one that it has in a browser. */

function log(...values: unknown[]): void {
  trace(`${values.map(describe).join(" ")}\n`);
}

function describe(value: unknown): string {
  if (value instanceof Error) return value.stack ?? String(value);
  if (typeof value !== "object" || value === null) return String(value);
  const seen: unknown[] = [];
  // Nothing may throw, even for an object that holds itself: a debugger would stop there.
  return JSON.stringify(value, (_, part) => {
    if (typeof part === "bigint") return String(part);
    if (typeof part !== "object" || part === null) return part;
    if (seen.includes(part)) return "(as before)";
    seen.push(part);
    return Symbol.iterator in part ? Array.from(part) : part;
  });
}

Object.assign(globalThis, {
  console: Object.freeze({ log, info: log, debug: log, warn: log, error: log }),
});
