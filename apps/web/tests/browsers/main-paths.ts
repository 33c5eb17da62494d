// One short walk through each view, for the browsers other than Chromium.
import assert from "node:assert/strict";
import { after, before, it } from "node:test";

import { javascript, python } from "../code-programs";
import { codeLink } from "../code-visit";
import { hanoi } from "../command";
import { eventually } from "../visit";
import type { Driver } from "./driver";
import { sidePaths } from "./side-paths";
import { walkIn } from "./walk";

const peg = (index: number): string => `#play-board [data-peg="${index}"]`;

export function mainPaths(launch: () => Promise<Driver>): void {
  let browser: Driver;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  const walk = walkIn(() => browser);
  const { read, says, shows, open, reload, drag, click } = walk;

  it("plays by pointer and keys, and keeps the game", async () => {
    await open("v=1&disks=3");
    await says("#play-minimum", "7");
    await drag(peg(0), peg(2));
    await shows("#play-board", [[3, 2], [], [1]]);
    await click(peg(0));
    await click(peg(1));
    await browser.type("cbacu");
    await says("#play-status", /^Took back/);
    await reload();
    await shows("#play-board", [[3], [2, 1], []]);
    await click("#disks-more");
    await shows("#play-board", [[4, 3, 2, 1], [], []]);
    await browser.evaluate("history.back()");
    await shows("#play-board", [[3], [2, 1], []]);
    await open("");
    await browser.type("h");
    await says("#play-status", "Move disk 3 from A to C. 4 moves to go.");
    await browser.type("rbabcac");
    await says("#play-rule", "7 moves, the fewest possible. You had 1 hint.");
    await says("#play-task", "Solved");
    await click("#copy-link");
    await click("#share-puzzle");
    await says("#copy-label", "Copied");
  });

  it("edits a puzzle, and takes the keys back from its controls", async () => {
    await open("v=1&disks=2&pegs=4");
    await click("#edit");
    await drag('#editor-goal [data-disk="2"]', '#editor-goal [data-peg="1"]');
    await shows("#editor-goal", [[], [2], [], [1]]);
    await click("#editor .primary");
    await shows("#play-goal-board", [[], [2], [], [1]]);
    await read("#disks", "focus()");
    await browser.type("adab");
    await says("#play-task", "Solved, perfectly");
  });

  sidePaths(walk);

  it("steps through Learn, and keeps its place", async () => {
    await open("v=1&view=learn&disks=12&step=2047");
    await browser.press("ArrowRight");
    await says("#learn .caption", "Disk 12 from A to C.");
    await reload();
    await says("#learn .caption", "Disk 12 from A to C.");
    await open("v=1&view=learn&disks=6&pegs=4&rules=line&method=search");
    await says("#learn-length", /^88 moves, the proven minimum/);
  });

  it("runs a program in each language, and finds its line", async () => {
    await open(codeLink("python", python));
    await click("#code-run");
    await says("#code-verdict", /^Optimal/);
    await open(codeLink("javascript", javascript.replace("move(source", "move(\nsorce")));
    await click("#code-run");
    await says("#code-verdict", /Line 5: ReferenceError/);
    const typed = (): Promise<void> =>
      eventually(() => read("#code-editor", "shadowRoot?.textContent"), /oops/);
    await click("#code-editor");
    await browser.type("oops ");
    await typed();
    await reload();
    await typed();
  });

  it("checks a typed answer and a dropped file, and keeps the file", async () => {
    await open("v=1&view=check");
    await click("#answer");
    await browser.type("a to c");
    await browser.press("Enter");
    await browser.type("a to b");
    await says("#verdict h2", "Unfinished");
    await browser.evaluate(`(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([${JSON.stringify(hanoi(["solve", "8"]))}], "eight.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    })()`);
    await says("#verdict", /^Optimaleight.txt255 moves/);
    await reload();
    await says("#verdict", /^Optimaleight.txt255 moves/);
    await shows("#check-board", [[], [], [8, 7, 6, 5, 4, 3, 2, 1]]);
  });

  it("designs a study, and runs it through a reload", async () => {
    await open("v=1&view=design");
    await click("#disks-fewer");
    await click("#study-add");
    await eventually(() => read("#study-link", "value"), /view=study/);
    await open(String(await read("#study-link", "value")).replace(/.*#/, ""));
    await click("#study-id");
    await browser.type("p1");
    await browser.press("Enter");
    await click("#study-card-buttons .primary");
    await drag('#study-board [data-peg="0"]', '#study-board [data-peg="1"]');
    await says("#study-moves", "1");
    await reload();
    await shows("#study-board", [[2], [1], []]);
    await browser.type("acbc");
    await says("#study-card-title", /^That was all/);
    const record = await browser.evaluate(
      'localStorage[Object.keys(localStorage).find((key) => key.endsWith(":p1"))]',
    );
    assert.match(hanoi(["check", "--batch", "-"], String(record)), /"perfect":true.*"reloads":1/);
  });
}
