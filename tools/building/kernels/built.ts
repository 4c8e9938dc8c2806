import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "../../root.js";
import {
  APP_MANIFEST,
  type Edits,
  HOST,
  INDEX,
  SOURCE,
  typeScriptIn,
} from "./modules.js";

/** What kernels.json holds. `digest` is that of the source that it was made from. */
export interface Built {
  digest: string;
  edits: Edits;
}

/** Only a checkout has the translator's source. */
const TRANSLATOR = path.join(PACKAGE_ROOT, "tools/building/kernels");

/** Describes dist/xs. In a checkout whose engine has changed, it builds that again first. */
export async function builtEngine(): Promise<Built> {
  const read = (): Built => JSON.parse(fs.readFileSync(INDEX, "utf8"));
  if (!fs.existsSync(TRANSLATOR)) return read();
  const hash = createHash("sha256");
  for (const file of [SOURCE, HOST, TRANSLATOR].flatMap(typeScriptIn)) {
    hash
      .update(path.relative(PACKAGE_ROOT, file))
      .update(fs.readFileSync(file));
  }
  const digest = hash.digest("hex");
  if (!fs.existsSync(INDEX) || read().digest !== digest) {
    await (await import("./build.js")).buildEngine(digest);
  }
  return read();
}

/**
 * Makes sure of dist/xs/app, the engine as XS takes it. The package leaves that
 * out, since every project commits a copy of the package: it is made on first use.
 */
export async function prepareEngineForXs(): Promise<void> {
  const { digest } = await builtEngine();
  if (fs.existsSync(APP_MANIFEST)) return;
  await (await import("./build.js")).buildEngine(digest);
}
