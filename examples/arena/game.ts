/** Tanks and drones come in waves. Fire lobs a grenade. */
import {
  Actor,
  type Body,
  Button,
  GRAVITY,
  type Game,
  type LevelObject,
  ONE,
  Random,
  Stage,
  blast,
  drawNumber,
  drawText,
  label,
  layOut,
  mix,
  mixAll,
  rgb,
  volumeAt,
} from "pococaster";
import { DRONES, Flock } from "./drones.js";
import { Mirror } from "./mirror.js";
import { RADAR, paintRadar } from "./radar.js";

const ARMOUR = 100;
const RELOAD_TICKS = 8;
const WHITE = rgb(255, 255, 255);
const RED = rgb(255, 48, 32);
const STEEL = rgb(48, 56, 64);
const GAUGES = label("ARMOUR            SCORE");
const WRECKED = label("Wrecked! Fire to go again");
const BOOM = Object.freeze({
  fromHertz: 900,
  toHertz: 80,
  milliseconds: 250,
  noise: true,
});

const game: Game = (machine) => {
  const { screen, pack } = machine;
  const random = new Random(1);
  const droneTexture = pack.texture("drone");
  let garages: readonly LevelObject[] = [];
  let hives: readonly LevelObject[] = [];
  let armour = 0;
  let score = 0;
  let reloadedAt = 0;
  let flash = 0;
  let shown = -1;

  const stage: Stage = new Stage(machine, {
    view: layOut(screen),
    particles: {
      spark: {
        colour: rgb(255, 240, 160),
        endColour: rgb(200, 48, 0),
        isBright: true,
        speed: ONE >> 3,
        gravity: GRAVITY >> 1,
        bounce: ONE >> 1,
      },
      smoke: {
        size: ONE >> 3,
        endSize: ONE >> 1,
        life: 30,
        gravity: -12,
        drag: ONE >> 3,
      },
    },
    kinds: {
      tank: { facings: 5, health: 3, radius: ONE >> 1, think: drive },
      grenade: {
        size: ONE >> 4,
        speed: ONE >> 2,
        gravity: GRAVITY,
        bounce: ONE >> 1,
        fuse: 45,
        land(grenade) {
          const { x, y, z } = grenade;
          stage.emit("spark", x, y, z, 30);
          stage.emit("smoke", x, y, z, 3);
          machine.play(BOOM, volumeAt(player, x, y));
          score += flock.blast(grenade, ONE + (ONE >> 1));
          blast(stage.actors, x, y, 1, hurt, z);
        },
      },
    },
    onLoad() {
      garages = stage.level.findAll("garage");
      hives = stage.level.findAll("hive");
      armour = ARMOUR;
      score = reloadedAt = 0;
      flock.blast(stage.player, 100 * ONE);
    },
    onCast: (view) => flock.show(view, droneTexture),
  });
  const { actors, player, view } = stage;
  const flock = new Flock(stage.world, random);
  const mirror = new Mirror(machine, stage);

  function drive(tank: Actor) {
    if (!actors.isNear(tank, 5 * ONE)) actors.chase(tank, ONE >> 5);
    if (tank.health < 3 && tank.timer % 8 === 0) {
      stage.emit("smoke", tank.x, tank.y, tank.z + (ONE >> 1));
    }
    if (--tank.timer > 0) return;
    tank.timer = random.between(40, 80);
    if (!actors.sees(tank, 9 * ONE)) return;
    actors.face(tank);
    stage.launch(
      "grenade",
      tank,
      tank.angle + random.between(-3000, 3000),
      ONE >> 1,
    );
  }

  function hurt(body: Body) {
    if (!(body instanceof Actor)) return wound(5);
    if (--body.health > 0) return;
    stage.emit("spark", body.x, body.y, body.z + (ONE >> 2), 60);
    actors.remove(body);
    score += 10;
  }

  function wound(damage: number) {
    armour = armour > damage ? armour - damage : 0;
    flash = 12;
  }

  function sendWave() {
    for (let i = 0; i < garages.length; i++) {
      stage.spawn("tank", garages[i].x, garages[i].y);
    }
    for (let i = 0; i < hives.length; i++) flock.release(hives[i], DRONES >> 1);
  }

  function drawOverView() {
    mirror.draw(4, 4);
    screen.paint(
      paintRadar,
      screen.width - RADAR - 4,
      4,
      RADAR,
      RADAR,
      stage,
      flock,
    );
    if (armour <= 0) drawText(screen, WRECKED, 6, view.height - 14, WHITE);
  }

  /** Every pixel that is sent takes time, so the dashboard is sent once, and then only its gauges. */
  function drawDashboard() {
    const top = view.height;
    if (shown < 0) {
      screen.begin(0, top, screen.width, screen.height - top);
      screen.fill(STEEL, 0, top, screen.width, screen.height - top);
      drawText(screen, GAUGES, 6, top + 3, WHITE);
      screen.end();
    }
    const reading = (score << 8) + armour;
    if (reading === shown) return;
    shown = reading;
    screen.begin(6, top + 13, ARMOUR + 40, 7);
    screen.fill(STEEL, 6, top + 13, ARMOUR + 40, 7);
    screen.fill(RED, 6, top + 13, armour, 7);
    drawNumber(screen, score, ARMOUR + 14, top + 13, WHITE);
    screen.end();
  }

  return {
    ...stage.app,
    tick(input) {
      stage.tick(armour > 0 ? input : input & Button.Fire);
      view.setFlash(RED, (flash = flash > 0 ? flash - 3 : 0));
      if (armour <= 0) {
        if (stage.pressed & Button.Fire) stage.restart();
        return;
      }
      if (actors.count === 0) sendWave();
      if (input & Button.Fire && stage.ticks >= reloadedAt) {
        stage.launch("grenade", player, player.angle, ONE >> 2);
        reloadedAt = stage.ticks + RELOAD_TICKS;
      }
      const stings = flock.fly(player);
      if (stings > 0) wound(stings);
    },
    draw() {
      stage.draw(drawOverView);
      drawDashboard();
    },
    hash: () =>
      mixAll(mix(mix(stage.hash(), armour), score), flock.drones.words),
  };
};

export default game;
