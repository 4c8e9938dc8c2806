/** Finds the Moddable SDK, and runs its tools. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

export interface Sdk {
  readonly root: string;
  /** The SDK's name for this computer: "lin", "mac" or "win". */
  readonly system: string;
  /** The folder of its built tools. */
  readonly tools: string;
}

const SYSTEMS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "mac",
  win32: "win",
};

/** The version that is tested. An older one builds TypeScript or drives the boards in other ways. */
const SDK_VERSION = "8.2.3";

const GUIDE =
  "https://github.com/Moddable-OpenSource/moddable/blob/public/documentation/Moddable%20SDK%20-%20Getting%20Started.md";

/** Throws an Error that says what to install. */
export function findSdk(root = process.env.MODDABLE): Sdk {
  const missing = (cause: string) =>
    new Error(
      `${cause}.\nInstall the Moddable SDK (${SDK_VERSION} or later), build its tools, and set MODDABLE to its folder:\n  ${GUIDE}\n"pococaster play" runs the same game in a browser, with no SDK.`,
    );
  if (!root)
    throw missing("this needs the Moddable SDK, and MODDABLE is not set");
  if (!fs.existsSync(path.join(root, "examples", "manifest_base.json"))) {
    throw missing(`MODDABLE is ${root}, which is not a Moddable SDK`);
  }
  const version = sdkVersion(root);
  if (!version || isOlder(version, SDK_VERSION)) {
    throw missing(
      `the Moddable SDK in ${root} is ${version ?? "of no known version"}, and pococaster needs ${SDK_VERSION}`,
    );
  }
  const system = SYSTEMS[process.platform] ?? "lin";
  const tools = path.resolve(root, "build", "bin", system, "release");
  const mcconfig = system === "win" ? "mcconfig.bat" : "mcconfig";
  if (!fs.existsSync(path.join(tools, mcconfig))) {
    throw missing(`the SDK's tools are not built: ${tools} has no mcconfig`);
  }
  return { root: path.resolve(root), system, tools };
}

export function sdkVersion(root: string): string | undefined {
  const file = path.join(root, "tools", "VERSION");
  if (!fs.existsSync(file)) return undefined;
  return /\d+(\.\d+)+/.exec(fs.readFileSync(file, "utf8"))?.[0];
}

function isOlder(version: string, other: string): boolean {
  return version.localeCompare(other, "en", { numeric: true }) < 0;
}

/** The first character of a path that the SDK's makefiles would split at, or hand to a shell. */
export function misfitOf(place: string): string | undefined {
  return /[^\p{L}\p{M}\p{N}_./\\:+@~-]/u.exec(place)?.[0];
}

/** Refuses a folder that the SDK cannot build in. */
export function checkBuildPath(folder: string): void {
  const misfit = misfitOf(folder);
  if (misfit === undefined) return;
  throw new Error(
    `the Moddable SDK cannot build in ${JSON.stringify(folder)}, because of the ${JSON.stringify(misfit)} in its path: move or rename it`,
  );
}

/** Runs a tool with the SDK on the PATH, and returns what it printed. Throws with that if it fails. */
export function runTool(
  sdk: Sdk,
  tool: string,
  args: readonly string[],
  folder: string,
): string {
  const viaShell = sdk.system === "win";
  const result = spawnSync(
    viaShell ? "cmd.exe" : tool,
    viaShell ? ["/c", tool, ...args] : args,
    {
      cwd: folder,
      encoding: "utf8",
      maxBuffer: Infinity,
      env: {
        ...process.env,
        MODDABLE: sdk.root,
        PATH: sdk.tools + path.delimiter + process.env.PATH,
      },
    },
  );
  const output = (result.stdout ?? "") + (result.stderr ?? "");
  if (result.status === 0) return output;
  const steps = /^# (tsc|xsc|xsid|cc|copy) .*\n/gm;
  throw new Error(
    `${output.replace(steps, "")}${tool} failed${result.error ? `: ${result.error.message}` : ""}`,
  );
}
