// No game is lost, and none is passed off as something that it is not.
import assert from "node:assert/strict";

import { hanoi, hanoiJson } from "./command";
import { eventually, Visit, visit } from "./visit";

const board = "#play-board";
const rows = "#recent-list .choice";
/** Its minimum takes seconds to bound. */
const slow = "v=1&disks=14&pegs=4&rules=cycle";

async function play(v: Visit, keys: string, moves: number): Promise<void> {
  await v.page.keyboard.type(keys);
  await v.says("#play-moves", String(moves));
}

async function inAnotherTab(
  v: Visit,
  link: string,
  act: (v: Visit) => Promise<void>,
): Promise<void> {
  const other = new Visit(await v.page.context().newPage(), v.address);
  try {
    await other.follow(link);
    await act(other);
  } finally {
    await other.page.close();
  }
  await v.page.bringToFront();
}

/** Waits until the recent games are these, the latest first. */
async function recentAre(v: Visit, expected: RegExp[]): Promise<void> {
  await eventually(() => v.page.evaluate(() => localStorage.length), expected.length);
  await v.press("Recent games");
  const texts = await v.page.locator(rows).allTextContents();
  expected.forEach((pattern, i) => assert.match(texts[i] ?? "", pattern));
}

async function copied(v: Visit, choice: string): Promise<string> {
  await v.press("Copy link");
  await v.page.getByRole("button", { name: choice }).click();
  await v.says("#copy-label", "Copied");
  return new URL(await v.page.evaluate(() => navigator.clipboard.readText())).hash.slice(1);
}

