/** The marks that the live map adds to the engine's, and its legend. */
import {
  type Colour,
  KEY_COLOURS,
  MapColour,
  Role,
  TileKind,
  blend,
  toRgb24,
} from "../../src/index.js";
import { fillWith, page } from "./elements.js";

export const css = (colour: Colour) =>
  `#${toRgb24(colour).toString(16).padStart(6, "0")}`;

/** The outline of each mark, in a cell whose middle is 0, 0. */
const SHAPES = {
  cell: new Path2D("M-.5-.5h1v1h-1z"),
  diamond: new Path2D("M0-.45 .45 0 0 .45-.45 0z"),
  cross: new Path2D("M-.4-.15h.25v-.25h.3v.25h.25v.3h-.25v.25h-.3v-.25h-.25z"),
  square: new Path2D("M-.25-.25h.5v.5h-.5z"),
  dot: new Path2D("M-.2 0a.2 .2 0 0 0 .4 0a.2 .2 0 0 0-.4 0"),
  disc: new Path2D("M-.3 0a.3 .3 0 0 0 .6 0a.3 .3 0 0 0-.6 0"),
  arrow: new Path2D("M.45 0-.3.35-.3-.35z"),
};

export type Mark = readonly [label: string, colour: string, shape: Path2D];

export const PLAYER: Mark = ["player", css(MapColour.Player), SHAPES.disc];
export const ACTOR: Mark = ["actor", "#ff6050", SHAPES.arrow];

/** A player's map shows these as walls. */
export const SECRETS = new Map<TileKind, Mark>([
  [TileKind.PushWall, ["secret wall", "#c060c0", SHAPES.cell]],
  [TileKind.WeakWall, ["weak wall", "#a04848", SHAPES.cell]],
]);

const THINGS = new Map<Role, Mark>([
  [Role.Key, ["key", css(KEY_COLOURS[0]), SHAPES.diamond]],
  [Role.Exit, ["exit", "#60ff90", SHAPES.cross]],
  [Role.Obstacle, ["obstacle", "#c8b090", SHAPES.square]],
  [Role.Prop, ["other thing", "#80c0ff", SHAPES.dot]],
]);

/** What the engine's map draws. The tints are those of a floor one tile up or down. */
const CELLS = Object.entries({
  wall: MapColour.Wall,
  "raised, or a roof": blend(MapColour.Floor, MapColour.High, 16),
  sunken: blend(MapColour.Floor, MapColour.Low, 16),
  door: MapColour.Door,
  "locked door": KEY_COLOURS[0],
  grate: MapColour.Grate,
}).map(([label, colour]): Mark => [label, css(colour), SHAPES.cell]);

export function markOfThing(role: Role, value: number): Mark {
  const [label, usual, shape] = THINGS.get(role) ?? THINGS.get(Role.Prop)!;
  const key = role === Role.Key ? KEY_COLOURS[value - 1] : undefined;
  return [label, key === undefined ? usual : css(key), shape];
}

export function showLegend(): void {
  const marks = [
    PLAYER,
    ...CELLS,
    ...SECRETS.values(),
    ...THINGS.values(),
    ACTOR,
  ];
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

export function drawMark(
  context: CanvasRenderingContext2D,
  [, colour, shape]: Mark,
  x: number,
  y: number,
  size = 1,
  radians = 0,
): void {
  context.save();
  context.transform(size, 0, 0, size, x, y);
  context.rotate(radians);
  context.fillStyle = colour;
  context.fill(shape);
  context.restore();
}
