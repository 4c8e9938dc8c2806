/**
 * A pack's animated textures. Each has a run of words: its texture, its number
 * of frames, and for each frame a texture and the tick at which it ends.
 */

/** The name of the pack's section. */
export const ANIMATIONS = "animations";

/** Sets each animated texture's entry of `pictures` to the frame that it shows at a tick. */
export function animate(
  animations: Int32Array,
  pictures: Uint16Array,
  ticks: number,
): void {
  for (let at = 0, end: number; at < animations.length; at = end) {
    end = at + 2 + 2 * animations[at + 1];
    const now = (ticks & 0x7fffffff) % animations[end - 1];
    let frame = at + 2;
    while (animations[frame + 1] <= now) frame += 2;
    pictures[animations[at]] = animations[frame];
  }
}

/** Whether `animate` can rely on a table. */
export function isSound(animations: Int32Array, textureCount: number): boolean {
  const isTexture = (at: number) =>
    animations[at] >= 0 && animations[at] < textureCount;
  for (let at = 0, end; at < animations.length; at = end) {
    end = at + 2 + 2 * animations[at + 1];
    if (!(end > at + 2 && end <= animations.length && isTexture(at))) {
      return false;
    }
    for (let frame = at + 2; frame < end; frame += 2) {
      if (!isTexture(frame) || animations[frame + 1] < 1) return false;
    }
  }
  return true;
}
