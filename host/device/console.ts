/** XS has `trace` and no `console`. Importing this gives a game the one that it has in a browser. */

/** How far objects inside objects are shown. It also ends one that holds itself. */
const DEPTH = 2;

function log(...values: unknown[]): void {
  trace(`${values.map((value) => describe(value, DEPTH)).join(" ")}\n`);
}

/** Not JSON.stringify, which on XS throws for a preloaded object. */
function describe(value: unknown, depth: number): string {
  if (value instanceof Error) return value.stack ?? String(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === 0) return "...";
  const inner = (part: unknown) => describe(part, depth - 1);
  if (Symbol.iterator in value) {
    return `[${Array.from(value as Iterable<unknown>, inner).join(", ")}]`;
  }
  const parts = Object.entries(value).map(
    ([key, part]) => `${key}: ${inner(part)}`,
  );
  return `{ ${parts.join(", ")} }`;
}

Object.assign(globalThis, {
  console: Object.freeze({ log, info: log, debug: log, warn: log, error: log }),
});
