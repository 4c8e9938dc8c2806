/** A rear-view mirror: a second view of the stage, which looks back and is flipped. */
import { HALF_TURN, type Machine, type Pixel, type Screen, type Stage, View, rgb } from "pococaster";

const RIM = rgb(48, 56, 64);

export class Mirror {
  private readonly screen: Screen;
  private readonly view: View;
  private readonly eye = { x: 0, y: 0, z: 0, angle: 0 };

  constructor({ screen, pack }: Machine, private readonly stage: Stage) {
    const width = screen.width >> 2;
    this.screen = screen;
    this.view = new View(pack, { width, height: width >> 1, isFlipped: true });
  }

  /** Comes before the stage draws. */
  cast(): void {
    const { eye, stage } = this;
    const { player } = stage;
    eye.x = player.x;
    eye.y = player.y;
    eye.z = player.z;
    eye.angle = (player.angle + HALF_TURN) & 0xffff;
    stage.cast(this.view, eye);
  }

  /** Goes over the stage's own view. */
  draw(x: Pixel, y: Pixel): void {
    const { screen, view } = this;
    screen.fill(RIM, x, y, view.width + 2, view.height + 2);
    screen.drawView(view, x + 1, y + 1);
  }
}
