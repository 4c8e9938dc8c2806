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
