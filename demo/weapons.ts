/** The staff, bombs, and what happens where a shot lands. */
import {
  type Actor,
  type Angle,
  type Body,
  Button,
  type Fixed,
  type Input,
  ONE,
  type Point,
  type Pose,
  type Projectile,
  atan2,
  blast,
  breakWalls,
  cos,
  distance,
  fromDegrees,
  idiv,
  nameId,
  rgb,
  sin,
  turnBetween,
} from "pococaster";
import { hurtEnemy } from "./enemies.js";
import { findSecrets, hurtHero } from "./hero.js";
import type { Doer, Quest } from "./quest.js";
import { Sounds } from "./sounds.js";
import { FRAME_COUNTS } from "./textures.js";
import { Words } from "./words.js";

export const RELOAD_TICKS = 11;

const BOMB = nameId("bomb");
const FUSE_TICKS = 22;
const BLAST_CELLS = 2;
const BLAST_FLASH = rgb(255, 200, 96);
const HEX_DAMAGE = 10;
const AIM_RANGE = 10 * ONE;
/** The staff finds an enemy this far to either side, and farther when it is near. */
const AIM_SLACK = fromDegrees(14);

export function tickWeapons(quest: Quest, input: Input): void {
  const { stage } = quest;
  const { pressed, player, projectiles } = stage;
  if (pressed & Button.Fire) quest.wantsFire = true;
  if (quest.reload > 0) quest.reload--;
  if (quest.reload === 0 && (quest.wantsFire || input & Button.Fire)) {
    quest.wantsFire = false;
    quest.reload = RELOAD_TICKS;
    quest.boltId = stage.launch("bolt", player, aim(quest))?.id ?? 0;
    quest.play(Sounds.fire);
  }

  if (pressed & Button.Special) {
    if (quest.bombs === 0) {
      quest.say(Words.noBombs);
    } else if (stage.launch("bomb", player, aim(quest))) {
      quest.bombs--;
      quest.play(Sounds.toss);
    }
  }

  for (let i = 0; i < projectiles.count; i++) {
    const shot = projectiles.list[i];
    // The newest bolt follows its enemy, who may be stepping aside.
    if (shot.id === quest.boltId && quest.target?.solid)
      shot.angle = bearing(shot, quest.target);
    // A bomb is drawn on a parabola from the hand to the floor.
    if (shot.type === BOMB)
      shot.lift = (shot.range * (4 * ONE - shot.range)) >> 16;
  }
}

function bearing(from: Point, to: Point): Angle {
  return atan2(to.y - from.y, to.x - from.x);
}

/** Makes the nearest enemy that is roughly ahead the target. Returns the way to it, or else straight ahead. */
function aim(quest: Quest): Angle {
  const { player, actors } = quest.stage;
  const slack = quest.isGentle ? AIM_SLACK * 2 : AIM_SLACK;
  let nearest = AIM_RANGE;
  quest.target = undefined;
  quest.boltId = 0;
  for (let i = 0; i < actors.count; i++) {
    const enemy = actors.list[i];
    if (!enemy.solid || !actors.sees(enemy, nearest)) continue;
    const away = distance(enemy.x - player.x, enemy.y - player.y);
    const off = turnBetween(player.angle, bearing(player, enemy));
    const most = slack + idiv(AIM_SLACK * ONE, away + 1);
    if (off > most || off + most < 0) continue;
    nearest = away;
    quest.target = enemy;
  }
  return quest.target ? bearing(player, quest.target) : player.angle;
}

export function landBolt(this: Doer, bolt: Projectile, target?: Body): void {
  if (target) hurtEnemy(this.quest, target as Actor, 1);
  const spark = ignite(this.quest, "spark", bolt, 1);
  if (spark) spark.lift = bolt.z - spark.z - (ONE >> 2);
}

export function landHex(this: Doer, _: Projectile, target?: Body): void {
  if (target === this.quest.stage.player) hurtHero(this.quest, HEX_DAMAGE);
}

/** One that hits an enemy goes off at once. One that has nowhere to lie is not spent. */
export function landBomb(this: Doer, bomb: Projectile, target?: Body): void {
  const { quest } = this;
  if (!ignite(quest, "fuse", bomb, target ? 0 : FUSE_TICKS)) quest.bombs++;
}

/** A spark or a blast shows each of its pictures for `ticks` more, and ends. */
export function burn(quest: Quest, flame: Actor, ticks: number): void {
  flame.wait = ticks;
  flame.texture++;
  if (++flame.timer === FRAME_COUNTS.blast) quest.stage.actors.remove(flame);
}

/** Spawns an actor that is in nobody's way. A shot that met a door is in the door's cell, so then it goes back out. */
function ignite(
  { stage }: Quest,
  name: string,
  { x, y, angle }: Pose,
  wait: number,
): Actor | undefined {
  const backX = (cos(angle) * 5) >> 11;
  const backY = (sin(angle) * 5) >> 11;
  const flame =
    stage.spawn(name, x - (backX >> 2), y - (backY >> 2)) ??
    stage.spawn(name, x - backX, y - backY);
  if (flame) {
    flame.solid = false;
    flame.wait = wait;
  }
  return flame;
}

/** `hurt` is `scorch`, as a closure that has been made once. */
export function explode(
  quest: Quest,
  fuse: Actor,
  hurt: (body: Body, away: Fixed) => void,
): void {
  const { actors, world } = quest.stage;
  quest.flash(BLAST_FLASH, 14);
  quest.shake = 10;
  quest.play(Sounds.blast, fuse);
  ignite(quest, "blast", fuse, 3);
  blast(actors, fuse.x, fuse.y, BLAST_CELLS, hurt);
  const broken = breakWalls(world, fuse.x, fuse.y, BLAST_CELLS);
  if (broken > 0) findSecrets(quest, broken);
  actors.remove(fuse);
}

/** What a blast does to a body at some distance from it. */
export function scorch(quest: Quest, body: Body, away: Fixed): void {
  if (body !== quest.stage.player) hurtEnemy(quest, body as Actor, 6);
  else if (away < (ONE * 3) >> 1) hurtHero(quest, 16);
}
