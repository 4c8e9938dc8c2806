/** Runs on XS: gives a program the device's own screen, over machine/screen.c in place of Poco. */
import { nativeScreen } from "../../../../host/native/screen.js";
import type { Rig } from "../rig.js";
import "./es2023.js";

interface Natives {
  openPoco(width: number, height: number, isAcross: boolean): void;
  begin(): void;
  end(): void;
}

export function addScreen(rig: Rig & Natives): void {
  rig.openScreen = (width, height, isAcross = false) => {
    rig.openPoco(width, height, isAcross);
    const poco = { width, height, begin: rig.begin, end: rig.end };
    const screen = nativeScreen(poco, false);
    if (rig.isInterpreted) screen.hasPixels = false;
    return screen;
  };
}
