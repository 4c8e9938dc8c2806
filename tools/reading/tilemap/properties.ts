/** The properties of one tile or object, each from the nearest source that has it. */
import { type Fixed, toFixed } from "../../../src/numbers/fixed.js";
import type { Place } from "../../problem.js";
import type { MapTile, Property } from "./tile-map.js";
import { type Kind, kindNamed } from "./kinds.js";
import {
  DECAL_NAMES,
  PROPERTIES,
  type PropertyName,
  type ValueOf,
  type Zone,
  isMarkerName,
  zoneNamed,
} from "./vocabulary.js";

/** A `PropertySet` or a rule, made ready for looking names up. */
export interface PropertyTable {
  className: string;
  known: Map<PropertyName, Property>;
  /** Every property's value, by its `plain` name. */
  all: Map<string, string>;
  /** The properties that a game can read. */
  data?: Property[];
  /** One of them has a name that is not ours. */
  hasGameData?: boolean;
}

/** The properties that are lengths in tiles. */
type LengthName = {
  [N in PropertyName]: ValueOf<N> extends number | undefined ? N : never;
}[PropertyName];

/** Properties that give a kind by being true. */
const FLAGS = ["start", "door", "exit", "key"] as const;

/** The engine takes a length of a few units for one that was meant in tiles. */
export function lengthOf(tiles: number): Fixed {
  return Math.abs(tiles) < 1 / 128 ? 0 : toFixed(tiles);
}

export class Properties {
  /** The tables come nearest first. */
  constructor(
    private readonly tables: PropertyTable[],
    private readonly onMisfit: (property: Property, expected: string) => void,
    readonly place: Place,
    readonly tile?: MapTile,
    private readonly objectName = "",
    private readonly layerName = "",
  ) {}

  /** What a game finds it by. */
  get name(): string {
    return this.objectName || (this.tile?.name ?? "");
  }

  hasGameData(): boolean {
    return this.tables.some((table) => table.hasGameData);
  }

  /** Nearest first. */
  gameData(): Property[] {
    return this.tables.flatMap(({ data = [] }) => data);
  }

  length(name: LengthName): Fixed | undefined {
    const tiles = this.get(name);
    return tiles === undefined ? undefined : lengthOf(tiles);
  }

  /** Only with a height to go to: another game's stairs or lift is a thing. */
  zone(): Zone | undefined {
    const hasEnd = this.find("floorTo") ?? this.find("ceilingTo");
    const to = this.find("to");
    const isHeight =
      to &&
      typeof to.data !== "object" &&
      PROPERTIES.to.parse(to.value) !== undefined;
    if (!hasEnd && !isHeight) return undefined;
    const classes = this.tables.map(({ className }) => className);
    const type = this.find("type")?.value ?? "";
    const words = [type, ...classes, this.objectName, this.layerName];
    const usual = this.find("toward") ? "stairs" : hasEnd && "lift";
    return words.map(zoneNamed).find(Boolean) ?? usual;
  }

  hasHeights(): boolean {
    return !!(
      this.find("floorHeight") ??
      this.find("ceilingHeight") ??
      this.find("slabs") ??
      this.zone()
    );
  }

  /** In another game, `decal` may be a flag. */
  hasDecals(): boolean {
    const isPicture = !/^(true|false)$/i.test(
      this.find("decal")?.value ?? "false",
    );
    return isPicture || DECAL_NAMES.some((name) => this.find(name));
  }

  find(name: PropertyName): Property | undefined {
    return this.tables.find(({ known }) => known.has(name))?.known.get(name);
  }

  /** A value that does not fit is passed over: the property may be another game's. */
  get<N extends PropertyName>(name: N): ValueOf<N> | undefined {
    const property = this.find(name);
    if (!property) return undefined;
    const { expected, parse } = PROPERTIES[name];
    const value = parse(property.value);
    if (value === undefined) this.onMisfit(property, expected);
    return value as ValueOf<N> | undefined;
  }

  /** What it says that it is, whatever layer it is in. */
  kind(): Kind | undefined {
    for (const { known, className } of this.tables) {
      const told = known.has("kind") && this.get("kind");
      if (told) return told;
      const kind =
        FLAGS.find((flag) => known.has(flag) && this.get(flag) === true) ??
        kindNamed(className);
      if (kind === "prop") return kindNamed(this.objectName) ?? kind;
      if (kind) return kind;
    }
    return kindNamed(this.objectName);
  }

  /** Whether its class, name or tileset says that it is a sign for the level's author. */
  isMarker(): boolean {
    const classes = this.tables.map(({ className }) => className);
    return [...classes, this.objectName, this.tile?.tilesetName ?? ""].some(
      (name) => name && isMarkerName(name),
    );
  }

  /** What a game would call it. A word that only gives its kind is the last resort. */
  type(): string | undefined {
    const classes = this.tables.map(({ className }) => className);
    const words = [...classes, this.objectName].filter(Boolean);
    return this.get("type") ?? words.find((w) => !kindNamed(w)) ?? words[0];
  }
}
