/** What a program may ask of the rig. Each runs twice, on XS and on Node, and must report the same. */
import type { Screen } from "../../src/app/app.js";

export interface Rig {
  /** The job's `input`, passed as JSON. */
  readonly input: unknown;
  /** One of the job's files, outside XS's heap as a resource in flash is. */
  file(name: string): ArrayBufferLike;
  /** Calls `work`, and records its cost as one sample: under the string that it returns, if any. */
  measure(label: string, work: () => unknown): void;
  /** Records a result: one line, with no tab. */
  report(label: string, value: number | string | boolean): void;

  // On XS the screen has the native painter, and on Node the reference painter.

  /** A program has one, of at most 320×240. Its `drawView` does the painter's set-up. */
  openScreen(width: number, height: number): Screen;
  /** The pixel loop for the last view drawn, in bands as on a device. On XS it counts the pixels. */
  paint(alongColumns: boolean): number | void;
  /** Shows what has been drawn since the last call; a view, only if it was painted. */
  show(): void;
  /** Folds the pixels that are showing into a hash. */
  hashPixels(hash: number): number;
}

/** The label of a sample that is to be dropped. */
export const UNCOUNTED = "(uncounted)";

/** A program's module exports one of these as its default. */
export type Program = (rig: Rig) => void;

export interface Job {
  /** The path of the program's module. */
  program: string;
  input?: unknown;
  files?: Record<string, ArrayBufferView>;
}

export interface Cost {
  instructions: number;
  floatOps: number;
  bytes: number;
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
