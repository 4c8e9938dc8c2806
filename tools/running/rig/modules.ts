/**
 * Turns a program into JavaScript for both engines. As in a device build, each
 * file loses its types and stays a module of its own: a bundler would fold
 * constants and imports, and flatter the counts.
 */
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { type Loader, transformSync } from "esbuild";
import type { Forms } from "../../building/kernels/forms.js";
import { ENGINE_MODULES } from "../../building/kernels/modules.js";
import { RigError } from "./rig.js";

export interface Module {
  /** Its name in the flat folder that a program runs in. */
  name: string;
  path: string;
  code: string;
  imports: string[];
  sourceMap: string;
}

/** What a module imports, as esbuild prints it. */
const SPECIFIER =
  /(?<=^(?:import |(?:import |export \*|export \{|\}).* from )")[^"]+(?=";$)/gm;

/** As in machine/profile.c. */
const OWN_PREFIX = "own-";

const LOADERS: Record<string, Loader | undefined> = {
  ".ts": "ts",
  ".json": "json",
};

/** Gives the file that an import means. */
export type Locate = (specifier: string, importer: string) => string;

/** Finds the engine, plain paths, and files in a node_modules folder. */
export function locatorOf(libraries = ""): Locate {
  return (specifier, importer) => {
    if (Object.hasOwn(ENGINE_MODULES, specifier))
      return ENGINE_MODULES[specifier];
    if (!/^[./]/.test(specifier)) return join(libraries, specifier);
    const path = resolve(dirname(importer), specifier);
    return existsSync(path) ? path : path.replace(/\.js$/, ".ts");
  };
}

/**
 * Gives a function that lists the modules that some entries need. Each file is
 * read once. In a
 * profile, a line of one of the `own` files pays for all that it calls in the rest.
 */
export function moduleLoader(
  forms: Forms,
  locate: Locate,
  own: string[] = [],
): (...entries: string[]) => Module[] {
  const loaded = new Map<string, Module>();
  const numbers = new Map<string, number>();

  function nameOf(path: string): string {
    if (!numbers.has(path)) numbers.set(path, numbers.size);
    const stem = basename(path, extname(path)).replace(/\W/g, "_");
    return `./${own.includes(path) ? OWN_PREFIX : ""}${numbers.get(path)}-${stem}.js`;
  }

  function load(path: string): Module {
    if (!existsSync(path))
      throw new RigError(`${path}: there is no such module`);
    // As in host/transpile.mjs, but that JSON becomes a module like any other.
    const output = transformSync(forms(path) ?? readFileSync(path, "utf8"), {
      loader: LOADERS[extname(path)] ?? "js",
      ...(extname(path) === ".json" && { format: "esm" }),
      supported: { "import-attributes": false },
      charset: "utf8",
      sourcemap: true,
    });
    const imports: string[] = [];
    const code = output.code.replace(SPECIFIER, (specifier) => {
      imports.push(locate(specifier, path));
      return nameOf(imports.at(-1)!);
    });
    return { name: nameOf(path), path, code, imports, sourceMap: output.map };
  }

  return (...entries) => {
    const paths = new Set(entries);
    const modules = [];
    for (const path of paths) {
      const module = loaded.get(path) ?? load(path);
      loaded.set(path, module);
      modules.push(module);
      module.imports.forEach((imported) => paths.add(imported));
    }
    return modules;
  };
}
