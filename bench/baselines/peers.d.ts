/** The parts of the peer libraries that are measured. They are installed only when the rig runs. */

declare module "rot-js/lib/fov/index.js" {
  type Method = new (lightPasses: (x: number, y: number) => boolean) => {
    compute(
      x: number,
      y: number,
      radius: number,
      visit: (x: number, y: number) => void,
    ): void;
  };
  const methods: {
    PreciseShadowcasting: Method;
    RecursiveShadowcasting: Method;
  };
  export default methods;
}

declare module "malwoden/dist/malwoden.es5.js" {
  interface Point {
    x: number;
    y: number;
  }
  export const FOV: {
    PreciseShadowcasting: new (config: {
      lightPasses: (point: Point) => boolean;
      topology: "four" | "eight";
      cartesianRange?: boolean;
    }) => {
      calculateCallback(
        origin: Point,
        radius: number,
        visit: (point: Point) => void,
      ): void;
    };
  };
}

declare module "bresenham-zingl/dist/index.mjs" {
  export function disc(
    x: number,
    y: number,
    radius: number,
    visit: (left: number, right: number, y: number) => void,
  ): void;
}
