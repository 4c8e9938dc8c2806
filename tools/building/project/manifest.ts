import path from "node:path";
import type { z } from "zod";
import { statOf } from "../../reading/files.js";
import { readJson } from "../../reading/json.js";

/** The part of a project's own manifest.json that a schema picks. Undefined if it has no such file. */
export function readManifest<T>(
  root: string | undefined,
  schema: z.ZodType<T>,
): T | undefined {
  const file = root && path.join(root, "manifest.json");
  return file && statOf(file) ? readJson(file, schema).value : undefined;
}
