/** The part of a mapping file that is about Tiled maps. docs/tiled.md describes it. */
import { z } from "zod";
import type { Darkroom } from "../images/darkroom.js";
import type { NamedPicture } from "../images/picture.js";
import type { PlaceOf } from "../json.js";
import { KINDS } from "../levels/kinds.js";
import type { GivenStart } from "../levels/settings.js";
import { MAX_RULES } from "./limits.js";
import { PART_FORMATS, PROPERTY_NAMES } from "./vocabulary.js";

const scalar = z.union([z.string(), z.number(), z.boolean()], {
  error: "expected text, a number, true or false",
});

/** A rule may set any property of a tile or object, and its value must be one that a map could hold. */
const settings = z.strictObject(
  Object.fromEntries(
    Object.entries(PART_FORMATS).map(([name, { expected, parse }]) => {
      const fits = (value: unknown) => parse(String(value)) !== undefined;
      return [name, scalar.refine(fits, `expected ${expected}`).optional()];
    }),
  ),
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
  set: settings,
});

export const tiledMappingShape = {
  walls: z.string().min(1).optional(),
  layers: z.record(z.string(), z.enum(KINDS)).optional(),
  properties: z
    .record(z.string(), z.enum([...PROPERTY_NAMES, "ignore"]))
    .optional(),
  empty: z.enum(["wall", "floor"]).optional(),
  rules: z.array(rule).max(MAX_RULES).optional(),
};

export type Rule = z.infer<typeof rule>;

export type TiledMapping = z.infer<z.ZodObject<typeof tiledMappingShape>> & {
  /** It replaces the map's own start. */
  start?: GivenStart;
  /** Pictures that the map can ask for by name. */
  art?: readonly NamedPicture[];
  /** Where its images wait. Without one, they are decoded at once. */
  darkroom?: Darkroom;
  /** Where its settings were written. Images that it names are looked for there. */
  placeOf?: PlaceOf;
};
