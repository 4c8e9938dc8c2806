/** The game's name in gold, across three pictures. */
import {
  type Ink,
  type Pattern,
  Ramps,
  layers,
  limb,
  noise,
  sculpt,
} from "pococaster/tools";

const NAME = "EMBERKEEP";

/** Each letter's strokes, as runs of x and y in a box 12 wide and 24 high. */
const STROKES: Record<string, number[][]> = {
  E: [
    [11, 24, 0, 24, 0, 0, 11, 0],
    [0, 13, 8, 13],
  ],
  M: [[-1, 0, -1, 24, 6, 11, 13, 24, 13, 0]],
  B: [[0, 13, 0, 24, 7, 24, 11, 19, 6, 13, 12, 7, 8, 0, 0, 0, 0, 13, 6, 13]],
  R: [
    [0, 0, 0, 24, 7, 24, 12, 18, 6, 11, 0, 11],
    [6, 11, 12, 0],
  ],
  K: [
    [0, 0, 0, 24],
    [11, 24, 1, 12, 12, 0],
  ],
  P: [[0, 0, 0, 24, 7, 24, 12, 17, 7, 10, 0, 10]],
};

export function logo(part: number): Pattern {
  const metal = (_: number, y: number): Ink => [Ramps.gold, 0.55 + y / 70];
  const shapes = [...NAME].flatMap((letter, place) => {
    const left =
      place * 20 - 22 - part * 64 - (place < 1 ? 1 : 0) + (place > 1 ? 2 : 1);
    return STROKES[letter].flatMap((run) =>
      Array.from({ length: run.length / 2 - 1 }, (_, i) => {
        const [x0, y0, x1, y1] = run.slice(i * 2);
        return limb(
          [left + x0, y0 + 12, 0],
          [left + x1, y1 + 12, 0],
          2.6,
          2.6,
          metal,
        );
      }),
    );
  });
  const plaque: Pattern = (x, y) => {
    const across = part * 64 + x;
    const inset = Math.min(across, 191 - across, y - 20, 59 - y);
    if (inset >= 2) return [Ramps.crimson, 0.04 + (y - 20) / 260];
    if (inset >= 0) return [Ramps.gold, 0.35 + inset * 0.35];
    const heat =
      noise(across, y, 8, 4, 16) +
      0.5 -
      (20 - y) / 19 -
      3 / (Math.min(across, 191 - across) + 1);
    return y < 20 && heat > 0 ? [Ramps.fire, 0.15 + heat * 1.1] : undefined;
  };
  return layers(sculpt(shapes), plaque);
}
