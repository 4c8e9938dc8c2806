/** What is known of one tile or object: its properties, inherited, renamed and overruled. */
import type { PlaceOf } from "../json.js";
import { type Kind, kindNamed, plain } from "../levels/kinds.js";
import { quote } from "../lines.js";
import { type Place, Problem, type Warn } from "../problem.js";
import type { Property, Traits } from "./element.js";
import type { Layer, TiledMap } from "./map.js";
import type { Rule, TiledMapping } from "./mapping.js";
import type { MapObject } from "./object.js";
import { type TileUse, gidOf } from "./tileset.js";
import {
  FORMATS,
  type PropertyName,
  type ValueOf,
  propertyNamed,
} from "./vocabulary.js";

/** A property that means something here. */
export interface Fact extends Property {
  /** In a rule, a texture's number is a gid; in Tiled, it is an id in a tileset. */
  isFromRule?: boolean;
}

/** What one source says: a rule, an object, a template, a tile or a tileset. */
interface Sheet {
  className: string;
  known: Map<PropertyName, Fact>;
  /** Every property's value, by its `plain` name. */
  all: Map<string, string>;
}

/** Properties that give a kind by being true. */
const FLAGS = ["start", "door", "exit", "key"] as const;

export class Facts {
  /** The sheets come nearest first. */
  constructor(
    private readonly sheets: Sheet[],
    readonly place: Place,
    readonly tile?: TileUse,
    private readonly objectName = "",
  ) {}

  fact(name: PropertyName): Fact | undefined {
    return this.sheets.find(({ known }) => known.has(name))?.known.get(name);
  }

  /** A property is checked when it is used, so one that does not apply refuses nothing. */
  get<N extends PropertyName>(name: N): ValueOf<N> | undefined {
    const fact = this.fact(name);
    if (!fact) return undefined;
    const { expected, parse } = FORMATS[name];
    const value = parse(fact.value);
    if (value !== undefined) return value as ValueOf<N>;
    const written = quote(fact.name);
    throw new Problem(
      fact.place,
      `the property ${written} must be ${expected}, not ${quote(fact.value)}; if it means something else, put "properties": { ${written}: "ignore" } in a mapping file`,
    );
  }

  /** What it says that it is, whatever layer it is in. */
  kind(): Kind | undefined {
    for (const { known, className } of this.sheets) {
      if (known.has("kind")) return this.get("kind");
      const kind =
        FLAGS.find((flag) => known.has(flag) && this.get(flag) === true) ??
        kindNamed(className);
      if (kind === "prop") return kindNamed(this.objectName) ?? kind;
      if (kind) return kind;
    }
    return kindNamed(this.objectName);
  }

  /** What a game would call it. A word that only gives its kind is the last resort. */
  type(): string | undefined {
    const classes = this.sheets.map(({ className }) => className);
    const words = [...classes, this.objectName].filter(Boolean);
    return this.get("type") ?? words.find((w) => !kindNamed(w)) ?? words[0];
  }
}

/** Finds the facts of a map's parts. */
export class FactFinder {
  private readonly sheets = new Map<Traits, Sheet>();
  private readonly renames: Map<string, PropertyName | "ignore">;
  private readonly rules: Map<Rule, Sheet>;
  private readonly matched = new Set<Rule>();
  private readonly placeOf: PlaceOf;

  constructor(
    private readonly map: TiledMap,
    { properties = {}, rules = [], placeOf = () => map.place }: TiledMapping,
  ) {
    this.placeOf = placeOf;
    this.renames = new Map(
      Object.entries(properties).map(([name, ours]) => [plain(name), ours]),
    );
    this.rules = new Map(
      rules.map((rule, i) => [rule, this.sheetOfRule(rule, i)]),
    );
  }

  /** Of the map itself, or of a layer. */
  of(part: Traits & { place: Place }): Facts {
    return new Facts([this.sheetOf(part)], part.place);
  }

  ofTile(layer: Layer, tile: TileUse, place: Place): Facts {
    return this.gather(layer, { tile, place, name: "", traits: [] });
  }

  gather(
    layer: Layer,
    subject: Pick<MapObject, "tile" | "place" | "name" | "traits">,
  ): Facts {
    const { tile, place, name, traits } = subject;
    const sheets = [...traits, tile?.tileset.tiles.get(tile.id), tile?.tileset]
      .filter((source) => source !== undefined)
      .map((source) => this.sheetOf(source));
    const gid = (tile && gidOf(this.map.tilesets, tile)) ?? 0;
    const overruling: Sheet[] = [];
    for (const [rule, sheet] of this.rules) {
      if (!matches(rule, layer, gid, name, sheets)) continue;
      this.matched.add(rule);
      overruling.unshift(sheet);
    }
    return new Facts([...overruling, ...sheets], place, tile, name);
  }

  warnOfIdleRules(warn: Warn): void {
    [...this.rules.keys()].forEach((rule, i) => {
      if (this.matched.has(rule)) return;
      warn(
        this.placeOf("rules", i),
        `this rule matches nothing in ${this.map.place.file}`,
      );
    });
  }

  private sheetOf(traits: Traits): Sheet {
    let sheet = this.sheets.get(traits);
    if (sheet) return sheet;
    sheet = { className: traits.className, known: new Map(), all: new Map() };
    for (const property of traits.properties) {
      const word = plain(property.name);
      const name = this.renames.get(word) ?? propertyNamed(word);
      sheet.all.set(word, property.value.toLowerCase());
      // Tiled leaves a new text, file or colour property empty.
      if (!name || name === "ignore" || !property.value) continue;
      if (this.renames.has(word) || !sheet.known.has(name)) {
        sheet.known.set(name, property);
      }
    }
    this.sheets.set(traits, sheet);
    return sheet;
  }

  private sheetOfRule({ set }: Rule, index: number): Sheet {
    const known = new Map<PropertyName, Fact>();
    for (const [name, value] of Object.entries(set)) {
      known.set(name as PropertyName, {
        name,
        value: String(value),
        place: this.placeOf("rules", index, "set", name),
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

function same(a: string, b: string): boolean {
  return a.length === b.length && a.toLowerCase() === b.toLowerCase();
}

function isWithin(layer: Layer | undefined, name: string): boolean {
  return !!layer && (isCalled(layer, name) || isWithin(layer.group, name));
}

function matches(
  rule: Rule,
  layer: Layer,
  gid: number,
  name: string,
  sheets: Sheet[],
): boolean {
  const { gid: gids = gid, where = {} } = rule;
  const { from, to } =
    typeof gids === "number" ? { from: gids, to: gids } : gids;
  if (gid < from || gid > to) return false;
  const className = sheets.find((sheet) => sheet.className)?.className ?? "";
  return (
    (rule.layer === undefined || isWithin(layer, rule.layer)) &&
    same(rule.name ?? name, name) &&
    same(rule.class ?? className, className) &&
    Object.entries(where).every(([property, value]) => {
      const word = plain(property);
      const found = sheets.find(({ all }) => all.has(word))?.all.get(word);
      return found === String(value).toLowerCase();
    })
  );
}
