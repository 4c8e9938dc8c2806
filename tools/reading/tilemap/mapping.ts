/** The mapping file: what a level's own format cannot say. docs/levels.md describes it. */
import { z } from "zod";
import { MAX_GAPS } from "../../../src/level/gaps.js";
import {
  FULL_LIGHT,
  MAX_HEIGHT,
  MAX_LEVEL_SIDE,
} from "../../../src/level/plan.js";
import { fromFixed } from "../../../src/numbers/fixed.js";
import { type PlaceOf, readJson } from "../json.js";
import { KINDS, ROLES, SIDE_NAMES } from "./kinds.js";
import { MAX_RULES } from "./limits.js";
import { type GivenStart, centred } from "./start.js";
import {
  CELL_PROPERTIES,
  type ValueType,
  PART_PROPERTIES,
  PROPERTY_NAMES,
  THING_PROPERTIES,
} from "./vocabulary.js";

const scalar = z.union([z.string(), z.number(), z.boolean()], {
  error: "expected text, a number, true or false",
});

/** A setting for each of these properties. Its value must be one that a map could hold. */
function settingsOf<N extends string>(types: Record<N, ValueType<unknown>>) {
  const settingOf = ({ expected, parse }: ValueType<unknown>) =>
    scalar
      .refine((v) => parse(String(v)) !== undefined, `expected ${expected}`)
      .optional();
  return Object.fromEntries(
    Object.entries<ValueType<unknown>>(types).map(([name, type]) => [
      name,
      settingOf(type),
    ]),
  ) as Record<N, ReturnType<typeof settingOf>>;
}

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
    typeof value === "string"
      ? value
      : `#${Buffer.from(value).toString("hex")}`,
  );

const name = z.string().min(1);

const height = z
  .number()
  .min(-fromFixed(MAX_HEIGHT))
  .max(fromFixed(MAX_HEIGHT));

const slab = z
  .strictObject({
    bottom: height,
    top: height,
    texture: name.optional(),
    floor: name.optional(),
    ceiling: name.optional(),
  })
  .refine(
    ({ bottom, top }) => bottom < top,
    'its "top" must be above its "bottom"',
  );

const storeyHeight = z
  .number()
  .positive()
  .max(fromFixed(MAX_HEIGHT) - 1);
const storey = z.union(
  [
    storeyHeight.transform((height) => ({ height, thickness: undefined })),
    z.strictObject({
      height: storeyHeight,
      thickness: z
        .number()
        .min(1 / 64)
        .max(fromFixed(MAX_HEIGHT))
        .optional(),
    }),
  ],
  'expected a height in tiles, above 0 and up to 15, or { "height", "thickness" }',
);

const entry = z.strictObject({
  ...settingsOf({
    ...CELL_PROPERTIES,
    ...THING_PROPERTIES,
    key: PART_PROPERTIES.key,
  }),
  is: z
    .string()
    .trim()
    .regex(/^[\w -]+$/, "expected a name of letters and digits"),
  texture: z
    .union(
      [name, z.partialRecord(z.enum(SIDE_NAMES), name)],
      "expected a picture, or one for any of north, south, east and west",
    )
    .optional(),
  slabs: z
    .array(slab)
    .max(MAX_GAPS - 1)
    .optional(),
  decals: z
    .partialRecord(
      z.enum(SIDE_NAMES),
      name,
      "expected a picture for any of north, south, east and west",
    )
    .optional(),
  frame: name.optional(),
  floor: name.optional(),
  ceiling: name.optional(),
  role: z.enum(Object.keys(ROLES)).optional(),
  name: name.optional(),
  properties: z
    .record(
      name,
      z.union(
        [z.string(), z.number(), z.boolean(), z.strictObject({ object: name })],
        'expected text, a number, true, false or { "object": name }',
      ),
    )
    .optional(),
});

const symbol = z
  .string()
  .regex(
    /^(?:[^\s,;|"'`()[\]{}/]| |-?[1-9]\d+|-[1-9]|#[\da-f]{6}|clear)$/iu,
    'a symbol is one character, other than a separator, quote, bracket or slash; or else a whole number, "#rrggbb" or "clear"',
  );

const gid = z.int().min(1);
const gids = z.union(
  [gid, z.strictObject({ from: gid, to: gid })],
  'expected a gid, or a range such as { "from": 1, "to": 8 }',
);

const rule = z.strictObject({
  layer: z.string().optional(),
  gid: gids
    .refine(
      (value) => typeof value === "number" || value.from <= value.to,
      "the range ends before it starts",
    )
    .optional(),
  name: z.string().optional(),
  class: z.string().optional(),
  where: z.record(z.string(), scalar).optional(),
  set: z.strictObject(settingsOf(PART_PROPERTIES)),
});

export const mappingSchema = z.strictObject({
  start: z
    .strictObject({
      x: z.number(),
      y: z.number(),
      angle: z.number().default(90),
      z: height.optional(),
    })
    .transform(centred)
    .optional(),
  walls: name.optional(),
  floors: name.optional(),
  ceilings: name.optional(),
  storeys: z.record(name, storey).optional(),
  floorHeights: name.optional(),
  ceilingHeights: name.optional(),
  heightStep: z
    .number()
    .min(1 / 64)
    .max(8)
    .optional(),
  routes: z
    .record(
      name,
      z
        .array(
          z.tuple(
            [z.number().min(0), z.number().min(0), height.optional()],
            "expected [x, y], or [x, y, height]",
          ),
        )
        .min(1),
    )
    .optional(),

  // A setting that is named as a property of the level overrules that property.
  floorColour: colour.optional(),
  ceilingColour: colour.optional(),
  floorTexture: name.optional(),
  ceilingTexture: name.optional(),
  sky: name.optional(),
  fogColour: colour.optional(),
  fogDistance: z.number().min(1).max(MAX_LEVEL_SIDE).optional(),
  ambient: z.int().min(0).max(FULL_LIGHT).optional(),
  empty: z.enum(["wall", "floor"]).optional(),
  ...settingsOf({
    colourKey: THING_PROPERTIES.colourKey,
    floorHeight: CELL_PROPERTIES.floorHeight,
    ceilingHeight: CELL_PROPERTIES.ceilingHeight,
    riser: CELL_PROPERTIES.riser,
  }),

  legend: z
    .record(
      symbol,
      z.union([entry.shape.is, entry], 'expected a name or { "is": name }'),
    )
    .optional(),
  cubSides: z.enum(["facing", "looking"]).optional(),

  layers: z.record(z.string(), z.enum(KINDS)).optional(),
  properties: z
    .record(z.string(), z.enum([...PROPERTY_NAMES, "ignore"]))
    .optional(),
  rules: z.array(rule).max(MAX_RULES).optional(),
});

export type LegendEntry = z.infer<typeof entry>;
export type Rule = z.infer<typeof rule>;

/** With what the command line adds. */
export interface Mapping extends z.infer<typeof mappingSchema> {
  start?: GivenStart;
  /** Where its settings were written. Images that it names are looked for there. */
  placeOf?: PlaceOf;
  /** It is a whole folder's, so a setting that does not apply to one level is no fault. */
  isShared?: boolean;
}

export function readMapping(file: string): Mapping {
  const { value, placeOf } = readJson(file, mappingSchema);
  const start = value.start && { ...value.start, place: placeOf("start") };
  return { ...value, start, placeOf };
}
