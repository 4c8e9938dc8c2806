/** Reads one of LDtk's JSON files, and finds the places of its parts. */
import { visit } from "jsonc-parser";
import type { z } from "zod";
import { MAX_FILE_BYTES, checkDepth } from "../../tilemap/limits.js";
import { readText } from "../../files.js";
import { syntaxFault } from "../../json.js";
import { locator, quote } from "../../lines.js";
import { type Place, Problem } from "../../../problem.js";

/** A tile of an auto-layer is four of these. */
const MAX_BRACKETS = 600_000;

/** The line of the text that LDtk gives a level, layer or entity as its `iid`, or a tileset as its path. */
export type PlaceOfText = (text: string | null | undefined) => Place;

export function readLdtkFile<T>(
  file: string,
  schema: z.ZodType<T>,
): { value: T; placeOf: PlaceOfText } {
  const text = readText(file, MAX_FILE_BYTES);
  const locate = locator(file, text);
  const offsets = new Map<string, number>();
  let brackets = 0;
  for (const { index, 1: id } of text.matchAll(
    /[[{]|"(?:iid|relPath|externalRelPath)":\s*"([^"]*)"/g,
  )) {
    if (id !== undefined) offsets.set(id, index);
    else if (++brackets > MAX_BRACKETS) {
      throw new Problem(
        locate(index),
        `the file has more than ${MAX_BRACKETS} JSON objects and arrays: have LDtk save levels to separate files`,
      );
    }
  }
  const placeOf: PlaceOfText = (id) => locate(offsets.get(id ?? "") ?? 0);

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const onError = (code: number, offset: number) => {
      throw syntaxFault(locate(offset), code);
    };
    // Its own message has no line, and changes with Node's version.
    visit(
      text,
      { onError, onObjectBegin: isShallow, onArrayBegin: isShallow },
      { disallowComments: true },
    );
    throw new Problem({ file }, "this is not valid JSON");
  }
  const result = schema.safeParse(json);
  if (result.success) return { value: result.data, placeOf };

  const [{ path, message }] = result.error.issues;
  let owner: string | undefined;
  let part = json as Record<PropertyKey, unknown> | undefined;
  for (const key of path) {
    if (typeof part?.iid === "string") owner = part.iid;
    part = part?.[key] as typeof part;
  }
  throw new Problem(
    placeOf(owner),
    `this is not as LDtk writes it, at ${quote(path.join("."))}: ${message.replace(/^Invalid \w+: /, "")}`,
  );

  function isShallow(
    offset: number,
    ...rest: [number, number, number, () => unknown[]]
  ) {
    checkDepth(rest[3]().length, locate(offset));
  }
}
