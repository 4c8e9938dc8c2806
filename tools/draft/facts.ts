/** What is known of one tile or object: its properties, inherited, renamed and overruled. */
import { type Fixed, toFixed } from "../../src/numbers/fixed.js";
import type { PlaceOf } from "../json.js";
import { type Kind, kindNamed, plain } from "./kinds.js";
import { quote } from "../lines.js";
import type { Place, Warn } from "../problem.js";
import type {
  Drawing,
  DrawnObject,
  DrawnTile,
  Layer,
  Property,
  Traits,
} from "./drawing.js";
import type { Mapping, Rule } from "./mapping.js";
import {
  FORMATS,
  HEIGHT_FORMATS,
  ZONE_FORMATS,
  type PropertyName,
  type ValueOf,
  isMarkerName,
  propertyNamed,
  type Zone,
  zoneNamed,
} from "./vocabulary.js";

/** A property that means something here. */
export interface Fact extends Property {
  /** It comes from a mapping file. There a texture's number is a gid, and not an id in a tileset. */
  isFromRule?: boolean;
}

/** What one source says: a rule, an object, a template, a tile or a tileset. */
interface Sheet {
  className: string;
  known: Map<PropertyName, Fact>;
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

/** Our properties with everyday names, which a game may use in its own way. */
const EVERYDAY = new Set([...Object.keys(ZONE_FORMATS), "height"]);

/** Properties that give a kind by being true. */
const FLAGS = ["start", "door", "exit", "key"] as const;

export class Facts {
  /** The sheets come nearest first. */
  constructor(
    private readonly sheets: Sheet[],
    private readonly onMisfit: (fact: Fact, expected: string) => void,
    readonly place: Place,
    readonly tile?: DrawnTile,
    private readonly objectName = "",
    private readonly layerName = "",
  ) {}

  /** What a game finds it by. */
  get name(): string {
    return this.objectName || (this.tile?.name ?? "");
  }

  hasGameData(): boolean {
    return this.sheets.some((sheet) => sheet.hasGameData);
  }

  /** Nearest first. */
  gameData(): Property[] {
    return this.sheets.flatMap(({ data = [] }) => data);
  }

  length(name: LengthName): Fixed | undefined {
    const tiles = this.get(name);
    // The engine takes a length of a few units for one that was meant in tiles.
    return tiles === undefined
      ? undefined
      : Math.abs(tiles) < 1 / 128
        ? 0
        : toFixed(tiles);
  }

  /** Only with a height to go to: another game's stairs or lift is a thing. */
  zone(): Zone | undefined {
    const hasEnd = this.fact("floorTo") ?? this.fact("ceilingTo");
    const to = this.fact("to");
    if (!hasEnd && !(to && FORMATS.to.parse(to.value) !== undefined))
      return undefined;
    const classes = this.sheets.map(({ className }) => className);
    const type = this.fact("type")?.value ?? "";
    const words = [type, ...classes, this.objectName, this.layerName];
    const usual = this.fact("toward") ? "stairs" : hasEnd && "lift";
    return words.map(zoneNamed).find(Boolean) ?? usual;
  }

  hasHeights(): boolean {
    return !!(
      this.fact("floorHeight") ??
      this.fact("ceilingHeight") ??
      this.zone()
    );
  }

  fact(name: PropertyName): Fact | undefined {
    return this.sheets.find(({ known }) => known.has(name))?.known.get(name);
  }

  /** A value that does not fit is passed over: the property may be another game's. */
  get<N extends PropertyName>(name: N): ValueOf<N> | undefined {
    const fact = this.fact(name);
    if (!fact) return undefined;
    const { expected, parse } = FORMATS[name];
    const value = parse(fact.value);
    if (value === undefined) this.onMisfit(fact, expected);
    return value as ValueOf<N> | undefined;
  }

