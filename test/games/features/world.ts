/** Doors, secret walls, lifts and areas. */
import { ONE, ObjectKind, TileKind, Used } from "../../../src/index.js";

export function doors(game) {
  const { random } = game;
  const ORDERS = [
    (world, x, y) => world.openDoor(x, y, random.below(8)),
    (world, x, y) => world.openDoor(x, y, 7),
    (world, x, y) => world.holdDoor(x, y),
    (world, x, y) => world.shutDoor(x, y),
    (world, x, y) => world.lockDoor(x, y, random.pick([1, 2, undefined])),
    (world, x, y) => world.unlockDoor(x, y),
  ];
  return {
    tick() {
      const { world, actors } = game.stage;
      const { x, y } = game.cell();
      const kind = world.kindAt(x, y);
      game.note(kind, world.isSolid(x, y), world.isOpaque(x, y));
      game.note(world.floorAt(x, y), world.ceilingAt(x, y));
      game.note(actors.isOccupied(x, y));
      if (kind === TileKind.Door) {
        game.count("an open door", !world.isSolid(x, y));
        game.note(random.pick(ORDERS)(world, x, y));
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
