/** Settings files: JSON, with comments and trailing commas allowed, checked against a schema. */
import {
  type Node,
  type ParseErrorCode,
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import type { z } from "zod";
import { MEGABYTE, readText } from "./files.js";
import { type Locate, locator, quote } from "./lines.js";
import { type Place, Problem } from "../problem.js";

const MAX_SETTINGS_BYTES = MEGABYTE / 4;
const MAX_DEPTH = 32;
const LENIENT = { allowTrailingComma: true };

/** The place of the value at a path, or of the nearest one round it. */
export type PlaceOf = (...path: PropertyKey[]) => Place;

/** The value in a text, for a caller that checks it itself. */
export function parseJson(
  file: string,
  text: string,
): { value: unknown; placeOf: PlaceOf; placeOfKey: PlaceOf } {
  const locate = locator(file, text);
  checkSyntax(text, locate);
  const root = parseTree(text, [], LENIENT)!;
  const nodeAt = (path: PropertyKey[]): Node =>
    findNodeAtLocation(root, path as string[]) ?? nodeAt(path.slice(0, -1));
  return {
    value: getNodeValue(root),
    placeOf: (...path) => locate(nodeAt(path).offset),
    placeOfKey: (...path) => locate((nodeAt(path).parent ?? root).offset),
  };
}

export function readJson<T>(
  file: string,
  schema: z.ZodType<T>,
  limit = MAX_SETTINGS_BYTES,
): { value: T; placeOf: PlaceOf } {
  const text = readText(file, limit);
  const { value, placeOf, placeOfKey } = parseJson(file, text);
  const result = schema.safeParse(value);
  if (result.success) return { value: result.data, placeOf };

  const issue = nearestIssue(result.error.issues[0]);
  if (issue.code === "unrecognized_keys") {
    const [key] = issue.keys;
    throw new Problem(
      placeOfKey(...issue.path, key),
      `there is no setting called ${quote(key)}`,
    );
  }
  const { message } = issue.code === "invalid_key" ? issue.issues[0] : issue;
  const what = issue.path.length ? quote(issue.path.join(".")) : "the file";
  throw new Problem(
    placeOf(...issue.path),
    `${what}: ${message.replace(/^Invalid \w+: /, "")}`,
  );
}

/** Of the forms that a value may take, the fault in the one that it was meant to have. */
function nearestIssue(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== "invalid_union") return issue;
  const meant = issue.errors
    .map((issues) => issues[0])
    .find(({ code, path }) => code !== "invalid_type" || path.length > 0);
  return meant
    ? nearestIssue({ ...meant, path: [...issue.path, ...meant.path] })
    : issue;
}

export function syntaxFault(place: Place, code: ParseErrorCode): Problem {
  const words = printParseErrorCode(code).replace(/\B[A-Z][a-z]/g, " $&");
  return new Problem(place, `this is not valid JSON: ${words.toLowerCase()}`);
}

function checkSyntax(text: string, locate: Locate): void {
  const open: Set<string>[] = [];
  const refuse = (offset: number, reason: string) => {
    throw new Problem(locate(offset), reason);
  };
  const begin = (offset: number) => {
    if (open.push(new Set()) > MAX_DEPTH) {
      refuse(offset, `brackets are nested more than ${MAX_DEPTH} deep`);
    }
  };
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(name, offset) {
        const names = open[open.length - 1];
        if (names.has(name)) refuse(offset, `${quote(name)} is set twice`);
        names.add(name);
      },
      onError(code, offset) {
        throw syntaxFault(locate(offset), code);
      },
    },
    LENIENT,
  );
}
