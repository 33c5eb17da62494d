// The part of the address after "#". docs/web.md describes it; old links must go on working.
import { Refused } from "./engine/engine";
import { type Description, descriptionKeys } from "./engine/protocol";
import { quoted } from "./words";

const version = "1";
const detailKeys = {
  play: ["moves"],
  learn: ["method", "step"],
  code: ["language", "code"],
  check: ["notation", "step", "answer"],
} as const;

export type ViewName = keyof typeof detailKeys;
export const viewNames = Object.keys(detailKeys) as ViewName[];

export interface Link extends Partial<Record<(typeof detailKeys)[ViewName][number], string>> {
  view: ViewName;
  puzzle: Description;
}

export const defaultLink: Link = { view: "play", puzzle: { disks: "3" } };

export function writeLink(link: Link): string {
  const pairs = new URLSearchParams({ v: version, view: link.view });
  for (const key of descriptionKeys) if (link.puzzle[key]) pairs.set(key, link.puzzle[key]);
  for (const key of detailKeys[link.view]) if (link[key]) pairs.set(key, link[key]);
  return pairs.toString();
}

/** Throws Refused if the form is wrong. The values are for the library to judge. */
export function readLink(text: string): Link {
  const pairs = new URLSearchParams(text);
  const found = pairs.get("v");
  if (found === null) throw new Refused("it names no version");
  if (found !== version) {
    throw new Refused(`it has version ${quoted(found)}, but this page reads version ${version}`);
  }
  const named = pairs.get("view") ?? defaultLink.view;
  const view = viewNames.find((name) => name === named);
  if (view === undefined) throw new Refused(`there is no view ${quoted(named)}`);

  const link: Link = { view, puzzle: {} };
  const seen = new Set<string>();
  for (const [key, value] of pairs) {
    if (seen.has(key)) throw new Refused(`it gives ${quoted(key)} twice`);
    seen.add(key);
    const part = descriptionKeys.find((name) => name === key);
    const detail = detailKeys[view].find((name) => name === key);
    if (part !== undefined && (part !== "labels" || view === "check")) link.puzzle[part] = value;
    else if (detail !== undefined) link[detail] = value;
    else if (key !== "v" && key !== "view")
      throw new Refused(`${quoted(key)} is not one of its keys`);
  }
  // The plus sign of a typed "to=B+C" arrives as a space. Only Check writes goals that have spaces.
  const { to } = link.puzzle;
  if (view !== "check" && to !== undefined && /^\w( \w)+$/.test(to))
    link.puzzle.to = to.replaceAll(" ", "+");
  return link;
}

export function samePuzzle(a: Description, b: Description): boolean {
  return descriptionKeys.every((key) => a[key] === b[key]);
}
