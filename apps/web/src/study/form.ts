// The designer's fields, other than the problems: from a draft into them, and back.
import { byId, fieldById, html } from "../dom";

import { languages, readyWords } from "../language/languages";
import { type Aid, aids, type Study } from "./definition";
import { field, part } from "./parts";
import { WordList } from "./word-list";

const plainKeys = [
  "title",
  "move_limit",
  "time_limit_s",
  "parent_origin",
  "attempts",
  "points_by",
  "stop_after_failures",
  "language",
  "return_url",
] as const;

/** Null if the field is empty, and 0, which is no limit's value, if it holds no number. */
export function limitIn(input: HTMLInputElement): number | null {
  const text = input.value.trim();
  return text === "" ? null : Number(text) || 0;
}

export class Form {
  private readonly instructions = byId("study-instructions", HTMLTextAreaElement);
  private readonly closing = byId("study-closing", HTMLTextAreaElement);
  private readonly language = byId("study-languages", HTMLSelectElement);
  private readonly pointsBy = byId("study-points_by", HTMLSelectElement);
  private readonly boxes = new Map<Aid, HTMLInputElement>();
  private readonly words = new WordList();

  constructor() {
    for (const [aid, name] of Object.entries(aids)) {
      const box = html("input", { type: "checkbox" });
      this.boxes.set(aid as Aid, box);
      part("aids").append(html("label", { class: "choice" }, box, name));
    }
    this.language.prepend(...Array.from(languages, ([tag, { name }]) => new Option(name, tag)));
    this.language.oninput = () => {
      // A title that only names the puzzle follows the language.
      const [before, after] = [
        readyWords(field("language").value),
        readyWords(this.language.value),
      ];
      const name = (["hanoi", "london"] as const).find(
        (word) => before[word] === field("title").value,
      );
      if (name) field("title").value = after[name];
      field("language").value = this.language.value;
    };
  }

  write(study: Study): void {
    for (const key of plainKeys) fieldById(`study-${key}`).value = String(study[key] ?? "");
    this.instructions.value = study.instructions;
    this.closing.value = study.closing;
    this.language.value = languages.has(study.language) ? study.language : "";
    field("id_parameter").value = study.id_parameter === "participant" ? "" : study.id_parameter;
    field("shuffled").checked = study.seed !== null;
    field("seed").value = study.seed ?? "1";
    field("points").value = study.points.join(", ") || "3, 2, 1";
    field("not_validated").checked = study.not_validated;
    for (const [aid, box] of this.boxes) box.checked = study.aids.includes(aid);
    this.adjust(study.words);
  }

  read(): Partial<Study> {
    this.adjust(this.words.replaced);
    const by = (this.pointsBy.value || null) as Study["points_by"];
    const points = by ? (field("points").value.match(/[^\s,;]+/g) ?? []) : [];

    return {
      title: field("title").value,
      instructions: this.instructions.value,
      seed: field("shuffled").checked ? field("seed").value : null,
      move_limit: limitIn(field("move_limit")),
      time_limit_s: limitIn(field("time_limit_s")),
      aids: [...this.boxes].flatMap(([aid, box]) => (box.checked ? [aid] : [])),
      parent_origin: field("parent_origin").value,
      attempts: limitIn(field("attempts")) ?? 1,
      points_by: by,
      points: points.map((text) => (/^\d+$/.test(text) ? Number(text) : -1)),
      stop_after_failures: limitIn(field("stop_after_failures")),
      not_validated: field("not_validated").checked,
      language: field("language").value,
      words: this.words.replaced,
      id_parameter: field("id_parameter").value,
      closing: this.closing.value,
      return_url: field("return_url").value,
    };
  }

  /** Makes the fields agree with those that they depend on. */
  private adjust(replaced: Study["words"]): void {
    field("seed").disabled = !field("shuffled").checked;
    field("points").disabled = this.pointsBy.value === "";
    part("language-label").hidden = this.language.value !== "";
    const ready = readyWords(field("language").value.trim());
    this.words.show(replaced, ready);
    this.instructions.placeholder = replaced.instructions ?? ready.instructions;
  }
}
