/** Decodes PNG, JPEG, GIF, BMP and PPM through Photon, which is Rust's image library as WebAssembly. */
import { createRequire } from "node:module";
import type * as Photon from "@silvia-odwyer/photon-node";
import type { Picture } from "./picture.js";

const require = createRequire(import.meta.url);
const PHOTON = "@silvia-odwyer/photon-node";

/** Undefined if the image is damaged. Of an animation, it is the first frame. */
export function decodeRaster(bytes: Buffer): Picture | undefined {
  const { PhotonImage }: typeof Photon = require(PHOTON);
  try {
    const image = PhotonImage.new_from_byteslice(bytes);
    const [width, height] = [image.get_width(), image.get_height()];
    const data = image.get_raw_pixels();
    image.free();
    return { width, height, data };
  } catch {
    // It fails by stopping dead, and keeps the memory that it held: the next image gets a new one.
    delete require.cache[require.resolve(PHOTON)];
    return undefined;
  }
}
