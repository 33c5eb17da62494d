// The answer's text, with line numbers and marks on what was graded, skipped and faulty.
import { byId, html } from "../dom";
import type { Listing, Report } from "../engine/protocol";

export class Sheet {
  readonly area = byId("answer", HTMLTextAreaElement);
  private readonly numbers = byId("answer-lines", HTMLElement);
  private readonly band = byId("answer-mark", HTMLElement);
  private readonly shades = byId("answer-shades", HTMLElement);
  /** An unseen copy of the faulty line up to its move, which puts the mark in its place. */
  private readonly copy = byId("answer-copy", HTMLElement);
  private firstLine = 1;
  private lines = 1;
  private report: Report | undefined;

  constructor() {
    this.area.addEventListener("scroll", () => this.draw());
    this.area.addEventListener("input", () => this.changed());
    new ResizeObserver(() => this.draw()).observe(this.area);
  }

  /** Only a whole text can be edited. */
  show({ text, firstLine, whole }: Listing): void {
    if (this.area.value !== text) this.area.value = text;
    this.area.readOnly = !whole;
    this.firstLine = firstLine;
    this.changed();
  }

  mark(report: Report | undefined, scroll: boolean): void {
    this.report = report;
    const { before, move } = this.faultyMove();
    const mark = html("mark", {}, move);
    this.copy.replaceChildren(...(this.place?.column && move ? [before, mark] : []));
    if (this.place && scroll) {
      const { clientWidth, clientHeight } = this.area;
      const top = (this.place.line - this.firstLine + 0.5) * this.lineHeight - clientHeight / 2;
      const inSight = mark.offsetLeft + mark.offsetWidth <= clientWidth;
      const left = mark.offsetLeft - Math.max(clientWidth - mark.offsetWidth, 0) / 2;
      this.area.scrollTo({ top, left: inSight ? 0 : left });
    }
    this.draw();
  }

  selectFaulty(): void {
    const { start, move } = this.faultyMove();
    this.area.focus();
    this.area.setSelectionRange(start, start + move.length);
    this.mark(this.report, true);
  }

  /** The move, or failing that its line; what precedes it in the line; and its place in the text. */
  private faultyMove(): { before: string; move: string; start: number } {
    const error = this.place;
    if (!error) return { before: "", move: "", start: 0 };
    const lines = this.area.value.split("\n", error.line - this.firstLine + 1);
    const line = lines.at(-1) ?? "";
    const points = Array.from(line);
    const first = (error.column ?? 1) - 1;
    const before = points.slice(0, first).join("");
    const move = points.slice(first, first + (error.length ?? points.length)).join("");
    return { before, move, start: lines.join("\n").length - line.length + before.length };
  }

  /** The faulty move, or the text that could not be read. */
  private get place(): Report["doubt"] | undefined {
    return this.report?.error ?? this.report?.doubt;
  }

  private get lineHeight(): number {
    return parseFloat(getComputedStyle(this.area).lineHeight);
  }

  private changed(): void {
    this.lines = this.area.value.split("\n").length;
    this.mark(undefined, false);
  }

  // Lines never wrap, so a line's place follows from its number. Only those in sight are numbered.
  private draw(): void {
    const { scrollTop, scrollLeft, clientHeight } = this.area;
    const { lineHeight, firstLine, report } = this;
    const above = Math.max(Math.floor(scrollTop / lineHeight) - 1, 0);
    const count = Math.min(Math.ceil(clientHeight / lineHeight) + 2, this.lines - above);
    const shown = Array.from({ length: count }, (_, i) => firstLine + above + i);
    this.numbers.textContent = shown.join("\n");
    this.numbers.style.translate = `0 ${above * lineHeight - scrollTop}px`;
    const digits = String(firstLine + this.lines - 1).length;
    this.area.parentElement?.style.setProperty("--digits", String(Math.max(digits, 2)));
    const [first, last] = report?.lines ?? [0, 0];
    const kind = (line: number): string => {
      if (report?.skipped_lines.includes(line)) return "skipped";
      return line >= first && line <= last ? "graded" : "";
    };
    this.shades.replaceChildren(...shown.map((line) => html("div", { class: kind(line) })));
    this.shades.style.translate = this.numbers.style.translate;
    const faultyTop = ((this.place?.line ?? 0) - firstLine) * lineHeight - scrollTop;
    this.band.hidden = !this.place;
    this.band.style.translate = `0 ${faultyTop}px`;
    this.copy.style.translate = `${-scrollLeft}px 0`;
  }
}
