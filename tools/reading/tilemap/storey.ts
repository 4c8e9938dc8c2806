/** One storey of a level: takes each layer's tiles and objects, and puts them where they belong. */
import {
  Role,
  type RoutePlan,
  type ThingPlan,
} from "../../../src/level/plan.js";
import type { Fixed } from "../../../src/numbers/fixed.js";
import { quote } from "../lines.js";
import { type Place, Problem } from "../../problem.js";
import { CellGrid } from "./cell-grid.js";
import { type CellParts, decalsOf, partsOf } from "./cell-parts.js";
import type { Context } from "./context.js";
import { cellsUnder, centreOf, pointsOf, shiftOf } from "./geometry.js";
import { type Kind, THING_ROLES, kindNamed } from "./kinds.js";
import { type LayerKinds, kindWithin } from "./layers.js";
import type { Properties } from "./properties.js";
import { type DrawnStart, poseOf } from "./start.js";
import { thingOf } from "./things.js";
import type { Layer, MapObject, Rectangle } from "./tile-map.js";
import { isMarkerName } from "./vocabulary.js";
import { type Patch, ZoneList } from "./zone-list.js";
import { boxOf, onStorey } from "./zones.js";

/** Where something stands and how it is drawn, in the file's cells and degrees. */
interface Spot {
  x: number;
  y: number;
  /** In pixels, if it is not drawn at the size of its tile. */
  height?: number;
  rotation: number;
  place: Place;
}

interface KnownTile {
  properties: Properties;
  kind?: Kind;
  parts: CellParts;
  /** Kept only for stairs, lifts and named cells. */
  patch?: Patch;
}

export class Storey {
  readonly things: ThingPlan[] = [];
  /** Where each thing comes from. */
  readonly thingSources: { properties: Properties; place: Place }[] = [];
  readonly routes: RoutePlan[] = [];
  readonly starts: (DrawnStart & { properties: Properties })[] = [];
  /** The tile layers with tiles that nothing gives a kind. */
  readonly unknown = new Set<Layer>();

  readonly grid: CellGrid;
  readonly zones: ZoneList;

  constructor(
    private readonly context: Context,
    area: Rectangle,
    readonly kinds: LayerKinds,
    /** 0 for the ground. The heights in its cells are measured from this. */
    readonly height: Fixed,
    readonly thickness?: Fixed,
  ) {
    if (height)
      context.map.charge("cells", area.width * area.height, context.map.place);
    this.grid = new CellGrid(area);
    this.zones = new ZoneList(context.map, area.width, context.names, height);
  }

  addTiles(layer: Layer): void {
    const { map, resolver, names } = this.context;
    const { grid, kinds } = this;
    const [dx, dy] = shiftOf(map, layer);
    if (layer.offset[0] % map.cellWidth || layer.offset[1] % map.cellHeight) {
      this.warnOf(
        layer,
        "is offset by part of a cell: it moves to the nearest",
      );
    }
    const known = new Map<number, KnownTile>();
    const learn = (value: number, place: Place) => {
      map.charge("tiles", 1, place);
      const tile = layer.tileOf(value, place);
      const properties = resolver.ofTile(layer, tile, place);
      const said = kindWithin(kinds, layer, properties);
      const kind =
        properties.zone() || (!said && properties.hasHeights())
          ? groundKind(said)
          : said;
      const parts = kind ? partsOf(properties, kind, this.context) : {};
      const isArea = tile.name !== undefined && !THING_ROLES.has(kind ?? "");
      const patch = isArea || properties.zone() ? new Map() : undefined;
      known.set(value, { properties, kind, parts, patch });
      return known.get(value)!;
    };

    let isCut = false;
    for (const chunk of layer.chunks) {
      chunk.values.forEach((value, i) => {
        if (!value) return;
        const { properties, kind, parts, patch } =
          known.get(value) ?? learn(value, chunk.placeOf(i));
        if (!kind) this.unknown.add(layer);
        if (!kind || kind === "ignore") return;
        const x = chunk.x + dx + (i % chunk.width);
        const y = chunk.y + dy + Math.floor(i / chunk.width);
        const cell = grid.indexOf(x, y);
        isCut ||= cell < 0;
        if (cell < 0) return;
        grid.lay(cell, parts, kind !== "ceiling" && kind !== "sky");
        patch?.set(cell, () => chunk.placeOf(i));
        if (!isStanding(kind)) return;
        const place = chunk.placeOf(i);
        const spot = { x: x + 0.5, y: y + 0.5, rotation: 0, place };
        const thing = this.stand(layer, properties, kind, spot);
        if (thing) names.label(thing, properties);
      });
    }
    for (const { properties, patch } of known.values()) {
      if (patch) this.zones.addPatch(properties, patch);
    }
    if (isCut)
      this.warnOf(layer, "has tiles outside the map: they are left out");
  }

