/** An image of any size: four bytes a pixel (red, green, blue, alpha), row by row. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

export interface NamedPicture {
  /** What `Pack.texture` finds it by. */
  name: string;
  picture: Picture;
}
