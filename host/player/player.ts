/** The player: firmware that holds the engine, and plays the cartridges on its shelf. */
import { type Game, TICKS_PER_SECOND } from "../../src/app/app.js";
import { Button } from "../../src/input/input.js";
import type { Screen } from "../../src/paint/screen.js";
import { type Start, frames, openBoard } from "../device/launch.js";
import { loop } from "../device/loop.js";
import { showMessage } from "../device/message.js";
import type { Pad } from "../input/pad.js";
import { openScreen } from "../native/run.js";
import { GameMenu } from "./menu.js";
import {
  type Shelved,
  findCartridges,
  lastFault,
  load,
  pictureOf,
  refusalOf,
  restart,
  takeIsNew,
} from "./shelf.js";

/** Map, held for this long, goes back to the menu. */
const LEAVING_TICKS = 3 * TICKS_PER_SECOND;

export default function main(): void {
  const screen = openScreen();
  openBoard(screen, (pad, start) => chooseGame(screen, pad, start));
}

function chooseGame(screen: Screen, pad: Pad, start: Start): void {
  const cartridges = findCartridges();
  if (cartridges.length === 0) {
    const advice = 'Send one with "pococaster install".';
    trace("player: there are no games\n");
    return showMessage(screen, ["THIS PLAYER HAS NO GAMES.", advice]);
  }
  const { controls } = pad;
  const menu = new GameMenu(
    { screen, controls, wantTaps: pad.wantTaps },
    cartridges,
    pictureOf,
  );
  const tell = (notice: string) => {
    trace(`player: ${notice}\n`);
    menu.tell(`${notice}.`);
  };
  const isAlone = cartridges.length === 1;
  const [sent] = cartridges.filter(takeIsNew);
  const fault = lastFault(cartridges);
  // A game that has just restarted the board would only do so again.
  if (fault) tell(fault);
  else menu.chosen = isAlone ? cartridges[0] : sent;
  if (!menu.chosen) trace(`player: a menu of ${cartridges.length}\n`);

  const step = frames(screen, menu, pad, () => {});
  loop(screen, () => {
    const { chosen } = menu;
    if (!chosen) return step();
    showMessage(screen, ["LOADING", chosen.title]);
    const refusal = refusalOf(chosen);
    if (refusal) tell(refusal);
    // In a turn of its own, so that the menu's memory is free by then.
    else play(screen, chosen, start, isAlone);
    return refusal ? 0 : undefined;
  });
}

function play(screen: Screen, chosen: Shelved, start: Start, isAlone: boolean) {
  loop(screen, () => {
    const { game, pack } = load(chosen);
    start(isAlone ? game : withWayBack(game), pack, chosen.owners);
    return undefined;
  });
}

/** The board restarts once the finger has lifted, since one that is down at the start asks to calibrate. */
function withWayBack(game: Game): Game {
  return (machine) => {
    const app = game(machine);
    let held = 0;
    return {
      tick(input) {
        if (held === LEAVING_TICKS) return input ? undefined : restart();
        held = input & Button.Map ? held + 1 : 0;
        app.tick(input);
        if (held < LEAVING_TICKS) return;
        showMessage(machine.screen, ["LET GO FOR THE MENU"]);
      },
      draw() {
        if (held < LEAVING_TICKS) app.draw();
      },
    };
  };
}
