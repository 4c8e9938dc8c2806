/** Level files in a scratch folder, and what comes of reading them. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { PNG } from "pngjs";
import { TileKind, fromFixed, toDegrees } from "../../src/index.js";
import { readLevel } from "../../tools/reading/levels/read.js";
import { Problem, describeAt } from "../../tools/problem.js";

const scratch = fs.realpathSync(
  fs.mkdtempSync(path.join(os.tmpdir(), "pococaster-levels-")),
);
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files in it. An object is written as JSON. Gives a function that makes paths there. */
export function folderOf(files) {
  const folder = fs.mkdtempSync(path.join(scratch, "f"));
  const at = (name = "") => path.join(folder, name);
  for (const [name, contents] of Object.entries(files)) {
    const isRaw =
      typeof contents === "string" || contents instanceof Uint8Array;
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(
      at(name),
      isRaw ? contents : JSON.stringify(contents, null, 2),
    );
  }
  return at;
}

/** A message without the scratch folders in it. */
export function shorten(text) {
  return text
    .replaceAll(`${scratch}${path.sep}`, "\0")
    .replace(/\0f\w{6}[\\/]?/g, "");
}

/** Reads the first of the files: `{ level, warnings }`, or `{ error, warnings }` if it is refused. */
export function readFiles(files, options = {}) {
  const warnings = [];
  const warn = (place, text) => warnings.push(shorten(describeAt(place, text)));
  try {
    const file = folderOf(files)(Object.keys(files)[0]);
    return { level: readLevel(file, options, warn), warnings };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { error: shorten(error.message), warnings };
  }
}

const LETTERS = {
  [TileKind.Floor]: ".",
  [TileKind.Wall]: "#",
  [TileKind.Door]: "D",
  [TileKind.Grate]: "G",
  [TileKind.PushWall]: "P",
  [TileKind.WeakWall]: "W",
};

/** The rows of a level, joined by "/". The blank round a .cub map is a space. */
export function drawingOf({ plan }) {
  const letters = Array.from(plan.cells, (cell) => {
    const { kind, texture } = plan.tiles[cell];
    return kind === TileKind.Wall && !texture ? " " : LETTERS[kind];
  });
  return letters
    .join("")
    .match(new RegExp(`.{${plan.width}}`, "g"))
    .join("/");
}

export function startOf({ plan: { spawn } }) {
  return [fromFixed(spawn.x), fromFixed(spawn.y), toDegrees(spawn.angle)];
}

export function tileAt({ plan }, x, y) {
  return plan.tiles[plan.cells[y * plan.width + x]];
}

/** A picture of one colour, 0xRRGGBB. */
export function plainPicture(colour, width = 8, height = width) {
  const data = Buffer.alloc(
    width * height * 4,
    Buffer.of(colour >> 16, colour >> 8, colour, 255),
  );
  return { width, height, data };
}

export function plainPng(colour, width = 8, height = width) {
  return PNG.sync.write(plainPicture(colour, width, height));
}

/** The first pixel of a level's texture, as 0xRRGGBB. */
export function colourOf({ pictures }, texture) {
  const [red, green, blue] = pictures[texture - 1].picture.data;
  return (red << 16) | (green << 8) | blue;
}
