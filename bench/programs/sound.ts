/** A frame of sound at 11,025 samples a second, asked for 10 ms at a time. */
import { HASH_SEED, Mixer, Pack, mixAll } from "../../src/index.js";
import type { Rig } from "../../tools/running/rig/rig.js";

export default function (rig: Rig): void {
  const pack = new Pack(rig.file("pack"));
  const mixer = new Mixer(pack, 11025);
  const block = new Int16Array(110);
  for (const name of rig.input as string[]) mixer.play(pack.sound(name), 60);
  for (let frame = 0; frame < 30; frame++) {
    const blocks = frame % 3 === 0 ? 4 : 3;
    rig.measure("pococaster", () => {
      for (let i = 0; i < blocks; i++) mixer.mix(block);
    });
    rig.report(`frame ${frame}`, mixAll(HASH_SEED, block));
  }
}
