import type { Problem } from "../problem.js";

/** Makes the error that names the sound file being read. */
export type Refuse = (reason: string) => Problem;
