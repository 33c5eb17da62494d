// Programs in the browser's storage. Each has a key of its own, so that none can harm another.
// docs/code.md describes the format; old entries must go on working.
import { storedKeys } from "../storage";
import { type Language, languages } from "./trace";

const version = 1;
const prefix = "hanoi-code:";

/** The language and the exercise that a program is written for. */
export interface Subject {
  language: Language;
  pegs: string;
  rules: string;
}

export interface Saved extends Subject {
  key: string;
  time: number;
  code: string;
}

export function sameSubject(a: Subject, b: Subject): boolean {
  return a.language === b.language && a.pegs === b.pegs && a.rules === b.rules;
}

function read(key: string): Saved | undefined {
  try {
    const entry = JSON.parse(localStorage.getItem(key) ?? "") as Saved & { version: unknown };
    const { language, pegs, rules, time, code } = entry;
    const fits =
      entry.version === version &&
      languages.includes(language) &&
      [pegs, rules, code].every((field) => typeof field === "string") &&
      !Number.isNaN(new Date(time).getTime());
    return fits ? { key, language, pegs, rules, time, code } : undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function savedPrograms(): Saved[] {
  return storedKeys(prefix)
    .flatMap((key) => read(key) ?? [])
    .sort((a, b) => b.time - a.time);
}

/** The entries that are damaged or of a later version, as they are stored. None is ever changed. */
export function unreadableEntries(): string[] {
  return storedKeys(prefix).flatMap((key) => (read(key) ? [] : [localStorage.getItem(key) ?? ""]));
}

/** Whether another tab has changed or deleted this program. */
export function isOutdated(saved: Saved): boolean {
  return read(saved.key)?.code !== saved.code;
}

/**
 * Replaces `before`, unless that would lose another tab's change; then this is a new program.
 * Returns nothing if the browser does not take it.
 */
export function save(subject: Subject, code: string, before?: Saved): Saved | undefined {
  const { language, pegs, rules } = subject;
  const entry = { language, pegs, rules, time: Date.now(), code };
  const fresh = prefix + crypto.getRandomValues(new Uint32Array(2)).join("-");
  const key = before && !isOutdated(before) ? before.key : fresh;
  try {
    localStorage.setItem(key, JSON.stringify({ version, ...entry }));
    return { key, ...entry };
  } catch {
    return undefined;
  }
}

export function forget(saved: Saved): void {
  if (!isOutdated(saved)) localStorage.removeItem(saved.key);
}
