/** Rob a bank: slip past its guards, open the vault, and leave with the diamond. */
import * as pc from "pococaster";
import { Button, Menu, ONE, idiv, label, mix } from "pococaster";
import { titlePicture } from "./title.js";

/** A guard who has watched for this many ticks blows his whistle. */
const PATIENCE = 30;
const DUCKING = (ONE * 3) >> 3;
/** Frames of icons.png. The eye has three, and the thief two. */
const [CLOCK, BAG, EYE, THIEF, DIAMOND] = [0, 1, 2, 5, 7];
const BUTTONS = Object.freeze({ Fire: "Duck", Use: "Use", Map: "Pause" });
const LEAVE = Object.freeze({ text: "×", stays: false, choose() {} });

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
  const { pack, screen } = machine;
  const [cash, beep, buzz, clunk, step, whistle] = [
    "cash",
    "beep",
    "buzz",
    "clunk",
    "step",
    "whistle",
  ].map((name) => pack.sound(name));
  const guardPicture = pack.texture("guard");
  const icons = pack.image("icons");
  const stars = ["- - - -", "* - - -", "* * - -", "* * * -"].map(label);
  const wrong = label("Wrong");
  const help = label(
    ["Keep out of sight.", ...pc.helpFor(machine, BUTTONS)].join("\n"),
  );

  const screens = new pc.Screens(machine);
  const talk = new pc.Dialogue(screens);
  const front = new Menu(
    screens,
    [
      { text: "Break in", choose: breakIn },
      { text: "Help", stays: true, choose: () => talk.say(help) },
    ],
    {
      columns: 2,
      y: screen.height - 38,
      mustChoose: true,
      backdrop: titlePicture(machine, () => best),
    },
  );
  const pause = new Menu(screens, [
    "Carry on",
    { text: "Give up", ask: "Leave the loot?", choose: () => front.open() },
  ]);
  const keypad = new Menu(
    screens,
    [..."123456789", { text: "C", key: "\b", choose: clear }, "0", LEAVE],
    { title: stars[0], columns: 3, stays: true, choose: type },
  );

  let best = machine.load("best")?.[0] ?? 0;
  let [time, loot, banked, alarm, typed, digits] = [0, 0, 0, 0, 0, 0];
  let cues: ReturnType<typeof cueOf>[] = [];
  let cue = cues[0];

  const stage = new pc.Stage(machine, {
    view: pc.layOut(screen),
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
      duck(false);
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
      clear();
      if (cue.code) keypad.open();
      else work();
    },
    onExit() {
      banked = loot;
      if (stage.levelNumber < pack.levelCount - 1) return;
      if (!best || time < best) machine.save("best", [(best = time)]);
      front.open();
      talk.say(
        `You got away with the Étoile and $${loot} in ${idiv(time, 30)} seconds.`,
      );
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

  function clear() {
    typed = digits = 0;
    keypad.title = stars[0];
  }

  /** The keys are numbered from 0: 1 to 9, then C, then 0. */
  function type(key: number) {
    typed = typed * 10 + ((key + 1) % 11);
    keypad.title = stars[++digits] ?? wrong;
    machine.play(digits < 4 || typed === cue.code ? beep : buzz);
    if (digits < 4) return;
    keypad.isOpen = typed !== cue.code;
    typed = digits = 0;
    if (!keypad.isOpen) work();
  }

  function tick(input: pc.Input) {
    time++;
    stage.tick(input);
    if (alarm > 0) alarm--;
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

  function breakIn() {
    time = loot = banked = 0;
    stage.load(0);
  }

  front.open();
  return screens.app({
    ...stage.app,
    buttons: BUTTONS,
    pause,
    bar: new pc.StatusBar(machine, [
      { icon: icons + CLOCK, value: () => idiv(time, 30) },
      { icon: icons + BAG, value: () => loot },
      { icon: () => (stage.keys ? icons + DIAMOND : 0) },
      { icon: () => icons + THIEF + (player.height === DUCKING ? 1 : 0) },
      { icon: () => icons + EYE + idiv(alarm * 2 + PATIENCE - 1, PATIENCE) },
    ]),
    tick,
    draw(over) {
      stage.view.setFlash(pc.rgb(255, 0, 0), alarm >> 1);
      stage.draw(over);
    },
    hash: () => mix(mix(mix(mix(stage.hash(), time), loot), alarm), best),
  });
};

export default game;
