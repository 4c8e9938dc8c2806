// The circle iterator alone: `pococaster/circle`.
export {
  type VisitCell,
  type VisitSpan,
  circleContains,
  forEachCircleSpan,
  forEachInCircle,
} from "./circle.js";
export * from "./parts.js";
