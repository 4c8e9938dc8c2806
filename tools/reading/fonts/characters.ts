/** Which of a font's characters are packed. */
import { z } from "zod";
import { MAX_CHARACTERS, MAX_CODE } from "./limits.js";

const RANGE = /^U\+([\da-f]{1,6})(?:-(?:U\+)?([\da-f]{1,6}))?$/i;

/** Each code, and whether it was written out, so that the font is expected to have it. */
export type Characters = ReadonlyMap<number, boolean>;

/** Text, or a list of texts and of ranges such as "U+0400-045F". There is always a space. */
export const charactersSchema = z
  .union([z.string().min(1), z.array(z.string().min(1)).min(1)])
  .transform((written, context): Characters => {
    const codes = new Map([[32, false]]);
    const refuse = (message: string) => {
      context.addIssue({ code: "custom", message });
      return z.NEVER;
    };
    for (const item of [written].flat()) {
      const [isRange, first, last = first] = RANGE.exec(item) ?? [];
      if (isRange) {
        const [from, to] = [first!, last!].map((hex) => parseInt(hex, 16));
        if (from > to || to > MAX_CODE) {
          return refuse(`${item} is not a range of Unicode`);
        }
        const end = Math.min(to, from + 2 * MAX_CHARACTERS);
        for (let code = Math.max(from, 33); code <= end; code++) {
          codes.set(code, codes.get(code) || from === to);
        }
      } else {
        for (const character of item.replace(/[\p{Cc} ]/gu, "")) {
          codes.set(character.codePointAt(0)!, true);
        }
      }
      if (codes.size > MAX_CHARACTERS) {
        return refuse(`expected at most ${MAX_CHARACTERS} characters`);
      }
    }
    return codes;
  });

/** Those of the built-in font. */
export const USUAL_CHARACTERS = charactersSchema.parse([
  "U+20-7E",
  "U+A0-FF",
  "€–—‘’“”…•",
]);
