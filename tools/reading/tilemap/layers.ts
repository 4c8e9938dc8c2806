/** Decides what each layer holds, or says what to pass when that cannot be told. */
import {
  type Kind,
  SOLID_KINDS,
  THING_ROLES,
  kindNamed,
  plain,
} from "./kinds.js";
import { quote } from "../lines.js";
import { Problem, type Warn } from "../../problem.js";
import { type Resolver, isCalled, isWithin, lineOf } from "./resolver.js";
import type { Properties } from "./properties.js";
import type { TileMap, Layer } from "./tile-map.js";
import type { Mapping } from "./mapping.js";

import { sortByStorey } from "./storeys.js";
import { kindOfLayerNamed } from "./vocabulary.js";

/** The layers that are in use, and the kind of whatever in each does not say its own. */
export type LayerKinds = Map<Layer, Kind | undefined>;

const MAX_LISTED = 24;

/** The ground first. */
export function chooseLayers(
  map: TileMap,
  mapping: Mapping,
  resolver: Resolver,
  warn: Warn,
) {
  const { walls, layers = {}, placeOf = () => map.place } = mapping;
  const chosen = Object.entries({
    wall: walls,
    floor: mapping.floors,
    ceiling: mapping.ceilings,
  }).filter(([, name]) => name !== undefined) as [Kind, string][];
  const exists = (name: string) =>
    map.layers.some((layer) => isWithin(layer, name));
  for (const [, name] of chosen) {
    if (exists(name) || map.hasChosenLayers) continue;
    throw new Problem(
      map.place,
      `there is no layer called ${quote(name)}; ${listLayers(map)}`,
    );
  }
  for (const setting of ["layers", "storeys"] as const) {
    for (const name of Object.keys(mapping[setting] ?? {})) {
      if (exists(name) || map.hasChosenLayers) continue;
      warn(
        placeOf(setting, name),
        `${map.place.file} has no layer called ${quote(name)}`,
      );
    }
  }

  const told = (layer: Layer) =>
    chosen.find(([, name]) => isCalled(layer, name))?.[0] ??
    Object.entries(layers).find(([name]) => isCalled(layer, name))?.[1];
  const named = (layer: Layer) =>
    resolver.ofLayer(layer).get("kind") ??
    kindNamed(layer.className) ??
    kindOfLayerNamed(layer.name);

  return sortByStorey(map, mapping, resolver).map(({ layers, ...storey }) => {
    const isGround = storey.height === 0;
    const isOverruled = (kind: Kind) =>
      isGround && kind === "wall" && walls !== undefined;
    const kinds: LayerKinds = new Map();
    for (const layer of layers) {
      const line = lineOf(layer);
      const kind =
        line.map(told).find(Boolean) ??
        line.map(named).find((kind) => kind && !isOverruled(kind)) ??
        // A lone layer above the ground is most often a bridge.
        (!isGround && layer.type === "tiles" ? "floor" : undefined);
      if (kind !== "ignore") kinds.set(layer, kind);
    }
    if (isGround) guessWalls(kinds);
    return { ...storey, kinds };
  });
}

/** Picks the layer that holds the walls, if nothing has said which does. */
function guessWalls(kinds: LayerKinds): void {
  // Beside a layer of walls, these hold marks that were never meant to show.
  for (const layer of hasLayerOf(kinds, "wall") ? [] : kinds.keys()) {
    const isSolid = /^(colli(sion|der)|solid)s?(layer)?$/.test(
      plain(layer.name),
    );
    if (isSolid && !kinds.get(layer)) kinds.set(layer, "wall");
  }
  const drawn = [...kinds.keys()].filter(countTiles);
  const hasWalls = hasLayerOf(kinds, "wall");
  const likeliest = drawn.findLast(
    (layer) => !kinds.get(layer) && (layer.mayBeWalls || drawn.length === 1),
  );
  if (likeliest && !hasWalls) kinds.set(likeliest, "wall");
}

/**
 * A tile's or object's own kind holds, unless it only names a material or a
 * family: a tile of the class "wall" is a push wall in a layer of those, and a
 * ceiling in the ceiling.
 */
export function kindWithin(
  kinds: LayerKinds,
  layer: Layer,
  properties: Properties,
): Kind | undefined {
  const usual = kinds.get(layer);
  let own = properties.kind();
  if (
    !own &&
    layer.type === "tiles" &&
    (usual === "wall" || usual === "floor")
  ) {
    const solid = properties.get("solid");
    if (solid !== undefined) own = solid ? "wall" : "floor";
  }
  if (!own || !usual || properties.get("kind")) return own ?? usual;
  const isSurface = own === "wall" || own === "floor" || own === "ceiling";
  const yields =
    usual === "floor" && own === "wall"
      ? hasLayerOf(kinds, "wall")
      : (isSurface && (usual === "floor" || usual === "ceiling")) ||
        (own === "wall" && SOLID_KINDS.has(usual)) ||
        (own === "prop" && THING_ROLES.has(usual));
  return yields ? usual : own;
}

export function hasLayerOf(kinds: LayerKinds, kind: Kind): boolean {
  return [...kinds.values()].includes(kind);
}

function countTiles({ chunks }: Layer): number {
  let count = 0;
  for (const { values } of chunks) {
    for (let i = 0; i < values.length; i++) if (values[i]) count++;
  }
  return count;
}

export function cannotTellWalls(map: TileMap, unknown: Layer): Problem {
  return new Problem(
    unknown.place,
    `cannot tell which layer holds the walls; ${listLayers(map)}. Name one, as in --walls ${quote(unknown.path)}, or give "layers" in a mapping file`,
  );
}

/** Most often, one layer has both floor and wall tiles. */
export function noOpenFloor(map: TileMap, kinds: LayerKinds): Problem {
  const [walls] = [...kinds].find(([, kind]) => kind === "wall") ?? [];
  const cause = walls
    ? `each tile in the layer ${quote(walls.path)} is a wall`
    : "every cell is a wall";
  return new Problem(
    (walls ?? map).place,
    `the map has no open floor, since ${cause}. Erase the tiles where the player walks, or give them the class "floor" in their tileset; a mapping file can do that with "rules": [{ "gid": GID, "set": { "kind": "floor" } }]`,
  );
}

export function listLayers({ layers }: TileMap): string {
  const entries = layers.slice(0, MAX_LISTED).map((layer) => {
    const [count, unit] =
      layer.type === "tiles"
        ? [countTiles(layer), "tile"]
        : layer.type === "objects"
          ? [layer.objects.length, "object"]
          : [1, "image"];
    return `${quote(layer.path)} (${count} ${unit}${count === 1 ? "" : "s"})`;
  });
  if (layers.length > MAX_LISTED) {
    entries.push(`and ${layers.length - MAX_LISTED} more`);
  }
  return `the layers are ${entries.join(", ") || "none"}`;
}
