/** Doors, secret walls, lifts and areas. */
import { ONE, ObjectKind, TileKind, Used } from "../../../src/index.js";

export function doors(game) {
  const { random } = game;
  const ORDERS = [
    (world, x, y, z) => world.openDoor(x, y, random.below(8), z),
    (world, x, y, z) => world.openDoor(x, y, 7, z),
    (world, x, y, z) => world.holdDoor(x, y, z),
    (world, x, y, z) => world.shutDoor(x, y, z),
    (world, x, y, z) => world.lockDoor(x, y, random.pick([1, 2, undefined]), z),
    (world, x, y, z) => world.unlockDoor(x, y, z),
  ];
  return {
    tick() {
      const { world, actors } = game.stage;
      const { x, y } = game.cell();
      const z = random.pick([undefined, game.stage.player.z, 2 * ONE]);
      const kind = world.kindAt(x, y, z);
      game.note(kind, world.isSolid(x, y, z), world.isOpaque(x, y, z));
      game.note(world.floorAt(x, y, z), world.ceilingAt(x, y, z));
      game.note(actors.isOccupied(x, y, z));
      if (kind === TileKind.Door) {
        game.count("an open door", !world.isSolid(x, y, z));
        game.note(random.pick(ORDERS)(world, x, y, z));
      }
      const used = world.use({ ...game.point(), angle: game.angle() }, 1);
      game.note(used, world.used?.index);
      game.count("a wall pushed", used === Used.Pushed);
    },
  };
}

export function areas(game) {
  const { random } = game;
  return {
    tick() {
      const { world, level } = game.stage;
      if (level.objectCount === 0) return;
      const area = level.object(random.below(level.objectCount));
      if (area.kind !== ObjectKind.Area && area.kind !== ObjectKind.Lift)
        return;
      game.note(world.isMoving(area), world.isBlocked(area));
      game.count(
        "a moving lift",
        area.kind === ObjectKind.Lift && world.isMoving(area),
      );
      game.count("a floor held up", world.isBlocked(area));
      if (!random.chance(area.kind === ObjectKind.Area ? 8 : 1)) return;
      const height = random.between(-4, 12) * (ONE >> 2);
      const speed = random.between(32, 1500);
      if (random.chance(45)) world.moveFloor(area, height, speed);
      else if (random.chance(60)) world.moveCeiling(area, height, speed);
      else world.setTextures(area, { texture: 3, floor: random.below(7) });
    },
  };
}
