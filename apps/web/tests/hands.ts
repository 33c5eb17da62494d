// The page under a finger, a mouse and the keys, on small screens too.
import assert from "node:assert/strict";

import { eventually, type Visit, visit } from "./visit";

const board = "#play-board";
const upright = { phone: true, still: true, size: { width: 360, height: 640 } };
const sideways = { ...upright, size: { width: 640, height: 360 } };
const scattered = "v=1&from=ABCABCA&to=CCBACBC";

/** Each must lie wholly on the screen, with nothing over its middle. */
async function inSight(v: Visit, ...selectors: string[]): Promise<void> {
  for (const selector of selectors) {
    const seen = await v.page.locator(selector).evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const within = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return within && bottom - top > 8 && element.contains(over);
    });
    assert.ok(seen, `${selector} is not in sight`);
  }
}

async function fitsTheScreen(v: Visit): Promise<void> {
  await v.says("#play-minimum", /\d/);
  await inSight(v, board, "#play-goal", "#play-status", "#play-undo", "#play-log", "#play-recent");
  const sizes = await v.page
    .locator("#play .disk")
    .evaluateAll((disks) => disks.map((disk) => parseFloat(getComputedStyle(disk).fontSize)));
  assert.ok(sizes.length === 14 && Math.min(...sizes) >= 9, `the numbers have ${sizes.join()} px`);
  await v.press("Start and goal");
  await v.enter("#editor-from", "1,2//3");
  await v.says("#editor-status", /1,2\/\/3/);
  await inSight(v, "#editor-status", "#editor-cancel", "#editor .primary");
}

