/** The names of layers and properties that mean something with no set-up. */
import {
  FULL_LIGHT,
  MAX_HEIGHT,
  MAX_KEY,
  MAX_LEVEL_SIDE,
} from "../../../src/level/plan.js";
import type { Colour } from "../../../src/numbers/colour.js";
import { fromFixed } from "../../../src/numbers/fixed.js";
import { MAX_LIGHT_RADIUS } from "../../../src/light/sources.js";
import {
  KINDS,
  type Kind,
  MAX_THING_SIZE,
  SIDE_NAMES,
  USUAL_LIGHT,
  kindNamed,
  plain,
  wordTable,
} from "./kinds.js";
import { hexColour, numberIn } from "../notation.js";
import { cornerNamed, slabsIn } from "./shapes.js";

/** "Walls at 1.5", or in LDtk "Walls_at_1_5". */
const AT_HEIGHT = /[\s_-]at[\s_]{1,9}(\d{1,9}(?:[._]\d{1,9})?)\s?$/i;

/** In tiles: the height of the storey that a layer's or a grid's name puts it on. */
export function heightInName(name: string): number | undefined {
  const digits = AT_HEIGHT.exec(name)?.[1];
  return digits ? Number(digits.replace("_", ".")) : undefined;
}

export function withoutHeight(name: string): string {
  return name.replace(AT_HEIGHT, "");
}

/** A layer may also be called "Walls 2" or "Wall layer". */
export function kindOfLayerNamed(name: string): Kind | undefined {
  const word = plain(withoutHeight(name)).replace(/\d{1,3}$/, "");
  return kindNamed(word) ?? kindNamed(word.replace(/(layer|tiles)$/, ""));
}

export type Zone = "stairs" | "ramp" | "lift";

export function zoneNamed(name: string): Zone | undefined {
  const word = plain(withoutHeight(name)).replace(/s?\d{0,3}$/, "");
  if (/^(ramp|slope)$/.test(word)) return "ramp";
  if (/^(stair|staircase|stairway|step)$/.test(word)) return "stairs";
  return /^(lift|elevator|bridge|crusher)$/.test(word) ? "lift" : undefined;
}

const MARKER =
  /^(editor.*|.*(marker|trigger|waypoint|spawner|lightsource)s?|(meta|metadata|helper|gizmo|logic|event)s?)$/;

/** Whether a layer, tileset or class has a name that people give to signs for themselves. */
export function isMarkerName(name: string): boolean {
  return MARKER.test(plain(name).replace(/(layer|tiles|tileset)?\d{0,3}$/, ""));
}

/** How a property's text is read. `parse` gives undefined for text that is not `expected`. */
export interface ValueType<T> {
  expected: string;
  parse(text: string): T | undefined;
}

function range(low: number, high: number, whole = false): ValueType<number> {
  return {
    expected: `a ${whole ? "whole " : ""}number from ${low} to ${high}`,
    parse(text) {
      const value = numberIn(text);
      const fits = value >= low && value <= high;
      return fits && (!whole || Number.isInteger(value)) ? value : undefined;
    },
  };
}

function choice<T>(expected: string, words: [string, T][]): ValueType<T> {
  const table = new Map(words);
  return { expected, parse: (text) => table.get(text.toLowerCase()) };
}

const flag = choice("true or false", [
  ["true", true],
  ["false", false],
  ["1", true],
  ["0", false],
]);

const word: ValueType<string> = { expected: "text", parse: (text) => text };

/** Tiled writes an alpha before the three channels. */
const HEX_COLOUR = /^#?(?:[\da-f]{2})?([\da-f]{6})$/i;

const colour: ValueType<Colour> = {
  expected: "a colour such as #203040",
  parse(text) {
    const digits = HEX_COLOUR.exec(text)?.[1];
    return digits ? hexColour(digits) : undefined;
  },
};

const angle: ValueType<number> = {
  expected: "degrees clockwise from east, or north, east, south or west",
  parse(text) {
    const point = SIDE_NAMES.findIndex((name) =>
      [name, name[0]].includes(text.toLowerCase()),
    );
    return point >= 0 ? point * 90 : range(-1e6, 1e6).parse(text);
  },
};

/** `true` says only that a thing is a key. */
const key: ValueType<number | string | boolean> = {
  expected: `a name, or a whole number from 0 to ${MAX_KEY}`,
  parse: (text) =>
    Number.isNaN(numberIn(text))
      ? (flag.parse(text) ?? text.toLowerCase())
      : range(0, MAX_KEY, true).parse(text),
};

const reach = range(0, MAX_LIGHT_RADIUS, true);
const light: ValueType<number> = {
  expected: `true, false or ${reach.expected}`,
  parse(text) {
    const isLit = flag.parse(text);
    return (
      reach.parse(text) ??
      (isLit ? USUAL_LIGHT : isLit === false ? 0 : undefined)
    );
  },
};

