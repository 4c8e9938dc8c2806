/** Finds what this build of the SDK offers. A module is loaded by name, since a board may lack it. */
import Modules from "modules";
import type Digital from "pins/digital";
import { type ButtonSources, openButtons } from "../input/buttons.js";
import type { PadSources } from "../input/pad.js";
import { SimulatorInput } from "../input/simulator.js";
import { type TouchClass, openTouchDriver } from "../input/touch.js";
import { wireXpt2046 } from "../input/xpt2046.js";
import { settings } from "./settings.js";
import { type AudioClass, type Play, openSpeaker } from "./speaker.js";
import type { Preferences } from "./storage.js";

/** The globals that a target's set-up may have made. */
interface Globals {
  screen: { context?: object; postMessage?: unknown };
  device?: { sensor?: { Touch?: TouchClass } };
  button?: ButtonSources["button"];
  Host?: { Button?: ButtonSources["hostButtons"] };
}

function optional<T>(name: string | undefined): T | undefined {
  return name && Modules.has(name) ? (Modules.importNow(name) as T) : undefined;
}

export function findPreferences(): Preferences | undefined {
  return optional("preference");
}

export function findSpeaker(): Play {
  const Audio = optional<AudioClass>(settings.speaker);
  try {
    if (Audio) return openSpeaker(Audio);
  } catch (error) {
    trace(`pococaster: no sound: ${(error as Error).message}\n`);
  }
  return silence;
}

function silence(): void {}

export function findInput(): Omit<PadSources, "placement"> {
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
  try {
    if (Touch) return { buttons, touches: openTouchDriver(Touch) };
  } catch (error) {
    // The T-Display S3 is sold with and without its touch panel.
    trace(`pococaster: no touch: ${(error as Error).message}\n`);
  }
  const isSimulator = screen.postMessage !== undefined;
  if (!isSimulator) return { buttons };

  const keys = new SimulatorInput();
  screen.context = keys;
  return { buttons, keys, touches: (visit) => keys.readTouches(visit) };
}
