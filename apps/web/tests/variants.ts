import assert from "node:assert/strict";

import { hanoiJson, options } from "./command";
import { eventually, type Visit, visit } from "./visit";

const london = "v=1&rules=london&from=GR/B/&to=/RG/B";

/** The names on a board's pieces, peg by peg and from the bottom up, as they are drawn. */
function seen(v: Visit, board: string): Promise<string> {
  return v.page.locator(board).evaluate((root) => {
    const pieces = [...root.querySelectorAll(".disk")].map((disk) => ({
      name: disk.textContent,
      box: disk.getBoundingClientRect(),
    }));
    pieces.sort((a, b) => b.box.y - a.box.y);
    const stacks = [...root.querySelectorAll(".peg")].map((peg) => {
      const { left, right } = peg.getBoundingClientRect();
      return pieces.filter(
        ({ box }) => left < box.x + box.width / 2 && box.x + box.width / 2 < right,
      );
    });
    return stacks.map((stack) => stack.map(({ name }) => name).join()).join("/");
  });
}

export function variants(): void {
  for (const kind of ["doubled", "ordered", "colours", "short", "london"]) {
    visit(
      `the kind '${kind}' is chosen, linked, made random and finished`,
      "v=1&disks=2",
      async (v) => {
        await v.page.selectOption("#rules", kind);
        await v.linkIs(/copies|capacities/);
        await v.reload();
        assert.equal(await v.page.inputValue("#rules"), kind);
        const usual = v.page.url();
        await v.press("Random");
        await eventually(() => v.page.url() === usual, false);
        const keys = new URL(v.page.url()).hash.replace("#v=1&view=play&", "");
        const flags = options(keys.replace("&distinct=true", "")).concat(
          keys.includes("distinct") ? ["--distinct"] : [],
        );
        await v.says("#play-minimum", String(hanoiJson(["count", ...flags]).moves));
        await v.press("Finish it for me");
        await v.says("#play", /Solved/);
        await v.page.selectOption("#rules", "classic");
        await v.linkIs(/rules=classic&from=A&to=[CD]$/);
      },
      { still: true },
    );
  }

  visit(
    "refuses a full peg, keeps the game over a reload, and logs it",
    london,
    async (v) => {
      await v.page.keyboard.type("abab");
      await v.says("#play", /Peg B is full/);
      await v.page.keyboard.press("Escape");
      await v.reload();
      await eventually(() => seen(v, "#play-board"), "G/B,R/");
      await v.page.keyboard.type("ubcabab");
      await v.says("#play", /Solved/);
      await eventually(() => seen(v, "#play-board"), "/R,G/B");
      assert.match(await v.download("Move log"), /"move":\["R",0,1\]/);
    },
    { still: true },
  );

  visit(
    "short pegs are short, and eight balls keep their letters on a phone",
    london,
    async (v) => {
      const tops = await v.page
        .locator("#play-board .peg")
        .evaluateAll((pegs) =>
          pegs.map((peg) => parseFloat(getComputedStyle(peg).getPropertyValue("--peg-top"))),
        );
      const [tall = NaN, middle = NaN, short = NaN] = tops;
      assert.ok(tall < middle && middle < short);
      await v.follow("v=1&rules=london&disks=8");
      await eventually(() => seen(v, "#play-board"), "R,G,B,Y,P,O,W,T//");
      assert.equal(await v.page.locator("#play-board.thin").count(), 0);
    },
    { phone: true, still: true },
  );

  visit(
    "the editor drags balls, and says why a peg cannot take one",
    london,
    async (v) => {
      await v.press("Start and goal");
      await v.drag('#editor-start .disk:text-is("R")', '#editor-start [data-peg="2"]');
      await eventually(() => v.page.inputValue("#editor-from"), "G/B/R");
      await v.drag('#editor-start .disk:text-is("G")', '#editor-start [data-peg="2"]');
      await v.says("#editor-status", "Peg C is full.");
      await v.page.fill("#editor-capacities", "3,3,3");
      await v.press("Use this puzzle");
      await v.linkIs(/from=G%2FB%2FR&.*capacities=3%2C3%2C3/);
    },
    { still: true },
  );

  visit(
    "Check grades and replays an answer with colours",
    `${london}&view=check`,
    async (v) => {
      await v.page.fill("#answer", "Move the blue ball to C.\nRed: A -> B\nGreen: A -> C");
      await v.says("#verdict .summary", /Move 3 fails: peg C is full/);
      await eventually(() => seen(v, "#check-board"), "G/R/B");
    },
    { still: true },
  );

  visit(
    "Learn steps through a tower whose order is kept",
    "v=1&view=learn&disks=2&copies=2&distinct=true&step=11",
    async (v) => {
      await eventually(() => seen(v, "#learn-board"), "//2a,2b,1a,1b");
    },
    { still: true },
  );

  visit("a link with too many balls for a peg says so", "v=1&rules=london&from=/RGB/", (v) =>
    v.says("#notice-text", /capacity is 2/),
  );
}
