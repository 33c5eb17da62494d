// A report, for a person.
import { byId, html } from "../dom";
import type { Graded, Report } from "../engine/protocol";
import { counted, grouped, moveWords, sentence } from "../words";

const titles: Record<Report["verdict"], readonly [title: string, tone: string]> = {
  optimal: ["Optimal", "good"],
  solved: ["Solved", "good"],
  unfinished: ["Unfinished", "warn"],
  illegal: ["Illegal", "bad"],
  no_answer: ["No answer", "warn"],
  ambiguous: ["Ambiguous", "warn"],
};

const fieldNames: Partial<Record<string, string>> = {
  "--labels": "Peg names",
  "--notation": "Notation",
  "--from": "Start",
  "--to": "Goal",
  "--pegs": "Pegs",
  "--disks": "Disks",
  "--puzzle": "Puzzle file",
};

/** The library's messages name the command's options, most of which are fields here. */
export function forPage(message: string): string {
  const named = (option: string): string => {
    const field = fieldNames[option];
    return field === undefined ? `the command's option ${option}` : `the field “${field}”`;
  };
  return sentence(message.replace(/(?<= )--[a-z][a-z-]*/g, named));
}

function summary(report: Report): string {
  const { verdict, legal_moves: legal, error, excess, minimum } = report;
  if (error) return `Move ${grouped(error.move)} fails: ${error.message}.`;
  if (verdict === "optimal") return `${counted(legal, "move")}, the proven minimum.`;
  if (verdict === "unfinished")
    return `The goal is not reached after ${counted(legal, "legal move")}.`;
  if (verdict !== "solved") return forPage(report.message ?? "");
  if (excess === null || minimum === null)
    return `${counted(legal, "move")}. The minimum is not known.`;
  return `${counted(legal, "move")}, ${grouped(excess)} more than the minimum of ${grouped(minimum)}.`;
}

function remarks({ report, puzzle, bestMove, remarks: shared }: Graded): string[] {
  const { notation, message, remaining, assumed, disks, verdict } = report;
  const lines = shared.map(forPage);
  if (notation !== null && message !== null) lines.push(forPage(message));
  if (verdict === "no_answer" || verdict === "ambiguous") return lines;
  if (remaining !== null && remaining !== 0) {
    const best = bestMove && puzzle ? `, starting with ${moveWords(bestMove, puzzle.labels)}` : "";
    lines.push(`From there the goal is ${counted(remaining, "move")} away${best}.`);
  }
  if (assumed.includes("disks") && disks !== null) {
    lines.push(`Graded for ${counted(disks, "disk")}, the number that the answer uses.`);
  }
  if (assumed.includes("labels")) lines.push(`The pegs were read as ${report.labels}.`);
  if (puzzle === null) lines.push("There are too many disks to draw a replay.");
  return lines;
}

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
  const { report, faulty } = graded;
  const [title, tone] = titles[report.verdict];
  const more: Node[] = [];
  const place = report.error ?? report.doubt;
  if (place && faulty) {
    const [before, move, after] = faulty;
    const button = html("button", { class: "text-button" }, `Line ${grouped(place.line)}`);
    button.onclick = showLine;
    const excerpt = html("code", {}, before, html("mark", {}, move), after);
    more.push(html("p", { class: "excerpt" }, button, " ", excerpt));
  }
  const lines = remarks(graded).map((line) => html("li", {}, line));
  if (lines.length > 0) more.push(html("ul", {}, ...lines));
  showMessage({ title, text: summary(report), tone, name }, ...more);
}
