/** The parts of LDtk's JSON schema that a level needs. A key that starts with `__` repeats a definition. */
import { z } from "zod";

const list = <T extends z.ZodType>(item: T) => z.array(item).default([]);
const size = z.int().min(1);
const pair = z.tuple([z.number(), z.number()]);
const iid = z.string().optional();

export const rectangle = z.object({
  tilesetUid: z.int(),
  x: z.int().min(0),
  y: z.int().min(0),
  w: size,
  h: size,
});

/** An entity's tile, before version 1. */
const oldRectangle = z
  .object({ tilesetUid: z.int(), srcRect: z.array(z.int()) })
  .transform(({ tilesetUid, srcRect: [x, y, w, h] }) => ({
    tilesetUid,
    x,
    y,
    w,
    h,
  }))
  .pipe(rectangle);

export const entityReference = z.object({ entityIid: z.string() });
export const gridPoints = z
  .array(z.object({ cx: z.int(), cy: z.int() }))
  .min(1);

const field = z.object({
  __identifier: z.string(),
  __type: z.string().default(""),
  __value: z.unknown(),
});

const entity = z.object({
  __identifier: z.string(),
  __pivot: pair.default([0, 0]),
  __tags: list(z.string()),
  __tile: z.union([rectangle, oldRectangle]).nullish(),
  iid,
  px: pair,
  width: z.number().min(0),
  height: z.number().min(0),
  fieldInstances: list(field),
});

const tile = z.object({
  px: pair,
  src: z.tuple([z.int().min(0), z.int().min(0)]),
  /** Bit 0 flips it across, and bit 1 down. */
  f: z.int().default(0),
  t: z.int().min(0).default(0),
});

const layer = z.object({
  __identifier: z.string().default(""),
  __type: z.enum(["IntGrid", "Entities", "Tiles", "AutoLayer"]),
  __cWid: size,
  __cHei: size,
  __gridSize: size.default(16),
  __pxTotalOffsetX: z.number().default(0),
  __pxTotalOffsetY: z.number().default(0),
  __tilesetDefUid: z.int().nullish(),
  iid,
  layerDefUid: z.int().optional(),
  intGridCsv: list(z.int().min(0)),
  autoLayerTiles: list(tile),
  gridTiles: list(tile),
  entityInstances: list(entity),
});

export const levelSchema = z.object({
  identifier: z.string(),
  iid,
  externalRelPath: z.string().nullish(),
  fieldInstances: list(field),
  /** From the top down. Null if the level is in a file of its own. */
  layerInstances: z.array(layer).nullish(),
});

const tileset = z.object({
  uid: z.int(),
  identifier: z.string(),
  /** Null for the icons that come with the editor. */
  relPath: z.string().nullish(),
  tileGridSize: size,
  enumTags: list(z.object({ enumValueId: z.string(), tileIds: list(z.int()) })),
  customData: list(z.object({ tileId: z.int(), data: z.string() })),
});

const intGridValue = z.object({
  value: z.int(),
  identifier: z.string().nullish(),
  color: z.string().regex(/^#[\da-f]{6}$/i),
  tile: rectangle.nullish(),
});

export const projectSchema = z.object({
  defs: z
    .object({
      tilesets: list(tileset),
      layers: list(
        z.object({ uid: z.int(), intGridValues: list(intGridValue) }),
      ),
    })
    .default({ tilesets: [], layers: [] }),
  levels: list(levelSchema),
  worlds: list(z.object({ identifier: z.string(), levels: list(levelSchema) })),
});

export type Definitions = z.infer<typeof projectSchema>["defs"];
export type LdtkLevel = z.infer<typeof levelSchema>;
export type LdtkLayer = z.infer<typeof layer>;
export type LdtkTile = z.infer<typeof tile>;
export type Entity = z.infer<typeof entity>;
export type Field = z.infer<typeof field>;
export type Rectangle = z.infer<typeof rectangle>;
