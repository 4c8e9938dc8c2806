/** The images of a level or a whole project. None is decoded until all are known to be within limits. */
import { type Place, Problem, type Warn } from "../../problem.js";
import { type ColourKey, applyKey, isUsualKey, keyOf } from "./colour-key.js";
import { type Cut, cutPicture } from "./cut.js";
import { MAX_TOTAL_PIXELS } from "./limits.js";
import type { ImageSource, Picture, Size } from "./picture.js";
import { type Measure, measurePicture, readPicture } from "./read.js";

/** What a picture is for. */
export interface Treatment {
  use?: Picture["use"];
  /** By default a sprite's is "border", a surface's "none", and otherwise it is "magenta". */
  colourKey?: ColourKey;
}

interface Order {
  cut?: Cut;
  picture: Picture;
  place: Place;
  /** One for each use that is known. If they differ, the picture is left as it is. */
  keys: Set<ColourKey>;
}

interface Image extends Measure {
  /** What has been asked of it, by treatment and cut. */
  orders: Map<string, Order>;
}

export class Darkroom {
  private readonly images = new Map<ImageSource, Image>();
  private readonly orders = new Map<Picture, Order>();
  /** A sheet's frames share their keys, and so one warning. */
  private readonly warned = new Set<Order["keys"]>();
  private readonly pixels = { images: 0, tiles: 0 };

  constructor(private readonly warn: Warn = () => {}) {}

  /** The size in an image's header. `place` is where it is named. */
  measure(image: ImageSource, place: Place): Size {
    return this.imageOf(image, place);
  }

  /** The whole image, or a cut of it. Its data is empty until `develop`. */
  order(
    file: string,
    place: Place,
    treatment: Treatment = {},
    cut?: Cut,
  ): Picture {
    const { width, height, orders } = this.imageOf(file, place);
    const { use, colourKey } = treatment;
    const key = JSON.stringify([use, colourKey, cut]);
    if (!orders.has(key)) {
      if (cut) this.count("tiles", cut, place);
      const picture = { width, height, data: new Uint8Array(), use };
      orders.set(key, { cut, picture, place, keys: new Set() });
      this.orders.set(picture, orders.get(key)!);
      if (use || colourKey !== undefined) this.noteUse(picture, treatment);
    }
    return orders.get(key)!.picture;
  }

  /** The frames of a sheet. What a level does with one of them holds for all. */
  orderFrames(
    frames: readonly { image: ImageSource; cut: Cut }[],
    place: Place,
    { colourKey }: Treatment,
  ): Picture[] {
    const keys = new Set(colourKey === undefined ? [] : [colourKey]);
    return frames.map(({ image, cut }) => {
      const { orders } = this.imageOf(image, place);
      const { width, height } = cut.untrimmed ?? cut;
      this.count("tiles", { width, height }, place);
      const picture = { width, height, data: new Uint8Array() };
      const order = { cut, picture, place, keys };
      orders.set(`frame ${orders.size}`, order);
      this.orders.set(picture, order);
      return picture;
    });
  }

  /** Says what a level does with a picture that was ordered for no one use, as a project's art is. */
  noteUse(picture: Picture, { use, colourKey }: Treatment): void {
    const usual = use === "sprite" ? "border" : "none";
    this.orders.get(picture)?.keys.add(colourKey ?? usual);
  }

  /** Decodes each image once, and fills every picture that was ordered. */
  develop(): void {
    for (const [source, { orders, isLossy }] of this.images) {
      const image =
        typeof source === "string"
          ? readPicture(source, this.warn)
          : source.draw();
      for (const order of orders.values()) {
        const plain = order.cut ? cutPicture(image, order.cut) : image;
        Object.assign(order.picture, this.keyed(plain, order, isLossy));
      }
    }
  }

  private keyed(
    picture: Picture,
    { keys, cut, place }: Order,
    isLossy: boolean,
  ) {
    const [key = "magenta", other] = keys;
    // A tileset that names its own key has said which of its tiles are solid.
    const isTold = cut?.colourKey !== undefined && typeof key !== "number";
    const colour =
      other !== undefined || isTold ? undefined : keyOf(picture, key, isLossy);
    if (colour === undefined) return picture;
    if (key === "border" && !isUsualKey(colour) && !this.warned.has(keys)) {
      this.warned.add(keys);
      const hex = `#${colour.toString(16).padStart(6, "0")}`;
      this.warn(
        place,
        `the colour round this sprite, ${hex}, is taken as clear: set "colourKey" to "${hex}" to agree, or to "none" to keep it`,
      );
    }
    return applyKey(picture, colour, isLossy);
  }

  private imageOf(source: ImageSource, place: Place): Image {
    if (!this.images.has(source)) {
      const size =
        typeof source === "string"
          ? measurePicture(source)
          : { ...source, isLossy: false };
      this.count("images", size, place);
      this.images.set(source, { ...size, orders: new Map() });
    }
    return this.images.get(source)!;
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
