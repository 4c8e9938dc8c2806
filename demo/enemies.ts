/** What skeletons, warlocks and the king do. Each is a small state machine. */
import {
  type Actor,
  HALF_TURN,
  ONE,
  QUARTER_TURN,
  Sprite,
  TURN,
  atan2,
  isClearLine,
  turnBetween,
} from "pococaster";
import { hurtHero } from "./hero.js";
import { KINDS, Type } from "./kinds.js";
import { earn } from "./pickups.js";
import type { Quest } from "./quest.js";
import { Sounds } from "./sounds.js";
import { Act, Art } from "./textures.js";
import { Words } from "./words.js";

export const State = Object.freeze({
  Watching: 0,
  Chasing: 1,
  Dodging: 2,
  WindingUp: 3,
  Reeling: 4,
  Dying: 5,
});

export const HEX = Object.freeze({
  type: Type.Warlock,
  texture: Art.hex | Sprite.Bright,
  size: (ONE * 3) >> 3,
  lift: ONE >> 2,
  speed: (ONE * 3) >> 4,
});

const SIGHT = 7 * ONE;
/** This near, an enemy notices the player behind its back. */
const HEARING = 4 * ONE;
/** This far away, it gives up the chase. */
const INTEREST = 11 * ONE;
const SWORD_REACH = (ONE * 5) >> 2;
const SWORD_DAMAGE = 10;
// An enemy steps on every other tick, which halves its cost. Timers count steps.
const SKELETON_STEP = ONE >> 3;
const WARLOCK_STEP = (ONE * 3) >> 5;
const DODGE_STEPS = 8;
const CAST_PAUSE = 5;

/** Called on each tick that the enemy is not waiting. */
export function think(quest: Quest, enemy: Actor): void {
  switch (enemy.state) {
    case State.Watching:
      return watch(quest, enemy);
    case State.Chasing:
      return chase(quest, enemy);
    case State.Dodging:
      takeStep(quest, enemy);
      quest.actors.walk(enemy, WARLOCK_STEP);
      if (--enemy.timer === CAST_PAUSE) enemy.state = State.Chasing;
      return;
    case State.WindingUp:
      return strike(quest, enemy);
    case State.Reeling:
      return recover(quest, enemy);
    default:
      return fall(quest, enemy);
  }
}

export function hurtEnemy(quest: Quest, enemy: Actor, damage: number): void {
  const { narrator } = quest;
  enemy.health -= damage;
  if (enemy.health <= 0) {
    enemy.solid = false;
    enemy.timer = Act.Fall;
    hold(enemy, State.Dying, Act.Pain, 3);
    quest.foesLeft--;
    earn(quest, 10);
    narrator.play(Sounds.slain);
    return;
  }
  narrator.play(Sounds.hit);
  if (enemy.type === Type.King) narrator.say(Words.kingStrength, enemy.health);
  // A spell that has begun is cast all the same, and the king seldom flinches.
  if (enemy.state === State.WindingUp && enemy.type !== Type.Skeleton) return;
  if (
    enemy.type !== Type.King ||
    enemy.state === State.Watching ||
    enemy.health % 4 === 0
  ) {
    hold(enemy, State.Reeling, Act.Pain, 3);
  }
}

function firstPicture(enemy: Actor): number {
  return enemy.type === Type.Skeleton ? Art.skeleton : Art.warlock;
}

/** Stands in a pose, facing the viewer, and then goes on in `state`. */
function hold(enemy: Actor, state: number, act: number, ticks: number): void {
  enemy.state = state;
  enemy.texture =
    (firstPicture(enemy) + act) | (act === Act.Pain ? Sprite.Bright : 0);
  enemy.facings = 1;
  enemy.wait = ticks;
}

function takeStep(quest: Quest, enemy: Actor): void {
  const isLeft = (quest.ticks + enemy.id * 3) % 14 < 7;
  enemy.texture = firstPicture(enemy) + (isLeft ? Act.LeftStep : Act.RightStep);
  enemy.facings = 5;
  enemy.wait = 1;
}

