/** Bundles a web page's script, the engine and a game into one. */
import path from "node:path";
import type { BuildOptions, Plugin } from "esbuild";
import { type Host, formsFor, pluginOf } from "../kernels/forms.js";
import { kernelsOfGame } from "../kernels/game.js";
import { ENGINE_MODULES } from "../kernels/modules.js";
import { PACKAGE_ROOT } from "../../root.js";
import { type Bundle, bundle } from "./bundle.js";
import { loops, throws, variables, watched } from "./watched.js";

const ENGINE = ENGINE_MODULES.pococaster;

/** The folders of the two pages. Each has an index.html, a style.css and a main.ts. */
export const SIMULATOR = path.join(PACKAGE_ROOT, "sim/page");
export const PLAYER = path.join(PACKAGE_ROOT, "sim/player");

const NOT_FOR_GAMES: Record<string, string> = {
  "pococaster/tools":
    'runs on Node, for art, levels and tests. A game imports "pococaster" alone: list a module that draws pictures under "art" in pococaster.json',
  "pococaster/host":
    'is for main.ts, which starts the game on a board. A game imports "pococaster" alone',
};

/** Refuses the parts of this package that cannot run on every host. */
export const engineOnly: Plugin = {
  name: "engine only",
  setup(bundler) {
    bundler.onResolve({ filter: /^pococaster\// }, ({ path }) => {
      if (path === "pococaster/circle") return undefined;
      const why = NOT_FOR_GAMES[path] ?? 'is not for a game: use "pococaster"';
      return { errors: [{ text: `"${path}" ${why}` }] };
    });
  },
};

/** The simulator's page alone, which can only show why there is no game. */
export function bundleEmptySimulator(): Promise<Bundle> {
  return bundlePage(SIMULATOR, "start();", undefined, "strict");
}

/** The simulator's page with a game's module, or with the viewer. */
export async function bundleSimulator(
  game: string | undefined,
): Promise<Bundle> {
  const [file, name] = exportOf(game);
  // Imported late, so that the page is there to show what the module throws.
  const script = `start(async () => (await import(${file})).${name});`;
  const page = await bundlePage(SIMULATOR, script, game, "strict", {
    sourcemap: "linked",
  });
  return game ? watched(page, loops, throws, variables) : page;
}

/** The page that `export` writes. It is minified, which also leaves out every path. */
export function bundlePlayer(game: string | undefined): Promise<Bundle> {
  const [file, name] = exportOf(game);
  const script = `import { ${name} as game } from ${file}; start(game);`;
  return bundlePage(PLAYER, script, game, "wrapping", { minify: true });
}

function exportOf(game: string | undefined): [specifier: string, name: string] {
  const specifier = JSON.stringify(path.resolve(game ?? ENGINE));
  return [specifier, game ? "default" : "viewer"];
}

async function bundlePage(
  page: string,
  script: string,
  game: string | undefined,
  host: Host,
  options: BuildOptions = {},
): Promise<Bundle> {
  const kernels = game ? await kernelsOfGame([game]) : undefined;
  return bundle(game ?? ENGINE, {
    stdin: {
      contents: `import { start } from "./main.js"; ${script}`,
      resolveDir: page,
    },
    // The game gets the engine that compiled its pack, installed beside it or not.
    alias: ENGINE_MODULES,
    plugins: [engineOnly, pluginOf(await formsFor(host, kernels))],
    // The SDK reads no tsconfig.json, so neither does this.
    tsconfigRaw: {},
    ...options,
  });
}
