/**
 * `npm run test:kernels`: runs the engine's unit tests, or the files named, with
 * each kernel in C. The C is under ASan and UBSan, and traps a result past 32 bits.
 */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { builtEngine } from "../../tools/kernels/built.js";
import { BUILT_APP, SOURCE, inForm } from "../../tools/kernels/modules.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { compileAddon, sanitizedEnvironment } from "./addon.js";

const built = await builtEngine();
const addon = compileAddon(BUILT_APP, { traps: true });
const modules = Object.keys(built.edits).map((file) => {
  const source = path.join(PACKAGE_ROOT, file);
  const { code } = transformSync(inForm("native", built.edits, source), {
    loader: "ts",
    sourcefile: source,
    sourcemap: "inline",
  });
  return [pathToFileURL(source), code];
});
const settings = `${addon}.json`;
fs.writeFileSync(
  settings,
  JSON.stringify({ addon, modules: Object.fromEntries(modules) }),
);

// The tests of each folder of the engine, and those that play the demo and random games.
const folders = [...fs.readdirSync(SOURCE), "demo", "games"]
  .map((name) => path.join("test/unit", name))
  .filter((folder) => fs.existsSync(folder));
const named = process.argv.slice(2);
const { status } = spawnSync(
  process.execPath,
  [
    // Mocha would `require` each test, and that passes by the hook.
    "--no-experimental-require-module",
    ...["--import", "tsx", "--import", "./test/native/register.mjs"],
    ...["node_modules/mocha/bin/mocha.js", "--no-config", "--recursive"],
    ...["--extension=ts", "--reporter=dot", "--timeout=300000"],
    ...(named.length > 0 ? named : folders),
  ],
  {
    stdio: "inherit",
    env: { ...sanitizedEnvironment(), POCOCASTER_KERNELS: settings },
  },
);
process.exitCode = status ?? 1;
