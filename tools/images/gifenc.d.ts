/** The part of gifenc that is used. It ships no types. */
declare module "gifenc" {
  /** Red, green and blue, from 0 to 255. */
  type Channels = number[];

  interface Encoder {
    writeFrame(
      indexes: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: Channels[];
        delay?: number;
        repeat?: number;
        transparent?: boolean;
        dispose?: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array;
  }

  const gifenc: {
    GIFEncoder(): Encoder;
    quantize(
      rgba: Uint8Array,
      maxColours: number,
      options?: { format?: "rgb565" | "rgb444" },
    ): Channels[];
    applyPalette(rgba: Uint8Array, palette: Channels[]): Uint8Array;
    nearestColorIndex(palette: Channels[], colour: Channels): number;
  };
  export default gifenc;
}
