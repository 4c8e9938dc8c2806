/**
 * A device for mcsim: a 240×320 panel on its side, with a keyboard. mcsim gives
 * keys to a skin and not to the app, so this passes them on: see input/simulator.ts.
 */
/* global Field, system */
import { ControlsColumn, InfoRow } from "ControlsPane";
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
  j: "Jump",
};

const HELP = {
  Walk: "W, S",
  Turn: "A, D",
  Step: "Z, C",
  Look: "R, F",
  "Fire, use": "Space, E",
  "Special, map": "B, M",
  Touch: "The mouse",
};

class Keyboard extends DeviceBehavior {
  onKeyDown(content, key) {
    this.send(content, "+", key);
  }
  onKeyUp(content, key) {
    this.send(content, "-", key);
  }
  send(content, sign, key) {
    const name = KEYS[key.toLowerCase()];
    if (name) this.postMessage(content, sign + name);
  }
}

/** Longer than the gap between a held key's repeats. */
const PRESS_MILLISECONDS = 130;

/** Only macOS gives mcsim key events. Elsewhere there is typing: each letter is a short press. */
class Typing extends Keyboard {
  key = "";
  onDisplaying(field) {
    field.focus();
  }
  onStringChanged(field) {
    const key = field.string.at(-1);
    if (!key) return;
    if (key !== this.key) this.onKeyUp(field, this.key);
    this.key = key;
    this.onKeyDown(field, key);
    field.duration = PRESS_MILLISECONDS;
    field.time = 0;
    field.start();
  }
  onFinished(field) {
    this.onKeyUp(field, this.key);
    field.string = "";
  }
}

const TYPING = {
  left: 10,
  right: 10,
  height: 30,
  active: true,
  skin: { fill: ["white", "silver"] },
  style: { color: ["black", "black"] },
  placeholder: "Type here",
  Behavior: Typing,
};

// mcsim turns the device where Poco turns the picture, so its 270 shows Poco's 90 upright.
export default {
  applicationName: ".*",
  title: "pococaster",
  Workers: {},
  ControlsTemplate: ControlsColumn.template(($) => ({
    contents: [
      Object.entries(HELP).map(([label, value]) => InfoRow({ label, value })),
      system.platform === "mac" ? [] : Field($, TYPING),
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
        rotation: 270,
      }),
    ],
  })),
};
