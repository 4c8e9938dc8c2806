/** The pictures of a map. No image is decoded until all are known to be within limits. */
import type { Texture } from "../../src/level/plan.js";
import { MAX_TEXTURES } from "../../src/pack/pack.js";
import { BUILTIN_NAMES } from "../art/builtin.js";
import { stemOf } from "../files.js";
import { type Cut, cutPicture } from "../images/cut.js";
import type { NamedPicture, Picture, Size } from "../images/picture.js";
import { measurePicture, readPicture } from "../images/read.js";
import { type Shelf, createShelf } from "../levels/shelf.js";
import { quote } from "../lines.js";
import { type Place, Problem, type Warn } from "../problem.js";
import type { Fact } from "./facts.js";
import type { Loader } from "./loader.js";
import type { TiledMap } from "./map.js";
import { cutOf, imageOf } from "./tile-image.js";
import { type TileUse, hasTile, tileOf } from "./tileset.js";

/** Gives a texture's number. A look that is never called adds nothing to the pack. */
export type Look = () => Texture;

/** What a picture is wanted for. */
export interface Purpose {
  use: NonNullable<Picture["use"]>;
  /** The built-in for an image that is not there. */
  standIn: string;
}

interface Request extends Purpose {
  name: string;
  place: Place;
}

export class Looks {
  private readonly pictures: NamedPicture[] = [];
  private readonly shelf: Shelf;
  private readonly names: Set<string>;
  private readonly textures = new Map<string, Texture>();
  /** The cuts that wait for each image, and the pictures that they will fill. */
  private readonly images = new Map<
    string,
    Size & { cuts: [Cut, Picture][] }
  >();

  constructor(
    private readonly map: TiledMap,
    private readonly loader: Loader,
    art: readonly NamedPicture[],
    private readonly warn: Warn,
  ) {
    this.shelf = createShelf({ pictures: this.pictures, files: [] }, art, warn);
    this.names = new Set(art.map(({ name }) => name.toLowerCase()));
    for (const name of BUILTIN_NAMES) this.names.add(name);
  }

  /** A picture of the project's, or a built-in. */
  named(name: string): Look {
    return () => this.shelf(undefined, name);
  }

  ofTile(tile: TileUse, purpose: Purpose): Look {
    return once(() => {
      const { image, name } = imageOf(tile);
      const { source = "" } = image.attributes;
      const request = { ...purpose, name, place: image.place };
      return this.fromFile(source, request, (size) =>
        cutOf(tile, image, size, this.warn),
      );
    });
  }

  ofFile(written: string, place: Place, purpose: Purpose): Look {
    const request = { ...purpose, name: stemOf(written), place };
    const whole = { transpose: false, flipAcross: false, flipDown: false };
    return once(() =>
      this.fromFile(written, request, ({ width, height }) => ({
        ...whole,
        x: 0,
        y: 0,
        width,
        height,
      })),
    );
  }

  /** A property names a tile by number, a picture by name, or an image by path. */
  ofFact(fact: Fact, owner: TileUse | undefined, purpose: Purpose): Look {
    const name = fact.value.toLowerCase();
    if (this.names.has(name)) return this.named(name);
    const tile = this.tileNamed(fact, owner);
    if (tile) return this.ofTile(tile, purpose);
    return this.ofFile(fact.value, fact.place, purpose);
  }

  /** Decodes each image, and gives the pictures in the order of their textures. */
  develop(): NamedPicture[] {
    for (const [file, { cuts }] of this.images) {
      const image = readPicture(file);
      for (const [cut, blank] of cuts) {
        Object.assign(blank, cutPicture(image, cut));
      }
    }
    return this.pictures;
  }

  private tileNamed(fact: Fact, owner?: TileUse): TileUse | undefined {
    const { tilesets } = this.map;
    const [, name, digits] = /^(?:(.*):)?(\d+)$/.exec(fact.value) ?? [];
    if (!digits) return undefined;
    const id = Number(digits);
    if (!name && fact.isFromRule) return tileOf(tilesets, id, fact.place);
    const tileset = name
      ? tilesets.find((entry) => entry.tileset.name === name)?.tileset
      : (owner ?? tilesets[0])?.tileset;
    if (tileset && hasTile(tileset, id)) return { tileset, id, flips: 0 };
    const cause = tileset
      ? `the tileset ${quote(tileset.name)} has no tile ${id}`
      : "the map has no such tileset";
    throw new Problem(
      fact.place,
      `${quote(fact.name)} is ${quote(fact.value)}, but ${cause}`,
    );
  }

  private fromFile(
    written: string,
    { name, place, use, standIn }: Request,
    cutFrom: (size: Size) => Cut,
  ): Texture {
    const file = written && this.loader.find(written, place);
    if (!file) {
      const cause = written
        ? `the image ${quote(written)} was not found`
        : "this tile has no image file";
      this.warn(place, `${cause}: built-in pictures stand in`);
      return this.shelf(undefined, standIn);
    }
    let image = this.images.get(file);
    if (!image) {
      this.images.set(file, (image = { ...measurePicture(file), cuts: [] }));
      this.loader.charge("imagePixels", image.width * image.height, place);
    }

    const cut = cutFrom(image);
    const key = JSON.stringify([
      file,
      name,
      cut,
      cut.width === cut.height || use,
    ]);
    let texture = this.textures.get(key);
    if (texture) return texture;
    this.loader.charge("tilePixels", cut.width * cut.height, place);
    const picture = { width: 0, height: 0, data: new Uint8Array(), use };
    image.cuts.push([cut, picture]);
    this.textures.set(key, (texture = this.pictures.push({ name, picture })));
    if (texture < MAX_TEXTURES) return texture;
    throw new Problem(
      place,
      `the map uses more than ${MAX_TEXTURES - 1} pictures`,
    );
  }
}

function once(look: Look): Look {
  let texture: Texture | undefined;
  return () => (texture ??= look());
}
