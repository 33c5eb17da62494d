import { byId, fieldById } from "../dom";
import { type Description, descriptionKeys, variantKeys } from "../engine/protocol";
import { type Draft, isEmpty, type Opened } from "./draft";
import { Sheet } from "./sheet";

const mostReplaced = 5;

const field = (key: string): { value: string } => fieldById(`check-${key}`);

/** The answer and the fields of Check. An answer that is replaced as a whole can be brought back. */
export class AnswerForm {
  readonly sheet = new Sheet();
  readonly notation = byId("check-notation", HTMLSelectElement);
  bytes: Uint8Array | undefined;
  name = "";
  private puzzleFile: Opened | undefined;
  /** The latest last. */
  private replaced: Draft[] = [];

  /** A draft whose text is `example` is not worth bringing back. */
  constructor(private readonly example: string) {
    this.showPuzzleFile(undefined);
  }

  get draft(): Draft {
    const typed = descriptionKeys.map((key) => [key, field(key).value.trim()]);
    return {
      text: this.sheet.area.value,
      bytes: this.bytes,
      name: this.name,
      puzzleFile: this.puzzleFile,
      puzzle: Object.fromEntries(typed.filter(([, text]) => text !== "")) as Description,
      notation: this.notation.value,
    };
  }

  showFields({ puzzle, notation }: Pick<Draft, "puzzle" | "notation">): void {
    for (const key of descriptionKeys) field(key).value = puzzle[key] ?? "";
    // A link may say "distinct=1".
    if (/^(yes|1|true)$/i.test(puzzle.distinct ?? "")) field("distinct").value = "true";
    else field("distinct").value = "";
    if (variantKeys.some((key) => puzzle[key]))
      byId("check-variant", HTMLDetailsElement).open = true;
    this.notation.value = notation;
  }

  showPuzzleFile(file: Opened | undefined): void {
    this.puzzleFile = file;
    const label = file ? `Remove ${file.name}` : "Puzzle file";
    byId("check-problem", HTMLButtonElement).textContent = label;
  }

  /** Puts in another answer, or none, and leaves the fields that `parts` does not give. */
  replace(parts: Partial<Draft>): void {
    const { draft } = this;
    const hasAnswer = !isEmpty({ ...draft, puzzleFile: undefined });
    if (hasAnswer && draft.text !== this.example) {
      this.replaced = [...this.replaced, draft].slice(-mostReplaced);
    }
    this.show({ ...draft, text: "", bytes: undefined, name: "", ...parts });
  }

  /** Brings back the last answer that was replaced. The present one goes to the end of the line. */
  undo(): void {
    const [{ draft }, earlier] = [this, this.replaced.pop()];
    if (!earlier) return;
    if (!isEmpty(draft) && draft.text !== this.example) this.replaced.unshift(draft);
    this.show(earlier);
  }

  private show(draft: Draft): void {
    this.bytes = draft.bytes;
    this.name = draft.name;
    this.sheet.show({ text: draft.bytes ? "" : draft.text, firstLine: 1, whole: true });
    this.showFields(draft);
    this.showPuzzleFile(draft.puzzleFile);
    byId("check-undo", HTMLElement).hidden = this.replaced.length === 0;
  }
}
