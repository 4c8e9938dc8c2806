import { HASH_SEED, Pack, mixAll } from "../../../src/index.js";
import { PACK_VERSION, PackHeader } from "../../../src/pack/pack.js";

export default function (rig) {
  const whole = new Uint8Array(rig.file("pack"));
  const pack = new Pack(whole.buffer);
  rig.report("level", mixAll(HASH_SEED, pack.level("Cellar").words));
  rig.report("texture", pack.texture("texture2"));

  const changed = (at, change) => {
    const copy = new Uint8Array(whole);
    copy[at] = change(copy[at]);
    return copy;
  };
  const packs = {
    empty: new Uint8Array(0),
    foreign: changed(0, () => 0),
    newer: changed(PackHeader.Version * 4, () => PACK_VERSION + 1),
    "cut in its header": whole.slice(0, 13),
    "cut by a byte": whole.slice(0, -1),
    "flipped in the middle": changed(whole.length >> 1, (byte) => byte ^ 4),
    "flipped at the end": changed(whole.length - 1, (byte) => byte ^ 128),
  };
  for (const [name, bytes] of Object.entries(packs)) {
    try {
      new Pack(bytes);
      rig.report(name, "opened");
    } catch (error) {
      rig.report(name, error.message);
    }
  }
}
