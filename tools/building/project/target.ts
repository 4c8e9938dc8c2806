/** What a command is pointed at, once it has been read; and which of its levels is meant. */
import { nameId } from "../../../src/numbers/hash.js";
import type { LevelOptions } from "../../reading/levels/settings.js";
import { quote } from "../../reading/lines.js";
import type { PackInput } from "../pack/compile.js";
import { Problem } from "../../problem.js";
import type { Identity } from "./identity.js";

/** How `loadProject` reads its levels. */
export interface ProjectOptions extends LevelOptions {
  /** The level that `spawn` is for, by name or by number from 0. The first by default. */
  level?: string;
}

/** A target that has been read, and not yet compiled. */
export interface Sources {
  kind: "level" | "pack" | "project";
  file: string;
  name: string;
  identity: Identity;
  /** The pococaster.json of a game that has no id yet. */
  needsId?: string;
  root: string;
  game: string | undefined;
  /** Where its pack goes by default. */
  output: string;
  files: string[];
  /** What is to be compiled, or the bytes of a pack. */
  contents: PackInput | Uint8Array<ArrayBuffer>;
  /** The number of the level that the options name. */
  chosen: number;
}

/** The number of the level that is wanted, by name or by number. */
export function choose(
  names: string[],
  wanted: string | undefined,
  file: string,
): number {
  if (wanted === undefined) return 0;
  const index = names.findIndex((name) => nameId(name) === nameId(wanted));
  if (index >= 0) return index;
  if (/^\d+$/.test(wanted) && +wanted < names.length) return +wanted;
  throw new Problem(
    { file },
    `there is no level ${quote(wanted)}: the levels are ${names.map(quote).join(", ")}`,
  );
}
