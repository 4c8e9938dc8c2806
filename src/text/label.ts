/** Text as UTF-8, which kernels can read. */
import { utf8 } from "../numbers/utf8.js";

/** Text that is ready to draw. */
export interface Label {
  /** Its number of characters. */
  readonly length: number;
  /** @internal */
  readonly bytes: Uint8Array;
}

/** The first bytes of the characters that count twice in a string's length. */
const WIDE_STARTS = Object.freeze([0xf0, 0xf1, 0xf2, 0xf3, 0xf4]);

/**
 * XS allocates whenever it reads a string, so text that is drawn in every frame
 * should be a label, made at the top of a module or when a level starts.
 */
export function label(text: string): Label {
  const bytes = utf8(text);
  const hasWide =
    bytes.length !== text.length &&
    WIDE_STARTS.some((start) => bytes.includes(start));
  // On XS, spreading a string costs 3,000 instructions a character.
  const length = hasWide ? [...text].length : text.length;
  return Object.freeze({ length, bytes });
}

/** Whatever a game passes as text. A number is its digits. */
export function labelOf(text: Label | string | number): Label {
  return typeof text === "object" ? text : label(`${text}`);
}

/** How many bytes a character has, given its first. */
export function sizeOf(first: number): number {
  return first < 0x80 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
}

/** The code of the character that starts at a byte. */
export function codeAt(bytes: Uint8Array, at: number): number {
  let code = bytes[at];
  if (code < 0x80) return code;
  const size = sizeOf(code);
  code &= 0xff >> (size + 1);
  for (let i = 1; i < size; i++) code = (code << 6) | (bytes[at + i] & 0x3f);
  return code;
}
