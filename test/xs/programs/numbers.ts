import {
  TURN,
  atan2,
  blend,
  cos,
  distance,
  fromDegrees,
  fromRadians,
  idiv,
  imuldiv,
  isqrt,
  nameId,
  sin,
  toDegrees,
  toFixed,
  turnBetween,
} from "../../../src/index.js";
import { seeded } from "../../support/levels.js";
import { reportAll } from "./results.js";

const EDGES = [
  0,
  1,
  -1,
  2,
  7,
  -7,
  65535,
  65536,
  -65536,
  2 ** 31 - 1,
  -(2 ** 31),
];

export default function (rig) {
  const random = seeded(1);
  const signed = (bits) => Math.floor((random() * 2 - 1) * 2 ** bits) | 0;
  const word = () => signed(Math.floor(random() * 32));
  const many = (label, results) =>
    reportAll(rig, label, (add) => {
      for (let i = 0; i < 2000; i++) add(...results(i));
    });

  reportAll(rig, "every sine of a quarter turn", (add) => {
    for (let angle = 0; angle <= TURN / 4; angle++) add(sin(angle));
  });
  many("sine and cosine", () => [sin(word()), cos(word())]);
  many("arctangent", () => [
    atan2(signed(22), signed(22)),
    atan2(signed(3), signed(3)),
  ]);
  many("distance", () => [
    distance(signed(21), signed(21)),
    isqrt(word() & 0x7fffffff),
  ]);
  many("angles", (i) => [
    fromDegrees(i / 3 - 400),
    fromRadians(i / 100 - 9),
    toDegrees(i * 31),
    turnBetween(word(), signed(16)),
    toFixed(i / 7 - 99),
  ]);
  many("colours", (i) => [blend(word() & 0xffff, word() & 0xffff, i % 33)]);

  // This XS gives a quotient past 32 bits as a double, where the SDK's wraps it
  // as Node's does. `| 0` wraps it here too, while a double holds it exactly.
  const quotients = (a, b, c) => [
    idiv(a, c),
    c === 0
      ? imuldiv(a, b, c)
      : Math.abs((a * b) / c) < 2 ** 52 && imuldiv(a, b, c) | 0,
  ];
  many("quotients", () => quotients(word(), word(), word()));
  reportAll(rig, "quotients at the edges", (add) => {
    for (const a of EDGES) {
      for (const b of EDGES) for (const c of EDGES) add(...quotients(a, b, c));
    }
  });

  for (const name of ["", "wall1", "Wall1", "tür", "扉", "🗝"]) {
    rig.report(`the name ${encodeURIComponent(name)}`, nameId(name));
  }
}
