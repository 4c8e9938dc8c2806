/** The game that hosts run on a level by itself: walk it, open its doors, find its keys and exit. */
import { MAX_KEY } from "../level/plan.js";
import { KEY_COLOURS } from "../map/colours.js";
import { drawMap } from "../map/map.js";
import { rgb } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import { TEXT_HEIGHT, drawText, textWidth } from "../text/text.js";
import { Stage } from "../stage/stage.js";
import { Used } from "../world/world.js";
import type { Game, Machine } from "./app.js";
import { helpFor } from "../input/help.js";
import { Button } from "../input/input.js";
import { layOut } from "./layout.js";

// The Map button goes round these, and then no map.
const MINI_MAP = 0;
const FULL_MAP = 1;
const MAP_MODES = 3;

const BUTTONS = Object.freeze({ Use: "Use", Map: "Map", Jump: "Jump" });

const MINI_MAP_SCALE: Pixel = 4;
const MARGIN: Pixel = 3;
const BAR_COLOUR = rgb(24, 24, 32);
const TEXT_COLOUR = rgb(176, 176, 192);

const DOOR_SOUND = Object.freeze({
  fromHertz: 140,
  toHertz: 220,
  milliseconds: 200,
});
const LOCKED_SOUND = Object.freeze({
  fromHertz: 110,
  toHertz: 80,
  milliseconds: 120,
});
const KEY_SOUND = Object.freeze({
  fromHertz: 700,
  toHertz: 1400,
  milliseconds: 150,
});

/** The game that runs on a level by itself: a plain stage with sounds, a status bar and maps. */
export const viewer: Game = (machine) => {
  const { screen } = machine;
  const state = { mapMode: MINI_MAP };
  const stage = new Stage(machine, {
    state,
    view: layOut(screen),
    onTake: () => machine.play(KEY_SOUND),
    onUse(used) {
      if (used === Used.Nothing) return;
      machine.play(used === Used.Locked ? LOCKED_SOUND : DOOR_SOUND);
    },
  });
  const { app, view } = stage;
  const { width, height } = view;
  /** The keys that the status bar shows, or −1 before it is drawn. */
  let shownKeys = -1;

  function drawMiniMap(): void {
    const side = height >> 2;
    const left = width - side - MARGIN;
    drawMap(screen, view, left, MARGIN, side, side, MINI_MAP_SCALE);
  }

  function drawFullMap(): void {
    view.cast(stage.world, stage.player);
    screen.begin(0, 0, width, height);
    drawMap(screen, view, 0, 0, width, height);
    screen.end();
  }

  return {
    ...app,
    buttons: BUTTONS,
    tick(input) {
      // There is nothing to shoot, so Fire is another Use.
      stage.tick(input & Button.Fire ? input | Button.Use : input);
      if (stage.pressed & Button.Map)
        state.mapMode = (state.mapMode + 1) % MAP_MODES;
    },
    draw() {
      const { mapMode } = state;
      if (mapMode === FULL_MAP) drawFullMap();
      else stage.draw(mapMode === MINI_MAP ? drawMiniMap : undefined);
      if (shownKeys !== stage.keys) drawBar(machine, height, stage.keys);
      shownKeys = stage.keys;
    },
  };
};

/** As many lines of help as fit, and a square for each key. */
function drawBar(machine: Machine, top: Pixel, keys: number): void {
  const { screen } = machine;
  const help = helpFor(machine, BUTTONS);
  const barHeight = screen.height - top;
  const lines = clamp(idiv(barHeight, TEXT_HEIGHT + 2), 1, help.length);
  for (let i = 0; i < lines; i++) {
    const y = top + idiv(i * barHeight, lines);
    const height = top + idiv((i + 1) * barHeight, lines) - y;
    const x = (screen.width - textWidth(help[i])) >> 1;
    screen.begin(0, y, screen.width, height);
    screen.fill(BAR_COLOUR, 0, y, screen.width, height);
    drawText(
      screen,
      help[i],
      x,
      y + ((height - TEXT_HEIGHT) >> 1),
      TEXT_COLOUR,
    );
    for (let key = 0; key < MAX_KEY; key++) {
      if (!(keys & (1 << key))) continue;
      const keyY = top + 2 + (key >> 1) * 5;
      screen.fill(KEY_COLOURS[key], key & 1 ? screen.width - 6 : 0, keyY, 6, 4);
    }
    screen.end();
  }
}
