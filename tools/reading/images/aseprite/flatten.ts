/** Draws a frame of an Aseprite file, as Aseprite exports it. */
import type Library from "ase-parser";
import { quote } from "../../lines.js";
import { Problem } from "../../../problem.js";
import type { Picture, Size } from "../picture.js";
import { blend } from "./blend.js";
import { type Sprite, damaged } from "./file.js";

const GROUP = 1;
const MAX_DEPTH = 16;

/** In all that a file's frames draw, layer over layer. */
const MAX_DRAWN_PIXELS = 1 << 28;

interface Node extends Library.Layer {
  index: number;
  children: Node[];
  isShown: boolean;
}

/** What one layer adds to a frame. Its pixels are 0xRRGGBBAA. */
interface Patch extends Size {
  x: number;
  y: number;
  pixelAt(x: number, y: number): number;
}

/** Gives a function that draws a frame: the layers and groups that are `named`, or else those that are visible. */
export function flattener(
  file: string,
  sprite: Sprite,
  named?: readonly string[],
): (frame: number) => Picture {
  const { width, height } = sprite;
  const roots = treeOf(file, sprite, named);
  let room = MAX_DRAWN_PIXELS;

  /** Groups are only a way to hide layers, unless the file says that they blend. */
  const shownIn = (nodes: Node[]): Node[] =>
    nodes.flatMap((node) =>
      node.type !== GROUP || sprite.blendsGroups
        ? [node].filter(hasShown)
        : shownIn(node.children),
    );

  function draw(nodes: Node[], frame: number): Buffer {
    const data = new Uint8ClampedArray(width * height * 4);
    const cels = new Map(
      sprite.frames[frame].cels.map((cel) => [cel.layerIndex, cel]),
    );
    const rise = (node: Node) => cels.get(node.index)?.zIndex ?? 0;
    const stack = shownIn(nodes).sort(
      (a, b) => a.index + rise(a) - b.index - rise(b) || rise(a) - rise(b),
    );
    for (const node of stack) {
      const cel = cels.get(node.index);
      const patch =
        node.type === GROUP
          ? wholePatch(draw(node.children, frame), sprite)
          : cel && patchOf(file, sprite, frame, node, cel);
      if (!patch) continue;
      const own = sprite.hasLayerOpacity ? node.opacity : 255;
      const opacity = (own / 255) * ((cel?.opacity ?? 255) / 255);
      const [left, top] = [Math.max(0, patch.x), Math.max(0, patch.y)];
      const right = Math.min(width, patch.x + patch.width);
      const bottom = Math.min(height, patch.y + patch.height);
      room -= Math.max(0, right - left) * Math.max(0, bottom - top);
      if (room < 0) {
        throw new Problem(
          { file },
          `its frames' layers have more than ${MAX_DRAWN_PIXELS} pixels, which is the limit`,
        );
      }
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          const pixel = patch.pixelAt(x - patch.x, y - patch.y);
          blend(data, (y * width + x) * 4, pixel, opacity, node.blendMode);
        }
      }
    }
    return Buffer.from(data.buffer);
  }
  return (frame) => ({ width, height, data: draw(roots, frame) });
}

function hasShown(node: Node): boolean {
  return node.type === GROUP ? node.children.some(hasShown) : node.isShown;
}

/** The file lists layers from the bottom up, each group before what it holds. */
function treeOf(file: string, { layers }: Sprite, named?: readonly string[]) {
  const fold = (name: string) => name.trim().toLowerCase();
  const names = layers.map(({ name }) => name);
  const unknown = named?.find((one) => !names.map(fold).includes(fold(one)));
  if (unknown !== undefined) {
    throw new Problem(
      { file },
      `there is no layer called ${quote(unknown)}: it has ${names.slice(0, 20).map(quote).join(", ")}`,
    );
  }
  const root = { children: [] as Node[], isShown: !named };
  const open = [root];
  layers.forEach((layer, index) => {
    const { flags, layerChildLevel: depth } = layer;
    if (depth > MAX_DEPTH) {
      throw new Problem(
        { file },
        `groups are nested more than ${MAX_DEPTH} deep`,
      );
    }
    const parent = open[depth] ?? open.at(-1);
    const isShown =
      named?.some((one) => fold(one) === fold(layer.name)) ||
      (parent.isShown && flags.visible && !flags.reference);
    const node = { ...layer, index, children: [], isShown };
    parent.children.push(node);
    open.splice(depth + 1, Infinity, node);
  });
  return root.children;
}

function wholePatch(data: Buffer, { width, height }: Size): Patch {
  const pixelAt = (x: number, y: number) =>
    data.readUInt32BE((y * width + x) * 4);
  return { x: 0, y: 0, width, height, pixelAt };
}

function patchOf(
  file: string,
  sprite: Sprite,
  frame: number,
  layer: Node,
  { xpos: x, ypos: y, link, ...own }: Library.Cel,
): Patch {
  const cel =
    link === undefined
      ? own
      : sprite.frames[link].cels.find((one) => one.layerIndex === layer.index);
  const { w = 0, h = 0, rawCelData: data, tilemapMetadata: map } = cel ?? {};
  const bytes = (map?.bitsPerTile ?? sprite.colorDepth) / 8;
  if (!data || data.length < w * h * bytes) throw damaged(file);
  const read = readerOf(sprite, frame, layer);
  if (!map) {
    const pixelAt = (u: number, v: number) => read(data, v * w + u);
    return { x, y, width: w, height: h, pixelAt };
  }

  const tileset = sprite.tilesets[layer.tilesetIndex!];
  if (!tileset || bytes !== 4) throw damaged(file);
  const { tileWidth, tileHeight, rawTilesetData: tiles } = tileset;
  if (!tiles) {
    throw new Problem(
      { file },
      `the tiles of the layer ${quote(layer.name)} are in another file`,
    );
  }
  const count = (tiles.length * 8) / sprite.colorDepth;
  const pixelAt = (across: number, down: number) => {
    const cell =
      Math.floor(down / tileHeight) * w + Math.floor(across / tileWidth);
    const tile = data.readUInt32LE(cell * 4);
    let [u, v] = [across % tileWidth, down % tileHeight];
    if (tile & map.bitmaskForXFlip) u = tileWidth - 1 - u;
    if (tile & map.bitmaskForYFlip) v = tileHeight - 1 - v;
    // The library's name for it is from before it became a flip about the diagonal.
    if (tile & map.bitmaskFor90CWRotation) [u, v] = [v, u];
    const id = (tile & map.bitmaskForTileId) >>> 0;
    const at = (id * tileHeight + v) * tileWidth + u;
    return u < tileWidth && v < tileHeight && at + 1 <= count
      ? read(tiles, at)
      : 0;
  };
  return { x, y, width: w * tileWidth, height: h * tileHeight, pixelAt };
}

/** Gives a pixel by its number, whether the file has colours, greys or a palette. */
function readerOf(
  { colorDepth, palettes, paletteIndex }: Sprite,
  frame: number,
  { flags }: Node,
): (data: Buffer, at: number) => number {
  if (colorDepth === 32) return (data, at) => data.readUInt32BE(at * 4);
  if (colorDepth === 16) {
    return (data, at) => data[at * 2] * 0x01010100 + data[at * 2 + 1];
  }
  const clear = flags.background ? -1 : paletteIndex;
  return (data, at) => {
    const colour = data[at] !== clear && palettes[frame][data[at]];
    if (!colour) return 0;
    const { red, green, blue, alpha } = colour;
    return (red << 24) | (green << 16) | (blue << 8) | alpha;
  };
}
