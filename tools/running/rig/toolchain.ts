/** Finds or installs what the rig is made from. */
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { PACKAGE_ROOT } from "../../root.js";
import { RigError } from "./rig.js";

/** The package ships this folder's C, its guest modules and its package.json as they are. */
export const RIG = join(PACKAGE_ROOT, "tools/running/rig");
export const GCC = "riscv64-unknown-elf-gcc";
export const QEMU = "qemu-system-riscv32";

/** Outside the package, which may be read-only, and shared by every project. */
const CACHE = join(
  process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
  "pococaster",
);

/** In milliseconds. It only ends a program that is caught in a loop. */
const PATIENCE = 20 * 60_000;

/** Runs a program and gives its output, or throws a RigError that holds it. */
export async function execute(
  command: string,
  args: string[],
  cwd?: string,
  signal?: AbortSignal,
): Promise<string> {
  try {
    return (
      await promisify(execFile)(command, args, {
        cwd,
        signal,
        timeout: PATIENCE,
      })
    ).stdout;
  } catch (error) {
    const { stderr, stdout, message } = error as Record<string, string>;
    throw new RigError(`${command}: ${(stderr || stdout || message).trim()}`);
  }
}

/** Gives the compiler's version. Throws if a Debian package is missing, and names each. */
export async function checkToolchain(): Promise<string> {
  const ask = (command: string, option: string) =>
    execute(command, [option]).catch(() => "");
  const gcc = await ask(GCC, "--version");
  const specs = await ask(GCC, "-print-file-name=picolibc.specs");
  const missing = [
    !gcc && "gcc-riscv64-unknown-elf",
    !existsSync(specs.trim()) && "picolibc-riscv64-unknown-elf",
    !(await ask(QEMU, "--version")) && "qemu-system-misc",
  ].filter(Boolean);
  if (missing.length > 0) {
    throw new RigError(
      `the rig needs Debian packages that are not installed. Run:\n  sudo apt-get install ${missing.join(" ")}`,
    );
  }
  return gcc;
}

/**
 * The folder that `make` fills, made once for each `key`. It appears whole or
 * not at all, so runs at the same time are safe.
 */
export async function cached(
  name: string,
  key: string[],
  make: (folder: string) => Promise<void>,
): Promise<string> {
  const digest = createHash("sha256").update(key.join("\0")).digest("hex");
  const folder = join(CACHE, `${name}-${digest.slice(0, 12)}`);
  if (existsSync(folder)) return folder;
  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(join(CACHE, "draft-"));
  try {
    await make(draft);
    await rename(draft, folder).catch((error) => {
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}

/** Installs a folder's package.json, with no install script, and gives its node_modules. */
export async function installPackages(
  from: string,
  what: string,
): Promise<string> {
  const lock = await readFile(join(from, "package-lock.json"), "utf8");
  const folder = await cached("packages", [lock], async (draft) => {
    console.error(`Installing ${what} in ${CACHE}...`);
    for (const file of ["package.json", "package-lock.json"]) {
      await cp(join(from, file), join(draft, file));
    }
    const quietly = ["--no-audit", "--no-fund", "--loglevel=error"];
    await execute("npm", ["ci", "--ignore-scripts", ...quietly], draft);
  });
  return join(folder, "node_modules");
}
