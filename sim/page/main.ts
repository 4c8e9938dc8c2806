/** The simulator's page: its toolbar, and the link to the server that rebuilds the game. */
import { BOARDS } from "../../boards/table.js";
import { type Game, Pack, Recorder, type Setup } from "../../src/index.js";
import { packChecksum } from "../../src/pack/pack.js";
import { keepKeysForGame, onUse } from "../browser/focus.js";
import { showNotice } from "../browser/notices.js";
import {
  type Records,
  readRecords,
  scratchSaves,
  storedSaves,
} from "../browser/saves.js";
import { openShelf } from "../browser/shelf.js";
import { type Speaker, createSpeaker } from "../browser/speaker.js";
import { fitScreen } from "./display.js";
import { page } from "./elements.js";
import { fillBoards } from "./help.js";
import { showLegend } from "./marks.js";
import { showHalt, showStatus, showThrown } from "./messages.js";
import {
  RECORDING_RUNS,
  download,
  guardRecording,
  rescueRecording,
} from "./recording.js";
import { run, setupOf } from "./run.js";
import type { Standing } from "./standing.js";
import type { Status } from "./status.js";
import { watchLoops } from "./watchdog.js";

const POLL_MS = 250;

/** What the page leaves in its history entry, for itself to find after a reload. */
interface Carried {
  project: string;
  /** Of the player's own game: a recording leaves it alone. */
  standing?: Standing;
  /** What the saves are kept under, and the saves as this tab knows them. */
  shelf: string;
  seen: Records;
}

let carried: Carried | null = JSON.parse(history.state);
let recorder: Recorder | undefined;
/** Ends the run, which then says how the game stands. */
let stopper = new AbortController();

function carriedFor({ project, id }: Status): Carried {
  const shelf = id ? openShelf(id, () => project) : project;
  if (carried?.project !== project) carried = null;
  const seen = carried?.shelf === shelf ? carried.seen : readRecords(shelf);
  return { project, standing: carried?.standing, shelf, seen };
}

/** The bundle's entry. There is no game until one has been built. */
export async function start(loadGame?: () => Promise<unknown>): Promise<void> {
  // A reload by hand starts afresh.
  history.replaceState(null, "");
  new ResizeObserver(fitScreen).observe(page.stage);
  addEventListener("resize", fitScreen);
  watchLoops();
  keepKeysForGame();
  fillBoards();
  showLegend();
  const speaker = createSpeaker(page.sound);
  onUse(page.zoom, "click", () => {
    page.zoom.ariaPressed = String(page.zoom.ariaPressed !== "true");
  });

  const status = await followServer();
  rescueRecording();
  if (!loadGame) return;
  carried = carriedFor(status);
  try {
    const game = await loadGame();
    // The build has said why.
    if (typeof game !== "function") return;
    const bytes = await (await fetch("game.pack")).arrayBuffer();
    play(game as Game, status.code, bytes, speaker, carried);
  } catch (error) {
    await showThrown(error);
  }
}

function play(
  game: Game,
  code: number,
  bytes: ArrayBuffer,
  speaker: Speaker,
  state: Carried,
): void {
  const { shelf } = state;
  const pack = new Pack(bytes);
  const checksums = { code, pack: packChecksum(new Int32Array(bytes)) };
  let setup: Setup;

  /** Starts a run on the board that is chosen: a recording from the start, and otherwise as the game stood. */
  function goOn(): void {
    stopper.abort();
    stopper = new AbortController();
    showHalt();
    showNotice("resume");
    const board = BOARDS.find(({ id }) => id === page.board.value);
    setup = setupOf(board);
    run({
      game,
      pack,
      board,
      // A replay is played with nothing saved, so it is recorded that way too.
      saves: recorder
        ? scratchSaves(shelf, {})
        : storedSaves(shelf, state.seen),
      scratch: scratchSaves(shelf, state.seen),
      speaker,
      standing: recorder ? undefined : state.standing,
      keep: recorder ? undefined : (standing) => (state.standing = standing),
      recorder,
      onFrame() {
        if (recorder?.full && finishRecording()) goOn();
      },
      onError: showThrown,
      signal: stopper.signal,
    });
  }

  function restart(): void {
    stopper.abort();
    const { standing } = state;
    state.standing = undefined;
    state.seen = readRecords(shelf);
    showNotice("tabs");
    goOn();
    showNotice("resume", "The game has started afresh.", () => {
      stopper.abort();
      state.standing = standing;
      goOn();
    });
  }

  const recording = () =>
    recorder && { ...setup, ...checksums, replay: recorder.toReplay() };

  /** Downloads the recording. False if there is none. */
  function finishRecording(): boolean {
    const finished = recording();
    if (finished) download(finished);
    setRecorder(undefined);
    return finished !== undefined;
  }

  guardRecording(recording);
  onUse(page.restart, "click", () => {
    finishRecording();
    restart();
  });
  onUse(page.board, "change", () => {
    finishRecording();
    const { value } = page.board;
    history.replaceState(null, "", value ? `?board=${value}` : "/");
    goOn();
  });
  onUse(page.record, "click", () => {
    if (finishRecording()) return goOn();
    setRecorder(new Recorder(RECORDING_RUNS));
    showNotice("recording");
    goOn();
  });
  goOn();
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
  stopper.abort();
  history.replaceState(JSON.stringify(carried), "");
  location.reload();
}
