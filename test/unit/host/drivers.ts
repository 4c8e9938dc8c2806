/** Stand-ins for the SDK's drivers. Each behaves as the source that it names does. */

/** What is on the glass, in the panel's own frame, and how often the bus has been used. */
export function newPanel() {
  return { fingers: [], reads: 0, failing: false, interrupt: () => {} };
}

function read(panel) {
  panel.reads++;
  if (panel.failing) throw new Error("i2c read failed");
  return panel.fingers.map(([x, y], id) => ({ x, y, id }));
}

/** modules/drivers/ft6206: it sets every point's state, and leaves old places behind. */
export const oldFt6206 = (panel) =>
  class {
    read(points) {
      const found = read(panel);
      for (const point of points) point.state = 0;
      for (const { x, y, id } of found) {
        if (id < points.length) Object.assign(points[id], { x, y, state: 2 });
      }
    }
  };

/** modules/drivers/sensors/ft6206 and cst816: an empty list once, and then no news. */
export const ft6x06 = (panel, { interrupt }) =>
  class {
    none = false;
    configuration = { interrupt };
    constructor({ onSample }) {
      if (interrupt) panel.interrupt = onSample.bind(this);
    }
    sample() {
      const points = read(panel);
      const isOld = this.none && points.length === 0;
      this.none = points.length === 0;
      return isOld ? undefined : points;
    }
  };

/** targets/m5stack_core2/M5StackCoreTouch.js: a finger below the picture holds a button, and is left out. */
export const core2Touch = (panel, button) =>
  class extends ft6x06(panel, { interrupt: true }) {
    sample() {
      const points = super.sample();
      if (points) button.set(+points.some(({ y }) => y >= 240));
      return points?.filter(({ y }) => y < 240);
    }
  };

/** modules/drivers/sensors/gt911 and ft6206_async: each report can be taken only once. */
export const reportOnce = (panel) =>
  class {
    ready = false;
    configuration = { interrupt: true };
    constructor({ onSample }) {
      panel.interrupt = () => {
        this.ready = true;
        onSample.call(this);
      };
    }
    sample() {
      const points = this.ready ? read(panel) : undefined;
      this.ready = false;
      return points;
    }
  };

/** targets/m5stack_fire/m5button.js and the Core2's virtual buttons: a level, and `onChanged`. */
export function levelButton(level) {
  return {
    read: () => level,
    set(value) {
      level = value;
      this.onChanged?.();
    },
  };
}

/** build/simulators/modules/button.js, which throws on a press if it has no `onPush`. */
export function pushButton() {
  return class Each {
    constructor({ onPush }) {
      Each.push = (value) => onPush.call(this, value);
    }
  };
}
