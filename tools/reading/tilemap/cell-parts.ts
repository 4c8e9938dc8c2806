/** What a tile or object puts in each cell that it covers, going by its properties. */
import { type Corner, TileKind } from "../../../src/level/plan.js";
import { type Fixed } from "../../../src/numbers/fixed.js";
import type { Place } from "../../problem.js";
import type { Context } from "./context.js";
import type { OwnHeights } from "./heights.js";
import { BUILTIN_WALLS, type Kind, SIDE_NAMES, SOLID_KINDS } from "./kinds.js";
import { type Properties, lengthOf } from "./properties.js";
import { opacityOf } from "./things.js";
import { flipped } from "./shapes.js";
import type { LazyTexture, Purpose, TextureTable } from "./textures.js";
import { DECAL_NAMES } from "./vocabulary.js";

/** What stands in a cell. */
export interface Solid extends OwnHeights {
  kind: TileKind;
  /** In the order of `Side`. One that is missing is taken from what it replaces. */
  sides: (LazyTexture | undefined)[];
  /** For a missing side of a door or grate, unless it replaces another. */
  plain?: LazyTexture;
  frame?: LazyTexture;
  key?: number;
  rises?: boolean;
  /** The picture on its top, if it has a height. */
  top?: LazyTexture;
  /** It fills only the half of the cell that holds this corner. */
  diagonal?: Corner;
  /** It is a diagonal that was drawn as a floor. Otherwise its open half is like the floor beside it. */
  isFloored?: boolean;
  opacity?: Fixed;
  light?: number;
}

export interface SlabPart {
  bottom: Fixed;
  top: Fixed;
  texture?: LazyTexture;
  floor?: LazyTexture;
  ceiling?: LazyTexture;
  place: Place;
}

/** A part that is left out stays as an earlier layer had it. */
export interface CellParts {
  solid?: Solid;
  floor?: LazyTexture;
  ceiling?: LazyTexture;
  /** For the empty cells beside this one, where those are walls. */
  wall?: LazyTexture;
  floorHeight?: Fixed;
  ceilingHeight?: Fixed;
  /** It is part of a staircase, a ramp or a lift. */
  isZone?: boolean;
  /** The pictures on its risers and lintels, in the order of `Side`. */
  risers?: (LazyTexture | undefined)[];
  slabs?: SlabPart[];
  eastDecal?: LazyTexture;
  southDecal?: LazyTexture;
  westDecal?: LazyTexture;
  northDecal?: LazyTexture;
}

export function partsOf(
  properties: Properties,
  kind: Kind,
  context: Context,
): CellParts {
  const { textures, sky } = context;
  const parts: CellParts = {
    floor: textures.surface(properties, "floorTexture", "floor"),
    ceiling: textures.surface(properties, "ceilingTexture", "ceiling"),
    wall: textures.surface(properties, "wallTexture", "wall1"),
    floorHeight: properties.length("floorHeight"),
    ceilingHeight: properties.length("ceilingHeight"),
    ...decalsOf(properties, context),
  };
  const corner =
    kind === "wall" || kind === "floor"
      ? properties.get("diagonal")
      : undefined;
  const diagonal =
    corner === undefined ? undefined : flipped(corner, properties.tile?.flips);
  if (SOLID_KINDS.has(kind)) {
    const { floorHeight, ceilingHeight, floor: top } = parts;
    const solid = {
      floorHeight,
      ceilingHeight,
      top,
      diagonal,
      ...solidOf(properties, kind, context),
    };
    return { ...parts, solid };
  }
  if (properties.zone()) parts.isZone = true;
  if (properties.zone() === "lift")
    parts.floorHeight ??= properties.length("from");
  const isFlat = kind === "floor" || kind === "ceiling";
  const isRaised =
    isFlat && (properties.hasHeights() || diagonal !== undefined);
  const isBare = properties.find("texture")?.value === "none";
  parts.risers = risersOf(properties, textures, isFlat, isRaised && !isBare);
  parts.slabs = slabsOf(properties, textures);
  if (diagonal !== undefined) {
    parts.solid = {
      kind: TileKind.Wall,
      sides: parts.risers ?? Array(4).fill(undefined),
      diagonal,
      isFloored: true,
      wallHeight: properties.length("height"),
      light: properties.get("light"),
    };
  }
  if (isBare || (!isFlat && kind !== "sky")) return parts;
  const purpose: Purpose = { use: "surface", standIn: kind };
  if (isRaised) {
    return {
      ...parts,
      [kind]: parts[kind] ?? textures.ofTile(properties.tile, purpose),
    };
  }
  const texture = textures.own(properties, purpose) ?? textures.named(kind);
  if (kind !== "sky") return { ...parts, [kind]: texture };
  sky.add(texture, properties.place);
  return { ...parts, ceiling: sky.texture };
}

