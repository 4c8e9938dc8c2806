/** Turns the facts of a tile or object into what the engine knows. */
import { TINY_EXTENT } from "../../../src/level/plan.js";
import { Role, type Thing, type TileKind } from "../../../src/level/plan.js";
import { fromDegrees } from "../../../src/numbers/angle.js";
import { type Fixed, toFixed } from "../../../src/numbers/fixed.js";
import { nameId } from "../../../src/numbers/hash.js";
import type { Place, Warn } from "../../problem.js";
import type { Facts } from "./facts.js";
import type { OwnHeights } from "./heights.js";
import { type KeyRing, newKeyRing } from "./keys.js";
import {
  type Kind,
  MAX_THING_SIZE,
  ROLES,
  SIDE_NAMES,
  SOLID_KINDS,
  USUAL_LIGHT,
  standInFor,
} from "./kinds.js";
import type { Look, Looks, Purpose } from "./looks.js";
import type { PropertyName } from "./vocabulary.js";

/** What stands in a cell. */
export interface Solid extends OwnHeights {
  kind: TileKind;
  /** In the order of `Side`. One that is missing is taken from what it replaces. */
  sides: (Look | undefined)[];
  /** For a missing side of a door or grate, unless it replaces another. */
  plain?: Look;
  frame?: Look;
  key?: number;
  rises?: boolean;
  /** The picture on its top, if it has a height. */
  top?: Look;
}

/** What a tile or object does to each cell that it covers. */
export interface Paint {
  solid?: Solid;
  floor?: Look;
  ceiling?: Look;
  /** For the empty cells beside this one, where those are walls. */
  wall?: Look;
  floorHeight?: Fixed;
  ceilingHeight?: Fixed;
  /** The highest that its stairs or lift go. */
  peak?: Fixed;
  /** The pictures on its risers and lintels, in the order of `Side`. */
  risers?: (Look | undefined)[];
}

/** How a thing is drawn in its editor. */
export interface Appearance {
  /** In tiles. */
  size: number;
  rotation: number;
  /** Its tile is only a sign for the level's author. */
  isMarker: boolean;
}

export const THING_ROLES = new Map<string, Role>(
  Object.entries({ ...ROLES, light: Role.Prop }),
);

export const BUILTIN_WALLS = 9;

export class Meanings {
  /** The level's own, or else that of the first tile or object whose kind is sky. */
  sky?: Look;
  private readonly keyRing: KeyRing;

  /** `level` is the facts of the level as a whole. */
  constructor(
    private readonly looks: Looks,
    private readonly level: Facts,
    private readonly warn: Warn,
  ) {
    this.keyRing = newKeyRing(warn);
    this.sky = this.look(level, "sky", "sky");
  }

  /** The picture that a property names. */
  look(facts: Facts, name: PropertyName, standIn: string): Look | undefined {
    return this.lookFor(facts, name, { use: "surface", standIn });
  }

  paintOf(facts: Facts, kind: Kind): Paint {
    const paint: Paint = {
      floor: this.look(facts, "floorTexture", "floor"),
      ceiling: this.look(facts, "ceilingTexture", "ceiling"),
      wall: this.look(facts, "wallTexture", "wall1"),
      floorHeight: facts.length("floorHeight"),
      ceilingHeight: facts.length("ceilingHeight"),
    };
    if (SOLID_KINDS.has(kind)) {
      const { floorHeight, ceilingHeight, floor: top } = paint;
      const solid = {
        floorHeight,
        ceilingHeight,
        top,
        ...this.solidOf(facts, kind),
      };
      return { ...paint, solid };
    }
    if (facts.zone()) {
      const ends = (["from", "to", "floorTo"] as const).flatMap(
        (end) => facts.length(end) ?? [],
      );
      paint.peak = Math.max(...ends);
    }
    if (facts.zone() === "lift") paint.floorHeight ??= facts.length("from");
    const isFlat = kind === "floor" || kind === "ceiling";
    const isRaised = isFlat && facts.hasHeights();
    const isBare = facts.fact("texture")?.value === "none";
    paint.risers = this.risersOf(facts, isFlat, isRaised && !isBare);
    if (isBare || (!isFlat && kind !== "sky")) return paint;
    const purpose: Purpose = { use: "surface", standIn: kind };
    if (isRaised) {
      return {
        ...paint,
        [kind]: paint[kind] ?? this.looks.ofTile(facts.tile, purpose),
      };
    }
    const look = this.ownLook(facts, purpose) ?? this.looks.named(kind);
    if (kind !== "sky") return { ...paint, [kind]: look };
    this.useSky(look, facts.place);
    return { ...paint, ceiling: this.sky };
  }

  useSkyImage(value: string, place: Place): void {
    const purpose: Purpose = { use: "surface", standIn: "sky" };
    const fact = { name: "sky", value, place };
    const look = this.looks.ofFact(fact, undefined, purpose);
    if (look) this.useSky(look, place);
  }

