// A row for each disk: the positions that the corridor kept, within those that it tried, within all.
import { html, tinted } from "../dom";
import type { Puzzle } from "../engine/protocol";
import type { Stage } from "./reasoning-data";

const parts = ["kept", "tried", "all"] as const;
/** Past this many rows, only some have room for their numbers. */
const mostNumbered = 12;

export function corridorOf(stages: Stage[], { disks }: Puzzle): Element {
  const every = Math.ceil(stages.length / mostNumbered);
  const rows = stages.map(({ disk, current, counts, percents }) => {
    const bars = parts.map((name, i) => {
      const bar = html("i", { class: name });
      bar.style.width = `${percents[i] ?? 0}%`;
      return bar;
    });
    const numbered = (disk - 1) % every === 0;
    const cell = (text: string): HTMLElement => html("span", {}, numbered ? text : "");
    const row = html(
      "li",
      { "aria-current": String(current) },
      cell(String(disk)),
      html("div", {}, ...bars.reverse()),
      cell(counts[0]),
      cell(counts[2]),
    );
    return tinted(row, disk, disks);
  });
  const key = parts.map((name) => html("span", {}, html("i", { class: name }), name));
  const [disk, kept, all] = [
    html("span", {}, "Disk"),
    html("span", {}, "Kept"),
    html("span", {}, "Of"),
  ];
  const head = html("li", { class: "head" }, disk, html("p", {}, ...key), kept, all);
  const list = html("ol", { class: "corridor" }, tinted(head, disks, disks), ...rows);
  list.style.setProperty("--rows", String(rows.length));
  list.style.setProperty("--every", String(every));
  return list;
}
