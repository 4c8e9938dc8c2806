/** What skeletons, warlocks and the king do. Each is a small state machine. */
import {
  type Actor,
  type Fixed,
  HALF_TURN,
  ONE,
  QUARTER_TURN,
  Sprite,
  TURN,
  wrapAngle,
} from "pococaster";
import { hurtHero } from "./hero.js";
import { KING, SKELETON } from "./kinds.js";
import type { Doer, Quest } from "./quest.js";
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

const SIGHT = 7 * ONE;
/** This near, an enemy notices the player behind its back. */
const HEARING = 4 * ONE;
const SWORD_REACH = (ONE * 5) >> 2;
const SWORD_DAMAGE = 10;
const SKELETON_SPEED = ONE >> 4;
const WARLOCK_SPEED = (ONE * 3) >> 6;
const DODGE_TICKS = 16;
const CAST_PAUSE = 10;

export function enlist(this: Doer, enemy: Actor): void {
  this.quest.foesLeft++;
  if (enemy.type === KING) this.quest.isKingAlive = true;
}

export function think(quest: Quest, enemy: Actor): void {
  const { actors } = quest.stage;
  switch (enemy.state) {
    case State.Watching:
      if (actors.sees(enemy, SIGHT)) notice(quest, enemy);
      return;
    case State.Chasing:
      return chase(quest, enemy);
    case State.Dodging:
      stride(quest, enemy);
      actors.walk(enemy, WARLOCK_SPEED);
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
  enemy.health -= damage;
  if (enemy.health <= 0) {
    enemy.solid = false;
    enemy.timer = Act.Fall;
    hold(enemy, State.Dying, Act.Pain, 3);
    quest.foesLeft--;
    quest.earn(10);
    quest.play(Sounds.slain, enemy);
    return;
  }
  quest.play(Sounds.hit, enemy);
  if (enemy.type === KING) quest.say(Words.kingStrength, enemy.health);
  // A spell that has begun is cast all the same, and the king seldom flinches.
  if (enemy.state === State.WindingUp && enemy.type !== SKELETON) return;
  const isAwakeKing = enemy.type === KING && enemy.state !== State.Watching;
  if (!isAwakeKing || enemy.health % 4 === 0)
    hold(enemy, State.Reeling, Act.Pain, 3);
}

function firstPicture(enemy: Actor): number {
  return enemy.type === SKELETON ? Art.skeleton : Art.warlock;
}

/** Stands in a pose, facing the viewer, and then goes on in `state`. */
function hold(enemy: Actor, state: number, act: number, ticks: number): void {
  const bright = act === Act.Pain ? Sprite.Bright : 0;
  enemy.state = state;
  enemy.texture = (firstPicture(enemy) + act) | bright;
  enemy.facings = 1;
  enemy.wait = ticks;
}

function stride(quest: Quest, enemy: Actor): void {
  const isLeft = (quest.stage.ticks + enemy.id * 3) % 14 < 7;
  enemy.texture = firstPicture(enemy) + (isLeft ? Act.LeftStep : Act.RightStep);
  enemy.facings = 5;
}

/** The player is in sight: but one who keeps far behind, and does not fire, is missed. */
function notice(quest: Quest, enemy: Actor): void {
  const { actors } = quest.stage;
  const isHeard = quest.reload > 0 || actors.isNear(enemy, HEARING);
  if (!isHeard && !actors.sees(enemy, SIGHT, HALF_TURN)) return;
  actors.face(enemy);
  enemy.state = State.Chasing;
  quest.play(Sounds.alert, enemy);
  if (enemy.type === KING) quest.say(Words.kingWakes);
}

/** The timer counts down to a warlock's next chance to cast. */
function chase(quest: Quest, enemy: Actor): void {
  const { actors } = quest.stage;
  if (enemy.type === SKELETON) {
    if (canReach(quest, enemy, ONE)) return windUp(quest, enemy, 12);
    actors.chase(enemy, SKELETON_SPEED);
  } else if (--enemy.timer <= 0 && actors.sees(enemy, SIGHT)) {
    return windUp(quest, enemy, 14);
  } else if (hasHighGround(quest, enemy)) {
    return actors.face(enemy);
  } else {
    actors.chase(enemy, WARLOCK_SPEED);
  }
  stride(quest, enemy);
}

/** A warlock does not leave it. */
function hasHighGround(quest: Quest, enemy: Actor): boolean {
  return enemy.z - quest.stage.player.z > ONE >> 1;
}

function canReach(quest: Quest, enemy: Actor, reach: Fixed): boolean {
  const { actors, player } = quest.stage;
  if (!actors.sees(enemy, reach)) return false;
  return enemy.z - player.z <= ONE >> 1 && player.z - enemy.z <= ONE >> 1;
}

function windUp(quest: Quest, enemy: Actor, ticks: number): void {
  quest.stage.actors.face(enemy);
  hold(enemy, State.WindingUp, Act.WindUp, ticks);
}

function strike(quest: Quest, enemy: Actor): void {
  const { stage } = quest;
  hold(enemy, State.Reeling, Act.Strike, 12);
  if (enemy.type === SKELETON) {
    quest.play(Sounds.swing, enemy);
    if (canReach(quest, enemy, SWORD_REACH)) hurtHero(quest, SWORD_DAMAGE);
    return;
  }
  stage.actors.face(enemy);
  quest.play(Sounds.hex, enemy);
  const slope = stage.launch("hex", enemy)?.slope;
  if (enemy.type !== KING) return;
  stage.launch("hex", enemy, enemy.angle - (TURN >> 4), slope);
  stage.launch("hex", enemy, enemy.angle + (TURN >> 4), slope);
}

/** After a cast or a wound, a warlock steps aside. */
function recover(quest: Quest, enemy: Actor): void {
  const { stage, random } = quest;
  stage.actors.face(enemy);
  stride(quest, enemy);
  enemy.state = State.Chasing;
  enemy.timer = CAST_PAUSE;
  if (enemy.type === SKELETON || random.chance(30)) return;
  enemy.timer += DODGE_TICKS;
  if (hasHighGround(quest, enemy)) return;
  enemy.state = State.Dodging;
  const side = QUARTER_TURN + random.below(2) * HALF_TURN;
  enemy.angle = wrapAngle(enemy.angle + side);
}

/** The timer is the next picture to show. What is left becomes a thing. */
function fall(quest: Quest, enemy: Actor): void {
  if (enemy.timer < Act.Dead) return hold(enemy, State.Dying, enemy.timer++, 3);
  const { stage } = quest;
  stage.add(enemy.type === SKELETON ? "bones" : "rags", enemy.x, enemy.y);
  if (enemy.type === KING) {
    quest.isKingAlive = false;
    quest.flash(0xffff, 24);
    quest.shake = 12;
    quest.play(Sounds.blast);
    quest.say(Words.kingFalls);
  }
  stage.actors.remove(enemy);
}
