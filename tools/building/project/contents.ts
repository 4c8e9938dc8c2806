/** Reads the fonts and levels that a project lists. */
import path from "node:path";
import {
  extensionOf,
  listFolder,
  statOf,
  stemOf,
} from "../../reading/files.js";
import type { FontSettings } from "../../reading/fonts/settings.js";
import { makesLevels } from "../../reading/formats/recognise.js";
import type { Picture } from "../../reading/images/picture.js";
import { openLevels } from "../../reading/levels/open.js";
import type { LevelOptions } from "../../reading/levels/settings.js";
import type { LevelSource } from "../../reading/levels/source.js";
import type { FontFile } from "../pack/compile.js";
import { Problem, type Warn } from "../../problem.js";

const BITMAP_FONTS = [".fnt", ".xml", ".bdf"];
const OUTLINE_FONTS = [".ttf", ".otf", ".ttc"];
/** Fonts that people would expect to be packed. */
const OTHER_FONTS = [".woff", ".woff2", ".pcf"];

/** A file, or the files of a kind in a folder. It adds them to `files`. */
export function filesOf(
  entry: string,
  files: string[],
  [wanted, others]: [string[], string[]],
  passOver: (file: string) => void,
): string[] {
  files.push(entry);
  if (!statOf(entry)?.isDirectory()) return [entry];
  const all = listFolder(entry)
    .filter((name) => !name.startsWith("."))
    .map((name) => path.join(entry, name));
  all.filter((file) => others.includes(extensionOf(file))).forEach(passOver);
  const found = all.filter((file) => wanted.includes(extensionOf(file)));
  files.push(...found);
  return found;
}

export function isModule(file: string): boolean {
  return /^\.m?[jt]s$/.test(extensionOf(file));
}

export async function importDefault(file: string, files: string[]) {
  return (await import("./module.js")).importDefault(file, files);
}

export function isPicture(
  value: Partial<Picture> | undefined,
): value is Picture {
  const { width = 0, height = 0, data } = value ?? {};
  return (
    [width, height].every((side) => Number.isInteger(side) && side > 0) &&
    data?.length === width * height * 4
  );
}

/** From a font, or a folder of them: its outline fonts if there is a size, and else its bitmap fonts. It adds what it reads to `files`. */
export async function readFonts(
  entry: FontSettings & { file: string },
  files: string[],
  warn: Warn,
): Promise<FontFile[]> {
  const { readFont } = await import("../../reading/fonts/read.js");
  const kinds: [string[], string[]] = entry.size
    ? [OUTLINE_FONTS, OTHER_FONTS]
    : [BITMAP_FONTS, [...OUTLINE_FONTS, ...OTHER_FONTS]];
  const found = filesOf(entry.file, files, kinds, (file) =>
    warn(
      { file },
      OUTLINE_FONTS.includes(extensionOf(file))
        ? 'this font is not packed: list it by itself, or give its folder a "size"'
        : "this font is not packed: fonts must be TTF, OTF, BMFont or BDF",
    ),
  );
  const fonts: FontFile[] = [];
  for (const file of found) {
    const words = await readFont(file, files, warn, entry);
    fonts.push({ name: entry.name ?? stemOf(file), file, words });
  }
  return fonts;
}

/** From a level file, or from a module that makes levels. */
export async function readLevels(
  file: string,
  options: LevelOptions,
  warn: Warn,
): Promise<LevelSource[]> {
  if (!isModule(file) || !makesLevels(file)) {
    return openLevels(file, options, warn);
  }
  const files = [file];
  const { value: exported, placeOf } = await importDefault(file, files);
  if (!Array.isArray(exported) || !exported.every(isLevel)) {
    throw new Problem(
      placeOf(),
      "its default export must be an array of levels, each with a name, a plan and pictures",
    );
  }
  return exported.map((level: LevelSource) => ({
    ...level,
    thingPlaces: level.thingPlaces ?? [],
    files: [...files, ...(level.files ?? [])],
  }));
}

function isLevel(value: Partial<LevelSource> | undefined): boolean {
  const { name, plan, pictures } = value ?? {};
  return (
    typeof name === "string" &&
    Array.isArray(plan?.tiles) &&
    Boolean(plan.cells && plan.spawn) &&
    Array.isArray(pictures) &&
    pictures.every((one) => isPicture(one?.picture))
  );
}
