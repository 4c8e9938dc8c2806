/** The demo, sent to another level every ten ticks: its three, and two generated ones. It prints its memory. */
import game from "demo/game";
import { Button } from "pococaster";
import { run } from "pococaster/host";
import { measureMemory } from "pococaster/host/native/meter";

run((machine) => {
  const app = game(machine);
  let ticks = 0;
  return {
    tick() {
      if (ticks++ % 10 === 0) {
        const change = (ticks - 1) / 10;
        const { chunkBytes, slots } = measureMemory();
        trace(`${chunkBytes} ${slots}\n`);
        app.resume([change % 5 < 3 ? change % 5 : change, 0, 3, 0, change]);
      }
      app.tick(Button.Forward | (ticks & 1 ? Button.Fire : Button.Special));
    },
    draw: () => app.draw(),
  };
});
