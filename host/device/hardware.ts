/** Finds what this build of the SDK offers. A module is loaded by name, since a board may lack it. */
import Modules from "modules";
import type Digital from "pins/digital";
import Timer from "timer";
import { type ButtonSources, openButtons } from "../input/buttons.js";
import type { PadSources } from "../input/pad.js";
import { type I2cBoard, answers } from "../input/probe.js";
import { SimulatorInput } from "../input/simulator.js";
import { type AnalogClass, type Stick, openStick } from "../input/stick.js";
import { type TouchClass, openTouchDriver } from "../input/touch.js";
import { wireXpt2046 } from "../input/xpt2046.js";
import { settings } from "./settings.js";
import { type AudioClass, type Speaker, openSpeaker } from "./speaker.js";
import type { Preferences } from "./storage.js";

/** The globals that a target's set-up may have made. */
interface Globals {
  screen: { context?: object; postMessage?: unknown };
  device?: I2cBoard & { sensor?: { Touch?: TouchClass } };
  button?: ButtonSources["button"];
  Host?: { Button?: ButtonSources["hostButtons"] };
}

function optional<T>(name: string | undefined): T | undefined {
  return name && Modules.has(name) ? (Modules.importNow(name) as T) : undefined;
}

export function findPreferences(): Preferences {
  return Modules.importNow("preference") as Preferences;
}

export function findSpeaker(): Speaker | undefined {
  const Audio = optional<AudioClass>(settings.speaker);
  if (Audio && !Audio.RawSamples) {
    trace(`pococaster: no sound: set "speaker" to "pins/audioout"\n`);
    return undefined;
  }
  try {
    if (Audio) return openSpeaker(Audio);
  } catch (error) {
    trace(`pococaster: no sound: ${(error as Error).message}\n`);
  }
  return undefined;
}

function findStick(): Stick | undefined {
  if (!settings.stick) return undefined;
  const Analog = optional<AnalogClass>("embedded:io/analog");
  if (Analog) return openStick(Analog, settings.stick);
  // The simulator has no pins, and plays the same manifest without the stick.
  trace(`pococaster: no stick: include $(IO)/analog/manifest.json\n`);
  return undefined;
}

export function findInput(): Omit<PadSources, "placement"> {
  return { ...findButtonsAndTouch(), stick: findStick() };
}

function findButtonsAndTouch(): Omit<PadSources, "placement"> {
  const { screen, device, button, Host } = globalThis as unknown as Globals;
  const Pin = optional<typeof Digital>("pins/digital");
  const buttons = openButtons({
    button,
    pressedValue: settings.buttonPressed ?? 0,
    hostButtons: Host?.Button,
    pins: settings.buttons,
    openPin: Pin && ((pin) => new Pin(pin, Pin.InputPullUp)),
  });

  const Touch =
    Pin && settings.xpt2046
      ? wireXpt2046(Pin, settings.xpt2046)
      : (settings.Touch ?? device?.sensor?.Touch);
  const { touchChip } = settings;
  if (touchChip && device && !answers(device, touchChip, Timer.delay)) {
    trace("pococaster: no touch: its chip does not answer\n");
    return { buttons };
  }
  try {
    if (Touch) return { buttons, touches: openTouchDriver(Touch) };
  } catch (error) {
    trace(`pococaster: no touch: ${(error as Error).message}\n`);
  }
  const isSimulator = screen.postMessage !== undefined;
  if (!isSimulator) return { buttons };

  const keys = new SimulatorInput();
  screen.context = keys;
  return { buttons, keys, touches: (visit) => keys.readTouches(visit) };
}
