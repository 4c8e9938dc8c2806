/** What a board's speaker makes of the samples that "pins/audioout" is given. */
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { runTool } from "../../../tools/boards/sdk/sdk.js";
import { sdk } from "./build.js";

const DRIVER = fs.readFileSync(
  path.join(sdk.root, "modules/pins/i2s/audioout.c"),
  "utf8",
);

/** The driver's settings, from the build's defines and its own defaults. */
function settingsOf({ work, read }) {
  const [, chip] = read("makefile").match(/^ESP32_SUBCLASS = (\w+)/m) ?? [];
  const isOriginal = (chip ?? "esp32") === "esp32";
  const defaults = DRIVER.slice(0, DRIVER.indexOf("#if defined(__APPLE__)"));
  const names = ["I2S_PDM", "I2S_DAC", "I2S_BITSPERSAMPLE", "VOLUME_DIVIDER"];
  const source = `#include <stdio.h>
    #include "mc.defines.h"
    #define __ets__
    #define ESP32 ${isOriginal ? 1 : 3}
    ${defaults.replace(/#include.*/g, "")}
    int main(void) { ${names.map((name) => `printf("%d ", MODDEF_AUDIOOUT_${name});`).join("")} }`;
  fs.writeFileSync(path.join(work, "audio-settings.c"), source);
  runTool(sdk, "cc", ["audio-settings.c", "-o", "audio-settings"], work);
  const [pdm, dac, bits, divider] = runTool(sdk, "./audio-settings", [], work)
    .split(" ")
    .map(Number);
  return { isI2s: !pdm && !dac, bits, divider, isOriginal };
}

export function heardFrom(build, samples) {
  const { isI2s, bits, divider, isOriginal } = settingsOf(build);
  const mixed = samples.map((sample) => (sample * (256 / divider)) >> 8);
  if (!isI2s) return mixed;

  // If the driver comes to send Philips frames, its samples should no longer be halved.
  expect(DRIVER.match(/bit_shift = \w+/g)).to.deep.equal(["bit_shift = false"]);
  expect(DRIVER).to.match(/BITSPERSAMPLE == 32\n[^#]*msb_right = false/);
  // ESP-IDF's manual, "STD TX Mode": with msb_right, an ESP32 swaps each pair.
  const isSwapped = isOriginal && bits !== 32;
  const sent = mixed.map((_, i) => mixed[isSwapped ? i ^ 1 : i]);
  // An amplifier starts to read a clock later than the driver starts to send.
  return sent.map((sample) => (sample << 17) >> 16);
}
