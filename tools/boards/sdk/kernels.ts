/**
 * What the SDK needs for a game's kernels. An app gets their C, and a mod runs
 * them as script: host/manifest.json and host/mod/manifest.json each say which,
 * in POCOCASTER_FORM. host/transpile.mjs makes the edits as it strips the types.
 */
import { createHash } from "node:crypto";
import path from "node:path";
import { type GameKernels, cOf } from "../../building/kernels/game.js";
import { inForm, keyOfFile } from "../../building/kernels/modules.js";

/** What a game's manifest includes. */
export const KERNELS_MANIFEST = "./kernels/manifest-$(POCOCASTER_FORM).json";

/** The text of each file, by its path in `folder`. */
export function filesForKernels(
  folder: string,
  kernels: GameKernels,
): Record<string, string> {
  const files: Record<string, string> = cOf(kernels);
  const natives = {
    modules: { "*": Object.keys(files).map((name) => `./${name}`) },
    defines: { pococaster: { gameKernels: 1 } },
  };
  for (const form of ["native", "script"] as const) {
    const sources = Object.entries(kernels.digests).map(([file, digest]) => {
      const isEdited = keyOfFile(file) in kernels.edits;
      const text = isEdited ? inForm(form, kernels.edits, file) : undefined;
      return [file, { digest, text }];
    });
    const text = JSON.stringify(Object.fromEntries(sources));
    files[`${form}.json`] = text;
    // make builds every module again when a compiler's option changes.
    const pococasterKernels = {
      file: path.resolve(folder, "kernels", `${form}.json`),
      digest: createHash("sha256").update(text).digest("hex"),
    };
    files[`manifest-${form}.json`] = JSON.stringify({
      ...(form === "native" && natives),
      typescript: { tsconfig: { compilerOptions: { pococasterKernels } } },
    });
  }
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`kernels/${name}`, text]),
  );
}
