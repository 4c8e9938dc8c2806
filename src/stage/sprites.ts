import type { View } from "../view/view.js";
import type { Stage } from "./stage.js";

/** Adds all that a stage has in play to a view that has been cast. */
export function addSprites(stage: Stage, view: View): void {
  stage.things.draw(view, stage.ticks >> 2);
  stage.actors.draw(view);
  stage.projectiles.draw(view);
  stage.particles.draw(view);
}
