/** A map of strings is often built up a row to a statement, as by `map.append("#..#");`. */

/** A variable, perhaps of an object: `this->maps[0]`. Its last word is its name. */
const VARIABLE = String.raw`(?:[\w$]+(?:\.|->|::))*([\w$]+)(?:\[[^\]]*\])?`;

/** What may open a string: `L`, `_T(`, `String::from(`. */
const WRAPPER = String.raw`(?:[\w.:]+\( ?)?(?:u8|[LuUb@])?`;

/** The ways to add to a variable, up to the string. */
const STATEMENTS = [
  // map += and map .=
  String.raw`${VARIABLE} ?[+.]=`,
  // map[1] =
  String.raw`${VARIABLE}(?<=\]) ?=`,
  // map = map + and map = map .. and map = append(map,
  String.raw`${VARIABLE} ?= ?(?:[\w$.]*\1 ?(?:\+|\.\.)|append\([\w$.]*\1,)`,
  // table.insert(map, and strcpy(map[1],
  String.raw`[\w.:]+\( ?${VARIABLE},`,
  // map.append( and rows->push_back(
  String.raw`${VARIABLE}(?:\.|->|:(?!:))(?:append|push|add|emplace|concat|write)\w*\(`,
].map((source) => new RegExp(`(?<![\\w$])${source} ?${WRAPPER}$`, "i"));

/** What may end one string and part it from the next: `+`, `\`, `], [`, `);`. */
const PUNCTUATION = /^[ +\\.&,;()[\]{}]*/;

const BARE = new RegExp(`^${WRAPPER}$`);

const tidy = (code: string) => code.replace(/\s+/g, " ");

function statementIn(code: string): RegExpExecArray | undefined {
  return (
    STATEMENTS.map((pattern) => pattern.exec(code)).find(Boolean) ?? undefined
  );
}

/** The variable that the string at an offset is added to, if its statement is one that adds. */
export function targetBefore(code: string, at: number): string | undefined {
  return statementIn(tidy(code.slice(Math.max(0, at - 120), at)))?.[1];
}

/** Whether the string after a gap goes on with a map whose last row went to `target`. */
export function joinsStrings(
  gap: string,
  target: () => string | undefined,
): boolean {
  const rest = tidy(gap).replace(PUNCTUATION, "");
  if (rest.length > 120) return false;
  const statement = statementIn(rest);
  if (statement?.index !== 0) return BARE.test(rest);
  return statement[1] === (target() ?? statement[1]);
}
