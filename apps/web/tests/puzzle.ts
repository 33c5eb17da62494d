import assert from "node:assert/strict";

import { hanoiJson, options } from "./command";
import { eventually, visit } from "./visit";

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

  const large = [
    "disks=20&pegs=4",
    "disks=64&pegs=26&rules=cycle",
    "disks=64&rules=AB,BC",
    "disks=32&copies=2",
    "disks=32&copies=2&distinct=true&rules=line",
    "disks=20&pegs=4&capacities=20,9,10,20",
    "disks=12&rules=london&capacities=12,11,10",
  ];
  visit("gives a random puzzle of any size without its minimum", "", async (v) => {
    const keys = (): URLSearchParams => new URLSearchParams(new URL(v.page.url()).hash);
    for (const link of large) {
      await v.follow(`v=1&${link}`);
      await v.linkIs(/&from=/);
      const before = keys();
      await v.press("Random");
      await eventually(() => keys().get("from") === before.get("from"), false);
      await v.ready();
      for (const key of ["disks", "pegs", "rules", "copies", "distinct", "capacities"])
        assert.equal(keys().get(key), before.get(key));
      assert.notEqual(keys().get("from"), keys().get("to"));
      assert.ok(await v.page.isHidden("#notice"), link);
    }
    await v.follow("v=1&disks=20&pegs=4");
    await v.press("Random");
    await v.linkIs(/from=[A-D]{20}/);
    await v.ready();
    await v.says("#play-minimum", /\d/);

    await v.reopen("v=1&view=design");
    await v.enter("#pegs", "4");
    await v.enter("#disks", "20");
    const start = (): Promise<string | null> =>
      v.page.locator("#study-form .board").first().getAttribute("data-state");
    await eventually(start, /^\[\[20,.*,1\],\[\],\[\],\[\]\]$/);
    await v.press("Random");
    await eventually(start, /^(?=.*20).*\d\],.*\[\d/);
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
