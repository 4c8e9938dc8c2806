/** The mapping file: what a level's own format cannot say. docs/levels.md describes it. */
import { z } from "zod";
import { FULL_LIGHT, MAX_KEY, MAX_LEVEL_SIDE } from "../../src/level/plan.js";
import { rgb } from "../../src/numbers/colour.js";
import { MAX_LIGHT_RADIUS } from "../../src/light/sources.js";
import { type PlaceOf, readJson } from "../json.js";
import { quote } from "../lines.js";
import { hexColour } from "../notation.js";
import { Problem } from "../problem.js";
import { tiledMappingShape } from "../tiled/mapping.js";
import { MAX_THING_SIZE, ROLES, SIDE_NAMES, SOLID_KINDS } from "./kinds.js";
import { type Meaning, isStockThing, isThing, usualName } from "./legend.js";
import { type Settings, centred } from "./settings.js";
import type { Wanted } from "./shelf.js";

const channel = z.int().min(0).max(255);
const COLOUR_FORMS = 'expected a colour: "#rrggbb" or [red, green, blue]';
const colour = z
  .union(
    [
      z.string().regex(/^#[\da-f]{6}$/i, COLOUR_FORMS),
      z.tuple([channel, channel, channel], COLOUR_FORMS),
    ],
    COLOUR_FORMS,
  )
  .transform((value) =>
    typeof value === "string" ? hexColour(value.slice(1)) : rgb(...value),
  );

const picture = z.string().min(1);

const entry = z.strictObject({
  is: z
    .string()
    .trim()
    .regex(/^[\w -]+$/, "expected a name of letters and digits"),
  texture: z
    .union(
      [picture, z.record(z.enum(SIDE_NAMES), picture)],
      "expected a picture, or one for each of north, south, east and west",
    )
    .optional(),
  frame: picture.optional(),
  floor: picture.optional(),
  ceiling: picture.optional(),
  key: z.int().min(1).max(MAX_KEY).optional(),
  role: z.enum(Object.keys(ROLES) as (keyof typeof ROLES)[]).optional(),
  angle: z.number().optional(),
  size: z.number().positive().max(MAX_THING_SIZE).optional(),
  lift: z.number().min(-MAX_THING_SIZE).max(MAX_THING_SIZE).optional(),
  light: z.int().min(0).max(MAX_LIGHT_RADIUS).optional(),
  value: z.int32().optional(),
});
type Entry = z.infer<typeof entry>;

const symbol = z
  .string()
  .regex(
    /^(?:[^\s,;|"'`()[\]{}/]| |-?[1-9]\d+|-[1-9])$/u,
    "a symbol is one character, other than a separator, quote, bracket or slash; or else a whole number",
  );

const schema = z.strictObject({
  ...tiledMappingShape,
  start: z
    .strictObject({
      x: z.number(),
      y: z.number(),
      angle: z.number().default(90),
    })
    .transform(centred)
    .optional(),
  floorColour: colour.optional(),
  ceilingColour: colour.optional(),
  floorTexture: picture.optional(),
  ceilingTexture: picture.optional(),
  sky: picture.optional(),
  fogColour: colour.optional(),
  fogDistance: z.number().min(1).max(MAX_LEVEL_SIDE).optional(),
  ambient: z.int().min(0).max(FULL_LIGHT).optional(),
  legend: z
    .record(
      symbol,
      z.union([entry.shape.is, entry], 'expected a name or { "is": name }'),
    )
    .optional(),
});

export type Mapping = z.infer<typeof schema>;

export function readMapping(file: string): {
  mapping: Mapping;
  settings: Settings;
  placeOf: PlaceOf;
} {
  const { value: mapping, placeOf } = readJson(file, schema);
  const { floorTexture, ceilingTexture, sky, legend } = mapping;
  const wanted = (written: string | undefined, key: string) =>
    written === undefined ? undefined : { written, place: placeOf(key) };
  const meanings = Object.entries(legend ?? {}).map(([symbol, entry]) => {
    const here: PlaceOf = (...path) => placeOf("legend", symbol, ...path);
    const full = typeof entry === "string" ? { is: entry } : entry;
    return [symbol, meaningOf(full, here)] as const;
  });
  const settings = {
    ...mapping,
    start: mapping.start && { ...mapping.start, place: placeOf("start") },
    floorTexture: wanted(floorTexture, "floorTexture"),
    ceilingTexture: wanted(ceilingTexture, "ceilingTexture"),
    sky: wanted(sky, "sky"),
    legend: new Map(meanings),
  };
  return { mapping, settings, placeOf };
}

/** The settings that an entry may have, besides `is`, `floor` and `ceiling`. */
function settingsFor({ is, role, texture }: Entry): string[] {
  if (is === "start") return ["angle"];
  if (is === "floor") return [];
  if (is === "door") return ["texture", "frame", "key"];
  if (is === "grate") return ["texture", "frame"];
  if (SOLID_KINDS.has(is)) return ["texture"];
  return [
    ...["role", "angle", "size", "lift", "light"],
    ...(typeof texture === "string" ? ["texture"] : []),
    (role ?? is) === "key" ? "key" : "value",
  ];
}

function meaningOf(written: Entry, placeOf: PlaceOf): Meaning {
  const entry = { ...written, is: usualName(written.is) };
  const allowed = ["is", "floor", "ceiling", ...settingsFor(entry)];
  const stray = Object.keys(entry).find((key) => !allowed.includes(key));
  if (stray) {
    throw new Problem(
      placeOf(stray),
      `${quote(entry.is)} cannot have this ${quote(stray)}: it takes ${allowed.slice(1).join(", ")}`,
    );
  }
  const wanted = (text: string | undefined, ...path: string[]) =>
    text === undefined ? undefined : { written: text, place: placeOf(...path) };
  const { is, texture } = entry;
  // A thing looks like the picture of its name, so a misspelt kind is reported.
  const named: Wanted | undefined =
    isThing(entry) && !isStockThing(is) ? wanted(is, "is") : undefined;
  return {
    ...entry,
    texture:
      typeof texture === "object"
        ? SIDE_NAMES.map((side) => wanted(texture[side], "texture", side))
        : (wanted(texture, "texture") ?? named),
    frame: wanted(entry.frame, "frame"),
    floor: wanted(entry.floor, "floor"),
    ceiling: wanted(entry.ceiling, "ceiling"),
  };
}
