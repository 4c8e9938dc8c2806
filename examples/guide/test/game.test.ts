import assert from "node:assert/strict";
import { test } from "node:test";
import { Button, cellOf } from "pococaster";
import { headlessMachine, loadProject } from "pococaster/tools";
import game from "../game.js";

test("the ghost sends the player back to the start", async () => {
  const { pack } = await loadProject(".");
  const app = game(headlessMachine(pack));
  for (let i = 0; i < 32; i++) app.tick(Button.Forward);
  assert.equal(cellOf(app.player!.x), 5);
  for (let i = 0; i < 200; i++) app.tick(0);
  assert.equal(cellOf(app.player!.x), 1);
});
