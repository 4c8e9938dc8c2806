/** From a screen and a game to a running game: the pack, calibration, and then frames. */
import Resource from "Resource";
import Time from "time";
import type { App, Game, Screen } from "../../src/app/app.js";
import { Clock } from "../../src/app/clock.js";
import { Pack } from "../../src/pack/pack.js";
import { startCalibration } from "../input/calibration.js";
import { Pad } from "../input/pad.js";
import {
  type Placement,
  calibratedPlacement,
  rotatedPlacement,
} from "../input/placement.js";
import type { Touches } from "../input/touch.js";
import { findInput, findPreferences, findSpeaker } from "./hardware.js";
import { type Step, loop } from "./loop.js";
import { showMessage } from "./message.js";
import { isOn, settings } from "./settings.js";
import { type Storage, openStorage } from "./storage.js";

const PACK = "game.pack";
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

export function launch(screen: Screen, game: Game): void {
  loop(screen, () => {
    const pack = openPack();
    const notices: string[] = [];
    let started = false;
    const storage = openStorage(findPreferences(), (message) => {
      trace(`pococaster: ${message}\n`);
      if (!started) notices.push(message);
    });
    const input = findInput();
    placeTouches(screen, input.touches, storage, (placement) => {
      const pad = new Pad(screen, { ...input, placement });
      const { controls } = pad;
      const play = findSpeaker();
      const app = game({ screen, pack, controls, play, ...storage });
      started = true;
      if (notices.length) showMessage(screen, notices);
      loop(screen, frames(app, pad), notices.length ? NOTICE_MILLISECONDS : 0);
    });
    return undefined;
  });
}

/** Calibrates if the board needs it and it has not been done, or a finger is held down at power-on. */
function placeTouches(
  screen: Screen,
  touches: Touches | undefined,
  storage: Storage,
  then: (placement: Placement) => void,
): void {
  const { rotation, touchRotation = rotation } = settings;
  // An XPT2046 gives readings, and not pixels.
  if (!touches || !(settings.xpt2046 || isOn(settings.calibrate))) {
    return then(rotatedPlacement(Number(touchRotation), screen));
  }
  const name = `touch ${rotation} ${screen.width} ${screen.height}`;
  const saved = calibratedPlacement(storage.load(name) ?? [], screen);
  let held = false;
  touches(() => (held = true));
  if (saved && !held) return then(saved);

  const step = startCalibration(screen, touches);
  loop(screen, () => {
    const readings = step();
    if (!readings) return CALIBRATION_MILLISECONDS;
    storage.save(name, readings);
    then(calibratedPlacement(readings, screen)!);
    return undefined;
  });
}

function frames(app: App, pad: Pad): Step {
  const clock = new Clock();
  let last: number | undefined;
  return () => {
    const now = Time.ticks;
    let ticks = last === undefined ? 1 : clock.advance(Time.delta(last, now));
    last = now;
    if (ticks > 0) {
      pad.poll();
      while (ticks-- > 0) app.tick(pad.next());
      app.draw();
    }
    return clock.wait - Time.delta(now);
  };
}
