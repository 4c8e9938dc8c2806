/** Rob a bank: slip past its guards, open the vault, and leave with the diamond. */
import * as pc from "pococaster";
import { Button, Menu, ONE, idiv, label, mix } from "pococaster";
import { makeHud } from "./hud.js";

/** A guard who has watched for this many ticks blows his whistle. */
const PATIENCE = 30;
const DUCKING = (ONE * 3) >> 3;
const KEYS = "123456789C0×";
const [CLEAR, ZERO, LEAVE] = [9, 10, 11];
const HELP = "Keep out of sight. Fire ducks, and Map pauses.";

/** An object's properties in the map. Reading them allocates, so it is done as a level loads. */
const cueOf = (object: pc.LevelObject, pack: pc.Pack) => ({
  object,
  hint: label(object.text("hint")),
  says: label(object.text("says")),
  code: object.number("code"),
  opens: object.object("opens"),
  look: { texture: pack.findTexture(object.text("becomes")) },
  isDone: false,
});

const game: pc.Game = (machine) => {
  const { pack, screen, controls } = machine;
  const [cash, beep, buzz, clunk, step, whistle] = [
    "cash",
    "beep",
    "buzz",
    "clunk",
    "step",
    "whistle",
  ].map((name) => pack.sound(name));
  const guardPicture = pack.texture("guard");
  const stars = ["- - - -", "* - - -", "* * - -", "* * * -"].map(label);
  const help = label([HELP, ...pc.CONTROLS_HELP[controls]].join("\n"));
  const view = pc.layOut(screen);
  const hud = makeHud(machine);
  const talk = new pc.Dialogue(machine, view);
  const front = new Menu(machine, ["Break in", "Help"], {
    columns: 2,
    y: screen.height - 38,
  });
  const pause = new Menu(machine, ["Carry on", "Give up"], view);
  const keypad = new Menu(machine, [...KEYS], {
    ...view,
    title: stars[0],
    columns: 3,
  });

  let best = machine.load("best")?.[0] ?? 0;
  let [time, loot, banked, alarm, typed, digits] = [0, 0, 0, 0, 0, 0];
  let cues: ReturnType<typeof cueOf>[] = [];
  let cue = cues[0];

  const stage = new pc.Stage(machine, {
    view,
    kinds: {
      guard: {
        texture: guardPicture,
        facings: 8,
        size: (ONE * 3) >> 2,
        think: patrol,
      },
      loot: { take: (value) => (loot += value) },
    },
    onLoad() {
      const { level, world } = stage;
      cues = Array.from({ length: level.objectCount }, (_, i) =>
        cueOf(level.object(i), pack),
      );
      for (const { opens } of cues)
        if (opens) world.lockDoor(opens.cellX, opens.cellY);
      alarm = 0;
      machine.play(pack.sound(stage.levelNumber ? "vault" : "bank"), 60);
    },
    onTake: () => machine.play(cash),
    onEnter({ index }) {
      if (!cues[index].isDone) talk.say(cues[index].hint);
      cues[index].isDone = true;
    },
    onUse(used, object, x, y) {
      const isDoor = stage.world.kindAt(x, y) === pc.TileKind.Door;
      if (!object || (isDoor && used !== pc.Used.Locked)) return;
      cue = cues[object.index];
      if (cue.isDone) return;
      if (cue.code) keypad.open();
      else work();
    },
    onExit() {
      banked = loot;
      if (stage.levelNumber < pack.levelCount - 1) return;
      if (!best || time < best) machine.save("best", [(best = time)]);
      talk.say(
        `You got away with the Étoile and $${loot} in ${idiv(time, 30)} seconds.`,
      );
      front.open();
    },
  });
  const { actors, player } = stage;

  /** A guard's `state` counts down his rest, and his `timer` counts his paces. */
  function patrol(guard: pc.Actor) {
    guard.texture = guardPicture;
    if (actors.sees(guard, 5 * ONE, pc.QUARTER_TURN)) {
      if (alarm === 0) machine.play(buzz, 50);
      alarm += 2;
      return actors.face(guard);
    }
    if (guard.state > 0) return guard.state--;
    if (actors.follow(guard, ONE >> 5) === pc.Walk.Arrived) guard.state = 15;
    guard.texture += 8 * pc.frameOf(++guard.timer, 4, 6);
    if (guard.timer % 12 === 6)
      machine.play(step, pc.volumeAt(player, guard.x, guard.y));
  }

  function work() {
    talk.say(cue.says);
    if (!cue.opens) return;
    cue.isDone = true;
    stage.world.setTextures(cue.object, cue.look);
    stage.world.holdDoor(cue.opens.cellX, cue.opens.cellY);
    machine.play(clunk);
  }

  function type(key: number) {
    if (key < 0) return;
    typed = typed * 10 + (key === ZERO ? 0 : key + 1);
    const isLast = key !== CLEAR && key !== LEAVE && ++digits === stars.length;
    machine.play(isLast && typed !== cue.code ? buzz : beep);
    if (isLast && typed === cue.code) work();
    else if (key !== LEAVE) keypad.stayOpen();
    if (isLast || key === CLEAR || key === LEAVE) typed = digits = 0;
    keypad.title = stars[digits];
  }

  function play(input: pc.Input) {
    time++;
    stage.tick(input);
    if (alarm > 0) alarm--;
    if (stage.pressed & Button.Map) pause.open();
    if (stage.pressed & Button.Fire) duck(player.height !== DUCKING);
    if (alarm < PATIENCE) return;
    machine.play(whistle);
    talk.say("«Halte-là!» You are shown the door. Try again.");
    loot = banked;
    stage.restart();
  }

  function duck(isLow: boolean) {
    player.height = isLow ? DUCKING : pc.BODY_HEIGHT;
    player.walkSpeed = isLow ? ONE >> 4 : ONE >> 3;
  }

  function choose(item: number) {
    if (item === 1) talk.say(help);
    if (item === 1) front.open();
    if (item !== 0) return;
    time = loot = banked = 0;
    duck(false);
    stage.load(0);
  }

  const over = () =>
    (talk.isOpen
      ? talk
      : front.isOpen
        ? front
        : pause.isOpen
          ? pause
          : keypad
    ).draw();
  front.open();

  return {
    ...stage.app,
    tick(input) {
      if (talk.isOpen) talk.tick(input);
      else if (front.isOpen) choose(front.tick(input));
      else if (keypad.isOpen) type(keypad.tick(input));
      else if (!pause.isOpen) play(input);
      else if (pause.tick(input) === 1) front.open();
    },
    draw() {
      if (front.isOpen) return hud.title(best, over);
      stage.view.setFlash(pc.rgb(255, 0, 0), alarm >> 1);
      stage.draw(over);
      const eye = idiv(alarm * 2 + PATIENCE - 1, PATIENCE);
      hud.bar(time, loot, eye, player.height === DUCKING, stage.keys);
    },
    hash: () => mix(mix(mix(mix(stage.hash(), time), loot), alarm), best),
  };
};

export default game;
