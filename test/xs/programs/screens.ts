/** Random presses on a stack of screens, with each kind of controls. */
import { machineOf } from "../../../bench/programs/playthrough.js";
import {
  Button,
  Dialogue,
  HASH_SEED,
  Menu,
  Random,
  Screens,
  StatusBar,
  buttonScheme,
  label,
  mix,
  touchInput,
  withKey,
  withTouch,
} from "../../../src/index.js";

const { Back, Fire, Forward, Map, TurnRight, Use } = Button;
const KEYS = [Back, Back, Fire, Use, Forward, TurnRight, Map, withKey(0, 49)];
const SETTINGS = [label("Off"), label("On")];
const STORY = label("Une très longue histoire. ".repeat(9));

function start(machine, random, seen) {
  const { screen, pack } = machine;
  const icons = pack.image("icons");
  const counts = Array(24).fill(2);
  let setting = 0;
  const screens = new Screens(machine);
  const talk = new Dialogue(screens);
  const send = (colour, over) => {
    screen.begin(0, 0, 320, 200);
    screen.fill(colour, 0, 0, 320, 200);
    over();
    screen.end();
  };
  const map = { draw: (over) => (seen.map++, send(0x07e0, over)) };
  const bag = new Menu(
    screens,
    counts.map((_, i) => ({
      text: `${i + 1}`,
      icon: icons + (i & 7),
      value: (item) => counts[item],
    })),
    {
      title: "Bag",
      stays: true,
      when: (item) => counts[item] > 0,
      choose: (item) => (seen.bag++, counts[item]--),
    },
  );
  const pause = new Menu(screens, [
    { text: "Bag", stays: true, choose: () => bag.open() },
    {
      text: "Sound",
      stays: true,
      value: () => SETTINGS[setting],
      choose: () => (setting ^= 1),
    },
    { text: "Story", choose: () => (seen.story++, talk.say(STORY)) },
    { text: "Map", choose: () => screens.open(map) },
    {
      text: "Quit",
      ask: "Are you quite sure that you want to lose all that you have found?",
      choose: () => seen.quit++,
    },
  ]);
  return screens.app({
    view: { width: 320, height: 200 },
    pause,
    bar: new StatusBar(machine, [
      { text: "USED", value: () => seen.bag },
      { icon: () => icons + setting },
    ]),
    tick: () => pause.open(random.below(5)),
    draw: (over) => send(0x001f, over),
    hash: () => setting,
  });
}

export default function (rig) {
  const machine = machineOf(rig);
  const seen = { bag: 0, story: 0, map: 0, quit: 0 };
  const random = new Random();
  for (const controls of [
    "keys",
    "touch",
    "threeButtons",
    "twoButtons",
    "oneButton",
  ]) {
    const app = start({ ...machine, controls }, random, seen);
    const scheme = buttonScheme(controls);
    let hash = HASH_SEED;
    app.draw();
    for (let press = 0; press < 160; press++) {
      const down = scheme ? random.below(8) : random.pick(KEYS);
      const [x, y, slide] = [
        random.between(60, 260),
        random.below(200),
        random.pick([0, 0, 0, 9]),
      ];
      const ticks = random.pick([2, 2, 9]);
      for (let tick = 0; tick < ticks + 9; tick++) {
        const top = y - tick * slide;
        const finger = withTouch(touchInput(x, top, 320, 240), x, top);
        const now = tick >= ticks ? 0 : controls === "touch" ? finger : down;
        const input = scheme ? scheme(now) : now;
        rig.measure("frame", () => {
          app.tick(input);
          if (tick === ticks + 8) app.draw();
        });
      }
      hash = rig.hashPixels(mix(hash, app.hash()));
    }
    rig.report(controls, hash);
  }
  for (const name of Object.keys(seen)) rig.report(name, seen[name]);
}
