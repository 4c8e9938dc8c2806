/** Gathers the pictures of one level, and numbers them. */
import type { Texture } from "../../src/level/plan.js";
import { BUILTIN_NAMES, builtinPicture } from "../art/builtin.js";
import { extensionOf, stemOf } from "../files.js";
import { findFile, placesOfMissing } from "../find-file.js";
import type { Darkroom } from "../images/darkroom.js";
import type { NamedPicture, Picture } from "../images/picture.js";
import { quote } from "../lines.js";
import type { Place, Warn } from "../problem.js";
import type { LevelSource } from "./source.js";

/** A picture that a file asks for: by a path, or by a name in the project's art or the built-ins. */
export interface Wanted {
  written: string;
  place: Place;
  /** The header that names it in a .cub file, where it is always a path. */
  header?: string;
}

/** Gives the texture of what is wanted, or else of the built-in called `standIn`. */
export type Shelf = (
  wanted: Wanted | undefined,
  standIn: string,
  use?: Picture["use"],
) => Texture;

/** The shelf adds to the pictures and files of `level`. */
export function createShelf(
  level: Pick<LevelSource, "pictures" | "files">,
  art: readonly NamedPicture[],
  darkroom: Darkroom,
  warn: Warn,
): Shelf {
  const artByName = new Map(art.map((one) => [one.name.toLowerCase(), one]));
  const textures = new Map<string, Texture>();
  const shelve = (key: string, make: () => NamedPicture) => {
    if (!textures.has(key)) textures.set(key, level.pictures.push(make()));
    return textures.get(key)!;
  };
  const isKnown = (name: string) =>
    artByName.has(name) || BUILTIN_NAMES.includes(name);
  const byName = (name: string) =>
    shelve(`name ${name}`, () => artByName.get(name) ?? builtin(name));

  const found = new Map<string, string | undefined>();
  const find = (written: string, from: string) => {
    const key = `${from}\n${written}`;
    if (found.has(key)) return found.get(key);
    const paths = extensionOf(written)
      ? [written]
      : [written, `${written}.png`, `${written}.xpm`];
    const file = paths.map((path) => findFile(path, from)).find(Boolean);
    level.files.push(
      ...(file ? [file] : paths.flatMap((path) => placesOfMissing(path, from))),
    );
    found.set(key, file);
    return file;
  };

  return (wanted, standIn, use = "surface") => {
    if (!wanted) return byName(standIn);
    const { written, place, header } = wanted;
    const name = written.toLowerCase();
    if (!header && isKnown(name)) return byName(name);

    const file = find(written, place.file);
    if (file) {
      return shelve(`${use} ${file}`, () => ({
        name: stemOf(file),
        picture: darkroom.order(file, place, use),
      }));
    }
    warn(
      place,
      `the ${header ? `${header} ` : ""}picture ${quote(written)} was not found: the built-in "${standIn}" stands in`,
    );
    return byName(standIn);
  };
}

/** It is drawn only if it is looked at, which checking and casting do not do. */
function builtin(name: string): NamedPicture {
  return {
    name,
    get picture() {
      return builtinPicture(name);
    },
  };
}
