// Shows a verdict. Its sentences are the library's.
import { byId, html } from "../dom";
import type { Graded, Report } from "../engine/protocol";
import { grouped, sentence } from "../words";

const tones: Record<Report["verdict"], string> = {
  optimal: "good",
  solved: "good",
  unfinished: "warn",
  illegal: "bad",
  no_answer: "warn",
  ambiguous: "warn",
};

const box = byId("verdict", HTMLElement);

interface Message {
  title: string;
  text: string;
  tone: string;
  /** Of the file that it is about, or empty. */
  name: string;
}

export function showMessage({ title, text, tone, name }: Message, ...more: Node[]): void {
  const head = html("div", { class: "verdict-head" }, html("h2", {}, title));
  if (name !== "") head.append(html("p", { class: "file-name" }, name));
  box.dataset.tone = tone;
  box.replaceChildren(head, html("p", { class: "summary" }, text), ...more);
}

export function showVerdict(graded: Graded, name: string, showLine: () => void): void {
  const { report, faulty, title, summary, remarks } = graded;
  const more: Node[] = [];
  const place = report.error ?? report.doubt;
  if (place && faulty) {
    const [before, move, after] = faulty;
    const button = html("button", { class: "text-button" }, `Line ${grouped(place.line)}`);
    button.onclick = showLine;
    const excerpt = html("code", {}, before, html("mark", {}, move), after);
    more.push(html("p", { class: "excerpt" }, button, " ", excerpt));
  }
  const lines = remarks.map((line) => html("li", {}, sentence(line)));
  if (lines.length > 0) more.push(html("ul", {}, ...lines));
  showMessage({ title, text: sentence(summary), tone: tones[report.verdict], name }, ...more);
}
