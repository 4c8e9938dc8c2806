/** Builds an app for the SDK's simulator, and shows it there. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { PACKAGE_ROOT } from "../../root.js";
import { type BuildOptions, prepareBuild } from "./build.js";
import { openDebugLog } from "./debug-log.js";
import { type Sdk, runTool } from "./sdk.js";

/** xsbug gives no sign when it is ready, and XS looks for it only once. */
const XSBUG_MILLISECONDS = 2000;

/** Builds the app in `folder`, and returns its library. */
export function buildForSimulator(
  sdk: Sdk,
  folder: string,
  options: Omit<BuildOptions, "platform">,
): string {
  const build = prepareBuild(sdk, folder, { ...options, platform: "sim" });
  // The default target would also end every mcsim that is running.
  const args = [...build.args, "-m", "-t", "build"];
  const log = runTool(sdk, "mcconfig", args, folder);
  const name = sdk.system === "win" ? "mc.dll" : "mc.so";
  const library = path.join(build.bin, name);
  if (!fs.existsSync(library)) throw new Error(`${log}the build failed`);
  return library;
}

/** Throws if mcsim could not start, so that nobody waits for a build first. */
export function checkSimulator(sdk: Sdk): void {
  programOf(sdk, "mcsim");
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (sdk.system === "lin" && !DISPLAY && !WAYLAND_DISPLAY) {
    throw new Error(
      "mcsim needs a desktop, and DISPLAY is not set. --build builds without starting it.",
    );
  }
}

/** Starts mcsim with pococaster's skin, and gives its exit code once it is closed. */
export async function showInSimulator(
  sdk: Sdk,
  library: string,
  debugPort?: number,
): Promise<number> {
  const files = [path.join(PACKAGE_ROOT, "host", "skin"), library];
  if (sdk.system === "lin") {
    // mcsim copies the library into this folder, and does not make it.
    const config = path.join(os.homedir(), ".config", "tech.moddable.mcsim");
    fs.mkdirSync(config, { recursive: true });
  }
  const address = { XSBUG_HOST: "127.0.0.1", XSBUG_PORT: `${debugPort}` };
  const child = spawn(programOf(sdk, "mcsim"), files, {
    // XS prints all that it tells a debugger, which would show each line twice.
    stdio: ["ignore", debugPort ? "ignore" : "inherit", "inherit"],
    env: { ...process.env, ...(debugPort && address) },
  });
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => child.kill(signal));
  }
  const [code] = await once(child, "exit");
  return code ?? (child.killed ? 0 : 1);
}

/** Shows a debug build, with its traces on stdout, and its errors and their places on stderr. */
export async function showWithLog(sdk: Sdk, library: string): Promise<number> {
  const log = await openDebugLog(
    (text) => process.stdout.write(text),
    (line) => console.error(line),
  );
  return showInSimulator(sdk, library, log.port).finally(log.close);
}

/** Shows a debug build, with xsbug beside it. */
export async function showWithDebugger(
  sdk: Sdk,
  library: string,
): Promise<number> {
  const xsbug = spawn(programOf(sdk, "xsbug"), { stdio: "ignore" });
  try {
    await setTimeout(XSBUG_MILLISECONDS);
    return await showInSimulator(sdk, library);
  } finally {
    xsbug.kill();
  }
}

function programOf(sdk: Sdk, name: string): string {
  const ending = { mac: ".app/Contents/MacOS/main", win: ".exe" }[sdk.system];
  const program = path.join(sdk.tools, name + (ending ?? ""));
  if (fs.existsSync(program)) return program;
  throw new Error(`the SDK has no ${program}: build all of its tools.`);
}
