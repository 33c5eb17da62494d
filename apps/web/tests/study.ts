// A participant's run. The files in stored/ are what users already hold: never change them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";

import type { Page } from "playwright-core";

import { en, type Words } from "../src/language/en";
import { languages } from "../src/language/languages";
import { placeholder } from "../src/language/wording";
import { setting } from "./command";
import example from "./stored/study-v1.json";
import second from "./stored/study-v2.json";
import { studyDesign } from "./study-design";
import { eventsOf, graded, type Row, rowsOf, serve, studyLink, studyTest } from "./study-visit";
import { eventually } from "./visit";

const board = "#study-board";
const peg = (index: number): string => `${board} [data-peg="${index}"]`;
const minute = 60_000;

/** A headless browser never hides a tab by itself. */
function setHidden(page: Page, value: boolean): Promise<void> {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    Reflect.deleteProperty(document, "hidden");
  }, value);
}

/** A page that embeds the address in its own fragment, and keeps the messages that it gets. */
function surveyPage(sandbox: boolean): string {
  return `<link rel="icon" href="data:,"><iframe width="800" height="600"
    ${sandbox ? 'sandbox="allow-scripts"' : ""}></iframe><script>
    document.querySelector("iframe").src = decodeURIComponent(location.hash.slice(1));
    messages = []; onmessage = (event) => messages.push(event.data);</script>`;
}

function messagesOf(page: Page): Promise<Row[]> {
  return page.evaluate("messages");
}

