/** Turns the facts of a tile or object into what the engine knows. */
import {
  MAX_KEY,
  Role,
  type Thing,
  type TileKind,
} from "../../src/level/plan.js";
import { fromDegrees } from "../../src/numbers/angle.js";
import { toFixed } from "../../src/numbers/fixed.js";
import { nameId } from "../../src/numbers/hash.js";
import {
  type Kind,
  MAX_THING_SIZE,
  ROLES,
  SIDE_NAMES,
  SOLID_KINDS,
  USUAL_LIGHT,
  standInFor,
} from "../levels/kinds.js";
import { quote } from "../lines.js";
import { Problem, type Warn } from "../problem.js";
import type { Facts } from "./facts.js";
import type { Look, Looks, Purpose } from "./looks.js";
import type { PropertyName } from "./vocabulary.js";

/** What stands in a cell. */
export interface Solid {
  kind: TileKind;
  /** In the order of `Side`. One that is missing is taken from what it replaces. */
  sides: (Look | undefined)[];
  /** For a missing side of a door or grate, unless it replaces another. */
  plain?: Look;
  frame?: Look;
  key?: number;
}

/** What a tile or object does to each cell that it covers. */
export interface Paint {
  solid?: Solid;
  floor?: Look;
  ceiling?: Look;
  /** For the empty cells beside this one, where those are walls. */
  wall?: Look;
}

export const THING_ROLES = new Map<string, Role>(
  Object.entries({ ...ROLES, light: Role.Prop }),
);

const BUILTIN_WALLS = 9;

export class Meanings {
  /** The texture of the first tile or object whose kind is sky. */
  sky?: Look;
  private readonly keyNames: string[] = [];
  private hasKeyNumbers = false;

  constructor(
    private readonly looks: Looks,
    private readonly warn: Warn,
  ) {}

  /** The picture that a property names. */
  look(facts: Facts, name: PropertyName, standIn: string): Look | undefined {
    const fact = facts.fact(name);
    const purpose: Purpose = { use: "surface", standIn };
    return fact && this.looks.ofFact(fact, facts.tile, purpose);
  }

  paintOf(facts: Facts, kind: Kind): Paint {
    const paint: Paint = {
      floor: this.look(facts, "floorTexture", "floor"),
      ceiling: this.look(facts, "ceilingTexture", "ceiling"),
      wall: this.look(facts, "wallTexture", "wall1"),
    };
    if (SOLID_KINDS.has(kind))
      return { ...paint, solid: this.solidOf(facts, kind) };
    if (kind !== "floor" && kind !== "ceiling" && kind !== "sky") return paint;
    const look =
      this.ownLook(facts, { use: "surface", standIn: kind }) ??
      this.looks.named(kind);
    if (kind !== "sky") return { ...paint, [kind]: look };
    this.useSky(look, facts);
    return { ...paint, ceiling: this.sky };
  }

  useSky(look: Look, { place }: Pick<Facts, "place">): void {
    this.sky ??= look;
    if (look() !== this.sky()) {
      this.warn(place, "a level has one sky: this one shows as the first does");
    }
  }

  /** All but where it stands. `size` is in tiles, as it is drawn in Tiled. */
  thingOf(
    facts: Facts,
    kind: Kind,
    drawn: { size: number; rotation: number },
  ): Omit<Thing, "x" | "y"> {
    const key = kind === "key" || kind === "prop" ? this.keyOf(facts) : 0;
    const value = facts.get("value") ?? 0;
    let role = key ? Role.Key : (THING_ROLES.get(kind) as Role);
    const solid = facts.get("solid");
    if (solid !== undefined && (role === Role.Prop || role === Role.Obstacle)) {
      role = solid ? Role.Obstacle : Role.Prop;
    }
    const size = facts.get("size") ?? drawn.size;
    if (size > MAX_THING_SIZE) {
      throw new Problem(
        facts.place,
        `this thing is ${Number(size.toFixed(2))} tiles large; the limit is ${MAX_THING_SIZE}`,
      );
    }

    const standIn = standInFor(role);
    const look = this.ownLook(facts, {
      use: "sprite",
      standIn: kind === "light" ? "lamp" : standIn,
    });
    // A point that is only a light, or a mark for the game, does not show.
    const plain = role === Role.Prop ? () => 0 : this.looks.named(standIn);
    return {
      role,
      type: nameId(facts.type() ?? (role === Role.Key ? "key" : kind)),
      texture: (look ?? plain)(),
      angle: fromDegrees(facts.get("angle") ?? drawn.rotation),
      size: toFixed(size),
      lift: toFixed(facts.get("lift") ?? 0),
      light: facts.get("light") ?? (kind === "light" ? USUAL_LIGHT : 0),
      value:
        role === Role.Key ? key || this.numbered(facts, value || 1) : value,
    };
  }

  private ownLook(facts: Facts, purpose: Purpose): Look | undefined {
    const { tile } = facts;
    const texture = facts.fact("texture");
    if (texture) return this.looks.ofFact(texture, tile, purpose);
    return tile && this.looks.ofTile(tile, purpose);
  }

  private solidOf(facts: Facts, kind: Kind): Solid {
    const isPanel = kind === "door" || kind === "grate";
    const wall = `wall${1 + ((facts.tile?.id ?? 0) % BUILTIN_WALLS)}`;
    const standIn = isPanel ? kind : wall;
    const own = this.ownLook(facts, { use: "surface", standIn });
    return {
      kind: SOLID_KINDS.get(kind) as TileKind,
      sides: SIDE_NAMES.map((side) => this.look(facts, side, standIn) ?? own),
      plain: isPanel ? this.looks.named(kind) : undefined,
      frame: isPanel ? this.look(facts, "frame", "frame") : undefined,
      key: kind === "door" ? this.lockOf(facts) : undefined,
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

  /** From 1, or 0 for none. Keys that have names are numbered as they come. */
  private keyOf(facts: Facts): number {
    const key = [facts.get("key"), facts.get("keyType")].find(
      (value) => value !== undefined && value !== true,
    );
    if (!key) return 0;
    if (typeof key === "number") return this.numbered(facts, key);
    const number = this.keyNames.indexOf(key) + 1 || this.keyNames.push(key);
    if (number > MAX_KEY) {
      throw new Problem(
        facts.place,
        `${quote(key)} is one key too many; a level has at most ${MAX_KEY}`,
      );
    }
    this.checkKeyStyle(facts);
    return number;
  }

  private numbered(facts: Facts, key: number): number {
    if (key < 1 || key > MAX_KEY) {
      throw new Problem(
        facts.place,
        `a key's number is from 1 to ${MAX_KEY}, not ${key}`,
      );
    }
    this.hasKeyNumbers = true;
    this.checkKeyStyle(facts);
    return key;
  }

  private checkKeyStyle({ place }: Facts): void {
    if (!this.hasKeyNumbers || this.keyNames.length === 0) return;
    throw new Problem(
      place,
      `some keys have names, such as ${quote(this.keyNames[0])}, and others do not: give the property "key" a name everywhere, or a number everywhere`,
    );
  }
}
