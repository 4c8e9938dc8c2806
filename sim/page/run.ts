/** One run of a game on the simulator's page, until it is stopped or throws. */
import type { Board } from "../../boards/table.js";
import {
  type Game,
  type Machine,
  Mixer,
  type Pack,
  type Recorder,
  type Setup,
} from "../../src/index.js";
import { listenForInput } from "../browser/input.js";
import { browserSetup, runLoop } from "../browser/loop.js";
import { showNotice } from "../browser/notices.js";
import { Pace, busFrameRate } from "../browser/pace.js";
import type { Saves } from "../browser/saves.js";
import { SAMPLE_RATE, type Speaker } from "../browser/speaker.js";
import { wishes } from "../browser/wishes.js";
import { Panel } from "../panel.js";
import { startGame } from "../start-game.js";
import { display, fitScreen } from "./display.js";
import { page, setText } from "./elements.js";
import { showControls } from "./help.js";
import { type Standing, standingOf, takeUp } from "./standing.js";
import { type Values, withVariables } from "./variables.js";

export interface RunSettings {
  game: Game;
  pack: Pack;
  /** Without one: 320×240, every kind of input, and a bus that takes no time. */
  board: Board | undefined;
  saves: Saves;
  /** A copy of the saves as this tab knows them, which is never stored. */
  scratch: Saves;
  speaker: Speaker;
  /** What the run goes on from. Without one, the game starts as it does when it is switched on. */
  standing?: Standing;
  /** Hears how the game stands: now and then, and as the run is stopped. */
  keep?(standing: Standing): void;
  recorder?: Recorder;
  onFrame(): void;
  /** Hears what the game throws, which ends the run. */
  onError(error: unknown): void;
  signal: AbortSignal;
}

/** What a game is told of the board, or else of this browser. */
export function setupOf(board: Board | undefined): Setup {
  return board ?? browserSetup();
}

export function run(settings: RunSettings): void {
  const { board, recorder, signal, onError } = settings;
  const { width, height, controls } = setupOf(board);
  Object.assign(page.screen, { width, height });
  const readInput = listenForInput({
    controls: board?.controls ?? "keys",
    screen: page.screen,
    pads: [showControls(controls)],
    signal,
  });
  document.body.toggleAttribute("data-board", board !== undefined);
  page.sound.hidden = board?.speaker === false;
  fitScreen();
  const show = display();

  try {
    const { app, screen, mixer, changedVariables } = switchOn(settings);
    const keep = () => settings.keep?.(standingOf(app, changedVariables()));
    const keepOften = whenAffordable(keep);
    signal.addEventListener("abort", keep);
    showControls(controls, app.buttons);
    runLoop({
      app: {
        tick(input) {
          recorder?.record(input);
          app.tick(input);
        },
        draw: () => app.draw(),
      },
      screen,
      canvas: page.screen,
      pace: new Pace(board),
      readInput,
      onFrame(now, pixels) {
        if (board && pixels) {
          setText(page.bus, busFrameRate(board, pixels).toFixed(0));
        }
        if (board?.speaker !== false) settings.speaker(mixer);
        show(app, now);
        keepOften();
        settings.onFrame();
      },
      onError(error) {
        // A tick that has thrown is half done, so what was kept before it stands.
        signal.removeEventListener("abort", keep);
        onError(error);
      },
      signal,
    });
  } catch (error) {
    onError(error);
  }
}

/** Returns a function that calls `work`, unless that would then take more than a fiftieth of the time. */
function whenAffordable(work: () => void): () => void {
  let dueAt = 0;
  return () => {
    const start = performance.now();
    if (start < dueAt) return;
    work();
    dueAt = start + (performance.now() - start) * 50;
  };
}

/**
 * Starts the game, and brings it to its standing. On the way it may load its first
 * level, so nothing that it saves then is stored, and only music that repeats plays on.
 */
function switchOn(settings: RunSettings) {
  const { game, pack, board, standing } = settings;
  const { width, height, controls } = setupOf(board);
  const screen = new Panel(width, height, pack);
  screen.onWarning = (message) => showNotice(message, `Warning: ${message}.`);
  const mixer = new Mixer(pack, SAMPLE_RATE);
  let saves = standing ? settings.scratch : settings.saves;
  const machine = {
    screen,
    pack,
    controls,
    ...wishes,
    load: (name) => saves.load(name),
    save: (name, values) => saves.save(name, values),
    play: (sound, volume, options) => mixer.play(sound, volume, options),
  } satisfies Machine;

  const [app, readVariables] = withVariables(
    () => startGame(game, machine),
    [machine, screen],
  );
  const first = readVariables();
  const changedVariables = (): Values =>
    Object.fromEntries(
      Object.entries(readVariables()).filter(
        ([path, now]) => first[path] !== now,
      ),
    );

  if (standing) {
    // This stays if the game throws.
    showNotice(
      "resume",
      "The game was being put back as it stood. Restart starts it afresh.",
    );
    showNotice("resume", takeUp(app, standing, readVariables).join(" "));
    mixer.skipAhead();
    saves = settings.saves;
  }
  return { app, screen, mixer, changedVariables };
}
