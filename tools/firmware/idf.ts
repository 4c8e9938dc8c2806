/** Finds ESP-IDF, Espressif's toolchain, which the Moddable SDK builds a board's firmware with. */
import fs from "node:fs";
import path from "node:path";

/** The Moddable SDK takes any patch release of this version, and no other. */
const VERSION = "6.0";

const GUIDE =
  "https://github.com/Moddable-OpenSource/moddable/blob/public/documentation/devices/esp32.md";

/** Throws an Error that says what to install, or what to run. */
export function checkIdf(env = process.env): void {
  const missing = (cause: string) =>
    new Error(
      `${cause}.\nInstall ESP-IDF v${VERSION}, and run its export script in this terminal:\n  ${GUIDE}`,
    );
  const root = env.IDF_PATH;
  if (!root) throw missing("this needs ESP-IDF, and IDF_PATH is not set");
  const version = versionOf(root);
  if (!version) throw missing(`IDF_PATH is ${root}, which is not ESP-IDF`);
  if (version !== VERSION) {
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
