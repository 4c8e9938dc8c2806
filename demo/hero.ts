/** The player's walking, looking, opening and suffering. */
import {
  Button,
  type Input,
  QUARTER_TURN,
  Side,
  TileKind,
  Used,
  cellOf,
  clamp,
  rgb,
} from "pococaster";
import type { Quest } from "./quest.js";
import { Sounds } from "./sounds.js";
import { Words } from "./words.js";

export const FULL_HEALTH = 100;

const MAX_PITCH = 28;
const BLOOD = rgb(255, 16, 0);

/** True if the player tried to walk. */
export function moveHero(quest: Quest, input: Input, pressed: Input): boolean {
  const { player, pitch } = quest;
  quest.actors.movePlayer(input);
  const walks = (player.walkDirection | player.strafeDirection) !== 0;
  if (walks) quest.steps++;

  if (input & (Button.LookUp | Button.LookDown)) {
    quest.pitch = clamp(
      pitch + (input & Button.LookUp ? 2 : -2),
      -MAX_PITCH,
      MAX_PITCH,
    );
  } else if (pitch !== 0) {
    quest.pitch += pitch < 0 ? 1 : -1;
  }

  if (pressed & Button.Use || (input & Button.Forward && quest.ticks % 3 === 0))
    use(quest);
  return walks;
}

/** Uses the cell ahead. A door opens from a cell farther off, so that walking hardly stops. */
function use(quest: Quest): void {
  const { world, player, keys, narrator } = quest;
  const side = ((player.angle + (QUARTER_TURN >> 1)) >> 14) & 3;
  const dx = side === Side.East ? 1 : side === Side.West ? -1 : 0;
  const dy = side === Side.South ? 1 : side === Side.North ? -1 : 0;
  const x = cellOf(player.x) + dx;
  const y = cellOf(player.y) + dy;
  if (!world.isSolid(x, y)) {
    const isShut = world.isSolid(x + dx, y + dy);
    if (isShut && world.openDoor(x + dx, y + dy, keys) === Used.Opened)
      narrator.play(Sounds.door);
    return;
  }

  const used = world.use(player, keys, quest.actors.isOccupied);
  if (used === Used.Opened) {
    narrator.play(Sounds.door);
  } else if (used === Used.Pushed) {
    findSecrets(quest, 1);
  } else if (used === Used.Locked) {
    if (quest.ticks % 15 === 0 || player.walkDirection === 0)
      narrator.play(Sounds.locked);
    narrator.say(
      world.level.keyAt(x, y) === 1 ? Words.needsGoldKey : Words.needsBlueKey,
    );
  } else if (world.kindAt(x, y) === TileKind.WeakWall) {
    narrator.say(Words.needsBomb);
  }
}

export function findSecrets(quest: Quest, count: number): void {
  quest.secretsLeft -= count;
  quest.narrator.play(Sounds.secret);
  quest.narrator.say(Words.secret);
}

export function hurtHero(quest: Quest, damage: number): void {
  if (quest.health === 0) return;
  quest.health = clamp(
    quest.health - (quest.isGentle ? damage >> 1 : damage),
    0,
    FULL_HEALTH,
  );
  quest.flash(BLOOD, 12);
  quest.shake = 4;
  quest.narrator.play(Sounds.hurt);
}
