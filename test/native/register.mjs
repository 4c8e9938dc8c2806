/** Has Node load the engine's modules with their kernels bound to the addon: see on-kernels.ts. */
import fs from "node:fs";
import { createRequire, register } from "node:module";
import { isMainThread } from "node:worker_threads";

const { addon, modules } = JSON.parse(
  fs.readFileSync(process.env.POCOCASTER_KERNELS, "utf8"),
);

if (isMainThread) {
  const kernels = createRequire(import.meta.url)(addon);
  let bound = 0;
  globalThis.native = (name) => {
    bound++;
    const kernel = kernels[name.replace("xs_pcEngine_", "")];
    return kernel.isClosure ? (self) => kernel.bind(self) : kernel;
  };
  // What the tests start need not run under ASan.
  delete process.env.LD_PRELOAD;
  register(import.meta.url);
  process.on("exit", () => {
    if (bound > 0) return;
    console.error("No kernel was bound to its C, so the tests ran as script.");
    process.exitCode = 1;
  });
}

export function load(url, context, next) {
  const source = modules[url.replace(/\?.*/, "")];
  return source
    ? { format: "module", source, shortCircuit: true }
    : next(url, context);
}
