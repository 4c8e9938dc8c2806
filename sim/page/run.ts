/** One run of a game on the page, from power-on until it is stopped or throws. */
import type { Board } from "../../host/boards.js";
import {
  type Game,
  type Pack,
  type Recorder,
  type Setup,
} from "../../src/index.js";
import { Panel } from "../panel.js";
import { startGame } from "../start-game.js";
import { display } from "./display.js";
import { page, setText } from "./elements.js";
import { showControls } from "./help.js";
import { listenForInput } from "./input.js";
import { Pace, busFrameRate } from "./pace.js";
import type { Saves } from "./saves.js";
import { playSound } from "./speaker.js";
import { type Whereabouts, returnTo, whereaboutsOf } from "./whereabouts.js";

export interface RunSettings {
  game: Game;
  pack: Pack;
  /** Without one: 320×240, every kind of input, and a bus that takes no time. */
  board: Board | undefined;
  saves: Saves;
  from?: Whereabouts;
  recorder?: Recorder;
  /** Hears where the player is, after each frame. */
  onFrame(whereabouts: Whereabouts): void;
  /** Hears what the game throws, which ends the run. */
  onError(error: unknown): void;
  signal: AbortSignal;
}

/** What a game is told of the board, or else of this browser. */
export function setupOf(board: Board | undefined): Setup {
  const hasMouse = !matchMedia("(pointer: coarse)").matches;
  return (
    board ?? { width: 320, height: 240, controls: hasMouse ? "keys" : "touch" }
  );
}

export function run(settings: RunSettings): void {
  const { game, pack, board, saves, from, recorder, signal } = settings;
  const { width, height, controls } = setupOf(board);
  const readInput = listenForInput({
    controls: board?.controls ?? "keys",
    screen: page.screen,
    pad: page.touchHelp,
    buttons: showControls(controls),
    signal,
  });
  document.body.toggleAttribute("data-board", board !== undefined);
  page.sound.hidden = board?.speaker === false;

  const screen = new Panel(width, height);
  const show = display(screen);
  const pace = new Pace(board);

  try {
    const app = startGame(game, {
      screen,
      pack,
      controls,
      load: saves.load,
      save: saves.save,
      play(sound) {
        const isOn = !page.sound.hidden && page.sound.ariaPressed === "true";
        if (isOn) playSound(sound);
      },
    });
    if (from) returnTo(app, from);

    const frame = (now: number, ticks: number) => {
      for (let i = 0; i < ticks; i++) {
        const input = readInput();
        recorder?.record(input);
        app.tick(input);
      }
      const before = screen.pixelsSent;
      app.draw();
      const pixels = screen.pixelsSent - before;
      pace.sent(now, pixels);
      if (board && pixels) {
        setText(page.bus, busFrameRate(board, pixels).toFixed(0));
      }
      show(app, now);
      settings.onFrame(whereaboutsOf(app));
    };
    const refresh = (now: number) => {
      if (signal.aborted) return;
      try {
        const ticks = pace.ticksDue(now);
        if (ticks > 0) frame(now, ticks);
        requestAnimationFrame(refresh);
      } catch (error) {
        settings.onError(error);
      }
    };
    requestAnimationFrame(refresh);
  } catch (error) {
    settings.onError(error);
  }
}