  /** What it says that it is, whatever layer it is in. */
  kind(): Kind | undefined {
    for (const { known, className } of this.sheets) {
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
    const classes = this.sheets.map(({ className }) => className);
    return [...classes, this.objectName, this.tile?.tilesetName ?? ""].some(
      (name) => name && isMarkerName(name),
    );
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
  private readonly heights = new Map<Layer, Sheet>();
  private readonly renames: Map<string, PropertyName | "ignore">;
  private readonly rules: Map<Rule, Sheet>;
  private readonly matched = new Set<Rule>();
  private readonly misfits = new Set<string>();
  private readonly placeOf: PlaceOf;

  constructor(
    private readonly drawing: Drawing,
    private readonly mapping: Mapping,
    private readonly warn: Warn,
  ) {
    const {
      properties = {},
      rules = [],
      placeOf = () => drawing.place,
    } = mapping;
    this.placeOf = placeOf;
    this.renames = new Map(
      Object.entries(properties).map(([name, ours]) => [plain(name), ours]),
    );
    this.rules = new Map(
      rules.map((rule, i) => [
        rule,
        this.sheetOfSettings(rule.set, "rules", i, "set"),
      ]),
    );
  }

  /** The mapping's settings overrule the level's own properties. */
  ofLevel(): Facts {
    const { drawing, mapping, onMisfit } = this;
    const sheets = [this.sheetOfSettings(mapping), this.sheetOf(drawing)];
    return new Facts(sheets, onMisfit, drawing.place);
  }

  ofLayer(layer: Layer): Facts {
    return new Facts([this.sheetOf(layer)], this.onMisfit, layer.place);
  }

  ofTile(layer: Layer, tile: DrawnTile, place: Place): Facts {
    return this.ofObject(layer, { tile, place, name: "", traits: [] });
  }

  ofObject(
    layer: Layer,
    subject: Pick<DrawnObject, "tile" | "place" | "name" | "traits">,
  ): Facts {
    const { tile, place, name, traits } = subject;
    const sheets = [...traits, ...(tile?.traits ?? [])].map((source) =>
      // An object's own traits are no other's, so their sheet is not kept.
      source === traits[0] ? this.newSheet(source) : this.sheetOf(source),
    );
    const gid = tile?.gid ?? 0;
    const overruling: Sheet[] = [];
    for (const [rule, sheet] of this.rules) {
      if (!matches(rule, layer, gid, name, sheets)) continue;
      this.matched.add(rule);
      overruling.unshift(sheet);
    }
    return new Facts(
      [...overruling, ...sheets, this.heightsOf(layer)],
      this.onMisfit,
      place,
      tile,
      name,
      layer.name,
    );
  }

  /** Those of a tile that is in no layer. */
  ofLoneTile(tile: DrawnTile): Facts {
    const sheets = tile.traits.map((traits) => this.sheetOf(traits));
    return new Facts(sheets, this.onMisfit, this.drawing.place, tile);
  }

  warnOfIdleRules(): void {
    [...this.rules.keys()].forEach((rule, i) => {
      if (this.matched.has(rule)) return;
      this.warn(
        this.placeOf("rules", i),
        `this rule matches nothing in ${this.drawing.place.file}`,
      );
    });
  }

  /** A map may have the same property on a thousand objects, so each name is reported once. */
  private readonly onMisfit = (
    { name, value, place }: Fact,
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
  private heightsOf(layer: Layer): Sheet {
    if (!this.heights.has(layer)) {
      const known = new Map(layer.group && this.heightsOf(layer.group).known);
      for (const [name, fact] of this.sheetOf(layer).known) {
        if (name in HEIGHT_FORMATS) known.set(name, fact);
      }
      this.heights.set(layer, { className: "", known, all: new Map() });
    }
    return this.heights.get(layer)!;
  }

  private sheetOf(traits: Traits): Sheet {
    if (!this.sheets.has(traits))
      this.sheets.set(traits, this.newSheet(traits));
    return this.sheets.get(traits)!;
  }

  private newSheet(traits: Traits): Sheet {
    const sheet: Sheet = {
      className: traits.className,
      known: new Map(),
      all: new Map(),
    };
    for (const property of traits.properties) {
      const word = plain(property.name);
      const name = property.isCustom
        ? undefined
        : (this.renames.get(word) ?? propertyNamed(word));
      if (property.data !== undefined) {
        (sheet.data ??= []).push(property);
        sheet.hasGameData ||= !name || name === "ignore" || EVERYDAY.has(name);
      }
      sheet.all.set(word, property.value.toLowerCase());
      // Tiled leaves a new text, file or colour property empty.
      if (!name || name === "ignore" || !property.value) continue;
      if (this.renames.has(word) || !sheet.known.has(name)) {
        sheet.known.set(name, property);
      }
    }
    return sheet;
  }

  /** Of those settings at `path` in the mapping that are named as properties. */
  private sheetOfSettings(settings: object, ...path: PropertyKey[]): Sheet {
    const known = new Map<PropertyName, Fact>();
    for (const [name, value] of Object.entries(settings)) {
      if (!(name in FORMATS) || value === undefined) continue;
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
