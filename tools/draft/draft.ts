/** A level in the making: takes each layer's tiles and objects, and puts them where they belong. */
import type { ThingPlan } from "../../src/level/plan.js";
import { quote } from "../lines.js";
import { type Place, Problem, type Warn } from "../problem.js";
import type { CellGrid } from "./cells.js";
import type { Drawing, DrawnObject, Layer } from "./drawing.js";
import type { FactFinder, Facts } from "./facts.js";
import { cellsUnder, centreOf, shiftOf } from "./geometry.js";
import { type Kind, kindNamed } from "./kinds.js";
import { type LayerKinds, kindWithin } from "./layers.js";
import { type Meanings, type Paint, THING_ROLES } from "./meaning.js";
import { type DrawnStart, poseOf } from "./start.js";
import { isMarkerName } from "./vocabulary.js";

/** Where something stands and how it is drawn, in the file's cells and degrees. */
interface Spot {
  x: number;
  y: number;
  /** In pixels, if it is not drawn at the size of its tile. */
  height?: number;
  rotation: number;
  place: Place;
}

export class Draft {
  readonly things: ThingPlan[] = [];
  readonly thingPlaces: Place[] = [];
  readonly starts: DrawnStart[] = [];
  /** The tile layers with tiles that nothing gives a kind. */
  readonly unknown = new Set<Layer>();

  constructor(
    private readonly map: Drawing,
    private readonly kinds: LayerKinds,
    private readonly grid: CellGrid,
    private readonly finder: FactFinder,
    private readonly meanings: Meanings,
    private readonly warn: Warn,
  ) {}

  addTiles(layer: Layer): void {
    const { map, grid } = this;
    const [dx, dy] = shiftOf(map, layer);
    if (layer.offset[0] % map.cellWidth || layer.offset[1] % map.cellHeight) {
      this.warnOf(
        layer,
        "is offset by part of a cell: it moves to the nearest",
      );
    }
    const known = new Map<
      number,
      { facts: Facts; kind?: Kind; paint: Paint }
    >();
    const learn = (value: number, place: Place) => {
      this.map.charge("tiles", 1, place);
      const tile = layer.tileOf(value, place);
      const facts = this.finder.ofTile(layer, tile, place);
      const kind = kindWithin(this.kinds, layer, facts);
      const paint = kind ? this.meanings.paintOf(facts, kind) : {};
      known.set(value, { facts, kind, paint });
      return { facts, kind, paint };
    };

    let isCut = false;
    for (const chunk of layer.chunks) {
      chunk.values.forEach((value, i) => {
        if (!value) return;
        const { facts, kind, paint } =
          known.get(value) ?? learn(value, chunk.placeOf(i));
        if (!kind) this.unknown.add(layer);
        if (!kind || kind === "ignore") return;
        const x = chunk.x + dx + (i % chunk.width);
        const y = chunk.y + dy + Math.floor(i / chunk.width);
        const cell = grid.indexOf(x, y);
        isCut ||= cell < 0;
        if (cell < 0) return;
        grid.paint(cell, paint, kind !== "ceiling" && kind !== "sky");
        if (!isStanding(kind)) return;
        const place = chunk.placeOf(i);
        this.stand(layer, facts, kind, {
          x: x + 0.5,
          y: y + 0.5,
          rotation: 0,
          place,
        });
      });
    }
    if (isCut)
      this.warnOf(layer, "has tiles outside the map: they are left out");
  }

  /** Floors come first, so that the cells which they leave empty can be walls. */
  addObjects(layer: Layer, floors: boolean): void {
    const hasPlayer = layer.objects.some(
      ({ name }) => kindNamed(name) === "start",
    );
    for (const object of layer.objects) {
      if (object.shape === "text") continue;
      const facts = this.finder.ofObject(layer, object);
      const isThing = object.tile || facts.type() || facts.fact("texture");
      let said = kindWithin(this.kinds, layer, facts) ?? "prop";
      // Beside the player's, a spawn with another name is some creature's.
      if (said === "start" && hasPlayer && object.name && !facts.get("kind")) {
        said = kindNamed(object.name) ?? "prop";
      }
      const kind =
        said !== "prop" || isThing || facts.kind() ? said : undefined;
      if (kind === "ignore" || (kind === "floor") !== floors) continue;
      if (!kind) {
        this.warnOf(
          layer,
          "has shapes with no name or class: they are left out",
        );
      } else if (isStanding(kind)) {
        const { height, rotation, place } = object;
        const centre = centreOf(this.map, layer, object);
        this.stand(layer, facts, kind, { ...centre, height, rotation, place });
      } else {
        this.cover(layer, object, kind, this.meanings.paintOf(facts, kind));
      }
    }
  }

  private cover(layer: Layer, object: DrawnObject, kind: Kind, paint: Paint) {
    const { map, grid } = this;
    if (object.shape.startsWith("poly")) {
      throw new Problem(
        object.place,
        `a ${object.shape} cannot be a ${kind}: draw it with tiles or rectangles`,
      );
    }
    for (const [x, y] of cellsUnder(map, layer, object, grid.area)) {
      const cell = grid.indexOf(x, y);
      if (cell < 0) return this.warn(object.place, OUTSIDE);
      grid.paint(cell, paint, kind === "floor");
    }
  }

  private stand(layer: Layer, facts: Facts, kind: Kind, spot: Spot): void {
    const { area } = this.grid;
    const { place } = spot;
    const isInside =
      this.grid.indexOf(Math.floor(spot.x), Math.floor(spot.y)) >= 0;
    const stance = { x: spot.x - area.x, y: spot.y - area.y, angle: 0 };
    const rotation = spot.rotation + (facts.tile?.facing ?? 0);
    if (kind === "start") {
      const angle = facts.get("angle") ?? rotation;
      this.map.charge("starts", 1, place);
      this.starts.push({ ...stance, angle, place });
    } else if (isInside) {
      this.map.charge("things", 1, place);
      const thing = this.meanings.thingOf(facts, kind, {
        size: this.drawnSize(facts, spot.height),
        rotation,
        isMarker: facts.isMarker() || isMarkerName(layer.name),
      });
      this.things.push({ ...poseOf(stance), ...thing });
      this.thingPlaces.push(place);
    } else {
      this.warn(place, OUTSIDE);
    }
  }

  /** The side of the square round a tile's picture, when that is drawn `height` pixels high. */
  private drawnSize({ tile }: Facts, height?: number): number {
    const picture = tile?.picture?.();
    if (!picture || "rgb" in picture) return 1;
    const size = picture.size();
    const scale = (height ?? size.height) / size.height;
    return (scale * Math.max(size.width, size.height)) / this.map.cellHeight;
  }

  private warnOf(layer: Layer, what: string): void {
    this.warn(layer.place, `the layer ${quote(layer.path)} ${what}`);
  }
}

const OUTSIDE = "this object is outside the map: it is left out";

function isStanding(kind: Kind): boolean {
  return kind === "start" || THING_ROLES.has(kind);
}
