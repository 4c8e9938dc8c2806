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
 * 6. tiles.ts makes the engine's `Tile` of each cell, and heights.ts gives its heights.
 * 7. building/pack/compile.ts passes the plan to `buildLevel`, and writes the pack.
 */
import { type LevelPlan, MAX_STEP, TileKind } from "../../../src/level/plan.js";
import {
  type Fixed,
  cellOf,
  fromFixed,
  toFixed,
} from "../../../src/numbers/fixed.js";
import { quote } from "../lines.js";
import type { Warn } from "../../problem.js";
import { Cells } from "./cells.js";
import { type Context, contextOf } from "./context.js";
import { areaOf, givenRoutes } from "./geometry.js";
import {
  cannotTellWalls,
  chooseLayers,
  hasLayerOf,
  listLayers,
  noOpenFloor,
} from "./layers.js";
import { legendOf, tileOfMeaning } from "./legend.js";
import type { Mapping } from "./mapping.js";
import { drawnStart, firstOpenCell, givenStart } from "./start.js";
import { Storey } from "./storey.js";
import type { Library } from "./textures.js";
import type { TileMap } from "./tile-map.js";
import {
  type DrawnStairs,
  completeStairs,
  onStorey,
  warnOfLowCeiling,
} from "./zones.js";

export function compose(
  map: TileMap,
  mapping: Mapping,
  library: Library,
  warn: Warn,
) {
  const context = contextOf(map, mapping, library, warn);
  const { resolver, level, textures, sky, names } = context;
  const chosen = chooseLayers(map, mapping, resolver, warn);
  const area = areaOf(
    map,
    chosen.flatMap(({ kinds }) => [...kinds.keys()]),
  );
  const storeys = chosen.map(
    ({ kinds, height, thickness }) =>
      new Storey(context, area, kinds, height, thickness),
  );
  const [ground] = storeys;

  for (const storey of storeys) addImageLayers(storey, context);
  // A sky that is drawn in some cells is over those alone.
  const openSky = sky.texture;
  for (const storey of storeys) layLayers(storey, context);
  resolver.warnOfIdleRules();

  const all = <T>(of: (storey: Storey) => T[]) => storeys.flatMap(of);
  const things = all(({ things }) => things);
  const stairs = all(({ zones }) => zones.stairs);
  const ramps = all(({ zones }) => zones.ramps);
  const lifts = all(({ zones }) => zones.lifts);
  const areas = all(({ zones }) => zones.areas);
  const routes = [
    ...all(({ routes }) => routes),
    ...givenRoutes(mapping, area),
  ];
  names.link([...lifts, ...areas, ...things, ...routes]);

  const hasZones = [stairs, ramps, lifts, areas].some(({ length }) => length);
  const cells = new Cells(storeys, context, openSky, hasZones);
  if (
    !cells.plan.tiles.some(
      ({ kind, height }) => kind === TileKind.Floor || height !== undefined,
    )
  ) {
    throw noOpenFloor(map, ground.kinds);
  }
  if (storeys.every(({ grid }) => grid.isBare()) && !level.get("empty")) {
    warn(
      map.place,
      `the map has no wall but its edge; ${listLayers(map)}. If one holds the walls, pass --walls LAYER`,
    );
  }
  for (const [zone, source] of all(({ zones }) => [...zones.places])) {
    warnOfLowCeiling(zone, source, cells, sky.texture?.(), warn);
  }
  for (const storey of storeys) standThings(storey, cells, warn);

  const starts = all((storey) =>
    storey.starts.map((start) => {
      const z = storey.heightOf(
        start.properties,
        Math.floor(start.x),
        Math.floor(start.y),
      );
      return { ...start, z: fromFixed(z) };
    }),
  );
  const complete = (flight: DrawnStairs) => completeStairs(flight, cells);
  const fogDistance = level.get("fogDistance");
  const plan: LevelPlan = {
    ...cells.plan,
    spawn: mapping.start
      ? givenStart(cells, area, mapping.start, map, warn)
      : starts.length > 0
        ? drawnStart(cells, area, starts, warn)
        : firstOpenCell(cells, area, map.place, warn),
    things,
    stairs: stairs.map(complete),
    ramps: ramps.map(complete),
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
    thingPlaces: all(({ thingSources }) =>
      thingSources.map(({ place }) => place),
    ),
    files: [...new Set([...map.files, ...textures.files])],
  };
}

function layLayers(storey: Storey, { map, level, warn }: Context): void {
  const { kinds, grid } = storey;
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
  const isFilled = empty ? empty === "wall" : hasFloorOnly;
  if (isFilled && storey.height === 0) grid.fillEmpty();
  for (const layer of kinds.keys()) storey.addObjects(layer, false);
}

/** Gives each thing its `z`, which must wait until the slabs are known. */
function standThings(storey: Storey, cells: Cells, warn: Warn): void {
  storey.things.forEach((thing, i) => {
    const { properties, place } = storey.thingSources[i];
    const [x, y] = [cellOf(thing.x), cellOf(thing.y)];
    const z = storey.heightOf(properties, x, y);
    Object.assign(thing, onStorey(z));
    const isNear = (floor: Fixed = z) => floor >= z - MAX_STEP;
    if (
      z > 0 &&
      !storey.grid.isUsed(y * cells.plan.width + x) &&
      !cells.floorsAt(x, y).some(isNear)
    ) {
      warn(
        place,
        `there is no floor at a height of ${fromFixed(z)} in cell (${x}, ${y}): this thing stands on what is below`,
      );
    }
  });
}

function addImageLayers({ kinds }: Storey, { sky, warn }: Context) {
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
