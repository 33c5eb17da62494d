// Grades an answer, marks its faulty move, and replays it up to there.
import { Board } from "../board/board";
import { byId } from "../dom";
import { Cancelled, Engine, Refused } from "../engine/engine";
import type { Frame, Graded } from "../engine/protocol";
import type { Link } from "../link";
import { dismiss, notify, report } from "../notice";
import { Timeline } from "../timeline";
import type { Page, View } from "../view";
import { grouped, moveWords, quoted, sentence } from "../words";
import { carryDraft } from "./draft";
import {
  bytesOf,
  joined,
  listFiles,
  onFilesChosen,
  onFilesDropped,
  puzzleFileAmong,
} from "./files";
import { AnswerForm } from "./form";
import { showMessage, showVerdict } from "./verdict";

const typingMs = 250;
const patienceMs = 150;
/** A text field that holds more makes the page stutter. */
const mostListed = 256 * 2 ** 10;
const mostLinked = 4000;

const example = `Three disks need seven moves:

1. Move disk 1 from A to C
2. Move disk 2 from A to B
3. Move disk 1 from C to B
4. Move disk 3 from A to C
5. Move disk 1 from B to C
6. Move disk 2 from B to C
7. Move disk 1 from A to C
`;

const part = (name: string): HTMLElement => byId(`check-${name}`, HTMLElement);
const picker = (name: string): HTMLInputElement => byId(`check-${name}`, HTMLInputElement);

/** The Check view: it grades what its form holds whenever that changes. */
export class Check implements View {
  private readonly engine: Engine;
  private readonly timeline: Timeline;
  private readonly form = new AnswerForm(example);
  private readonly sheet = this.form.sheet;
  private readonly board = new Board(part("board"), "picture");
  /** The name of an answer that a reload could not keep, until that has been said. */
  private lost: string | undefined;
  private graded: Graded | undefined;
  private typing = 0;
  private requests = 0;