export function decalsOf(
  properties: Properties,
  { textures, level }: Context,
): CellParts {
  if (!properties.hasDecals()) return {};
  const colourKey =
    properties.get("colourKey") ?? level.get("colourKey") ?? "magenta";
  const purpose: Purpose = { use: "surface", colourKey, standIn: "key" };
  const all = textures.of(properties, "decal", purpose);
  return Object.fromEntries(
    DECAL_NAMES.map((name) => [
      name,
      textures.of(properties, name, purpose) ?? all,
    ]),
  );
}

function slabsOf(properties: Properties, textures: TextureTable) {
  const property = properties.find("slabs")!;
  const picture = (name: string | number | undefined, standIn: string) =>
    name === undefined
      ? undefined
      : textures.ofProperty(
          { ...property, value: String(name) },
          properties.tile,
          { use: "surface", standIn },
        );
  return properties.get("slabs")?.map((slab): SlabPart => ({
    bottom: lengthOf(slab.bottom),
    top: lengthOf(slab.top),
    texture: picture(slab.texture, "wall1"),
    floor: picture(slab.floor, "floor"),
    ceiling: picture(slab.ceiling, "ceiling"),
    place: property.place,
  }));
}

function risersOf(
  properties: Properties,
  textures: TextureTable,
  hasSides: boolean,
  isTexture: boolean,
) {
  const all =
    textures.surface(properties, "riser", "wall1") ??
    (isTexture ? textures.surface(properties, "texture", "wall1") : undefined);
  const risers = SIDE_NAMES.map(
    (side) => (hasSides && textures.surface(properties, side, "wall1")) || all,
  );
  return risers.some(Boolean) ? risers : undefined;
}

function solidOf(properties: Properties, kind: Kind, context: Context): Solid {
  const { textures, level, keys } = context;
  const isPanel = kind === "door" || kind === "grate";
  const wall = `wall${1 + ((properties.tile?.id ?? 0) % BUILTIN_WALLS)}`;
  const opacity = kind === "grate" ? opacityOf(properties) : undefined;
  const panel = opacity === undefined ? kind : "glass";
  const purpose: Purpose = { use: "surface", standIn: isPanel ? panel : wall };
  if (kind === "grate") {
    purpose.colourKey =
      properties.get("colourKey") ?? level.get("colourKey") ?? "magenta";
  }
  const own = textures.own(properties, purpose);
  const drawn = properties.tile?.picture && own;
  return {
    kind: SOLID_KINDS.get(kind) as TileKind,
    sides: SIDE_NAMES.map(
      (side) => textures.of(properties, side, purpose, drawn) ?? own,
    ),
    plain: isPanel ? textures.named(panel) : undefined,
    frame: isPanel ? textures.surface(properties, "frame", "frame") : undefined,
    key: kind === "door" ? keys.lockOf(properties) : undefined,
    rises: kind === "door" ? properties.get("rises") : undefined,
    opacity,
    light: isPanel ? undefined : properties.get("light"),
    wallHeight: kind === "wall" ? properties.length("height") : undefined,
  };
}
