import type { PocoPrototype } from "commodetto/Poco";
import type { Screen } from "../../src/app/app.js";
import type { Colour } from "../../src/numbers/colour.js";
import type { Pixel } from "../../src/numbers/fixed.js";
import type { View } from "../../src/view/view.js";
import {
  beginArea,
  fillLimit,
  openPoco,
  reportDroppedFills,
} from "../device/poco.js";

/** A screen whose views are painted in C, straight into Poco's bands: see binding.c. */
export class NativeScreen
  extends Native("xs_pc_screen_delete")
  implements Screen
{
  private readonly poco = openPoco();
  readonly width: Pixel = this.poco.width;
  readonly height: Pixel = this.poco.height;
  private open = false;
  private reported = false;

  constructor() {
    super();
    this.attach(this.poco, fillLimit());
  }

  begin(x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    this.takeDropped();
    this.open = beginArea(this.poco, x, y, width, height);
  }

  fill(colour: Colour, x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    native("xs_pc_screen_fill").call(this, colour, x, y, width, height);
  }

  drawView(view: View, x: Pixel, y: Pixel): void {
    native("xs_pc_screen_drawView").call(this, view, x, y);
  }

  end(): void {
    if (this.open) this.poco.end();
    this.open = false;
    if (!this.takeDropped() || this.reported) return;
    this.reported = true;
    reportDroppedFills();
  }

  /** The microseconds spent in the painter since the last call. */
  takePaintTime(): number {
    return native("xs_pc_screen_takePaintTime").call(this);
  }

  private attach(poco: PocoPrototype, fills: number): void {
    native("xs_pc_screen_attach").call(this, poco, fills);
  }

  /** Were any fills dropped? It starts the count again. */
  private takeDropped(): boolean {
    return native("xs_pc_screen_takeDropped").call(this);
  }
}
