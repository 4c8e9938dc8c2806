/** Runs a project's own TypeScript or JavaScript on Node: its art, its made levels, its game. */
import { randomUUID } from "node:crypto";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildFailure, type Plugin, build } from "esbuild";
import { MEGABYTE, readInput } from "../files.js";
import { Problem } from "../problem.js";

const MAX_MODULE_BYTES = 16 * MEGABYTE;

/** A module shares the copy of pococaster that is running, from source or from dist/. */
const thisPackage: Plugin = {
  name: "pococaster",
  setup(bundler) {
    bundler.onResolve({ filter: /^pococaster(\/tools)?$/ }, (wanted) => {
      const folder = wanted.path === "pococaster" ? "src" : "tools";
      const index = `../../${folder}/index${path.extname(import.meta.url)}`;
      return { path: new URL(index, import.meta.url).href, external: true };
    });
  },
};

/** Reads and runs a module afresh. It adds the files that it is made of to `files`. */
export async function importDefault(
  file: string,
  files: string[],
): Promise<unknown> {
  readInput(file, MAX_MODULE_BYTES);
  const url = JSON.stringify(pathToFileURL(file).href);
  const { outputFiles, metafile } = await build({
    entryPoints: [path.resolve(file)],
    absWorkingDir: process.cwd(),
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    platform: "node",
    logLevel: "silent",
    plugins: [thisPackage],
    define: { "import.meta.url": url },
    banner: {
      js: `const require = (await import("node:module")).createRequire(${url});`,
    },
  }).catch(({ errors, message }: BuildFailure) => {
    const { location, text = message } = errors?.[0] ?? {};
    throw new Problem(
      location ? { ...location, column: location.column + 1 } : { file },
      text,
    );
  });
  files.push(...Object.keys(metafile.inputs));

  // Node runs a URL only once, so each run has its own.
  const code = Buffer.from(outputFiles[0].contents).toString("base64");
  try {
    return (await import(`data:text/javascript;base64,${code}#${randomUUID()}`))
      .default;
  } catch (error) {
    throw failureOf(file, error);
  }
}

/** What a project's own code threw, as a fault of its file. */
export function failureOf(file: string, error: unknown): Problem {
  if (error instanceof Problem) return error;
  const cause = String(error).replace(/data:text\/javascript\S+/g, file);
  return new Problem({ file }, `it failed as it ran: ${cause}`);
}
