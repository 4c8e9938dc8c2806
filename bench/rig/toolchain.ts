/** Finds or installs what the rig is made from. */
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { RigError } from "./rig.js";

export const BENCH = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(BENCH, "..");
export const GCC = "riscv64-unknown-elf-gcc";
export const QEMU = "qemu-system-riscv32";

const CACHE = join(BENCH, "build");

/** In milliseconds. It only ends a program that is caught in a loop. */
const PATIENCE = 20 * 60_000;

/** Runs a program and gives its output, or throws a RigError that holds it. */
export async function execute(
  command: string,
  args: string[],
  cwd?: string,
): Promise<string> {
  try {
    return (
      await promisify(execFile)(command, args, { cwd, timeout: PATIENCE })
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

/** Installs bench/package.json, with no install script, and gives its node_modules. */
export async function installPackages(): Promise<string> {
  const lock = await readFile(join(BENCH, "package-lock.json"), "utf8");
  const folder = await cached("packages", [lock], async (draft) => {
    console.error("Installing XS and the peer libraries...");
    for (const file of ["package.json", "package-lock.json"]) {
      await cp(join(BENCH, file), join(draft, file));
    }
    const quietly = ["--no-audit", "--no-fund", "--loglevel=error"];
    await execute("npm", ["ci", "--ignore-scripts", ...quietly], draft);
  });
  return join(folder, "node_modules");
}
