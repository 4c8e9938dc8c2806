/** How each of the three levels looks. The endless levels take them in turn. */
import { ONE, type Style, type Texture, type Theme, rgb } from "pococaster";
import { type KindName, pieceOf } from "./kinds.js";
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

function kinds(...names: KindName[]) {
  return Object.freeze(names.map(pieceOf));
}

const FITTINGS = Object.freeze({
  sky: Art.sky,
  door: panel(Art.door),
  grate: panel(Art.grate),
  locks: Object.freeze([
    Object.freeze({ door: panel(Art.door + 1), key: pieceOf("goldKey") }),
    Object.freeze({ door: panel(Art.door + 2), key: pieceOf("blueKey") }),
  ]),
  exit: pieceOf("portal"),
  torch: pieceOf("torch"),
  enemies: kinds("skeleton", "warlock"),
  pickups: kinds("coins", "coins", "coins", "potion", "potion", "bombs"),
  treasures: kinds("chest", "coins", "potion"),
  obstacles: kinds("barrel", "barrel", "pillar"),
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
    19,
    rgb(24, 10, 36),
    48,
    style(Art.stone, Art.flagstones, Art.beams),
    style(Art.moss, Art.lawn, Art.sky, Art.stone + WallFrame.Loose),
    style(Art.stone, Art.cobbles, Art.vault),
  ),
  theme(
    14,
    rgb(0, 16, 20),
    26,
    style(Art.slate, Art.cobbles, Art.vault),
    style(Art.slate, Art.water, Art.vault),
    style(Art.moss, Art.flagstones, Art.vault, Art.stone + WallFrame.Loose),
  ),
  theme(
    17,
    rgb(20, 4, 12),
    36,
    style(Art.brick, Art.flagstones, Art.beams),
    style(Art.frieze, Art.chequers, Art.sky, Art.brick + WallFrame.Loose),
    style(Art.brick, Art.chequers, Art.beams),
  ),
]);

/** Generated levels have fewer torches, and so more light besides. */
export const ENDLESS_THEMES: readonly Theme[] = Object.freeze(
  THEMES.map((one) => Object.freeze({ ...one, ambient: 18 })),
);
