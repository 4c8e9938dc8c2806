declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** XS has `fromString` in place of `TextEncoder`. */
const XsBuffer = ArrayBuffer as {
  fromString?(text: string): ArrayBuffer;
};

/** A string's bytes, which a kernel can read. On XS, script takes 3,000 instructions for each letter of a string. */
export function utf8(text: string): Uint8Array {
  return XsBuffer.fromString
    ? new Uint8Array(XsBuffer.fromString(text))
    : new TextEncoder().encode(text);
}

const { charCodeAt, lastIndexOf } = String.prototype;

// XS makes an object of a string to find any of its properties, and these two make none.

/** `text.length` */
export function lengthOf(text: string): number {
  return lastIndexOf.call(text, "");
}

/** Copies a text from `at` up to `end`, `shift` places on, as far as it is ASCII. Returns where it stopped. */
export function copyAscii(
  text: string,
  at: number,
  end: number,
  to: Uint8Array,
  shift: number,
): number {
  for (; at < end; at++) {
    const unit = charCodeAt.call(text, at);
    if (unit > 0x7f) break;
    to[at + shift] = unit;
  }
  return at;
}

/** `text.codePointAt(at)`, which on XS also makes doubles. */
export function codePointOf(text: string, at: number): number {
  const unit = charCodeAt.call(text, at);
  if (unit >> 10 !== 0x36) return unit;
  const next = charCodeAt.call(text, at + 1);
  return next >> 10 === 0x37 ? (unit << 10) + next - 0x35fdc00 : unit;
}