export function study(): void {
  studyDesign();

  it("has the same placeholders in every language", () => {
    const named = (words: Words): unknown =>
      Object.entries(words).map(([key, text]) => [key, text.match(placeholder)?.sort()]);
    for (const { words } of languages.values()) assert.deepEqual(named(words), named(en));
  });

  studyTest("logs every action with its time, across a hidden tab and a reload", async (v) => {
    await v.reopen(`${studyLink([2], { aids: ["undo", "hint"] })}&participant=007`);
    await v.press("Begin");
    await v.page.clock.fastForward(99 * minute);
    await v.start();
    const shown = await v.page.locator("#study-stage [data-aid]:visible").allTextContents();
    assert.deepEqual(shown, ["Undo", "Hint"]);
    await v.page.clock.fastForward(10 * minute);
    await v.play("baa", "Disk 1 is back.");
    await v.page.clock.fastForward(10 * minute);
    await v.drag(peg(0), peg(1));
    await v.play("ab", /cannot go on/);
    await setHidden(v.page, true);
    await v.page.clock.fastForward(10 * minute);
    await setHidden(v.page, false);
    await v.reload();
    await v.shows(board, [[2], [1], []]);
    await v.play("b", /is lifted/);
    await v.drag(peg(0), peg(2));
    await v.play("b", /Disk 1 is lifted/);
    await v.press("Undo");
    await v.press("Hint");
    await v.says("#study-status", "Move disk 2 from A to C.");
    await v.page.keyboard.type("acbc");
    const record = await v.download("Download the record");
    assert.equal(
      eventsOf(record),
      "trial empty lift put_back lift move lift refused hidden visible hidden reload " +
        "lift put_back lift move lift put_back undo hint lift move lift move end finish",
    );
    const [row = {}] = graded(record);
    const { first_move_ms, execution_ms, total_ms, ...counts } = row.performed as Row;
    assert.deepEqual(counts, {
      ...{ solved: true, perfect: false, moves: 4, put_backs: 3, violations: 1 },
      ...{ undos: 1, hints: 1, assisted: 0 },
    });
    const times = [row.first_lift_ms, first_move_ms, execution_ms, total_ms, row.hidden_ms];
    assert.deepEqual(
      times.map((ms) => Math.round(Number(ms) / (10 * minute))),
      [1, 2, 1, 3, 1],
    );
    assert.deepEqual([row.participant, row.reloads, row.verdict], ["007", 1, "solved"]);
    await v.reload();
    assert.equal(await v.download("Download the record"), record);
  });

  studyTest("keeps its limits through a reload", async (v) => {
    const aids = ["clock", "moves", "undo", "finish"];
    const link = `${studyLink([3, 3, 3, 3], { time_limit_s: 3600, move_limit: 2, aids })}&participant=p`;
    await v.reopen(link);
    await v.press("Begin");
    await v.start();
    await v.page.clock.fastForward(40 * minute);
    await v.reload();
    await v.says("#study-clock", /^(1\d|20):\d\d$/);
    await v.play("a", /is lifted/);
    await v.page.clock.fastForward(21 * minute);
    await v.says("#study-last", "The time is up.");

    await v.start();
    await v.play("ab", /^Moved/);
    await v.press("Undo");
    await v.shows(board, [[3, 2, 1], [], []]);
    await v.reload();
    await v.says("#study-moves", "1 of 2");
    await v.page.keyboard.type("acab");
    await v.says("#study-last", "The moves are used up.");

    await v.start();
    await v.page.goto("about:blank");
    await v.page.clock.fastForward(90 * minute);
    await v.reopen(link);
    await v.says("#study-card-title", "Problem 4 of 4");
    await v.start();
    await v.press("Finish it for me");
    const rows = graded(await v.download("Download the record"));
    assert.deepEqual(
      rows.map(({ ended, performed }) => [
        ended,
        (performed as Row).moves,
        (performed as Row).solved,
      ]),
      [
        ["time_limit", 0, false],
        ["move_limit", 2, false],
        ["time_limit", 0, false],
        ["assisted", 0, false],
      ],
    );
    assert.deepEqual([rows[0]?.ended_ms, rows[2]?.ended_ms], [60 * minute, 60 * minute]);
  });

  studyTest("gives each participant a record of their own, in one tab at a time", async (v) => {
    const link = studyLink([3]);
    await v.reopen("v=1&disks=3");
    await v.page.keyboard.type("ab");
    await v.says("#play-moves", "1");
    await v.page.evaluate((to) => (location.hash = to), link);
    await v.begin("p1");
    await v.start();
    await v.shows(board, [[3, 2, 1], [], []]);
    await v.play("ac", /^Moved/);
    await v.page.evaluate(() => history.back());
    await v.page.waitForSelector("#play-board[data-state='[[3,2],[1],[]]']");
    assert.ok(await v.page.isHidden("#notice"));

    await v.reopen(link);
    await v.begin("p2");
    await v.start();
    await v.shows(board, [[3, 2, 1], [], []]);
    const other = await v.tab();
    await other.follow(link);
    await other.begin(" p1 ");
    await other.press("Yes, go on");
    await other.shows(board, [[3, 2], [], [1]]);
    await v.play("aa", /is back/);
    assert.equal(eventsOf(await v.recordSoFar()), "trial lift put_back stop");

    await v.press("Stop");
    await v.press("Next participant");
    await v.begin("p1");
    await v.press("Yes, go on");
    await other.says("#study-card-title", /goes on in another tab/);
    await v.shows(board, [[3, 2], [], [1]]);
    await v.play("ab", /^Moved/);
    await other.press("Go on here");
    await other.shows(board, [[3], [2], [1]]);
  });

  studyTest("says when storage is full, and still hands the record over", async (v) => {
    await v.reopen(studyLink([2]));
    await v.begin("p1");
    await v.start();
    assert.ok(await v.page.isHidden("#notice"));
    await v.page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(String(size), "x".repeat(size));
        } catch {
          // Then half as much.
        }
      }
    });
    await v.page.keyboard.type("abacbc");
    await v.says("#notice-text", /storage is full or blocked/);
    assert.equal(
      (graded(await v.download("Download the record"))[0]?.performed as Row).perfect,
      true,
    );
  });

  studyTest("posts the record to the named parent, and to no other", async (v, t) => {
    const page = readFileSync(setting("HANOI_PAGE"), "utf8");
    const host = await serve(t, () => page);
    const named = await serve(t, (path) => surveyPage(path.startsWith("/sandbox")));
    const stranger = await serve(t, () => surveyPage(false));
    const frame = v.page.frameLocator("iframe");
    const press = (name: string): Promise<void> => frame.getByRole("button", { name }).click();
    const embed = async (
      survey: string,
      participant: string,
      origin: string | null,
    ): Promise<void> => {
      const link = `${host}/#${studyLink([1], { parent_origin: origin })}`;
      await v.page.goto(`${survey}?${participant}#${encodeURIComponent(link)}`);
      await frame.locator("#study-id").fill(participant);
      await press("Begin");
      await press("Start");
      await press("Peg A");
    };
    // Messages keep their order, so once this one has come, any record has too.
    const finish = async (): Promise<Row[]> => {
      await press("Peg C");
      await frame.getByText("That was all").waitFor();
      // Packing any record takes less long than packing the page.
      await frame
        .locator("body")
        .evaluate((body) =>
          new Response(
            new Blob([body.textContent]).stream().pipeThrough(new CompressionStream("deflate")),
          )
            .text()
            .then(() => undefined),
        );
      await frame.locator("body").evaluate(() => parent.postMessage({ type: "last" }, "*"));
      await eventually(async () => (await messagesOf(v.page)).at(-1), { type: "last" });
      return (await messagesOf(v.page)).slice(0, -1);
    };

    await embed(named, "p1", `${named}/survey`);
    await v.page.reload();
    await press("Yes, go on");
    await press("Peg A");
    const [message = {}, ...more] = await finish();
    assert.deepEqual([message.type, message.participant, more], ["hanoi-study-finished", "p1", []]);
    const [row = {}] = graded(String(message.record));
    assert.deepEqual([row.ended, row.reloads], ["solved", 1]);

    await embed(stranger, "p2", named);
    assert.deepEqual(await finish(), []);
    await embed(stranger, "p3", null);
    assert.deepEqual(await finish(), []);
    await embed(`${named}/sandbox`, "p4", named);
    await frame.getByText("storage is full or blocked").waitFor();
    assert.equal((await finish())[0]?.participant, "p4");
  });

  studyTest("opens the study, the order and the stored record of version 1", async (v) => {
    for (const [participant, order] of Object.entries(example.orders)) {
      await v.reopen(`${example.link}&participant=${participant}`);
      await v.press("Begin");
      const [heading] = rowsOf(await v.recordSoFar());
      assert.deepEqual([heading?.study, heading?.trials], [example.study, order]);
    }
    const put = (text: string): Promise<void> =>
      v.page.evaluate(
        ([key = "", value = ""]) => localStorage.setItem(key, value),
        [example.key, text],
      );
    await put(example.record);
    await v.reopen(`${example.link}&participant=p3`);
    await v.shows(board, example.state);
    assert.ok(
      (await v.recordSoFar()).startsWith(example.record.replace('"version":1', '"version":2')),
    );
    await v.reload();
    await v.shows(board, example.state);

    await put(example.record.slice(0, -9));
    await v.reload();
    await v.says("#study-card-text", /is damaged/);
    assert.equal(await v.download("Download the record"), example.record.slice(0, -9));

    await v.page.evaluate(() => localStorage.clear());
    await put(example.record);
    await v.page.evaluate(
      (draft) => localStorage.setItem("hanoi-study-draft", draft),
      JSON.stringify(example.study),
    );
    await v.reopen("view=design");
    await eventually(() => v.page.inputValue("#study-instructions"), example.study.instructions);
    assert.ok(await v.page.isHidden("#study-record-list li"));
    await v.page.fill("#study-key", "no key");
    assert.equal(await v.download("Download"), example.record);
  });

  studyTest("opens the study, the draft and the locked record of version 2", async (v) => {
    await v.reopen(second.link);
    await v.page.evaluate((entries) => Object.assign(localStorage, entries), second.storage);
    await v.reopen(`${second.link}&PID=p1`);
    await v.shows(board, second.state);
    await v.says("#study-place", "Aufgabe 1 von 12, Versuch 2 von 3");
    await v.reopen("view=design");
    await eventually(() => v.page.inputValue("#study-title"), "Turm von London");
    await v.page.fill("#study-key", second.key);
    const rows = graded(await v.download("Download"));
    assert.deepEqual(
      rows.slice(0, 3).map(({ ended }) => ended),
      ["solved", "gave_up", "stopped"],
    );
  });

  studyTest("asks for the id if a site has not filled in its placeholder", async (v) => {
    for (const id of [
      "{{%PROLIFIC_PID%}}",
      "${e://Field/ResponseID}",
      "%SURVEY_CODE%",
      "[record_id]",
    ]) {
      await v.reopen(`${studyLink([1], { id_parameter: "PID" })}&PID=${id}`);
      assert.ok(await v.page.isVisible("#study-id"), id);
    }
  });

  studyTest("says why a link does not open", async (v) => {
    const links: [string, RegExp][] = [
      [example.link.slice(0, -3), /cut short/],
      [studyLink([3], { version: 3 }), /version “3”/],
      [studyLink([3], { return_url: "javascript:alert(1)" }), /link back .* must be an address/],
      [studyLink([3], { words: { strat: "Go" } }), /“strat” is not a key/],
      [studyLink([3], { language: "Deutsch!" }), /must be a code/],
      [studyLink([3], { points_by: "moves" }), /points must be whole numbers/],
      [studyLink([3], { attempts: 11 }), /attempts must be .* from 1 to 10/],
      [studyLink([3], { parent_origin: "*" }), /must name one site/],
      [studyLink([3], { time_limit: 5 }), /“time_limit” is not a key/],
      [studyLink([3, 65]), /Problem 2: .*64 disks/],
    ];
    for (const [link, cause] of links) {
      await v.reopen(link);
      await v.says("#study-card-text", cause);
    }
  });
}
