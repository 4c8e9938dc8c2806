/** What a game gives the generator to build with. */
import {
  type LevelPlan,
  MAX_KEY,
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

export interface Theme extends Pick<
  LevelPlan,
  | "floorColour"
  | "ceilingColour"
  | "sky"
  | "fogColour"
  | "fogDistance"
  | "ambient"
> {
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

/** Throws a RangeError for a theme that cannot be used. */
export function checkTheme({ styles, locks = [] }: Theme): void {
  checkRange("the number of styles", styles.length, 1, MAX_STYLES);
  checkRange("the number of locks", locks.length, 0, MAX_KEY);
}

/** The tile for each number that a site's cell can have. */
export function tilesOf(theme: Theme): Tile[] {
  const { styles, locks = [], door, grate, weakWall } = theme;
  // A tile inherits its floor and ceiling from its style, which saves XS slots.
  const styled = (style: Style, tile: Tile): Tile =>
    Object.setPrototypeOf(tile, style);
  const first = styles[0];
  const panel = (kind: TileKind, { texture, frame }: Panel, key = 0) =>
    styled(first, { kind, texture, frame, key });
  const tiles = new Array<Tile>(LOCKED + locks.length);
  tiles.fill(styled(first, { kind: TileKind.Wall, texture: first.wall }));
  styles.forEach((style, i) => {
    const { wall, secret = wall } = style;
    if (i > 0) {
      tiles[WALL + i] = styled(style, { kind: TileKind.Wall, texture: wall });
    }
    tiles[FLOOR + i] = styled(style, { kind: TileKind.Floor });
    tiles[PUSH_WALL + i] = styled(style, {
      kind: TileKind.PushWall,
      texture: secret,
    });
  });
  tiles[DOOR] = panel(TileKind.Door, door);
  tiles[GRATE] = panel(TileKind.Grate, grate ?? {});
  tiles[WEAK_WALL] = styled(first, {
    kind: TileKind.WeakWall,
    texture: weakWall,
  });
  locks.forEach((lock, i) => {
    tiles[LOCKED + i] = panel(TileKind.Door, lock.door, i + 1);
  });
  return tiles;
}
