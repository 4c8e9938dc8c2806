/** Compiles translated kernels into a Node addon, under ASan and UBSan. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import headers from "node-api-headers";
import { PACKAGE_ROOT } from "../../tools/root.js";

const GLUE = path.join(PACKAGE_ROOT, "host/kernels");
const ADDON = path.join(PACKAGE_ROOT, "test/native/addon.c");

/**
 * `folder` has kernels.c and kernels.h. With `traps`, a result past 32 bits is an error.
 * One that `counts` its branches for gcov has no sanitizers, and is made in that folder.
 */
export function compileAddon(
  folder,
  { traps, whose = "Engine", counts = false },
) {
  const kernels = path.join(folder, "kernels.c");
  const hash = createHash("sha256").update(`${traps}`);
  const glue = ["arithmetic.h", "crossing.h"].map((at) => path.join(GLUE, at));
  for (const file of [kernels, ADDON, ...glue]) {
    hash.update(fs.readFileSync(file));
  }
  const name = `kernels-${hash.digest("hex").slice(0, 12)}.node`;
  const home = counts ? folder : path.join(PACKAGE_ROOT, "build", "addons");
  const output = path.join(home, name);
  if (fs.existsSync(output)) return output;

  fs.mkdirSync(path.dirname(output), { recursive: true });
  // Unoptimised, it compiles several times faster, and the sanitizers see every step.
  execFileSync("gcc", [
    ...["-std=c99", "-Wall", "-Wextra", "-Wno-type-limits", "-shared", "-fPIC"],
    ...["-Werror", "-Wno-tautological-compare", "-Wno-bool-compare"],
    ...[
      "-Wno-int-in-bool-context",
      "-Wno-bool-operation",
      "-g1",
      "-fmax-errors=3",
      "-fno-diagnostics-show-caret",
    ],
    // Inlined, each check of an index would count as a branch of the line that it is in.
    ...(counts
      ? ["--coverage", "-Dalways_inline=unused"]
      : ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]),
    `-DPC_TRAP=${Number(traps)}`,
    ...["-DPC_HANDLES", "-DPC_IDS_CONST=", `-DPC_UNIT=pc${whose}`],
    `-DPC_UNIT_IDS=pc${whose}Ids`,
    ...[GLUE, folder, headers.include_dir].map((each) => `-I${each}`),
    ...[kernels, ADDON, "-o", `${output}.${process.pid}`],
  ]);
  fs.renameSync(`${output}.${process.pid}`, output);
  return output;
}

/** The environment of a Node that can load such an addon. */
export function sanitizedEnvironment() {
  const library = execFileSync("gcc", ["-print-file-name=libasan.so"]);
  return {
    ...process.env,
    LD_PRELOAD: `${library}`.trim(),
    ASAN_OPTIONS: "detect_leaks=0",
  };
}
