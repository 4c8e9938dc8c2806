/** Fits a picture of any size to a square texture. */
import { hasClearPixel } from "./colour-key.js";
import { OPAQUE_ALPHA, type Picture } from "./picture.js";

// Pixels are averaged as light, or fine bright detail would come out too dark.
const GAMMA = 2.2;
const LIGHT = Float64Array.from({ length: 256 }, (_, i) => (i / 255) ** GAMMA);

/** The result is `side` pixels square, and each is fully opaque or fully clear. */
export function fitPicture(picture: Picture, side: number): Picture {
  const scale = side / Math.max(picture.width, picture.height);
  const keepsShape = isSprite(picture);
  const [width, height] = [picture.width, picture.height].map((length) =>
    keepsShape ? Math.max(1, Math.round(length * scale)) : side,
  );
  const columns = sourcesOf(picture.width, width);
  const rows = sourcesOf(picture.height, height);
  const corner = (side - height) * side + ((side - width) >> 1);

  const data = new Uint8Array(side * side * 4);
  rows.forEach((row, y) => {
    columns.forEach((column, x) => {
      data.set(average(picture, column, row), (corner + y * side + x) * 4);
    });
  });
  return { width: side, height: side, data };
}

function isSprite(picture: Picture): boolean {
  return picture.use ? picture.use === "sprite" : hasClearPixel(picture);
}

/** The run of old pixels that a new one is made from, and the share of each. */
interface Source {
  first: number;
  shares: number[];
}

/** Enlarging repeats the nearest pixel, to stay crisp. Reducing averages by area. */
function sourcesOf(from: number, to: number): Source[] {
  return Array.from({ length: to }, (_, i) => {
    if (from <= to) {
      return { first: Math.floor(((i + 0.5) * from) / to), shares: [1] };
    }
    // Measured in `to`ths of an old pixel, every share is a whole number.
    const [start, end] = [i * from, (i + 1) * from];
    const first = Math.floor(start / to);
    const shares = [];
    for (let edge = first * to; edge < end; edge += to) {
      shares.push(Math.min(end, edge + to) - Math.max(start, edge));
    }
    return { first, shares };
  });
}

/** Only opaque pixels lend their colour, so what hides under clear ones makes no fringe. */
function average(picture: Picture, column: Source, row: Source): number[] {
  const { width, data } = picture;
  let [red, green, blue, covered, area] = [0, 0, 0, 0, 0];
  for (let y = 0; y < row.shares.length; y++) {
    let at = ((row.first + y) * width + column.first) * 4;
    for (let x = 0; x < column.shares.length; x++, at += 4) {
      const share = row.shares[y] * column.shares[x];
      area += share;
      if (data[at + 3] < OPAQUE_ALPHA) continue;
      covered += share;
      red += share * LIGHT[data[at]];
      green += share * LIGHT[data[at + 1]];
      blue += share * LIGHT[data[at + 2]];
    }
  }
  if (covered * 2 < area) return [0, 0, 0, 0];
  const byte = (sum: number) =>
    Math.round(255 * (sum / covered) ** (1 / GAMMA));
  return [byte(red), byte(green), byte(blue), 255];
}
