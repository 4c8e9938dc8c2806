import type { Problem } from "../../problem.js";

/** Makes the error that names the sound file being read. */
export type Refuse = (reason: string) => Problem;

/** What a library threw, as plain ASCII: it may quote the file's bytes. */
export function causeOf(error: unknown): string {
  const cause = error instanceof Error ? error.message : String(error);
  return cause.replace(/[^ -~]/g, "?");
}
