/** The most instructions that each of our rows may take: budgets.json. */
import { readFileSync, writeFileSync } from "node:fs";
import { grouped } from "./print.js";
import { type Row, isOurs } from "./rows.js";

export type Budgets = Record<string, { mean: number; worst: number }>;

const FILE = new URL("budgets.json", import.meta.url);

/** Counts are exact, but another release of the compiler moves them a little. */
const HEADROOM = 1.02;

const keyOf = (row: Row) => `${row.case} ${row.variant}`;

export function readBudgets(): Budgets {
  return JSON.parse(readFileSync(FILE, "utf8"));
}

/** Sets the budgets of these rows from their counts, and keeps the others. */
export function recordBudgets(rows: Row[]): void {
  const budgets = readBudgets();
  for (const row of rows.filter(isOurs)) {
    budgets[keyOf(row)] = {
      mean: Math.ceil(row.meanInstructions * HEADROOM),
      worst: Math.ceil(row.worstInstructions * HEADROOM),
    };
  }
  const lines = Object.entries(budgets).map(
    ([key, { mean, worst }]) =>
      `  "${key}": { "mean": ${mean}, "worst": ${worst} }`,
  );
  writeFileSync(FILE, `{\n${lines.join(",\n")}\n}\n`);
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
