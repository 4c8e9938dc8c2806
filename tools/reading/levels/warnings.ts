import { type Warn, describeAt } from "../../problem.js";

/** Beyond this many, a file is not a level with slips in it. */
const MAX_WARNINGS = 100;

/**
 * Reports each warning of `read` once, even if it then throws: those in `file`
 * in the order of their lines, and then those in other files.
 */
export function withOrderedWarnings<T>(
  file: string,
  report: Warn,
  read: (warn: Warn) => T,
): T {
  const warnings = new Map<string, Parameters<Warn>>();
  const warn: Warn = (place, message) => {
    const key = describeAt(place, message);
    if (warnings.size > MAX_WARNINGS || warnings.has(key)) return;
    const isLast = warnings.size === MAX_WARNINGS;
    const text = isLast ? "further warnings are left out" : message;
    warnings.set(key, [place, text]);
  };
  try {
    return read(warn);
  } finally {
    const rank = ([{ file: where, line = 1 }]: Parameters<Warn>) =>
      where === file ? line : 2 ** 32 + line;
    const sorted = [...warnings.values()].sort((a, b) => rank(a) - rank(b));
    for (const warning of sorted) report(...warning);
  }
}
