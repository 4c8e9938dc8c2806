/** Makes the smaller copies of each texture, which far walls and floors are painted from. */
import { type Colour, rgb } from "../../../src/numbers/colour.js";
import { PALETTE_SIZE } from "../../../src/pack/pack.js";
import { fitPicture } from "../../reading/images/fit.js";
import { gifenc } from "../../reading/images/gif.js";
import { OPAQUE_ALPHA, type Picture } from "../../reading/images/picture.js";
import { channelsOf } from "../../reading/notation.js";

export interface Copies {
  /** The palette that was given, with blends in the entries that it left free. */
  palette: Colour[];
  /** For each picture, its copies from half size down: palette indexes, column by column. */
  copies: Uint8Array[][];
}

/** The pictures are square, and all of one size. */
export function makeCopies(
  pictures: readonly Picture[],
  own: readonly Colour[],
): Copies {
  const chains = pictures.map(halvings);
  const palette = [...own, ...blends(chains, own)];
  const choices = palette.slice(1).map(channelsOf);
  const indexes = new Map<Colour, number>();
  const indexAt = ({ data }: Picture, at: number) => {
    if (data[at + 3] < OPAQUE_ALPHA) return 0;
    const colour = rgb(data[at], data[at + 1], data[at + 2]);
    if (!indexes.has(colour)) {
      const nearest = gifenc.nearestColorIndex(choices, channelsOf(colour));
      indexes.set(colour, 1 + nearest);
    }
    return indexes.get(colour)!;
  };
  const byColumn = (copy: Picture) => {
    const side = copy.width;
    return new Uint8Array(side * side).map((_, i) =>
      indexAt(copy, ((i % side) * side + Math.floor(i / side)) * 4),
    );
  };
  return { palette, copies: chains.map((chain) => chain.map(byColumn)) };
}

/** The last is 2×2, and is one even tone: what is farthest has nothing left to shimmer. */
function halvings(picture: Picture): Picture[] {
  const chain = [];
  let copy = picture;
  while (copy.width > 4) chain.push((copy = fitPicture(copy, copy.width / 2)));
  return [...chain, fitPicture(fitPicture(copy, 1), 2)];
}

/** Art with few colours, such as a black and white mesh, has none for what it blends to. */
function blends(chains: Picture[][], own: readonly Colour[]): Colour[] {
  const room = PALETTE_SIZE - own.length;
  const known = new Set(own.slice(1));
  const wanted = new Set<Colour>();
  for (const { data } of chains.flat()) {
    for (let at = 0; at < data.length; at += 4) {
      const colour = rgb(data[at], data[at + 1], data[at + 2]);
      if (data[at + 3] >= OPAQUE_ALPHA && !known.has(colour))
        wanted.add(colour);
    }
  }

  // Each time, take the colour that is farthest from any in the palette.
  const colours = [...wanted];
  const channels = colours.map(channelsOf);
  const gaps = colours.map(() => Infinity);
  const admit = (colour: Colour) => {
    const [red, green, blue] = channelsOf(colour);
    channels.forEach(([r, g, b], i) => {
      const gap = (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2;
      gaps[i] = Math.min(gaps[i], gap);
    });
  };
  known.forEach(admit);
  const added: Colour[] = [];
  while (added.length < Math.min(room, colours.length)) {
    const worst = gaps.reduce(
      (best, gap, i) => (gap > gaps[best] ? i : best),
      0,
    );
    added.push(colours[worst]);
    admit(colours[worst]);
  }
  return added;
}
