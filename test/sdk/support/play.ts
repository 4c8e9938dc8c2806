/** Plays a built app in the windowless runner, and the same game on Node. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { Button } from "../../../src/index.js";
import { buildRunner } from "./build.js";

/** Where a pixel of the landscape screen is on the panel, as Poco's documentation turns it. */
export function onPanel(rotation, { width, height }, x, y) {
  return {
    0: [x, y],
    90: [height - 1 - y, x],
    180: [width - 1 - x, height - 1 - y],
    270: [y, width - 1 - x],
  }[rotation];
}

const BEGAN = 0;
const ENDED = 2;

/** The commands that leave just these fingers, each an [x, y] of the screen, on the panel. */
export function fingers(app, size, points) {
  return [0, 1].flatMap((id) => [
    `touch ${ENDED} ${id} 0 0`,
    ...(points[id]
      ? [
          `touch ${BEGAN} ${id} ${onPanel(app.rotation, size, ...points[id]).join(" ")}`,
        ]
      : []),
  ]);
}

/** The messages of a skin whose keys go from one input to another. */
export function keys(from, to) {
  return Object.entries(Button)
    .filter(([, bit]) => (from ^ to) & bit)
    .map(([name, bit]) => `message ${to & bit ? "+" : "-"}${name}`);
}

const savesOf = (app) => path.join(app.folder, "modpreferences.json");

export function readSaves(app) {
  return JSON.parse(fs.readFileSync(savesOf(app), "utf8"));
}

/** The first turn starts the game, and each later one is a tick and a frame. See runner.c. */
export function play(app, size, commands, { saves = {}, realTime, mod } = {}) {
  const { width, height } = size;
  const panel = app.rotation % 180 ? [height, width] : [width, height];
  const file = `${app.library}.frames`;
  fs.writeFileSync(savesOf(app), JSON.stringify(saves));
  const result = spawnSync(
    buildRunner(),
    [app.library, ...panel.map(String), file, ...(mod ? [mod] : [])],
    {
      input: commands.flat(Infinity).join("\n") + "\n",
      encoding: "utf8",
      env: realTime ? { RUNNER_REAL_TIME: "1" } : {},
      timeout: 300_000,
    },
  );
  expect(
    result.status,
    `${result.signal} ${result.stdout}${result.stderr}`,
  ).to.equal(0);

  const all = new Uint16Array(new Uint8Array(fs.readFileSync(file)).buffer);
  const order = Array.from({ length: width * height }, (_, i) => {
    const [x, y] = onPanel(
      app.rotation,
      size,
      i % width,
      Math.floor(i / width),
    );
    return y * panel[0] + x;
  });
  const frames = [];
  for (let start = 0; start < all.length; start += order.length) {
    frames.push(Uint16Array.from(order, (at) => all[start + at]));
  }
  const lines = result.stdout.split("\n").filter(Boolean);
  return {
    frames,
    console: lines.filter((line) => !line.startsWith("status ")),
    statuses: lines
      .filter((line) => line.startsWith("status "))
      .map((line) => {
        const [, time, pixelsSent, heapBytes] = line.split(" ").map(Number);
        return { time, pixelsSent, heapBytes };
      }),
  };
}

export function expectFrames(actual, expected, { width }) {
  expect(actual.length, "frames").to.equal(expected.length).and.be.above(0);
  actual.forEach((frame, number) => {
    const at = frame.findIndex((pixel, i) => pixel !== expected[number][i]);
    const place = `frame ${number}, pixel (${at % width}, ${Math.floor(at / width)})`;
    expect(frame[at], place).to.equal(expected[number][at]);
  });
}
