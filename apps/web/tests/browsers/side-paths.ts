// What depends on a browser's storage, its lists and its layout, beside the main paths.
import assert from "node:assert/strict";
import { after, beforeEach, describe, it } from "node:test";

import storage from "../stored/storage-v2.json";
import { eventually } from "../visit";
import type { Walk } from "./walk";

const board = "#play-board";

export function sidePaths({ browser, read, says, shows, open, reload, click }: Walk): void {
  const type = (text: string): Promise<unknown> => browser().type(text);
  const run = (expression: string): Promise<unknown> => browser().evaluate(expression);

  async function forget(): Promise<void> {
    await open("v=1&view=check");
    await run("localStorage.clear()");
  }

  describe("off the main paths", () => {
    beforeEach(forget);
    after(forget);

    it("gives a random puzzle of 20 disks on four pegs, and then its minimum", async () => {
      await open("v=1&disks=20&pegs=4");
      await click("#random");
      await eventually(() => run("location.hash"), /from=[A-D]{20}&to=[A-D]{20}/);
      await says("#play-task", /^Arrange/);
      await says("#play-minimum", /\d/);
    });

    it("keeps every unfinished game, and a win through Restart", async () => {
      await open("v=1&disks=1");
      const entry = JSON.stringify(Object.values(storage)[0]);
      await run(`for (let i = 0; i < 60; i++) localStorage["hanoi-game:" + i] = ${entry}`);
      await type("abbcn");
      await says("#play-status", /^Back at the start/);
      await click("#play-recent");
      await says("#recent-list", /Unfinished after 0 moves · open now.*Solved in 2 moves/);
      assert.equal(await read("#recent-list", "childElementCount"), 62);
    });

    it("still says that a game is not saved after a reload", async () => {
      await open("v=1&disks=3");
      await run(`for (let size = 2 ** 23; size >= 1; size /= 2)
        try { localStorage[size] = "x".repeat(size); } catch {}`);
      await type("ac");
      await says("#notice-text", /^This game is not saved/);
      await reload();
      await shows(board, [[3, 2], [], [1]]);
      await says("#notice-text", /^This game is not saved/);
    });

    it("returns to the game after a reload in another view", async () => {
      await open("v=1&disks=5");
      await type("acabu");
      await says("#play-status", /^Took back/);
      for (const view of ["check", "learn", "code"]) {
        await click(`#go-${view}`);
        await reload();
        await click("#go-play");
        await shows(board, [[5, 4, 3, 2], [], [1]]);
      }
      await type("r");
      await shows(board, [[5, 4, 3], [2], [1]]);
    });

    it("chooses a rule by its typed name", async () => {
      await open("v=1&disks=3");
      await read("#rules", "focus()");
      await type("cy");
      await says("#play-rule", /only to the next peg/);
      assert.equal(await read(".disk.held", "id"), undefined);
      await browser().press("Enter");
      await type("ab");
      await shows(board, [[3, 2], [1], []]);
    });

    it("numbers 14 disks on a board that has no room to spare", async () => {
      await open("v=1&disks=14&pegs=6");
      await read(board, 'style.setProperty("width", "310px")');
      await read(board, 'style.setProperty("flex", "none")');
      await eventually(() => read(board, 'classList.contains("narrow")'), true);
      assert.equal(
        await run(`getComputedStyle(document.querySelector("${board} .disk")).fontSize`),
        "9px",
      );
    });

    it("shows a search's frontiers and what a corridor keeps", async () => {
      await open("v=1&view=learn&disks=3&method=search&step=4");
      await says(".figures", "From the startDistance 2Frontier 2Seen in all 5");
      await browser().press("ArrowRight");
      await says(".figures", "From the startDistance 3Frontier 4Seen in all 9");
      assert.ok(Number(await read(".front i", "offsetHeight")) > 8);
      await open("v=1&view=learn&disks=3&method=corridor&step=1");
      await says('.corridor [aria-current="true"]', "1827");
      assert.ok(Number(await read(".corridor div .kept", "offsetHeight")) > 8);
    });
  });
}
