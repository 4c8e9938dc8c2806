import { expect } from "chai";
import { jsonOf, runCommand } from "../../support/commands.js";
import { folderOf } from "../../support/level-files.js";
import { crossings, wallBoxes } from "../../support/oracle.js";

const ROWS = ["#######", "#.....#", "#...#.#", "#......", "#######"];
const file = folderOf({
  "a.txt": ROWS.join("\n").replaceAll("#", "1").replaceAll(".", "0"),
})("a.txt");

describe("cast", () => {
  it("looks from the start, at 320×200 and 60°, by default", async () => {
    const [{ pose, planeDistance, columns }] = await jsonOf("cast", file);
    expect(pose).to.deep.equal({ x: 1.5, y: 1.5, angle: 90 });
    expect(planeDistance).to.be.closeTo(277.128, 0.001);
    expect(columns).to.have.length(320);
    expect(columns[160]).to.deep.include({ cell: [1, 4], side: "N", y: 4 });
  });

  it("gives each column what a floating-point ray hits, in tiles", async () => {
    const poses = ["2.3,2.6,10", "5.2,3.4,200", "3.1,1.7,-80", "1.4,3.3,3"];
    const flags = poses.flatMap((pose) => ["--pose", pose]);
    const casts = await jsonOf(
      "cast",
      file,
      ...flags,
      "--size",
      "31x20",
      "--fov",
      "90",
    );
    expect(casts).to.have.length(poses.length);
    for (const { pose, columns } of casts) {
      const radians = (pose.angle * Math.PI) / 180;
      const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
      columns.forEach((column, i) => {
        const slope = (i + 0.5) / 15.5 - 1;
        const [hit] = crossings(
          wallBoxes(ROWS),
          pose.x,
          pose.y,
          cos - sin * slope,
          sin + cos * slope,
        );
        expect(column).to.deep.include({
          cell: hit.cell,
          side: "ESWN"[hit.side],
        });
        expect(column.x).to.be.closeTo(hit.x, 0.002);
        expect(column.y).to.be.closeTo(hit.y, 0.002);
        expect(column.depth).to.be.closeTo(hit.depth, 0.002);
        expect(column.distance).to.be.closeTo(
          hit.depth * Math.hypot(1, slope),
          0.002,
        );
        expect(column.height).to.be.closeTo(15.5 / hit.depth, 0.02);
      });
    }
  });

  it("does not round a pose into a wall", async () => {
    const [{ pose }] = await jsonOf(
      "cast",
      file,
      "--pose",
      "5.99999,1.00001,359.9999",
    );
    expect(pose).to.deep.equal({ x: 6 - 1 / 4096, y: 1, angle: 0 });
  });

  it("lists each face once, for people", async () => {
    const { stdout } = await runCommand(
      "cast",
      file,
      "--pose",
      "3,2.5,0",
      "--fov",
      "20",
    );
    expect(stdout.split("\n")[2]).to.match(/^ {2}0 to 319 +4,2 +W +1.00 +907$/);
  });

  const refused = [
    ["--pose", "4.5,2.5,0", /^a.txt:1:1: .*inside a wall, in cell \(4, 2\)/],
    ["--pose", "6,1.5,0", /inside a wall/],
    ["--pose", "7,3.5,0", /off the map/],
    ["--pose", "-0.00001,1.5,0", /off the map/],
    ["--pose", "1048577.5,1.5,0", /off the map/],
    ["--pose", "1.5,1.5", /--pose.*invalid/],
    ["--pose", "1.5,,0", /--pose.*invalid/],
    ["--pose", "1.5,1.5,1e999", /--pose.*invalid/],
    ["--size", "0x10", /--size.*invalid/],
    ["--size", "2001x10", /--size.*invalid/],
    ["--fov", "180", /field of view/],
    ["--level", "b", /no level "b": the levels are "a"/],
  ];
  for (const [flag, value, message] of refused) {
    it(`refuses ${flag} ${value}, and prints nothing`, async () => {
      const { error, stdout } = await runCommand(
        "cast",
        file,
        "--pose",
        "1.5,1.5,0",
        flag,
        value,
      );
      expect(error).to.match(message);
      expect(stdout).to.equal("");
    });
  }
});
