// No record or draft is lost, misreported, or shown to someone else.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { hanoi, hanoiJson } from "../command";
import { eventsOf, graded, type Row, rowsOf, studyLink } from "../study-visit";
import { eventually } from "../visit";
import type { LabTest, Screen } from "./lab";

const thinkingMs = 700;

async function messagesOf({ page }: Screen, count: number): Promise<Row[]> {
  await eventually(() => page.evaluate("messages.length"), count);
  return (await page.evaluate("messages")) as Row[];
}

export function studyRecords(test: LabTest): void {
  test("ends a trial at Stop, goes on after it, and scores the longer record", async (lab) => {
    const v = await lab.open(studyLink([2, 1]));
    await v.begin("p1");
    await v.press("Stop");
    const early = await v.download("Download the record so far");
    assert.equal((hanoiJson(["report", "-"], early).total as Row).incomplete, 1);
    await v.page.keyboard.press("Escape");
    await v.play("ab");
    await v.says("#study-moves", "1");
    await sleep(thinkingMs);
    await v.press("Stop");
    const midway = await v.download("Download the record so far");
    assert.equal(eventsOf(midway), "stop resume trial lift move stop");
    const [move, stop] = rowsOf(midway).slice(-2);
    assert.ok(Number(stop?.ms) - Number(move?.ms) >= thinkingMs);
    const [row = {}] = graded(midway);
    assert.deepEqual([row.ended, row.ended_ms, row.complete], ["stopped", stop?.ms, false]);

    await v.reload();
    assert.equal(graded(await v.download("Download the record so far"))[0]?.ended_ms, stop?.ms);
    await v.press("Go on");
    await v.page.keyboard.type("acbc");
    await v.play("ac");
    const whole = await v.download("Download the record");
    assert.deepEqual(
      graded(midway + whole + early).map(({ ended, complete }) => [ended, complete]),
      [
        ["solved", true],
        ["solved", true],
      ],
    );
  });

  test("keeps Stop past a time limit, which ends the trial only if it goes on", async (lab) => {
    const v = await lab.open(
      `${studyLink([3], { time_limit_s: 3, aids: ["clock"] })}&participant=p`,
    );
    await v.press("Begin");
    await v.play("");
    await v.press("Stop");
    await v.says("#study-clock", "0:00");
    assert.equal(graded(await v.download("Download the record so far"))[0]?.ended, "stopped");
    await v.press("Go on");
    const [row = {}] = graded(await v.download("Download the record"));
    assert.deepEqual([row.ended, (row.performed as Row).total_ms], ["time_limit", 3000]);
  });

  test("posts at Stop and at the end, with a packed line in which a cut shows", async (lab) => {
    const v = await lab.survey("/survey", studyLink([1, 2], { parent_origin: lab.origin }));
    await v.begin("Zoë");
    await v.play("ac");
    await v.find("Start");
    await v.press("Stop");
    await v.press("Go on");
    await v.play("abacbc");
    const [stopped = {}, finished = {}] = await messagesOf(v, 2);
    assert.deepEqual(
      [stopped.type, finished.type],
      ["hanoi-study-stopped", "hanoi-study-finished"],
    );
    const scored = (cell: unknown): unknown[] => {
      const csv = `response,record\nR_1,"${String(cell).replaceAll('"', '""')}"\n`;
      return rowsOf(
        hanoi(["check", "--batch", "-", "--answer-field", "record", "--json"], csv),
      ).map(({ verdict, input_error, complete }) => [verdict ?? input_error, complete]);
    };
    assert.deepEqual(scored(stopped.packed)[0], ["optimal", false]);
    const flat = String(finished.record).replaceAll("\n", "");
    for (const cell of [finished.packed, finished.record, flat]) {
      assert.deepEqual(scored(cell), [
        ["optimal", true],
        ["optimal", true],
      ]);
    }
    assert.match(String(scored(String(finished.packed).slice(0, -1))), /\bcut\b/);
  });

  test("asks before the next participant where nothing can be stored", async (lab) => {
    const v = await lab.survey("/sandbox", studyLink([1]));
    await v.begin("p1");
    await v.play("ac");
    await v.press("Next participant");
    await v.says("#study-dialog-title", "This record is not saved");
    await v.press("Cancel");
    assert.equal(graded(await v.download("Download the record"))[0]?.ended, "solved");
    await v.press("Next participant");
    await v.press("Discard it");
    await v.find("#study-id");
  });

  test("takes a double click as one, on Begin and on Start", async (lab) => {
    const v = await lab.open(`${studyLink([3])}&participant=p`);
    const { mouse } = v.page;
    const begin = await v.find("Begin");
    await mouse.click(begin.x, begin.y, { count: 2 });
    const { x, y } = await v.find("Start");
    await mouse.click(x, y);
    await v.find("#study-board");
    const under = await v.frame.evaluate(`document.elementFromPoint(${x}, ${y}).className`);
    assert.match(String(under), /peg|disk/);
    await mouse.click(x, y, { count: 2 });
    await v.press("Stop");
    assert.equal(eventsOf(await v.download("Download the record so far")), "trial stop");
  });

  test("shows records only to their own tab and to the designer's key", async (lab) => {
    const designer = await lab.open("view=design");
    await designer.fill("#disks", "1\n");
    await designer.press("Add this problem");
    const link = await designer.link();
    const key = (await designer.download("Save the key")).trim();
    // The worst case: the participants get the designer's own tab.
    const v = designer;
    await v.open(link);
    await v.begin("p1");
    await v.play("ac");
    await v.find("Download the record");
    await v.reload();
    const record = await v.download("Download the record");
    assert.ok(!record.includes(key) && !link.includes(key));
    await v.press("Next participant");
    await v.begin("p1");
    await v.says("#study-card-title", "“p1” has finished");
    await v.says("#study-card-buttons", "Use another id");
    await v.open(`${link}&participant=p1`);
    await v.says("#study-card-title", "“p1” has finished");
    await v.says("#study-card-buttons", "");

    await v.open(link.replace("view=study", "view=design"));
    await v.says("#study-locked", /^Locked: 1 record/);
    await v.says("#study-record-list", "");
    await v.fill("#study-key", key);
    await v.says("#study-record-list", /^p1 · finished/);
    assert.equal(await v.download("Download"), record);
    await v.press("Delete");
    await v.has("#study-records", "hidden", true);
  });

  test("keeps a draft beside a handed-out file, and beside another tab's", async (lab) => {
    const first = await lab.open("view=design");
    await first.press("Add this problem");
    await first.fill("#study-title", "Handed");
    await first.link();
    lab.files.set("/study.html", await first.download("Download as one file"));
    await first.fill("#study-title", "Alpha");

    const v = await lab.open("/study.html#view=design");
    await v.has("#study-title", "value", "Handed");
    await v.open(`${lab.origin}/#view=design`);
    await v.has("#study-title", "value", "Alpha");
    await v.fill("#study-title", "Beta");
    await v.says("#study-draft-list", /^Alpha · 1 problem/);
    await first.reload();
    await first.has("#study-title", "value", "Alpha");
    await first.page.close();

    await v.open(`${lab.origin}/study.html#view=design`);
    await v.fill("#study-title", "Gamma");
    await v.open(`${lab.origin}/#view=design`);
    await v.has("#study-title", "value", "Gamma");
    const others = String(await v.read("#study-draft-list", "innerText"));
    assert.deepEqual(others.match(/^\w+(?= ·)/gm)?.sort(), ["Alpha", "Beta"]);
    await v.press("Open");
    await v.has("#study-title", "value", /Alpha|Beta/);
  });
}
