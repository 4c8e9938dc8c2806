import { type Draw, type Machine, drawNumber, idiv, rgb } from "pococaster";

const [NAVY, GOLD] = [rgb(16, 20, 40), rgb(255, 216, 72)];

/** Draws the title's picture, and the best time beside the first of the icons: a clock. */
export function titlePicture({ pack, screen }: Machine, best: () => number) {
  const { width, height } = screen;
  const [title, clock] = [pack.image("title"), pack.image("icons")];
  const draw: Draw = (over) => {
    screen.begin(0, 0, width, height);
    screen.fill(NAVY, 0, 0, width, height);
    screen.drawImage(title, (width - 320) >> 1, (height - 240) >> 1);
    if (best()) {
      screen.fill(NAVY, width - 74, height - 64, 74, 24);
      screen.drawImage(clock, width - 72, height - 62);
      drawNumber(screen, idiv(best(), 30), width - 48, height - 58, GOLD, 2);
    }
    over();
    screen.end();
  };
  return draw;
}
