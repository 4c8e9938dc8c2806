/** Runs a project's own TypeScript or JavaScript on Node: its art, its made levels, its game. */
import { randomUUID } from "node:crypto";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { stackOf } from "../../../sim/thrown.js";
import type { Game } from "../../../src/app/app.js";
import { MEGABYTE, readInput } from "../../reading/files.js";
import { type Forms, pluginOf } from "../kernels/forms.js";
import { type Place, Problem, describePlace } from "../../problem.js";
import { type Bundle, bundle } from "./bundle.js";
import { placeOfDefault } from "./exports.js";
import { engineOnly } from "./page.js";
import { type Position, traceToSources } from "./trace.js";
import { throws, watched } from "./watched.js";

const MAX_MODULE_BYTES = 16 * MEGABYTE;

/** Deep enough to reach from the engine's innermost call to the user's own. */
const STACK_DEPTH = 50;
const MOST_CALLERS_SHOWN = 5;

/** A module, with all that it imports from the project. */
export interface Module extends Bundle {
  /** The file that it was made from. */
  file: string;
  /** What stack traces call it. */
  name: string;
}

/** The module whose top level is running, and since when. */
export let running: { module: Module; sinceMs: number } | undefined;

const FOLDERS: Record<string, string> = {
  pococaster: "src",
  "pococaster/circle": "src/circle",
  "pococaster/tools": "tools",
};

/** A module shares the copy of pococaster that is running, from source or from dist/. */
const thisPackage: Plugin = {
  name: "pococaster",
  setup(bundler) {
    bundler.onResolve(
      { filter: /^pococaster(\/tools|\/circle)?$/ },
      (wanted) => {
        const folder = FOLDERS[wanted.path];
        const index = `../../../${folder}/index${path.extname(import.meta.url)}`;
        return { path: new URL(index, import.meta.url).href, external: true };
      },
    );
  },
};

/** Reads a module that may use all that Node has. */
function readNodeModule(file: string): Promise<Module> {
  const url = JSON.stringify(pathToFileURL(file).href);
  return readModule(file, {
    platform: "node",
    target: "esnext",
    plugins: [thisPackage],
    define: { "import.meta.url": url },
    banner: {
      js: `const require = (await import("node:module")).createRequire(${url});`,
    },
  });
}

/** Reads a game's module, which may import the engine but nothing of Node's. */
export function readGameModule(file: string, forms?: Forms): Promise<Module> {
  return readModule(file, {
    plugins: [engineOnly, thisPackage, ...(forms ? [pluginOf(forms)] : [])],
    tsconfigRaw: {},
    treeShaking: false,
  });
}

export async function readModule(
  file: string,
  options: Parameters<typeof bundle>[1],
): Promise<Module> {
  readInput(file, MAX_MODULE_BYTES);
  const entryPoints = [path.resolve(file)];
  const bundled = await bundle(file, { ...options, entryPoints });
  return { ...watched(bundled, throws), file, name: `module-${randomUUID()}` };
}

/** Runs a module's top level, and returns its exports. */
export async function runModule(
  module: Module,
): Promise<Record<string, unknown>> {
  // Node runs a URL only once, and the name makes each one new.
  const script = `${module.script}\n//# sourceURL=${module.name}`;
  const code = Buffer.from(script).toString("base64");
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, STACK_DEPTH);
  running = { module, sinceMs: Date.now() };
  try {
    return await import(`data:text/javascript;base64,${code}`);
  } catch (error) {
    throw failureOf(module, error);
  } finally {
    running = undefined;
  }
}

export async function gameOf(module: Module): Promise<Game> {
  const game = (await runModule(module)).default;
  if (typeof game === "function") return game as Game;
  throw notAGame(module, game);
}

export function notAGame(module: Module, exported: unknown): Problem {
  const what = "a Game, which is a function from a machine to an App";
  return new Problem(
    placeOfDefault(module),
    exported === undefined
      ? `this has no default export: it must export ${what}`
      : `the default export must be ${what}`,
  );
}

export interface Exported {
  value: unknown;
  /** Where it is written, or else one of its properties. */
  placeOf(key?: string): Place;
}

/** Reads and runs a module afresh. It adds the files that it is made of to `files`. */
export async function importDefault(
  file: string,
  files: string[],
): Promise<Exported> {
  const module = await readNodeModule(file);
  files.push(...module.files);
  return {
    value: (await runModule(module)).default,
    placeOf: (key) => placeOfDefault(module, key),
  };
}

/** The places in a module's sources that a stack trace passes through, innermost first. */
export function placesIn(module: Module, stack: string): Place[] {
  // A missing export is reported as a line and a row of carets.
  const link = /^module-\S+:(\d+)\n.*\n(\s*)\^/.exec(stack);
  const frames = stack.matchAll(
    new RegExp(`${module.name}:(\\d+):(\\d+)`, "g"),
  );
  const positions: Position[] = link
    ? [[+link[1], link[2].length + 1]]
    : Array.from(frames, ([, line, column]) => [+line, +column]);
  return traceToSources(module.sourceMap, positions);
}

/** What a module's code threw, as a fault of the user's own line, with its callers. */
export function failureOf(module: Module, error: unknown): Problem {
  const stack = stackOf(error);
  const [place = { file: module.file }, ...callers] = placesIn(module, stack);
  const cause = (error instanceof Problem ? error.message : String(error))
    .replace(/data:text\/javascript\S+/g, module.file)
    .replace(/file:\S+\/src\/index\.[jt]s/, "pococaster")
    .replace(/file:\S+\/tools\/index\.[jt]s/, "pococaster/tools");
  const trace = callers.slice(0, MOST_CALLERS_SHOWN).map(describePlace);
  return new Problem(place, [cause, ...trace].join("\n    at "));
}
