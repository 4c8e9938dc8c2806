/** A game's own kernels. The translator is loaded only for a game that has some. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { filesOf } from "../imports.js";
import { SOURCE } from "./modules.js";
import type { Translation } from "./translate.js";

export interface GameKernels extends Translation {
  /** The SHA-256 of each of the game's modules, as it was translated. */
  digests: Record<string, string>;
}

/** One build of a page asks several times. */
let last: { key: string; kernels: Promise<GameKernels> } | undefined;

/** Undefined if the entries, and all that they import, have none. Throws a Problem for any that is outside the subset. */
export async function kernelsOfGame(
  entries: readonly string[],
): Promise<GameKernels | undefined> {
  const files = (await filesOf(entries)).filter(
    (file) => /\.m?[jt]s$/.test(file) && !file.startsWith(SOURCE + path.sep),
  );
  const texts = files.map((file) => fs.readFileSync(file, "utf8"));
  if (!texts.some((text) => /@kernel/i.test(text))) return undefined;
  const digests = Object.fromEntries(
    files.map((file, i) => [
      file,
      createHash("sha256").update(texts[i]).digest("hex"),
    ]),
  );
  const key = JSON.stringify(digests);
  if (last?.key !== key) {
    const kernels = import("./translate.js")
      .then(({ translate }) => translate(files, "Game"))
      .then((translation) => ({ ...translation, digests }));
    last = { key, kernels };
  }
  const kernels = await last.kernels;
  return kernels.kernels.length > 0 ? kernels : undefined;
}

/** The two files that a host compiles, by their names. */
export function cOf({ header, source, callbacks }: Translation) {
  return {
    "game-kernels.c": header + source,
    "game-callbacks.c": callbacks,
  };
}
