/**
 * Which branches of the engine's kernels their C has taken, by gcov. See `--coverage` in on-kernels.ts.
 *
 * Each condition has two marks, with `+` for a way that was taken and `-` for one that was not.
 * The checks of indexes and divisors are left out, since no kernel of the engine's may fail one.
 */
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "../../tools/root.js";

const MARK = /^#line (\d+)(?: "(.*)")?$/;

/** The translator's own choice between a hot loop and its checked copy. Neither is a branch of the source. */
const HOT_GUARD = /^ *if \(PC_LIKELY\(.*pcFits/;
const CHECKED_COPY = /^( *)\} else for \(/;

/** The C with its `#line`s blank, so that gcov tells apart the lines that one line of source became. */
export function withoutMarks(code) {
  return code.replace(new RegExp(MARK, "gm"), "");
}

/**
 * For each line of C, the `file:line` of its source and its rank among that one's
 * lines in its function. A function may be translated several times, and its copies then have the same keys.
 */
function sourcesOf(code) {
  let [file, line, skipsTo] = [];
  let ranks = new Map();
  return code.split("\n").map((text) => {
    const mark = MARK.exec(text);
    if (mark?.[2]) [file, ranks] = [mark[2], new Map()];
    if (mark) line = mark[1];
    const copy = CHECKED_COPY.exec(text);
    if (copy) skipsTo = `${copy[1]}}`;
    if (skipsTo) {
      if (text === skipsTo) skipsTo = undefined;
      return undefined;
    }
    if (mark || !file || HOT_GUARD.test(text) || /pcEnter\(\)/.test(text))
      return undefined;
    const place = `${file}:${line}`;
    ranks.set(place, (ranks.get(place) ?? 0) + 1);
    return { place, rank: ranks.get(place) };
  });
}

/** `folder` has the counts of an addon that was compiled from `withoutMarks(code)`. */
export function readCoverage(folder, code) {
  const counts = fs
    .readdirSync(folder)
    .find((name) => /kernels\.gcda$/.test(name));
  const json = execFileSync(
    "gcov",
    ["--branch-probabilities", "--json-format", "--stdout", counts],
    {
      cwd: folder,
      maxBuffer: 1 << 30,
    },
  );
  const { lines } = JSON.parse(json).files.find(
    ({ file }) => path.basename(file) === "kernels.c",
  );
  const sources = sourcesOf(code);
  const merged = new Map();
  for (const { line_number: number, count, branches } of lines) {
    const source = sources[number - 1];
    if (!source) continue;
    const key = `${source.place} ${source.rank} ${branches.length}`;
    const before = merged.get(key);
    merged.set(key, {
      place: source.place,
      hasRun: count > 0 || Boolean(before?.hasRun),
      taken: branches.map(
        (branch, i) => branch.count > 0 || Boolean(before?.taken[i]),
      ),
    });
  }

  const places = new Map();
  for (const { place, hasRun, taken } of merged.values()) {
    const before = places.get(place) ?? { hasRun, taken: [] };
    places.set(place, {
      hasRun: hasRun || before.hasRun,
      taken: [...before.taken, ...taken],
    });
  }
  return places;
}

/** A line for each line of source that has not run, or has a branch that was not taken; and the totals. */
export function describeCoverage(places) {
  const gaps = [...places]
    .filter(([, { hasRun, taken }]) => !hasRun || taken.includes(false))
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([place, { hasRun, taken }]) => {
      const [file, line] = place.split(":");
      const source = fs.readFileSync(path.join(PACKAGE_ROOT, file), "utf8");
      const marks = taken.map((isTaken) => (isTaken ? "+" : "-")).join("");
      return `${place}: ${hasRun ? marks : "never runs"}: ${source.split("\n")[line - 1].trim()}`;
    });
  const all = [...places.values()];
  const share = (flags, what) => {
    const count = flags.filter(Boolean).length;
    const percent = Math.floor((1000 * count) / flags.length) / 10;
    return `${count} of ${flags.length} ${what} (${percent}%)`;
  };
  const branches = share(
    all.flatMap(({ taken }) => taken),
    "branches",
  );
  const lines = share(
    all.map(({ hasRun }) => hasRun),
    "lines",
  );
  return [...gaps, `The C has taken ${branches}, and has run ${lines}.`].join(
    "\n",
  );
}
