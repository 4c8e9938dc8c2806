/** A map that is drawn as a picture, a pixel a cell. A place's line and column are a pixel's. */
import { MAX_LEVEL_SIDE } from "../../../src/level/plan.js";
import type { Parser } from "../tilemap/tile-map.js";
import { FLOOR, type Meaning, legendOf } from "../tilemap/legend.js";
import {
  tileMapOfSymbols,
  layerOfStart,
  layerOfSymbols,
  writtenStart,
} from "../tilemap/symbol-map.js";
import { OPAQUE_ALPHA, type Picture } from "../images/picture.js";
import { measurePicture, readPicture } from "../images/read.js";
import { Problem } from "../../problem.js";

const WALL: Meaning = { is: "wall" };
const MOST_LISTED = 8;
const IF_ART = "If it is art, name the level that uses it";

export const parsePicture: Parser = (file, mapping, warn) => {
  const { width, height, isLossy } = measurePicture(file);
  if (Math.max(width, height) > MAX_LEVEL_SIDE || isLossy) {
    throw new Problem(
      { file },
      `a picture is read as a map only if it is not a JPEG, and has at most ${MAX_LEVEL_SIDE} pixels a side. ${IF_ART}`,
    );
  }
  const locate = (at: number) => ({
    file,
    line: Math.floor(at / width) + 1,
    column: (at % width) + 1,
  });
  const symbols = symbolsOf(readPicture(file, warn));
  const legend = new Map(legendOf(mapping));

  // How many of the border's pixels each colour has, of those that the legend does not name.
  const unnamed = new Map<string, number>();
  symbols.forEach((symbol, at) => {
    if (legend.has(symbol)) return;
    const isEdge =
      at < width || at >= symbols.length - width || (at + 1) % width < 2;
    unnamed.set(symbol, (unnamed.get(symbol) ?? 0) + Number(isEdge));
  });
  const colours = [...unnamed.keys()].sort(
    (a, b) => unnamed.get(b)! - unnamed.get(a)!,
  );
  const isNamed = (is: string) =>
    [...legend].some(
      ([symbol, meaning]) => meaning.is === is && symbols.includes(symbol),
    );
  const left = [WALL, FLOOR].filter(({ is }) => !isNamed(is));
  const more = colours.length > MOST_LISTED ? ", …" : "";
  const list = colours.slice(0, MOST_LISTED).join(", ") + more;
  if (colours.length > left.length) {
    const place = locate(symbols.indexOf(colours[left.length]));
    if (left.length > 0) {
      throw new Problem(
        place,
        `as a map, this picture has ${colours.length} colours with no meaning (${list}): say which are wall and floor in the "legend" of a mapping file. ${IF_ART}`,
      );
    }
    warn(
      place,
      `the colours that the legend does not name are read as floor: ${list}`,
    );
  }
  if (
    colours.length === 1 &&
    symbols.every((symbol) => symbol === colours[0])
  ) {
    throw new Problem(
      { file },
      `this is a picture of one colour, and so not a map. ${IF_ART}`,
    );
  }
  colours.forEach((colour, i) => legend.set(colour, left[i] ?? FLOOR));

  const map = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const at = y * width + x;
      return { meaning: legend.get(symbols[at]), at };
    }),
  );
  const layers = [layerOfSymbols("", map, locate)];
  if (!writtenStart(map, locate) && !mapping.start) {
    layers.push(layerOfStart(map, locate));
  }
  return [tileMapOfSymbols(layers)];
};

/** Each pixel as a legend names it. */
function symbolsOf({ data }: Picture): string[] {
  const bytes = Buffer.from(data);
  return Array.from({ length: data.length / 4 }, (_, i) =>
    data[i * 4 + 3] < OPAQUE_ALPHA
      ? "clear"
      : `#${bytes.toString("hex", i * 4, i * 4 + 3)}`,
  );
}
