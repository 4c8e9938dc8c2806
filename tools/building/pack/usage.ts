/** The flash that a pack takes, and the buffers that the engine allocates to play it. */
import { sceneryOf } from "../../../src/things/scenery.js";
import { Pack } from "../../../src/pack/pack.js";
import { imageCount } from "../../../src/pack/images.js";
import { clipCount } from "../../../src/pack/sounds.js";
import { Lights } from "../../../src/light/lights.js";
import { View } from "../../../src/view/view.js";
import { World } from "../../../src/world/world.js";

/** `flash` and `ram` are in bytes. */
export type Usage = ReturnType<typeof measure>;

export function measure(
  bytes: Uint8Array,
  levelNames: string[],
  fontNames: string[] = [],
) {
  const pack = new Pack(bytes);
  const ramOf = (...owners: object[]) => {
    const arrays = owners.flatMap(Object.values).filter(ArrayBuffer.isView);
    const buffers = new Set(arrays.map((array) => array.buffer));
    buffers.delete(bytes.buffer);
    return [...buffers].reduce((sum, buffer) => sum + buffer.byteLength, 0);
  };

  const levels = levelNames.map((name, i) => {
    const world = new World(pack.level(i));
    const things = sceneryOf(world, world.level.spawn);
    const ram = ramOf(world, world.fixtures, new Lights(world).sources, things);
    return { name, flash: world.level.words.byteLength, ram };
  });
  const view = { ram: ramOf(new View(pack).scene) };
  const sounds = {
    count: clipCount(pack.sounds),
    flash: pack.sounds.byteLength,
  };
  const fonts = {
    count: fontNames.length,
    flash: fontNames.reduce(
      (sum, name) => sum + pack.font(name).words.byteLength,
      0,
    ),
  };
  const images = {
    count: imageCount(pack.images),
    flash: pack.images.words.byteLength,
  };
  return {
    flash: bytes.length,
    ram: view.ram + levels.reduce((most, { ram }) => Math.max(most, ram), 0),
    textures: {
      count: pack.textureCount - 1,
      size: 1 << pack.textureBits,
      flash:
        bytes.length -
        images.flash -
        fonts.flash -
        sounds.flash -
        levels.reduce((sum, { flash }) => sum + flash, 0),
    },
    images,
    fonts,
    sounds,
    view,
    levels,
  };
}
