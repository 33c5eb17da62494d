// The dialog in which any start, goal and rules are set, by dragging or by typing.
import { Board } from "../board/board";
import { DiskInput } from "../board/disk-input";
import { byId, fieldById } from "../dom";
import { type Engine, Refused } from "../engine/engine";
import { type Description, type End, type Puzzle, variantKeys } from "../engine/protocol";
import { Queue } from "../queue";
import { counted, pieceWords, sentence } from "../words";

const moveMs = 260;
const ends: readonly End[] = ["start", "goal"];
const fieldKeys = ["from", "to", "rules", ...variantKeys] as const;

function sizeWords({ disks, noun, labels }: Puzzle): string {
  return `${counted(disks, noun)} on ${labels.length} pegs`;
}

export class Editor {
  private readonly dialog = byId("editor", HTMLDialogElement);
  private readonly status = byId("editor-status", HTMLElement);
  private readonly queue = new Queue();
  private readonly sides = { start: this.side("start"), goal: this.side("goal") };
  private puzzle: Puzzle | undefined;

  constructor(
    private readonly engine: Engine,
    chosen: (puzzle: Description) => void,
  ) {
    for (const key of fieldKeys) {
      this.field(key).onchange = () => this.queue.add(async () => void (await this.readFields()));
    }
    byId("editor-cancel", HTMLButtonElement).onclick = () => this.close();
    byId("editor-form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.queue.add(async () => {
        if ((await this.readFields()) && this.puzzle) chosen(this.puzzle.description);
      });
    };
  }

  open(description: Description): void {
    this.queue.add(async () => {
      const puzzle = await this.engine.ask("describe", { puzzle: description });
      if (!this.dialog.open) this.dialog.showModal();
      this.puzzle = undefined;
      this.show(puzzle);
      this.say("");
    });
  }

  close(): void {
    this.queue.clear();
    this.dialog.close();
  }

  private field(key: (typeof fieldKeys)[number]): HTMLInputElement | HTMLSelectElement {
    return fieldById(`editor-${key}`);
  }

  private side(end: End): { board: Board; diskInput: DiskInput } {
    const board = new Board(byId(`editor-${end}`, HTMLElement), "controls");
    const label = (peg: number): string => this.puzzle?.labels[peg] ?? "";
    const say = (disk: number, rest: string): void => {
      if (this.puzzle) this.say(sentence(`${pieceWords(disk, this.puzzle)} ${rest}`));
    };
    const diskInput = new DiskInput(board, this.queue, {
      picksCoveredDisks: true,
      lifted: ({ disk }) => say(disk, "is lifted. Choose its peg"),
      putBack: ({ disk }) => say(disk, "is back"),
      foundEmpty: (peg) => this.say(`Peg ${label(peg)} is empty.`),
      dropped: async ({ disk }, peg) => {
        const puzzle = this.puzzle?.description ?? {};
        try {
          // The description numbers alike pieces anew, so the piece is named by its place.
          const from = board.stacks.findIndex((stack) => stack.includes(disk));
          const level = board.stacks[from]?.indexOf(disk) ?? 0;
          this.show(await this.engine.ask("place", { puzzle, end, from, level, peg }));
          say(disk, `${end === "start" ? "starts" : "ends"} on ${label(peg)}`);
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          this.say(sentence(error.message), "bad");
        }
      },
    });
    return { board, diskInput };
  }

  private show(puzzle: Puzzle): void {
    const looks = ({ pieces, heights }: Puzzle): string => JSON.stringify([pieces, heights]);
    const alike = this.puzzle && looks(this.puzzle) === looks(puzzle);
    if (variantKeys.some((key) => puzzle.description[key]))
      byId("editor-variant", HTMLDetailsElement).open = true;
    this.puzzle = puzzle;
    byId("editor-help", HTMLElement).textContent =
      puzzle.noun === "ball"
        ? "Drag any ball to any peg. Or type the stacks, each from bottom to top (GR/B/)."
        : "Drag any disk to any peg. Or type a peg, each disk's peg (AAC) or stacks (3,2//1).";
    for (const end of ends) {
      if (!alike) this.sides[end].board.build(puzzle, puzzle[end], false);
      this.sides[end].board.show(puzzle[end], moveMs);
      this.sides[end].diskInput.release();
    }
    for (const key of fieldKeys) {
      const field = this.field(key);
      const isText = field instanceof HTMLInputElement;
      const selected =
        isText && field.selectionStart === 0 && field.selectionEnd === field.value.length;
      field.value = puzzle.description[key] ?? "";
      // After Tab from the other end's field, typing should still replace the text.
      if (selected && field === document.activeElement) field.select();
    }
  }

  /** Returns whether the fields describe a puzzle. */
  private async readFields(): Promise<boolean> {
    const shown = this.puzzle;
    if (!shown) return false;
    const read = new Map(fieldKeys.map((key) => [key, this.field(key).value]));
    const typed = Object.fromEntries(
      [...read].filter(([key, text]) =>
        key === "from" || key === "to"
          ? text !== shown.description[key]
          : text !== "" || key === "rules",
      ),
    );
    try {
      const described = await this.engine.ask("edit", { puzzle: shown.description, typed });
      const typedOn = fieldKeys.filter((key) => this.field(key).value !== read.get(key));
      const drafts = typedOn.map((key) => [this.field(key), this.field(key).value] as const);
      this.show(described);
      for (const [field, draft] of drafts) field.value = draft;
      const size = sizeWords(described);
      if (size !== sizeWords(shown)) this.say(`The start and the goal now have ${size}.`);
      else this.say("");
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.say(sentence(error.message), "bad");
      return false;
    }
  }

  private say(text: string, tone = ""): void {
    this.status.textContent = text;
    this.status.dataset.tone = tone;
  }
}
