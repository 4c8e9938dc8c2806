/** A pack with one image of 320×240, in which no pixel is like the one above it. */
import { toRgb24 } from "../../src/numbers/colour.js";
import { compilePack } from "../../tools/building/pack/compile.js";

const [WIDTH, HEIGHT] = [320, 240];

export function titleFiles(colours: number) {
  const data = Buffer.alloc(WIDTH * HEIGHT * 4);
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    data.writeUIntBE(toRgb24(i % colours), i * 4, 3);
    data[i * 4 + 3] = 255;
  }
  const picture = { width: WIDTH, height: HEIGHT, data };
  return {
    pack: compilePack({ levels: [], images: [{ name: "title", picture }] }),
  };
}
