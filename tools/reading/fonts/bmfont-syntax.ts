/** The three ways in which AngelCode's BMFont describes a font: text, XML and binary. */
import { createRequire } from "node:module";
import { SaxesParser } from "saxes";
import { z } from "zod";
import { Problem } from "../../problem.js";
import { MAX_CODE, MAX_PAGES } from "./limits.js";

// It has no types of its own. What it gives is checked before it is used.
const require = createRequire(import.meta.url);
const parseBinary: (bytes: Buffer) => unknown = require("parse-bmfont-binary");

const MAX_LINE = 1000;

/** Some programs write fractions of a pixel. */
const whole = z.coerce.number().transform(Math.round).pipe(z.int());
const natural = whole.pipe(z.int().min(0));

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
  text: (bytes) => gather(tagsOfText(textOf(bytes))),
  XML: (bytes) => gather(tagsOfXml(textOf(bytes))),
  binary: (bytes) => parseBinary(checkBlocks(bytes)),
};

/** Text and XML have the same tags. */
interface Tag {
  name: string;
  attributes: Record<string, string>;
}

function gather(tags: Tag[]) {
  const named = (wanted: string) =>
    tags.filter(({ name }) => name === wanted).map((tag) => tag.attributes);
  const pages: string[] = [];
  for (const { id, file } of named("page")) pages[+id] = file;
  const [common] = named("common");
  return { common, pages, chars: named("char"), kernings: named("kerning") };
}

/** A value may be in quotes. One that is not may still have spaces, as the name of a file does. */
const ATTRIBUTE = /\s(\w+)=(?:"([^"]*)"|'([^']*)'|(\S*(?: +[^\s=]+(?!\S))*))/g;

/** Some programs end a character's line with its "letter", which may be any mark. */
function tagsOfText(text: string): Tag[] {
  const lines =
    text.match(/^[ \t]*(?:common|page|char|kerning)[ \t].*/gm) ?? [];
  return lines.map((whole) => {
    const [line] = whole
      .trim()
      .slice(0, MAX_LINE)
      .split(/\sletter=/);
    const attributes = Array.from(line.matchAll(ATTRIBUTE), (match) => [
      match[1],
      match[2] ?? match[3] ?? match[4],
    ]);
    const [name] = line.split(/\s/, 1);
    return { name, attributes: Object.fromEntries(attributes) };
  });
}

function tagsOfXml(text: string): Tag[] {
  const tags: Tag[] = [];
  const parser = new SaxesParser({ xmlns: false });
  parser.on("opentag", (tag) => void tags.push(tag));
  parser.write(text).close();
  return tags;
}

/** The library trusts the length at the start of each block. */
function checkBlocks(bytes: Buffer): Buffer {
  if (bytes[3] !== 3) throw new Error("its version is not 3");
  let at = 4;
  while (at + 5 <= bytes.length) at += 5 + bytes.readUInt32LE(at + 1);
  if (at !== bytes.length) throw new Error("it is cut short");
  return bytes;
}
