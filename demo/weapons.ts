/** The staff, bombs, and what happens where a shot lands. */
import {
  type Actor,
  type Angle,
  type Body,
  Button,
  type Fixed,
  type Input,
  ONE,
  type Projectile,
  Sprite,
  atan2,
  blast,
  breakWalls,
  cos,
  isClearLine,
  rgb,
  sin,
} from "pococaster";
import { HEX, hurtEnemy } from "./enemies.js";
import { findSecrets, hurtHero } from "./hero.js";
import { Type } from "./kinds.js";
import type { Quest } from "./quest.js";
import { Sounds } from "./sounds.js";
import { Art } from "./textures.js";
import { Words } from "./words.js";

export const RELOAD_TICKS = 11;

const FLAME = Art.blast | Sprite.Bright;
const LIT_BOMB = (Art.bomb + 1) | Sprite.Bright;

const BOLT = Object.freeze({
  type: Type.Effect,
  texture: FLAME,
  size: (ONE * 3) >> 4,
  lift: (ONE * 5) >> 4,
  speed: (ONE * 7) >> 4,
  range: 12 * ONE,
});
const BOMB = Object.freeze({
  type: Type.Bomb,
  texture: LIT_BOMB,
  size: (ONE * 5) >> 4,
  speed: (ONE * 3) >> 4,
  range: 3 * ONE,
});

const SPARK = Object.freeze({
  type: Type.Effect,
  texture: FLAME,
  size: (ONE * 5) >> 4,
  lift: ONE >> 2,
  radius: ONE >> 3,
});
const FUSE = Object.freeze({
  type: Type.Effect,
  texture: LIT_BOMB,
  size: BOMB.size,
  radius: ONE >> 3,
});

const FUSE_TICKS = 22;
const BLAST_CELLS = 2;
const BLAST_SIZE = (ONE * 3) >> 1;
const BLAST_FLASH = rgb(255, 200, 96);
const HEX_DAMAGE = 10;
/** The staff finds an enemy this many tiles ahead. */
const AIM_TILES = 10;

export function tickWeapons(quest: Quest, input: Input, pressed: Input): void {
  const { shots, player, lights, narrator } = quest;
  if (pressed & Button.Fire) quest.wantsFire = true;
  if (quest.reload > 0) quest.reload--;
  if (quest.reload === 0 && (quest.wantsFire || input & Button.Fire)) {
    quest.wantsFire = false;
    quest.reload = RELOAD_TICKS;
    quest.boltId = shots.launch(BOLT, player, aim(quest))?.id ?? 0;
    narrator.play(Sounds.fire);
  }

  if (quest.bombReload > 0) {
    quest.bombReload--;
  } else if (pressed & Button.Special) {
    if (quest.bombs === 0) {
      narrator.say(Words.noBombs);
    } else if (shots.launch(BOMB, player, aim(quest))) {
      quest.bombs--;
      quest.bombReload = FUSE_TICKS;
      narrator.play(Sounds.toss);
    }
  }

  let glowing: Projectile | undefined;
  for (let i = 0; i < shots.count; i++) {
    const shot = shots.list[i];
    // A bolt is too quick for light to follow it.
    if (shot.type !== BOLT.type) glowing = shot;
    // The newest bolt follows its enemy, who may be stepping aside.
    if (shot.id === quest.boltId && quest.target?.solid) {
      shot.angle = atan2(quest.target.y - shot.y, quest.target.x - shot.x);
    }
    // A parabola from the hand to the floor.
    if (shot.type === BOMB.type)
      shot.lift = (shot.range * (4 * ONE - shot.range)) >> 16;
  }
  if (glowing) lights.move(quest.shotLight, glowing.x, glowing.y);
  if (quest.isShotLit !== (glowing !== undefined)) {
    quest.isShotLit = !quest.isShotLit;
    lights.set(quest.shotLight, 1, quest.isShotLit ? 20 : 0);
  }
}

