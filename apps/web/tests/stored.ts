// The files in stored/ are what users already hold. Add to them, but never change them.
import assert from "node:assert/strict";

import { hanoiJson } from "./command";
import links from "./stored/links-v1.json";
import storage from "./stored/storage-v1.json";
import storage2 from "./stored/storage-v2.json";
import { Visit, visit } from "./visit";

const board = "#play-board";
const savedLink = storage["hanoi-unfinished"];
const savedKey = "hanoi-game:v=1&view=play&disks=4&pegs=3&rules=classic&from=A&to=C";
const savedState = [[4, 3], [1], [2]];

const damagedLinks: [string, RegExp][] = [
  ["disks=4", /names no version/],
  ["v=2&disks=4", /version “2”, but this page reads version 1/],
  ["v=1&view=lea", /no view “lea”/],
  ["v=1&disks=4&pe", /“pe” is not one of its keys/],
  ["v=1&disks=4&disks=5", /“disks” twice/],
  ["v=1&view=play", /number of disks is missing/],
  ["v=1&disks=%E0%A4%", /Disks/],
  ["v=1&disks=65", /at most 64 disks/],
  ["v=1&disks=4&from=AB", /it has 2 disks/],
  ["v=1&disks=4&moves=ACA", /last move is cut off/],
  ["v=1&disks=4&moves=ACAC", /Move 2: disk 2 cannot go on/],
  ["v=1&disks=4&moves=AZ", /no such peg/],
  [`v=1&disks=4&moves=${"ABBA".repeat(1001)}`, /at most 2,000 moves/],
  ["v=1&view=learn&disks=4&step=16", /past the end/],
  ["v=1&view=learn&disks=4&step=-1", /'-1'/],
  ["v=1&view=learn&disks=4&pegs=4&method=binary", /No method “binary” fits/],
  ["v=1&view=check&notation=morse", /no notation “morse”/],
];

const damagedEntries: [string, RegExp][] = [
  ["null", /holds no game's log/],
  [storage[savedKey].slice(0, 200), /holds no game's log/],
  [storage[savedKey].replace('"version":1', '"version":3'), /version “3”/],
  [storage[savedKey].replace("[2,0,2]", "[3,0,2]"), /Line 4 of the game's log/],
  [storage[savedKey].replace("classic", "line"), /another puzzle/],
];

function store(v: Visit, entries: Record<string, string>): Promise<void> {
  return v.page.evaluate((given) => {
    for (const [key, value] of Object.entries(given)) localStorage.setItem(key, value);
  }, entries);
}

function everythingStored(v: Visit): Promise<Record<string, unknown>> {
  return v.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
}

const [unfinishedEntry = "", wonEntry = ""] = Object.values(storage2);

/** Saved games whose ids and times count up from 0 and 1. */
function copies(count: number, won: boolean): Record<string, string> {
  const entry = JSON.parse(won ? wonEntry : unfinishedEntry) as object;
  const copy = (_: unknown, i: number): [string, string] => [
    `hanoi-game:${String(won)}${i}`,
    JSON.stringify({ ...entry, time: i + 1 }),
  ];
  return Object.fromEntries(Array.from({ length: count }, copy));
}

function fillStorage(v: Visit): Promise<void> {
  return v.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {
        // Then half as much.
      }
    }
  });
}

