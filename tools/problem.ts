/** Where in a user's file something is. Lines and columns count from 1. */
export interface Place {
  file: string;
  line?: number;
  column?: number;
}

/** `file:line:column: message`. A fault of the whole file is at its start. */
export function describeAt(place: Place, message: string): string {
  return `${place.file}:${place.line ?? 1}:${place.column ?? 1}: ${message}`;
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
