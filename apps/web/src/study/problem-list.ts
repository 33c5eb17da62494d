// The designer's list of problems, and the two ways to add to it.
import { Board } from "../board/board";
import { bytesOf, onFilesChosen } from "../check/files";
import { byId, enable, find, html, onPress } from "../dom";
import { Engine, Refused, type Watcher } from "../engine/engine";
import type { Description, Length, Puzzle } from "../engine/protocol";
import { notify, report } from "../notice";
import { unwatched } from "../play/adviser";
import { minimumWords, puzzleWords } from "../play/instructions";
import { PuzzleBar } from "../puzzle/bar";
import { counted, quoted, sentence } from "../words";
import { mostProblems, type Problem, type Study } from "./definition";
import { limitIn } from "./form";
import { field, part } from "./parts";
import { limitsFor } from "./protocol";

/** Edits the problems of whichever study `study` gives, and calls `changed` after each edit. */
export class ProblemList {
  private readonly engine: Engine;
  private readonly bar: PuzzleBar;
  private readonly start = new Board(part("preview-start"), "picture");
  private readonly goal = new Board(part("preview-goal"), "picture");
  private readonly solver = new Engine(unwatched);
  private readonly minima = new Map<string, Promise<Length>>();
  private chosen: Promise<Puzzle> | undefined;

  constructor(
    watcher: Watcher,
    private readonly study: () => Study,
    private readonly changed: () => void,
  ) {
    this.engine = new Engine(watcher);
    this.bar = new PuzzleBar(watcher, (puzzle) => this.choose(puzzle));
    part("bar").replaceWith(Object.assign(byId("bar", HTMLElement), { hidden: false }));
    this.choose(this.bar.description);
    part("add").onclick = () => void this.addChosen().catch(report);
    part("load").onclick = () => field("load-file").click();
    onFilesChosen(field("load-file"), ([file]) => file && void this.addFile(file).catch(report));
    part("clear").onclick = () => this.remove(0, mostProblems);
    part("tighten").onclick = () => void this.tighten().catch(report);
  }

  draw(): void {
    const { problems } = this.study();
    part("problems").replaceChildren(...problems.map((problem, i) => this.row(problem, i)));
    part("clear").hidden = part("tighten").hidden = problems.length === 0;
    this.remark();
  }

  /** Says what each problem's minimum is, and whether its limit allows that. */
  remark(): void {
    const study = this.study();
    const remarks = part("problems").querySelectorAll("small");
    study.problems.forEach((problem, i) => {
      const say = (text: string, tone: string): void => {
        remarks[i]?.replaceChildren([problem.id, text].filter(Boolean).join(" · "));
        remarks[i]?.setAttribute("data-tone", tone);
      };
      this.minimumOf(problem).then(
        (length) => {
          const tight =
            Number(length.lowerBound) > (limitsFor(study, problem).move_limit ?? Infinity);
          if (length.outcome === "no_solution") say("has no solution", "bad");
          else
            say(
              `minimum ${minimumWords(length)}${tight ? ", above the limit" : ""}`,
              tight ? "bad" : "",
            );
        },
        (error: unknown) => say(error instanceof Error ? error.message : "", "bad"),
      );
    });
  }

  private minimumOf({ puzzle }: Problem): Promise<Length> {
    const key = JSON.stringify(puzzle);
    const minimum = this.minima.get(key) ?? this.solver.ask("minimum", { puzzle });
    this.minima.set(key, minimum);
    return minimum;
  }

  /** Gives each problem its minimum as its limit on moves, if that is proven. */
  private async tighten(): Promise<void> {
    const problems = [...this.study().problems];
    const limits = problems.map(({ move_limit }) => move_limit);
    const minima = await Promise.all(problems.map((problem) => this.minimumOf(problem)));
    const set = (limitAt: (i: number) => number | null | undefined): void => {
      problems.forEach((problem, i) => (problem.move_limit = limitAt(i) ?? null));
      this.edited();
    };
    set((i) => (minima[i]?.optimal ? Number(minima[i].moves) : limits[i]));
    const proven = minima.filter(({ optimal }) => optimal).length;
    notify(`The limit on moves is now the minimum in ${counted(proven, "problem")}.`, {
      label: "Undo",
      act: () => set((i) => limits[i]),
    });
  }

