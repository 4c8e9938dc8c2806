/** Has Node load the engine's modules with their kernels bound to the addon: see on-kernels.ts. */
import fs from "node:fs";
import { createRequire, register } from "node:module";
import { isMainThread } from "node:worker_threads";

const { addon, modules } = JSON.parse(
  fs.readFileSync(process.env.POCOCASTER_KERNELS, "utf8"),
);

if (isMainThread) {
  const kernels = createRequire(import.meta.url)(addon);
  globalThis.native = (name) => kernels[name.replace("xs_pc_", "")];
  // What the tests start need not run under ASan.
  delete process.env.LD_PRELOAD;
  register(import.meta.url);
}

export function load(url, context, next) {
  const source = modules[url.replace(/\?.*/, "")];
  return source
    ? { format: "module", source, shortCircuit: true }
    : next(url, context);
}
