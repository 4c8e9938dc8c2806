/** How each of the three levels looks. The endless levels take them in turn. */
import {
  ONE,
  Role,
  type Style,
  type Texture,
  type Theme,
  rgb,
} from "pococaster";
import { KINDS, Type } from "./kinds.js";
import { Art, WallFrame } from "./textures.js";

function style(
  wall: Texture,
  floor: Texture,
  ceiling: Texture,
  secret = wall + WallFrame.Loose,
): Style {
  return Object.freeze({ wall, floor, ceiling, secret });
}

function panel(texture: Texture) {
  return Object.freeze({ texture, frame: Art.frame });
}

function kinds(...types: number[]) {
  return Object.freeze(types.map((type) => KINDS[type]));
}

const FITTINGS = Object.freeze({
  sky: Art.sky,
  door: panel(Art.door),
  grate: panel(Art.grate),
  locks: Object.freeze([
    Object.freeze({ door: panel(Art.door + 1), key: KINDS[Type.GoldKey] }),
    Object.freeze({ door: panel(Art.door + 2), key: KINDS[Type.BlueKey] }),
  ]),
  exit: KINDS[Type.Exit],
  // Beside a wall, it must not block the way.
  torch: Object.freeze({ ...KINDS[Type.Brazier], role: Role.Prop }),
  enemies: kinds(Type.Skeleton, Type.Warlock),
  pickups: kinds(
    Type.Coins,
    Type.Coins,
    Type.Coins,
    Type.Potion,
    Type.Potion,
    Type.Bomb,
  ),
  treasures: kinds(Type.Chest, Type.Coins, Type.Potion),
  obstacles: kinds(Type.Barrel, Type.Barrel, Type.Pillar),
});

/** The first style is the level's own. */
function theme(
  ambient: number,
  fogColour: number,
  fogTiles: number,
  ...styles: Style[]
): Theme {
  return Object.freeze({
    ...FITTINGS,
    ambient,
    fogColour,
    fogDistance: fogTiles * ONE,
    styles: Object.freeze(styles),
    weakWall: styles[0].wall + WallFrame.Cracked,
  });
}

export const THEMES: readonly Theme[] = Object.freeze([
  theme(
    13,
    rgb(16, 8, 24),
    26,
    style(Art.stone, Art.flagstones, Art.beams),
    style(Art.moss, Art.lawn, Art.sky, Art.stone + WallFrame.Loose),
    style(Art.stone, Art.cobbles, Art.vault),
  ),
  theme(
    12,
    rgb(0, 16, 20),
    18,
    style(Art.slate, Art.cobbles, Art.vault),
    style(Art.slate, Art.water, Art.vault),
    style(Art.moss, Art.flagstones, Art.vault, Art.stone + WallFrame.Loose),
  ),
  theme(
    13,
    rgb(20, 4, 12),
    24,
    style(Art.brick, Art.flagstones, Art.beams),
    style(Art.frieze, Art.chequers, Art.sky, Art.brick + WallFrame.Loose),
    style(Art.brick, Art.chequers, Art.beams),
  ),
]);

/** Generated levels have fewer torches, and so more light besides. */
export const ENDLESS_THEMES: readonly Theme[] = Object.freeze(
  THEMES.map((one) => Object.freeze({ ...one, ambient: 17 })),
);
