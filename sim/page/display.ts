/** Sizes the device's screen, and shows the map and the figures beside it. */
import { type App, fromFixed, toDegrees } from "../../src/index.js";
import { page, setText } from "./elements.js";
import { drawLiveMap } from "./map.js";

/**
 * Makes each of the device's pixels the largest whole square of the monitor's
 * that fits. Where that would be one pixel or none, the screen fills its room.
 */
export function fitScreen(): void {
  const { screen, stage } = page;
  const device = stage.firstElementChild as HTMLElement;
  const width = stage.clientWidth - device.offsetWidth + screen.offsetWidth;
  const hasOwnHeight = getComputedStyle(stage).contain === "size";
  const height = hasOwnHeight
    ? stage.clientHeight - device.offsetHeight + screen.offsetHeight
    : innerHeight;
  const room =
    Math.min(width / screen.width, height / screen.height) * devicePixelRatio;
  const scale = (room >= 2 ? Math.floor(room) : room) / devicePixelRatio;
  screen.style.width = `${screen.width * scale}px`;
  screen.style.height = `${screen.height * scale}px`;
}

/** Returns the function to call after each frame. */
export function display(): (app: App, now: number) => void {
  const lastSecond: number[] = [];
  let frames = 0;
  setText(page.frames, "0");

  return ({ view }, now) => {
    lastSecond.push(now);
    while (lastSecond[0] < now - 1000) lastSecond.shift();
    const rate = ((lastSecond.length - 1) * 1000) / (now - lastSecond[0]);
    setText(page.frames, String(++frames));
    setText(page.rate, Number.isFinite(rate) ? rate.toFixed(0) : "–");
    if (!view?.world) return;

    drawLiveMap(view, view.world, page.zoom.ariaPressed === "true");
    const place = [view.x, view.y].map((n) => fromFixed(n).toFixed(2));
    const degrees = +toDegrees(view.angle).toFixed(1) % 360;
    setText(page.pose, [...place, degrees.toFixed(1)].join(","));
  };
}
