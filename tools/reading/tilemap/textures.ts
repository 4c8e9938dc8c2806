/** The pictures of a level: cut from its tilesets, or named by path or by name. It numbers them. */
import { MAX_TEXTURES, type Texture } from "../../../src/level/plan.js";
import { BUILTIN_NAMES, builtinPicture } from "../art/builtin.js";
import { extensionOf, stemOf } from "../files.js";
import { findFile, placesOfMissing } from "../find-file.js";
import type { Darkroom, Treatment } from "../images/darkroom.js";
import type { NamedPicture, Picture, Size } from "../images/picture.js";
import { IMAGE_EXTENSIONS } from "../images/read.js";
import { quote } from "../lines.js";
import { type Place, Problem, type Warn } from "../../problem.js";
import type {
  TileMap,
  MapTile,
  PlainColour,
  Property,
  TileImage,
} from "./tile-map.js";
import { THING_ROLES } from "./kinds.js";
import type { Properties } from "./properties.js";
import { FRAME_OF_FILE, frameOfStrip, framesInStrip } from "./strip.js";
import type { PropertyName } from "./vocabulary.js";

/** Gives a texture's number, or 0 for none. One that is never called adds nothing to the pack. */
export type LazyTexture = () => Texture;

/** What a picture is wanted for. */
export interface Purpose extends Treatment {
  /** The built-in for an image that is not there. */
  standIn: string;
}

/** Where a level's pictures come from. */
export interface Library {
  /** Those that it can ask for by name. They replace built-ins of the same name. */
  art: readonly NamedPicture[];
  darkroom: Darkroom;
}

export class TextureTable {
  /** In the order of their textures. */
  readonly pictures: NamedPicture[] = [];
  /** The images that were read or looked for. */
  readonly files: string[] = [];
  private readonly art: Map<string, NamedPicture>;
  private readonly darkroom: Darkroom;
  private readonly numbers = new Map<string, Texture>();
  private readonly found = new Map<string, string | undefined>();

  constructor(
    private readonly map: TileMap,
    { art, darkroom }: Library,
    private readonly warn: Warn,
  ) {
    this.art = new Map(art.map((one) => [one.name.toLowerCase(), one]));
    this.darkroom = darkroom;
  }

  /** A picture of the project's, or a built-in. */
  named(name: string, treatment: Treatment = { use: "surface" }): LazyTexture {
    return once(() => {
      const own = this.art.get(name);
      if (own) this.darkroom.noteUse(own.picture, treatment);
      return this.number(`name ${name}`, () => own ?? builtin(name));
    });
  }

  ofTile(tile: MapTile | undefined, purpose: Purpose): LazyTexture | undefined {
    return tile?.picture && once(() => this.cut(tile, purpose));
  }

  /** The picture that one of these properties names, or else `otherwise`. */
  of(
    properties: Properties,
    name: PropertyName,
    purpose: Purpose,
    otherwise?: LazyTexture,
  ): LazyTexture | undefined {
    const property = properties.find(name);
    if (!property) return otherwise;
    return this.ofProperty(property, properties.tile, purpose, otherwise);
  }

  /** As `of`, for a wall, floor or ceiling. */
  surface(properties: Properties, name: PropertyName, standIn: string) {
    return this.of(properties, name, { use: "surface", standIn });
  }

  /** A tile's or object's own picture: its `texture`, or else what the editor shows. */
  own(properties: Properties, purpose: Purpose): LazyTexture | undefined {
    const drawn = this.ofTile(properties.tile, purpose);
    return this.of(properties, "texture", purpose, drawn);
  }

  /** Adds the picture of a tile that may not be placed, treated as it would be if it were. */
  keep(properties: Properties): void {
    const [kind, tile] = [properties.kind(), properties.tile!];
    if (kind === "ignore" || kind === "start") return;
    const purpose: Purpose = { standIn: "wall1" };
    if (kind) purpose.use = THING_ROLES.has(kind) ? "sprite" : "surface";
    if (kind === "grate") purpose.colourKey = "magenta";
    const name = tile.picture?.().name;
    if (name === undefined) this.of(properties, "texture", purpose)?.();
    else if (!this.pictures.some((one) => one.name === name))
      this.cut(tile, purpose);
  }

  /**
   * What a property names: a tile by number, a picture by name, or an image by path.
   * Another game's property may name something else, and then `otherwise` holds.
   */
  ofProperty(
    property: Property,
    owner: MapTile | undefined,
    purpose: Purpose,
    otherwise?: LazyTexture,
  ): LazyTexture | undefined {
    const { name, value, place, isFromRule = false } = property;
    const tile = this.map.tileNamed?.(value, owner, isFromRule);
    if (typeof tile === "object") return this.ofTile(tile, purpose);
    // "guard:3" may be a frame of a sheet, and not a tile of a tileset.
    const isFrame =
      this.art.has(value.toLowerCase()) ||
      IMAGE_EXTENSIONS.includes(
        extensionOf(value.replace(FRAME_OF_FILE, "$1")),
      );
    if (tile === undefined || isFrame) {
      return once(() => this.written(property, purpose, otherwise));
    }
    const fault = `${quote(name)} is ${quote(value)}, but ${tile}`;
    if (isFromRule) throw new Problem(place, fault);
    this.warn(place, `${fault}: it is not used`);
    return otherwise;
  }

