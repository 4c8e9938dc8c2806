/**
 * `npm run test:kernels`: runs the engine's unit tests, or the files named, with
 * each kernel in C. The C is under ASan and UBSan, and traps a result past 32 bits.
 *
 * With `--coverage` it then lists each line of a kernel with a branch that the C has not
 * taken. Each condition has two marks: `+` for a way that was taken, and `-` for one that was not.
 */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { builtEngine } from "../../tools/building/kernels/built.js";
import {
  BUILT_APP,
  SOURCE,
  inForm,
} from "../../tools/building/kernels/modules.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { compileAddon, sanitizedEnvironment } from "./addon.js";
import { describeCoverage, readCoverage, withoutMarks } from "./coverage.js";

const counts = process.argv.includes("--coverage");
const named = process.argv.slice(2).filter((name) => name !== "--coverage");

const built = await builtEngine();
const code = fs.readFileSync(path.join(BUILT_APP, "kernels.c"), "utf8");
const folder = counts
  ? path.join(PACKAGE_ROOT, "build", "coverage")
  : BUILT_APP;
if (counts) {
  fs.rmSync(folder, { recursive: true, force: true });
  fs.cpSync(BUILT_APP, folder, { recursive: true });
  fs.writeFileSync(path.join(folder, "kernels.c"), withoutMarks(code));
}
const addon = compileAddon(folder, { traps: true, counts });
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
const folders = [...fs.readdirSync(SOURCE), "snapshot", "demo", "games"]
  .map((name) => path.join("test/unit", name))
  .filter((tests) => fs.existsSync(tests));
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
    env: {
      ...(counts ? process.env : sanitizedEnvironment()),
      POCOCASTER_KERNELS: settings,
    },
  },
);
if (counts) console.log(describeCoverage(readCoverage(folder, code)));
process.exitCode = status ?? 1;
