// The designer's key to a study's records. A study and its records hold only a lock made from it.
import { hashOf } from "./hash";
import { store, stored } from "../storage";

/** Only the designer's tab keeps the key, since participants may use the same browser. */
const place = "hanoi-study-key";

export function lockOf(key: string): string {
  return hashOf(`lock:${key.trim().normalize()}`).toString(16);
}

/** Of the records of a study that has no lock. docs/study.md names the key. */
export const commonLock = lockOf("no key");

/** This tab's key, or else a new one. It has only digits, which nobody misreads. */
export function ownKey(): string {
  const groups = Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => 1000 + (n % 9000));
  return stored("sessionStorage", place) ?? groups.join("-");
}

/** Null forgets it. */
export function keepKey(key: string | null): void {
  store("sessionStorage", place, key);
}
