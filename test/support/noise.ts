import { PNG } from "pngjs";

/** Files for a folder called "pictures". Each takes about 150 KB of a pack. */
export function picturesOfNoise(count) {
  const files = {};
  let seed = 1;
  for (let n = 0; n < count; n++) {
    const png = new PNG({ width: 320, height: 240 });
    png.data = png.data.map((_, i) =>
      i % 4 === 3 ? 255 : (seed = (seed * 48271) % 0x7fffffff) & 0xff,
    );
    files[`pictures/${n}.png`] = PNG.sync.write(png);
  }
  return files;
}
