/** As much of an ESP32 build as needs no ESP-IDF. */
import fs from "node:fs";
import path from "node:path";
import { prepareBuild } from "../../../tools/boards/sdk/build.js";
import { runTool } from "../../../tools/boards/sdk/sdk.js";
import { OUTPUT, inPackage, sdk } from "./build.js";

const XS_FOLDERS = ["includes", "sources", "platforms/esp", "platforms/mc"];
const SYSTEM_FOLDERS = [
  ...XS_FOLDERS.map((name) => path.join(sdk.root, "xs", name)),
  path.join(sdk.root, "modules/commodetto"),
];

/** The makefile keeps its own rules, defines and folders. Only the compiler is another, and strict. */
const COMPILER = [
  "ESP_ARCH=riscv",
  "CC=riscv64-unknown-elf-gcc --specs=picolibc.specs -mabi=ilp32",
  `C_FLAGS_SUBPLATFORM=${[
    "-Wall -Wextra -Werror -Wimplicit-function-declaration -fcallgraph-info=su",
    ...SYSTEM_FOLDERS.map((folder) => `-isystem ${folder}`),
  ].join(" ")}`,
];

/** Makes these files of a build's folder. */
function make(work, files, ...settings) {
  const header = path.join(work, "sdkconfig.h");
  const args = ["-f", path.join(work, "makefile"), "-o", header];
  args.push(`SDKCONFIG_H=${header}`, "IDF_VERSION=none");
  args.push(`IDF_PATH=${inPackage("test/sdk/support/idf")}`, ...settings);
  args.push(...files.map((file) => path.join(work, file)));
  return runTool(sdk, "make", args, work);
}

/** Compiles C files of a dry build for RV32, and gives the bytes of flash that they take. */
export function compile({ work }, sources, ...settings) {
  const objects = sources.map((source) => `${source}.o`);
  for (const object of objects) {
    fs.rmSync(path.join(work, object), { force: true });
  }
  make(work, objects, ...COMPILER, ...settings);
  const sizes = runTool(
    sdk,
    "riscv64-unknown-elf-size",
    ["-t", ...objects],
    work,
  );
  const [text, data] = sizes.trim().split("\n").at(-1).match(/\d+/g);
  return +text + +data;
}

/** Compiles and links the app in `folder` for a board. */
export function dryBuild(folder, { platform }, kind = "debug") {
  const build = prepareBuild(sdk, folder, { platform, output: OUTPUT, kind });
  const { work } = build;
  const log = build.log + make(work, ["mc.xs.c", "mc.resources.c"]);
  const read = (file) => fs.readFileSync(path.join(work, file), "utf8");
  return { work, log, read, manifest: JSON.parse(read("manifest_flat.json")) };
}