  /** Floors come first, so that the cells which they leave empty can be walls. */
  addObjects(layer: Layer, floors: boolean): void {
    const { resolver, names } = this.context;
    const hasPlayer = layer.objects.some(
      ({ name }) => kindNamed(name) === "start",
    );
    for (const object of layer.objects) {
      if (object.shape === "text") continue;
      const properties = resolver.ofObject(layer, object);
      const isThing =
        object.tile || properties.type() || properties.find("texture");
      let said = kindWithin(this.kinds, layer, properties) ?? "prop";
      // What has no kind of its own may only change the wall that it is on.
      if (said === "prop" && !properties.kind() && !properties.hasHeights()) {
        if (properties.get("diagonal") !== undefined) said = "wall";
        else if (properties.hasDecals()) {
          if (floors) this.cover(layer, object, "decal", properties);
          continue;
        }
      }
      // Beside the player's, a spawn with another name is some creature's.
      if (
        said === "start" &&
        hasPlayer &&
        object.name &&
        !properties.get("kind")
      ) {
        said = kindNamed(object.name) ?? "prop";
      }
      const isShape =
        !object.tile && !object.points && object.width * object.height > 0;
      const isGround =
        properties.zone() ||
        (isShape &&
          said === "prop" &&
          !properties.kind() &&
          properties.hasHeights());
      const kind = isGround
        ? groundKind(said)
        : said !== "prop" || isThing || properties.kind()
          ? said
          : undefined;
      if (kind === "ignore" || (kind === "floor") !== floors) continue;
      if (kind && !isStanding(kind)) {
        this.cover(layer, object, kind, properties);
      } else if (kind || names.isScripted(properties, object)) {
        this.addFigure(layer, object, kind, properties);
      } else {
        this.warnOf(
          layer,
          "has shapes with no name or class: they are left out",
        );
      }
    }
  }

  /** The `z` of a thing or a start in a cell. Its own counts only among slabs, since other games use the name. */
  heightOf(properties: Properties, x: number, y: number): Fixed {
    const hasSlabs = this.grid.parts.slabs?.[y * this.grid.area.width + x];
    return this.height + ((hasSlabs && properties.length("z")) || 0);
  }

  /** A thing that does not show may stand for a route, for an area, or for the wall or door that it is on. */
  private addFigure(
    layer: Layer,
    object: MapObject,
    kind: Kind | undefined,
    properties: Properties,
  ) {
    const { map, names } = this.context;
    const { grid } = this;
    const { height, rotation, place, shape } = object;
    const centre = centreOf(map, layer, object);
    const spot = { ...centre, height, rotation, place };
    const thing = kind && this.stand(layer, properties, kind, spot);
    if ((kind && !thing) || !names.isScripted(properties, object)) return;
    const isMark =
      !thing || (thing.role === Role.Prop && !thing.texture && !thing.light);
    const isPoint =
      shape === "point" || !!object.tile || !(object.width && height);
    const cell = grid.indexOf(Math.floor(centre.x), Math.floor(centre.y));
    const points = pointsOf(map, layer, object, grid.area);
    if (points) {
      const route = {
        points: points.map((point) => ({ ...point, ...onStorey(this.height) })),
        isLoop: shape === "polygon",
      };
      this.routes.push(names.label(route, properties, object));
    } else if (cell < 0) {
      this.context.warn(place, OUTSIDE);
    } else if (!thing || (isMark && !(isPoint && grid.isOpen(cell)))) {
      const area = boxOf(this.cellsOf(layer, object), grid.area.width);
      this.zones.add(properties, area, object);
    } else {
      names.label(thing, properties, object);
    }
  }

