/** Whether a replay still fits the game that it is played in. */
import { packChecksum } from "../../src/pack/pack.js";
import type { Setup } from "../../src/replay/file.js";
import { codeChecksum } from "../building/project/bundle.js";
import { printWarning } from "./options.js";

export async function warnOfChanges(
  file: string,
  recorded: Pick<Setup, "pack" | "code">,
  game: string | undefined,
  pack: Uint8Array,
): Promise<void> {
  const words = new Int32Array(pack.slice().buffer);
  if (recorded.pack !== undefined && recorded.pack !== packChecksum(words)) {
    printWarning(
      { file },
      "this was recorded with other levels, art or options, so it may go differently",
    );
  }
  if (
    recorded.code !== undefined &&
    recorded.code !== (await codeChecksum(game))
  ) {
    printWarning(
      { file },
      "the game's code has changed since this was recorded, so it may go differently",
    );
  }
}
