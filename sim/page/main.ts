/** The simulator's page: its toolbar, and the link to the server that rebuilds the game. */
import { BOARDS } from "../../host/boards.js";
import { type Game, Pack, Recorder, type Setup } from "../../src/index.js";
import { packChecksum } from "../../src/pack/pack.js";
import { headlessMachine } from "../headless.js";
import { fitScreen } from "./display.js";
import { page } from "./elements.js";
import { showHalt, showNotice, showStatus, showThrown } from "./messages.js";
import { RECORDING_RUNS, download } from "./recording.js";
import { run, setupOf } from "./run.js";
import { storedSaves } from "./saves.js";
import type { Status } from "./status.js";
import type { Whereabouts } from "./whereabouts.js";

const POLL_MS = 250;

/** What the page leaves in its history entry, for itself to find after a reload. */
interface Carried {
  project: string;
  whereabouts?: Whereabouts;
  muted: boolean;
}

let carried: Carried | null = history.state;
let recorder: Recorder | undefined;

/** The bundle's entry. There is no game until one has been built. */
export async function start(loadGame?: () => Promise<unknown>): Promise<void> {
  // A reload by hand starts afresh.
  history.replaceState(null, "");
  new ResizeObserver(fitScreen).observe(page.stage);
  addEventListener("resize", fitScreen);
  fillBoards();
  page.sound.ariaPressed = String(!carried?.muted);
  for (const button of [page.sound, page.zoom]) {
    onUse(button, "click", () => {
      button.ariaPressed = String(button.ariaPressed !== "true");
    });
  }

  const { project } = await followServer();
  if (!loadGame) return;
  if (carried?.project !== project) carried = { project, muted: false };
  try {
    const game = await loadGame();
    if (typeof game !== "function") {
      throw new TypeError("the game's module must export a Game by default");
    }
    const bytes = await (await fetch("game.pack")).arrayBuffer();
    play(game as Game, bytes, carried);
  } catch (error) {
    await showThrown(error);
  }
}

function play(game: Game, bytes: ArrayBuffer, state: Carried): void {
  const pack = new Pack(bytes);
  const checksum = packChecksum(new Int32Array(bytes));
  const stored = storedSaves(state.project, (text) => showNotice("save", text));
  let stopper = new AbortController();
  let setup: Setup;

  function restart(from?: Whereabouts): void {
    stopper.abort();
    stopper = new AbortController();
    state.whereabouts = from;
    showHalt();
    const board = BOARDS.find(({ id }) => id === page.board.value);
    setup = setupOf(board);
    run({
      game,
      pack,
      board,
      // A replay is played with nothing saved, so it is recorded that way too.
      saves: recorder ? headlessMachine(pack) : stored,
      from,
      recorder,
      onFrame(whereabouts) {
        state.whereabouts = whereabouts;
        if (recorder?.full) finishRecording();
      },
      onError: showThrown,
      signal: stopper.signal,
    });
  }

  /** Downloads the recording. False if there is none. */
  function finishRecording(): boolean {
    if (!recorder) return false;
    download({ ...setup, pack: checksum, replay: recorder.toReplay() });
    setRecorder(undefined);
    return true;
  }

  onUse(page.restart, "click", () => {
    recorder?.clear();
    restart();
  });
  onUse(page.board, "change", () => {
    finishRecording();
    const { value } = page.board;
    history.replaceState(null, "", value ? `?board=${value}` : "/");
    restart(state.whereabouts);
  });
  onUse(page.record, "click", () => {
    const wasRecording = finishRecording();
    if (!wasRecording) setRecorder(new Recorder(RECORDING_RUNS));
    restart(wasRecording ? state.whereabouts : undefined);
  });
  restart(state.whereabouts);
}

function fillBoards(): void {
  const wanted = new URLSearchParams(location.search).get("board");
  for (const { id, name, width, height } of BOARDS) {
    const label = `${name}: ${width}×${height}`;
    page.board.add(new Option(label, id, false, id === wanted));
  }
}

/** Acts on a widget, and then gives the keyboard back to the game. */
function onUse(widget: HTMLElement, type: string, action: () => void): void {
  widget.addEventListener(type, () => {
    action();
    page.screen.focus({ preventScroll: true });
  });
}

function setRecorder(next: Recorder | undefined): void {
  recorder = next;
  page.record.ariaPressed = String(next !== undefined);
  page.record.textContent = next ? "Stop and download" : "Record";
}

/** Asks after the server from now on, and reloads for a new build. Resolves with its first answer. */
function followServer(): Promise<Status> {
  return new Promise((resolve) => {
    const poll = async () => {
      try {
        const status: Status = await (await fetch("status")).json();
        const isOld = status.build !== document.documentElement.dataset.build;
        if (isOld && !recorder) return reload();
        const waiting = "The game will reload when this recording ends.";
        showNotice("server", isOld ? waiting : "");
        showStatus(status);
        resolve(status);
      } catch {
        showNotice("server", "The server has stopped, so edits will not show.");
      }
      setTimeout(poll, POLL_MS);
    };
    void poll();
  });
}

function reload(): void {
  const muted = page.sound.ariaPressed !== "true";
  history.replaceState({ ...carried, muted }, "");
  location.reload();
}
