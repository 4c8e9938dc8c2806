/** An image that fills the screen, with every pixel different from the last: the dearest kind to paint. */
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Pack } from "../../src/pack/pack.js";
import { type Rig, UNCOUNTED } from "../../tools/running/rig/rig.js";

export default function (rig: Rig): void {
  const pack = new Pack(rig.file("pack"));
  const image = pack.image("title");
  const [width, height] = [pack.imageWidth(image), pack.imageHeight(image)];
  const screen = rig.openScreen(width, height);
  screen.pack = pack;
  // The first frame makes the screen's list.
  for (const variant of [UNCOUNTED, "pococaster"]) {
    rig.measure(variant, () => {
      screen.begin(0, 0, width, height);
      screen.drawImage(image, 0, 0);
      screen.end();
    });
    rig.report(variant, rig.hashPixels(HASH_SEED));
  }
}
