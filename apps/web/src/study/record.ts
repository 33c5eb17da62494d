// A participant's record. docs/study.md describes the format; old records must go on working.
import { download } from "../dom";
import { Refused } from "../engine/engine";
import { definitionOf, type Problem, type Study } from "./definition";
import { hashOf, randomName } from "./hash";
import { type Ending, orderFor, type Place, placeAfter } from "./protocol";
import { store, stored } from "../storage";

export const recordPrefix = "hanoi-study-record:";
const version = 2;

export interface Heading {
  format: "hanoi-study-record";
  version: number;
  participant: string;
  run: string;
  began: string;
  lock?: string | null;
  /** The problems' numbers, in the order in which they are given. */
  trials: number[];
  /** Its definition, without the lock. */
  study: { title?: string };
}

export interface Line extends Partial<Record<string, unknown>> {
  event: string;
  ms?: number;
}

/** Throws Refused if it is damaged. */
export function parseRecord(text: string): [Heading, ...Line[]] {
  try {
    const lines = text.trimEnd().split("\n");
    const record = lines.map((line): unknown => JSON.parse(line)) as [Heading, ...Line[]];
    const [heading, ...events] = record;
    const known = [1, version].includes(heading.version);
    if (known && heading.trials.length > 0 && events.every(({ event }) => event)) return record;
  } catch {
    // Refused below.
  }
  throw new Refused("the record is damaged, or of a later version");
}

export function countOf(lines: readonly Line[], event: string): number {
  return lines.filter((line) => line.event === event).length;
}

export function endingsOf(lines: readonly Line[]): Ending[] {
  return lines.flatMap(({ event, ended }) => (event === "end" ? [ended as Ending] : []));
}

/** The run is in the name, so that no record replaces another in a folder. */
export function downloadRecord({ participant, run }: Heading, text: string): void {
  const name = participant.replace(/[^\p{L}\p{N}_-]+/gu, "_");
  download(`hanoi-record-${name}-${run.slice(0, 6)}.jsonl`, text);
}

/** Another key makes no other study. */
function unlocked(study: Study): object {
  return definitionOf({ ...study, lock: null });
}

export function recordKey(study: Study, participant: string): string {
  return `${recordPrefix}${hashOf(JSON.stringify(unlocked(study))).toString(16)}:${participant}`;
}

export function jsonLines(lines: readonly object[]): string {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

export interface RecordListener {
  /** Called after each change, with whether the browser's storage took it. */
  saved(success: boolean): void;
  /** Another tab has written to the same record, so this one no longer does. */
  superseded(): void;
}

/** The lines of one participant's record, and their place in the browser's storage. */
export class StudyRecord {
  readonly heading: Heading;
  readonly lines: Line[] = [];
  text: string;
  /** Of the trial that is being played or comes next. Unset once the record is complete. */
  place: Place | undefined;
  superseded = false;
  private readonly key: string;
  /** What storage held when this tab last read or wrote it. */
  private known: string | null;
  private listener: RecordListener | undefined;

  /** Goes on with the stored record, or begins one. Throws Refused if that is damaged. */
  constructor(
    readonly study: Study,
    participant: string,
  ) {
    this.key = recordKey(study, participant);
    this.known = stored("localStorage", this.key);
    if (this.known === null) {
      this.heading = {
        format: "hanoi-study-record",
        version,
        participant,
        run: `r${randomName()}`,
        began: new Date().toISOString(),
        lock: study.lock,
        trials: orderFor(study, participant),
        study: unlocked(study),
      };
    } else {
      [this.heading, ...this.lines] = parseRecord(this.known);
    }
    const place = placeAfter(study, endingsOf(this.lines));
    if (typeof place === "object") {
      this.place = place;
      // The lines that it gains are of this version, which has all those of the earlier one.
      this.heading.version = version;
    }
    this.text = jsonLines([this.heading, ...this.lines]);
  }

  /** Whether storage held it already. */
  get begun(): boolean {
    return this.known !== null;
  }

  /** Whether the participant has pressed Stop, and not gone on since. */
  get stopped(): boolean {
    return countOf(this.lines, "stop") > countOf(this.lines, "resume");
  }

  /** The lines of the latest trial, from its first. */
  get trial(): Line[] {
    const first = this.lines.map(({ event }) => event).lastIndexOf("trial");
    return first < 0 ? [] : this.lines.slice(first);
  }

  /** The problem at this place of the participant's order, from 1. */
  problemAt(order: number): Problem {
    const problem = this.study.problems[(this.heading.trials[order - 1] ?? 0) - 1];
    if (!problem) throw new Error("the record names a problem that its study lacks");
    return problem;
  }

  /** Makes it this tab's record, and saves it. */
  take(listener: RecordListener): void {
    this.listener = listener;
    addEventListener("storage", ({ key }) => key === this.key && this.checkOwn());
    this.add();
  }

  /** Adds these lines and saves. The last trial's end also finishes the record. */
  add(...lines: Line[]): void {
    if (!this.checkOwn()) return;
    if (countOf(lines, "end") > 0) {
      const place = placeAfter(this.study, endingsOf([...this.lines, ...lines]));
      this.place = typeof place === "object" ? place : undefined;
      if (!this.place) lines.push({ event: "finish", reason: place });
    }
    for (const line of lines) this.lines.push(line);
    this.text += jsonLines(lines);
    const success = store("localStorage", this.key, this.text);
    if (success) this.known = this.text;
    this.listener?.saved(success);
  }

  download(): void {
    downloadRecord(this.heading, this.text);
  }

  /** Whether no other tab has written to the record. If one has, the listener is told. */
  checkOwn(): boolean {
    if (this.superseded) return false;
    const now = stored("localStorage", this.key);
    this.superseded = now !== null && now !== this.known;
    if (this.superseded) this.listener?.superseded();
    return !this.superseded;
  }
}
