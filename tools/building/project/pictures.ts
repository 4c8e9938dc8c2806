/** Reads the art and the images that a project lists: pictures, sheets, folders and modules. */
import path from "node:path";
import { z } from "zod";
import {
  byNumber,
  extensionOf,
  listFolder,
  statOf,
  stemOf,
} from "../../reading/files.js";
import { ASEPRITE_EXTENSIONS } from "../../reading/images/aseprite/file.js";
import { readAseprite } from "../../reading/images/aseprite/sheet.js";
import { isAtlas, readAtlas } from "../../reading/images/atlas.js";
import type { Darkroom, Treatment } from "../../reading/images/darkroom.js";
import type { Art, Picture } from "../../reading/images/picture.js";
import { IMAGE_EXTENSIONS } from "../../reading/images/read.js";
import {
  MAX_FRAMES,
  MAX_FRAME_MILLISECONDS,
  MAX_LAYERS,
  type Timing,
  USUAL_MILLISECONDS,
  gridSheet,
  loopTags,
  nameFrames,
} from "../../reading/images/sheet.js";
import { quote } from "../../reading/lines.js";
import { type Place, Problem, type Warn } from "../../problem.js";
import { importDefault, isModule, isPicture } from "./contents.js";

/** Images that people would expect to be packed. */
const OTHER_IMAGES = [".webp", ".tga", ".tif", ".tiff", ".xpm42"];

const file = z.string().min(1);
const duration = z.number().min(1).max(MAX_FRAME_MILLISECONDS).optional();
const sheetEntry = z.strictObject({
  file,
  name: z.string().min(1).optional(),
  layers: z.array(z.string()).min(1).max(MAX_LAYERS).optional(),
  frame: z.tuple([z.int().min(1), z.int().min(1)]).optional(),
  milliseconds: duration,
});

export const artEntry = z.union([
  file,
  sheetEntry.extend({ loop: z.boolean().optional() }),
]);

export const imageEntry = z.union([
  file,
  sheetEntry.extend({
    colourKey: z
      .string()
      .regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as "#ff00ff"')
      .optional(),
  }),
]);

/** An entry of `art` or `images`, once its file has been found. */
export interface Entry extends z.infer<typeof sheetEntry> {
  place: Place;
  loop?: boolean;
  treatment: Treatment;
}

/** An image keeps every colour, unless its entry names one as clear. */
export function imageTreatment(colourKey?: string): Treatment {
  return { colourKey: colourKey ? parseInt(colourKey.slice(1), 16) : "none" };
}

/** It adds what it reads to `files`. */
export async function readPictures(
  entry: Entry,
  files: string[],
  darkroom: Darkroom,
  warn: Warn,
): Promise<Art[]> {
  files.push(entry.file);
  if (isModule(entry.file)) {
    const key = (["frame", "layers", "name"] as const).find((k) => entry[k]);
    if (!key) return artOfModule(entry, files);
    throw new Problem(
      entry.place,
      `"${key}" is for an image, and not a module`,
    );
  }
  if (!statOf(entry.file)?.isDirectory()) {
    return readFile(entry, files, darkroom, warn);
  }
  const found = picturesIn(entry.file, warn);
  files.push(...found);
  return found.flatMap((file) =>
    readFile({ ...entry, file }, files, darkroom, warn),
  );
}

/** An image with a JSON file of the same name is that file's sheet. An Aseprite file gives way to its export. */
function picturesIn(folder: string, warn: Warn): string[] {
  const all = listFolder(folder)
    .filter((name) => !name.startsWith("."))
    .sort((a, b) => byNumber(stemOf(a), stemOf(b)))
    .map((name) => path.join(folder, name));
  for (const file of all) {
    if (!OTHER_IMAGES.includes(extensionOf(file))) continue;
    warn({ file }, "this image is not packed: save it as a PNG");
  }
  const sheets = new Map(all.filter(isAtlas).map((f) => [stemOf(f), f]));
  const images = all.filter((f) => IMAGE_EXTENSIONS.includes(extensionOf(f)));
  const exported = new Set(images.filter((f) => !isAseprite(f)).map(stemOf));
  return images.flatMap((file) => {
    if (!isAseprite(file)) return [sheets.get(stemOf(file)) ?? file];
    return exported.has(stemOf(file)) ? [] : [file];
  });
}

