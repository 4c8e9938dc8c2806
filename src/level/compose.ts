/** Lays the tiles that the ground and the storeys have in one cell over each other. `StoreyPlan` gives the rules. */
import { type Fixed, ONE } from "../numbers/fixed.js";
import { max, min } from "../numbers/integer.js";
import {
  type Column,
  type Cladding,
  type Opening,
  addSlab,
  cutColumn,
  hasPanel,
  hasSides,
  isOpen,
  looksSame,
  seamAt,
  sideOf,
  wallColumn,
} from "./column.js";
import { Note, isUnderSky, tileBeside } from "./notes.js";
import { type Corner, type Texture, type Tile, TileKind } from "./plan.js";
import {
  type Layer,
  type Zoned,
  type ZonedTile,
  like,
  nameCell,
} from "./zones.js";

/** A plan that is ready to be built cell by cell. */
export interface Noted extends Zoned {
  readonly notes: readonly Int32Array[];
}

/** A cell's one column; or two, of which the first holds `corner`. */
export interface Composed {
  columns: Column[];
  corner: Corner;
}

/** One layer's tile in one cell. */
interface Site {
  readonly noted: Noted;
  readonly at: number;
  readonly layer: Layer;
  readonly note: number;
}

export function composeCell(noted: Noted, at: number): Composed {
  let corner: Corner | undefined;
  for (const { cells } of noted.layers) {
    const diagonal = noted.tiles[cells[at]]?.diagonal;
    corner ??= diagonal;
    if (diagonal !== undefined && (diagonal ^ corner!) & 1) {
      throw faultIn(noted, at, "has diagonals that cross, on two storeys");
    }
  }
  if (corner === undefined)
    return { columns: [composeHalf(noted, at)], corner: 0 };
  const columns = [corner, corner ^ 2].map((half) =>
    composeHalf(noted, at, half),
  );
  for (const gap of columns.flatMap(({ gaps }) => gaps)) {
    if (hasPanel(gap) || gap.tile?.rise) {
      const what = hasPanel(gap)
        ? "a door, a grate or a movable wall"
        : "a ramp";
      throw faultIn(
        noted,
        at,
        `has a diagonal, so it cannot have ${what} on any storey`,
      );
    }
    // No push wall slides here.
    gap.note = 0;
  }
  return { columns, corner };
}

export function faultIn(
  { plan }: Zoned,
  at: number,
  fault: string,
): RangeError {
  return new RangeError(`${nameCell(plan, at)} ${fault}`);
}

/** The column of the half that holds a corner, or of the whole cell. */
function composeHalf(noted: Noted, at: number, half?: Corner): Column {
  const column = wallColumn({}, 0);
  noted.layers.forEach((layer, i) => {
    const site = { noted, at, layer, note: noted.notes[i][at] };
    const tile: ZonedTile | undefined = noted.tiles[layer.cells[at]];
    if (site.note & Note.IsWell) openWell(column, site);
    else if (tile) layTile(column, site, tile, half);
  });
  return column;
}

function modelOf({ noted, note }: Site): Tile | undefined {
  return noted.tiles[(note >> Note.Shift) - 1];
}

function layTile(
  column: Column,
  site: Site,
  tile: ZonedTile,
  half?: Corner,
): void {
  const isCut = tile.diagonal !== undefined;
  const isSolid = isCut ? tile.diagonal === half : tile.kind === TileKind.Wall;
  if (site.note & (isSolid ? Note.LacksSolidHalf : Note.LacksOpenHalf)) return;
  if (isSolid && tile.height === undefined) layWall(column, site, tile);
  else if (isSolid) layFloor(column, site, topOfWall(site, tile), true);
  else layFloor(column, site, isCut ? openHalfOf(site, tile) : tile, false);
}

/** A low wall is a raised floor, under the ceiling beside it. */
function topOfWall(site: Site, tile: ZonedTile): ZonedTile {
  const { noted, layer } = site;
  const model = tile.kind === TileKind.Wall ? modelOf(site) : tile;
  const isAlone = !model && layer === noted.layers[0];
  return like(tile, {
    kind: TileKind.Floor,
    floor: tile.floor || sideOf(tile, 0),
    floorHeight: tile.height,
    rise: 0,
    ceiling: tile.ceiling ?? (isAlone ? noted.plan.sky : model?.ceiling),
    ceilingHeight: tile.ceilingHeight ?? model?.ceilingHeight,
  });
}

/** What a diagonal wall leaves open is like the floor beside it. */
function openHalfOf(site: Site, tile: ZonedTile): ZonedTile {
  const model = modelOf(site);
  return like(tile, {
    kind: TileKind.Floor,
    decals: undefined,
    light: undefined,
    floor: tile.floor ?? model?.floor,
    ceiling: tile.ceiling ?? model?.ceiling,
    floorHeight: tile.floorHeight ?? model?.floorHeight,
    ceilingHeight: tile.ceilingHeight ?? model?.ceilingHeight,
  });
}

