// A study as a link, and as one file that holds the page without the editor and Python.
import { html } from "../dom";
import { Refused } from "../engine/engine";
import { definitionOf, parseStudy, type Study } from "./definition";
import { packed, unpacked } from "./packed";

const holderId = "study-definition";

export async function linkTo(study: Study): Promise<string> {
  const line = await packed(JSON.stringify(definitionOf(study)));
  return `${location.href.replace(/[?#].*/, "")}#v=1&view=study&study=${line}`;
}

/** Throws Refused. */
export async function linkedStudy(line: string): Promise<Study> {
  const json = await unpacked(line);
  if (json === undefined) throw new Refused("its link is cut short or changed");
  return parseStudy(json);
}

/** The study that this page was handed out with, if any, as JSON. */
export function heldStudy(): string | undefined {
  return document.getElementById(holderId)?.textContent ?? undefined;
}

/** `page` is a copy of the document as it was loaded. Its scripts must keep their hashes. */
export function pageWith(study: Study, page: Element): string {
  const json = JSON.stringify(definitionOf(study)).replaceAll("<", "\\u003c");
  for (const part of page.querySelectorAll(`#${holderId}, .code-only`)) part.remove();
  page.querySelector("head")?.append(html("script", { id: holderId, type: "text/plain" }, json));
  // eslint-disable-next-line no-restricted-properties -- It is only read.
  return `<!doctype html>\n${page.outerHTML}\n`;
}

/** Throws Refused. A record may be cut off, so a last character that is cut short is dropped. */
function textOf(bytes: Uint8Array): string {
  const encoding = { 0xff: "UTF-16LE", 0xfe: "UTF-16BE" }[bytes[0] ?? 0] ?? "UTF-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    const line = text.slice(0, text.indexOf("\uFFFD")).split(/\r\n?|\n/).length;
    throw new Refused(`line ${String(line)} is not ${encoding}: save it as UTF-8`);
  }
}

/** The study in a file: one that was handed out, a record, or a definition. Throws Refused. */
export function studyIn(bytes: Uint8Array): Study {
  const text = textOf(bytes);
  const inPage = new RegExp(`<script id="${holderId}"[^>]*>({[^<]*)<`).exec(text);
  const inRecord = /^{"format":"hanoi-study-record".*?,"study":([^\r\n]*)}/.exec(text);
  return parseStudy((inPage ?? inRecord)?.[1] ?? text);
}
