import { createHash } from "node:crypto";
import fs from "node:fs";
import { SOURCE, typeScriptIn } from "../../building/kernels/modules.js";
import { packageVersion } from "../../root.js";

/** The package's version, and a digest of the engine, since clones of one version may differ. */
export function engineVersion(): string {
  const read = (file: string) =>
    fs.readFileSync(file, "utf8").replaceAll("\r", "");
  const hash = createHash("sha256");
  // Sorted by what they hold, since the order of paths depends on the system.
  for (const text of typeScriptIn(SOURCE).map(read).sort()) hash.update(text);
  return `${packageVersion()}+${hash.digest("hex").slice(0, 8)}`;
}
