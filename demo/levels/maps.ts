/**
 * The three designed levels. North is up, and the player starts facing it.
 *
 * Walls    # plain   T torch   B banner or niche   M moss   F frieze   R brick
 *          D door   1 2 locked doors   G grate   P push wall   W weak wall
 *          O window   V stained glass   Y lamp   - parapet   ^ merlon   A brick merlon
 *          ◢◣◤◥ cut corners   · nothing, upstairs
 * Indoors  . plain   : carpet   ~ water
 * Outdoors , cobbles   " lawn   _ chequers   ; carpet   % water   = planks   L lift
 * Enemies  s skeleton   w warlock   K the king
 * Pickups  y u keys 1 and 2   + potion   o bombs   $ coins   C chest   * the crown
 * Others   @ start   X portal   f brazier   b barrel   I pillar   x bones
 */
import { type LiftPlan, ONE, Side, type StairsPlan } from "pococaster";

/** A rectangle of cells, and a height in tiles. A later one lies over an earlier. */
export type Patch = [
  x: number,
  y: number,
  width: number,
  height: number,
  tiles: number,
];

export interface Design {
  name: string;
  map: string;
  /** An upper storey, from the cell of its north-west corner. */
  upstairs?: { height: number; x: number; y: number; map: string };
  /** 0 elsewhere. A wall in one becomes a block of that height, under the sky. */
  floors: Patch[];
  /** Elsewhere a tile and three eighths above the floor. Outdoors, this is how high the walls go. */
  ceilings: Patch[];
  stairs: StairsPlan[];
  lifts?: LiftPlan[];
}

const STEP = ONE / 4;

