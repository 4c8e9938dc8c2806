/** The game that hosts run on a level by itself: walk it, open its doors, find its keys and exit. */
import type { Collector, Things } from "../actors/things.js";
import { MAX_KEY, Role, STEP_X, STEP_Y, sideToward } from "../level/plan.js";
import { KEY_COLOURS } from "../map/colours.js";
import { drawMap } from "../map/map.js";
import { rgb } from "../numbers/colour.js";
import { type Pixel, cellOf } from "../numbers/fixed.js";
import { HASH_SEED, mix } from "../numbers/hash.js";
import { clamp, idiv } from "../numbers/integer.js";
import type { Pack } from "../pack/pack.js";
import { TEXT_HEIGHT, drawText, textWidth } from "../text/text.js";
import { Lights } from "../light/lights.js";
import { View } from "../view/view.js";
import type { IsOccupied } from "../world/fixtures.js";
import { discTouches } from "../world/move.js";
import { Player } from "../world/player.js";
import { Used, World } from "../world/world.js";
import type { App, Game, Machine } from "./app.js";
import { CONTROLS_HELP } from "./controls.js";
import { Button, type Input } from "../input/input.js";
import { layOut } from "./layout.js";
import { loadScenery, sceneryOf } from "./scenery.js";

// The Map button goes round these.
const MINI_MAP = 0;
const FULL_MAP = 1;
const MAP_MODES = 3;

const MINI_MAP_SCALE: Pixel = 4;
const MARGIN: Pixel = 3;
const PITCH_SPEED: Pixel = 6;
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

class Viewer implements App {
  readonly view: View;
  readonly player: Player;
  private readonly machine: Machine;
  private readonly world: World;
  private readonly lights: Lights;
  private readonly things: Things;
  private levelNumber = 0;
  private keys = 0;
  private mapMode = MINI_MAP;
  private pitch: Pixel = 0;
  private held: Input = 0;
  /** The keys that the status bar shows, or −1 before it is drawn. */
  private shownKeys = -1;

  constructor(machine: Machine) {
    const { pack, screen } = machine;
    this.machine = machine;
    this.view = new View(pack, layOut(screen));
    this.world = new World(pack.level(0));
    this.player = new Player(this.world);
    this.lights = new Lights(this.world);
    this.things = sceneryOf(this.world, this.player, mostThingsIn(pack));
  }

  tick(input: Input): void {
    const { world, player, things } = this;
    const pressed = input & ~this.held;
    this.held = input;
    if (pressed & Button.Map) this.mapMode = (this.mapMode + 1) % MAP_MODES;
    if (input & (Button.LookUp | Button.LookDown)) {
      const step = input & Button.LookUp ? PITCH_SPEED : -PITCH_SPEED;
      const limit = this.view.height >> 1;
      this.pitch = clamp(this.pitch + step, 0 - limit, limit);
      this.view.look(this.pitch);
    }

    player.tick(input, things.isBlocked);
    const isUsing = (pressed & (Button.Use | Button.Fire)) !== 0;
    if (isUsing || input & Button.Forward) this.reachAhead(isUsing);
    world.tick(this.isOccupied);
    this.lights.tick();

    if ((player.walkDirection | player.strafeDirection) === 0) return;
    things.collect(this.take);
  }

  draw(): void {
    const { view } = this;
    const { screen } = this.machine;
    const { width, height } = view;
    view.cast(this.world, this.player);
    screen.begin(0, 0, width, height);
    if (this.mapMode === FULL_MAP) {
      drawMap(screen, view, 0, 0, width, height);
    } else {
      this.things.draw(view);
      screen.drawView(view, 0, 0);
    }
    if (this.mapMode === MINI_MAP) {
      const side = height >> 2;
      const left = width - side - MARGIN;
      drawMap(screen, view, left, MARGIN, side, side, MINI_MAP_SCALE);
    }
    screen.end();
    if (this.shownKeys !== this.keys) this.drawBar();
  }

  bookmark(): readonly number[] {
    return [this.levelNumber, this.mapMode, this.keys];
  }

  resume(bookmark: readonly number[]): void {
    this.enter(bookmark[0]);
    this.mapMode = bookmark[1];
    this.keys = bookmark[2];
  }

  hash(): number {
    const { x, y, angle } = this.player;
    const pose = mix(mix(mix(HASH_SEED, x), y), angle);
    const progress = mix(mix(pose, this.levelNumber), this.keys);
    return this.world.fixtures.hash(progress);
  }

  /** After the last level comes the first. */
  private enter(levelNumber: number): void {
    const { pack } = this.machine;
    this.levelNumber = levelNumber < pack.levelCount ? levelNumber : 0;
    this.world.load(pack.level(this.levelNumber));
    this.player.place(this.world.level.spawn);
    this.lights.load();
    this.keys = 0;
    loadScenery(this.things, this.world.level);
  }

  private readonly isOccupied: IsOccupied = (x, y) =>
    discTouches(this.player, x, y) || this.things.holds(x, y);

  private readonly take: Collector = (_type, value, role) => {
    if (role === Role.Exit) this.enter(this.levelNumber + 1);
    if (role !== Role.Key) return false;
    this.keys |= 1 << (value - 1);
    this.machine.play(KEY_SOUND);
    return true;
  };

  /** Walking opens doors. Using also pushes walls and, since the viewer has no bombs, breaks weak ones. */
  private reachAhead(isUsing: boolean): void {
    const { world, player, keys } = this;
    const side = sideToward(player.angle);
    const x = cellOf(player.x) + STEP_X[side];
    const y = cellOf(player.y) + STEP_Y[side];
    const used = isUsing
      ? world.use(player, keys, this.isOccupied)
      : world.openDoor(x, y, keys);
    if (used === Used.Locked) {
      if (isUsing) this.machine.play(LOCKED_SOUND);
    } else if (used !== Used.Nothing || (isUsing && world.breakWall(x, y))) {
      this.machine.play(DOOR_SOUND);
    }
  }

  /** As many lines of help as fit, and a square for each key. Each line is sent by itself, to keep the fills few. */
  private drawBar(): void {
    const { screen, controls } = this.machine;
    const help = CONTROLS_HELP[controls];
    const top = this.view.height;
    const barHeight = screen.height - top;
    const lines = clamp(idiv(barHeight, TEXT_HEIGHT + 2), 1, help.length);
    const keys = this.keys;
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
        screen.fill(
          KEY_COLOURS[key],
          key & 1 ? screen.width - 6 : 0,
          keyY,
          6,
          4,
        );
      }
      screen.end();
    }
    this.shownKeys = keys;
  }
}

function mostThingsIn(pack: Pack): number {
  let most = 0;
  for (let i = 0; i < pack.levelCount; i++) {
    const { thingCount } = pack.level(i);
    if (thingCount > most) most = thingCount;
  }
  return most;
}

export const viewer: Game = (machine) => new Viewer(machine);
