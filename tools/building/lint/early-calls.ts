/** The SDK runs a game's top level as it builds, when no C can run. This finds a call of a kernel there. */
import { formsFor, pluginOf } from "../kernels/forms.js";
import type { GameKernels } from "../kernels/game.js";
import { ENGINE_MODULES } from "../kernels/modules.js";
import { Problem } from "../../problem.js";
import { readModule, runModule } from "../project/module.js";

const REASON =
  "this calls a kernel, which a board cannot do as a module loads. Do it inside the game's function";

export async function findEarlyCall(
  file: string,
  kernels: GameKernels | undefined,
): Promise<Problem[]> {
  const module = await readModule(file, {
    alias: ENGINE_MODULES,
    plugins: [pluginOf(await formsFor("native", kernels))],
    banner: {
      js: `const native = () => () => { throw new Error(${JSON.stringify(REASON)}); };`,
    },
    tsconfigRaw: {},
    treeShaking: false,
  });
  return runModule(module).then(
    () => [],
    (error) => {
      if (!(error instanceof Problem)) throw error;
      return [new Problem(error.place, REASON)];
    },
  );
}
