/** Gathers a storey's staircases, ramps, lifts and areas as its layers are read. */
import type { AreaPlan, LiftPlan } from "../../../src/level/plan.js";
import type { Fixed } from "../../../src/numbers/fixed.js";
import { type Place, Problem } from "../../problem.js";
import type { Rectangle, TileMap, MapObject } from "./tile-map.js";
import type { Properties } from "./properties.js";
import type { Zone } from "./vocabulary.js";
import type { Names } from "./names.js";
import {
  type DrawnStairs,
  THIS_ZONE,
  liftOf,
  onStorey,
  rectanglesOf,
  stairsOf,
} from "./zones.js";

/** The cells that hold one tile, each with where it is written. */
export type Patch = Map<number, () => Place>;

export class ZoneList {
  readonly stairs: DrawnStairs[] = [];
  readonly ramps: DrawnStairs[] = [];
  readonly lifts: LiftPlan[] = [];
  readonly areas: AreaPlan[] = [];
  /** What each staircase, ramp and lift is, and where it is written. */
  readonly places = new Map<DrawnStairs | LiftPlan, [Zone, Place]>();

  /** `stride` is the level's width. */
  constructor(
    private readonly map: TileMap,
    private readonly stride: number,
    private readonly names: Names,
    /** That of their storey. */
    private readonly base: Fixed,
  ) {}

  /** Equal tiles that touch are one staircase, lift or area. */
  addPatch(properties: Properties, patch: Patch): void {
    const zone = properties.zone();
    for (const part of rectanglesOf(patch.keys(), this.stride)) {
      if (zone && !part.isWhole) {
        throw new Problem(
          patch.get(part.first)!(),
          `the cells of ${THIS_ZONE[zone]} must make a rectangle: use another symbol or tile for each part`,
        );
      }
      this.add(properties, part.area);
    }
  }

  add(properties: Properties, cells: Rectangle, object?: MapObject): void {
    const { names, base } = this;
    const area = { ...cells, ...onStorey(base) };
    const zone = properties.zone();
    const stairs =
      (zone === "stairs" || zone === "ramp") &&
      stairsOf(properties, area, base);
    const lift = zone === "lift" && liftOf(properties, area, base);
    // The properties of stairs are not a game's, so only a name makes an area of them.
    const isArea = stairs
      ? properties.name
      : names.isScripted(properties, object);
    const way = stairs || lift;
    if (way || isArea) this.map.charge("zones", 1, properties.place);
    if (way) this.places.set(way, [zone!, properties.place]);
    if (stairs) (zone === "ramp" ? this.ramps : this.stairs).push(stairs);
    if (lift) this.lifts.push(names.label(lift, properties, object));
    else if (isArea) this.areas.push(names.label(area, properties, object));
  }
}