function watch(quest: Quest, enemy: Actor): void {
  const { actors, player, random } = quest;
  enemy.wait = 8 + random.below(8);
  if (!actors.sees(enemy, SIGHT)) return;
  const turn = turnBetween(
    enemy.angle,
    atan2(player.y - enemy.y, player.x - enemy.x),
  );
  if (
    (turn < QUARTER_TURN && turn > -QUARTER_TURN) ||
    quest.reload > 0 ||
    actors.isNear(enemy, HEARING)
  ) {
    actors.face(enemy);
    enemy.state = State.Chasing;
    quest.narrator.play(Sounds.alert);
    if (enemy.type === Type.King) quest.narrator.say(Words.kingWakes);
  } else {
    enemy.angle = (enemy.angle + (TURN >> 3)) & (TURN - 1);
  }
}

/** The timer counts down to a warlock's next chance to cast. */
function chase(quest: Quest, enemy: Actor): void {
  const { actors } = quest;
  const isSkeleton = enemy.type === Type.Skeleton;
  if (isSkeleton ? actors.isNear(enemy, ONE) : --enemy.timer <= 0) {
    enemy.timer = CAST_PAUSE;
    if (canStrike(quest, enemy, SIGHT)) {
      actors.face(enemy);
      return hold(enemy, State.WindingUp, Act.WindUp, isSkeleton ? 12 : 14);
    }
  }
  const { x, y } = enemy;
  actors.chase(enemy, isSkeleton ? SKELETON_STEP : WARLOCK_STEP);
  takeStep(quest, enemy);
  if (enemy.x === x && enemy.y === y) enemy.wait = 4;
  if ((quest.ticks & 15) < 2 && !actors.isNear(enemy, INTEREST))
    enemy.state = State.Watching;
}

function canStrike(quest: Quest, enemy: Actor, reach: number): boolean {
  const { player } = quest;
  return (
    quest.health > 0 &&
    quest.actors.isNear(enemy, reach) &&
    isClearLine(quest.world.isSolid, enemy.x, enemy.y, player.x, player.y)
  );
}

function strike(quest: Quest, enemy: Actor): void {
  const { shots, narrator } = quest;
  hold(enemy, State.Reeling, Act.Strike, 12);
  if (enemy.type === Type.Skeleton) {
    narrator.play(Sounds.swing);
    if (canStrike(quest, enemy, SWORD_REACH)) hurtHero(quest, SWORD_DAMAGE);
    return;
  }
  quest.actors.face(enemy);
  narrator.play(Sounds.hex);
  if (enemy.type === Type.King) {
    shots.launch(HEX, enemy, enemy.angle - (TURN >> 4));
    shots.launch(HEX, enemy, enemy.angle + (TURN >> 4));
  }
  shots.launch(HEX, enemy);
}

/** After a cast or a wound, a warlock steps aside. */
function recover(quest: Quest, enemy: Actor): void {
  quest.actors.face(enemy);
  takeStep(quest, enemy);
  enemy.timer = CAST_PAUSE;
  if (enemy.type === Type.Skeleton || quest.random.chance(30)) {
    enemy.state = State.Chasing;
    return;
  }
  enemy.state = State.Dodging;
  enemy.timer += DODGE_STEPS;
  enemy.angle =
    (enemy.angle + QUARTER_TURN + quest.random.below(2) * HALF_TURN) &
    (TURN - 1);
}

/** The timer is the next frame to show. What is left becomes a thing, which costs less than an actor. */
function fall(quest: Quest, enemy: Actor): void {
  if (enemy.timer < Act.Dead) return hold(enemy, State.Dying, enemy.timer++, 3);
  // Each sprite in view has its cost, so only the newest remains are kept.
  const { things, remains } = quest;
  const place = quest.foesLeft % remains.length;
  things.remove(remains[place]);
  remains[place] = things.add(
    KINDS[enemy.type === Type.Skeleton ? Type.Bones : Type.Rags],
    enemy.x,
    enemy.y,
  );
  if (enemy.type === Type.King) {
    quest.isKingAlive = false;
    quest.flash(0xffff, 24);
    quest.shake = 12;
    quest.narrator.play(Sounds.blast);
    quest.narrator.say(Words.kingFalls);
  }
  quest.actors.remove(enemy);
}