  private choose(description: Description): void {
    this.chosen = this.engine.ask("describe", { puzzle: description });
    this.chosen.then((puzzle) => {
      this.bar.close();
      this.bar.show(puzzle.description);
      this.start.build(puzzle, puzzle.start, false);
      this.goal.build(puzzle, puzzle.goal, false);
    }, report);
  }

  private async addChosen(): Promise<void> {
    const puzzle = await this.chosen;
    if (!puzzle) return;
    const { from, to } = puzzle.description;
    if (from === to) return this.say("The start is the goal, so there is nothing to solve.", "bad");
    if (this.study().problems.length < mostProblems) this.add([{ id: "", puzzle }]);
    else this.say(`A study has at most ${mostProblems} problems.`, "bad");
  }

  private async addFile(file: File): Promise<void> {
    try {
      const most = mostProblems - this.study().problems.length;
      const problems = await this.engine.ask("problems", { most }, await bytesOf(file));
      if (problems.length === 0) throw new Refused("it holds no puzzles");
      this.add(problems);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.say(`Nothing was added from ${quoted(file.name)}. ${sentence(error.message)}`, "bad");
    }
  }

  private add(added: { id: string; puzzle: Puzzle }[]): void {
    for (const { id, puzzle } of added) {
      const limits = { move_limit: null, time_limit_s: null };
      this.study().problems.push({ id, practice: false, puzzle: puzzle.description, ...limits });
    }
    this.edited();
    this.say(`Added ${counted(added.length, "problem")}.`);
  }

  private remove(index: number, count: number): void {
    const { problems } = this.study();
    const removed = problems.splice(index, count);
    this.edited();
    part("add").focus({ preventScroll: true });
    this.say("");
    notify(`Removed ${counted(removed.length, "problem")}.`, {
      label: "Undo",
      act: () => {
        problems.splice(index, 0, ...removed);
        this.edited();
      },
    });
  }

  private edited(): void {
    this.draw();
    this.changed();
  }

  private say(text: string, tone = ""): void {
    part("added").textContent = text;
    part("added").dataset.tone = tone;
  }

  private row(problem: Problem, index: number): HTMLElement {
    const { problems } = this.study();
    const row = html("li", { "aria-label": `Problem ${index + 1}` });
    row.append(byId("study-row", HTMLTemplateElement).content.cloneNode(true));
    const control = (name: string): HTMLElement => find(row, `[name=${name}]`, HTMLElement);
    control("show").textContent = `${index + 1}. ${puzzleWords(problem.puzzle)}`;
    control("show").onclick = () => {
      this.choose(problem.puzzle);
      part("preview-start").scrollIntoView({ block: "nearest" });
    };
    control("remove").onclick = () => this.remove(index, 1);
    for (const [name, to] of [
      ["up", index - 1],
      ["down", index + 1],
    ] as const) {
      enable(control(name), to in problems);
      onPress(control(name), () => {
        problems.splice(to, 0, ...problems.splice(index, 1));
        this.edited();
        find(part("problems"), `li:nth-child(${to + 1}) [name=${name}]`, HTMLElement).focus();
      });
    }
    const practice = find(row, "[name=practice]", HTMLInputElement);
    practice.checked = problem.practice;
    practice.oninput = () => (problem.practice = practice.checked);
    for (const key of ["move_limit", "time_limit_s"] as const) {
      const input = find(row, `[name=${key}]`, HTMLInputElement);
      input.value = String(problem[key] ?? "");
      input.oninput = () => (problem[key] = limitIn(input));
    }
    return row;
  }
}
