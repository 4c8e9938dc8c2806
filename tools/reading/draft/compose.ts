/** Turns a drawing, from any format, into a level's plan. docs/tiled.md gives the rules. */
import { type LevelPlan, TileKind } from "../../../src/level/plan.js";
import { toFixed } from "../../../src/numbers/fixed.js";
import { quote } from "../lines.js";
import type { Warn } from "../../problem.js";
import { CellGrid } from "./cells.js";
import { Draft } from "./draft.js";
import type { Drawing } from "./drawing.js";
import { FactFinder } from "./fact-finder.js";
import { areaOf, givenRoutes } from "./geometry.js";
import {
  type LayerKinds,
  cannotTellWalls,
  chooseLayers,
  hasLayerOf,
  listLayers,
  noOpenFloor,
} from "./layers.js";
import { legendOf, tileOfMeaning } from "./legend.js";
import { type Library, Looks } from "./looks.js";
import type { Mapping } from "./mapping.js";
import { Meanings } from "./meaning.js";
import { Names } from "./names.js";
import { drawnStart, firstOpenCell, givenStart } from "./start.js";
import { ZoneList } from "./zone-list.js";
import { completeStairs, warnOfLowCeiling } from "./zones.js";

export function compose(
  drawing: Drawing,
  mapping: Mapping,
  library: Library,
  warn: Warn,
) {
  const finder = new FactFinder(drawing, mapping, warn);
  const facts = finder.ofLevel();
  const kinds = chooseLayers(drawing, mapping, finder, warn);
  const grid = new CellGrid(areaOf(drawing, [...kinds.keys()]));
  const looks = new Looks(drawing, library, warn);
  const meanings = new Meanings(looks, facts, warn);
  const names = new Names(drawing, warn);
  const zones = new ZoneList(drawing, grid.area.width, names);
  const draft = new Draft(
    drawing,
    kinds,
    grid,
    finder,
    meanings,
    names,
    zones,
    warn,
  );

  addImageLayers(kinds, meanings, warn);
  const openSky = meanings.sky;

  for (const layer of kinds.keys()) draft.addTiles(layer);
  for (const layer of kinds.keys()) draft.addObjects(layer, true);
  const hasWalls = hasLayerOf(kinds, "wall") || grid.hasWalls();
  const empty = facts.get("empty");
  for (const layer of draft.unknown) {
    if (!hasWalls && !empty) throw cannotTellWalls(drawing, layer);
    warn(
      layer.place,
      `the layer ${quote(layer.path)} has tiles of no known kind: they are left out. A mapping file's "layers" can say what they are`,
    );
  }
  const hasFloorOnly = !hasWalls && hasLayerOf(kinds, "floor");
  if (empty ? empty === "wall" : hasFloorOnly) grid.fillEmpty();
  for (const layer of kinds.keys()) draft.addObjects(layer, false);
  finder.warnOfIdleRules();

  const { stairs, lifts, areas } = zones;
  const { things } = draft;
  const routes = [...draft.routes, ...givenRoutes(mapping, grid.area)];
  names.link([...lifts, ...areas, ...things, ...routes]);

  const cells = grid.finish({
    hasZones: stairs.length + lifts.length + areas.length > 0,
    floorHeight: facts.length("floorHeight"),
    ceilingHeight: facts.length("ceilingHeight"),
    sky: meanings.sky,
    riser: meanings.look(facts, "riser", "wall1"),
    floor: meanings.look(facts, "floorTexture", "floor"),
    ceiling: meanings.look(facts, "ceilingTexture", "ceiling") ?? openSky,
    wall: meanings.look(facts, "wallTexture", "wall1"),
    frame: meanings.look(facts, "frame", "frame"),
    border: meanings.look(facts, "border", "wall1"),
    plainWall: looks.named("wall1"),
  });
  const isFloor = (tile: number) => cells.tiles[tile].kind === TileKind.Floor;
  if (!cells.cells.some(isFloor)) throw noOpenFloor(drawing, kinds);
  if (grid.isBare() && !empty) {
    warn(
      drawing.place,
      `the map has no wall but its edge; ${listLayers(drawing)}. If one holds the walls, pass --walls LAYER`,
    );
  }

  for (const [zone, place] of zones.places) {
    warnOfLowCeiling(zone, cells, meanings.sky?.(), place, warn);
  }

  const fogDistance = facts.get("fogDistance");
  const plan: LevelPlan = {
    ...cells,
    spawn: mapping.start
      ? givenStart(cells, grid.area, mapping.start, drawing, warn)
      : draft.starts.length > 0
        ? drawnStart(cells, grid.area, draft.starts, warn)
        : firstOpenCell(cells, grid.area, drawing.place, warn),
    things,
    stairs: stairs.map((flight) => completeStairs(flight, cells)),
    lifts,
    areas,
    routes,
    sky: meanings.sky?.(),
    floorColour: facts.get("floorColour"),
    ceilingColour: facts.get("ceilingColour"),
    fogColour: facts.get("fogColour"),
    fogDistance: fogDistance && toFixed(fogDistance),
    ambient: facts.get("ambient"),
  };
  const namedSymbols = [...legendOf(mapping).values()]
    .filter(({ name }) => name)
    .map((meaning) => tileOfMeaning(meaning, drawing.place));
  for (const tile of drawing.namedTiles ?? namedSymbols) {
    meanings.keepPicture(finder.ofLoneTile(tile));
  }
  return {
    name: drawing.name,
    plan,
    pictures: looks.pictures,
    thingPlaces: draft.thingPlaces,
    files: [...new Set([...drawing.files, ...looks.files])],
  };
}

function addImageLayers(kinds: LayerKinds, meanings: Meanings, warn: Warn) {
  for (const [{ image, path, place }, kind] of kinds) {
    if (!image) continue;
    if (kind === "sky") {
      meanings.useSkyImage(image.source, image.place);
    } else {
      warn(
        place,
        `the image layer ${quote(path)} is left out: only a sky can be one`,
      );
    }
  }
}
