/** A rear-view mirror: a second view of the stage, which looks back and is flipped. */
import {
  HALF_TURN,
  type Machine,
  type Pixel,
  type Screen,
  type Stage,
  View,
  rgb,
} from "pococaster";

const RIM = rgb(48, 56, 64);

export class Mirror {
  private readonly screen: Screen;
  private readonly view: View;
  private readonly eye = { x: 0, y: 0, z: 0, angle: 0 };

  constructor(
    { screen, pack }: Machine,
    private readonly stage: Stage,
  ) {
    const width = screen.width >> 2;
    this.screen = screen;
    this.view = new View(pack, {
      width,
      height: width >> 1,
      isFlipped: true,
      coloursOf: stage.view,
    });
  }

  /** Goes over the stage's own view, whose eye may be part way between two ticks. */
  draw(x: Pixel, y: Pixel): void {
    const { screen, view, eye, stage } = this;
    eye.x = stage.view.x;
    eye.y = stage.view.y;
    eye.z = stage.player.eyeZ;
    eye.angle = stage.view.angle + HALF_TURN;
    stage.cast(view, eye);
    screen.fill(RIM, x, y, view.width + 2, view.height + 2);
    screen.drawView(view, x + 1, y + 1);
  }
}