export function games(): void {
  visit("keeps each tab's game of one puzzle", "v=1&disks=4", async (v) => {
    await inAnotherTab(v, "v=1&disks=4", async (other) => {
      await play(v, "abacbc", 3);
      await other.press("Hint");
      await other.says("#play-status", /^Move disk 1/);
    });
    await v.reload();
    await v.shows(board, [[4, 3], [], [2, 1]]);
    await recentAre(v, [/after 0 moves/, /after 3 moves · open now/]);
    await v.press("Close");

    await inAnotherTab(v, "v=1&disks=4", async (other) => {
      await other.says("#play-moves", "3");
      await play(other, "ab", 4);
    });
    await v.reload();
    await v.shows(board, [[4, 3], [], [2, 1]]);
    await play(v, "cacb", 5);
    await recentAre(v, [/after 5 moves · open now/, /after 4 moves/, /after 0 moves/]);
    await v.page.click(`${rows} >> nth=1`);
    await v.shows(board, [[4], [3], [2, 1]]);
  });

  visit("goes back to a game, and lists it", "v=1&from=ABCA&to=CCBB", async (v) => {
    await play(v, "ab", 1);
    await v.press("More disks");
    await v.linkIs(/disks=5.*from=A&/);
    await v.press("Fewer disks");
    await v.shows(board, [[4, 3, 2, 1], [], []]);
    await v.page.goBack();
    await v.shows(board, [[5, 4, 3, 2, 1], [], []]);
    await v.page.goBack();
    await v.shows(board, [[4], [3, 1], [2]]);
    await v.page.goForward();
    await v.shows(board, [[5, 4, 3, 2, 1], [], []]);

    await recentAre(v, [/^4 disks, ABCA to CCBBUnfinished after 1 move/]);
    await v.press("Remove");
    assert.equal(await v.page.evaluate(() => localStorage.length), 0);
    await v.press("Restore");
    await v.page.click(rows);
    await v.shows(board, [[4], [3, 1], [2]]);
    await v.press("Undo");
    await v.shows(board, [[4, 1], [3], [2]]);
  });

  visit("keeps a saved game beside a link's, and after a win", "v=1&disks=5", async (v) => {
    await play(v, "acabcb", 3);
    await v.reopen("v=1&disks=5&moves=AB");
    await v.press("Hint");
    await v.says("#play-status", /^Move disk/);
    await v.follow("v=1&disks=1");
    await play(v, "ac", 1);
    await v.press("Play again");
    await v.says("#play-moves", "0");
    await v.reopen();
    await v.shows(board, [[5, 4, 3, 2], [1], []]);
    await recentAre(v, [/^1 disk.*Solved in 1 move/, /after 1 move/, /after 3 moves/]);
  });

  visit("shows the latest move after a reload that overtakes the address", "", async (v) => {
    await play(v, "ac", 1);
    await v.linkIs(/moves=AC$/);
    // The address stays behind, as when the browser refuses a page that changes it too often.
    await v.page.evaluate(() => {
      history.replaceState = () => {
        throw new DOMException("too many changes", "SecurityError");
      };
    });
    await play(v, "abcb", 3);
    await v.linkIs(/moves=AC$/);
    await v.reload();
    await v.shows(board, [[3], [2, 1], []]);
  });

  visit("plays the keys that a reload overtakes", "v=1&disks=4", async (v) => {
    await v.says("#play-minimum", "15");
    await v.page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
    await v.page.keyboard.type("abacbcuba");
    await v.reload();
    await v.shows(board, [[4, 3, 1], [], [2]]);
    for (const moves of [6, 9]) {
      await v.page.keyboard.type("abbcca");
      await v.reload();
      await v.says("#play-moves", String(moves));
    }
  });

  visit("offers the puzzle and the game as two links", "v=1&disks=2", async (v) => {
    await play(v, "abacbc", 3);
    const [puzzle, game] = [await copied(v, "The puzzle"), await copied(v, "This game")];
    assert.equal(game, `${puzzle}&moves=ABACBC`);
    await v.reopen(game);
    await v.says("#play-task", "Solved, perfectly");

    await v.page.evaluate(() => localStorage.clear());
    await v.reopen(game);
    await v.says("#play-rule", "3 moves, the fewest possible. 3 moves came with a link.");
    await v.says("#play-task", "Solved");
    const { notes, performed } = hanoiJson(["check"], await v.download("Move log"));
    const { solved, moves, assisted } = performed as Record<string, unknown>;
    assert.deepEqual([notes, solved, moves, assisted], [["assisted"], false, 0, 3]);
    await v.reopen(puzzle);
    await v.shows(board, [[2, 1], [], []]);
  });

  visit("credits a win to whoever made its moves", "v=1&disks=1", async (v) => {
    await v.press("Finish it for me");
    await v.says("#play-rule", /The page made 1 move for you/);
    await play(v, "n", 0);
    await play(v, "ac", 1);
    await v.says("#play-task", "Solved, perfectly");
    await v.says("#play-rule", "1 move, the fewest possible.");
    await v.follow("v=1&disks=3&to=A");
    await v.says("#play-minimum", "0");
    await v.says("#play-task", "Nothing to solve");
    assert.ok(await v.page.isHidden("#play-won"));
  });

  visit("says that a win had hints, also after a reload", "v=1&disks=2", async (v) => {
    await v.press("Hint");
    await v.says("#play-status", /^Move disk 1/);
    await play(v, "abacbc", 3);
    await v.reload();
    await v.says("#play-rule", "3 moves, the fewest possible. You had 1 hint.");
    await v.says("#play-task", "Solved");
    await v.press("Play again");
    await v.says("#play-moves", "0");
    await play(v, "abacbc", 3);
    await v.says("#play-task", "Solved, perfectly");
  });

  visit("keeps a win through Restart and Undo, and lists it once", "v=1&disks=1", async (v) => {
    await play(v, "abbc", 2);
    await play(v, "u", 1);
    await recentAre(v, [/Unfinished after 1 move · open now/, /Solved in 2 moves/]);
    await v.press("Close");
    await play(v, "r", 2);
    await recentAre(v, [/Solved in 2 moves · open now/]);
    await v.press("Close");
    await v.press("Restart");
    await v.says("#play-moves", "0");
    await v.reload();
    await recentAre(v, [/Unfinished after 0 moves · open now/, /Solved in 2 moves/]);
    await v.press("Close");
    await play(v, "ac", 1);
    await recentAre(v, [/Solved in 1 move · open now/, /Solved in 2 moves/]);
    await v.page.click(`${rows} >> nth=1`);
    await v.says("#play-rule", "2 moves, 1 more than the minimum.");
  });

  visit("returns to the tab's game after reloads in another view", "v=1&disks=5", async (v) => {
    await play(v, "acabu", 1);
    // A later game of another tab is not this tab's.
    await inAnotherTab(v, "v=1&disks=4", (other) => play(other, "ab", 1));
    for (const view of ["Check", "Learn", "Code"]) {
      await v.press(view);
      await v.ready();
      await v.reload();
      await v.reload();
      await v.press("Play");
      await v.shows(board, [[5, 4, 3, 2], [], [1]]);
      await v.ready();
    }
    await play(v, "r", 2);

    await v.follow("v=1&view=learn&disks=5&method=ruler&step=9");
    await v.press("Check");
    await v.ready();
    await v.reload();
    await v.press("Learn");
    await v.linkIs(/disks=5.*method=ruler&step=9$/);

    await v.reopen("v=1&view=check");
    await v.press("Play");
    await v.shows(board, [[5, 4, 3], [2], [1]]);
  });

  const scattered = ["--pegs", "4", "--from", "DBBDCBDDACCABBADCA", "--to", "BBCBDADBCCDCBCCADB"];
  visit("lowers an unproven minimum to a shorter win", "", async (v) => {
    const solution = hanoi(["solve", ...scattered, "--method", "corridor"]);
    const moves = solution.replace(/[^A-D]/g, "");
    await v.follow(`v=1&pegs=4&from=${scattered[3]}&to=${scattered[5]}&moves=${moves}`);
    await v.says("#play-minimum", `at most ${moves.length / 2}`);
    await play(v, "u", moves.length / 2 - 1);
    const bound = Number(/\d+/.exec((await v.page.textContent("#play-minimum")) ?? ""));
    assert.ok(bound > moves.length / 2);
  });

  visit("plays and undoes while it looks for the minimum and a hint", slow, async (v) => {
    await play(v, "abbc", 2);
    await v.press("Hint");
    await v.says("#play-status", /^Looking for a way/);
    await play(v, "u", 1);
    assert.equal(await v.page.textContent("#play-minimum"), "…");
    assert.ok(await v.page.isHidden("#busy"));
    await v.page.keyboard.type("h");
    await v.says("#play-status", /^Looking for a way/);
    await v.page.keyboard.press("Escape");
    await v.says("#play-status", /^Stopped/);
    assert.doesNotMatch(await v.download("Move log"), /hint/);
  });
}
