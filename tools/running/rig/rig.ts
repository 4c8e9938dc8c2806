/** What a program may ask of the rig. Each runs twice, on XS and on Node, and must report the same. */
import type { Screen } from "../../../src/paint/screen.js";

export interface Rig {
  /** The job's `input`, passed as JSON. */
  readonly input: unknown;
  /** Whether kernels run as script on XS. The device's screen runs only painters in C, so it then has only fills. */
  readonly isInterpreted: boolean;
  /** One of the job's files, outside XS's heap as a resource in flash is. */
  file(name: string): ArrayBufferLike;
  /** Calls `work`, and records its cost as one sample: under the string that it returns, if any.
   * The painters that a screen's `end` runs are counted apart, as its `painting`. */
  measure(label: string, work: () => unknown): void;
  /** Records a result: one line, with no tab. */
  report(label: string, value: number | string | boolean): void;

  /**
   * A program has one at a time, of at most 320×240. Its bands run along columns,
   * as on every board, unless `isAcross`.
   */
  openScreen(width: number, height: number, isAcross?: boolean): Screen;
  /** Folds the pixels that are showing into a hash. */
  hashPixels(hash: number): number;
  /** The baseline in plain C, which only XS has: see machine/rays.c. */
  castRays?(...values: (ArrayBufferLike | number)[]): void;
}

/** The label of a sample that is to be dropped. */
export const UNCOUNTED = "(uncounted)";

export interface Job {
  /** The path of the program's module. */
  program: string;
  input?: unknown;
  files?: Record<string, ArrayBufferView>;
  /** Runs kernels as script, to compare their TypeScript on XS with Node's. */
  isInterpreted?: boolean;
}

export interface Cost {
  instructions: number;
  floatOps: number;
  bytes: number;
}

/** What one call of `measure` cost, and apart from that, the pixels that it painted. */
export interface Sample extends Cost {
  painting: { instructions: number; pixels: number };
}

/** Adds a cost to the total that is kept under a name. */
export function addCost(totals: Map<string, Cost>, name: string, cost: Cost) {
  const total = totals.get(name);
  totals.set(name, {
    instructions: cost.instructions + (total?.instructions ?? 0),
    floatOps: cost.floatOps + (total?.floatOps ?? 0),
    bytes: cost.bytes + (total?.bytes ?? 0),
  });
}

/** The rig cannot run, or a program failed: the message says all that is needed. */
export class RigError extends Error {}
