/** Bundles the page, the engine and a game into one script. */
import path from "node:path";
import { type BuildFailure, type Message, build } from "esbuild";
import { Problem } from "../../tools/problem.js";
import { PACKAGE_ROOT } from "../../tools/root.js";

export interface Bundle {
  script: string;
  sourceMap: string;
  /** Every source file in it. */
  files: string[];
}

export const ENGINE = path.join(PACKAGE_ROOT, "src/index.ts");
export const PAGE = path.join(PACKAGE_ROOT, "sim/page");

/** The page alone, which can only show why there is no game. */
export function bundlePage(): Promise<Bundle> {
  return bundle("undefined");
}

/** The page with a game's module, or with the viewer. Throws a Problem for the first fault. */
export function bundleGame(game: string | undefined): Promise<Bundle> {
  // Imported late, so that the page is there to show what the module throws.
  const [file, name] = game ? [game, "default"] : [ENGINE, "viewer"];
  const specifier = JSON.stringify(path.resolve(file));
  return bundle(`async () => (await import(${specifier})).${name}`, file);
}

async function bundle(loader: string, game = ENGINE): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `import { start } from "./main.js"; start(${loader});`,
      resolveDir: PAGE,
    },
    absWorkingDir: process.cwd(),
    // The game gets the engine that compiled its pack, installed beside it or not.
    alias: { pococaster: ENGINE },
    // The SDK reads no tsconfig.json, so neither does this.
    tsconfigRaw: {},
    bundle: true,
    format: "esm",
    target: "es2022",
    outfile: "app.js",
    sourcemap: "linked",
    write: false,
    metafile: true,
    logLevel: "silent",
  }).catch((failure: BuildFailure) => {
    throw failure.errors?.length ? problemOf(failure.errors[0], game) : failure;
  });
  const output = (ending: string) =>
    outputFiles.find((file) => file.path.endsWith(ending))!.text;
  return {
    script: output("app.js"),
    sourceMap: output("app.js.map"),
    files: Object.keys(metafile.inputs),
  };
}

function problemOf({ location, text }: Message, game: string): Problem {
  if (!location || location.file.endsWith("<stdin>")) {
    return new Problem({ file: game }, text);
  }
  // esbuild counts columns in bytes, from 0.
  const before = Buffer.from(location.lineText).subarray(0, location.column);
  const column = before.toString().length + 1;
  return new Problem(
    { file: location.file, line: location.line, column },
    text,
  );
}
