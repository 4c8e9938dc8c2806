/** pococaster.json: the game, levels and art of a project. */
import path from "node:path";
import { z } from "zod";
import { nameId } from "../../../src/numbers/hash.js";
import { statOf, stemOf } from "../../reading/files.js";
import { literalPath } from "../../reading/find-file.js";
import { fontEntry } from "../../reading/fonts/settings.js";
import { Darkroom } from "../../reading/images/darkroom.js";
import type { Art } from "../../reading/images/picture.js";
import { underEveryName } from "../../reading/images/sheet.js";
import { readJson } from "../../reading/json.js";
import { centred, poseOf } from "../../reading/levels/settings.js";
import type { LevelSource } from "../../reading/levels/source.js";
import { quote } from "../../reading/lines.js";
import type { FontFile } from "../pack/compile.js";
import { TEXTURE_SIZES } from "../pack/sizes.js";
import { Problem, type Warn } from "../../problem.js";
import { readFonts, readLevels } from "./contents.js";
import { identitySettings } from "./identity.js";
import {
  artEntry,
  imageEntry,
  imageTreatment,
  readPictures,
} from "./pictures.js";
import { readSounds } from "./sounds.js";
import { type ProjectOptions, type Sources, choose } from "./target.js";

const MAX_ENTRIES = 4096;
const MAX_FONTS = 64;

const relativePath = z.string().min(1);

const schema = z.strictObject({
  ...identitySettings,
  game: relativePath.optional(),
  levels: z.array(relativePath).max(MAX_ENTRIES).default([]),
  art: z.array(artEntry).max(MAX_ENTRIES).default([]),
  images: z.array(imageEntry).max(MAX_ENTRIES).default([]),
  fonts: z.array(fontEntry).max(MAX_FONTS).default([]),
  sounds: z.array(relativePath).max(MAX_ENTRIES).default([]),
  music: z.array(relativePath).max(MAX_ENTRIES).default([]),
  textureSize: z.literal(TEXTURE_SIZES).optional(),
  /** The board that `pococaster flash` remembers. */
  board: z.string().optional(),
  pack: z
    .string()
    .regex(/.\.pack$/i, "expected a name that ends in .pack")
    .default("build/game.pack"),
});

export async function readProjectFile(
  file: string,
  options: ProjectOptions,
  warn: Warn,
): Promise<Sources> {
  const { value: project, placeOf } = readJson(file, schema);
  const existing = (written: string, ...where: PropertyKey[]) => {
    const found = literalPath(written, file);
    if (statOf(found)) return found;
    throw new Problem(placeOf(...where), `${quote(written)} was not found`);
  };
  if (!project.game && project.levels.length === 0) {
    throw new Problem(placeOf(), 'a project needs a "game", "levels", or both');
  }
  const game = project.game && existing(project.game, "game");

  const files = [file];
  const darkroom = new Darkroom(warn);
  const art: Art[] = [];
  const images: Art[] = [];
  for (const [list, pictures] of [
    ["art", art],
    ["images", images],
  ] as const) {
    for (const [i, written] of project[list].entries()) {
      const given = typeof written === "string" ? { file: written } : written;
      const key = "colourKey" in given ? given.colourKey : undefined;
      const entry = {
        ...given,
        file: existing(given.file, list, i),
        place: placeOf(list, i),
        treatment: list === "images" ? imageTreatment(key) : {},
      };
      pictures.push(...(await readPictures(entry, files, darkroom, warn)));
    }
  }
  const named = underEveryName(art);

  const fonts: FontFile[] = [];
  for (const [i, written] of project.fonts.entries()) {
    const given = typeof written === "string" ? { file: written } : written;
    const found = existing(given.file, "fonts", i);
    fonts.push(...(await readFonts({ ...given, file: found }, files, warn)));
  }

  const listed = (list: "sounds" | "music") =>
    project[list].map((entry, i) => existing(entry, list, i));
  const sounds = await readSounds(
    listed("sounds"),
    listed("music"),
    files,
    warn,
  );

  const { spawn, level: wanted, ...common } = options;
  const levels: LevelSource[] = [];
  for (const [i, entry] of project.levels.entries()) {
    const found = existing(entry, "levels", i);
    // A level with no start of its own can be read only with the one that is given.
    const isChosen = [String(levels.length), stemOf(found)].some(
      (name) => nameId(name) === nameId(wanted ?? "0"),
    );
    const own = {
      ...common,
      art: named,
      darkroom,
      spawn: isChosen ? spawn : undefined,
    };
    levels.push(...(await readLevels(found, own, warn)));
  }
  darkroom.develop();
  const chosen = choose(
    levels.map(({ name }) => name),
    wanted,
    file,
  );
  if (spawn && levels[chosen])
    levels[chosen].plan = {
      ...levels[chosen].plan,
      spawn: poseOf(centred(spawn)),
    };

  const root = path.resolve(path.dirname(file));
  const name = path.basename(root);
  const { title = name, id = name, savedAs } = project;
  return {
    kind: "project",
    file,
    name,
    identity: { title, id, savedAs },
    needsId: game && !project.id ? file : undefined,
    root,
    game,
    output: literalPath(project.pack, file),
    files: [
      ...files,
      ...(game ? [game] : []),
      ...levels.flatMap((level) => level.files),
    ],
    contents: {
      levels,
      pictures: art,
      images,
      fonts,
      warn,
      sounds,
      textureSize: project.textureSize,
    },
    chosen,
  };
}