  private written(wanted: Property, purpose: Purpose, otherwise?: LazyTexture) {
    const { value, place, header, standIn = purpose.standIn } = wanted;
    const name = value.toLowerCase();
    if (!header && name === "none") return 0;
    if (!header && (this.art.has(name) || BUILTIN_NAMES.includes(name))) {
      const isSheet = this.art.has(`${name.split(":")[0]}:0`);
      const own = isSheet ? undefined : this.art.get(name)?.picture;
      const cure = `give its "frame" size in the project's "art"`;
      if (own) this.warnOfStrip(wanted, own, purpose, cure);
      return this.named(name, purpose)();
    }

    const [, path = value, frame] = FRAME_OF_FILE.exec(value) ?? [];
    const extension = extensionOf(path);
    const isImage = !extension || IMAGE_EXTENSIONS.includes(extension);
    const file = isImage || !otherwise ? this.find(path, place) : undefined;
    if (file) {
      const { use, colourKey } = purpose;
      const size = this.darkroom.measure(file, place);
      const cut = frame ? frameOfStrip(size, +frame, place) : undefined;
      const cure = `name one, as in ${quote(`${value}:0`)}`;
      if (!cut && !header) this.warnOfStrip(wanted, size, purpose, cure);
      return this.number(`${use} ${colourKey} ${frame} ${file}`, () => ({
        name: stemOf(file) + (cut ? `:${frame}` : ""),
        picture: this.darkroom.order(file, place, purpose, cut),
      }));
    }
    if (wanted.faultIfMissing) throw new Problem(place, wanted.faultIfMissing);
    const other = otherwise ? "the tile's own" : `the built-in "${standIn}"`;
    this.warn(
      place,
      `the ${header ? `${header} ` : ""}picture ${quote(value)} was not found: ${other} stands in`,
    );
    return (otherwise ?? this.named(standIn, purpose))();
  }

  private warnOfStrip(
    { value, place }: Property,
    size: Size,
    { standIn }: Purpose,
    cure: string,
  ): void {
    const count = framesInStrip(size);
    if (count < 2 || !standIn.startsWith("wall")) return;
    this.warn(
      place,
      `${quote(value)} is ${size.width}×${size.height} pixels, and is squeezed into a square. If it is a strip of ${count} frames, ${cure}`,
    );
  }

  private cut(tile: MapTile, purpose: Purpose): Texture {
    const picture = tile.picture!();
    if ("rgb" in picture) {
      return this.number(`rgb ${picture.rgb}`, () => swatch(picture));
    }
    const { name, frames = [] } = picture;
    this.map.charge("frames", frames.length, picture.place);
    const images = frames.length ? frames.map(({ image }) => image) : [picture];
    const cuts = images.map((image) => this.cutOf(image, purpose));
    if (!cuts.every((cut) => !!cut))
      return this.named(purpose.standIn, purpose)();
    const key = JSON.stringify([
      name,
      cuts.map(({ key }) => key),
      frames.map((frame) => frame.milliseconds),
    ]);
    return this.number(key, () => ({
      name,
      picture: frames.length
        ? animation(
            frames.map(({ milliseconds }, i) => ({
              picture: cuts[i].picture,
              milliseconds,
            })),
          )
        : cuts[0].picture,
    }));
  }

  /** Undefined, with a warning, if there is no image to cut it from. */
  private cutOf(image: TileImage, purpose: Purpose) {
    const { source, place } = image;
    const file = source && this.find(source, place);
    if (!file) {
      const cause = !source
        ? "this tile has no image file"
        : `the image ${quote(source)} was not found`;
      this.warn(place, `${cause}: built-in pictures stand in`);
      return undefined;
    }
    const cut = image.cutFrom(this.darkroom.measure(file, place), this.warn);
    return {
      key: [file, cut, purpose.use, purpose.colourKey],
      picture: this.darkroom.order(file, place, purpose, cut),
    };
  }

  private number(key: string, make: () => NamedPicture): Texture {
    if (!this.numbers.has(key)) {
      this.numbers.set(key, this.pictures.push(make()));
    }
    if (this.pictures.length < MAX_TEXTURES) return this.numbers.get(key)!;
    throw new Problem(
      this.map.place,
      `the map uses more than ${MAX_TEXTURES - 1} pictures`,
    );
  }

  private find(written: string, place: Place): string | undefined {
    const from = place.file;
    const key = `${from}\n${written}`;
    if (this.found.has(key)) return this.found.get(key);
    this.map.charge("files", 1, place);
    const endings = extensionOf(written) ? [""] : ["", ...IMAGE_EXTENSIONS];
    const paths = endings.map((ending) => written + ending);
    let file: string | undefined;
    for (const path of paths) file ??= findFile(path, from);
    this.files.push(
      ...(file ? [file] : paths.flatMap((path) => placesOfMissing(path, from))),
    );
    this.found.set(key, file);
    return file;
  }
}

function once(make: LazyTexture): LazyTexture {
  let texture: Texture | undefined;
  return () => (texture ??= make());
}

/** It is drawn only if it is looked at, which checking and casting do not do. */
function builtin(name: string): NamedPicture {
  return {
    name,
    get picture() {
      return builtinPicture(name);
    },
  };
}

/** It looks like its first frame, which the darkroom has yet to fill. */
function animation(frames: NonNullable<Picture["frames"]>): Picture {
  const [{ picture: first }] = frames;
  return {
    get width() {
      return first.width;
    },
    get height() {
      return first.height;
    },
    get data() {
      return first.data;
    },
    use: first.use,
    frames,
  };
}

function swatch({ name, rgb }: PlainColour): NamedPicture {
  const data = Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 255);
  return { name, picture: { width: 1, height: 1, data } };
}
