/** The pictures of a map: cut from its tilesets, or named by its properties. */
import { MAX_TEXTURES, type Texture } from "../../src/level/plan.js";
import type { Darkroom } from "../images/darkroom.js";
import type { NamedPicture, Picture } from "../images/picture.js";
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

export class Looks {
  /** In the order of their textures. */
  readonly pictures: NamedPicture[] = [];
  /** The images that properties name. */
  readonly files: string[] = [];
  private readonly shelf: Shelf;
  private readonly written = new Set<string>();
  private readonly textures = new Map<string, Texture>();

  constructor(
    private readonly map: TiledMap,
    private readonly loader: Loader,
    art: readonly NamedPicture[],
    private readonly darkroom: Darkroom,
    private readonly warn: Warn,
  ) {
    this.shelf = createShelf(this, art, darkroom, warn);
  }

  /** A picture of the project's, or a built-in. */
  named(name: string): Look {
    return () => this.shelf(undefined, name);
  }

  ofTile(tile: TileUse, purpose: Purpose): Look {
    return once(() => this.cut(tile, purpose));
  }

  /** A picture by name, or an image by path. */
  ofWritten(written: string, place: Place, { standIn, use }: Purpose): Look {
    return once(() => {
      if (!this.written.has(written)) this.loader.charge("files", 1, place);
      this.written.add(written);
      return this.shelf({ written, place }, standIn, use);
    });
  }

  /** A property may also name a tile, by number. */
  ofFact(fact: Fact, owner: TileUse | undefined, purpose: Purpose): Look {
    const tile = this.tileNamed(fact, owner);
    if (tile) return this.ofTile(tile, purpose);
    return this.ofWritten(fact.value, fact.place, purpose);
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

  private cut(tile: TileUse, { use, standIn }: Purpose): Texture {
    const { image, name } = imageOf(tile);
    const { place } = image;
    const written = image.attributes.source;
    const file = written && this.loader.find(written, place);
    if (!file) {
      const cause = written
        ? `the image ${quote(written)} was not found`
        : "this tile has no image file";
      this.warn(place, `${cause}: built-in pictures stand in`);
      return this.shelf(undefined, standIn);
    }
    const cut = cutOf(
      tile,
      image,
      this.darkroom.measure(file, place),
      this.warn,
    );
    const key = JSON.stringify([
      file,
      name,
      cut,
      cut.width === cut.height || use,
    ]);
    let texture = this.textures.get(key);
    if (texture) return texture;
    const picture = this.darkroom.order(file, place, use, cut);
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
