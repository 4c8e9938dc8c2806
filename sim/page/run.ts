/** One run of a game on the simulator's page, until it is stopped or throws. */
import type { Board } from "../../boards/table.js";
import {
  type App,
  type Game,
  type Machine,
  Mixer,
  type Pack,
  type Recorder,
  type Setup,
} from "../../src/index.js";
import { listenForInput, wantPointer } from "../browser/input.js";
import { browserSetup, runLoop } from "../browser/loop.js";
import { showNotice } from "../browser/notices.js";
import { Pace, busFrameRate } from "../browser/pace.js";
import { type Saves, readRecords, scratchSaves } from "../browser/saves.js";
import { SAMPLE_RATE, type Speaker } from "../browser/speaker.js";
import { Panel } from "../panel.js";
import { startGame } from "../start-game.js";
import { display, fitScreen } from "./display.js";
import { page, setText } from "./elements.js";
import { showControls } from "./help.js";
import {
  type Journal,
  catchUp,
  isFull,
  newJournal,
  tickAndNote,
} from "./journal.js";
import { returnTo } from "./whereabouts.js";

export interface RunSettings {
  game: Game;
  pack: Pack;
  /** What its saves are kept under. */
  project: string;
  /** Without one: 320×240, every kind of input, and a bus that takes no time. */
  board: Board | undefined;
  saves: Saves;
  speaker: Speaker;
  /** What has been played so far. The run goes on from its end, and adds to it. */
  journal: Journal;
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
  const { board, journal, recorder, signal, onError } = settings;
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
    const { app, screen, mixer } = resume(settings);
    runLoop({
      app: {
        tick(input) {
          recorder?.record(input);
          tickAndNote(journal, app, input, controls);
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
        settings.onFrame();
      },
      onError,
      signal,
    });
  } catch (error) {
    onError(error);
  }
}

/** Switches the game on, and plays the journal again, storing nothing. Of its sounds, only music that repeats is left playing. */
function resume(settings: RunSettings): {
  app: App;
  screen: Panel;
  mixer: Mixer;
} {
  const { game, pack, project, board, journal } = settings;
  const { width, height, controls } = setupOf(board);
  const screen = new Panel(width, height, pack);
  screen.onWarning = (message) => showNotice(message, `Warning: ${message}.`);
  const mixer = new Mixer(pack, SAMPLE_RATE);
  let isLive = journal.ticks === 0;
  const scratch = scratchSaves(project, journal.records);
  const saves = () => (isLive ? settings.saves : scratch);
  const machine = {
    screen,
    pack,
    controls,
    wantPointer,
    load: (name) => saves().load(name),
    save: (name, values) => saves().save(name, values),
    play: (sound, volume, options) => mixer.play(sound, volume, options),
  } satisfies Machine;

  const app = startGame(game, machine);
  const wasFull = isFull(journal);
  if (wasFull || !catchUp(journal, app, (then) => (machine.controls = then))) {
    const cause = wasFull
      ? "The game has run too long to be played again from its start"
      : "The game now goes another way than you played it";
    showNotice(
      "resume",
      `${cause}: only your place and its bookmark are kept.`,
    );
    Object.assign(journal, newJournal(readRecords(project), journal.now));
    return resume(settings);
  }
  machine.controls = controls;
  if (!isLive) returnTo(app, { pose: journal.now?.pose });
  if (!isLive) mixer.skipAhead();
  isLive = true;
  return { app, screen, mixer };
}
