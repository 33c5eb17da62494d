import assert from "node:assert/strict";

import { hanoiJson, options } from "./command";
import { visit } from "./visit";

export function puzzle(): void {
  visit("takes disks, pegs and rules, and a random puzzle", "", async (v) => {
    await v.press("More disks");
    await v.press("More pegs");
    await v.says("#play-minimum", "9");
    await v.page.selectOption("#rules", "star");
    await v.linkIs("v=1&view=play&disks=4&pegs=4&rules=star&from=A&to=D");
    await v.enter("#disks", "7");
    await v.shows("#play-board", [[7, 6, 5, 4, 3, 2, 1], [], [], []]);
    await v.press("Random");
    await v.linkIs(/disks=7&pegs=4&rules=star&.*=[A-D]{7}/);
    const keys = new URL(v.page.url()).hash.replace("#v=1&view=play&", "");
    await v.says("#play-minimum", String(hanoiJson(["count", ...options(keys)]).moves));
    await v.enter("#disks", "1000");
    await v.linkIs(/disks=64&/);
  });

  for (const goal of ["any", "B+C", "B%2BC"]) {
    visit(`is won on either peg with the goal ${goal}`, `v=1&disks=1&to=${goal}`, async (v) => {
      await v.says("#play-task", /to peg B or C/);
      await v.linkIs(/to=B%2BC/);
      assert.equal(await v.page.locator("#play-board .peg.goal").count(), 2);
      await v.drag('#play-board [data-disk="1"]', '#play-board [data-peg="1"]');
      await v.says("#play", /Solved, perfectly/);
    });
  }

  visit(
    "sets any start and goal by dragging or typing",
    "",
    async (v) => {
      await v.press("Start and goal");
      await v.shows("#editor-start", [[3, 2, 1], [], []]);
      await v.drag('#editor-start [data-disk="2"]', '#editor-start [data-peg="2"]');
      await v.shows("#editor-start", [[3, 1], [], [2]]);
      await v.drag('#editor-start [data-disk="1"]', '#editor-start [data-peg="2"]');
      await v.shows("#editor-start", [[3], [], [2, 1]]);
      await v.enter("#editor-to", "1,2//3");
      await v.says("#editor-status", /1,2\/\/3/);
      assert.ok(await v.page.isVisible("#editor"));
      await v.page.fill("#editor-to", "2,1//3");
      await v.press("Use this puzzle");
      await v.says("#play-minimum", "5");
      await v.shows("#play-goal-board", [[2, 1], [], [3]]);

      await v.press("Start and goal");
      await v.enter("#editor-rules", "AB,BC,CA,BA");
      await v.says("#play-rule", /The only moves are AB, BA, BC, CA/);
      await v.says("#rules :checked", "Custom");
    },
    { still: true },
  );
}
