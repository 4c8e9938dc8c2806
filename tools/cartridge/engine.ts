import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { SOURCE, typeScriptIn } from "../kernels/modules.js";
import { PACKAGE_ROOT } from "../root.js";

/** The package's version, and a digest of the engine, since clones of one version may differ. */
export function engineVersion(): string {
  const read = (file: string) =>
    fs.readFileSync(file, "utf8").replaceAll("\r", "");
  const hash = createHash("sha256");
  // Sorted by what they hold, since the order of paths depends on the system.
  for (const text of typeScriptIn(SOURCE).map(read).sort()) hash.update(text);
  const { version } = JSON.parse(read(path.join(PACKAGE_ROOT, "package.json")));
  return `${version}+${hash.digest("hex").slice(0, 8)}`;
}
