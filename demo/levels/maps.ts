/**
 * The three designed levels. North is up, and the player starts facing it.
 *
 * Walls    # plain   T torch   B banner or niche   M moss   F frieze
 *          D door   1 2 locked doors   G grate   P push wall   W weak wall
 * Indoors  . plain   : carpet   ~ water
 * Outdoors , cobbles   " lawn   _ chequers   ; carpet
 * Enemies  s skeleton   w warlock   K the king
 * Pickups  y u keys 1 and 2   + potion   o bomb   $ coins   C chest   * the crown
 * Others   @ start   X exit   f brazier   l lamp   b barrel   I pillar   x bones
 *
 * A frame's cost follows the faces and sprites in view. So rooms are plain
 * rectangles, no two grates line up, and most light comes from torches in walls.
 */

export const GATEHOUSE = `
###########B###########
##########...##########
#########T.X.T##M#T#M##
##########...##"""""""#
#########BT1TBM"$"""y"M
###B#T###I.:.I#"""""""#
###x...oB..:..G""""I""T
###.s...T..s..T""""w""#
###+....B..:..W""""""+T
####D####..o..TM#MDM#M#
####.###B..:..B......$#
###T....D..:..D...s..bT
####P####..:..#.......#
###...###BTDTB##T#W####
###...##,f,,,f,##...###
###C+.#T,,,,,,,T#.C$###
#######M,,,,,,,M#######
########,,,,,,,########
#######M,,,@,,,M#######
#########M#T#M#########
`;

export const CRYPT = `
#####B#T#B#######B#T#B##
####......b##T##...y.###
###B.s...s.D...D.....B##
####...+...##P##..w..###
#####B#D#B##...##G#2####
#######.####...#~~~~~~##
###T##B.B###C.oT~~~~~~T#
##u...#.########~Iw~I~##
#B.w..G.T######B~~~~~~B#
##x..+#s########~~~~~~##
###D##B.B######T~s~~~+T#
##T...l.#########B#1#B##
####B##D##########T.T###
#####T...T######.......#
######..o###$C.W.s.X.s.T
######.@.#######.......#
#######B#########B#B#B##
`;

export const THRONE = `
##########B#T#B#########
#########_f_*_f_########
########T___K___T#######
########F___;___F#######
########F___;___F#######
########T___;___T#######
########F+__;__+F#######
###T#B#####T1T###M#T#M##
##u..w.##B..:.oB"""""y"M
#B.....###..:..#"""""w"#
##+...b##T..w..T"""f"""T
###D##T###I.:.IG"""""""#
##......$B..:..B"""s""+M
#T..s....#..:..#"""""""#
##.......D.s:..2"""""""T
##P###T##T..:..T#M#W#M##
#...######BTDTB###...###
#...#######.:.####.C.###
#C.+######T.:.T#########
###########.@+##########
############B###########
`;
