/**
 * A device for mcsim: a 240×320 panel on its side, with a keyboard. mcsim gives
 * keys to a skin and not to the app, so this passes them on: see input/keys.ts.
 */
/* global Behavior, Field, Label, model, skins, styles, system */
import { ControlsColumn } from "ControlsPane";
import { DeviceBehavior, DeviceContainer, DeviceScreen } from "DevicePane";

const KEYS = {
  w: "Forward",
  s: "Back",
  a: "TurnLeft",
  d: "TurnRight",
  z: "StrafeLeft",
  c: "StrafeRight",
  r: "LookUp",
  f: "LookDown",
  " ": "Fire",
  e: "Use",
  b: "Special",
  m: "Map",
};

const HELP = [
  "W, S: walk    A, D: turn",
  "Z, C: step    R, F: look",
  "Space: fire    E: use",
  "B: special    M: map",
  "The mouse is a finger.",
];

function send(sign, key) {
  const name = KEYS[key.toLowerCase()];
  if (name) model.SCREEN.postMessage(sign + name);
}

class Keyboard extends DeviceBehavior {
  onKeyDown(container, key) {
    send("+", key);
  }
  onKeyUp(container, key) {
    send("-", key);
  }
}

/** Longer than the gap between a held key's repeats. */
const PRESS_MILLISECONDS = 130;

/** Only macOS gives mcsim key events. Elsewhere there is typing: each letter is a short press. */
class Typing extends Behavior {
  key = "";
  onDisplaying(field) {
    field.focus();
  }
  onStringChanged(field) {
    const key = field.string.at(-1);
    if (!key) return;
    if (key !== this.key) send("-", this.key);
    send("+", (this.key = key));
    field.time = 0;
    field.duration = PRESS_MILLISECONDS;
    field.start();
  }
  onFinished(field) {
    send("-", this.key);
    field.string = "";
  }
}

const ROW = { left: 10, right: 10, height: 24 };

export default {
  applicationName: ".*",
  title: "pococaster",
  Workers: {},
  ControlsTemplate: ControlsColumn.template(($) => ({
    contents: [
      ...HELP.map((string) =>
        Label($, { ...ROW, style: styles.controlValue, string }),
      ),
      system.platform !== "mac"
        ? Field($, {
            ...ROW,
            active: true,
            skin: skins.field,
            style: styles.field,
            placeholder: "Type here",
            Behavior: Typing,
          })
        : null,
    ],
  })),
  DeviceTemplate: DeviceContainer.template(($) => ({
    Behavior: Keyboard,
    width: 340,
    height: 260,
    skin: { fill: "#202028" },
    contents: [
      DeviceScreen($, {
        left: 10,
        width: 320,
        top: 10,
        height: 240,
        rotation: 90,
      }),
    ],
  })),
};
