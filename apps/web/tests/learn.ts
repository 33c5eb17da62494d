import assert from "node:assert/strict";

import { hanoiJson } from "./command";
import { eventually, type Visit, visit } from "./visit";

const step = "#learn .step";
const caption = "#learn .caption";

export function learn(): void {
  visit("drives every panel from one timeline", "v=1&view=learn&disks=3", async (v) => {
    const { page } = v;
    const dot = (): Promise<string> =>
      page.locator("#panel-graph .dot").evaluate((circle) => circle.style.transform);
    assert.match(await dot(), /^translate\(0px, 207/);
    for (let i = 0; i < 6; i++) await page.keyboard.press("ArrowRight");
    await v.says(caption, "Disk 2 from B to C.");
    await v.shows("#learn-board", [[1], [], [3, 2]]);
    assert.deepEqual(await page.locator("#panel-stack li").allTextContents(), [
      "hanoi(3, A, C, B)",
      "hanoi(2, B, C, A)",
    ]);
    assert.deepEqual(await page.locator(".tree .active text").allTextContents(), ["3", "2"]);
    assert.equal(await page.getAttribute(".bits", "aria-label"), "110");
    await v.says("#panel-counter .panel-caption", /disk 2 moves/);
    await v.says(".figure .bead", "2");
    assert.equal(await page.locator(".figure .stroke.done").count(), 5);
    assert.match(await dot(), /^translate\(205\.7\d*px, 207/);
    await v.says("#learn-monks", /00:00:01/);
    await v.press("One move back");
    await v.says(caption, "Disk 1 from B to A.");
  });

  visit("plays, pauses and ends", "v=1&view=learn&disks=9&method=parity", async (v) => {
    await v.page.selectOption("#learn .speed", "10");
    await v.press("Play the moves");
    await eventually(async () => Number(await v.page.inputValue(step)) > 2, true);
    await v.press("Pause");
    await v.linkIs(/method=parity&step=\d+$/);
    assert.ok(Number(await v.page.inputValue(step)) < 511);
    await v.enter(step, "490");
    await v.page.selectOption("#learn .speed", "100");
    await v.press("Play the moves");
    await v.says("#learn-monks", "The monks have finished.");
    assert.equal(await v.page.getAttribute("#learn .toggle", "aria-label"), "Play the moves");
  });

  visit("scrubs 64 disks exactly", "v=1&view=learn&disks=64", async (v) => {
    const isAt = async (move: bigint): Promise<void> => {
      await eventually(() => v.page.inputValue(step), move.toLocaleString("en-US"));
      await v.shows("#learn-board", hanoiJson(["at", "64", "--move", String(move)]).state);
      await v.says(".bits", move.toString(2).padStart(64, "0"));
    };
    await v.says("#learn-monks", /584,542,046,090 years, 228 days, 19:00:15/);
    await v.page.fill("#learn .scrubber", "2500");
    await isAt((2n ** 64n - 1n) / 4n);
    await v.page.press("#learn .scrubber", "ArrowRight");
    await isAt(2n ** 62n);
    await v.enter(step, "2^63");
    await isAt(2n ** 63n);
    await v.says(caption, "Disk 64 from A to C.");
    await v.says("#learn-monks", /292,271,023,045 years/);
    await v.enter(step, "2^64");
    await v.says(caption, /past the end/);
    await v.enter(step, "12,345,678,901,234,567,891");
    await v.linkIs(/step=12345678901234567891$/);
    await v.reload();
    await isAt(12345678901234567891n);
    await v.drag("#learn .scrubber", "#learn .speed");
    await eventually(() => v.page.inputValue(step), /^1[5-8](,\d{3}){6}$/);
  });

  visit("shows a search's progress, and cancels it", "v=1&view=learn&disks=3&pegs=4", async (v) => {
    await v.page.selectOption("#method", "search");
    await v.says("#panel-reasoning h3", "The two frontiers");
    await v.enter("#disks", "26");
    await v.says("#busy-detail", /^[\d,]+ positions, depth \d+$/);
    await v.press("Cancel");
    await v.says("#learn-length", "The search was cancelled.");
    assert.ok(await v.page.isHidden("#busy"));
    await v.page.selectOption("#method", "frame-stewart");
    await v.says("#learn-length", "641 moves, the proven minimum.");
  });

  const scattered = "v=1&view=learn&pegs=4&from=DBBDCBDDACCABBADCADBCA&to=BBCBDADBCCDCBCCADBACAD";
  const lengthOnShow = async (v: Visit): Promise<number> => {
    await v.says("#learn-length", /\d moves/);
    return Number(/\d+/.exec((await v.page.textContent("#learn-length")) ?? "")?.[0]);
  };

  visit("keeps the construction when its search is cancelled", scattered, async (v) => {
    const construction = await lengthOnShow(v);
    await v.press("Cancel");
    assert.ok(await v.page.isHidden("#busy"));
    assert.equal(await lengthOnShow(v), construction);
    await v.enter("#learn .step", "5");
    await v.linkIs(/step=5$/);
  });

  visit("shortens the construction in the background", scattered, async (v) => {
    const construction = await lengthOnShow(v);
    await v.page.waitForSelector("#busy");
    await v.page.waitForSelector("#busy", { state: "hidden", timeout: 180_000 });
    await eventually(async () => String((await lengthOnShow(v)) < construction), /true/);
  });
}
