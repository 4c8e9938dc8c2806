/** The names of layers, classes and properties that mean something with no set-up. */
import { FULL_LIGHT, MAX_KEY, MAX_LEVEL_SIDE } from "../../src/level/plan.js";
import { type Colour, rgb } from "../../src/numbers/colour.js";
import { MAX_SWEEP_RADIUS } from "../../src/sight/sweep.js";

/** What a tile or object can be, and the other words for each. Plurals count too. */
const KIND_WORDS = {
  wall: "",
  door: "",
  grate: "window",
  pushWall: "secret secretwall",
  weakWall: "weak breakable breakablewall",
  floor: "ground",
  ceiling: "ceil roof",
  sky: "",
  prop: "thing object sprite item pickup enemy enemies monster entity entities decoration decor",
  obstacle: "",
  key: "",
  exit: "",
  light: "lightsource",
  start: "player spawn playerstart playerspawn spawnpoint",
  ignore: "",
};

export type Kind = keyof typeof KIND_WORDS;
export const KINDS = Object.keys(KIND_WORDS) as Kind[];

/** Only this much of a name counts, since a template's is looked at for each of its objects. */
const MAX_WORD = 256;

/** Letter case, spaces, punctuation and the spelling of colour do not count in a name. */
export function plain(name: string): string {
  return name
    .slice(0, MAX_WORD)
    .toLowerCase()
    .replace(/[\s_.-]/g, "")
    .replace("color", "colour");
}

function wordTable<T extends string>(others: Record<T, string>) {
  const table = new Map<string, T>();
  for (const name of Object.keys(others) as T[]) {
    for (const word of [name, ...others[name].split(" ")]) {
      if (word) table.set(plain(word), name);
    }
  }
  return table;
}

const KIND_OF_WORD = wordTable(KIND_WORDS);

export function kindNamed(name: string): Kind | undefined {
  const word = plain(name);
  return KIND_OF_WORD.get(word) ?? KIND_OF_WORD.get(word.replace(/s$/, ""));
}

/** A layer may also be called "Walls 2" or "Wall layer". */
export function kindOfLayerNamed(name: string): Kind | undefined {
  return kindNamed(plain(name).replace(/(layer|tiles)?\d{0,3}$/, ""));
}

/** How a property's text is read. `parse` gives undefined for text that is not `expected`. */
interface Format<T> {
  expected: string;
  parse(text: string): T | undefined;
}

/** The number in a text, or NaN. Unlike `Number`, it takes no hex and no blank. */
export function numberIn(text: string): number {
  return text.length <= MAX_WORD &&
    /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text.trim())
    ? Number(text)
    : NaN;
}

function range(low: number, high: number, whole = false): Format<number> {
  return {
    expected: `a ${whole ? "whole " : ""}number from ${low} to ${high}`,
    parse(text) {
      const value = numberIn(text);
      const fits = value >= low && value <= high;
      return fits && (!whole || Number.isInteger(value)) ? value : undefined;
    },
  };
}

function choice<T>(expected: string, words: [string, T][]): Format<T> {
  const table = new Map(words);
  return { expected, parse: (text) => table.get(text.toLowerCase()) };
}

const flag = choice("true or false", [
  ["true", true],
  ["false", false],
  ["1", true],
  ["0", false],
]);

const word: Format<string> = { expected: "text", parse: (text) => text };

const colour: Format<Colour> = {
  expected: "a colour such as #203040",
  parse(text) {
    // Tiled writes an alpha before the three channels.
    const digits = /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(text)?.[1];
    if (!digits) return undefined;
    const [red, green, blue] = Buffer.from(digits, "hex");
    return rgb(red, green, blue);
  },
};

const COMPASS = ["east", "south", "west", "north"];
const angle: Format<number> = {
  expected: "degrees clockwise from east, or north, east, south or west",
  parse(text) {
    const point = COMPASS.findIndex((name) =>
      [name, name[0]].includes(text.toLowerCase()),
    );
    return point >= 0 ? point * 90 : range(-1e6, 1e6).parse(text);
  },
};

/** `true` says only that a thing is a key. */
const key: Format<number | string | boolean> = {
  expected: `a name, or a whole number from 0 to ${MAX_KEY}`,
  parse: (text) =>
    Number.isNaN(numberIn(text))
      ? (flag.parse(text) ?? text.toLowerCase())
      : range(0, MAX_KEY, true).parse(text),
};

export const MAX_THING_SIZE = 8;

/** The properties of tiles and objects. */
export const PART_FORMATS = {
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
  floorTexture: word,
  ceilingTexture: word,
  key,
  keyType: key,
  locked: flag,
  solid: flag,
  type: word,
  angle,
  size: range(1 / 64, MAX_THING_SIZE),
  lift: range(-MAX_THING_SIZE, MAX_THING_SIZE),
  light: range(0, MAX_SWEEP_RADIUS, true),
  value: range(-(2 ** 31), 2 ** 31 - 1, true),
};

/** With those that only a map has. */
export const FORMATS = {
  ...PART_FORMATS,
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
} satisfies Record<string, Format<unknown>>;

export type PropertyName = keyof typeof FORMATS;
export type ValueOf<N extends PropertyName> = ReturnType<
  (typeof FORMATS)[N]["parse"]
>;
export const PROPERTY_NAMES = Object.keys(FORMATS) as PropertyName[];

const PROPERTY_OF_WORD = wordTable({
  ...(Object.fromEntries(PROPERTY_NAMES.map((name) => [name, ""])) as Record<
    PropertyName,
    string
  >),
  start: "player spawn playerstart spawnpoint mapspawn",
  keyType: "keyid",
  angle: "facing",
  size: "scale",
});

export function propertyNamed(name: string): PropertyName | undefined {
  return PROPERTY_OF_WORD.get(plain(name));
}
