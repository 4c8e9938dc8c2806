/** Builds apps with the real SDK, under build/sdk, where later runs find their work again. */
import fs from "node:fs";
import path from "node:path";
import { builtEngine } from "../../../tools/building/kernels/built.js";
import { PACKAGE_ROOT } from "../../../tools/root.js";
import { prepareBuild } from "../../../tools/boards/sdk/build.js";
import { findSdk, runTool } from "../../../tools/boards/sdk/sdk.js";

function requireSdk() {
  try {
    return findSdk();
  } catch (error) {
    console.error(`test:sdk cannot run: ${error.message}`);
    process.exit(1);
  }
}

export const sdk = requireSdk();
await builtEngine();

export const OUTPUT = path.join(PACKAGE_ROOT, "build", "sdk");
// mcconfig refuses an output folder that is not there.
fs.mkdirSync(OUTPUT, { recursive: true });

export const inPackage = (...names) => path.join(PACKAGE_ROOT, ...names);

/** Half of each XS heap that the SDK gives a board, and half of our stack. */
export const HALF_MEMORY = {
  static: 0,
  chunk: { initial: 78848 / 2, incremental: 0 },
  heap: { initial: 4928 / 2, incremental: 0 },
  stack: 512,
};

export const SMALL_RAM = JSON.parse(
  fs.readFileSync(inPackage("host/manifest-small-ram.json"), "utf8"),
).creation;

/** Makes a folder for an app, whose saved values stay in it. */
export function writeFolder(name, manifest, files = {}) {
  const folder = path.join(OUTPUT, "apps", name);
  fs.mkdirSync(folder, { recursive: true });
  const config = { file: { root: `${folder}/` }, ...manifest.config };
  const all = {
    ...files,
    "manifest.json": JSON.stringify({ ...manifest, config }),
  };
  for (const [file, contents] of Object.entries(all)) {
    const target = path.join(folder, file);
    const bytes = Buffer.from(contents);
    if (!fs.existsSync(target) || !bytes.equals(fs.readFileSync(target))) {
      fs.writeFileSync(target, bytes);
    }
  }
  return folder;
}

const built = new Map();

/**
 * An app for the simulator, with `settings` as on mcconfig's command line. The
 * runner's frames take no time, so it would draw between ticks: `ticksOnly` makes
 * each of its turns a tick and a frame.
 */
export function buildApp(
  folder,
  {
    rotation = 90,
    format = "RGB565LE",
    settings: given = [],
    debug = false,
    ticksOnly = true,
  } = {},
) {
  const settings = ticksOnly ? [...given, "ticksOnly=1"] : given;
  const kind = debug ? "debug" : "release";
  const name = [
    path.basename(folder),
    kind,
    rotation,
    format,
    ...settings,
  ].join("-");
  if (!built.has(name)) {
    const { args, bin } = prepareBuild(sdk, folder, {
      platform: "sim",
      output: OUTPUT,
      kind,
      args: ["-r", String(rotation), "-f", format, ...settings],
    });
    const log = runTool(
      sdk,
      "mcconfig",
      [...args, "-m", "-t", "build"],
      folder,
    );
    const library = path.join(OUTPUT, `${name}.so`);
    fs.copyFileSync(path.join(bin, "mc.so"), library);
    built.set(name, { folder, library, rotation, log });
  }
  return built.get(name);
}

let runner;

export function buildRunner() {
  if (runner) return runner;
  if (sdk.system !== "lin")
    throw new Error("the windowless runner needs Linux");
  const program = path.join(OUTPUT, "runner");
  const glib = runTool(
    sdk,
    "pkg-config",
    ["--cflags", "--libs", "glib-2.0"],
    OUTPUT,
  );
  const args = ["-O2", "-rdynamic", `-I${sdk.root}/build/simulators/modules`];
  args.push(inPackage("test/sdk/support/runner.c"), "-o", program);
  runTool(sdk, "cc", [...args, ...glib.trim().split(/\s+/), "-ldl"], OUTPUT);
  return (runner = program);
}
