// The controls that choose the puzzle for Play and Learn.
import { byId, enable, html, onPress } from "../dom";
import { Engine, type Watcher } from "../engine/engine";
import type { Description, Puzzle } from "../engine/protocol";
import { defaultLink } from "../link";
import { report } from "../notice";
import { Editor } from "./editor";
import { isKind, kindOf, kinds, resized, sizeNoun, usualPuzzle } from "./kinds";

/** A number between two buttons. Its limits are the field's. */
class Stepper {
  private readonly field: HTMLInputElement;
  private readonly fewer: HTMLButtonElement;
  private readonly more: HTMLButtonElement;
  private value = 0;

  constructor(
    id: string,
    private readonly changed: () => void,
  ) {
    this.field = byId(id, HTMLInputElement);
    this.fewer = byId(`${id}-fewer`, HTMLButtonElement);
    this.more = byId(`${id}-more`, HTMLButtonElement);
    this.write(this.field.defaultValue);
    onPress(this.fewer, () => this.choose(this.value - 1));
    onPress(this.more, () => this.choose(this.value + 1));
    this.field.onchange = () => this.choose(this.field.valueAsNumber);
  }

  get text(): string {
    return String(this.value);
  }

  /** Leaves what is being typed alone, unless the number has changed. */
  show(text: string): void {
    if (text !== this.text) this.write(text);
  }

  private write(text: string): void {
    this.value = Number(text);
    this.field.value = text;
    enable(this.fewer, this.value > Number(this.field.min));
    enable(this.more, this.value < Number(this.field.max));
  }

  private choose(wanted: number): void {
    const { min, max } = this.field;
    const before = this.value;
    const within = Math.min(Math.max(Math.round(wanted), Number(min)), Number(max));
    this.write(String(Number.isNaN(wanted) ? before : within));
    if (this.value !== before) this.changed();
  }
}

/**
 * Takes the focus from a control of the bar once it has been used, so that the view's keys work.
 * It stays for someone who steps through the values with the arrow keys, or types a name in a list,
 * until Enter or Escape.
 */
function releaseFocus(control: HTMLElement): void {
  const isList = control instanceof HTMLSelectElement;
  let browsing = false;
  control.addEventListener("pointerdown", () => (browsing = false));
  control.addEventListener("blur", () => (browsing = false));
  control.addEventListener("change", () => {
    if (!browsing) control.blur();
  });
  control.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const typed = /^\S$/.test(key) && !ctrlKey && !metaKey;
    if (key === "Escape" || (key === "Enter" && (browsing || !isList))) {
      // Enter would open the list.
      if (isList) event.preventDefault();
      control.blur();
    } else if (typed && !isList) {
      browsing = false;
      // A letter is no part of a number, so it is meant for the game.
      if (/\D/.test(key) && control.closest("[data-view=play]")) control.blur();
    } else {
      // Alt and an arrow open the list, where a choice is final.
      browsing = !altKey && (browsing || typed || /^(Arrow|Page|Home|End)/.test(key));
    }
  });
}

/** The steppers, the list of rules and the buttons, which together describe the chosen puzzle. */
export class PuzzleBar {
  description: Description = defaultLink.puzzle;
  private readonly engine: Engine;
  private readonly editor: Editor;
  private readonly rules = byId("rules", HTMLSelectElement);
  private readonly ownRules = byId("own-rules", HTMLOptionElement);
  private readonly disks = new Stepper("disks", () => this.resize());
  private readonly pegs = new Stepper("pegs", () => this.resize());

  constructor(
    watcher: Watcher,
    private readonly chosen: (puzzle: Description) => void,
  ) {
    this.engine = new Engine(watcher);
    this.editor = new Editor(this.engine, (puzzle) => this.choose(puzzle));
    byId("kinds", HTMLElement).replaceChildren(
      ...Object.entries(kinds).map(([value, { name }]) => html("option", { value }, name)),
    );
    this.rules.onchange = () => this.chooseRules(this.rules.value);
    document.querySelectorAll<HTMLElement>("#bar input, #bar select").forEach(releaseFocus);
    byId("random", HTMLButtonElement).onclick = () => void this.chooseRandom().catch(report);
    byId("edit", HTMLButtonElement).onclick = () => this.editor.open(this.description);
  }

  show(description: Puzzle["description"]): void {
    this.description = description;
    this.disks.show(description.disks);
    this.pegs.show(description.pegs);
    const named = [...this.rules.options].some(
      (option) => option !== this.ownRules && option.value === description.rules,
    );
    this.ownRules.hidden = this.ownRules.disabled = named;
    this.ownRules.value = named ? "" : description.rules;
    this.rules.value = kindOf(description) ?? description.rules;
    byId("disks-label", HTMLElement).textContent =
      `${sizeNoun(description).replace(/./, (initial) => initial.toUpperCase())}s`;
  }

  close(): void {
    this.engine.abandon();
    this.editor.close();
  }

  private choose(description: Description): void {
    this.description = description;
    this.chosen(description);
  }

  private chooseRules(choice: string): void {
    if (!isKind(choice) && !kindOf(this.description))
      return this.choose({ ...this.description, rules: choice });
    // Three balls are the usual test, and three pegs leave a short one no choice.
    const disks =
      choice === "london" ? 3 : Math.max(Number(this.disks.text), choice === "short" ? 3 : 1);
    const pegs =
      choice === "london" ? 3 : Math.max(Number(this.pegs.text), choice === "short" ? 4 : 3);
    this.choose(usualPuzzle(choice, disks, pegs));
  }

  private resize(): void {
    this.choose(resized(this.description, Number(this.disks.text), Number(this.pegs.text)));
  }

  private async chooseRandom(): Promise<void> {
    this.engine.abandon();
    const seed = Math.floor(Math.random() * 2 ** 31);
    this.choose((await this.engine.ask("random", { puzzle: this.description, seed })).description);
  }
}
