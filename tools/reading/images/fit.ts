/** Fits a picture of any size to a square texture. */
import { hasClearPixel } from "./colour-key.js";
import { OPAQUE_ALPHA, type Picture, type Size } from "./picture.js";

// Pixels are averaged as light, or fine bright detail would come out too dark.
const GAMMA = 2.2;
const LIGHT = Float64Array.from({ length: 256 }, (_, i) => (i / 255) ** GAMMA);

const HALF = 0.5;

interface Texel {
  colour: number[];
  /** The share of it that is opaque. */
  cover: number;
  /** Whether what is opaque goes half way down it, and half way across. One pixel goes nowhere. */
  runs: [down: boolean, across: boolean];
}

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
  const texels = rows.map((row) =>
    columns.map((column) => average(picture, column, row)),
  );
  texels.forEach((row, y) => {
    row.forEach(({ colour, cover }, x) => {
      if (cover < HALF && !(side > 2 && isWire(texels, x, y))) return;
      data.set(colour, (corner + y * side + x) * 4);
    });
  });
  return { width: side, height: side, data };
}

/** A picture with no clear pixel, at another size. */
export function resize(picture: Picture, { width, height }: Size): Picture {
  const columns = sourcesOf(picture.width, width);
  const bytes = sourcesOf(picture.height, height).flatMap((row) =>
    columns.flatMap((column) => average(picture, column, row).colour),
  );
  return { width, height, data: Uint8Array.from(bytes) };
}

/** Whether a line that is thinner than half a texel would be lost without this one. Of two that share it, the fuller has it. */
function isWire(texels: Texel[][], x: number, y: number): boolean {
  const { cover, runs } = texels[y][x];
  if (cover === 0) return false;
  const coverAt = (x: number, y: number) => texels[y]?.[x]?.cover ?? 0;
  const isBesideSolid = [-1, 1].some(
    (step) => Math.max(coverAt(x + step, y), coverAt(x, y + step)) >= HALF,
  );
  return [0, 1].some((isAcross) => {
    const [before, after] = [-1, 1].map((step) =>
      coverAt(x + step * (1 - isAcross), y + step * isAcross),
    );
    // The rim of a solid shape is beside it. A wire that ends at one has nothing on either hand.
    const isRim = isBesideSolid && before + after > 0;
    return runs[isAcross] && cover > before && cover >= after && !isRim;
  });
}

function isSprite(picture: Picture): boolean {
  return picture.use ? picture.use === "sprite" : hasClearPixel(picture);
}

/** The run of old pixels that a new one is made from, and the share of each. */
interface Source {
  first: number;
  shares: number[];
  /** Scratch for `average`: whether it has met an opaque pixel in each. */
  isOpaque: number[];
}

/** Enlarging repeats the nearest pixel, to stay crisp. Reducing averages by area. */
function sourcesOf(from: number, to: number): Source[] {
  return Array.from({ length: to }, (_, i) => {
    if (from <= to) {
      return {
        first: Math.floor(((i + 0.5) * from) / to),
        shares: [1],
        isOpaque: [0],
      };
    }
    // Measured in `to`ths of an old pixel, every share is a whole number.
    const [start, end] = [i * from, (i + 1) * from];
    const first = Math.floor(start / to);
    const shares = [];
    for (let edge = first * to; edge < end; edge += to) {
      shares.push(Math.min(end, edge + to) - Math.max(start, edge));
    }
    return { first, shares, isOpaque: shares.map(() => 0) };
  });
}

/** Only opaque pixels lend their colour, so what hides under clear ones makes no fringe. */
function average(picture: Picture, column: Source, row: Source): Texel {
  const { width, data } = picture;
  let [red, green, blue, covered, area] = [0, 0, 0, 0, 0];
  let [rows, columns] = [0, 0];
  const { isOpaque } = column;
  isOpaque.fill(0);
  for (let y = 0; y < row.shares.length; y++) {
    let at = ((row.first + y) * width + column.first) * 4;
    const coveredAbove = covered;
    for (let x = 0; x < column.shares.length; x++, at += 4) {
      const share = row.shares[y] * column.shares[x];
      area += share;
      if (data[at + 3] < OPAQUE_ALPHA) continue;
      covered += share;
      if (!isOpaque[x]) columns++;
      isOpaque[x] = 1;
      red += share * LIGHT[data[at]];
      green += share * LIGHT[data[at + 1]];
      blue += share * LIGHT[data[at + 2]];
    }
    if (covered > coveredAbove) rows++;
  }
  const byte = (sum: number) =>
    Math.round(255 * (sum / covered) ** (1 / GAMMA));
  return {
    colour: [byte(red), byte(green), byte(blue), 255],
    cover: covered / area,
    runs: [
      rows >= Math.max(2, row.shares.length * HALF),
      columns >= Math.max(2, column.shares.length * HALF),
    ],
  };
}
