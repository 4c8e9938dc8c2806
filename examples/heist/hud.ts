/** The title screen and the status bar. */
import * as pc from "pococaster";

const [NAVY, GOLD] = [pc.rgb(16, 20, 40), pc.rgb(255, 216, 72)];
/** Frames of icons.png. The eye has three, and the thief two. */
const [CLOCK, BAG, EYE, THIEF, DIAMOND] = [0, 1, 2, 5, 7];

export function makeHud({ pack, screen }: pc.Machine) {
  const { width, height, barHeight } = pc.layOut(screen);
  const [title, icons] = [pack.image("title"), pack.image("icons")];
  const y = height + (barHeight >> 1) - 10;
  let shown = 0;
  function figure(icon: number, value: number, x: number, y: number) {
    screen.drawImage(icons + icon, x, y);
    pc.drawNumber(screen, value, x + 24, y + 4, GOLD, 2);
  }
  return {
    title(best: number, over: () => void) {
      shown = 0;
      screen.begin(0, 0, width, screen.height);
      screen.fill(NAVY, 0, 0, width, screen.height);
      screen.drawImage(title, (width - 320) >> 1, (screen.height - 240) >> 1);
      if (best) {
        screen.fill(NAVY, width - 74, screen.height - 64, 74, 24);
        figure(CLOCK, pc.idiv(best, 30), width - 72, screen.height - 62);
      }
      over();
      screen.end();
    },
    /** It is sent only when what it shows has changed. */
    bar(time: number, loot: number, eye: number, isLow: boolean, gem: number) {
      const seconds = pc.idiv(time, 30);
      const flags = eye * 4 + (isLow ? 2 : 0) + gem;
      const state = pc.mix(pc.mix(pc.mix(pc.HASH_SEED, seconds), loot), flags);
      if (state === shown) return;
      shown = state;
      screen.begin(0, height, width, barHeight);
      screen.fill(NAVY, 0, height, width, barHeight);
      figure(CLOCK, seconds, 4, y);
      figure(BAG, loot, 78, y);
      if (gem) screen.drawImage(icons + DIAMOND, width - 72, y);
      screen.drawImage(icons + THIEF + (isLow ? 1 : 0), width - 48, y);
      screen.drawImage(icons + EYE + eye, width - 24, y);
      screen.end();
    },
  };
}
