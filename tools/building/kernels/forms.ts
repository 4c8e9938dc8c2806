/** Gives each module of a game, and of the engine, in the form that a host needs. */
import path from "node:path";
import type { Plugin } from "esbuild";
import { PACKAGE_ROOT } from "../../root.js";
import { builtEngine } from "./built.js";
import type { GameKernels } from "./game.js";
import { CHECKS, type Edits, inForm, keyOfFile } from "./modules.js";

/**
 * How a host runs kernels. `native` has their C, and `script` has only their cuts.
 * The other two add sim/kernel-checks.ts to a game's.
 */
export type Host = "native" | "script" | "strict" | "wrapping";

const CHECKS_MODULE = path.join(PACKAGE_ROOT, "sim", "kernel-checks.ts");

/** A module's TypeScript, or undefined if it is to be taken as it is. */
export type Forms = (file: string) => string | undefined;

/** `checks` is how an edited module is to name sim/kernel-checks.ts. */
export async function formsFor(
  host: Host,
  game: GameKernels | undefined,
  checks = CHECKS_MODULE,
): Promise<Forms> {
  const edits: Edits = { ...(await builtEngine()).edits, ...game?.edits };
  return (file) => {
    const own = edits[keyOfFile(file)];
    if (!own) return undefined;
    if (host === "native") return inForm(host, edits, file);
    if (host === "script" || !own.checked) return inForm("script", edits, file);
    const head = `import { ${host} as ${CHECKS} } from ${JSON.stringify(checks)};`;
    return head + inForm("checked", edits, file);
  };
}

export function pluginOf(forms: Forms): Plugin {
  return {
    name: "kernels",
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path: file }) => {
        const contents = forms(file);
        return contents === undefined ? undefined : { contents, loader: "ts" };
      });
    },
  };
}
