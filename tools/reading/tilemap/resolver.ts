/** Finds the properties of a map's parts: inherited, renamed and overruled. */
import type { PlaceOf } from "../json.js";
import { quote } from "../lines.js";
import type { Place, Warn } from "../../problem.js";
import type {
  TileMap,
  MapObject,
  MapTile,
  Layer,
  Property,
  PropertySet,
} from "./tile-map.js";
import { Properties, type PropertyTable } from "./properties.js";
import { plain } from "./kinds.js";
import type { Mapping, Rule } from "./mapping.js";
import {
  PROPERTIES,
  HEIGHT_PROPERTIES,
  type PropertyName,
  ZONE_PROPERTIES,
  propertyNamed,
} from "./vocabulary.js";

/** Our properties with everyday names, which a game may use in its own way. */
const EVERYDAY = new Set([
  ...Object.keys(ZONE_PROPERTIES),
  "height",
  "opacity",
  "z",
  "thickness",
  "storey",
]);

export class Resolver {
  private readonly tables = new Map<PropertySet, PropertyTable>();
  private readonly heights = new Map<Layer, PropertyTable>();
  private readonly renames: Map<string, PropertyName | "ignore">;
  private readonly rules: Map<Rule, PropertyTable>;
  private readonly matched = new Set<Rule>();
  private readonly misfits = new Set<string>();
  private readonly placeOf: PlaceOf;

  constructor(
    private readonly map: TileMap,
    private readonly mapping: Mapping,
    private readonly warn: Warn,
  ) {
    const {
      properties: renames = {},
      rules = [],
      placeOf = () => map.place,
    } = mapping;
    this.placeOf = placeOf;
    this.renames = new Map(
      Object.entries(renames).map(([name, ours]) => [plain(name), ours]),
    );
    this.rules = new Map(
      rules.map((rule, i) => [
        rule,
        this.tableOfSettings(rule.set, "rules", i, "set"),
      ]),
    );
  }

  /** The mapping's settings overrule the level's own properties. */
  ofLevel(): Properties {
    const { map, mapping, onMisfit } = this;
    const tables = [this.tableOfSettings(mapping), this.tableOf(map)];
    return new Properties(tables, onMisfit, map.place);
  }

  ofLayer(layer: Layer): Properties {
    return new Properties([this.tableOf(layer)], this.onMisfit, layer.place);
  }

  ofTile(layer: Layer, tile: MapTile, place: Place): Properties {
    return this.ofObject(layer, { tile, place, name: "", propertySets: [] });
  }

  ofObject(
    layer: Layer,
    subject: Pick<MapObject, "tile" | "place" | "name" | "propertySets">,
  ): Properties {
    const { tile, place, name, propertySets } = subject;
    const tables = [...propertySets, ...(tile?.propertySets ?? [])].map(
      (source) =>
        // An object's own properties are no other's, so their table is not kept.
        source === propertySets[0]
          ? this.newTable(source)
          : this.tableOf(source),
    );
    const gid = tile?.gid ?? 0;
    const overruling: PropertyTable[] = [];
    for (const [rule, table] of this.rules) {
      if (!matches(rule, layer, gid, name, tables)) continue;
      this.matched.add(rule);
      overruling.unshift(table);
    }
    return new Properties(
      [...overruling, ...tables, this.heightsOf(layer)],
      this.onMisfit,
      place,
      tile,
      name,
      layer.name,
    );
  }

  /** Those of a tile that is in no layer. */
  ofLoneTile(tile: MapTile): Properties {
    const tables = tile.propertySets.map((set) => this.tableOf(set));
    return new Properties(tables, this.onMisfit, this.map.place, tile);
  }

  warnOfIdleRules(): void {
    [...this.rules.keys()].forEach((rule, i) => {
      if (this.matched.has(rule)) return;
      this.warn(
        this.placeOf("rules", i),
        `this rule matches nothing in ${this.map.place.file}`,
      );
    });
  }

