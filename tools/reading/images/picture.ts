import type { Place } from "../../problem.js";

/** An image of any size: four bytes a pixel (red, green, blue, alpha), row by row. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
  /**
   * How it becomes square: a surface is stretched, and a sprite keeps its shape
   * and stands on the floor. By default, a picture with clear pixels is a sprite.
   */
  use?: "surface" | "sprite";
  /** If there are any, its texture plays these round and round, wherever it shows. */
  frames?: readonly { picture: Picture; milliseconds: number }[];
}

/** A picture for a level or a pack. */
export interface NamedPicture {
  /** What `Pack.texture` finds it by. */
  name: string;
  picture: Picture;
}

/** A picture that a project lists. */
export interface Art extends NamedPicture {
  /** Where it came from, for messages. */
  place?: Place;
  /** Those that start at this frame of a sheet. */
  tags?: readonly Tag[];
}

/** A name for `count` consecutive frames. Its steps count them from 0. */
export interface Tag {
  name: string;
  count: number;
  steps: readonly { frame: number; milliseconds: number }[];
}

export type Size = Pick<Picture, "width" | "height">;

/** An image's file, or a way to draw it when it is needed. */
export type ImageSource = string | (Size & { draw(): Picture });

/** The engine has no blending: a pixel with less alpha than this is clear. */
export const OPAQUE_ALPHA = 128;
