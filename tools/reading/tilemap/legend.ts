/** What the symbols of a grid, a .cub map or a picture mean. Each becomes a tile with properties. */
import { TileKind } from "../../../src/level/plan.js";
import { quote } from "../lines.js";
import { type Place, Problem } from "../../problem.js";
import { type MapTile, type Property, propertiesAt } from "./tile-map.js";
import { SIDE_NAMES, SOLID_KINDS, USUAL_LIGHT, kindNamed } from "./kinds.js";
import type { LegendEntry, Mapping } from "./mapping.js";
import {
  THING_PROPERTIES,
  ZONE_PROPERTIES,
  type Zone,
  zoneNamed,
} from "./vocabulary.js";

export interface Meaning {
  /** One of `SOLID_KINDS`, "floor", "start", "nothing", or the type of a thing in lower case. */
  is: string;
  /** Those that are written in a file. Of two with one name, the first holds. */
  properties?: Property[];
  /** Those that a format gives it, where none is written. */
  usual?: Values;
  /** What a game finds it by. It is empty if the game has only properties to read. */
  name?: string;
}

type Values = Record<string, string | number>;

export type Legend = ReadonlyMap<string, Meaning>;

export const FLOOR: Meaning = { is: "floor" };

/** A cell that an upper storey does not cover. */
export const NOTHING: Meaning = { is: "nothing" };

export function startFacing(angle: number): Meaning {
  return { is: "start", usual: { angle } };
}

/** What every text map has. */
export const COMMON_SYMBOLS: [string, Meaning][] = [
  ["0", FLOOR],
  ["D", { is: "door" }],
  ["E", startFacing(0)],
  ["S", startFacing(90)],
  ["W", startFacing(180)],
  ["N", startFacing(270)],
];

/** The things that need no more than their name. */
const STOCK_THINGS = new Map<string, Values>([
  ["barrel", { kind: "obstacle" }],
  ["obstacle", { kind: "obstacle" }],
  ["key", { kind: "key" }],
  ["exit", { kind: "exit" }],
  ["lamp", { kind: "light", light: USUAL_LIGHT, texture: "lamp" }],
  ["light", { kind: "light", light: USUAL_LIGHT, texture: "lamp" }],
]);

/** A legend's own words for some properties. */
const LEGEND_WORDS = new Map([
  ["role", "kind"],
  ["floor", "floorTexture"],
  ["ceiling", "ceilingTexture"],
]);

export function kindOf(meaning: Meaning): TileKind {
  return SOLID_KINDS.get(meaning.is) ?? TileKind.Floor;
}

function isThing(is: string): boolean {
  return !["start", "floor", "nothing"].includes(is) && !SOLID_KINDS.has(is);
}

/** The written properties that give it its picture. */
export function picturesOf({ properties = [] }: Meaning): Property[] {
  const names: string[] = ["texture", ...SIDE_NAMES];
  return properties.filter(
    ({ name, isCustom }) => !isCustom && names.includes(name),
  );
}

/** `place` is where its symbol first stands. */
export function tileOfMeaning(meaning: Meaning, place: Place): MapTile {
  const { is, properties = [], usual, name } = meaning;
  const implied = isThing(is)
    ? { kind: "prop", type: is, ...STOCK_THINGS.get(is) }
    : { kind: is, ...(is === "floor" && { texture: "none" }) };
  const angle = is === "start" ? 90 : undefined;
  const rest = propertiesAt(place, { angle, ...implied, ...usual });
  return {
    name,
    propertySets: [{ className: "", properties: [...properties, ...rest] }],
  };
}

/** The legend of a mapping file. A colour's digits are in lower case. */
export function legendOf({ legend = {}, placeOf }: Mapping): Legend {
  return new Map(
    Object.entries(legend).map(([symbol, entry]) => [
      symbol.length > 1 ? symbol.toLowerCase() : symbol,
      meaningOf(typeof entry === "string" ? { is: entry } : entry, (...path) =>
        placeOf!("legend", symbol, ...path),
      ),
    ]),
  );
}

