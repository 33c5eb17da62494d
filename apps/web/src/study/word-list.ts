// The designer's field for each word that a participant sees.
import { html } from "../dom";
import { en, type Word, type Words } from "../language/en";
import { part } from "./parts";

/** Its many fields exist only while it is open. */
export class WordList {
  replaced: Partial<Words> = {};
  private ready = en;

  constructor() {
    part("word-list").ontoggle = () => this.draw();
  }

  /** `ready` is the language's own words. */
  show(replaced: Partial<Words>, ready: Words): void {
    if (replaced === this.replaced && ready === this.ready) return;
    [this.replaced, this.ready] = [replaced, ready];
    this.draw();
  }

  private draw(): void {
    const words = part("word-list").hasAttribute("open") ? (Object.keys(en) as Word[]) : [];
    part("words").replaceChildren(...words.map((word) => this.field(word)));
  }

  private field(word: Word): HTMLElement {
    const [value, placeholder] = [this.replaced[word] ?? "", this.ready[word]];
    const input = html("input", {
      name: word,
      value,
      placeholder,
      dir: "auto",
      autocomplete: "off",
    });
    input.oninput = () => {
      if (input.value === "") Reflect.deleteProperty(this.replaced, word);
      else this.replaced[word] = input.value;
    };
    return html("label", {}, `${word}: ${en[word]}`, input);
  }
}
