// Checks the values of a study's definition. Each function throws Refused, with the cause.
import { Refused } from "../engine/engine";
import { en, type Word, type Words } from "../language/en";
import { placeholder } from "../language/wording";
import { grouped, quoted } from "../words";

export type Fields = Partial<Record<string, unknown>>;

/** An object with no other keys than these. */
export function fieldsOf(value: unknown, what: string, keys: readonly string[]): Fields {
  if (typeof value !== "object" || !value) throw new Refused(`${what} is missing`);
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw new Refused(`${quoted(unknown)} is not a key of ${what}`);
  return value;
}

export function textOf(value: unknown, what: string, most: number): string {
  const text = typeof value === "number" ? String(value) : (value ?? "");
  if (typeof text === "string" && text.length <= most) return text;
  throw new Refused(`${what} must be text of at most ${grouped(most)} characters`);
}

export function flagOf(value: unknown, what: string): boolean {
  const flag = value ?? false;
  if (typeof flag === "boolean") return flag;
  throw new Refused(`${what} is not true or false`);
}

/** From 1 to `most`, or null if it is left out. */
export function countIn(value: unknown, what: string, most: number): number | null {
  if (value === undefined || value === null) return null;
  if (Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most) return Number(value);
  throw new Refused(`${what} must be a whole number from 1 to ${grouped(most)}`);
}

/** The origin of an http or https address that names one site. */
function siteOf(address: string): string | undefined {
  try {
    return /^https?:\/\/[\w.:[\]-]+$/.exec(new URL(address).origin)?.[0];
  } catch {
    return undefined;
  }
}

/** A wildcard would let any page that embeds the study have records. */
export function originOf(value: unknown): string | null {
  const address = textOf(value, "the parent origin", 2000).trim();
  const origin = address === "" ? null : siteOf(address);
  if (origin !== undefined) return origin;
  throw new Refused(
    `the parent origin ${quoted(address)} must name one site, such as https://survey.example.org`,
  );
}

export function returnUrlOf(value: unknown): string {
  const address = textOf(value, "the link back", 2000).trim();
  if (address === "" || (/^https?:\/\//i.test(address) && siteOf(address))) return address;
  throw new Refused(
    `the link back ${quoted(address)} must be an address that starts with https://`,
  );
}

export function parameterOf(value: unknown): string {
  const name = textOf(value, "the id's parameter", 64).trim() || "participant";
  if (/^[\w.-]+$/.test(name) && !["v", "view", "study"].includes(name)) return name;
  throw new Refused(
    `${quoted(name)} cannot be the id's parameter: use a name such as PROLIFIC_PID`,
  );
}

export function languageOf(value: unknown): string {
  const tag = textOf(value ?? "en", "the language", 64).trim();
  try {
    return new Intl.Locale(tag).toString();
  } catch {
    throw new Refused(`the language ${quoted(tag)} must be a code such as it, ar or pt-BR`);
  }
}

/** The replaced words, in the order of the English ones. */
export function wordsOf(value: unknown): Partial<Words> {
  const keys = Object.keys(en) as Word[];
  const given = fieldsOf(value ?? {}, "the words", keys);
  const words: Partial<Words> = {};
  for (const key of keys.filter((key) => key in given)) {
    const text = (words[key] = textOf(given[key], `the word ${quoted(key)}`, 1000));
    const allowed = en[key].match(placeholder) ?? [];
    const stray = text.match(placeholder)?.find((name) => !en[key].includes(name));
    if (stray === undefined) continue;
    const may = allowed.length === 0 ? "nothing in braces" : `only ${allowed.join(", ")}`;
    throw new Refused(`the word ${quoted(key)} has ${quoted(stray)}, but may have ${may}`);
  }
  return words;
}
