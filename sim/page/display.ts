/** Sizes the device's screen, and shows the map and the figures beside it. */
import {
  Actors,
  type App,
  type View,
  type World,
  fromFixed,
  toDegrees,
} from "../../src/index.js";
import { showNotice } from "../browser/notices.js";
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

/** It is not, while a game shows its title over a level that it has yet to draw. */
function isCast(view: View): boolean {
  try {
    view.checkCast();
    return true;
  } catch {
    return false;
  }
}

/** The engine refuses a name wherever it is given a texture, but cannot see one that is assigned. */
function warnOfNamedTextures(world: World): void {
  for (const pool of world["occupants"]) {
    if (!(pool instanceof Actors)) continue;
    for (const { texture } of pool.list.slice(0, pool.count)) {
      if (typeof texture !== "string") continue;
      const advice = `use pack.texture("${texture}")`;
      showNotice(
        advice,
        `Warning: an actor is invisible, because its texture is a name and not a number: ${advice}.`,
      );
    }
  }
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
    if (!view || !isCast(view)) return;

    drawLiveMap(view, page.zoom.ariaPressed === "true");
    warnOfNamedTextures(view.world!);
    const place = [view.x, view.y].map((n) => fromFixed(n).toFixed(2));
    const degrees = +toDegrees(view.angle).toFixed(1) % 360;
    setText(page.pose, [...place, degrees.toFixed(1)].join(","));
  };
}
