/** The benchmark's results, as `--json` prints them. */
import type { Case } from "./cases.js";
import { type Cost, RigError, type Sample } from "../tools/running/rig/rig.js";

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
  /** For painters, the mean and the worst sample. */
  instructionsPerPixel?: number;
  worstPerPixel?: number;
}

function rowOf(name: string, variant: string, costs: Cost[]): Row {
  const mean = (field: keyof Cost) =>
    costs.reduce((sum, cost) => sum + cost[field], 0) / costs.length;
  const sorted = costs.map((cost) => cost.instructions).sort((a, b) => a - b);
  return {
    case: name,
    variant,
    samples: costs.length,
    meanInstructions: Math.round(mean("instructions")),
    p99Instructions: sorted[Math.ceil((sorted.length * 99) / 100) - 1],
    worstInstructions: sorted[sorted.length - 1],
    floatOps: Math.ceil(mean("floatOps")),
    bytesAllocated: Math.ceil(mean("bytes")),
  };
}

/**
 * The rows of one label: the script's, and that of the painters which ran in the
 * band callback. A case about painting has only the second, under the label itself.
 */
export function rowsOf(
  owner: Pick<Case, "name" | "painting">,
  variant: string,
  samples: Sample[],
): Row[] {
  const script = rowOf(owner.name, variant, samples);
  const painted = samples.filter(({ painting }) => painting.pixels > 0);
  if (owner.painting === "none" || painted.length === 0) return [script];

  const isOnly = owner.painting === "only";
  const each = painted.map(({ painting }) => painting);
  const total = (field: "instructions" | "pixels") =>
    each.reduce((sum, painting) => sum + painting[field], 0);
  const rounded = (ratio: number) => Math.ceil(ratio * 100) / 100;
  const painters = {
    ...rowOf(
      owner.name,
      isOnly ? variant : `${variant}-pixels`,
      painted.map((sample) => ({
        ...(isOnly ? sample : { floatOps: 0, bytes: 0 }),
        instructions: sample.painting.instructions,
      })),
    ),
    instructionsPerPixel: rounded(total("instructions") / total("pixels")),
    worstPerPixel: rounded(
      Math.max(
        ...each.map(({ instructions, pixels }) => instructions / pixels),
      ),
    ),
  };
  return isOnly ? [painters] : [script, painters];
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