export function stored(): void {
  visit("opens the links of version 1", "", async (v) => {
    for (const { link, board: shown, state } of links) {
      await v.follow(link);
      await v.shows(shown, state);
      assert.ok(await v.page.isHidden("#notice"), link);
    }
    await v.page.goBack();
    await v.linkIs(/view=learn/);
    await v.page.waitForSelector("#learn");
  });

  visit("goes on with a saved game of version 1, and saves it as version 2", "", async (v) => {
    await store(v, storage);
    await v.reopen();
    await v.shows(board, savedState);
    await v.press("Redo");
    await v.linkIs(`${savedLink}&moves=ABACBC`);
    const now = await everythingStored(v);
    assert.deepEqual(Object.keys(now).sort(), Object.keys(storage).sort());
    const { version, log } = JSON.parse(String(now[savedKey])) as { version: number; log: string };
    assert.equal(version, 2);
    const played = hanoiJson(["check"], log).performed as { total_ms: number; violations: number };
    assert.ok(played.total_ms >= 60_000 && played.violations === 1);
  });

  visit("opens the saved games of version 2", "", async (v) => {
    await store(v, storage2);
    await v.reopen();
    await v.shows(board, savedState);
    await v.says("#play-status", /after 2 moves. 1 move came with a link/);
    await v.press("Recent games");
    await v.page.getByRole("button", { name: /Solved in 1 move/ }).click();
    await v.says("#play-task", "Solved, perfectly");
    assert.deepEqual(await everythingStored(v), storage2);
  });

  visit("answers a damaged link with the default puzzle, and loses nothing", "", async (v) => {
    await store(v, storage);
    for (const [link, cause] of damagedLinks) {
      await v.follow(link);
      await v.says("#notice-text", /^This link is damaged/);
      await v.says("#notice-text", cause);
      await v.shows(board, [[3, 2, 1], [], []]);
      assert.ok(await v.page.isVisible(board));
    }
    await v.follow(`${savedLink}&moves=AC`);
    await v.reload();
    await v.shows(board, [[4, 3, 2], [], [1]]);
    assert.deepEqual(await everythingStored(v), storage);
    await v.follow(savedLink);
    await v.shows(board, savedState);
  });

  visit("answers a damaged saved game with a new one, and loses nothing else", "", async (v) => {
    await v.page.keyboard.type("ac");
    await v.says("#play-moves", "1");
    for (const [entry, cause] of damagedEntries) {
      await store(v, { [savedKey]: entry });
      await v.follow(savedLink);
      await v.says("#notice-text", cause);
      await v.shows(board, [[4, 3, 2, 1], [], []]);
      await v.follow("v=1&disks=3");
      await v.shows(board, [[3, 2], [], [1]]);
      assert.equal((await everythingStored(v))[savedKey], entry);
    }
    await v.follow(savedLink);
    assert.equal(await v.download("Download it"), damagedEntries.at(-1)?.[0]);
    await v.page.keyboard.type("ac");
    await v.says("#play-moves", "1");
    await v.press("Recent games");
    await v.says("#recent-list", /Download a damaged game.*another puzzle/);
  });

  visit("keeps every unfinished game, and the latest 20 won ones", "v=1&disks=1", async (v) => {
    await store(v, { ...copies(120, false), ...copies(20, true), other: "kept" });
    await v.page.keyboard.type("abbc");
    await v.says("#play-task", "Solved");
    const all = await everythingStored(v);
    const kept = ["false0", "false1", "true0", "true1"].map((id) => `hanoi-game:${id}` in all);
    assert.deepEqual(kept, [true, true, false, true]);
    assert.equal(Object.keys(all).length, 141);
  });

  visit("makes room by dropping won games, of either version", "", async (v) => {
    const { log } = JSON.parse(wonEntry) as { log: string };
    const long = `${log}# ${"x".repeat(10_000)}\n`;
    const old = "hanoi-game:v=1&view=play&disks=1&pegs=3&rules=classic&from=A&to=C";
    await store(v, { ...storage, ...copies(1, true) });
    await store(v, { [old]: JSON.stringify({ version: 1, time: 0, log: long }) });
    await v.reopen("v=1&disks=3");
    await fillStorage(v);
    await v.page.keyboard.type("acab");
    await v.says("#play-moves", "2");
    assert.ok(await v.page.isHidden("#notice"));
    const keys = await v.page.evaluate(() => Object.keys(localStorage));
    const kept = [old, savedKey, "hanoi-game:true0"].map((key) => keys.includes(key));
    assert.deepEqual(kept, [false, true, true]);
    await v.reopen("v=1&disks=3");
    await v.shows(board, [[3], [2], [1]]);
  });

  visit("plays on when storage is full, and says so for as long as it is", "", async (v) => {
    await store(v, storage);
    await fillStorage(v);
    await v.page.keyboard.type("acab");
    await v.says("#play-moves", "2");
    await v.says("#notice-text", /^This game is not saved/);
    assert.equal(
      await v.page.evaluate((key) => localStorage.getItem(key), savedKey),
      storage[savedKey],
    );
    await v.reload();
    await v.says("#notice-text", /^This game is not saved/);
    await v.press("Check");
    await v.ready();
    await v.reload();
    await v.press("Play");
    await v.says("#notice-text", /^This game is not saved/);
    await v.page.keyboard.type("cb");
    await v.says("#play-moves", "3");
    const { legal_moves, notes } = hanoiJson(["check"], await v.download("Download the log"));
    assert.deepEqual([legal_moves, notes], [3, []]);
    await v.reload();
    await v.page.keyboard.type("u");
    await v.says("#notice-text", /^This game is not saved/);
    await v.page.evaluate(() => localStorage.clear());
    await v.page.keyboard.type("r");
    await v.page.waitForSelector("#notice", { state: "hidden" });
  });

  visit("saves a game at a reload, once there is room for it", "", async (v) => {
    await fillStorage(v);
    await v.page.keyboard.type("ac");
    await v.says("#notice-text", /^This game is not saved/);
    await v.page.evaluate(() => localStorage.clear());
    await v.reload();
    assert.ok(await v.page.isHidden("#notice"));
    await v.reopen();
    await v.shows(board, [[3, 2], [], [1]]);
  });

  visit("warns after a reload when all storage is turned off", "", async (v) => {
    const tab = new Visit(await v.page.context().newPage(), v.address);
    try {
      await tab.page.addInitScript(() => {
        const get = (): never => {
          throw new DOMException("turned off", "SecurityError");
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
      });
      await tab.follow("v=1&disks=3");
      assert.ok(await tab.page.isHidden("#notice"));
      await tab.page.keyboard.type("ac");
      await tab.linkIs(/moves=AC$/);
      await tab.reload();
      await tab.says("#notice-text", /^This game is not saved/);
    } finally {
      await tab.page.close();
    }
  });
}