export function hands(): void {
  visit("fits a small phone", scattered, fitsTheScreen, upright);
  visit("fits a phone on its side", scattered, fitsTheScreen, sideways);

  visit(
    "takes a swipe in the editor as scrolling, and a drag of a disk as a move",
    "",
    async (v) => {
      const screen = await v.page.context().newCDPSession(v.page);
      const touch = async (...points: { x: number; y: number }[]): Promise<void> => {
        const timestamp = Date.now() / 1000 - 1;
        for (const point of points) {
          const type = point === points[0] ? "touchStart" : "touchMove";
          await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [point], timestamp });
        }
        // The finger has rested for a second: one that leaves in motion starts a fling, and the next
        // tap would only stop that.
        await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      };
      await v.press("Start and goal");
      await v.shows("#editor-goal", [[], [], [3, 2, 1]]);
      const box = await v.page.locator('#editor-goal [data-peg="2"]').boundingBox();
      assert.ok(box);
      const [x, y] = [box.x + 6, box.y + 20];
      await touch({ x, y }, { x: x - 4, y: y - 25 }, { x: x - 25, y: y - 60 });
      const disk = await v.centre('#editor-goal [data-disk="2"]');
      await touch(disk, { ...disk, y: disk.y - 30 }, await v.centre('#editor-goal [data-peg="0"]'));
      await v.shows("#editor-goal", [[2], [], [3, 1]]);
    },
    upright,
  );

  visit(
    "copies the move that was just typed, and says so on a phone",
    "v=1&view=learn&disks=5",
    async (v) => {
      await v.page.fill("#learn .step", "17");
      await v.page.tap("#copy-link");
      await v.says("#copy-label", "Copied");
      await inSight(v, "#copy-label");
      assert.match(await v.page.evaluate(() => navigator.clipboard.readText()), /step=17$/);
    },
    upright,
  );

  visit("moves disks with the keys after the puzzle's controls were used", "", async (v) => {
    await v.enter("#disks", "4");
    await v.page.keyboard.type("12");
    await v.shows(board, [[4, 3, 2], [1], []]);
    await v.page.press("#rules", "ArrowDown");
    await v.says("#play-rule", /neighbouring/);
    assert.equal(await v.page.getAttribute(":focus", "id"), "rules");
    await v.page.keyboard.press("Enter");
    await v.page.keyboard.type("abbc");
    await v.shows(board, [[4, 3, 2], [], [1]]);
    await v.page.fill("#disks", "2");
    await v.page.keyboard.type("ab");
    await v.shows(board, [[2], [1], []]);
    await v.linkIs(/disks=2&pegs=3&rules=line/);

    await v.press("Learn");
    await v.ready();
    await v.page.dispatchEvent("#rules", "pointerdown");
    await v.page.focus("#rules");
    await v.page.selectOption("#rules", "classic");
    await v.says("#learn-length", /^3 moves/);
    await v.ready();
    await v.page.keyboard.press("ArrowRight");
    await v.shows("#learn-board", [[2], [1], []]);
  });

  visit(
    "takes typing in the list of rules as a name, and lifts no disk",
    "v=1&disks=3&pegs=4",
    async (v) => {
      // The letters of these names are also pegs and commands.
      const names = { cy: "cycle", ring: "ring", sh: "short", "two c": "colours", cla: "classic" };
      for (const [typed, rules] of Object.entries(names)) {
        await v.page.focus("#rules");
        await v.page.keyboard.type(typed);
        await v.ready();
        assert.equal(await v.page.inputValue("#rules"), rules);
        assert.equal(await v.page.getAttribute(":focus", "id"), "rules");
        assert.equal(await v.page.locator(".disk.held").count(), 0);
        await v.page.keyboard.press(rules === "classic" ? "Escape" : "Enter");
      }
      assert.equal(await v.page.evaluate(() => localStorage.length), 0);
      await v.page.keyboard.type("ab");
      await v.says("#play-moves", "1");
      await v.press("Learn");
      await v.ready();
      await v.page.focus("#method");
      await v.page.keyboard.type("co");
      await v.linkIs(/method=corridor/);
    },
  );

  visit(
    "numbers 14 disks on a small phone, and shades more by turns",
    "",
    async (v) => {
      const looks = (shown: string, name: "fontSize" | "backgroundColor"): Promise<string[]> =>
        v.page.$$eval(
          `${shown} .disk`,
          (all, key) => all.map((disk) => getComputedStyle(disk)[key]),
          name,
        );
      const numbered = (shown: string): Promise<void> =>
        eventually(
          async () =>
            (await looks(shown, "fontSize")).filter((size) => parseFloat(size) >= 9).length,
          14,
        );
      for (const size of [
        { width: 640, height: 360 },
        { width: 360, height: 640 },
      ]) {
        await v.page.setViewportSize(size);
        await v.follow("v=1&from=ABCDABCDABCDAA&to=BBCDDACBAABCDD&pegs=4");
        await numbered(board);
        await v.press("Start and goal");
        await numbered("#editor-start");
        await v.follow("v=1&disks=14&pegs=6");
        await numbered(board);
        await v.follow("v=1&view=learn&disks=14");
        await numbered("#learn-board");
        await v.follow("v=1&view=check&disks=14&answer=A+to+B");
        await numbered("#check-board");
      }
      await v.follow("v=1&disks=40");
      const [first = 0, second = 0, third = 0] = await v.page.evaluate(
        (colours) => {
          const brush = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
          return colours.map((colour) => {
            Object.assign(brush ?? {}, { fillStyle: colour });
            brush?.fillRect(0, 0, 1, 1);
            return brush?.getImageData(0, 0, 1, 1).data[0];
          });
        },
        await looks(board, "backgroundColor"),
      );
      assert.ok(second < first - 30 && second < third - 30);
    },
    upright,
  );

  visit(
    "keeps the whole bar in sight on a phone on its side",
    "",
    async (v) => {
      for (const keys of ["disks=3", "disks=3&copies=2"]) {
        await v.follow(`v=1&${keys}`);
        await inSight(v, "#rules", "#random", "#edit", "#play-recent");
        await v.follow(`v=1&view=learn&${keys}`);
        await inSight(v, "#rules", "#method", "#random", "#edit");
      }
    },
    sideways,
  );

  visit(
    "shows the whole name of each kind of puzzle on a phone",
    "",
    async (v) => {
      for (const view of ["play", "learn"]) {
        await v.follow(`v=1&view=${view}&disks=2&copies=2&distinct=true`);
        const cut = await v.page.$$eval("#bar select", (lists: HTMLSelectElement[]) =>
          lists.flatMap((list) => {
            const { font, paddingLeft, paddingRight } = getComputedStyle(list);
            const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
            const brush = new OffscreenCanvas(1, 1).getContext("2d");
            if (!brush) throw new Error("no canvas");
            brush.font = font;
            const names = list.checkVisibility()
              ? Array.from(list.options, ({ text }) => text)
              : [];
            return names.filter((name) => brush.measureText(name).width > room);
          }),
        );
        assert.deepEqual(cut, []);
      }
    },
    upright,
  );

  visit(
    "puts back a disk let go far away, and holds one through a resize",
    "",
    async (v) => {
      await v.drag(`${board} [data-peg="0"]`, "#copy-link");
      await v.says("#play-status", "Disk 1 is back.");
      await v.page.keyboard.type("a");
      await v.says("#play-status", /lifted/);
      const disk = `${board} [data-disk="1"]`;
      const before = await v.centre(disk);
      await v.page.setViewportSize({ width: 900, height: 700 });
      await eventually(async () => (await v.centre(disk)).x < before.x, true);
      const [held, next] = [await v.centre(disk), await v.centre(`${board} [data-disk="2"]`)];
      assert.ok(next.y - held.y > 80 && (await v.page.isVisible(`${disk}.held`)));
    },
    { still: true },
  );

  visit("lists a goal that is too tall to draw", "v=1&disks=12&to=BCCCCCCCCCCA", async (v) => {
    const lines = await v.page.locator(".goal-list:visible > *").allTextContents();
    assert.deepEqual(lines, ["A", "disk 1", "B", "disk 12", "C", "disks 11 to 2"]);
  });

  visit("takes a typed position of any size in the editor", "v=1&disks=5&pegs=4", async (v) => {
    await v.press("Start and goal");
    await v.page.fill("#editor-from", "AAC");
    await v.page.press("#editor-from", "Tab");
    await v.says("#editor-status", "The start and the goal now have 3 disks on 4 pegs.");
    await v.shows("#editor-goal", [[], [], [], [3, 2, 1]]);
    await v.enter("#editor-to", "2,1//4,3");
    await v.linkIs(/disks=4&pegs=3&rules=classic&from=AAAC&to=CCAA$/);
  });
}
