/**
 * Strips the types from an app's modules. It checks none, so it is quick, needs
 * no tsc on the PATH, and makes nothing that another file could make stale.
 *
 *   transpile.mjs -p CONFIG     one module: the SDK's makefiles run this for tsc
 *   transpile.mjs --all FOLDER  every stale module of a build's "modules" folder,
 *                               so that make has no process to start for any
 */
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { transform } from "esbuild";

const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));
const timeOf = (file) =>
  fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? -Infinity;

/** The SDK writes a tsconfig for each module, which says where make expects its JavaScript. */
function moduleOf(config) {
  const { files, compilerOptions, extends: base } = readJson(config);
  const { outDir, rootDir } = compilerOptions;
  const [source] = files;
  const name = path.relative(rootDir, source).replace(/ts$/, "js");
  const { pococasterKernels } = readJson(
    path.resolve(path.dirname(config), base),
  ).compilerOptions;
  return {
    source,
    output: path.join(outDir, name),
    kernels: pococasterKernels?.file,
  };
}

/** A module's text, with its kernels as `pococaster pack` has prepared them: see tools/boards/sdk/kernels.ts. */
function textOf(source, kernels) {
  const text = fs.readFileSync(source, "utf8");
  const packed = kernels && readJson(kernels)[fs.realpathSync(source)];
  const isStale = packed
    ? packed.digest !== createHash("sha256").update(text).digest("hex")
    : /\/\*\*(?:[^*]|\*(?!\/))*@kernel\b/.test(text);
  if (!isStale) return packed?.text ?? text;
  throw new Error(
    `this game has kernels, and has changed since they were translated. Run "pococaster pack", and include build/manifest-game.json in the manifest.`,
  );
}

function staleModules(folder) {
  const base = path.join(folder, "tsconfig-base.json");
  if (!fs.existsSync(base)) return [];
  // A module that the app no longer has leaves its tsconfig behind.
  const current = Object.values(readJson(base).compilerOptions.paths).flat();
  return fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith("-tsconfig.json"))
    .map((name) => moduleOf(path.join(folder, name)))
    .filter(
      ({ source, output }) =>
        current.includes(source.replace(/\.ts$/, "")) &&
        fs.existsSync(source) &&
        timeOf(output) <= Math.max(timeOf(source), timeOf(base)),
    );
}

async function transpile({ source, output, kernels }) {
  try {
    const { code, map } = await transform(textOf(source, kernels), {
      loader: "ts",
      sourcefile: path.relative(path.dirname(output), source),
      sourcemap: true,
      sourcesContent: false,
    });
    fs.mkdirSync(path.dirname(output), { recursive: true });
    fs.writeFileSync(`${output}.map`, map);
    // xsc crashes on the empty map of a module that has only types.
    const link = code && `//# sourceMappingURL=${path.basename(output)}.map\n`;
    fs.writeFileSync(output, code + link);
  } catch (error) {
    const { location, text = error.message } = error.errors?.[0] ?? {};
    const { line = 1, column = 0 } = location ?? {};
    console.error(`${source}:${line}:${column + 1}: ${text}`);
    process.exitCode = 1;
  }
}

const [option, place] = process.argv.slice(-2);
const modules = option === "--all" ? staleModules(place) : [moduleOf(place)];
await Promise.all(modules.map(transpile));
