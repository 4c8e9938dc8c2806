/** The demo on a machine with no display. */
import { fileURLToPath } from "node:url";
import { Emberkeep } from "../../demo/game.js";
import { Pack } from "../../src/index.js";
import { headlessMachine, loadProject } from "../../tools/index.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
export const pack = new Pack((await loadProject(root)).pack);

/** Takes the options of `headlessMachine`. */
export function switchOn(options = {}) {
  const machine = headlessMachine(pack, options);
  return { machine, app: new Emberkeep(machine) };
}

/** Ticks until `isDone`, and returns how many ticks that took. Throws after `limit`. */
export function playUntil(app, nextInput, isDone, limit = 30000) {
  for (let ticks = 0; ticks < limit; ticks++) {
    if (isDone()) return ticks;
    app.tick(nextInput());
  }
  const { chapter, stage } = app.quest;
  const { x, y } = stage.player;
  throw new Error(
    `not done after ${limit} ticks: mode ${app.mode}, chapter ${chapter}, cell ${x >> 12},${y >> 12}`,
  );
}

/** The text of a whole screen, with each number straight after its words. */
export function writtenBy({ app, machine: { screen } }) {
  const { paint } = screen;
  let text = "";
  screen.paint = (painter, x, y, width, height, ...rest) => {
    if (/^paint(Text|Paragraph)$/.test(painter.name))
      text += `\n${Buffer.from(rest[1])}`;
    if (painter.name === "paintNumber") text += rest[1];
    paint.call(screen, painter, x, y, width, height, ...rest);
  };
  app.display.forget();
  app.draw();
  screen.paint = paint;
  return text;
}
