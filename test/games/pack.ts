/** Runs on Node: the art and sound that every random game has. */
import path from "node:path";
import { compilePack } from "../../tools/building/pack/compile.js";
import { readLevel } from "../../tools/reading/levels/read.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { seeded } from "../support/levels.js";
import { bandPack } from "../support/sound-pack.js";

/** `isOpaque(x, y)` gives its shape. Runs of one colour alternate with noise. */
function pictureOf(
  seed,
  width,
  height,
  colours,
  isOpaque = (x, y) => x + y >= 0,
) {
  const random = seeded(seed);
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const colour = y & 8 ? seed : Math.floor(random() * colours);
    const channels = [colour * 8, (colour >> 5) * 40 + seed * 20, seed * 50];
    data.set([...channels, isOpaque(x, y) ? 255 : 0], at * 4);
  }
  return { width, height, data };
}

const hasHoles = (x, y) => (x + y) % 3 > 0;
const isDisc = (x, y) => Math.hypot(x - 7, y - 9) < 6;

/** Textures 1 to 16. 7 is for grates, 8 and those from 10 on for sprites, and 9 for the sky. 4 is animated. */
function textures() {
  return Array.from({ length: 16 }, (_, i) => {
    const number = i + 1;
    const isSprite = number === 8 || number >= 10;
    const shape = number === 7 ? hasHoles : isSprite ? isDisc : undefined;
    const picture = pictureOf(number, 16, 16, 12, shape);
    const frames = [20, 21, 22].map((seed) => ({
      picture: pictureOf(seed, 16, 16, 12),
      milliseconds: 100 * (seed - 19),
    }));
    return {
      name: `texture${number}`,
      picture: number === 4 ? { ...picture, frames } : picture,
    };
  });
}

/** The files of the program in play.ts. */
export async function gameFiles() {
  const level = readLevel(
    path.join(PACKAGE_ROOT, "examples/minimal/level.txt"),
  );
  const pack = compilePack({
    levels: [level],
    pictures: textures(),
    textureSize: 16,
    images: [
      { name: "few", picture: pictureOf(1, 20, 30, 9, isDisc) },
      { name: "many", picture: pictureOf(2, 40, 40, 900, hasHoles) },
      { name: "solid", picture: pictureOf(3, 50, 40, 900) },
    ],
  });
  return { pack, sounds: await bandPack() };
}
