/** Where a tile's picture is: in its tileset's atlas, or in an image of its own. */
import type { TileImage, PropertySet } from "../../tilemap/tile-map.js";
import { stemOf } from "../../files.js";
import type { Cut } from "../../images/cut.js";
import type { Size } from "../../images/picture.js";
import { plain } from "../../tilemap/kinds.js";
import { quote } from "../../lines.js";
import { Problem, type Warn } from "../../../problem.js";
import { type Element, childOf, childrenOf, wholeOf } from "./element.js";
import { FLIP_DIAGONAL, flipsOf, type TileUse, hasTile } from "./tileset.js";

export function pictureOf(tile: TileUse): TileImage {
  const { tileset } = tile;
  const own = tileset.tiles.get(tile.id)?.element;
  const animation = own && childOf(own, "animation");
  if (!animation) return stillOf(tile);
  const frames = childrenOf(animation, "frame").map((frame) => {
    const id = wholeOf(frame, "tileid", 0);
    if (!hasTile(tileset, id)) {
      throw new Problem(
        frame.place,
        `this frame is tile ${id}, which the tileset ${quote(tileset.name)} does not have`,
      );
    }
    return {
      image: stillOf({ ...tile, id }),
      milliseconds: wholeOf(frame, "duration", 0),
    };
  });
  return { ...stillOf(tile), frames };
}

function stillOf(tile: TileUse): TileImage {
  const { image, name } = imageOf(tile);
  return {
    size: () => sizeOf(tile),
    name,
    source: image.attributes.source,
    place: image.place,
    cutFrom: (size, warn) => cutOf(tile, image, size, warn),
  };
}

export function givenName(tile: PropertySet | undefined): string | undefined {
  return tile?.properties.find(({ name }) => plain(name) === "name")?.value;
}

/** The element that names a tile's image file, and the name of its picture in a pack. */
function imageOf({ tileset, id, flips }: TileUse) {
  const { atlas, element, tiles } = tileset;
  const tile = tiles.get(id);
  const own = tile && childOf(tile.element, "image");
  const image = atlas ?? own ?? tile?.element ?? element;
  const isWhole = !atlas && tile?.element.attributes.width === undefined;
  const name =
    givenName(tile) ||
    (isWhole && stemOf(image.attributes.source ?? "")) ||
    `${tileset.name}:${id}`;
  return { image, name: flips ? `${name}/${flips}` : name };
}

/** A tile's size in pixels, as its tileset gives it and after its flips. */
function sizeOf(tile: TileUse): Size {
  const { atlas, element, tiles } = tile.tileset;
  const own = atlas ? undefined : tiles.get(tile.id)?.element;
  const image = own && childOf(own, "image");
  const [width, height] = ["width", "height"].map(
    (name) =>
      (own && wholeOf(own, name, 0, 0)) ||
      (image && wholeOf(image, name, 0, 0)) ||
      wholeOf(element, `tile${name}`, 1),
  );
  return tile.flips & FLIP_DIAGONAL
    ? { width: height, height: width }
    : { width, height };
}

/** `size` is that of the image file, which may not be what the tileset remembers. */
function cutOf(tile: TileUse, image: Element, size: Size, warn: Warn): Cut {
  const { tileset, id, flips } = tile;
  const own = tileset.tiles.get(id)?.element ?? image;
  const box = tileset.atlas
    ? boxInAtlas(tile, image, size, warn)
    : {
        x: wholeOf(own, "x", 0, 0),
        y: wholeOf(own, "y", 0, 0),
        width: wholeOf(own, "width", 1, size.width),
        height: wholeOf(own, "height", 1, size.height),
      };
  if (!(box.x + box.width <= size.width && box.y + box.height <= size.height)) {
    throw new Problem(
      image.place,
      `tile ${id} of ${quote(tileset.name)} lies outside its image, which is ${size.width}×${size.height} pixels`,
    );
  }
  return {
    ...box,
    ...flipsOf(flips),
    colourKey: colourKeyOf(image),
  };
}

function boxInAtlas(tile: TileUse, image: Element, size: Size, warn: Warn) {
  const { element } = tile.tileset;
  const width = wholeOf(element, "tilewidth", 1);
  const height = wholeOf(element, "tileheight", 1);
  const margin = wholeOf(element, "margin", 0, 0);
  const spacing = wholeOf(element, "spacing", 0, 0);
  const savedWidth = wholeOf(image, "width", 0, 0) || size.width;
  if (savedWidth !== size.width) {
    warn(
      image.place,
      `the image is now ${size.width} pixels wide, not ${savedWidth}: its tiles are taken from where they were`,
    );
  }
  const columns =
    wholeOf(element, "columns", 0, 0) ||
    Math.floor((savedWidth - margin + spacing) / (width + spacing));
  return {
    x: margin + (tile.id % Math.max(columns, 0)) * (width + spacing),
    y: margin + Math.floor(tile.id / columns) * (height + spacing),
    width,
    height,
  };
}

function colourKeyOf({ attributes, place }: Element): number | undefined {
  const { trans } = attributes;
  if (!trans) return undefined;
  if (/^#?([\da-f]{2})?[\da-f]{6}$/i.test(trans)) {
    return parseInt(trans.slice(-6), 16);
  }
  throw new Problem(
    place,
    `the colour key ${quote(trans)} is not a colour such as ff00ff`,
  );
}
