/**
 * Reads XPM: C source whose strings are a header, the colours, and the rows. A slip that
 * MiniLibX passes over is a warning, since cub3D projects have never been told of it.
 */
import { type Locate, locator, quote } from "../lines.js";
import { Problem, type Warn } from "../../problem.js";
import { checkSize } from "./limits.js";
import { OPAQUE_ALPHA, type Picture, type Size } from "./picture.js";
import { x11Colour } from "./x11-colours.js";

export const MAX_XPM_COLOURS = 1 << 18;
const BLACK = 0x000000ff;
const MAX_KEY_LENGTH = 8;
const MAX_COLOUR_LINE = 256;

/** The displays that a colour can be given for, best first. `s` only names it. */
const VISUALS = ["c", "g", "g4", "m"];

/** The contents of a string, and where they start in the file. */
interface Line {
  text: string;
  at: number;
}

interface Header extends Size {
  colours: number;
  keyLength: number;
  hasExtensions: boolean;
}

/** Hands out the strings of a file. As in libXpm, a backslash is an ordinary character. */
class Strings {
  private readonly opener = /"|\/\*|\/\//g;
  private readonly source: string;
  readonly place: Locate;

  constructor(file: string, source: string) {
    this.source = source.replace(/\r(?!\n)/g, "\n");
    this.place = locator(file, source);
  }

  next(): Line | undefined {
    const { opener, source } = this;
    for (let found; (found = opener.exec(source));) {
      const at = opener.lastIndex;
      const closer = { '"': '"', "/*": "*/" }[found[0]] ?? "\n";
      const end = source.indexOf(closer, at);
      opener.lastIndex = end < 0 ? source.length : end + closer.length;
      if (closer !== '"') continue;
      const text = source.slice(at, end);
      if (end < 0 || text.includes("\n")) {
        throw this.problem(at - 1, "this string has no closing quote");
      }
      return { text, at };
    }
    return undefined;
  }

  /** The next string, which is number `index` of the `count` that the header promised. */
  expect(what: string, index: number, count: number): Line {
    const line = this.next();
    if (line) return line;
    throw this.problem(
      this.source.trimEnd().length - 1,
      `the image ends after ${index} of its ${count} ${what}`,
    );
  }

  problem(at: number, reason: string): Problem {
    return new Problem(this.place(at), reason);
  }
}

export function measureXpm(file: string, source: string): Size {
  const { width, height } = readHeader(new Strings(file, source));
  return { width, height };
}

/** Reports the first slip of each kind. */
type Slip = (kind: string, at: number, message: string) => void;

export function decodeXpm(file: string, source: string, warn: Warn): Picture {
  const strings = new Strings(file, source);
  const reported = new Set<string>();
  const slip: Slip = (kind, at, message) => {
    if (!reported.has(kind)) warn(strings.place(at), message);
    reported.add(kind);
  };
  const header = readHeader(strings);
  const { width, height, keyLength } = header;
  const colours = readColours(strings, header, slip);

  const data = new Uint8Array(width * height * 4);
  const pixels = new DataView(data.buffer);
  for (let y = 0; y < height; y++) {
    const { text, at } = strings.expect("rows", y, height);
    if (text.length !== width * keyLength) {
      const fault = `this row has ${text.length} characters, but ${width} pixels need ${width * keyLength}`;
      if (text.length < width * keyLength) throw strings.problem(at, fault);
      slip("row", at, `${fault}: the rest are left out`);
    }
    for (let x = 0; x < width; x++) {
      const key = text.slice(x * keyLength, (x + 1) * keyLength);
      const colour = colours.get(key);
      if (colour === undefined) {
        const fault = `${quote(key)} is not one of the image's colours`;
        slip("key", at + x * keyLength, `${fault}: it is black`);
      }
      pixels.setUint32((y * width + x) * 4, colour ?? BLACK);
    }
  }
  const extra = header.hasExtensions ? undefined : strings.next();
  if (extra) {
    slip(
      "rows",
      extra.at,
      `the image has more rows than the ${height} in its header: the rest are left out`,
    );
  }
  return { width, height, data };
}