  constructor(private readonly page: Page) {
    const { form } = this;
    const { area } = this.sheet;
    this.engine = new Engine(page.watcher);
    this.timeline = new Timeline(part("timeline"), this.engine, (frame, ms) =>
      this.draw(frame, ms),
    );
    const carried = carryDraft(() => form.draft);
    if (carried && "lost" in carried) this.lost = carried.lost;
    else if (carried) form.replace(carried);

    area.oninput = (event) => {
      const pasted = !(event instanceof InputEvent) || event.inputType === "insertFromPaste";
      form.bytes = undefined;
      form.name = "";
      listFiles([]);
      this.gradeSoon(pasted);
    };
    area.onpaste = (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text.length <= mostListed && !area.readOnly) return;
      event.preventDefault();
      this.change(() => form.replace({ bytes: new TextEncoder().encode(text) }));
    };
    part("fields").oninput = (event) => {
      if (event.target !== picker("problem-file")) this.gradeSoon(true);
    };
    part("example").onclick = () =>
      this.change(() =>
        form.replace({ text: example, puzzle: {}, notation: "auto", puzzleFile: undefined }),
      );
    part("clear").onclick = () => {
      this.change(() => form.replace({}));
      area.focus();
    };
    part("undo").onclick = () => {
      this.change(() => form.undo());
      if (part("undo").hidden) area.focus();
    };
    part("open").onclick = () => picker("file").click();
    part("problem").onclick = () => {
      if (!form.draft.puzzleFile) return picker("problem-file").click();
      form.showPuzzleFile(undefined);
      this.gradeSoon(true);
    };
    onFilesChosen(picker("problem-file"), ([file]) => this.load(undefined, file));
    onFilesChosen(picker("file"), (files) => void this.take(files).catch(report));
    onFilesDropped((files) => {
      if (byId("check", HTMLElement).hidden) page.go(this.linkFor());
      this.take(files).catch(report);
    });
  }

  linkFor(): Link {
    const { text, bytes, puzzleFile, puzzle, notation } = this.form.draft;
    const answer = !bytes && !puzzleFile && text.length <= mostLinked ? text : "";
    const { step } = this.timeline;
    const early = answer !== "" && this.graded?.puzzle && step < this.graded.report.legal_moves;
    return {
      view: "check",
      puzzle,
      notation: notation === "auto" ? "" : notation,
      answer,
      step: early ? `${step}` : "",
    };
  }

  async open(link: Link): Promise<void> {
    const notation = link.notation ? link.notation : "auto";
    if (![...this.form.notation.options].some(({ value }) => value === notation)) {
      throw new Refused(`there is no notation ${quoted(notation)}`);
    }
    if (link.answer && link.answer !== this.linkFor().answer) {
      this.form.replace({ text: link.answer, puzzleFile: undefined });
      listFiles([]);
    }
    this.form.showFields({ puzzle: link.puzzle, notation });
    if (this.lost !== undefined) {
      notify(`${quoted(this.lost || "The answer")} was too large to keep. Please open it again.`);
      this.lost = undefined;
    }
    await this.grade(true, link.step);
  }

  close(): void {
    this.requests++;
    clearTimeout(this.typing);
    this.timeline.unload();
    this.engine.abandon();
  }

  /** Ends what was said of the answer so far, and returns the number of the new request. */
  private restart(): number {
    this.close();
    this.graded = undefined;
    dismiss();
    return this.requests;
  }

  private change(changeForm: () => void): void {
    this.restart();
    listFiles([]);
    changeForm();
    this.showNothing("Grading…", "", "");
    this.grade(true).catch(report);
  }

  /** Grades the first answer among these files, and offers the others. */
  private async take(files: File[]): Promise<void> {
    const request = this.restart();
    this.showNothing("Reading…", "", "", files[0]?.name);
    const puzzleFile = await puzzleFileAmong(files, this.engine);
    if (request !== this.requests) return;
    const answers = files.filter((file) => file !== puzzleFile);
    listFiles(answers, (file) => this.load(file));
    this.load(answers[0], puzzleFile);
  }

  /** Reads and grades an answer's file, a puzzle's file, or both. */
  private load(answer: File | undefined, puzzleFile?: File): void {
    const request = this.restart();
    const { name } = answer ?? puzzleFile ?? {};
    if (answer) this.form.replace({});
    this.showNothing("Reading…", "", "", name);
    Promise.all([answer && bytesOf(answer), puzzleFile && bytesOf(puzzleFile)])
      .then(async ([bytes, ofPuzzle]) => {
        if (request !== this.requests) return;
        if (ofPuzzle) this.form.showPuzzleFile({ name: puzzleFile?.name ?? "", bytes: ofPuzzle });
        if (bytes) this.form.replace({ bytes, name });
        await this.grade(true);
      })
      .catch((error: unknown) => {
        if (!(error instanceof Refused)) report(error);
        else if (request === this.requests) this.showRefusal(error, name);
      });
  }

  private gradeSoon(scroll: boolean): void {
    this.restart();
    this.showLink();
    this.typing = window.setTimeout(() => void this.grade(scroll).catch(report), typingMs);
  }

  private async grade(scroll: boolean, step = ""): Promise<void> {
    const { form } = this;
    const { text, bytes, name, puzzleFile, puzzle: described, notation } = form.draft;
    if (bytes === undefined && text.trim() === "") {
      const forms =
        "Sentences, pairs of pegs, JSON, CSV, positions, a planner's output or a game's log";
      return this.showNothing("Check an answer", `${forms}: paste it, or drop its file here.`, "");
    }
    const puzzleFileSize = puzzleFile?.bytes.length;
    const question = { puzzle: described, notation, mostListed, puzzleFileSize };
    // Most verdicts come at once, and the old one stays until then so that nothing flickers.
    const waiting = window.setTimeout(() => this.showNothing("Grading…", "", ""), patienceMs);
    let graded: Graded;
    try {
      const answer = bytes ?? new TextEncoder().encode(text);
      graded = await this.engine.ask("check", question, joined(puzzleFile?.bytes, answer));
    } catch (error) {
      if (error instanceof Cancelled)
        return this.showNothing("Cancelled", "Nothing was graded.", "warn");
      if (!(error instanceof Refused)) throw error;
      return this.showRefusal(error, name);
    } finally {
      clearTimeout(waiting);
    }
    this.graded = graded;
    const { puzzle, report: found, listing } = graded;
    if (bytes) this.sheet.show(listing);
    if (listing.whole) form.bytes = undefined;
    part("partial").hidden = form.bytes === undefined;
    this.sheet.mark(found, scroll);
    showVerdict(graded, name, () => this.sheet.selectFaulty());
    part("replay").hidden = puzzle === null;
    if (puzzle === null) return this.showLink();
    this.board.build(puzzle, puzzle.start, true);
    await this.timeline.load(BigInt(found.legal_moves), step || String(found.legal_moves));
  }

  private showRefusal({ message }: Refused, name: string | undefined): void {
    this.showNothing("Cannot be graded", sentence(message), "bad", name);
  }

  private showNothing(title: string, text: string, tone: string, name = this.form.name): void {
    this.graded = undefined;
    this.sheet.mark(undefined, false);
    part("replay").hidden = true;
    part("partial").hidden = !this.sheet.area.readOnly;
    showMessage({ title, text, tone, name });
    this.showLink();
  }

  private showLink(): void {
    const link = this.linkFor();
    this.page.showLink(link, {
      complete: !this.form.bytes && link.answer === this.sheet.area.value,
    });
  }

  private draw(frame: Frame, duration: number): string {
    if (!this.graded?.puzzle) return "";
    const { puzzle, report: found } = this.graded;
    const fault = frame.step === found.legal_moves ? found.error : null;
    this.board.show(frame.state, duration);
    part("replay").classList.toggle("stopped", fault !== null);
    this.showLink();
    if (fault) return `Stopped before move ${grouped(fault.move)}, which fails.`;
    return frame.move ? sentence(moveWords(frame.move, puzzle)) : "The start.";
  }
}