/** Makes the nearest enemy that is roughly ahead the target. Returns the way to it, or else straight ahead. */
function aim(quest: Quest): Angle {
  const { player, actors, world } = quest;
  const aheadX = cos(player.angle) >> 14;
  const aheadY = sin(player.angle) >> 14;
  let angle = player.angle;
  let nearest = AIM_TILES * ONE;
  quest.target = undefined;
  quest.boltId = 0;
  for (let i = 0; i < actors.count; i++) {
    const { x, y, solid } = actors.list[i];
    const dx = x - player.x;
    const dy = y - player.y;
    const ahead = (dx * aheadX + dy * aheadY) >> 6;
    if (!solid || ahead <= 0 || ahead >= nearest) continue;
    const aside = (dy * aheadX - dx * aheadY) >> 6;
    const slack = (ONE >> 2) + (ahead >> (quest.isGentle ? 1 : 2));
    if (aside > slack || aside + slack < 0) continue;
    if (!isClearLine(world.isSolid, player.x, player.y, x, y)) continue;
    nearest = ahead;
    quest.target = actors.list[i];
    angle = atan2(dy, dx);
  }
  return angle;
}

export function land(
  quest: Quest,
  shot: Projectile,
  target: Body | undefined,
): void {
  if (shot.type === HEX.type) {
    if (target === quest.player) hurtHero(quest, HEX_DAMAGE);
    return;
  }
  if (shot.type === Type.Bomb) {
    const fuse = startEffect(quest, FUSE, shot);
    if (fuse) fuse.wait = target ? 0 : FUSE_TICKS;
    else quest.bombs++;
    return;
  }
  if (target) hurtEnemy(quest, target as Actor, 1);
  startEffect(quest, SPARK, shot);
}

/** An effect is an actor that is not solid. It never takes an enemy's place in the pool. */
function startEffect(
  quest: Quest,
  kind: typeof SPARK | typeof FUSE,
  shot: Projectile,
): Actor | undefined {
  const { actors } = quest;
  if (actors.count === actors.list.length) return undefined;
  // A little way back, clear of the wall or the door's cell.
  const x = shot.x - (cos(shot.angle) >> 11);
  const y = shot.y - (sin(shot.angle) >> 11);
  const effect =
    actors.spawn(kind, x, y) ??
    actors.spawn(kind, x - (cos(shot.angle) >> 9), y - (sin(shot.angle) >> 9));
  if (effect) {
    effect.solid = false;
    effect.wait = 1;
  }
  return effect;
}

/** A lit bomb becomes a blast; a blast or a spark goes through its frames, and ends. */
export function tickEffect(quest: Quest, effect: Actor): void {
  const isBlast = effect.size === BLAST_SIZE;
  effect.wait = isBlast ? 3 : 1;
  if (effect.texture === LIT_BOMB) {
    effect.texture = FLAME;
    effect.size = BLAST_SIZE;
    effect.lift = 0 - (ONE >> 2);
    explode(quest, effect.x, effect.y);
  } else if (effect.texture < FLAME + 2) {
    effect.texture++;
  } else {
    if (isBlast) quest.lights.set(quest.blastLight, 0, 0);
    quest.actors.remove(effect);
  }
}

function explode(quest: Quest, x: Fixed, y: Fixed): void {
  quest.flash(BLAST_FLASH, 14);
  quest.shake = 10;
  quest.narrator.play(Sounds.blast);
  quest.lights.move(quest.blastLight, x, y);
  quest.lights.set(quest.blastLight, 2);
  blast(quest.actors, x, y, BLAST_CELLS, quest.scorch);
  const broken = breakWalls(quest.world, x, y, BLAST_CELLS);
  if (broken > 0) findSecrets(quest, broken);
}

/** What a blast does to a body at some distance from it. */
export function scorch(quest: Quest, body: Body, distance: Fixed): void {
  if (body !== quest.player) hurtEnemy(quest, body as Actor, 6);
  else if (distance < BLAST_SIZE) hurtHero(quest, 16);
}
