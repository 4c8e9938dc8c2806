/** The box round a sprite's opaque texels, outside which nothing of it is painted. */
import type { Texture } from "../level/plan.js";
import { SUMMARY_BOX, SUMMARY_WORDS } from "../pack/pack.js";
import type { Scene } from "../view/scene.js";

/** It is laid out as `SUMMARY_BOX` says: a byte for each `Edge`, in 128ths of the picture. */
export type Outline = number;
export const Edge = Object.freeze({ Left: 0, Top: 8, Right: 16, Bottom: 24 });
export const WHOLE: Outline = (128 << Edge.Right) | (128 << Edge.Bottom);

export function outlineOf(scene: Scene, picture: Texture): Outline {
  return scene.summaries[picture * SUMMARY_WORDS + SUMMARY_BOX];
}

export function edgeOf(outline: Outline, edge: number): number {
  return (outline >> edge) & 0xff;
}
