// The controls that choose the puzzle for Play and Learn.
import { byId, enable, onPress } from "../dom";
import { Engine, type Watcher } from "../engine/engine";
import type { Description } from "../engine/protocol";
import { defaultLink } from "../link";
import { report } from "../notice";
import { Editor } from "./editor";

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
 * It stays for someone who steps through the control's values with the arrow keys.
 */
function releaseFocus(control: HTMLElement): void {
  let stepping = false;
  control.addEventListener("pointerdown", () => (stepping = false));
  control.addEventListener("change", () => {
    if (!stepping) control.blur();
  });
  control.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey } = event;
    stepping = /^(Arrow|Page|Home|End|Tab)/.test(key);
    const isField = control instanceof HTMLInputElement;
    const typed = /^\S$/.test(key) && !ctrlKey && !metaKey && !(isField && /\d/.test(key));
    const playing = control.closest("[data-view=play]") !== null;
    if ((typed && playing) || (isField && key === "Enter")) control.blur();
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
  private readonly pegs = new Stepper("pegs", () => {
    // Arcs name pegs, which may be gone.
    if (this.ownRules.selected) this.rules.selectedIndex = 0;
    this.resize();
  });

  constructor(
    watcher: Watcher,
    private readonly chosen: (puzzle: Description) => void,
  ) {
    this.engine = new Engine(watcher);
    this.editor = new Editor(this.engine, (puzzle) => this.choose(puzzle));
    this.rules.onchange = () => this.choose({ ...this.description, rules: this.rules.value });
    document.querySelectorAll<HTMLElement>("#bar input, #bar select").forEach(releaseFocus);
    byId("random", HTMLButtonElement).onclick = () => void this.chooseRandom().catch(report);
    byId("edit", HTMLButtonElement).onclick = () => this.editor.open(this.description);
  }

  show(description: Required<Omit<Description, "labels">>): void {
    this.description = description;
    this.disks.show(description.disks);
    this.pegs.show(description.pegs);
    const named = [...this.rules.options].some(
      (option) => option !== this.ownRules && option.value === description.rules,
    );
    this.ownRules.hidden = this.ownRules.disabled = named;
    this.ownRules.value = named ? "" : description.rules;
    this.rules.value = description.rules;
  }

  close(): void {
    this.engine.abandon();
    this.editor.close();
  }

  private choose(description: Description): void {
    this.description = description;
    this.chosen(description);
  }

  private resize(): void {
    this.choose({ disks: this.disks.text, pegs: this.pegs.text, rules: this.rules.value });
  }

  private async chooseRandom(): Promise<void> {
    this.engine.abandon();
    const seed = Math.floor(Math.random() * 2 ** 31);
    this.choose((await this.engine.ask("random", { puzzle: this.description, seed })).description);
  }
}