function isAseprite(file: string): boolean {
  return ASEPRITE_EXTENSIONS.includes(extensionOf(file));
}

function readFile(
  entry: Entry,
  files: string[],
  darkroom: Darkroom,
  warn: Warn,
): Art[] {
  const { file, name = stemOf(file), place, treatment } = entry;
  const sheet = sheetOf(entry, darkroom, warn);
  if (!sheet) {
    if (entry.loop || entry.milliseconds) {
      throw new Problem(place, 'only a sheet can play: give its "frame" size');
    }
    const picture = darkroom.order(file, { file }, treatment);
    return [{ name, picture, place: { file } }];
  }
  const images = new Set(sheet.frames.map(({ image }) => image));
  files.push(...[...images].filter((image) => typeof image === "string"));
  const pictures = darkroom.orderFrames(sheet.frames, { file }, treatment);
  return artOfSheet(name, sheet, pictures, entry);
}

/** Undefined for a plain image. */
function sheetOf(entry: Entry, darkroom: Darkroom, warn: Warn) {
  const { file, frame, layers, place } = entry;
  if (layers && !isAseprite(file)) {
    throw new Problem(place, 'only an Aseprite file has "layers"');
  }
  const isJson = extensionOf(file) === ".json";
  const own = isAseprite(file)
    ? readAseprite(file, layers)
    : isJson
      ? readAtlas(file, darkroom, warn)
      : undefined;
  if (!frame) return own;
  if (own && (isJson || own.frames.length > 1)) {
    throw new Problem(
      place,
      `${quote(file)} has its own frames: leave out "frame"`,
    );
  }
  const image = own?.frames[0].image ?? file;
  return gridSheet(image, darkroom.measure(image, place), frame, place);
}

function artOfSheet(
  name: string,
  { frames, tags }: Timing,
  pictures: Picture[],
  { file, milliseconds, loop }: Entry,
): Art[] {
  const timed = frames.map((one) => ({
    milliseconds: milliseconds ?? one.milliseconds,
  }));
  const art = nameFrames(name, { frames: timed, tags }, pictures, { file });
  if (loop) loopTags(art);
  return art;
}

/** A list of pictures is a sheet. Each is copied, since a module may use one twice, and only a first frame plays. */
async function artOfModule(entry: Entry, files: string[]): Promise<Art[]> {
  const { file } = entry;
  const { value: exported, placeOf } = await importDefault(file, files);
  if (typeof exported !== "object" || !exported || Array.isArray(exported)) {
    throw new Problem(
      placeOf(),
      "its default export must be an object that maps names to pictures, or to lists of them",
    );
  }
  return Object.entries(exported).flatMap(([name, value]) => {
    const list: unknown[] = [value].flat();
    if (list.length === 0 || list.length > MAX_FRAMES) {
      throw new Problem(
        placeOf(name),
        `${quote(name)} must have from 1 to ${MAX_FRAMES} frames, not ${list.length}`,
      );
    }
    const pictures = list.map((one, i) =>
      checked(one, Array.isArray(value) ? `${name}:${i}` : name, () =>
        placeOf(name),
      ),
    );
    if (!Array.isArray(value)) {
      return { name, picture: pictures[0], place: { file } };
    }
    const frames = pictures.map(({ milliseconds = USUAL_MILLISECONDS }) => ({
      milliseconds,
    }));
    const copies = pictures.map((picture) => ({ ...picture }));
    return artOfSheet(name, { frames, tags: [] }, copies, entry);
  });
}

function checked(value: unknown, name: string, place: () => Place) {
  if (typeof value === "function") {
    throw new Problem(
      place(),
      `${quote(name)} is a function, and not a picture: give a pattern to drawPattern`,
    );
  }
  const picture = value as Picture & { milliseconds?: number };
  const frames = Array.from(picture?.frames ?? [], (one) => one?.picture);
  if (![picture, ...frames].every(isPicture)) {
    throw new Problem(
      place(),
      `${quote(name)} is not a picture: it needs a width, a height, and data with four bytes a pixel`,
    );
  }
  if (duration.safeParse(picture.milliseconds).success) return picture;
  throw new Problem(
    place(),
    `${quote(name)} must last from 1 to ${MAX_FRAME_MILLISECONDS} milliseconds`,
  );
}
