/** Decodes the gids of a tile layer, in each of Tiled's encodings. */
import { gunzipSync, inflateSync } from "node:zlib";
import { quote } from "../../lines.js";
import { type Place, Problem } from "../../../problem.js";
import type { Body, Element } from "./element.js";
import { unzstd } from "./zstd.js";

interface TileData {
  /** Row by row, with their flip bits. */
  values: Uint32Array;
  placeOf(index: number): Place;
}

const MAX_GID = 2 ** 32 - 1;
/** Scripts that write maps also give 1.0 and "1". */
const GID = /^"?(\d+)(?:\.0+)?"?$/;

const DECOMPRESSORS = new Map<string, (from: Buffer, limit: number) => Buffer>([
  ["", (from) => from],
  ["zlib", (from, limit) => inflateSync(from, { maxOutputLength: limit })],
  ["gzip", (from, limit) => gunzipSync(from, { maxOutputLength: limit })],
  ["zstd", unzstd],
]);

/** Reads the `count` gids of `holder`, which is `data` itself or one of its chunks. */
export function decodeTiles(
  data: Element,
  holder: Element,
  count: number,
): TileData {
  const { encoding = "", compression = "" } = data.attributes;
  const { place, body = { text: "", placeAt: () => place } } = holder;
  if (encoding === "base64") {
    const gids = fromBase64(body, compression, count, place);
    return { values: gids, placeOf: () => place };
  }
  if (encoding && encoding !== "csv") {
    throw new Problem(
      data.place,
      `the encoding ${quote(encoding)} is not csv or base64`,
    );
  }

  const gids = new Uint32Array(count);
  const offsets = new Uint32Array(count);
  let found = 0;
  (encoding ? scanCsv : scanTiles)(body, (text, offset) => {
    const gid = Number(GID.exec(text)?.[1]);
    if (!(gid <= MAX_GID)) {
      const cause = text ? `${quote(text)} is not a gid` : "a gid is missing";
      throw new Problem(body.placeAt(offset), cause);
    }
    if (found === count) throw miscount(body.placeAt(offset), "more", count);
    offsets[found] = offset;
    gids[found++] = gid;
  });
  if (found < count) throw miscount(place, `${found} gids`, count);
  return { values: gids, placeOf: (index) => body.placeAt(offsets[index]) };
}

function miscount(place: Place, found: string, count: number): Problem {
  return new Problem(
    place,
    `the layer's size calls for ${count} gids, but its data has ${found}`,
  );
}

type Visit = (text: string, offset: number) => void;

/** Comments and the marks round CDATA become blanks, so that offsets stay. */
function withoutAsides(text: string): string {
  return text.replace(/<!--.*?(-->|$)|<!\[CDATA\[|\]\]>/gs, (aside) =>
    " ".repeat(aside.length),
  );
}

function scanCsv({ text }: Body, visit: Visit): void {
  const csv = withoutAsides(text);
  const token = /[^\s,]+|,/g;
  for (let found, last = ","; (found = token.exec(csv)); last = found[0]) {
    if (found[0] !== ",") visit(found[0], found.index);
    else if (last === ",") visit("", found.index);
  }
}

function scanTiles({ text, placeAt }: Body, visit: Visit): void {
  const token =
    /<tile(?:\s+gid\s*=\s*["']([^"']*)["'])?\s*\/?>|<\/tile\s*>|(\S)/g;
  for (const found of withoutAsides(text).matchAll(token)) {
    if (found[2]) {
      throw new Problem(
        placeAt(found.index),
        'data without an encoding can hold only tiles such as <tile gid="1"/>',
      );
    }
    if (found[0][1] !== "/") visit(found[1] ?? "0", found.index);
  }
}

function fromBase64(
  body: Body,
  compression: string,
  count: number,
  place: Place,
): Uint32Array {
  const decompress = DECOMPRESSORS.get(compression);
  if (!decompress) {
    throw new Problem(
      place,
      `the compression ${quote(compression)} is not zlib, gzip or zstd`,
    );
  }
  // Buffer.from would pass over anything that is not base64.
  const text = withoutAsides(body.text);
  const stray = /[^\sA-Za-z\d+/=]|=\s*[^\s=]/.exec(text);
  if (stray) {
    throw new Problem(
      body.placeAt(stray.index),
      `${quote(stray[0][0])} does not belong here in base64`,
    );
  }

  let bytes: Buffer;
  try {
    bytes = decompress(Buffer.from(text, "base64"), count * 4);
  } catch (error) {
    if (error instanceof RangeError) throw miscount(place, "more", count);
    const { message } = error as Error;
    throw new Problem(place, `the ${compression} data is damaged: ${message}`);
  }
  if (bytes.length !== count * 4) {
    throw miscount(place, `${bytes.length / 4} gids`, count);
  }
  return new Uint32Array(count).map((_, i) => bytes.readUInt32LE(i * 4));
}