function meaningOf(
  { is: word, name, properties: custom, ...settings }: LegendEntry,
  placeOf: (...path: string[]) => Place,
): Meaning {
  const kind = kindNamed(word);
  const hasEnd =
    (settings.to ?? settings.floorTo ?? settings.ceilingTo) !== undefined;
  const zone = hasEnd && !kind ? zoneNamed(word) : undefined;
  const is = zone
    ? "floor"
    : kind && !isThing(kind)
      ? kind
      : word.toLowerCase();
  const isMeantAsThing = kind ?? settings.texture ?? settings.role;
  const endless = !hasEnd && !isMeantAsThing && zoneNamed(word);
  const fault =
    endless &&
    `${quote(word)} has no height to go to: give it a "${endless === "lift" ? "floorTo" : "to"}", or a "texture" if it is a thing`;
  if (fault && Object.keys(ZONE_PROPERTIES).some((key) => key in settings)) {
    throw new Problem(placeOf("is"), fault);
  }
  const allowed = settingsFor(is, settings, zone);
  const properties = Object.entries(settings).flatMap(
    ([key, value]): Property[] => {
      if (!allowed.includes(key)) {
        throw new Problem(
          placeOf(key),
          `${quote(zone ?? is)} cannot have this ${quote(key)}: it takes ${allowed.join(", ") || "no setting"}`,
        );
      }
      if (Array.isArray(value)) {
        return propertiesAt(placeOf(key), { [key]: JSON.stringify(value) });
      }
      if (typeof value !== "object") {
        const isRiser = is === "floor" && key === "texture";
        const name = isRiser ? "riser" : (LEGEND_WORDS.get(key) ?? key);
        return propertiesAt(placeOf(key), { [name]: String(value) });
      }
      return Object.entries(value).map(([side, picture]) => {
        const place = placeOf(key, side);
        if (key === "decals")
          return { name: `${side}Decal`, value: picture, place };
        return { name: side, value: picture, place, standIn: side };
      });
    },
  );
  for (const [key, data] of Object.entries(custom ?? {})) {
    const place = placeOf("properties", key);
    properties.push({
      name: key,
      value: String(data),
      data,
      place,
      isCustom: true,
    });
  }
  // A thing looks like the picture of its name, so a misspelt kind is reported.
  if (isThing(is) && !STOCK_THINGS.has(is)) {
    const [picture] = propertiesAt(placeOf("is"), { texture: is });
    properties.push({ ...picture, faultIfMissing: fault || undefined });
  }
  const usual = zone && { type: zone };
  return { is, properties, usual, name: name ?? (custom && "") };
}

/** The settings that an entry may have, besides `is`. */
function settingsFor(
  is: string,
  { role, texture, diagonal }: Partial<LegendEntry>,
  zone?: Zone,
) {
  if (is === "nothing") return [];
  const any = [
    "floor",
    "ceiling",
    "floorTexture",
    "ceilingTexture",
    "floorHeight",
    "ceilingHeight",
    "riser",
  ];
  const faced = [...any, "texture", "decals"];
  if (zone === "lift")
    return [...faced, "from", "to", "floorTo", "ceilingTo", "speed", "repeats"];
  if (zone) return [...faced, "slabs", "from", "to", "toward", "headroom"];
  if (is === "floor")
    return [
      ...faced,
      "slabs",
      "diagonal",
      ...(diagonal ? ["height", "light"] : []),
    ];
  if (is === "start") return [...any, "slabs", "z", "angle"];
  if (is === "wall") return [...faced, "height", "diagonal", "light"];
  if (is === "door") return [...faced, "frame", "key", "rises"];
  if (is === "grate")
    return [...any, "texture", "frame", "colourKey", "opacity"];
  if (SOLID_KINDS.has(is)) return [...faced, "light"];
  const own = Object.keys(THING_PROPERTIES).map((name) =>
    name === "value" && (role ?? is) === "key" ? "key" : name,
  );
  const picture = typeof texture === "object" ? [] : ["texture"];
  return [...any, "slabs", "role", ...picture, ...own];
}