function layWall(column: Column, site: Site, tile: ZonedTile): void {
  const { noted, layer } = site;
  column.topTexture = tile.floor || sideOf(tile, 0);
  if (layer !== noted.layers[0]) {
    for (const gap of cutUnder(column, site, tile, layer.height)) {
      if (hasPanel(gap)) throw buried(site);
      if (gap.isSky) column.leastTop = max(column.leastTop, gap.floor);
    }
    const isSeam = hasSides(column.over) && !looksSame(column.over, tile);
    if (isSeam) column.gaps.push(seamAt(layer.height, column.over));
  }
  column.over = tile;
  if (tile.kind === TileKind.Wall) {
    column.leastTop = max(
      column.leastTop,
      layer.height + (tile.ceilingHeight ?? 0),
    );
  }
}

/** Makes way for a storey's tile, which is solid from `base`, and for the floor under that. */
function cutUnder(
  column: Column,
  site: Site,
  tile: Tile,
  base: Fixed,
): Opening[] {
  const own = isUnderSky(site.noted, tile) ? 0 : tile.ceiling;
  const beneath: Texture = own || tile.floor || sideOf(tile, 0);
  return cutColumn(column, base - site.layer.thickness, beneath);
}

function buried({ noted, at }: Site): RangeError {
  return faultIn(
    noted,
    at,
    "has a door, a grate or a movable wall that the storey above leaves no room for",
  );
}

function layFloor(
  column: Column,
  site: Site,
  tile: ZonedTile,
  isTop: boolean,
): void {
  const { noted, layer, note } = site;
  const isFixture = tile.kind > TileKind.Wall;
  const floor =
    layer.height + (isFixture ? note >> Note.Shift : (tile.floorHeight ?? 0));
  const gap: Opening = {
    floor,
    ceiling:
      isFixture && tile.ceilingHeight === undefined
        ? floor + ONE
        : layer.height + (tile.ceilingHeight ?? ONE),
    floorTexture: tile.floor ?? 0,
    ceilingTexture: tile.ceiling ?? 0,
    isSky: isUnderSky(noted, tile),
    under: tile,
    tile,
    note,
    isTop,
  };
  // A rising door is a ceiling that has come down, which open sky cannot do.
  if (gap.isSky && tile.rises && tile.kind === TileKind.Door) {
    gap.isSky = false;
    gap.ceilingTexture = sideOf(tile, 0);
  }
  column.topTexture = 0;
  const sides = isFixture ? jambOf(site, tile) : tile;
  if (gap.isSky && isFixture && note & Note.IsIndoors) {
    gap.isSky = false;
    gap.ceilingTexture = sideOf(sides, 0);
  }
  if (layer === noted.layers[0]) {
    column.gaps.push(gap);
    column.over = sides;
    addSlabs(column, site, tile);
  } else layUpstairs(column, site, gap, sides);
}

/** Above and below a door or a grate, the wall beside it goes on. */
function jambOf({ noted, layer, at, note }: Site, tile: Tile): Cladding {
  if (tile.kind > TileKind.Grate)
    return { texture: tile.texture, isJamb: true };
  const first = note & Note.IsAlongY ? 3 : 2;
  for (const side of [first, first ^ 2]) {
    const wall: Tile | undefined =
      noted.tiles[tileBeside(noted, layer, at, side)];
    const isBlock = (wall?.floorHeight ?? 0) >= (note >> Note.Shift) + ONE;
    if (wall?.kind === TileKind.Wall || isBlock)
      return { texture: wall.texture, isJamb: true };
  }
  return { texture: tile.frame || tile.texture, isJamb: true };
}

function addSlabs(
  column: Column,
  { noted, layer, at }: Site,
  tile: ZonedTile,
): void {
  if (!tile.slabs) return;
  const { ceiling, isSky } = column.gaps[column.gaps.length - 1];
  for (const slab of [...tile.slabs].sort((a, b) => a.bottom - b.bottom)) {
    if (!isSky && layer.height + slab.bottom >= ceiling) {
      throw faultIn(
        noted,
        at,
        "has a slab above its ceiling: give it a higher ceilingHeight",
      );
    }
    const last = column.gaps[column.gaps.length - 1];
    if (last && (last.isSky || last.ceiling === ceiling)) {
      addSlab(column, slab, layer.height, tile);
    }
  }
}

