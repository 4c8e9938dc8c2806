/** The thing that a tile or object stands for, going by its properties. */
import { Role, TINY_EXTENT, type ThingPlan } from "../../../src/level/plan.js";
import { fromDegrees } from "../../../src/numbers/angle.js";
import { type Fixed, toFixed } from "../../../src/numbers/fixed.js";
import { nameId } from "../../../src/numbers/hash.js";
import type { Context } from "./context.js";
import {
  type Kind,
  MAX_THING_SIZE,
  THING_ROLES,
  USUAL_LIGHT,
  standInFor,
} from "./kinds.js";
import type { Properties } from "./properties.js";
import type { Purpose } from "./textures.js";

/** How a thing is drawn in its editor. */
export interface Appearance {
  /** In tiles. */
  size: number;
  rotation: number;
  /** Its tile is only a sign for the level's author. */
  isMarker: boolean;
}

/** Undefined for what is quite opaque. */
export function opacityOf(properties: Properties): Fixed | undefined {
  const share = properties.get("opacity") ?? 1;
  return share < 1 ? toFixed(share) : undefined;
}

/** All but where it stands. */
export function thingOf(
  properties: Properties,
  kind: Kind,
  drawn: Appearance,
  { textures, level, keys, warn }: Context,
): Omit<ThingPlan, "x" | "y"> {
  const key = kind === "key" || kind === "prop" ? keys.of(properties) : 0;
  const value = properties.get("value") ?? 0;
  let role = key ? Role.Key : (THING_ROLES.get(kind) as Role);
  const solid = properties.get("solid");
  if (solid !== undefined && (role === Role.Prop || role === Role.Obstacle)) {
    role = solid ? Role.Obstacle : Role.Prop;
  }
  const size = properties.get("size") ?? drawn.size;
  if (size > MAX_THING_SIZE) {
    warn(
      properties.place,
      `this thing is ${Number(size.toFixed(2))} tiles large, and is shrunk to the limit of ${MAX_THING_SIZE}`,
    );
  }

  const opacity = opacityOf(properties);
  const standIn = standInFor(role);
  const purpose: Purpose = {
    use: "sprite",
    colourKey: properties.get("colourKey") ?? level.get("colourKey"),
    standIn: kind === "light" ? "lamp" : standIn,
  };
  const texture = drawn.isMarker
    ? textures.of(properties, "texture", purpose)
    : textures.own(properties, purpose);
  // A point that is only a light, or a mark for the game, does not show.
  const plain = role === Role.Prop ? () => 0 : textures.named(standIn, purpose);
  return {
    role,
    type: nameId(properties.type() ?? (role === Role.Key ? "key" : kind)),
    texture: (texture ?? plain)(),
    angle: fromDegrees(properties.get("angle") ?? drawn.rotation),
    size: Math.max(toFixed(Math.min(size, MAX_THING_SIZE)), TINY_EXTENT),
    ...(opacity !== undefined && { opacity }),
    lift: toFixed(properties.get("lift") ?? 0),
    light: properties.get("light") ?? (kind === "light" ? USUAL_LIGHT : 0),
    value:
      role === Role.Key
        ? key || keys.number(value || 1, properties.place) || 1
        : value,
  };
}
