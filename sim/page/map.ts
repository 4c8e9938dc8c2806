/** The live map: the level from above for its maker, so it hides nothing. */
import {
  type Colour,
  ColumnHit,
  KEY_COLOURS,
  type Level,
  MapColour,
  Role,
  TileKind,
  type View,
  type World,
  clamp,
  fromFixed,
  toRgb24,
} from "../../src/index.js";
import { fillWith, page } from "./elements.js";

/** Pixels a cell. A level that does not fit at this scrolls, unless the map is zoomed out. */
const FOLLOW_SCALE = 8;

const css = (colour: Colour) =>
  `#${toRgb24(colour).toString(16).padStart(6, "0")}`;

/** The outline of each mark, in a cell whose middle is 0, 0. */
const SHAPES = {
  cell: new Path2D("M-.5-.5h1v1h-1z"),
  diamond: new Path2D("M0-.45 .45 0 0 .45-.45 0z"),
  cross: new Path2D("M-.4-.15h.25v-.25h.3v.25h.25v.3h-.25v.25h-.3v-.25h-.25z"),
  square: new Path2D("M-.25-.25h.5v.5h-.5z"),
  dot: new Path2D("M-.2 0a.2 .2 0 0 0 .4 0a.2 .2 0 0 0-.4 0"),
  disc: new Path2D("M-.3 0a.3 .3 0 0 0 .6 0a.3 .3 0 0 0-.6 0"),
};

type Mark = readonly [label: string, colour: string, shape: Path2D];

const PLAYER: Mark = ["player", css(MapColour.Player), SHAPES.disc];
const LOCKED: Mark = ["locked door", css(KEY_COLOURS[0]), SHAPES.cell];

const TILES = new Map<TileKind, Mark>([
  [TileKind.Wall, ["wall", css(MapColour.Wall), SHAPES.cell]],
  [TileKind.Door, ["door", css(MapColour.Door), SHAPES.cell]],
  [TileKind.Grate, ["grate", css(MapColour.Grate), SHAPES.cell]],
  [TileKind.PushWall, ["secret wall", "#c060c0", SHAPES.cell]],
  [TileKind.WeakWall, ["weak wall", "#a04848", SHAPES.cell]],
]);

const THINGS = new Map<Role, Mark>([
  [Role.Key, ["key", css(KEY_COLOURS[0]), SHAPES.diamond]],
  [Role.Exit, ["exit", "#60ff90", SHAPES.cross]],
  [Role.Obstacle, ["obstacle", "#c8b090", SHAPES.square]],
  [Role.Prop, ["other thing", "#80c0ff", SHAPES.dot]],
]);

type Context = CanvasRenderingContext2D;

export function showLegend(): void {
  const marks = [PLAYER, ...TILES.values(), LOCKED, ...THINGS.values()];
  const labels = marks.map(([label]) => label);
  fillWith(page.legend, "li", labels).forEach((item, i) => {
    const swatch = document.createElement("canvas");
    swatch.width = swatch.height = 12;
    swatch.ariaHidden = "true";
    const context = swatch.getContext("2d")!;
    context.scale(12, 12);
    drawMark(context, marks[i], 0.5, 0.5);
    item.prepend(swatch);
  });
}

/** Tiles are shown as they are now, and things where the level puts them. */
export function drawLiveMap(view: View, world: World, isWhole: boolean): void {
  const { level } = world;
  const { width, height } = page.map;
  const [eyeX, eyeY] = [fromFixed(view.x), fromFixed(view.y)];
  const fit = Math.min(width / level.width, height / level.height);
  const scale = Math.max(Math.floor(fit) || fit, isWhole ? 0 : FOLLOW_SCALE);
  const originOf = (room: number, cells: number, eye: number) => {
    const spare = room - cells * scale;
    const centred = clamp(room / 2 - eye * scale, spare, 0);
    return Math.round(spare >= 0 ? spare / 2 : centred);
  };
  const left = originOf(width, level.width, eyeX);
  const top = originOf(height, level.height, eyeY);

  const context = page.map.getContext("2d")!;
  context.resetTransform();
  context.fillStyle = css(MapColour.Unknown);
  context.fillRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, scale, left, top);
  context.fillStyle = css(MapColour.Floor);
  context.fillRect(0, 0, level.width, level.height);

  const cellsIn = (origin: number, room: number, cells: number) => [
    Math.max(0, Math.floor(-origin / scale)),
    Math.min(cells, (room - origin) / scale),
  ];
  const [firstX, endX] = cellsIn(left, width, level.width);
  const [firstY, endY] = cellsIn(top, height, level.height);
  // Where cells are smaller than pixels, one in each pixel is enough.
  const step = Math.ceil(1 / scale);
  for (let y = firstY; y < endY; y += step) {
    for (let x = firstX; x < endX; x += step) {
      drawTile(context, world, x, y, step);
    }
  }
  drawSight(context, view);
  const size = Math.max(1, FOLLOW_SCALE / scale);
  drawThings(context, level, size);
  drawMark(context, PLAYER, eyeX, eyeY, size);
}

/** An open door is faint. */
function drawTile(
  context: Context,
  world: World,
  x: number,
  y: number,
  size: number,
): void {
  const kind = world.kindAt(x, y);
  const mark = TILES.get(kind);
  if (!mark) return;
  const key = kind === TileKind.Door ? world.level.keyAt(x, y) : 0;
  const colour = key ? css(KEY_COLOURS[key - 1]) : mark[1];
  context.fillStyle = world.isSolid(x, y) ? colour : `${colour}50`;
  context.fillRect(x, y, size, size);
}

/** What the view's rays cover. */
function drawSight(context: Context, view: View): void {
  const hit = new ColumnHit();
  context.beginPath();
  context.moveTo(fromFixed(view.x), fromFixed(view.y));
  for (let column = 0; column < view.width; column++) {
    view.readColumn(column, hit);
    context.lineTo(fromFixed(hit.x), fromFixed(hit.y));
  }
  context.fillStyle = `${css(MapColour.Ray)}48`;
  context.fill();
}

function drawThings(context: Context, level: Level, size: number): void {
  for (let i = 0; i < level.thingCount; i++) {
    const { role, value, x, y } = level.thing(i);
    const [label, usual, shape] = THINGS.get(role) ?? THINGS.get(Role.Prop)!;
    const colour = role === Role.Key ? css(KEY_COLOURS[value - 1]) : usual;
    // Keys and exits stay large enough to find when the map is zoomed out.
    const isGoal = role === Role.Key || role === Role.Exit;
    const mark = [label, colour, shape] as const;
    drawMark(context, mark, fromFixed(x), fromFixed(y), isGoal ? size : 1);
  }
}

function drawMark(
  context: Context,
  [, colour, shape]: Mark,
  x: number,
  y: number,
  size = 1,
): void {
  context.save();
  context.transform(size, 0, 0, size, x, y);
  context.fillStyle = colour;
  context.fill(shape);
  context.restore();
}
