/** A baseline is only worth beating if it does the same job. */
import { expect } from "chai";
import {
  boundingBox,
  boundingBoxWithRoot,
} from "../../../bench/baselines/bounding-box.js";
import {
  FIELD_OF_VIEW,
  PLANE_DISTANCE,
  WIDTH,
  emptyColumns,
} from "../../../bench/baselines/columns.js";
import { floatDda } from "../../../bench/baselines/float-dda.js";
import { integerDda } from "../../../bench/baselines/integer-dda.js";
import { textbook } from "../../../bench/baselines/textbook.js";
import { tunedFloatDda } from "../../../bench/baselines/tuned-float-dda.js";
import { plainLevel } from "../../../bench/scenes/levels.js";
import { storedScene } from "../../../bench/scenes/maps.js";
import {
  ColumnHit,
  Hit,
  Pack,
  View,
  World,
  castRay,
  forEachInCircle,
  fromFixed,
  fromRadians,
  toRadians,
} from "../../../src/index.js";

describe("the benchmark's baselines", () => {
  const scene = storedScene("rooms");
  const pack = new Pack(plainLevel(scene).pack);
  const world = new World(pack.level(0));
  const view = new View(pack);

  const inTiles = (pose) => [
    fromFixed(pose.x),
    fromFixed(pose.y),
    toRadians(pose.angle),
  ];
  const inFixed = (pose) => [pose.x, pose.y, pose.angle];

  function heightOfColumn(_, column) {
    const hit = new ColumnHit();
    view.readColumn(column, hit);
    return hit.height / 128;
  }

  function heightAtEqualAngles({ x, y, angle }, column) {
    const offset = ((column + 0.5) / WIDTH - 0.5) * FIELD_OF_VIEW;
    const hit = new Hit();
    castRay(world, x, y, angle + fromRadians(offset), hit);
    return PLANE_DISTANCE / (fromFixed(hit.distance) * Math.cos(offset));
  }

  for (const [raycaster, units, expected] of [
    [floatDda, inTiles, heightOfColumn],
    [tunedFloatDda, inTiles, heightOfColumn],
    [integerDda, inFixed, heightOfColumn],
    [textbook, inTiles, heightAtEqualAngles],
  ]) {
    it(`${raycaster.name} finds the engine's walls, but for 1 ray in 1,000 that grazes a corner`, () => {
      const columns = emptyColumns();
      const cast = raycaster(scene.grid, columns);
      let wrong = 0;
      for (const pose of scene.poses) {
        cast(...units(pose));
        view.cast(world, pose);
        columns.heights.forEach((height, column) => {
          const right = expected(pose, column);
          if (!(Math.abs(height - right) <= 1 + right / 200)) wrong++;
        });
      }
      expect(wrong).to.be.below((scene.poses.length * WIDTH) / 1000);
    });
  }

  it("the bounding boxes visit the circle iterator's 797 tiles", () => {
    const tilesOf = (iterate) => {
      const tiles = [];
      iterate(3, -5, 16, (x, y) => tiles.push(`${x},${y}`));
      return tiles.sort();
    };
    expect(tilesOf(boundingBox)).to.have.length(797);
    expect(tilesOf(boundingBox)).to.deep.equal(tilesOf(forEachInCircle));
    expect(tilesOf(boundingBoxWithRoot)).to.deep.equal(tilesOf(boundingBox));
  });
});
