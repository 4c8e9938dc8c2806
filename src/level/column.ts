/**
 * A column is a cell, or half of one, while it is built: its gaps so far, from the
 * lowest up. The ground's tile starts it, and each storey's is then laid over it.
 */
import type { Fixed } from "../numbers/fixed.js";
import { max, min } from "../numbers/integer.js";
import { LOWEST } from "./placings.js";
import { type Slab, type Texture, TileKind } from "./plan.js";
import type { ZonedTile } from "./zones.js";

/** The sides of something solid. */
export interface Cladding extends Pick<
  ZonedTile,
  "texture" | "decals" | "light"
> {
  /** They are only borrowed, from the wall beside a door. */
  isJamb?: boolean;
}

/** A gap, with its heights measured from the ground. */
export interface Opening {
  floor: Fixed;
  ceiling: Fixed;
  floorTexture: Texture;
  ceilingTexture: Texture;
  isSky: boolean;
  /** The sides of what is solid under it. */
  under: Cladding;
  /** The tile whose floor this is, which may be a ramp or a fixture. A slab's top has none. */
  tile?: ZonedTile;
  /** That tile's note. */
  note: number;
  /** It is on top of a wall or a roof. */
  isTop: boolean;
  /** It is the first gap over a wall of the ground. */
  isOnWall?: boolean;
}

export interface Column {
  gaps: Opening[];
  /** The sides of what is solid over the last gap. */
  over: Cladding;
  /** If it is given a top, that is no lower than this. */
  leastTop: Fixed;
  /** The picture on that top. */
  topTexture: Texture;
}

export function wallColumn(over: Cladding, topTexture: Texture): Column {
  return { gaps: [], over, leastTop: LOWEST, topTexture };
}

/** A closed gap. It parts a solid whose sides are `under` from another above it. */
export function seamAt(height: Fixed, under: Cladding): Opening {
  // prettier-ignore
  return {
    floor: height, ceiling: height, floorTexture: 0, ceilingTexture: 0,
    isSky: false, under, note: 0, isTop: false,
  };
}

export function isOpen(gap: Opening): boolean {
  return gap.isSky || gap.ceiling > gap.floor;
}

/** Whether a gap has a door, a grate or a movable wall, whose picture its tile's sides are. */
export function hasPanel(gap: Opening): boolean {
  return gap.tile !== undefined && gap.tile.kind > TileKind.Wall;
}

/** The same, but for grates: nothing shows past it. */
export function isShut(gap: Opening): boolean {
  return hasPanel(gap) && gap.tile!.kind !== TileKind.Grate;
}

export function sideOf({ texture = 0 }: Cladding, side: number): Texture {
  return typeof texture === "number" ? texture : texture[side];
}

export function hasSides(cladding: Cladding): boolean {
  return [0, 1, 2, 3].some((side) => sideOf(cladding, side) !== 0);
}

export function looksSame(a: Cladding, b: Cladding): boolean {
  const isSame = (side: number) =>
    sideOf(a, side) === sideOf(b, side) &&
    (a.decals?.[side] ?? 0) === (b.decals?.[side] ?? 0);
  return (a.light ?? 0) === (b.light ?? 0) && [0, 1, 2, 3].every(isSame);
}

/**
 * Makes a column solid from `underside` up, and returns the gaps that this takes
 * out. Where that was open sky, the underside has `texture`. `column.over` is then
 * the look of what was solid there already, or else has no sides.
 */
export function cutColumn(
  column: Column,
  underside: Fixed,
  texture: Texture,
): Opening[] {
  const { gaps } = column;
  const first = gaps.findIndex((gap) => gap.floor >= underside);
  const removed = first < 0 ? [] : gaps.splice(first);
  if (first >= 0 && !hasPanel(removed[0])) column.over = removed[0].under;
  const last = gaps[gaps.length - 1];
  if (last && (last.isSky || last.ceiling >= underside)) {
    if (!hasPanel(last)) column.over = {};
    gaps[gaps.length - 1] = {
      ...last,
      // A door under the sky keeps its height.
      ceiling: isShut(last) ? min(last.ceiling, underside) : underside,
      ceilingTexture: last.isSky ? texture : last.ceilingTexture,
      isSky: false,
    };
  }
  return removed;
}

/** Puts a slab into the top gap of a column, or on its floor, or under its ceiling. `height` is that of its storey. */
export function addSlab(
  column: Column,
  slab: Slab,
  height: Fixed,
  tile: ZonedTile,
): void {
  const { gaps } = column;
  const gap = gaps[gaps.length - 1];
  const [bottom, top] = [slab.bottom + height, slab.top + height];
  if (top <= gap.floor) return;
  const under = {
    texture: slab.texture ?? (hasPanel(gap) ? column.over : tile).texture,
  };
  const floorTexture = slab.floor ?? tile.floor ?? 0;
  const beneath = gap.isSky
    ? floorTexture || sideOf(under, 0)
    : gap.ceilingTexture;
  const isClear = bottom > gap.floor || hasPanel(gap);
  gaps.pop();
  if (isClear) {
    const ceilingTexture = slab.ceiling ?? beneath;
    gaps.push({
      ...gap,
      ceiling: max(bottom, gap.floor),
      ceilingTexture,
      isSky: false,
    });
  } else if (!looksSame(gap.under, under))
    gaps.push(seamAt(gap.floor, gap.under));
  if (gap.isSky || top < gap.ceiling) {
    gaps.push({
      ...gap,
      floor: top,
      floorTexture,
      under,
      tile: undefined,
      note: 0,
      isTop: false,
    });
  } else column.over = under;
}
