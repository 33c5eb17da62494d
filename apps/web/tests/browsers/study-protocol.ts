// Variants, attempts, points, the stopping rule, languages and recruiting sites.
import assert from "node:assert/strict";

import { en } from "../../src/language/en";
import { hanoi, hanoiJson } from "../command";
import { graded, type Row, rowsOf, studyLink } from "../study-visit";
import type { LabTest } from "./lab";

const london = { rules: "london", disks: 3, from: "GR/B/", to: "G/B/R" };

/** The pegs to type for a shortest solution. */
function solution(puzzle: Row): string {
  const options = Object.entries(puzzle).flatMap(([key, value]) => [`--${key}`, String(value)]);
  const moves = rowsOf(hanoi(["solve", ...options, "--format", "jsonl"]));
  return moves.map((move) => `${Number(move[1]) + 1}${Number(move[2]) + 1}`).join("");
}

export function studyProtocol(test: LabTest): void {
  test("runs a ready study with attempts, points and a stopping rule", async (lab) => {
    const v = await lab.open("view=design");
    await v.says("#study-ready-card", /None of the sets is a validated test/);
    await v.press("London, three attempts");
    await v.has("#study-problems", "children.length", 13);
    await v.fill("#study-stop_after_failures", "1");
    await v.press("#study-aids label:last-child");
    await v.fill("#study-id_parameter", "PROLIFIC_PID");
    await v.fill("#study-closing", "Your code is <b>7</b>.");
    await v.fill("#study-return_url", `${lab.origin}/done?id={participant}`);
    await v.open(`${await v.link()}?PROLIFIC_PID=a%26b&STUDY_ID=9`);
    await v.says("#study-card-text", /not a validated test/);
    await v.press("Begin");
    await v.press("Stop");
    const [heading] = rowsOf(await v.download("Download the record so far"));
    const { problems } = heading?.study as { problems: { puzzle: Row }[] };
    await v.press("Go on");

    const solve = (problem: number): Promise<void> =>
      v.play(solution(problems[problem]?.puzzle ?? {}));
    const fail = async (): Promise<void> => {
      await v.play("");
      await v.press("Give up");
    };
    for (let i = 0; i < 3; i++) await fail(); // A failed practice stops nothing.
    await solve(1);
    await fail();
    await v.says("#study-card-title", "Problem 2 of 12, attempt 2 of 3");
    await v.reload();
    await solve(2);
    for (let i = 0; i < 3; i++) await fail();
    const record = await v.download("Download the record");
    await v.says("#study-card-text", /^Your code is <b>7<\/b>/);
    await v.has("#study-card a", "href", `${lab.origin}/done?id=a%26b`);
    const rows = graded(record).filter(({ practice, ended }) => !practice && ended);
    assert.deepEqual(
      rows.slice(0, 6).map(({ order, attempt, points }) => [order, attempt, points]),
      [
        [2, 1, 3],
        [3, 1, 0],
        [3, 2, 2],
        [4, 1, 0],
        [4, 2, 0],
        [4, 3, 0],
      ],
    );
    assert.deepEqual([rows[0]?.participant, rows[0]?.complete], ["a&b", true]);
    const { points, incomplete } = hanoiJson(["report", "-"], record).total as Row;
    assert.deepEqual([points, incomplete], [5, 0]);
  });

  test("runs every kind of puzzle through a reload, with points by moves", async (lab) => {
    const doubled = { disks: 1, copies: 2, distinct: true };
    const short = { disks: 2, capacities: [2, 1, 2] };
    const problems = [london, doubled, short].map((puzzle) => ({ puzzle }));
    const link = studyLink([], {
      version: 2,
      problems,
      points_by: "moves",
      points: [5, 2],
      aids: ["moves"],
    });
    const v = await lab.open(`${link}&participant=p`);
    await v.press("Begin");
    await v.play("abab");
    await v.says("#study-status", "Peg B is full.");
    await v.reload();
    await v.says("#study-moves", "1");
    await v.page.keyboard.type("bc");
    await v.play("abacbc");
    await v.play("abacbaabbc");
    assert.deepEqual(
      graded(await v.download("Download the record")).map(({ ended, points }) => [ended, points]),
      [
        ["solved", 2],
        ["solved", 5],
        ["solved", 0],
      ],
    );
  });

  test("shows no word but the definition's, from right to left", async (lab) => {
    const hebrew = (text: string): string =>
      text.replace(/{\w+}|[a-z]/gi, (part) =>
        part.length > 1 ? part : String.fromCharCode(0x5d0 + (part.charCodeAt(0) % 26)),
      );
    const words = Object.fromEntries(Object.entries(en).map(([key, text]) => [key, hebrew(text)]));
    const letters = { peg_letters: "A=א B=ב C=ג", ball_letters: "R=ד G=ה B=ו" };
    const aids = [
      "moves",
      "minimum",
      "clock",
      "outline",
      "undo",
      "restart",
      "hint",
      "finish",
      "give_up",
    ];
    const problems = [{ puzzle: { disks: 2, rules: "line" }, practice: true }, { puzzle: london }];
    const more = {
      problems,
      aids,
      time_limit_s: 600,
      move_limit: 30,
      not_validated: true,
      return_url: lab.origin,
    };
    const v = await lab.open(
      studyLink([], { version: 2, language: "he", words: { ...words, ...letters }, ...more }),
    );
    const noLatin = async (): Promise<void> => {
      const text = await v.frame.evaluate(() => {
        const shown = [...document.querySelectorAll("body *")].filter((each) =>
          each.checkVisibility(),
        );
        const more = shown.map(
          (each) => `${each.ariaLabel ?? ""} ${getComputedStyle(each, "::after").content}`,
        );
        return `${document.title} ${document.body.innerText} ${more.join(" ")}`;
      });
      assert.doesNotMatch(text.replace(/\bnone\b|attr\(data-mark\)/g, ""), /[a-z]/i);
    };
    await v.has("html", "dir", "rtl");
    await noLatin();
    await v.begin("7");
    await v.find("#study-card-buttons .primary");
    await noLatin();
    await v.play("");
    const [first, last] = [
      await v.find('#study-board [data-peg="0"]'),
      await v.find('#study-board [data-peg="2"]'),
    ];
    assert.ok(first.x < last.x);
    for (const keys of ["2", "1", "1", "13", "12", "12"]) {
      await v.page.keyboard.type(keys);
      await noLatin();
    }
    for (const button of ["hint", "undo", "stop", "dialog .primary", "give_up"]) {
      await v.press(`#study-${button}`);
      await noLatin();
    }
    await v.play("");
    await noLatin();
    await v.page.keyboard.type("13");
    await v.find("#study-card a");
    await noLatin();
  });

  test("offers the ready languages, and takes a word of the designer's own", async (lab) => {
    const v = await lab.open("view=design");
    await v.press("Add this problem");
    await v.has("#study-languages", "textContent", /German \(model-translated\)/);
    await v.press("Replace any other word");
    await v.fill("#study-words [name=problem]", "{nummer}");
    await v.says("#study-advice", /has “{nummer}”, but may have only {number}, {count}/);
    await v.fill("#study-words [name=problem]", "Nr. {number}");
    await v.reload();
    await v.link();
    const { version, words } = JSON.parse(await v.download("Save the definition")) as Row;
    assert.deepEqual([version, words], [2, { problem: "Nr. {number}" }]);
    const participant = await lab.tab();
    const begins = { de: "Beginnen", es: "Comenzar", fr: "Commencer", zh: "进入" };
    for (const [language, begin] of Object.entries(begins)) {
      await v.frame.select("#study-languages", language);
      await participant.open(`${await v.link()}&participant=p`);
      await participant.has("html", "lang", language);
      await participant.press(begin);
      await participant.says("#study-card-title", "Nr. 1");
    }
  });
}
