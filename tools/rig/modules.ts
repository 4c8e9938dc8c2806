/**
 * Turns a program into JavaScript for both engines. As in a device build, each
 * file loses its types and stays a module of its own: a bundler would fold
 * constants and imports, and flatter the counts.
 */
import { existsSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { transformSync } from "esbuild";
import { type Built, withNativeKernels } from "../kernels/built.js";
import { PACKAGE_ROOT } from "../root.js";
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

/**
 * Gives a function that lists the modules that some entries need. Each file is
 * read once. `kernels` are bound to their C, and any others stay script.
 */
export function moduleLoader(
  packages: string,
  kernels: Built["kernels"],
): (...entries: string[]) => Module[] {
  const loaded = new Map<string, Module>();
  return (...entries) => {
    const paths = new Set(entries);
    const modules = [];
    for (const path of paths) {
      const module = loaded.get(path) ?? load(path, packages, kernels);
      loaded.set(path, module);
      modules.push(module);
      module.imports.forEach((imported) => paths.add(imported));
    }
    return modules;
  };
}

/** Where a line of a module's JavaScript came from, as `file:line`. */
export function sourceOf(module: Module, line: number): string {
  const map = new SourceMap(JSON.parse(module.sourceMap));
  const indent = module.code.split("\n")[line - 1].search(/\S/);
  const entry = map.findEntry(line - 1, indent);
  if ("originalLine" in entry) line = entry.originalLine + 1;
  return `${relative(PACKAGE_ROOT, module.path)}:${line}`;
}

function nameOf(path: string): string {
  return `./${relative(PACKAGE_ROOT, path).replace(/\W/g, "_")}.js`;
}

function load(
  path: string,
  packages: string,
  kernels: Built["kernels"],
): Module {
  if (!existsSync(path)) throw new RigError(`${path}: there is no such module`);
  // The same call as in host/transpile.mjs.
  const output = transformSync(withNativeKernels({ kernels }, path), {
    loader: path.endsWith(".ts") ? "ts" : "js",
    sourcemap: true,
  });
  const imports: string[] = [];
  const code = output.code.replace(SPECIFIER, (specifier) => {
    imports.push(locate(specifier, path, packages));
    return nameOf(imports.at(-1)!);
  });
  return { name: nameOf(path), path, code, imports, sourceMap: output.map };
}

function locate(specifier: string, importer: string, packages: string): string {
  if (specifier === "pococaster") return join(PACKAGE_ROOT, "src/index.ts");
  if (!/^[./]/.test(specifier)) return join(packages, specifier);
  const path = resolve(dirname(importer), specifier);
  return existsSync(path) ? path : path.replace(/\.js$/, ".ts");
}
