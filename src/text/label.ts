/** Text as UTF-8, which kernels can read. */
import { codePointOf, copyAscii, lengthOf, utf8 } from "../numbers/utf8.js";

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
  if (typeof text === "object") return text;
  return label(typeof text === "string" ? text : `${text}`);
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

const SPACE = 32;

/**
 * @internal Writes text over a label's bytes, with no allocation, and fills the rest
 * with spaces, which a paragraph leaves out. False if it does not fit.
 */
export function rewrite({ bytes }: Label, text: string): boolean {
  const length = lengthOf(text);
  let end = 0;
  for (let at = 0; at < length;) {
    const shift = end - at;
    if (length + shift > bytes.length) return false;
    at = copyAscii(text, at, length, bytes, shift);
    end = at + shift;
    if (at === length) break;
    const code = codePointOf(text, at);
    if ((end = putCode(bytes, end, code)) < 0) return false;
    at += code > 0xffff ? 2 : 1;
  }
  blankFrom(bytes, end);
  return true;
}

/** Returns where the next character goes, or −1 if this one does not fit. @kernel */
function putCode(bytes: Uint8Array, at: number, code: number): number {
  const size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  if (at + size > bytes.length) return -1;
  for (let i = size - 1; i > 0; i--, code >>= 6)
    bytes[at + i] = 0x80 | (code & 0x3f);
  bytes[at] = size === 1 ? code : (code | (0xf00 >> size)) & 0xff;
  return at + size;
}

/** A last newline goes too, or the spaces would be a line of their own. @kernel */
function blankFrom(bytes: Uint8Array, end: number): void {
  bytes.fill(
    SPACE,
    end > 0 && bytes[end - 1] === 10 ? end - 1 : end,
    bytes.length,
  );
}
