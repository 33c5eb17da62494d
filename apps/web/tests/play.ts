import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import { hanoiJson, setting } from "./command";
import { eventually, type Visit, visit } from "./visit";

const board = "#play-board";
const shortest = [
  [0, 2],
  [0, 1],
  [2, 1],
  [0, 2],
  [1, 0],
  [1, 2],
  [0, 2],
] as const;
const peg = (index: number): string => `${board} [data-peg="${index}"]`;

async function wonPerfectly(v: Visit): Promise<void> {
  await v.shows(board, [[], [], [3, 2, 1]]);
  await v.says("#play-task", "Solved, perfectly");
  await v.says("#play-status", /Solved: 7 moves, the fewest possible/);
}

export function play(): void {
  visit("opens on three disks, which the mouse wins", "", async (v) => {
    await v.shows(board, [[3, 2, 1], [], []]);
    await v.says("#play-minimum", "7");
    for (const [from, to] of shortest) await v.drag(peg(from), peg(to));
    await wonPerfectly(v);
    await v.press("Try 4 disks");
    await v.shows(board, [[4, 3, 2, 1], [], []]);
  });

  visit(
    "is won by touch, with drags and taps",
    "",
    async (v) => {
      const screen = await v.page.context().newCDPSession(v.page);
      const touch = async (type: "touchStart" | "touchMove", index: number): Promise<unknown> =>
        screen.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: [await v.centre(peg(index))],
        });
      for (const [from, to] of shortest.slice(0, 4)) {
        await v.page.tap(peg(from));
        await v.page.tap(peg(to));
      }
      for (const [from, to] of shortest.slice(4)) {
        await touch("touchStart", from);
        await touch("touchMove", to);
        await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      }
      await wonPerfectly(v);
    },
    { phone: true },
  );

  visit("is won by keyboard, with names or with arrows", "", async (v) => {
    await v.page.keyboard.type("acabCB13212313");
    await wonPerfectly(v);
    await v.page.getByRole("button", { name: "Play again" }).press("Enter");
    await eventually(() => v.page.getAttribute(":focus", "aria-label"), "Peg A: disks 3, 2, 1");
    let at = 0;
    for (const index of shortest.flat()) {
      for (; at !== index; at = (at + 1) % 3) await v.page.keyboard.press("ArrowRight");
      await v.page.keyboard.press(index === 0 ? "Enter" : "Space");
    }
    await wonPerfectly(v);
  });

  visit("says why a move is refused", "v=1&disks=3&rules=line", async (v) => {
    await v.page.keyboard.type("b");
    await v.says("#play-status", "Peg B has no disk to lift.");
    await v.page.keyboard.type("ac");
    await v.says("#play-status", "The rules allow no move from A to C.");
    await v.page.keyboard.type("abab");
    await v.says("#play-status", "Disk 2 cannot go on the smaller disk 1 on peg B.");
    await v.shows(board, [[3, 2], [1], []]);
    await v.says("#play-moves", "1");
    await v.follow("v=1&disks=2&rules=AB,BA");
    await v.says("#play-status", /no way from the start to the goal/);
  });

  visit("undoes, hints and finishes, and check reads its log", "v=1&disks=2", async (v) => {
    await v.page.keyboard.type("acac");
    await v.press("Undo");
    await v.shows(board, [[2, 1], [], []]);
    await v.press("Redo");
    await v.press("Hint");
    await v.says("#play-status", "Move disk 1 from C to B. 3 moves to go.");
    await v.press("Finish it for me");
    await v.says(
      "#play-rule",
      "4 moves, 1 more than the minimum. The page made 3 moves for you. You had 1 hint.",
    );
    const { verdict, legal_moves, performed } = hanoiJson(["check"], await v.download("Move log"));
    const { total_ms, violations, undos, hints, assisted } = performed as Record<string, number>;
    assert.deepEqual([verdict, legal_moves], ["solved", 4]);
    assert.deepEqual([violations, undos, hints, assisted], [1, 1, 1, 3]);
    assert.ok(Number(total_ms) > 0);
  });

  visit("stops a long finish, and hands an endless one to Learn", "v=1&disks=12", async (v) => {
    await v.press("Finish it for me");
    await v.says("#play-moves", /\d\d/);
    await v.press("Stop");
    await v.says("#play-status", /Stopped/);
    const moves = await v.page.textContent("#play-moves");
    await v.reload();
    await v.says("#play-moves", moves ?? "");
    await v.follow("v=1&disks=64&moves=AB");
    await v.press("Finish it for me");
    await v.press("Watch them in Learn");
    await v.says("#learn-length", /^18,446,744,073,709,551,614 moves/);
  });

  visit(
    "keeps the game over a reload, a visit to Learn and a new opening",
    "v=1&disks=4",
    async (v) => {
      await v.page.keyboard.type("abacbcu");
      await v.says("#play-status", /Took back/);
      await v.linkIs(/moves=ABAC$/);
      await v.reload();
      await v.shows(board, [[4, 3], [1], [2]]);
      await v.press("Learn");
      await v.says("#learn-length", /^15 moves/);
      await v.press("Play");
      await v.ready();
      await v.press("Redo");
      await v.shows(board, [[4, 3], [], [2, 1]]);
      await v.reopen();
      await v.shows(board, [[4, 3], [], [2, 1]]);
    },
  );

  visit("goes on with the game after its worker is stopped", "v=1&disks=3&moves=AC", async (v) => {
    await v.says("#play-minimum", "7");
    // In one task, so that the cancelling comes before the answer.
    await v.page.evaluate(async () => {
      document.getElementById("play-undo")?.click();
      for (let turn = 0; turn < 10; turn++) await Promise.resolve();
      document.getElementById("busy-cancel")?.click();
    });
    await v.says("#notice-text", "Cancelled.");
    await v.page.keyboard.type("abcbacbabcac");
    await v.says("#play-rule", "7 moves, the fewest possible. 1 move came with a link.");
    assert.equal(hanoiJson(["check"], await v.download("Move log")).verdict, "optimal");
  });

  visit("works from a static host, with one request", "", async (v) => {
    const asked: unknown[] = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.setHeader("content-type", "text/html");
      response.end(readFileSync(setting("HANOI_PAGE")));
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    try {
      v.address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/hanoi.html`;
      await v.follow("");
      await v.page.keyboard.type("acabcbacbabcac");
      await wonPerfectly(v);
      assert.deepEqual(asked, ["/hanoi.html"]);
    } finally {
      server.close();
      server.closeAllConnections();
    }
  });
}
