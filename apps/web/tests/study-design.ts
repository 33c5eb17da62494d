import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import axe from "axe-core";

import { hanoi, hanoiJson, setting } from "./command";
import { graded, type Row, rowsOf, studyLink, studyTest, type StudyVisit } from "./study-visit";
import { eventually } from "./visit";

const designer = "v=1&view=design";
const phone = { width: 360, height: 640 };
const markup = '</script><img src=x> & "ü" <!--\n  $& {{script}}';

function load(v: StudyVisit, input: string, content: string | Buffer): Promise<void> {
  const file = { name: "set.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
  return v.page.setInputFiles(input, file);
}

function listed(v: StudyVisit): Promise<string[]> {
  return v.page.locator("#study-problems [name=show]").allTextContents();
}

function scriptsOf(page: string): string[] {
  return page
    .split("<script")
    .slice(1)
    .map((part) => part.slice(0, part.indexOf("</script>")));
}

async function audit(v: StudyVisit): Promise<void> {
  if (await v.page.evaluate(() => !("axe" in window))) await v.page.evaluate(axe.source);
  const found = await v.page.evaluate(async () => {
    const inPage = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await inPage.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
  assert.deepEqual(found, []);
  const width = await v.page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, v.page.viewportSize()?.width);
}

export function studyDesign(): void {
  studyTest("keeps a number that is being typed when a puzzle arrives", async (v) => {
    await v.reopen("view=design");
    await v.enter("#pegs", "4");
    await v.press("Add this problem");
    await v.says("#study-added", "Added 1 problem.");
    await v.enter("#pegs", "3");
    await v.page.fill("#disks", "1");
    await v.page.dispatchEvent("#study-problems [name=show]", "click");
    await eventually(() => v.page.inputValue("#pegs"), "4");
    assert.equal(await v.page.inputValue("#disks"), "1");
  });

  studyTest("leads from the form, through one file, to hanoi report", async (v, t) => {
    await v.reopen("");
    await v.reopen((await v.page.getAttribute("footer a", "href"))?.slice(1));
    await v.says("#study-advice", /needs from 1 to 200 problems/);
    await v.enter("#disks", "1");
    await v.press("Add this problem");
    await v.page.getByLabel("Practice").check();
    const set = hanoi([
      "generate",
      "3",
      "--count",
      "3",
      "--seed",
      "5",
      "--distance",
      "2",
      "--solution",
    ]);
    await load(v, "#study-load-file", set);
    await v.says("#study-added", "Added 3 problems.");
    await v.page.fill("#study-title", markup.slice(0, 20));
    await v.page.fill("#study-instructions", markup);
    await v.page.check("#study-shuffled");
    await v.page.fill("#study-move_limit", "4");
    await v.page.getByLabel("Give up").check();
    await v.reload();

    const handOut = await v.download("Download as one file");
    const own = scriptsOf(readFileSync(setting("HANOI_PAGE"), "utf8"));
    assert.ok(own.every((script) => handOut.includes(script.slice(script.indexOf(">")))));
    // The newest Emscripten's engine is linked without wasm-opt, and is never released.
    const mostMib = process.env.HANOI_WASM === "current-emscripten" ? 1.75 : 1.5;
    assert.ok(Buffer.byteLength(handOut) < mostMib * 2 ** 20);
    const folder = mkdtempSync(join(tmpdir(), "hanoi-study-"));
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "study.html"), handOut);
    await v.press("New study");
    await load(v, "#study-open-file", handOut);
    await eventually(() => v.page.inputValue("#study-instructions"), markup);

    v.address = pathToFileURL(join(folder, "study.html")).href;
    await v.reopen();
    await v.says("#study-card-text", markup);
    await v.begin("Zoë 7");
    await v.says("#study-card-title", "Practice 1 of 1");
    await v.trial("abbc");
    for (let i = 0; i < 3; i++) {
      await v.says("#study-card-title", `Problem ${i + 1} of 3`);
      await v.start();
      const from = await v.page.getAttribute("#study-board", "data-state");
      const to = await v.page.getAttribute("#study-goal-board", "data-state");
      const moves = hanoi(["solve", "--from", from ?? "", "--to", to ?? "", "--format", "jsonl"]);
      const keys = moves
        .trim()
        .split("\n")
        .flatMap((move) => (JSON.parse(move) as number[]).slice(1));
      await v.page.keyboard.type(keys.map((peg) => peg + 1).join(""));
    }
    writeFileSync(join(folder, "a.jsonl"), await v.download("Download the record"));
    await v.reopen("participant=p2");
    await v.press("Begin");
    await v.trial("ac");
    await v.start();
    await v.press("Give up");
    await v.says("#study-last", /gave that one up/);
    writeFileSync(join(folder, "b.jsonl"), await v.recordSoFar());

    const files = ["a.jsonl", "b.jsonl"].map((name) => join(folder, name));
    const rows = rowsOf(hanoi(["check", "--batch", ...files]));
    assert.deepEqual(
      rows.map((row) => [row.participant, row.order, row.practice, row.ended, row.complete]),
      [
        ...[1, 2, 3, 4].map((order) => ["Zoë 7", order, order === 1, "solved", true]),
        ["p2", 1, true, "solved", false],
        ["p2", 2, false, "gave_up", false],
      ],
    );
    for (const row of rows.filter(({ practice }) => !practice)) {
      const { id, from, to } = { ...rowsOf(set)[Number(row.trial) - 2] };
      assert.deepEqual([row.problem, row.from, row.to], [id, from, to]);
    }
    const { n, optimal, perfect, faults } = hanoiJson(["report", ...files]).total as Row;
    assert.deepEqual([n, optimal, perfect, faults], [4, 3, 3, { gave_up: 1 }]);
  });

  studyTest(
    "makes each ready study as its summary says, and takes variants from a file",
    async (v) => {
      await v.reopen(designer);
      for (const ready of await v.page.locator("#study-ready li").all()) {
        const [count = 0, least, most] = (
          /(\d+) problems.* of (\d+) to (\d+) moves/.exec(await ready.innerText()) ?? []
        )
          .slice(1)
          .map(Number);
        await ready.getByRole("button").click();
        const remarks = v.page.locator("#study-problems small", { hasText: /minimum \d+$/ });
        await eventually(() => remarks.count(), count + 1);
        const minima = (await remarks.allInnerTexts())
          .slice(1)
          .map((text) => Number(/\d+$/.exec(text)));
        assert.deepEqual([Math.min(...minima), Math.max(...minima)], [least, most]);
        assert.equal(
          new Set((await listed(v)).map((text) => text.replace(/^\d+/, ""))).size,
          count + 1,
        );
      }
      await v.press("New study");
      await load(
        v,
        "#study-load-file",
        hanoi(["generate", "3", "--rules", "london", "--seed", "1"]),
      );
      await v.says("#study-added", "Added 1 problem.");
      await v.page.selectOption("#rules", "doubled");
      await v.press("Add this problem");
      await eventually(() => listed(v), /^1. Tower of London, .*2. Two of each size/);
    },
  );

  studyTest("reads problems as people save them, and names what is wrong", async (v) => {
    await v.reopen(designer);
    const csv = hanoi(["generate", "2..3", "--pegs", "4", "--seed", "1", "--format", "csv"]);
    await load(
      v,
      "#study-load-file",
      Buffer.from(`\ufeff${csv.replaceAll("\n", "\r\n")}`, "utf16le"),
    );
    await v.says("#study-added", "Added 2 problems.");
    const both = await listed(v);
    assert.match(both.join("\n"), /^1\. 2 disks, 4 pegs, .*\n2\. 3 disks, 4 pegs, /);
    const bad: [string, RegExp][] = [
      ['{"disks":2}\n{"disks":2,"from":"ZZ"}', /Nothing was added.*line 2/],
      ['{"disks":65}', /at most 64 disks/],
      ['{"disks":2}\n'.repeat(199), /room for only 198 more/],
      ["", /holds no puzzles/],
    ];
    for (const [content, cause] of bad) {
      await load(v, "#study-load-file", content);
      await v.says("#study-added", cause);
    }
    await v.press("Remove all");
    await v.press("Undo");
    assert.deepEqual(await listed(v), both);
    await v.page.getByLabel("Later").first().click();
    assert.match((await listed(v))[0] ?? "", /^1\. 3 disks/);

    const wrong: [string, string, RegExp][] = [
      ["parent_origin", "*", /must name one site/],
      ["move_limit", "ten", /limit on moves must be a whole number/],
      ["parent_origin", "https://*.example.org", /must name one site/],
      ["time_limit_s", "0", /limit on seconds/],
    ];
    for (const [name, value, cause] of wrong) {
      await v.page.fill(`#study-${name}`, value);
      await v.says("#study-advice", cause);
      assert.equal(await v.page.inputValue("#study-link"), "");
      await v.page.fill(`#study-${name}`, "");
    }
    await v.press("Add this problem");
    await v.page.getByLabel("Its own limit on moves").nth(2).fill("2");
    await v.says("#study-problems li:last-child small", "minimum 7, above the limit");
    await v.press("Allow only the fewest moves");
    await eventually(() => v.page.getByLabel("Its own limit on moves").nth(2).inputValue(), "7");
    await v.press("Remove all");
    await v.press("Add this problem");
    await v.page.fill("#study-move_limit", "1");
    await eventually(() => v.page.inputValue("#study-link"), /view=study/);
    const [tried] = await Promise.all([v.page.context().waitForEvent("page"), v.press("Try it")]);
    await tried.getByText("Begin").click();
    await tried.getByText("You have 1 move.").waitFor();
    await tried.getByRole("button", { name: "Start" }).click();
    await tried.waitForSelector("#study-stage");
    await tried.keyboard.type("ab");
    await v.says("#study-record-list", /finished/);
    assert.equal(graded(await v.download("Download"))[0]?.ended, "move_limit");
    await v.press("Delete");
    assert.ok(await v.page.isHidden("#study-records"));
  });

  studyTest("fits a small phone, and has no axe-core findings", async (v, t) => {
    const size = v.page.viewportSize() ?? phone;
    t.after(() => v.page.setViewportSize(size));
    await v.page.setViewportSize(phone);
    const aids = ["moves", "minimum", "clock", "undo", "restart", "hint", "finish", "give_up"];
    const link = studyLink([3, 1], { aids, move_limit: 20, time_limit_s: 3600 });
    await v.reopen(link.replace("view=study", "view=design"));
    await v.says("#study-problems small", "minimum 7");
    await audit(v);
    await v.reopen(link);
    await audit(v);
    await v.page.emulateMedia({ colorScheme: "dark" });
    await v.begin("p1");
    await v.start();
    await v.says("#study-minimum", "7");
    await v.press("Hint");
    await v.says("#study-status", /^Move disk 1/);
    await audit(v);
    assert.equal(await v.page.evaluate(() => document.documentElement.scrollHeight), phone.height);
  });
}
