import config from "mc/config";
import type { Rotation } from "../../boards/table.js";
import type { I2cChip } from "../input/probe.js";
import type { StickWiring } from "../input/stick.js";
import type { TouchClass } from "../input/touch.js";
import type { Xpt2046Wiring } from "../input/xpt2046.js";

/**
 * The manifest's `config`, as docs/wiring.md describes it. A setting from
 * mcconfig's command line arrives as a string.
 */
export interface Settings {
  readonly rotation: Rotation;
  readonly format: string;
  /** The rotation of touches, if it is not Poco's. */
  readonly touchRotation?: number | string;
  readonly calibrate?: Switch;
  /** A touch chip that only some of these boards have, to look for first. */
  readonly touchChip?: I2cChip;
  readonly xpt2046?: Xpt2046Wiring;
  /** A pin for each of A, B and C, or for any name in `Button`. */
  readonly buttons?: Readonly<Record<string, number>>;
  readonly stick?: StickWiring;
  /** What the board's own `button.a.read()` gives while it is pressed. */
  readonly buttonPressed?: number;
  /** The name of the SDK's audio module, "pins/audioout", if the board has a speaker. */
  readonly speaker?: string;
  readonly flat?: Switch;
  /** Draws only after a tick, however quick the board is, which saves power. */
  readonly ticksOnly?: Switch;
  readonly benchmark?: Switch;
  readonly testCard?: Switch;
  /** What was built, and with what, for benchmark mode's report. `pococaster flash` gives it. */
  readonly about?: readonly string[];
  /** The SDK makes this from the setting `touch`. */
  readonly Touch?: TouchClass;
}

type Switch = boolean | number | string;

export const settings = config as unknown as Settings;

export function isOn(value: Switch | undefined): boolean {
  return Boolean(value) && value !== "0" && value !== "false";
}
