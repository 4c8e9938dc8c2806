/** The three ways in which AngelCode's BMFont describes a font: text, XML and binary. */
import { createRequire } from "node:module";
import { SaxesParser } from "saxes";
import { z } from "zod";
import { Problem } from "../problem.js";
import { MAX_CODE, MAX_PAGES } from "./limits.js";

// These have no types of their own. What they give is checked before it is used.
const require = createRequire(import.meta.url);
const parseText: (text: string) => unknown = require("parse-bmfont-ascii");
const parseBinary: (bytes: Buffer) => unknown = require("parse-bmfont-binary");

const whole = z.coerce.number().int();
const natural = whole.min(0);

const schema = z.object({
  common: z.object({ lineHeight: natural }),
  pages: z.array(z.string().min(1)),
  chars: z.array(
    z.object({
      id: whole,
      x: natural,
      y: natural,
      width: natural,
      height: natural,
      xoffset: whole,
      yoffset: whole,
      xadvance: whole,
      page: natural.default(0),
      chnl: natural.default(0),
    }),
  ),
  kernings: z.array(z.object({ first: whole, second: whole, amount: whole })),
});

export type Description = z.infer<typeof schema>;
export type Syntax = "text" | "XML" | "binary";

export function describeFont(
  file: string,
  bytes: Buffer,
  syntax: Syntax,
): Description {
  const damaged = (cause: string) =>
    new Problem({ file }, `the BMFont ${syntax} file is damaged: ${cause}`);
  let parsed: { pages?: unknown[] };
  try {
    parsed = PARSERS[syntax](bytes) as typeof parsed;
  } catch (error) {
    const { message } = error as Error;
    // The libraries name few faults themselves, and trip over the rest.
    throw damaged(
      error?.constructor === Error
        ? message.slice(0, 160)
        : "part of it is missing",
    );
  }
  if ((parsed.pages?.length ?? 0) > MAX_PAGES) {
    throw new Problem({ file }, `a font has at most ${MAX_PAGES} pages`);
  }
  const { data, error } = schema.safeParse(parsed);
  if (error)
    throw damaged(`it has no valid "${error.issues[0].path.join(".")}"`);
  // An id of −1 is the shape for missing characters, which the engine has its own way to show.
  return {
    ...data,
    chars: data.chars.filter(({ id }) => id > 0 && id <= MAX_CODE),
  };
}

const textOf = (bytes: Buffer) => new TextDecoder().decode(bytes).trim();

const PARSERS: Record<Syntax, (bytes: Buffer) => unknown> = {
  // Only the lines that are used: the library trips over a "=" in a face's name or a character set.
  text: (bytes) =>
    parseText(
      ["chars count=0", ...(textOf(bytes).match(USED_LINES) ?? [])].join("\n"),
    ),
  XML: (bytes) => parseXml(textOf(bytes)),
  binary: (bytes) => parseBinary(checkBlocks(bytes)),
};

/** Up to a character's "letter", which some programs add, and which may be any mark. */
const USED_LINES =
  /(?<=^[ \t]{0,16})(common|page|char|kerning)[ \t].{1,400}?(?=[ \t]letter=|$)/gm;

function parseXml(text: string) {
  const font = {
    common: {},
    pages: [] as string[],
    chars: [] as object[],
    kernings: [] as object[],
  };
  const parser = new SaxesParser({ xmlns: false });
  parser.on("opentag", ({ name, attributes }) => {
    if (name === "common") font.common = attributes;
    if (name === "page") font.pages[+attributes.id] = attributes.file;
    if (name === "char") font.chars.push(attributes);
    if (name === "kerning") font.kernings.push(attributes);
  });
  parser.write(text).close();
  return font;
}

/** The library trusts the length at the start of each block. */
function checkBlocks(bytes: Buffer): Buffer {
  if (bytes[3] !== 3) throw new Error("its version is not 3");
  let at = 4;
  while (at + 5 <= bytes.length) at += 5 + bytes.readUInt32LE(at + 1);
  if (at !== bytes.length) throw new Error("it is cut short");
  return bytes;
}
