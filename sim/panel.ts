/** A screen in memory that forgives no more than a board does, so that a slip shows before flashing. */
import {
  type Colour,
  Frame,
  type Pixel,
  type View,
  rgb,
} from "../src/index.js";
import type { Painter } from "../src/paint/band.js";

/** A board keeps no picture, so it would send rubbish for what an area leaves uncovered. */
export const UNCOVERED = rgb(255, 0, 255);

export class Panel extends Frame {
  override onWarning = (message: string) => console.warn(`warning: ${message}`);

  private isOpen = false;

  override begin(x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    super.begin(x, y, width, height);
    if (this.isOpen) {
      throw new Error("screen.begin came again before screen.end");
    }
    this.isOpen = true;
    this.fill(UNCOVERED, x, y, width, height);
  }

  override fill(
    colour: Colour,
    x: Pixel,
    y: Pixel,
    width: Pixel,
    height: Pixel,
  ): void {
    this.checkOpen();
    super.fill(colour, x, y, width, height);
  }

  override paint<Arguments extends unknown[]>(
    painter: Painter<Arguments>,
    ...rest: [Pixel, Pixel, Pixel, Pixel, ...Arguments]
  ): void {
    this.checkOpen();
    super.paint(painter, ...rest);
  }

  override drawView(view: View, x: Pixel, y: Pixel): void {
    this.checkOpen();
    super.drawView(view, x, y);
  }

  override end(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    super.end();
  }

  private checkOpen(): void {
    if (this.isOpen) return;
    throw new Error(
      "a board shows only what is drawn between screen.begin and screen.end",
    );
  }
}
