/**
 * One random game. All that it does comes from its seed, so every host must play it
 * alike. It runs on XS as well as on Node, and so imports nothing of Node's.
 *
 * To add a feature, write a function in features/ and list it in `FEATURES`. It is
 * given the `game` below, and returns any of:
 *
 * - `kinds`, `particles`: added to the stage's rules;
 * - `start()`: the stage has been made;
 * - `load()`: a level has been loaded;
 * - `restore()`: in place of that, as a new stage takes over from a snapshot;
 * - `tick()`: before each tick of the stage;
 * - `afterTick()`: after it;
 * - `cast()`: the view has been cast, and takes sprites;
 * - `draw(surface)`: over the view.
 *
 * It passes whatever the engine answers to `game.note`, and names what should
 * happen in some game to `game.count`, which test/unit/games checks.
 */
import {
  HASH_SEED,
  ONE,
  Pack,
  Random,
  Stage,
  centreOf,
  decodeRecord,
  encodeRecord,
  mix,
  mixAll,
} from "../../src/index.js";
import { crowds } from "./features/crowds.js";
import { levels, player, things } from "./features/level.js";
import { lights, maps, sight } from "./features/sight.js";
import { shots, sparks } from "./features/shots.js";
import { sound } from "./features/sound.js";
import { images, text } from "./features/text.js";
import { view } from "./features/view.js";
import { areas, doors } from "./features/world.js";

// prettier-ignore
const FEATURES = [levels, player, things, doors, areas, crowds, shots, sparks, sight, lights, view, maps, images, text, sound];

const TICKS_A_FRAME = 3;
const TICKS_A_REPORT = 15;

/** What every game of a run shares. */
export function openFiles(rig) {
  return {
    pack: new Pack(rig.file("pack")),
    sounds: new Pack(rig.file("sounds")),
  };
}

/**
 * Plays a game, and reports its state and its pixels as it goes. `counts` gains what happened.
 * After each tick that is in `restores` a new stage takes over from a snapshot, and `onRestore` is shown both.
 */
export function playGame(rig, files, seed, ticks, options = {}) {
  const { counts = {}, restores = [], onRestore } = options;
  const random = new Random(seed);
  let noted = HASH_SEED;
  const screen = rig.openScreen(
    random.between(16, 120),
    random.between(16, 90),
    random.chance(25),
  );
  screen.pack = files.pack;

  const game = {
    ...files,
    random,
    screen,
    stage: undefined,
    /** The buttons for the coming tick. */
    input: 0,
    /** Folds numbers, booleans and bodies into what the hosts must agree on. */
    note(...values) {
      for (const value of values) {
        const number =
          typeof value === "object" ? (value.id ?? -1) : +(value ?? -2);
        if (number !== (number | 0)) throw new Error(`${value} is not whole`);
        noted = mix(noted, number);
      }
    },
    count(event, hasHappened = true) {
      counts[event] = (counts[event] ?? 0) + (hasHappened ? 1 : 0);
    },
    /** Mostly near the player; at times anywhere, or just off the map. */
    cell() {
      const { player, level } = game.stage;
      const along = (place, side) =>
        random.chance(75)
          ? Math.min(
              Math.max((place >> 12) + random.between(-4, 4), 0),
              side - 1,
            )
          : random.between(-1, side);
      return {
        x: along(player.x, level.width),
        y: along(player.y, level.height),
      };
    },
    /** A point in such a cell, with a height over one of its floors. */
    point() {
      const { x, y } = game.cell();
      const aside = () => (random.chance(30) ? 0 : random.between(-1800, 2047));
      const storey = random.pick([
        0,
        game.stage.player.z,
        random.below(5 * ONE),
      ]);
      const z = game.stage.world.floorAt(x, y, storey) + random.below(ONE);
      return { x: centreOf(x) + aside(), y: centreOf(y) + aside(), z };
    },
    /** The player, or any actor. */
    body() {
      const { actors, player } = game.stage;
      const at = random.below(actors.count + 1);
      return at < actors.count ? actors.list[at] : player;
    },
    /** At times along an axis or a diagonal. */
    angle: () =>
      random.chance(25) ? random.below(8) << 13 : random.below(65536),
  };

  const features = FEATURES.map((feature) => feature(game));
  const each = (hook, surface?) =>
    features.forEach((one) => one[hook]?.(surface));
  const merged = (rule) =>
    Object.assign({}, ...features.map((one) => one[rule]));
  let isRestoring = false;
  const rules = {
    view: { fov: random.pick([10, 45, 60, 60, 90, 160]) },
    kinds: merged("kinds"),
    particles: merged("particles"),
    hasBombs: random.chance(50),
    onLoad: () => each(isRestoring ? "restore" : "load"),
    onUse: (used, object, x, y) => game.note(used, object?.index, x, y),
    onEnter: (area) => game.note(area.index),
    onTake: (type, value) => game.note(type, value),
  };
  const newStage = () =>
    (game.stage = new Stage({ pack: files.pack, screen }, rules));
  let stage = newStage();

  function takeOver() {
    const first = stage;
    const snapshot = first.snapshot();
    rig.report(`seed ${seed}: snapshot`, mixAll(HASH_SEED, snapshot));
    isRestoring = true;
    stage = newStage();
    stage.load(first.level);
    stage.restore(decodeRecord(encodeRecord(snapshot)));
    isRestoring = false;
    onRestore?.(first, stage);
  }

  let tick = 0;
  try {
    each("start");
    let pixels = HASH_SEED;
    while (++tick <= ticks) {
      each("tick");
      stage.tick(game.input);
      each("afterTick");
      if (tick % TICKS_A_REPORT === 1)
        rig.report(
          `seed ${seed}, tick ${tick}: between ticks`,
          rig.hashPixels(HASH_SEED),
        );
      if (restores.includes(tick)) takeOver();
      if (tick % TICKS_A_FRAME === 0) {
        stage.cast();
        each("cast");
        screen.begin(0, 0, screen.width, screen.height);
        screen.drawView(stage.view, 0, 0);
        each("draw", screen);
        screen.end();
        pixels = rig.hashPixels(pixels);
      }
      if (tick % TICKS_A_REPORT > 0) continue;
      const when = `seed ${seed}, tick ${tick}`;
      rig.report(`${when}: state`, stage.hash());
      rig.report(`${when}: answers`, noted);
      rig.report(`${when}: pixels`, pixels);
      // On XS this collects garbage, and so moves whatever can move under the glue.
      if (tick % (4 * TICKS_A_REPORT) === 0) rig.noteMemory?.();
    }
  } catch (error) {
    throw new Error(`seed ${seed}, tick ${tick}: ${error.stack}`, {
      cause: error,
    });
  }
}
