/** The little that is read of a program: its comments, strings, constants and names. It is never run. */
import { type Span, blank } from "../../lines.js";

/** Of C, C++, Go, Python, Lua, Java and JavaScript. Three backticks are a Markdown fence. */
const STRING = [
  /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/,
  /\bR"\w{0,16}\([^]*?(?:\)\w{0,16}"|$)/,
  /\[\[[\r\n][^[\],]*\]\]/,
  /(?<!`)`[^`]+`(?!`)/,
  /"(?:[^"\\\r\n]|\\\r?[^])*"?|'(?:[^'\\\r\n]|\\[^])*'?/,
];

/** A `#define` is kept, since it may hold the map. */
const COMMENT =
  /\/\*[^]*?(?:\*\/|$)|--\[\[[^]*?(?:\]\]|$)|(?:\/\/|(?<![^\s,{[(])(?:--|#(?!define\s))).*/;

const STRING_OR_COMMENT = new RegExp(
  `(${STRING.map(({ source }) => source).join("|")})|${COMMENT.source}`,
  "g",
);

export interface Program {
  /** With blanks for its comments. */
  code: string;
  /** The code with `?` for each string, unless that is one character and no bracket. */
  skeleton: string;
  /** The insides of the strings that were taken out, and where each string starts and ends. */
  strings: (Span & { from: number; to: number })[];
}

export function scanProgram(text: string): Program {
  const strings: Program["strings"] = [];
  const code = text.replace(
    STRING_OR_COMMENT,
    (found, string) => string ?? blank(found),
  );
  const skeleton = code.replace(STRING_OR_COMMENT, (found, _, at) => {
    if (found.length > 3) {
      const open = /^(?:"""|'''|R"\w*\(|\[\[|.)/.exec(found)![0].length;
      const close = found[0] === "R" ? open - 1 : open;
      const inside = found.slice(open, -close);
      strings.push({
        text: inside,
        at: at + open,
        from: at,
        to: at + found.length,
      });
    }
    const isCharacter = /^(["'])[^()[\]{}]\1$/u.test(found);
    return isCharacter ? found : "?".repeat(found.length);
  });
  return { code, skeleton, strings };
}

const CONSTANT =
  /(?:#define[ \t]+(\w+)[ \t]+|(?<![\w.])([a-z_]\w*)(?:: ?\w+)?[ \t]*:?=[ \t]*)\(?(-?\d+|0x[\da-f]+|false|none|null|nil|true|'.'|".")\)?(?=[ \t]*(?:[,;}/#\r\n]|--|$))/gi;

/** The symbol that each name is first set to, as by `_ = 0` or `#define WALL 1`. */
export function constantsIn({ code }: Program): Map<string, string> {
  const constants = new Map<string, string>();
  for (const [, macro, variable, value] of code.matchAll(CONSTANT)) {
    const name = macro ?? variable;
    const symbol = /^["']/.test(value)
      ? value[1]
      : /^true$/i.test(value)
        ? "1"
        : String(+value || 0);
    if (!constants.has(name)) constants.set(name, symbol);
  }
  return constants;
}

const NOT_A_NAME =
  /^(u?int\w*|byte|char|bool|string|float\d*|rune|new|return|PROGMEM|array|np)$/i;

/** The name in the declaration or key that ends at `at`. */
export function nameBefore({ code }: Program, at: number): string {
  const head = code
    .slice(Math.max(0, at - 160), at)
    .replaceAll("::", " ")
    .replace(/\{\s*\[\d+\]\s*=\s*$/, "");
  const [, keyed] = /([\w$]+)["']?\s*:[\s([{]*$/.exec(head) ?? [];
  const [, assigned] = /([^\r\n]*?)\s*[:+]?=[^=;}]*$/.exec(head) ?? [];
  const declaration = (keyed ?? assigned ?? head.replace(/[^]*[;}]/, ""))
    .replace(/\[[^\]]*\]|<[^>]*>/g, " ")
    .replace(/:.*/, "");
  const words = declaration.match(/[a-z_$][\w$]*/gi) ?? [];
  return words.findLast((word) => !NOT_A_NAME.test(word)) ?? "";
}