  private cover(
    layer: Layer,
    object: MapObject,
    kind: Kind | "decal",
    properties: Properties,
  ) {
    if (object.shape.startsWith("poly")) {
      throw new Problem(
        object.place,
        `a ${object.shape} cannot be a ${kind}: draw it with tiles or rectangles`,
      );
    }
    const parts =
      kind === "decal"
        ? decalsOf(properties, this.context)
        : partsOf(properties, kind, this.context);
    const cells = this.cellsOf(layer, object);
    if (cells.length === 0) return this.context.warn(object.place, OUTSIDE);
    for (const cell of cells) this.grid.lay(cell, parts, kind === "floor");
    this.zones.add(properties, boxOf(cells, this.grid.area.width), object);
  }

  private cellsOf(layer: Layer, object: MapObject): number[] {
    const { map } = this.context;
    const { grid } = this;
    return Array.from(cellsUnder(map, layer, object, grid.area), ([x, y]) =>
      grid.indexOf(x, y),
    ).filter((cell) => cell >= 0);
  }

  /** Gives the thing that it adds, if it adds one. */
  private stand(
    layer: Layer,
    properties: Properties,
    kind: Kind,
    spot: Spot,
  ): ThingPlan | undefined {
    const { area } = this.grid;
    const { place } = spot;
    const isInside =
      this.grid.indexOf(Math.floor(spot.x), Math.floor(spot.y)) >= 0;
    const stance = { x: spot.x - area.x, y: spot.y - area.y, angle: 0 };
    const rotation = spot.rotation + (properties.tile?.facing ?? 0);
    if (kind === "start") {
      const angle = properties.get("angle") ?? rotation;
      this.context.map.charge("starts", 1, place);
      this.starts.push({ ...stance, angle, place, properties });
    } else if (isInside) {
      this.context.map.charge("things", 1, place);
      const thing = thingOf(
        properties,
        kind,
        {
          size: this.drawnSize(properties, spot.height),
          rotation,
          isMarker: properties.isMarker() || isMarkerName(layer.name),
        },
        this.context,
      );
      this.things.push({ ...poseOf(stance), ...thing });
      this.thingSources.push({ properties, place });
      return this.things.at(-1);
    } else {
      this.context.warn(place, OUTSIDE);
    }
  }

  /** The side of the square round a tile's picture, when that is drawn `height` pixels high. */
  private drawnSize({ tile }: Properties, height?: number): number {
    const picture = tile?.picture?.();
    if (!picture || "rgb" in picture) return 1;
    const size = picture.size();
    const scale = (height ?? size.height) / size.height;
    return (
      (scale * Math.max(size.width, size.height)) / this.context.map.cellHeight
    );
  }

  private warnOf(layer: Layer, what: string): void {
    this.context.warn(layer.place, `the layer ${quote(layer.path)} ${what}`);
  }
}

const OUTSIDE = "this object is outside the map: it is left out";

/** What has heights is floor, unless it is said to be something more exact. */
function groundKind(said: Kind | undefined): Kind {
  return !said || said === "prop" || said === "wall" ? "floor" : said;
}

function isStanding(kind: Kind): boolean {
  return kind === "start" || THING_ROLES.has(kind);
}
