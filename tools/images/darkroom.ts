/** The images of a level or a whole project. None is decoded until all are known to be within limits. */
import { type Place, Problem } from "../problem.js";
import { type Cut, cutPicture } from "./cut.js";
import { MAX_TOTAL_PIXELS } from "./limits.js";
import type { Picture, Size } from "./picture.js";
import { measurePicture, readPicture } from "./read.js";

interface Image extends Size {
  /** What has been asked of it, by cut and use. */
  orders: Map<string, { cut?: Cut; picture: Picture }>;
}

export class Darkroom {
  private readonly images = new Map<string, Image>();
  private readonly pixels = { images: 0, tiles: 0 };

  /** The size in an image's header. `place` is where it is named. */
  measure(file: string, place: Place): Size {
    return this.imageOf(file, place);
  }

  /** The whole image, or a cut of it. Its data is empty until `develop`. */
  order(file: string, place: Place, use?: Picture["use"], cut?: Cut): Picture {
    const { width, height, orders } = this.imageOf(file, place);
    const key = JSON.stringify([use, cut]);
    if (!orders.has(key)) {
      if (cut) this.count("tiles", cut, place);
      const picture = { width, height, data: new Uint8Array(), use };
      orders.set(key, { cut, picture });
    }
    return orders.get(key)!.picture;
  }

  /** Decodes each image once, and fills every picture that was ordered. */
  develop(): void {
    for (const [file, { orders }] of this.images) {
      const image = readPicture(file);
      for (const { cut, picture } of orders.values()) {
        Object.assign(picture, cut ? cutPicture(image, cut) : image);
      }
    }
  }

  private imageOf(file: string, place: Place): Image {
    if (!this.images.has(file)) {
      const size = measurePicture(file);
      this.count("images", size, place);
      this.images.set(file, { ...size, orders: new Map() });
    }
    return this.images.get(file)!;
  }

  private count(what: "images" | "tiles", size: Size, place: Place): void {
    this.pixels[what] += size.width * size.height;
    if (this.pixels[what] <= MAX_TOTAL_PIXELS[what]) return;
    throw new Problem(
      place,
      `with this one, there are more than ${MAX_TOTAL_PIXELS[what]} pixels in the ${what} in use: make them smaller, since no texture keeps more than 128×128`,
    );
  }
}
