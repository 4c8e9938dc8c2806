/** Makes a project into a cartridge. */
import { formsFor } from "../../building/kernels/forms.js";
import { kernelsOfGame } from "../../building/kernels/game.js";
import type { Project } from "../../building/project.js";
import type { Sdk } from "../sdk/sdk.js";
import { compileGame, versionIn } from "./code.js";
import { engineVersion } from "./engine.js";
import { type CartridgeFile, writeCartridge } from "./file.js";
import { needsOf } from "./memory.js";
import { tryGame } from "./trial.js";

export interface Built extends CartridgeFile {
  /** Every file that it was made from. */
  readonly files: string[];
}

export async function buildCartridge(
  sdk: Sdk,
  project: Project,
): Promise<Built> {
  const kernels = project.game
    ? await kernelsOfGame([project.game])
    : undefined;
  const forms = await formsFor("script", kernels);
  // First, since it reports a fault in the game's code at its line.
  const { picture, bufferBytes } = await tryGame(project, forms);
  const code = await compileGame(sdk, project.game, forms);
  const { title, id, savedAs } = project.identity;
  const label = {
    title,
    owners: [id, ...savedAs],
    engine: engineVersion(),
    xs: versionIn(code.archive),
    ...needsOf(code, bufferBytes, project.root),
    hasKernels: kernels !== undefined,
  };
  return {
    ...writeCartridge(label, [project.pack, picture, code.archive]),
    files: [...project.files, ...code.files],
  };
}
