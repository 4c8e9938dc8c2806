/** Reads a Tiled map, TMX or JSON, as a level. docs/tiled.md gives the rules. */
import { type LevelPlan, type Pose, TileKind } from "../../src/level/plan.js";
import { cellOf, toFixed } from "../../src/numbers/fixed.js";
import { stemOf } from "../files.js";
import { Darkroom } from "../images/darkroom.js";
import { checkStart } from "../levels/build.js";
import { type GivenStart, poseOf } from "../levels/settings.js";
import type { LevelSource } from "../levels/source.js";
import { withOrderedWarnings } from "../levels/warnings.js";
import { quote } from "../lines.js";
import { Problem, type Warn } from "../problem.js";
import { Draft, type Start } from "./draft.js";
import { FactFinder } from "./facts.js";
import { areaOfMap } from "./geometry.js";
import { Grid } from "./grid.js";
import {
  type LayerKinds,
  cannotTellWalls,
  chooseLayers,
  hasLayerOf,
  listLayers,
  noOpenFloor,
} from "./layers.js";
import { Loader } from "./loader.js";
import { Looks } from "./looks.js";
import { type Area, type TiledMap, readMap } from "./map.js";
import type { TiledMapping } from "./mapping.js";
import { Meanings } from "./meaning.js";

export function readTiled(
  file: string,
  mapping: TiledMapping,
  report: Warn,
): LevelSource {
  const { darkroom = new Darkroom() } = mapping;
  const level = withOrderedWarnings(file, report, (warn) =>
    read(file, mapping, darkroom, warn),
  );
  if (!mapping.darkroom) darkroom.develop();
  return level;
}

function read(
  file: string,
  mapping: TiledMapping,
  darkroom: Darkroom,
  warn: Warn,
): LevelSource {
  const loader = new Loader();
  const map = readMap(file, loader);
  const finder = new FactFinder(map, mapping);
  const kinds = chooseLayers(map, mapping, finder, warn);
  const grid = new Grid(areaOfMap(map, [...kinds.keys()]));
  const looks = new Looks(map, loader, mapping.art ?? [], darkroom, warn);
  const meanings = new Meanings(looks, warn);
  const draft = new Draft(
    map,
    kinds,
    grid,
    finder,
    meanings,
    loader.charge,
    warn,
  );

  const facts = finder.of(map);
  const skyProperty = meanings.look(facts, "sky", "sky");
  if (skyProperty) meanings.useSky(skyProperty, map);
  addImageLayers(kinds, looks, meanings, warn);
  const openSky = meanings.sky;

  for (const layer of kinds.keys()) {
    if (layer.type === "layer") draft.addTiles(layer);
  }
  for (const layer of kinds.keys()) draft.addObjects(layer, true);
  const hasWalls = hasLayerOf(kinds, "wall") || grid.hasWalls();
  const empty = mapping.empty ?? facts.get("empty");
  for (const layer of draft.unknown) {
    if (!hasWalls && !empty) throw cannotTellWalls(map, layer);
    warn(
      layer.place,
      `the layer ${quote(layer.path)} has tiles of no known kind: they are left out. A mapping file's "layers" can say what they are`,
    );
  }
  const hasFloorOnly = !hasWalls && hasLayerOf(kinds, "floor");
  if (empty ? empty === "wall" : hasFloorOnly) grid.fillEmpty();
  for (const layer of kinds.keys()) draft.addObjects(layer, false);
  finder.warnOfIdleRules(warn);

  const cells = grid.finish({
    floor: meanings.look(facts, "floorTexture", "floor"),
    ceiling: meanings.look(facts, "ceilingTexture", "ceiling") ?? openSky,
    wall: meanings.look(facts, "wallTexture", "wall1"),
    frame: meanings.look(facts, "frame", "frame"),
    border: meanings.look(facts, "border", "wall1"),
    plainWall: looks.named("wall1"),
  });
  const isFloor = (tile: number) => cells.tiles[tile].kind === TileKind.Floor;
  if (!cells.cells.some(isFloor)) throw noOpenFloor(map, kinds);
  if (cells.cells.every(isFloor) && !empty) {
    warn(
      map.place,
      `the map has no wall but its edge; ${listLayers(map)}. If one holds the walls, pass --walls LAYER`,
    );
  }
  const fogDistance = facts.get("fogDistance");
  const plan: LevelPlan = {
    ...cells,
    spawn: mapping.start
      ? givenStart(map, grid.area, cells, mapping.start, warn)
      : drawnStart(map, grid.area, cells, draft.starts, warn),
    things: draft.things,
    sky: meanings.sky?.(),
    floorColour: facts.get("floorColour"),
    ceilingColour: facts.get("ceilingColour"),
    fogColour: facts.get("fogColour"),
    fogDistance: fogDistance && toFixed(fogDistance),
    ambient: facts.get("ambient"),
  };
  return {
    name: stemOf(file),
    plan,
    pictures: looks.pictures,
    thingPlaces: draft.thingPlaces,
    files: [...new Set([...loader.files, ...looks.files])],
  };
}

function addImageLayers(
  kinds: LayerKinds,
  looks: Looks,
  meanings: Meanings,
  warn: Warn,
): void {
  for (const [{ image, path, place }, kind] of kinds) {
    const source = image?.attributes.source;
    if (!source) continue;
    if (kind === "sky") {
      const purpose = { use: "surface", standIn: "sky" } as const;
      meanings.useSky(looks.ofWritten(source, place, purpose), image);
    } else {
      warn(
        place,
        `the image layer ${quote(path)} is left out: only a sky can be one`,
      );
    }
  }
}

type Cells = Pick<LevelPlan, "width" | "height" | "cells" | "tiles">;

function givenStart(
  map: TiledMap,
  { x, y }: Area,
  cells: Cells,
  start: GivenStart,
  warn: Warn,
): Pose {
  if (x || y) {
    warn(
      map.place,
      `the start is counted from the level's corner, which Tiled shows as cell (${x}, ${y})`,
    );
  }
  checkStart(cells, start, map.place);
  return poseOf(start);
}

function drawnStart(
  map: TiledMap,
  area: Area,
  { cells, tiles }: Cells,
  [start, second]: Start[],
  warn: Warn,
): Pose {
  const isOpen = (tile: number) => tiles[tile].kind === TileKind.Floor;
  const inTiled = (x: number, y: number) => `(${x + area.x}, ${y + area.y})`;
  if (second) {
    throw new Problem(
      second.place,
      `this is a second start, after the one on line ${start.place.line}: keep one, or pass --spawn X,Y,DEG`,
    );
  }
  if (start) {
    const { place, ...pose } = start;
    const [x, y] = [cellOf(pose.x), cellOf(pose.y)];
    if (x < 0 || y < 0 || x >= area.width || y >= area.height) {
      throw new Problem(place, "the start is outside the map");
    }
    if (isOpen(cells[y * area.width + x])) return pose;
    throw new Problem(
      place,
      `the start, in cell ${inTiled(x, y)}, is not on open floor`,
    );
  }

  // Where there is a floor, an open cell without one is likely to be outside.
  const hasFloor = (tile: number) => isOpen(tile) && tiles[tile].floor;
  const list = Array.from(cells);
  const first = list.findIndex(list.some(hasFloor) ? hasFloor : isOpen);
  const [x, y] = [first % area.width, Math.floor(first / area.width)];
  warn(
    map.place,
    `the map has no start, so the player stands in its first open cell, ${inTiled(x, y)}: add an object called "start", or pass --spawn X,Y,DEG`,
  );
  return poseOf({ x: x + 0.5, y: y + 0.5, angle: 90 });
}
