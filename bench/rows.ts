/** The benchmark's results, as `--json` prints them. */
import type { Case } from "./cases.js";
import { type Cost, RigError } from "./rig/rig.js";

export interface Row {
  case: string;
  variant: string;
  samples: number;
  meanInstructions: number;
  /** The 99th percentile, by nearest rank. */
  p99Instructions: number;
  worstInstructions: number;
  /** These two are means, rounded up: 0 is none in any sample. */
  floatOps: number;
  bytesAllocated: number;
  /** For the pixel loop, the mean. */
  instructionsPerPixel?: number;
}

export function rowOf(
  owner: Pick<Case, "name" | "pixels">,
  variant: string,
  costs: Cost[],
): Row {
  const mean = (field: keyof Cost) =>
    costs.reduce((sum, cost) => sum + cost[field], 0) / costs.length;
  const pixels = owner.pixels?.[variant];
  const sorted = costs.map((cost) => cost.instructions).sort((a, b) => a - b);
  return {
    case: owner.name,
    variant,
    samples: costs.length,
    meanInstructions: Math.round(mean("instructions")),
    p99Instructions: sorted[Math.ceil((sorted.length * 99) / 100) - 1],
    worstInstructions: sorted[sorted.length - 1],
    floatOps: Math.ceil(mean("floatOps")),
    bytesAllocated: Math.ceil(mean("bytes")),
    ...(pixels && {
      instructionsPerPixel:
        Math.ceil((mean("instructions") * 100) / pixels) / 100,
    }),
  };
}

/** Whether a row measures this project's code, and not a baseline or a peer. */
export function isOurs(row: Row): boolean {
  return row.variant.startsWith("pococaster");
}

export function findRow(rows: Row[], name: string, variant = "pococaster") {
  return rows.find((row) => row.case === name && row.variant === variant);
}

/** A baseline's mean over that of our row which does the same job. */
export function timesOurs(rows: Row[], row: Row): number | undefined {
  const variant = row.variant.endsWith("-spans")
    ? "pococaster-spans"
    : undefined;
  const ours = findRow(rows, row.case, variant);
  if (!ours || isOurs(row)) return undefined;
  return row.meanInstructions / ours.meanInstructions;
}

export function requireRow(rows: Row[], name: string, variant = "pococaster") {
  const row = findRow(rows, name, variant);
  if (!row) throw new RigError(`${name} ${variant} was not measured`);
  return row;
}
