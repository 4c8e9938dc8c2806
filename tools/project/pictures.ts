/** Reads the art and the images that a project lists: pictures, sheets, folders and modules. */
import path from "node:path";
import { z } from "zod";
import { extensionOf, listFolder, statOf, stemOf } from "../files.js";
import { isAseprite, readAseprite } from "../images/aseprite.js";
import type { Darkroom, Treatment } from "../images/darkroom.js";
import type { Art } from "../images/picture.js";
import { IMAGE_EXTENSIONS } from "../images/read.js";
import {
  MAX_FRAME_MILLISECONDS,
  type Sheet,
  gridSheet,
  loopTags,
  nameFrames,
} from "../images/sheet.js";
import { quote } from "../lines.js";
import { type Place, Problem, type Warn } from "../problem.js";
import { importDefault, isModule, isPicture } from "./contents.js";

/** Images that people would expect to be packed. */
const OTHER_IMAGES = [".webp", ".tga", ".tif", ".tiff", ".xpm42"];

/** So that "walk10" follows "walk9". */
const byNumber = new Intl.Collator("en", { numeric: true }).compare;

const file = z.string().min(1);
const sheetEntry = z.strictObject({
  file,
  frame: z.tuple([z.int().min(1), z.int().min(1)]).optional(),
  milliseconds: z.int().min(1).max(MAX_FRAME_MILLISECONDS).optional(),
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
    if (!entry.frame) return artOfModule(entry.file, files);
    throw new Problem(entry.place, '"frame" cuts an image, and not a module');
  }
  if (!statOf(entry.file)?.isDirectory()) {
    return readFile(entry, files, darkroom);
  }
  const found = picturesIn(entry.file, warn);
  files.push(...found);
  return found.flatMap((file) => readFile({ ...entry, file }, files, darkroom));
}

/** An image with a JSON file of the same name is that file's sheet. */
function picturesIn(folder: string, warn: Warn): string[] {
  const all = listFolder(folder)
    .filter((name) => !name.startsWith("."))
    .sort((a, b) => byNumber(stemOf(a), stemOf(b)))
    .map((name) => path.join(folder, name));
  for (const file of all) {
    if (!OTHER_IMAGES.includes(extensionOf(file))) continue;
    warn({ file }, "this image is not packed: save it as a PNG");
  }
  const sheets = new Map(all.filter(isAseprite).map((f) => [stemOf(f), f]));
  return all
    .filter((file) => IMAGE_EXTENSIONS.includes(extensionOf(file)))
    .map((file) => sheets.get(stemOf(file)) ?? file);
}

function readFile(entry: Entry, files: string[], darkroom: Darkroom): Art[] {
  const { file, frame, milliseconds, loop, place, treatment } = entry;
  const name = stemOf(file);
  let sheet: Sheet & { image: string };
  if (extensionOf(file) === ".json") {
    if (frame) {
      throw new Problem(
        place,
        `${quote(file)} has its own frames: leave out "frame"`,
      );
    }
    sheet = readAseprite(file, darkroom);
    files.push(sheet.image);
  } else if (frame) {
    const size = darkroom.measure(file, place);
    sheet = { ...gridSheet(size, frame, place), image: file };
  } else if (loop || milliseconds) {
    throw new Problem(place, 'only a sheet can play: give its "frame" size');
  } else {
    const picture = darkroom.order(file, { file }, treatment);
    return [{ name, picture, place: { file } }];
  }

  for (const one of sheet.frames) {
    one.milliseconds = milliseconds ?? one.milliseconds;
  }
  const cuts = sheet.frames.map(({ cut }) => cut);
  const pictures = darkroom.orderFrames(sheet.image, { file }, treatment, cuts);
  const art = nameFrames(name, sheet, pictures, { file });
  if (loop) loopTags(art);
  return art;
}

async function artOfModule(file: string, files: string[]): Promise<Art[]> {
  const exported = await importDefault(file, files);
  if (typeof exported !== "object" || !exported || Array.isArray(exported)) {
    throw new Problem(
      { file },
      "its default export must be an object that maps names to pictures",
    );
  }
  return Object.entries(exported).map(([name, picture]) => {
    if (isPicture(picture)) return { name, picture, place: { file } };
    throw new Problem(
      { file },
      `${quote(name)} is not a picture: it needs a width, a height, and data with four bytes a pixel`,
    );
  });
}
