/** What a game gives the generator to build with. */
import { checkLook, checkSetting } from "../level/check-plan.js";
import { writeTile } from "../level/draft.js";
import {
  MAX_KEY,
  type Setting,
  type Texture,
  type Thing,
  type Tile,
  TileKind,
} from "../level/plan.js";
import { checkRange } from "../numbers/integer.js";

/** The look of a room and of the corridors that leave it. */
export interface Style {
  readonly wall: Texture;
  readonly floor?: Texture;
  readonly ceiling?: Texture;
  /** A push wall in such a room, if it should give a hint. */
  readonly secret?: Texture;
}

/** The generator gives a thing its place, its angle and its role. */
export type Piece = Readonly<Partial<Thing>>;

type Panel = Pick<Tile, "texture" | "frame">;

/** What a `Dungeon` is built from. The more of these it has, the more varied its levels are. */
export interface Theme extends Setting {
  /** From 1 to 8. */
  readonly styles: readonly Style[];
  readonly door: Panel;
  readonly exit: Piece;
  /** The first is key 1, and so on. */
  readonly locks?: readonly { readonly door: Panel; readonly key: Piece }[];
  readonly grate?: Panel;
  /** With it, some secrets are behind a wall that must be broken. */
  readonly weakWall?: Texture;
  /** Placed beside a wall, in every room. */
  readonly torch?: Piece;
  /** Weakest first. */
  readonly enemies?: readonly Piece[];
  /** Each is as likely as another: list one twice to favour it. */
  readonly pickups?: readonly Piece[];
  /** What secrets hold; by default, pickups. */
  readonly treasures?: readonly Piece[];
  /** Placed where they can never block the way. */
  readonly obstacles?: readonly Piece[];
  /** No steps, and no raised, sunken or tall rooms. */
  readonly isFlat?: boolean;
}

const MAX_STYLES = 8;

// A cell of a site is one of these. The first three have a style added, and a
// locked door its key, less 1.
export const WALL = 0;
export const FLOOR = 8;
export const PUSH_WALL = 16;
export const DOOR = 24;
export const GRATE = 25;
export const WEAK_WALL = 26;
export const LOCKED = 27;
export const LOOK_COUNT = LOCKED + MAX_KEY;

/** A theme's pieces, as lists. */
export const List = Object.freeze({
  Exit: 0,
  Keys: 1,
  Torch: 2,
  Enemies: 3,
  Pickups: 4,
  Treasures: 5,
  Obstacles: 6,
});

/** Each `List` of a theme. */
export function listsOf(theme: Theme): (readonly Piece[])[] {
  const { locks = [], enemies = [], pickups = [], obstacles = [] } = theme;
  return [
    [theme.exit],
    locks.map((lock) => lock.key),
    theme.torch ? [theme.torch] : [],
    enemies,
    pickups,
    theme.treasures ?? pickups,
    obstacles,
  ];
}

/** Writes the tile for each number that a site's cell can have. Throws a RangeError for a theme that cannot be used. */
export function writeLooks(theme: Theme, looks: Uint16Array): void {
  const { styles, locks = [], door, grate, weakWall } = theme;
  checkRange("the number of styles", styles.length, 1, MAX_STYLES);
  checkRange("the number of locks", locks.length, 0, MAX_KEY);
  checkSetting(theme);
  const write = (look: number, { floor, ceiling }: Style, tile: Tile) => {
    tile.floor = floor;
    tile.ceiling = ceiling;
    checkLook(tile);
    writeTile(looks, look, tile);
  };
  const panel = (look: number, kind: TileKind, panel: Panel, key = 0) => {
    const { texture, frame } = panel;
    write(look, styles[0], { kind, texture, frame, key });
  };

  styles.forEach((style, i) => {
    const { wall, secret = wall } = style;
    write(WALL + i, style, { kind: TileKind.Wall, texture: wall });
    write(FLOOR + i, style, { kind: TileKind.Floor, texture: wall });
    write(PUSH_WALL + i, style, { kind: TileKind.PushWall, texture: secret });
  });
  panel(DOOR, TileKind.Door, door);
  panel(GRATE, TileKind.Grate, grate ?? {});
  panel(WEAK_WALL, TileKind.WeakWall, { texture: weakWall });
  locks.forEach((lock, i) =>
    panel(LOCKED + i, TileKind.Door, lock.door, i + 1),
  );
}