// prettier-ignore
export const DESIGNS: Design[] = [
  {
    name: "gatehouse",
    map: `
      ##########B##################
      ########..X..########"""""""#
      #######T.....T#######"◢RRR◣"#
      ########s...+########"R...R"#
      ##T####ROB1BOR#######"Y...D,#
      #x..#,"Rf,,,fR"",####"R...R,#
      #.s.O""""",""""",.WC#"◥RVR◤,#
      T..oO""""","""s",##$#""""",,#
      #+..D,,,,,,,,,,,,####f""",,"#
      ##P##"s""",""""",,,,,,,,,,""#
      #...#""""",,,f,,,,,w#"""""""#
      #...#""""",,,,,,,,,+#"""""$"#
      #C.+#b""f,,,,,,,,,,,,,,,,,,,#
      ^-^-^-AfABDBAfA-^-^-^-^-^-^-^
      M"%%%%ARA%=%ARA%%%%%%%%%%%""M
      M"%%%%%%f%=%f%%%%%%%%%%%%%""M
      M"%%%%%%%%=%%%%%%%%%%%%%%%""M
      M"%%%%%%%%=%%%%%%%%%%%%%%"""M
      M"%%%%%%%%=%%%%%%%%%%%%%""""M
      M"""""""",,,""""x"""""""""""M
      M"$"""""",,,""""""""""""""""M
      M"""""""",,,""""""""""""""""M
      M"""""""",@,""""""""""""""""M
      MMMMMMMMMMMMMMMMMMMMMMMMMMMMM`,
    upstairs: {
      height: 1.25, x: 22, y: 2,
      map: `
        ◢RRR◣
        R...R
        V...V
        Ry..R
        ◥RDR◤
        ··=··
        ··=··
        ··=··
        ··=··
        ··=··`,
    },
    floors: [
      [2, 14, 8, 5, -0.125], [11, 14, 15, 3, -0.125], [11, 17, 14, 1, -0.125], [11, 18, 13, 1, -0.125], // the moat
      [0, 13, 6, 1, 1.25], [15, 13, 14, 1, 1.25], // the battlements
      [12, 12, 16, 1, 1.25], [18, 10, 2, 2, 1.25], // the walk behind them
      [6, 13, 3, 2, 2.25], [12, 13, 3, 2, 2.25], // the gate's towers
      [9, 13, 1, 1, 2], [11, 13, 1, 1, 2],
      [7, 4, 1, 2, 4], [13, 4, 1, 2, 4], // the keep's turrets
    ],
    ceilings: [
      [5, 5, 15, 8, 2], [8, 5, 5, 1, 3], [17, 6, 3, 2, 1], [10, 14, 1, 1, 2],
      [20, 1, 8, 12, 2], [23, 3, 3, 3, 1],
      [0, 19, 29, 4, 1], [1, 14, 1, 5, 1], [27, 14, 1, 5, 1],
    ],
    stairs: [
      { x: 13, y: 11, width: 5, toward: Side.East, from: STEP, to: 5 * STEP },
      { x: 23, y: 3, width: 3, toward: Side.East, from: 1.25 * STEP, to: 3.75 * STEP },
    ],
  },
  {
    name: "crypt",
    map: `
      #########B#T#B#########
      #########..X..#########
      #####$C.W.....T########
      #########s...s#########
      ##T########2########B##
      #.y.#BBBBB#.#BBBBB#~u~#
      B...O~~~~f...f~~~~#~~~T
      #.w.#~~~~~.w.~~~~~#~w~#
      B+..O~~B~~...~~B~~#~~~T
      ##.##~~~~~...~~~~~#s~+#
      ##.##~s~~~...~~~s~##.##
      ##.##~~B~~...~~B~~##.##
      ##.##~~~~f...f~~~~##.##
      #T..D.............1...T
      ##P##BBBBB...BBBBB##o##
      #...######...##########
      #...######...##########
      #C.o######...##########
      #########T...T#########
      ##########+@.##########
      ###########B###########`,
    floors: [
      [10, 18, 3, 2, 1], // the way in
      [5, 6, 4, 7, -0.25], [14, 6, 4, 7, -0.25], // the pools
      [9, 7, 1, 5, -0.25], [13, 7, 1, 5, -0.25],
      [1, 5, 3, 4, 1], [4, 6, 1, 1, 1], [4, 8, 1, 1, 1], // the gallery
      [19, 5, 3, 5, -1], // the well
    ],
    ceilings: [
      [5, 6, 13, 8, 2], [10, 6, 3, 12, 2.25], [10, 6, 3, 8, 2.5],
      [2, 9, 1, 4, 2.25], [19, 5, 3, 5, 0.25],
    ],
    stairs: [
      { x: 10, y: 14, width: 3, height: 4, toward: Side.South, from: STEP, to: ONE },
      { x: 2, y: 9, height: 4, toward: Side.North, from: STEP, to: ONE },
      { x: 20, y: 10, height: 3, toward: Side.North, from: -STEP, to: -3 * STEP, headroom: 5 * STEP },
    ],
  },
  {
    name: "throne",
    map: `
      ######^-^-^-^-^-^######
      ######_____F_____######
      ######____F*F____######
      ######__f__K__f__######
      ######__+__;__+__######
      ######_____L_____######
      ######___f_;_f___######
      ######_F___;___F_######
      ######_____;_____######
      ######_F___;___F_######
      ######+____;____o######
      ###B#T###O#1#O###MMMMM#
      #u..w.###..:.o###"""y"M
      B.....##B..w..B##"""w"M
      #+...b###..:..###"""""M
      ###D#####f.:.fO""""""sM
      #......$#..:..#"""f"""M
      T..s....D.s:..2""""""+M
      ##P###T##..:..#MMMWMMM#
      #...#####B#D#B###...###
      #...######.:.####.C.###
      #C.+#####T.:.T#########
      ##########.@+##########
      ###########B###########`,
    floors: [
      [8, 1, 7, 4, 1], [11, 2, 1, 1, 1.125], // the dais, and the throne's seat
      [10, 2, 1, 1, 1.375], [12, 2, 1, 1, 1.375], [11, 1, 1, 1, 3.5], // its arms and back
      [6, 0, 11, 1, 1.5],
      [7, 7, 1, 1, 3], [15, 7, 1, 1, 2], [7, 9, 1, 1, 1], [15, 9, 1, 1, 3], // broken columns
      [17, 12, 5, 2, 0.75], // the terrace
    ],
    ceilings: [[6, 1, 11, 10, 1.5], [9, 12, 5, 7, 2], [15, 12, 7, 6, 1.5]],
    stairs: [
      { x: 17, y: 14, width: 5, height: 2, toward: Side.North, from: STEP, to: 2 * STEP },
    ],
    lifts: [{ name: "lift", x: 11, y: 5, floorTo: ONE }],
  },
];