  /** All but where it stands. */
  thingOf(facts: Facts, kind: Kind, drawn: Appearance): Omit<Thing, "x" | "y"> {
    const key = kind === "key" || kind === "prop" ? this.keyOf(facts) : 0;
    const value = facts.get("value") ?? 0;
    let role = key ? Role.Key : (THING_ROLES.get(kind) as Role);
    const solid = facts.get("solid");
    if (solid !== undefined && (role === Role.Prop || role === Role.Obstacle)) {
      role = solid ? Role.Obstacle : Role.Prop;
    }
    const size = facts.get("size") ?? drawn.size;
    if (size > MAX_THING_SIZE) {
      this.warn(
        facts.place,
        `this thing is ${Number(size.toFixed(2))} tiles large, and is shrunk to the limit of ${MAX_THING_SIZE}`,
      );
    }

    const standIn = standInFor(role);
    const purpose: Purpose = {
      use: "sprite",
      colourKey: facts.get("colourKey") ?? this.level.get("colourKey"),
      standIn: kind === "light" ? "lamp" : standIn,
    };
    const look = drawn.isMarker
      ? this.lookFor(facts, "texture", purpose)
      : this.ownLook(facts, purpose);
    // A point that is only a light, or a mark for the game, does not show.
    const plain =
      role === Role.Prop ? () => 0 : this.looks.named(standIn, purpose);
    return {
      role,
      type: nameId(facts.type() ?? (role === Role.Key ? "key" : kind)),
      texture: (look ?? plain)(),
      angle: fromDegrees(facts.get("angle") ?? drawn.rotation),
      size: Math.max(toFixed(Math.min(size, MAX_THING_SIZE)), TINY_EXTENT),
      lift: toFixed(facts.get("lift") ?? 0),
      light: facts.get("light") ?? (kind === "light" ? USUAL_LIGHT : 0),
      value:
        role === Role.Key
          ? key || this.keyRing(value || 1, facts.place) || 1
          : value,
    };
  }

  /** A tile that is not placed is drawn as it would be if it were. */
  keepPicture(facts: Facts): void {
    const kind = facts.kind();
    if (kind === "ignore" || kind === "start") return;
    const purpose: Purpose = { standIn: "wall1" };
    if (kind) purpose.use = THING_ROLES.has(kind) ? "sprite" : "surface";
    if (kind === "grate") purpose.colourKey = "magenta";
    if (facts.tile!.picture) this.looks.keep(facts.tile!, purpose);
    else this.lookFor(facts, "texture", purpose)?.();
  }

  private risersOf(facts: Facts, hasSides: boolean, isTexture: boolean) {
    const all =
      this.look(facts, "riser", "wall1") ??
      (isTexture ? this.look(facts, "texture", "wall1") : undefined);
    const risers = SIDE_NAMES.map(
      (side) => (hasSides && this.look(facts, side, "wall1")) || all,
    );
    return risers.some(Boolean) ? risers : undefined;
  }

  private useSky(look: Look, place: Place): void {
    if (this.level.fact("sky")?.isFromRule) return;
    this.sky ??= look;
    if (look() !== this.sky()) {
      this.warn(place, "a level has one sky: this one shows as the first does");
    }
  }

  private lookFor(
    facts: Facts,
    name: PropertyName,
    purpose: Purpose,
    otherwise?: Look,
  ): Look | undefined {
    const fact = facts.fact(name);
    if (!fact) return otherwise;
    return this.looks.ofFact(fact, facts.tile, purpose, otherwise);
  }

  private ownLook(facts: Facts, purpose: Purpose): Look | undefined {
    const drawn = this.looks.ofTile(facts.tile, purpose);
    return this.lookFor(facts, "texture", purpose, drawn);
  }

  private solidOf(facts: Facts, kind: Kind): Solid {
    const isPanel = kind === "door" || kind === "grate";
    const wall = `wall${1 + ((facts.tile?.id ?? 0) % BUILTIN_WALLS)}`;
    const purpose: Purpose = { use: "surface", standIn: isPanel ? kind : wall };
    if (kind === "grate") {
      purpose.colourKey =
        facts.get("colourKey") ?? this.level.get("colourKey") ?? "magenta";
    }
    const own = this.ownLook(facts, purpose);
    const drawn = facts.tile?.picture && own;
    return {
      kind: SOLID_KINDS.get(kind) as TileKind,
      sides: SIDE_NAMES.map(
        (side) => this.lookFor(facts, side, purpose, drawn) ?? own,
      ),
      plain: isPanel ? this.looks.named(kind) : undefined,
      frame: isPanel ? this.look(facts, "frame", "frame") : undefined,
      key: kind === "door" ? this.lockOf(facts) : undefined,
      rises: kind === "door" ? facts.get("rises") : undefined,
      wallHeight: kind === "wall" ? facts.length("height") : undefined,
    };
  }

  private lockOf(facts: Facts): number {
    const locked = facts.get("locked");
    const key = locked === false ? 0 : this.keyOf(facts);
    if (!key && (locked ?? facts.get("key") === true)) {
      this.warn(
        facts.place,
        "this door is locked but names no key, so it opens without one",
      );
    }
    return key;
  }

  /** From 1, or 0 for none. */
  private keyOf(facts: Facts): number {
    const key = [facts.get("key"), facts.get("keyType")].find(
      (value) => value !== undefined && value !== true,
    );
    return key ? this.keyRing(key, facts.place) : 0;
  }
}
