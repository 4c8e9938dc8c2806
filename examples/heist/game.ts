/** Rob a bank: slip past its guards, open the vault, and leave with the diamond. */
import * as pc from "pococaster";
import { Button, Menu, ONE, idiv, label } from "pococaster";
import { titlePicture } from "./title.js";

/** A guard who has watched for this many ticks blows his whistle. */
const PATIENCE = 30;
const DUCKING = (ONE * 3) >> 3;
/** Frames of icons.png. The eye has three, and the thief two. */
const [CLOCK, BAG, EYE, THIEF, DIAMOND] = [0, 1, 2, 5, 7];
const BUTTONS = Object.freeze({ Fire: "Duck", Use: "Use", Map: "Pause" });
const LEAVE = Object.freeze({ text: "×", stays: false, choose() {} });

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
      { text: "Break in", choose: () => stage.reset() },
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
  let [typed, digits] = [0, 0];
  const look = { texture: 0 };
  /** Made as a level loads, since XS is slow to read a long string. */
  const hints: pc.Label[] = [];
  const state = {
    time: 0,
    loot: 0,
    banked: 0,
    alarm: 0,
    /** What the player is working at; and 1 for each of the level's objects that has had its say. */
    lock: undefined as pc.LevelObject | undefined,
    done: new Uint8Array(64),
  };

  const stage = new pc.Stage(machine, {
    state,
    view: pc.layOut(screen),
    kinds: {
      guard: {
        texture: guardPicture,
        facings: 8,
        size: (ONE * 3) >> 2,
        data: { rest: 0, paces: 0 },
        think: patrol,
      },
      loot: { take: (value) => (state.loot += value) },
    },
    onLoad() {
      for (let i = 0; i < stage.level.objectCount; i++) {
        const object = stage.level.object(i);
        hints[i] = pc.label(object.text("hint"));
        const door = object.object("opens");
        if (door) stage.world.lockDoor(door.cellX, door.cellY);
      }
      state.done.fill((state.alarm = 0));
      duck(false);
      machine.play(pack.sound(stage.levelNumber ? "vault" : "bank"), 60);
    },
    onTake: () => machine.play(cash),
    onEnter(area) {
      if (!state.done[area.index]) talk.say(hints[area.index]);
      state.done[area.index] = 1;
    },
    onUse(used, object, _x, _y, what) {
      if (what === pc.TileKind.Door && used !== pc.Used.Locked) return;
      if (!object || state.done[object.index]) return;
      state.lock = object;
      clear();
      if (object.number("code")) keypad.open();
      else work(object);
    },
    onExit() {
      const { time, loot } = state;
      state.banked = loot;
      if (stage.levelNumber < pack.levelCount - 1) return;
      if (!best || time < best) machine.save("best", [(best = time)]);
      front.open();
      talk.say(
        `You got away with the Étoile and $${loot} in ${idiv(time, 30)} seconds.`,
      );
    },
  });
  const { actors, player } = stage;

  function patrol(guard: pc.Actor<{ rest: number; paces: number }>) {
    const { data } = guard;
    guard.texture = guardPicture;
    if (actors.sees(guard, 5 * ONE, pc.QUARTER_TURN)) {
      if (state.alarm === 0) machine.play(buzz, 50);
      state.alarm += 2;
      return actors.face(guard);
    }
    if (data.rest > 0) return data.rest--;
    if (actors.follow(guard, ONE >> 5) === pc.Walk.Arrived) data.rest = 15;
    guard.texture += 8 * pc.frameOf(++data.paces, 4, 6);
    if (data.paces % 12 === 6)
      machine.play(step, pc.volumeAt(player, guard.x, guard.y));
  }

  function work(lock: pc.LevelObject) {
    talk.say(lock.text("says"));
    const door = lock.object("opens");
    if (!door) return;
    state.done[lock.index] = 1;
    look.texture = pack.findTexture(lock.text("becomes"));
    stage.world.setTextures(lock, look);
    stage.world.holdDoor(door.cellX, door.cellY);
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
    keypad.isOpen = digits < 4 || typed !== state.lock?.number("code");
    machine.play(digits < 4 || !keypad.isOpen ? beep : buzz);
    if (digits === 4) typed = digits = 0;
    if (!keypad.isOpen) work(state.lock!);
  }

  function tick(input: pc.Input) {
    state.time++;
    stage.tick(input);
    if (state.alarm > 0) state.alarm--;
    if (stage.pressed & Button.Fire) duck(player.height !== DUCKING);
    if (state.alarm < PATIENCE) return;
    machine.play(whistle);
    talk.say("«Halte-là!» You are shown the door. Try again.");
    state.loot = state.banked;
    stage.restart();
  }

  function duck(isLow: boolean) {
    player.height = isLow ? DUCKING : pc.BODY_HEIGHT;
    player.walkSpeed = isLow ? ONE >> 4 : ONE >> 3;
  }

  front.open();
  return screens.app({
    ...stage.app,
    buttons: BUTTONS,
    pause,
    bar: new pc.StatusBar(machine, [
      { icon: icons + CLOCK, value: () => idiv(state.time, 30) },
      { icon: icons + BAG, value: () => state.loot },
      { icon: () => (stage.keys ? icons + DIAMOND : 0) },
      { icon: () => icons + THIEF + (player.height === DUCKING ? 1 : 0) },
      {
        icon: () =>
          icons + EYE + idiv(state.alarm * 2 - 1 + PATIENCE, PATIENCE),
      },
    ]),
    tick,
    draw(over) {
      stage.view.setFlash(pc.rgb(255, 0, 0), state.alarm >> 1);
      stage.draw(over);
    },
  });
};

export default game;
