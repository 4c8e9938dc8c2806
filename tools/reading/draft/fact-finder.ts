/** Finds the facts of a map's parts: their properties, inherited, renamed and overruled. */
import type { PlaceOf } from "../json.js";
import { quote } from "../lines.js";
import type { Place, Warn } from "../../problem.js";
import type {
  Drawing,
  DrawnObject,
  DrawnTile,
  Layer,
  Traits,
} from "./drawing.js";
import { type Fact, Facts, type Sheet } from "./facts.js";
import { plain } from "./kinds.js";
import type { Mapping, Rule } from "./mapping.js";
import {
  FORMATS,
  HEIGHT_FORMATS,
  type PropertyName,
  ZONE_FORMATS,
  propertyNamed,
} from "./vocabulary.js";

/** Our properties with everyday names, which a game may use in its own way. */
const EVERYDAY = new Set([...Object.keys(ZONE_FORMATS), "height"]);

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
