/** Text as UTF-8, which kernels can read. */
import { utf8 } from "../numbers/utf8.js";

/** Text that is ready to draw. */
export interface Label {
  /** Its number of characters. */
  readonly length: number;
  /** @internal */
  readonly bytes: Uint8Array;
}

const NOTHING: Label = Object.freeze({ length: 0, bytes: new Uint8Array(0) });

/**
 * XS allocates whenever it reads a string, so text that is drawn in every frame
 * should be a label, made at the top of a module or when a level starts.
 */
export function label(text: string): Label {
  if (text === "") return NOTHING;
  const bytes = utf8(text);
  // On XS, spreading a string costs 3,000 instructions a character. It is
  // needed only for surrogate pairs, which `escape` writes from %uD800 on.
  const mayHavePairs =
    bytes.length !== text.length && escape(text).includes("%uD");
  const length = mayHavePairs ? [...text].length : text.length;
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
