/** From a screen and a game to a running game: the pack, calibration, and then frames. */
import Resource from "Resource";
import Time from "time";
import type { App, Game } from "../../src/app/app.js";
import type { Screen } from "../../src/paint/screen.js";
import { Clock, SHORTEST_FRAME } from "../../src/app/clock.js";
import { Pack } from "../../src/pack/pack.js";
import { Pad } from "../input/pad.js";
import {
  type Placement,
  calibratedPlacement,
  rotatedPlacement,
} from "../input/placement.js";
import type { Touches } from "../input/touch.js";
import { startCalibration } from "./calibration.js";
import "./console.js";
import { findInput, findPreferences, findSpeaker } from "./hardware.js";
import { type Step, loop } from "./loop.js";
import { showMessage } from "./message.js";
import { isOn, settings } from "./settings.js";
import { openSound } from "./sound.js";
import { type Storage, openStorage } from "./storage.js";

const PACK = "game.pack";
/** `pococaster pack` writes this beside the pack, and a manifest that names the one takes both. */
const OWNERS = "game.pack.name";
/** The owner of what is saved for every game, such as calibration. No game has this id. */
export const BOARD = "/";
const NOTICE_MILLISECONDS = 2500;
const CALIBRATION_MILLISECONDS = 20;

export function openPack(): Pack {
  if (!Resource.exists(PACK)) {
    throw new Error(
      `there is no ${PACK}: run "pococaster pack", then build again`,
    );
  }
  return new Pack(new Resource(PACK) as unknown as ArrayBuffer);
}

/** The game's id, and then the names that it saved under before it had one. */
function ownersOfSaves(): string[] {
  if (!Resource.exists(OWNERS)) return [""];
  return String.fromArrayBuffer(new Resource(OWNERS).slice(0)).split("\n");
}

export function launch(screen: Screen, game: Game): void {
  openBoard(screen, (_, start) => start(game, openPack(), ownersOfSaves()));
}

/** Runs a game from now on. `owners` are those of its saves, as `openStorage` takes them. */
export type Start = (game: Game, pack: Pack, owners: readonly string[]) => void;

/** Calls `then` once the controls are ready. */
export function openBoard(
  screen: Screen,
  then: (pad: Pad, start: Start) => void,
): void {
  // A panel stays dark until it has a first picture, and a game may be slow to make its own.
  showMessage(screen, ["LOADING"]);
  loop(screen, () => {
    const notices: string[] = [];
    let started = false;
    const storageOf = (owners: readonly string[]) =>
      openStorage(findPreferences(), owners, (message) => {
        trace(`pococaster: ${message}\n`);
        if (!started) notices.push(message);
      });
    const input = findInput();
    placeTouches(screen, input.touches, storageOf([BOARD]), (placement) => {
      const pad = new Pad(screen, { ...input, placement });
      const { controls, wantTaps } = pad;
      then(pad, (game, pack, owners) => {
        screen.pack = pack;
        const { play, feed } = openSound(pack, findSpeaker());
        const storage = storageOf(owners);
        blank(screen);
        const app = game({
          screen,
          pack,
          controls,
          wantTaps,
          play,
          ...storage,
        });
        started = true;
        if (notices.length) showMessage(screen, notices);
        loop(
          screen,
          frames(screen, app, pad, feed),
          notices.length ? NOTICE_MILLISECONDS : 0,
        );
      });
    });
    return undefined;
  });
}

/** Every host gives a game a black screen, and a game need not draw on all of it. */
function blank(screen: Screen): void {
  screen.begin(0, 0, screen.width, screen.height);
  screen.fill(0, 0, 0, screen.width, screen.height);
  screen.end();
}

function calibrationName({ width, height }: Screen): string {
  return `touch ${settings.rotation} ${width} ${height}`;
}

/** Undefined if the board needs calibration and it has not been done, or a finger is held down to ask for it. */
export function knownPlacement(
  screen: Screen,
  touches: Touches | undefined,
  storage: Storage,
): Placement | undefined {
  const { rotation, touchRotation = rotation } = settings;
  // An XPT2046 gives readings, and not pixels.
  if (!touches || !(settings.xpt2046 || isOn(settings.calibrate))) {
    return rotatedPlacement(Number(touchRotation), screen);
  }
  const readings = storage.load(calibrationName(screen)) ?? [];
  let held = false;
  touches(() => (held = true));
  return held ? undefined : calibratedPlacement(readings, screen);
}

/** Calibrates first, if the placement is not known. */
export function placeTouches(
  screen: Screen,
  touches: Touches | undefined,
  storage: Storage,
  then: (placement: Placement) => void,
): void {
  const known = knownPlacement(screen, touches, storage);
  if (known) return then(known);

  const step = startCalibration(screen, touches!);
  loop(screen, () => {
    const readings = step();
    if (!readings) return CALIBRATION_MILLISECONDS;
    storage.save(calibrationName(screen), readings);
    then(calibratedPlacement(readings, screen)!);
    return undefined;
  });
}

export function frames(
  screen: Screen,
  app: App,
  pad: Pad,
  feed: (elapsed: number) => void,
): Step {
  const clock = (screen.time = new Clock());
  const isTicksOnly = isOn(settings.ticksOnly);
  let last: number | undefined;
  return () => {
    const now = Time.ticks;
    const elapsed = last === undefined ? clock.wait : Time.delta(last, now);
    let ticks = last === undefined ? 1 : clock.advance(elapsed);
    last = now;
    if (ticks > 0 || clock.isSmooth) {
      if (ticks > 0) pad.poll();
      while (ticks-- > 0) app.tick(pad.next());
      // Before drawing, which is most of a frame, so that a sound starts sooner.
      feed(elapsed);
      app.draw();
      if (!isTicksOnly) clock.noteFrame(Time.delta(now));
    }
    return (clock.isSmooth ? SHORTEST_FRAME : clock.wait) - Time.delta(now);
  };
}
