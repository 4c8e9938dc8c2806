import assert from "node:assert/strict";
import { test } from "node:test";
import { Button, cellOf } from "pococaster";
import { headlessMachine, loadProject } from "pococaster/tools";
import game from "../game.js";

const { pack } = await loadProject(".");

/** Starts the game with no display. The player walks a cell in 8 ticks, and turns 90° in 30. */
function switchOn() {
  const machine = headlessMachine(pack);
  const app = game(machine);
  const hold = (input: number, ticks: number) => {
    for (let i = 0; i < ticks; i++) app.tick(input);
    app.draw();
  };
  return { machine, app, hold };
}

test("the door stays shut without the key", () => {
  const { app, hold } = switchOn();
  hold(Button.Forward, 2 * 8);
  hold(Button.TurnRight, 30);
  hold(Button.Forward, 90);
  assert.equal(cellOf(app.player!.y), 4);
});

test("the key opens the way to the exit, and the game is saved", () => {
  const { machine, hold } = switchOn();
  hold(Button.Forward, 9 * 8);
  hold(Button.Back, 7 * 8);
  hold(Button.TurnRight, 30);
  hold(Button.Forward, 90);
  assert.equal(machine.sounds.length, 2);
  assert.ok(machine.load("game"));
});
