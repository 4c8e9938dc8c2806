/** Finds ESP-IDF, Espressif's toolchain, which the Moddable SDK builds a board's firmware with. */
import fs from "node:fs";
import path from "node:path";

const GUIDE =
  "https://github.com/Moddable-OpenSource/moddable/blob/public/documentation/devices/esp32.md";

/** The version that an SDK insists on, such as "6.0". It takes any patch release of that, and no other. */
export function idfVersionFor(sdkRoot: string): string | undefined {
  const file = path.join(sdkRoot, "build/devices/esp32/manifest.json");
  if (!fs.existsSync(file)) return undefined;
  const text = fs.readFileSync(file, "utf8");
  return /"EXPECTED_ESP_IDF"\s*:\s*"v?(\d+\.\d+)/.exec(text)?.[1];
}

/** Throws an Error that says what to install, or what to run. With no SDK to ask, `wanted` is unknown. */
export function checkIdf(wanted: string | undefined, env = process.env): void {
  const which = wanted
    ? `ESP-IDF v${wanted}, which your Moddable SDK needs`
    : "the ESP-IDF that your Moddable SDK needs";
  const missing = (cause: string) =>
    new Error(
      `${cause}.\nInstall ${which}, and run its export script in this terminal:\n  ${GUIDE}`,
    );
  const root = env.IDF_PATH;
  if (!root) throw missing("this needs ESP-IDF, and IDF_PATH is not set");
  const version = versionOf(root);
  if (!version) throw missing(`IDF_PATH is ${root}, which is not ESP-IDF`);
  if (wanted && version !== wanted) {
    throw missing(`the ESP-IDF in ${root} is v${version}`);
  }
  const absent = ["idf.py", "esptool"].filter((tool) => !isOnPath(tool, env));
  if (absent.length > 0) {
    const script = process.platform === "win32" ? "export.bat" : "export.sh";
    throw new Error(
      `ESP-IDF is not set up in this terminal: the PATH has no ${absent.join(" and no ")}.\nRun its export script first:\n  ${process.platform === "win32" ? "" : ". "}${path.join(root, script)}`,
    );
  }
}

function versionOf(root: string): string | undefined {
  const file = path.join(root, "tools", "cmake", "version.cmake");
  if (!fs.existsSync(file)) return undefined;
  const text = fs.readFileSync(file, "utf8");
  return /MAJOR (\d+)\W+set\(IDF_VERSION_MINOR (\d+)/
    .exec(text)
    ?.slice(1)
    .join(".");
}

function isOnPath(tool: string, env: NodeJS.ProcessEnv): boolean {
  return (env.PATH ?? "")
    .split(path.delimiter)
    .some((folder) =>
      [tool, `${tool}.exe`].some((name) =>
        fs.existsSync(path.join(folder, name)),
      ),
    );
}
