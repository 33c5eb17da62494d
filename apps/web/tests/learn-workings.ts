// What Learn shows of a search and of a corridor is what the library counted.
import assert from "node:assert/strict";

import { hanoiJson, options } from "./command";
import { eventually, type Visit, visit } from "./visit";

const step = "#learn .step";
const caption = "#panel-reasoning .panel-caption";

function layersFrom(keys: string): number[] {
  return hanoiJson(["explore", ...options(keys)]).layers as number[];
}

/** The dots in each column that the search has reached, for each side. */
function dots(v: Visit): Promise<number[][]> {
  return v.page.$$eval(".ripple", (sides) =>
    sides.map((side) =>
      Array.from(side.querySelectorAll("div:not(.ahead)"), (column) => column.childElementCount),
    ),
  );
}

function corridorRows(v: Visit): Promise<number[][]> {
  return v.page.$$eval(".corridor li:not(.head)", (rows) =>
    rows.map((row) =>
      Array.from(row.querySelectorAll("span"), (cell) =>
        Number(cell.innerText.replaceAll(",", "")),
      ),
    ),
  );
}

export function learnWorkings(): void {
  const search = "v=1&view=learn&method=search";

  visit("grows two frontiers, a dot for each position", `${search}&disks=4`, async (v) => {
    const layers = layersFrom("disks=4");
    await eventually(() => dots(v), [[1], [1]]);
    await v.enter(step, "6");
    await eventually(() => dots(v), [layers.slice(0, 4), layers.slice(0, 4)]);
    await v.says(caption, /^Round 6 of 15: the goal’s side mirrors it/);
    for (const side of ["from-start", "from-goal"]) {
      const points = String(await v.page.getAttribute(`.graph .front.${side}`, "d"));
      assert.equal(points.split("M").length - 1, layers[3]);
    }
    await v.enter(step, "15");
    await eventually(() => dots(v), [layers.slice(0, 9), layers.slice(0, 8)]);
    await v.says(caption, /the frontiers meet/);
  });

  visit("counts each side of a large search as the command does", "", async (v) => {
    const [size, from, to] = ["pegs=4", "ABCDABCDA", "DDBACCABB"];
    const length = Number(hanoiJson(["count", ...options(`${size}&from=${from}&to=${to}`)]).moves);
    await v.follow(`${search}&${size}&from=${from}&to=${to}&step=${length}`);
    await v.says(caption, /the frontiers meet/);
    const figures = (await v.page.locator(".figures b").allTextContents()).map((text) =>
      Number(text.replaceAll(",", "")),
    );
    const [forwards = 0, , , backwards = 0] = figures;
    assert.equal(forwards + backwards, length);
    const expected = (end: string, depth: number): unknown[] => {
      const layers = layersFrom(`${size}&from=${end}`).slice(0, depth + 1);
      return [depth, layers.at(-1), layers.reduce((sum, layer) => sum + layer)];
    };
    assert.deepEqual(figures, [...expected(from, forwards), ...expected(to, backwards)]);

    await v.follow(`${search}&disks=12&step=4095`);
    await v.says(caption, /any of 52 distances/);
    assert.equal(await v.page.locator(".ripple div").count(), 80);
  });

  visit("shows the search of the Tower of London", "", async (v) => {
    await v.follow("v=1&view=learn&rules=london&from=GR/B/&to=/RG/B");
    await v.press("To the end");
    await v.says(caption, /one move joins the frontiers/);
    assert.equal(await v.page.locator(".ripple .ahead").count(), 0);
    await v.follow("v=1&view=learn&disks=2&copies=2");
    await v.says("#panel-moves:not([hidden]) li", /^1\. disk 1 from A/);
  });

  const corridor = "v=1&view=learn&method=corridor";
  visit("shows what a corridor keeps of each disk", `${corridor}&disks=3&step=2`, async (v) => {
    await eventually(
      () => corridorRows(v),
      [
        [3, 2, 3],
        [2, 4, 9],
        [1, 8, 27],
      ],
    );
    await v.says(
      caption,
      /^Disk 2 moves. With disks 3 to 2 there are 9 positions. The corridor tried 6 and kept 4.*known without/,
    );

    const keys = "disks=10&pegs=4&rules=line";
    const { moves } = hanoiJson(["count", ...options(keys), "--method", "corridor"]);
    await v.follow(`${corridor}&${keys}`);
    await eventually(async () => (await corridorRows(v)).at(-1), [1, Number(moves) + 1, 4 ** 10]);
    assert.doesNotMatch(String(await v.page.textContent(caption)), /known without/);

    await v.follow(`${corridor}&disks=64`);
    await v.says("#panel-reasoning", /Nothing: this solution is too long/);
  });
}
