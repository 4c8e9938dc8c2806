/** The most instructions that each of our rows may take: budgets.json. */
import { readFileSync, writeFileSync } from "node:fs";
import { grouped } from "./print.js";
import { type Row, isOurs } from "./rows.js";

export type Budgets = Record<string, { mean: number; worst: number }>;

const FILE = new URL("budgets.json", import.meta.url);

/** Counts are exact, but another release of the compiler moves them a little. */
const HEADROOM = 1.02;

/** More than this is a regression, unless somebody says that it is not. */
const LARGEST_RISE = 1.1;

const keyOf = (row: Row) => `${row.case} ${row.variant}`;

export function readBudgets(): Budgets {
  return JSON.parse(readFileSync(FILE, "utf8"));
}

export function writeBudgets(budgets: Budgets): void {
  const lines = Object.entries(budgets).map(
    ([key, { mean, worst }]) =>
      `  "${key}": { "mean": ${mean}, "worst": ${worst} }`,
  );
  writeFileSync(FILE, `{\n${lines.join(",\n")}\n}\n`);
}

/**
 * The budgets that follow from a run, and a line for each that it refuses to raise.
 * A budget goes when its case has run without that row, or is no longer in `cases`.
 */
export function revisedBudgets(
  old: Budgets,
  rows: Row[],
  cases: string[],
  mayRise: (name: string) => boolean,
): { budgets: Budgets; refusals: string[] } {
  const stillExists = (key: string) => {
    const [name] = key.split(" ");
    const measured = rows.filter((row) => row.case === name).map(keyOf);
    return measured.length > 0 ? measured.includes(key) : cases.includes(name);
  };
  const budgets = Object.fromEntries(
    Object.entries(old).filter(([key]) => stillExists(key)),
  );
  const refusals = [];
  for (const row of rows.filter(isOurs)) {
    const key = keyOf(row);
    const mean = Math.ceil(row.meanInstructions * HEADROOM);
    const worst = Math.ceil(row.worstInstructions * HEADROOM);
    const was = old[key] ?? { mean, worst };
    const rise = Math.max(mean / was.mean, worst / was.worst);
    if (rise > LARGEST_RISE && !mayRise(row.case)) {
      refusals.push(
        `${key} would rise ${rise.toFixed(2)} times, so its budget is unchanged. If you mean it, add --allow-rise ${row.case}`,
      );
    } else budgets[key] = { mean, worst };
  }
  return { budgets, refusals };
}

/** A line for each budget that is passed or missing. */
export function passedBudgets(rows: Row[], budgets: Budgets): string[] {
  return rows.filter(isOurs).flatMap((row) => {
    const key = keyOf(row);
    if (!budgets[key]) return `${key} has no budget: give it one with --record`;
    return (["mean", "worst"] as const).flatMap((field) => {
      const [count, budget] = [
        row[`${field}Instructions`],
        budgets[key][field],
      ];
      if (count <= budget) return [];
      return `${key}: the ${field} is ${grouped(count)}, over its budget of ${grouped(budget)}`;
    });
  });
}
