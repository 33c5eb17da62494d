// The page and the command are one library, compiled twice: for 32 bits without threads or vector
// kernels, and for this machine. They must agree.
import assert from "node:assert/strict";

import { hanoi, hanoiJson, options } from "./command";
import { eventually, type Visit, visit } from "./visit";

const mostSteps = 32;

const puzzles = [
  ...["recursive", "stack", "binary", "ruler", "parity", "fractal", "abstraction", "search"].map(
    (method) => `disks=3&from=B&to=A&method=${method}`,
  ),
  "disks=0",
  "disks=64",
  "disks=40&rules=line",
  "disks=33&rules=cycle&to=B",
  "from=3//2,1&to=2,1//3",
  "from=ABCCBAABCA&to=CCABABBACB&rules=AB,BC,CA,BA",
  "disks=64&pegs=4",
  "disks=50&pegs=7&method=frame-stewart",
  "disks=30&pegs=26",
  "disks=8&pegs=4&rules=line",
  "disks=6&pegs=4&rules=cycle",
  "disks=30&pegs=4&rules=star&from=B&method=blocks",
  "disks=20&pegs=5&rules=ring&method=blocks",
  "pegs=4&from=ABCDDCBAABCD&to=DDAACBBCADBC",
  "pegs=5&from=ABCDEEDCB&to=EAEBCADDA&method=search",
  "pegs=7&from=AGBFC&to=GAEDB&method=search",
  "disks=5&pegs=4&method=abstraction",
];

function answers(): [keys: string, text: string][] {
  const solved = (keys: string, format = "text"): string =>
    hanoi(["solve", ...options(keys), "--format", format]);
  return [
    ...["text", "pairs", "json", "jsonl", "csv", "states", "pddl"].map(
      (format): [string, string] => ["disks=4", solved("disks=4", format)],
    ),
    ["", solved("disks=3&to=B")],
    ["disks=3", solved("disks=3&rules=line")],
    ["disks=3&rules=line", solved("disks=3")],
    ["disks=6&pegs=4&to=C", solved("disks=6")],
    ["pegs=4&from=ABCDAB&to=DDCABA", solved("pegs=4&from=ABCDAB&to=DDCABA")],
    ["disks=64", "Move disk 1 from A to B\nMove disk 2 from A to C\n"],
    ["disks=3", "<answer>moves = [[1,0,2],\n[2,0,1],\n[3,0,2]]</answer>"],
    ["disks=2", "1. left to middle\n2. left to right\n...\n"],
    ["disks=2", "A B\nA C\nwait\u00a0é\nB C"],
    ["disks=3", "def hanoi(n): pass"],
  ];
}

/** The caption after each press of "One move on", in one round trip. */
function firstCaptions(v: Visit, count: number): Promise<string[]> {
  return v.page.locator("#learn .caption").evaluate(async (caption, steps) => {
    const captions: string[] = [];
    while (captions.length < steps) {
      await new Promise((shown) => {
        new MutationObserver((_, observer) => shown(observer.disconnect())).observe(caption, {
          childList: true,
        });
        document.querySelector<HTMLElement>("#learn .forward")?.click();
      });
      captions.push(caption.textContent);
    }
    return captions;
  }, count);
}

const grouped = (number: unknown): string => BigInt(String(number)).toLocaleString("en-US");

export function sameAnswers(): void {
  visit(
    "gives the same counts, moves and positions",
    "",
    async (v) => {
      for (const keys of puzzles) {
        const { moves, optimal } = hanoiJson(["count", ...options(keys)]);
        const length = BigInt(String(moves));
        await v.follow(`v=1&view=learn&${keys}`);
        await eventually(() => v.page.getAttribute("#learn-length", "aria-busy"), null);
        const proof = optimal === true ? "the proven minimum" : "not proven minimal";
        await v.says("#learn-length", new RegExp(`^${grouped(length)} moves, ${proof}`));
        if (length === 0n) continue;

        const listed = hanoi(["solve", ...options(keys), "--take", String(mostSteps)]);
        const expected = listed
          .trimEnd()
          .split("\n")
          .map((line) => `${line.replace("Move disk", "Disk")}.`);
        assert.deepEqual(await firstCaptions(v, expected.length), expected, keys);
        if (length <= mostSteps) continue;
        const late = String((length * 5n) / 7n);
        await v.enter("#learn .step", late);
        await v.shows("#learn-board", hanoiJson(["at", ...options(keys), "--move", late]).state);
      }
    },
    { still: true },
  );

  visit("gives the same verdicts", "", async (v) => {
    const seen = new Set<unknown>();
    for (const [keys, text] of answers()) {
      const { verdict, legal_moves, state, error, excess } = hanoiJson(
        ["check", ...options(keys)],
        text,
      );
      seen.add(verdict);
      await v.follow(`v=1&view=check&${keys}&answer=${encodeURIComponent(text)}`);
      await v.says("#verdict h2", new RegExp(`^${String(verdict).replace("_", " ")}$`, "i"));
      if (verdict === "no_answer") continue;
      await v.says("#check .length", `of ${grouped(legal_moves)}`);
      await v.shows("#check-board", state);
      if (verdict === "solved")
        await v.says("#verdict .summary", new RegExp(` ${grouped(excess)} more`));
      if (error === null) continue;
      const { move, line, message } = error as { move: number; line: number; message: string };
      await v.says("#verdict .summary", `Move ${move} fails: ${message}.`);
      await v.says("#verdict button", `Line ${line}`);
    }
    assert.deepEqual([...seen].sort(), ["illegal", "no_answer", "optimal", "solved", "unfinished"]);
  });
}