/** `sides` are those of the solids over and under the gap, if it has any. */
function layUpstairs(
  column: Column,
  site: Site,
  gap: Opening,
  sides: Cladding,
): void {
  const { noted, layer, at } = site;
  const tile = gap.tile!;
  const base = min(min(layer.height, gap.floor), tile.sinksTo ?? gap.floor);
  const lintel = column.over;
  const below = column.gaps
    .filter((one) => isOpen(one) && one.floor <= gap.floor)
    .pop();
  const removed = cutUnder(column, site, tile, base);
  // What is wholly above stays, as the top of a building does over a passage.
  const above = removed.filter((one) => isOpen(one) && one.floor > gap.floor);
  const isShared =
    !hasPanel(gap) && shareCeiling(site, gap, below, above.length > 0);
  if (above.length > 0 && (gap.isSky || above[0].floor < gap.ceiling)) {
    throw faultIn(
      noted,
      at,
      "has a floor that is higher than that of the storey over it",
    );
  }
  if (removed.some((one) => hasPanel(one) && one.floor <= gap.floor))
    throw buried(site);

  joinUnder(column, layer, gap, base, sides);
  column.gaps.push(gap);
  column.over = isShared || !hasSides(sides) ? lintel : sides;
  addSlabs(column, site, tile);
  if (above.length === 0) return;
  column.gaps.push(...above);
  column.over = lintel;
}

/** Gives the solid under a storey's gap its sides, and any seam that it needs. That solid is the storey's own from `base` up. */
function joinUnder(
  column: Column,
  layer: Layer,
  gap: Opening,
  base: Fixed,
  sides: Cladding,
): void {
  const older = column.over;
  const own = hasSides(sides) ? sides : older;
  const last = column.gaps[column.gaps.length - 1];
  const isOnSolid =
    !last || hasPanel(last) || last.ceiling < base - layer.thickness;
  const differs = isOnSolid && hasSides(older) && !looksSame(older, own);
  // A raised floor has its own sides above the wall that it is on. A plain one only ends that wall.
  if (differs && gap.floor > base && base === layer.height) {
    column.gaps.push(seamAt(base, older));
  }
  const under = differs && gap.floor === base ? older : own;
  // A door's tile has the door for its sides, so what is under it needs another.
  if (hasPanel(gap)) column.gaps.push(seamAt(gap.floor, under));
  else gap.under = under;
}

/**
 * A storey's floor that does not say what is over it has what the cell had: the
 * sky, or a hall's high ceiling. Returns whether it does.
 */
function shareCeiling(
  site: Site,
  gap: Opening,
  below: Opening | undefined,
  isTunnel: boolean,
): boolean {
  const { noted, at, note } = site;
  const { ceiling, ceilingHeight } = gap.tile!;
  if (ceilingHeight !== undefined || isTunnel) return false;
  const from = below ?? skyBesideWall(noted, at, note);
  if (!from || (ceiling !== undefined && gap.isSky !== from.isSky))
    return false;
  if (!from.isSky && from.ceiling < gap.ceiling) {
    gap.ceilingTexture = ceiling ?? from.ceilingTexture;
    return false;
  }
  gap.isSky = from.isSky;
  gap.ceiling = from.ceiling;
  gap.ceilingTexture = ceiling ?? from.ceilingTexture;
  return true;
}

/** A floor on top of a wall that is out of doors is out of doors too, unless it is a doorway. */
function skyBesideWall(
  noted: Noted,
  at: number,
  note: number,
): Opening | undefined {
  const [layer] = noted.layers;
  if (
    note & Note.IsIndoors ||
    noted.tiles[layer.cells[at]].kind !== TileKind.Wall
  )
    return undefined;
  const model = modelOf({ noted, at, layer, note: noted.notes[0][at] });
  if (!model || !isUnderSky(noted, model)) return undefined;
  const sky = seamAt(model.ceilingHeight ?? ONE, {});
  return { ...sky, isSky: true, ceilingTexture: model.ceiling! };
}

/** Lifts a stairwell's ceiling to that of its landing.  */
function openWell(column: Column, site: Site): void {
  const isInRoom = site.note & Note.IsIndoors;
  const landing = modelOf(site)!;
  const gap = column.gaps[column.gaps.length - 1];
  const isBare = (landing.ceiling ?? landing.ceilingHeight) === undefined;
  if (!gap || (gap.isSky && (isBare || !isInRoom))) return;
  const ceiling = site.layer.height + (landing.ceilingHeight ?? ONE);
  const isSky = isUnderSky(site.noted, landing);
  if (!isSky && !gap.isSky && gap.ceiling >= ceiling) return;
  if (!isSky || !gap.isSky) gap.ceiling = ceiling;
  gap.isSky = isSky;
  if (!isBare) gap.ceilingTexture = landing.ceiling ?? 0;
}
