import path from "node:path";

/** Where in a user's file something is. Lines and columns count from 1. */
export interface Place {
  file: string;
  line?: number;
  column?: number;
}

/** A path from the current folder, unless it would have to climb out of that. */
export function plainPath(file: string): string {
  return file.startsWith("../") ? path.resolve(file) : file;
}

/** `file:line:column`. The whole file is named by its start. */
export function describePlace({ file, line = 1, column = 1 }: Place): string {
  return `${file}:${line}:${column}`;
}

/** `file:line:column: message`. */
export function describeAt(place: Place, message: string): string {
  return `${describePlace(place)}: ${message}`;
}

/** Bad input. Its message is complete, and is shown without a stack trace. */
export class Problem extends Error {
  constructor(
    readonly place: Place,
    readonly reason: string,
  ) {
    super(describeAt(place, reason));
  }
}

/** Reports something that does not stop the work. */
export type Warn = (place: Place, message: string) => void;