function readHeader(strings: Strings): Header {
  const { text, at } = strings.next() ?? { text: "", at: 0 };
  const fields = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(\d+)(?!\S)(.*XPMEXT)?/i.exec(
    text,
  );
  if (!fields) {
    throw strings.problem(
      at,
      'an XPM image starts with the string "width height colours characters-a-pixel"',
    );
  }
  const [width, height, colours, keyLength] = fields.slice(1, 5).map(Number);
  checkSize(strings.place(at), { width, height });
  if (colours < 1 || colours > MAX_XPM_COLOURS) {
    throw strings.problem(
      at,
      `an XPM image has 1 to ${MAX_XPM_COLOURS} colours, not ${colours}`,
    );
  }
  if (keyLength < 1 || keyLength > MAX_KEY_LENGTH) {
    throw strings.problem(
      at,
      `an XPM pixel has 1 to ${MAX_KEY_LENGTH} characters, not ${keyLength}`,
    );
  }
  return { width, height, colours, keyLength, hasExtensions: !!fields[5] };
}

/** Each key's colour, as 0xRRGGBBAA. */
function readColours(
  strings: Strings,
  header: Header,
  slip: Slip,
): Map<string, number> {
  const colours = new Map<string, number>();
  for (let i = 0; i < header.colours; i++) {
    const { text, at } = strings.expect("colours", i, header.colours);
    const key = text.slice(0, header.keyLength);
    const name =
      text.length <= MAX_COLOUR_LINE && colourName(text.slice(key.length));
    if (!name) {
      throw strings.problem(
        at,
        `expected colour ${i + 1} of ${header.colours}, such as "${"a".repeat(header.keyLength)} c #FF8000"`,
      );
    }
    let colour = colourOf(name);
    if (colour === undefined) {
      colour = guessColour(name);
      const guess =
        colour & 255
          ? `#${(colour >>> 8).toString(16).padStart(6, "0")}`
          : "None";
      slip(
        "colour",
        at + Math.max(0, text.lastIndexOf(name)),
        `${quote(name)} is read as ${guess}: a colour is None, an X11 name, or # and 3, 6, 9 or 12 hex digits`,
      );
    }
    const earlier = colours.get(key);
    if (earlier !== undefined && earlier !== colour) {
      // MiniLibX keeps short keys in a table, and searches a list for long ones.
      const which = key.length > 2 ? "first" : "last";
      slip("twice", at, `${quote(key)} has two colours: the ${which} is used`);
      if (which === "first") continue;
    }
    colours.set(key, colour);
  }
  return colours;
}

/** Picks from pairs such as `m white c light gray`, where a name can be several words. */
function colourName(pairs: string): string | undefined {
  const names = new Map<string, string[]>();
  let words: string[] | undefined;
  for (const word of pairs.trim().split(/\s+/)) {
    const visual = word.toLowerCase();
    if (words?.length !== 0 && (VISUALS.includes(visual) || visual === "s")) {
      names.set(visual, (words = []));
    } else if (words) {
      words.push(word);
    } else {
      return undefined;
    }
  }
  const best = VISUALS.find((visual) => names.has(visual));
  return best && names.get(best)?.join(" ");
}

function colourOf(name: string): number | undefined {
  if (/^(none|transparent)$/i.test(name)) return 0;
  const colour = /^#([\da-f]{3}){1,4}$/i.test(name)
    ? fromHex(name.slice(1))
    : x11Colour(name);
  return colour === undefined ? undefined : colour * 256 + 255;
}

/** As MiniLibX shows it: a number's high byte, if it has one, is how clear it is; and a name is black. */
function guessColour(name: string): number {
  if (/^#(none|transparent)$/i.test(name)) return 0;
  const number = parseInt(/^#([\da-f]{1,8})/i.exec(name)?.[1] ?? "0", 16);
  return number >>> 24 >= OPAQUE_ALPHA ? 0 : ((number << 8) | 255) >>> 0;
}

/** Keeps the first two digits of each channel. A lone digit is doubled. */
function fromHex(digits: string): number {
  const size = digits.length / 3;
  const channel = (i: number) =>
    digits
      .slice(i * size, (i + 1) * size)
      .repeat(2)
      .slice(0, 2);
  return parseInt(channel(0) + channel(1) + channel(2), 16);
}
