import type { BuildFailure } from "esbuild";
import { Problem, plainPath } from "../problem.js";

/** The first fault of a build by esbuild. One that has no place is put in `file`. */
export function problemOf(
  { errors, message }: BuildFailure,
  file: string,
): Problem {
  const { location, text = message } = errors?.[0] ?? {};
  if (!location || location.file.endsWith("<stdin>")) {
    return new Problem({ file }, text);
  }
  // esbuild counts columns in bytes, from 0.
  const before = Buffer.from(location.lineText).subarray(0, location.column);
  const column = before.toString().length + 1;
  return new Problem(
    { file: plainPath(location.file), line: location.line, column },
    text,
  );
}
