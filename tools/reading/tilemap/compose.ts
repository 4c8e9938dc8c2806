/**
 * Turns a tile map, from any format, into a level's plan. docs/editors.md gives the rules.
 *
 * One tile goes from a file to the pack like this:
 *
 * 1. A parser in ../formats reads the file as a `TileMap`: layers of tiles and
 *    objects. legend.ts makes such a tile of each symbol of a grid.
 * 2. resolver.ts finds the tile's `Properties`, from itself, its tileset, its
 *    layer and the mapping file. vocabulary.ts lists those that mean something.
 * 3. layers.ts tells its kind, such as wall, door, floor or key.
 * 4. cell-parts.ts or things.ts says what a tile of that kind and those properties
 *    is made of, and textures.ts numbers its pictures.
 * 5. storey.ts lays it on a `CellGrid`, over what the earlier layers left there.
 * 6. The grid gives the engine's `Tile` for each cell, and heights.ts its heights.
 * 7. building/pack/compile.ts passes the plan to `buildLevel`, and writes the pack.
 */
import { type LevelPlan, TileKind } from "../../../src/level/plan.js";
import { toFixed } from "../../../src/numbers/fixed.js";
import { quote } from "../lines.js";
import type { Warn } from "../../problem.js";
import { type Context, contextOf } from "./context.js";
import { Storey } from "./storey.js";
import type { TileMap } from "./tile-map.js";
import { areaOf, givenRoutes } from "./geometry.js";
import {
  cannotTellWalls,
  hasLayerOf,
  listLayers,
  noOpenFloor,
} from "./layers.js";
import { legendOf, tileOfMeaning } from "./legend.js";
import { type Library } from "./textures.js";
import type { Mapping } from "./mapping.js";
import { drawnStart, firstOpenCell, givenStart } from "./start.js";
import { completeStairs, warnOfLowCeiling } from "./zones.js";

export function compose(
  map: TileMap,
  mapping: Mapping,
  library: Library,
  warn: Warn,
) {
  const context = contextOf(map, mapping, library, warn);
  const { resolver, level, kinds, textures, sky, names } = context;
  const storey = new Storey(context, areaOf(map, [...kinds.keys()]));
  const { grid, zones } = storey;

  addImageLayers(context);
  const openSky = sky.texture;

  for (const layer of kinds.keys()) storey.addTiles(layer);
  for (const layer of kinds.keys()) storey.addObjects(layer, true);
  const hasWalls = hasLayerOf(kinds, "wall") || grid.hasWalls();
  const empty = level.get("empty");
  for (const layer of storey.unknown) {
    if (!hasWalls && !empty) throw cannotTellWalls(map, layer);
    warn(
      layer.place,
      `the layer ${quote(layer.path)} has tiles of no known kind: they are left out. A mapping file's "layers" can say what they are`,
    );
  }
  const hasFloorOnly = !hasWalls && hasLayerOf(kinds, "floor");
  if (empty ? empty === "wall" : hasFloorOnly) grid.fillEmpty();
  for (const layer of kinds.keys()) storey.addObjects(layer, false);
  resolver.warnOfIdleRules();

  const { stairs, lifts, areas } = zones;
  const { things } = storey;
  const routes = [...storey.routes, ...givenRoutes(mapping, grid.area)];
  names.link([...lifts, ...areas, ...things, ...routes]);

  const cells = grid.finish({
    hasZones: stairs.length + lifts.length + areas.length > 0,
    floorHeight: level.length("floorHeight"),
    ceilingHeight: level.length("ceilingHeight"),
    sky: sky.texture,
    riser: textures.surface(level, "riser", "wall1"),
    floor: textures.surface(level, "floorTexture", "floor"),
    ceiling: textures.surface(level, "ceilingTexture", "ceiling") ?? openSky,
    wall: textures.surface(level, "wallTexture", "wall1"),
    frame: textures.surface(level, "frame", "frame"),
    border: textures.surface(level, "border", "wall1"),
    plainWall: textures.named("wall1"),
  });
  const isFloor = (tile: number) => cells.tiles[tile].kind === TileKind.Floor;
  if (!cells.cells.some(isFloor)) throw noOpenFloor(map, kinds);
  if (grid.isBare() && !empty) {
    warn(
      map.place,
      `the map has no wall but its edge; ${listLayers(map)}. If one holds the walls, pass --walls LAYER`,
    );
  }

  for (const [zone, place] of zones.places) {
    warnOfLowCeiling(zone, cells, sky.texture?.(), place, warn);
  }

  const fogDistance = level.get("fogDistance");
  const plan: LevelPlan = {
    ...cells,
    spawn: mapping.start
      ? givenStart(cells, grid.area, mapping.start, map, warn)
      : storey.starts.length > 0
        ? drawnStart(cells, grid.area, storey.starts, warn)
        : firstOpenCell(cells, grid.area, map.place, warn),
    things,
    stairs: stairs.map((flight) => completeStairs(flight, cells)),
    lifts,
    areas,
    routes,
    sky: sky.texture?.(),
    floorColour: level.get("floorColour"),
    ceilingColour: level.get("ceilingColour"),
    fogColour: level.get("fogColour"),
    fogDistance: fogDistance && toFixed(fogDistance),
    ambient: level.get("ambient"),
  };
  const namedSymbols = [...legendOf(mapping).values()]
    .filter(({ name }) => name)
    .map((meaning) => tileOfMeaning(meaning, map.place));
  for (const tile of map.namedTiles ?? namedSymbols) {
    textures.keep(resolver.ofLoneTile(tile));
  }
  return {
    name: map.name,
    plan,
    pictures: textures.pictures,
    thingPlaces: storey.thingPlaces,
    files: [...new Set([...map.files, ...textures.files])],
  };
}

function addImageLayers({ kinds, sky, warn }: Context) {
  for (const [{ image, path, place }, kind] of kinds) {
    if (!image) continue;
    if (kind === "sky") {
      sky.addImage(image.source, image.place);
    } else {
      warn(
        place,
        `the image layer ${quote(path)} is left out: only a sky can be one`,
      );
    }
  }
}
