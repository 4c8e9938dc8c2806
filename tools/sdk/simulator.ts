/** Builds an app for the SDK's simulator, and shows it there. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { PACKAGE_ROOT } from "../root.js";
import { type Sdk, runTool } from "./sdk.js";

/** Makes a release build of the app in `folder`, under `output`, and returns its library. */
export function buildForSimulator(
  sdk: Sdk,
  folder: string,
  output: string,
): string {
  // The default target would also end every mcsim that is running.
  const args = ["-m", "-t", "build", "-p", "sim", "-o", output];
  const log = runTool(sdk, "mcconfig", args, folder);
  const library = path.join(
    output,
    "bin",
    sdk.system,
    "mc",
    "release",
    path.basename(folder),
    sdk.system === "win" ? "mc.dll" : "mc.so",
  );
  if (!fs.existsSync(library)) throw new Error(`${log}the build failed`);
  return library;
}

/** Throws if mcsim could not start, so that nobody waits for a build first. */
export function checkSimulator(sdk: Sdk): void {
  if (!fs.existsSync(simulatorOf(sdk))) {
    throw new Error(
      `the SDK has no ${simulatorOf(sdk)}: build its tools, with the simulator.`,
    );
  }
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
): Promise<number> {
  const files = [path.join(PACKAGE_ROOT, "host", "skin"), library];
  if (sdk.system === "lin") {
    // mcsim copies the library into this folder, and does not make it.
    const config = path.join(os.homedir(), ".config", "tech.moddable.mcsim");
    fs.mkdirSync(config, { recursive: true });
  }
  const child =
    sdk.system === "mac"
      ? spawn("open", ["-W", "-a", simulatorOf(sdk), ...files], {
          stdio: "inherit",
        })
      : spawn(simulatorOf(sdk), files, { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => child.kill(signal));
  }
  const [code] = await once(child, "exit");
  return code ?? (child.killed ? 0 : 1);
}

function simulatorOf(sdk: Sdk): string {
  const name = { mac: "mcsim.app", win: "mcsim.exe" }[sdk.system] ?? "mcsim";
  return path.join(sdk.tools, name);
}