const colourKey: ValueType<number | "none"> = {
  expected: 'a colour such as #ff00ff, or "none"',
  parse(text) {
    if (/^(none|false)$/i.test(text)) return "none";
    const digits = HEX_COLOUR.exec(text)?.[1];
    return digits ? parseInt(digits, 16) : undefined;
  },
};

const height = range(-fromFixed(MAX_HEIGHT), fromFixed(MAX_HEIGHT));

const side = choice(
  "north, east, south or west",
  SIDE_NAMES.flatMap((name, i): [string, number][] => [
    [name, i],
    [name[0], i],
  ]),
);

// A property in one of these tables can be written in a map, set by a rule, and
// given in a legend. cell-parts.ts or things.ts says what it does.

/** These are also inherited from layers and groups. */
export const HEIGHT_PROPERTIES = {
  floorHeight: height,
  ceilingHeight: height,
  height,
  riser: word,
  rises: flag,
};

/** The properties of staircases, ramps and lifts. */
export const ZONE_PROPERTIES = {
  from: height,
  to: height,
  toward: side,
  headroom: range(0, fromFixed(MAX_HEIGHT)),
  floorTo: height,
  ceilingTo: height,
  speed: range(1 / 8, 32),
  repeats: flag,
};

/** The pictures over a wall's sides, in the order of `Side`. */
export const DECAL_NAMES = SIDE_NAMES.map((name) => `${name}Decal` as const);

/** The properties of the layers of an upper storey. */
export const STOREY_PROPERTIES = {
  storey: range(0, fromFixed(MAX_HEIGHT) - 1),
  thickness: range(1 / 64, fromFixed(MAX_HEIGHT)),
};

/** The properties of whatever fills a cell. */
export const CELL_PROPERTIES = {
  floorTexture: word,
  ceilingTexture: word,
  diagonal: { expected: "NE, SE, SW or NW", parse: cornerNamed },
  ...HEIGHT_PROPERTIES,
  ...ZONE_PROPERTIES,
};

export const THING_PROPERTIES = {
  angle,
  size: range(0.001, MAX_THING_SIZE),
  lift: range(-MAX_THING_SIZE, MAX_THING_SIZE),
  light,
  value: range(-(2 ** 31), 2 ** 31 - 1, true),
  colourKey,
  opacity: range(0, 1),
  z: height,
};

/** All the properties of tiles and objects. A legend has words of its own for the rest. */
export const PART_PROPERTIES = {
  kind: { expected: `one of ${KINDS.join(", ")}`, parse: kindNamed },
  start: flag,
  door: flag,
  exit: flag,
  texture: word,
  east: word,
  south: word,
  west: word,
  north: word,
  frame: word,
  wallTexture: word,
  slabs: {
    expected: 'a bottom and a higher top for each slab, as in "1 to 1.25"',
    parse: slabsIn,
  },
  decal: word,
  eastDecal: word,
  southDecal: word,
  westDecal: word,
  northDecal: word,
  key,
  keyType: key,
  locked: flag,
  solid: flag,
  type: word,
  ...CELL_PROPERTIES,
  ...THING_PROPERTIES,
};

/** With those that only a map or a layer has. */
export const PROPERTIES = {
  ...PART_PROPERTIES,
  ...STOREY_PROPERTIES,
  sky: word,
  border: word,
  empty: choice<"wall" | "floor">("wall or floor", [
    ["wall", "wall"],
    ["floor", "floor"],
  ]),
  floorColour: colour,
  ceilingColour: colour,
  fogColour: colour,
  fogDistance: range(0, MAX_LEVEL_SIDE),
  ambient: range(0, FULL_LIGHT, true),
} satisfies Record<string, ValueType<unknown>>;

export type PropertyName = keyof typeof PROPERTIES;
export type ValueOf<N extends PropertyName> = ReturnType<
  (typeof PROPERTIES)[N]["parse"]
>;
export const PROPERTY_NAMES = Object.keys(PROPERTIES) as PropertyName[];

const PROPERTY_OF_WORD = wordTable({
  ...(Object.fromEntries(PROPERTY_NAMES.map((name) => [name, ""])) as Record<
    PropertyName,
    string
  >),
  start: "player spawn playerstart spawnpoint mapspawn",
  keyType: "keyid",
  angle: "facing",
  size: "scale",
  height: "wallheight",
  riser: "lintel",
  toward: "towards",
  slabs: "slab",
  storey: "storeyheight storyheight",
  eastDecal: "decaleast",
  southDecal: "decalsouth",
  westDecal: "decalwest",
  northDecal: "decalnorth",
});

export function propertyNamed(name: string): PropertyName | undefined {
  return PROPERTY_OF_WORD.get(plain(name));
}
