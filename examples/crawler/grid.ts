/** Steps from cell to cell, and quarter turns. Each is begun at once, and then played out over some ticks. */
import * as pc from "pococaster";
import { Button, ONE, QUARTER_TURN, cellOf, centreOf, clamp } from "pococaster";

const STRIDE = ONE >> 3;
const SWING = QUARTER_TURN >> 3;

const { Forward, Back, TurnLeft, TurnRight, StrafeLeft, StrafeRight } = Button;
export const MOVES =
  Forward | Back | TurnLeft | TurnRight | StrafeLeft | StrafeRight;

/** By quarter turns from east. */
const ACROSS = Object.freeze([1, 0, -1, 0]);
const DOWN = Object.freeze([0, 1, 0, -1]);

/** What is left to do of a move. It is part of the game's state, so a save can be made in the middle of one. */
export interface Move {
  x: pc.Fixed;
  y: pc.Fixed;
  turn: pc.Angle;
}

export type Walker = pc.Actor<Move>;

export const isStill = ({ x, y, turn }: Move) => (x | y | turn) === 0;

/** Plays one tick of a move. */
export function glide({ actors }: pc.Stage, body: pc.Body, move: Move): void {
  if (isStill(move)) return;
  const { x, y } = body;
  const turn = clamp(move.turn, -SWING, SWING);
  actors.move(
    body,
    clamp(move.x, -STRIDE, STRIDE),
    clamp(move.y, -STRIDE, STRIDE),
  );
  body.angle = pc.wrapAngle(body.angle + turn);
  move.x -= body.x - x;
  move.y -= body.y - y;
  move.turn -= turn;
}

const sideOf = (angle: pc.Angle) =>
  pc.idiv(angle + (QUARTER_TURN >> 1), QUARTER_TURN) & 3;

/** Turns toward an angle, or the quarter that is nearest to it. */
export function face(body: pc.Body, move: Move, angle: pc.Angle): void {
  move.turn = pc.turnBetween(
    body.angle,
    sideOf(pc.wrapAngle(angle)) * QUARTER_TURN,
  );
}

/** Begins a step to one side, unless that cell is solid, or somebody is there or on the way there. */
function step(stage: pc.Stage, body: pc.Body, move: Move, side: number) {
  const x = cellOf(body.x) + ACROSS[side & 3];
  const y = cellOf(body.y) + DOWN[side & 3];
  if (stage.world.isSolid(x, y)) return false;
  for (let i = 0; i < stage.actors.count; i++) {
    const other = stage.actors.list[i] as Walker;
    const { data } = other;
    if (cellOf(other.x + data.x) === x && cellOf(other.y + data.y) === y)
      return false;
  }
  move.x = centreOf(x) - body.x;
  move.y = centreOf(y) - body.y;
  return true;
}

/** Begins the move that the input asks for. True if that is a step. */
export function steer(stage: pc.Stage, move: Move, input: pc.Input): boolean {
  const { player } = stage;
  const ahead = sideOf(player.angle);
  if (input & TurnLeft) face(player, move, player.angle - QUARTER_TURN);
  else if (input & TurnRight) face(player, move, player.angle + QUARTER_TURN);
  else if (input & Forward) return step(stage, player, move, ahead);
  else if (input & StrafeRight) return step(stage, player, move, ahead + 1);
  else if (input & Back) return step(stage, player, move, ahead + 2);
  else if (input & StrafeLeft) return step(stage, player, move, ahead + 3);
  return false;
}

/** Steps toward where the hero is going, and stops beside that. */
export function approach(stage: pc.Stage, walker: Walker, hero: Move): void {
  const dx = stage.player.x + hero.x - walker.x;
  const dy = stage.player.y + hero.y - walker.y;
  if (pc.distance(dx, dy) <= ONE) return;
  if (dx !== 0 && step(stage, walker, walker.data, dx > 0 ? 0 : 2)) return;
  if (dy !== 0) step(stage, walker, walker.data, dy > 0 ? 1 : 3);
}
