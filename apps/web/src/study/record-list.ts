// The records that this browser holds, for whoever has their key.
import { download, html } from "../dom";
import { counted } from "../words";
import { deleteButton } from "./deletion";
import { commonLock, lockOf } from "./key";
import { button, field, part } from "./parts";
import { countOf, downloadRecord, parseRecord, recordPrefix } from "./record";
import { stored, storedKeys } from "../storage";

/** A damaged record's lock counts too. No text in a record can imitate it, as quotes are escaped. */
function lockIn(text: string): string {
  return /"lock":"(\w+)"/.exec(text)?.[1] ?? commonLock;
}

function row([key, text]: readonly [string, string]): HTMLElement {
  let words = "A damaged record";
  let save = (): void => download("hanoi-damaged.jsonl", text);
  try {
    const [heading, ...lines] = parseRecord(text);
    const { participant, study, trials, began } = heading;
    const ends = countOf(lines, "end");
    const finished = heading.version === 1 ? ends === trials.length : countOf(lines, "finish") > 0;
    const state = finished ? "finished" : `incomplete after ${counted(ends, "trial")}`;
    const parts = [participant, study.title, state, new Date(began).toLocaleString()];
    words = parts.filter(Boolean).join(" · ");
    save = () => downloadRecord(heading, text);
  } catch {
    // It is listed as damaged.
  }
  const remove = deleteButton("Delete", key, `Deleted: ${words}.`, listRecords);
  return html("li", {}, html("span", {}, words), button("Download", save), remove);
}

/** Lists the records that the key in the form opens. */
export function listRecords(): void {
  const lock = lockOf(field("key").value);
  const all = storedKeys(recordPrefix)
    .sort()
    .map((key) => [key, stored("localStorage", key) ?? ""] as const);
  const own = all.filter(([, text]) => lockIn(text) === lock);
  const others = all.length - own.length;
  const keyless = lock !== commonLock && all.some(([, text]) => lockIn(text) === commonLock);
  part("records").hidden = all.length === 0;
  part("record-list").replaceChildren(...own.map(row));
  part("locked").hidden = others === 0;
  part("locked").textContent =
    `Locked: ${counted(others, "record")}. To list a study's records, type the key that it was ` +
    `handed out with.${keyless ? " For a study that has no key, see the manual." : ""}`;
  part("all-records").hidden = own.length < 2;
  part("all-records").onclick = () =>
    download("hanoi-records.jsonl", own.map(([, text]) => `${text.trimEnd()}\n`).join(""));
}