  /** A map may have the same property on a thousand objects, so each name is reported once. */
  private readonly onMisfit = (
    { name, value, place }: Property,
    expected: string,
  ) => {
    if (this.misfits.has(name)) return;
    this.misfits.add(name);
    this.warn(
      place,
      `the property ${quote(name)} is not used where it is ${quote(value)}: ours is ${expected}. If it means something else, put "properties": { ${quote(name)}: "ignore" } in a mapping file`,
    );
  };

  /** What a layer and its groups pass on to all that is in them. */
  private heightsOf(layer: Layer): PropertyTable {
    if (!this.heights.has(layer)) {
      const known = new Map(layer.group && this.heightsOf(layer.group).known);
      for (const [name, property] of this.tableOf(layer).known) {
        if (name in HEIGHT_PROPERTIES) known.set(name, property);
      }
      this.heights.set(layer, { className: "", known, all: new Map() });
    }
    return this.heights.get(layer)!;
  }

  private tableOf(set: PropertySet): PropertyTable {
    if (!this.tables.has(set)) this.tables.set(set, this.newTable(set));
    return this.tables.get(set)!;
  }

  private newTable(set: PropertySet): PropertyTable {
    const table: PropertyTable = {
      className: set.className,
      known: new Map(),
      all: new Map(),
    };
    for (const property of set.properties) {
      const word = plain(property.name);
      const name = property.isCustom
        ? undefined
        : (this.renames.get(word) ?? propertyNamed(word));
      if (property.data !== undefined) {
        (table.data ??= []).push(property);
        table.hasGameData ||= !name || name === "ignore" || EVERYDAY.has(name);
      }
      table.all.set(word, property.value.toLowerCase());
      // Tiled leaves a new text, file or colour property empty.
      if (!name || name === "ignore" || !property.value) continue;
      if (this.renames.has(word) || !table.known.has(name)) {
        table.known.set(name, property);
      }
    }
    return table;
  }

  /** Of those settings at `path` in the mapping that are named as properties. */
  private tableOfSettings(
    settings: object,
    ...path: PropertyKey[]
  ): PropertyTable {
    const known = new Map<PropertyName, Property>();
    for (const [name, value] of Object.entries(settings)) {
      if (!(name in PROPERTIES) || value === undefined) continue;
      known.set(name as PropertyName, {
        name,
        value: String(value),
        place: this.placeOf(...path, name),
        isFromRule: true,
      });
    }
    return { className: "", known, all: new Map() };
  }
}

/** By its own name or its path, in any letter case. */
export function isCalled(layer: Layer, name: string): boolean {
  return same(name, layer.name) || same(name, layer.path);
}

/** A layer, and then its groups from the inside out. */
export function lineOf(layer: Layer): Layer[] {
  return layer.group ? [layer, ...lineOf(layer.group)] : [layer];
}

function same(a: string, b: string): boolean {
  return a.length === b.length && a.toLowerCase() === b.toLowerCase();
}

export function isWithin(layer: Layer, name: string): boolean {
  return lineOf(layer).some((one) => isCalled(one, name));
}

function matches(
  rule: Rule,
  layer: Layer,
  gid: number,
  name: string,
  tables: PropertyTable[],
): boolean {
  const { gid: gids = gid, where = {} } = rule;
  const { from, to } =
    typeof gids === "number" ? { from: gids, to: gids } : gids;
  if (gid < from || gid > to) return false;
  const className = tables.find((table) => table.className)?.className ?? "";
  return (
    (rule.layer === undefined || isWithin(layer, rule.layer)) &&
    same(rule.name ?? name, name) &&
    same(rule.class ?? className, className) &&
    Object.entries(where).every(([property, value]) => {
      const word = plain(property);
      const found = tables.find(({ all }) => all.has(word))?.all.get(word);
      return found === String(value).toLowerCase();
    })
  );
}
