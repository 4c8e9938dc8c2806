/** Gathers a level's staircases, lifts and areas as its layers are read. */
import type { AreaPlan, LiftPlan } from "../../../src/level/plan.js";
import { type Place, Problem } from "../../problem.js";
import type { Area, Drawing, DrawnObject } from "./drawing.js";
import type { Facts } from "./facts.js";
import type { Names } from "./names.js";
import { type DrawnStairs, liftOf, rectanglesOf, stairsOf } from "./zones.js";

/** The cells that hold one tile, each with where it is written. */
export type Patch = Map<number, () => Place>;

export class ZoneList {
  readonly stairs: DrawnStairs[] = [];
  readonly lifts: LiftPlan[] = [];
  readonly areas: AreaPlan[] = [];
  /** Where each staircase and lift is written. */
  readonly places = new Map<DrawnStairs | LiftPlan, Place>();

  /** `stride` is the level's width. */
  constructor(
    private readonly map: Drawing,
    private readonly stride: number,
    private readonly names: Names,
  ) {}

  /** Equal tiles that touch are one staircase, lift or area. */
  addPatch(facts: Facts, patch: Patch): void {
    const zone = facts.zone();
    for (const part of rectanglesOf(patch.keys(), this.stride)) {
      if (zone && !part.isWhole) {
        throw new Problem(
          patch.get(part.first)!(),
          `the cells of ${zone === "lift" ? "this lift" : "these stairs"} must make a rectangle: use another symbol or tile for each part`,
        );
      }
      this.add(facts, part.area);
    }
  }

  add(facts: Facts, area: Area, object?: DrawnObject): void {
    const { names } = this;
    const zone = facts.zone();
    const stairs = zone === "stairs" && stairsOf(facts, area);
    const lift = zone === "lift" && liftOf(facts, area);
    // The properties of stairs are not a game's, so only a name makes an area of them.
    const isArea = stairs ? facts.name : names.isScripted(facts, object);
    const way = stairs || lift;
    if (way || isArea) this.map.charge("zones", 1, facts.place);
    if (way) this.places.set(way, facts.place);
    if (stairs) this.stairs.push(stairs);
    if (lift) this.lifts.push(names.label(lift, facts, object));
    else if (isArea) this.areas.push(names.label(area, facts, object));
  }
}
