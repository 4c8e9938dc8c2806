/** A level has one sky: the one that it names, or else the first that is drawn in it. */
import type { Place, Warn } from "../../problem.js";
import type { Properties } from "./properties.js";
import type { LazyTexture, TextureTable } from "./textures.js";

export class Sky {
  texture?: LazyTexture;

  constructor(
    private readonly level: Properties,
    private readonly textures: TextureTable,
    private readonly warn: Warn,
  ) {
    this.texture = textures.surface(level, "sky", "sky");
  }

  add(texture: LazyTexture, place: Place): void {
    if (this.level.find("sky")?.isFromRule) return;
    this.texture ??= texture;
    if (texture() !== this.texture()) {
      this.warn(place, "a level has one sky: this one shows as the first does");
    }
  }

  addImage(value: string, place: Place): void {
    const texture = this.textures.ofProperty(
      { name: "sky", value, place },
      undefined,
      { use: "surface", standIn: "sky" },
    );
    if (texture) this.add(texture, place);
  }
}
