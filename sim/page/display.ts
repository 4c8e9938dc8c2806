/** Puts the device's pixels, the map and the figures on the page. */
import {
  type App,
  Frame,
  drawMap,
  fromFixed,
  toDegrees,
} from "../../src/index.js";
import { page, setText } from "./elements.js";

/** Pixels a cell. A level that does not fit at this scrolls, unless the map is zoomed out. */
const FOLLOW_SCALE = 8;

/** Returns a function that copies a frame to a canvas, pixel for pixel. */
function mirror(frame: Frame, canvas: HTMLCanvasElement): () => void {
  canvas.width = frame.width;
  canvas.height = frame.height;
  const context = canvas.getContext("2d")!;
  const image = context.createImageData(frame.width, frame.height);
  return () => {
    frame.toRgba(image.data);
    context.putImageData(image, 0, 0);
  };
}

/** Makes each of the device's pixels the largest whole square of the monitor's that fits. */
export function fitScreen(): void {
  const { screen, stage } = page;
  const device = stage.firstElementChild as HTMLElement;
  const width = stage.clientWidth - device.offsetWidth + screen.offsetWidth;
  const hasOwnHeight = getComputedStyle(stage).contain === "size";
  const height = hasOwnHeight
    ? stage.clientHeight - device.offsetHeight + screen.offsetHeight
    : innerHeight;
  const room = Math.min(width / screen.width, height / screen.height);
  const scale = Math.max(1, Math.floor(room * devicePixelRatio));
  screen.style.width = `${(screen.width * scale) / devicePixelRatio}px`;
  screen.style.height = `${(screen.height * scale) / devicePixelRatio}px`;
}

/** Returns the function to call after each frame that the app draws on `screen`. */
export function display(screen: Frame): (app: App, now: number) => void {
  const map = new Frame(page.map.width, page.map.height);
  const showScreen = mirror(screen, page.screen);
  const showMap = mirror(map, page.map);
  const lastSecond: number[] = [];
  let frames = 0;
  setText(page.frames, "0");
  fitScreen();

  return ({ view }, now) => {
    showScreen();
    lastSecond.push(now);
    while (lastSecond[0] < now - 1000) lastSecond.shift();
    const rate = ((lastSecond.length - 1) * 1000) / (now - lastSecond[0]);
    setText(page.frames, String(++frames));
    setText(page.rate, Number.isFinite(rate) ? rate.toFixed(0) : "–");
    if (!view?.world) return;

    const { width, height } = view.world.level;
    const whole = Math.floor(Math.min(map.width / width, map.height / height));
    const near = page.zoom.ariaPressed === "true" ? 1 : FOLLOW_SCALE;
    const scale = Math.max(whole, near);
    drawMap(map, view, 0, 0, map.width, map.height, scale, Infinity);
    showMap();
    const place = [view.x, view.y].map((n) => fromFixed(n).toFixed(2));
    setText(page.pose, [...place, toDegrees(view.angle).toFixed(1)].join(","));
  };
}
