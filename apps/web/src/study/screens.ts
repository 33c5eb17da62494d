// The frame of a participant's screens: its language, its card of text and its dialog.
import { byId, find } from "../dom";
import type { Word } from "../language/en";
import { isRightToLeft, readyWords } from "../language/languages";
import { Wording } from "../language/wording";
import type { Study } from "./definition";
import { part } from "./parts";
import { framed } from "./survey";

/** Puts the page into the study's language, and returns its words. */
export function speak({ language, words, title, problems }: Study): Wording {
  const rightToLeft = isRightToLeft(language);
  const wording = new Wording({ ...readyWords(language), ...words }, rightToLeft);
  Object.assign(document.documentElement, { lang: language, dir: rightToLeft ? "rtl" : "ltr" });
  const balls = problems.every(({ puzzle }) => puzzle.rules === "london");
  document.title = find(document, "h1 span", HTMLElement).textContent =
    title || wording.say(balls ? "london" : "hanoi");
  for (const element of document.querySelectorAll<HTMLElement>("[data-word], [data-label]")) {
    const { word, label } = element.dataset;
    if (word) element.textContent = wording.say(word as Word);
    if (label) element.setAttribute("aria-label", wording.say(label as Word));
  }
  return wording;
}

/** Shows one screen of text in place of the pegs. */
export function showCard(title: string, text: string, ...buttons: HTMLElement[]): void {
  part("stage").hidden = part("id-form").hidden = part("last").hidden = true;
  part("card").hidden = false;
  part("card-title").textContent = title;
  part("card-text").textContent = text;
  part("card-buttons").replaceChildren(...buttons);
  part("card-title").focus({ preventScroll: framed });
}

export function dialog(): HTMLDialogElement {
  return byId("study-dialog", HTMLDialogElement);
}

/** Asks over the screen. A sandboxed frame may not use the browser's own `confirm`. */
export function ask(title: string, text: string, ...buttons: HTMLElement[]): void {
  part("dialog-title").textContent = title;
  part("dialog-text").textContent = text;
  part("dialog-buttons").replaceChildren(...buttons);
  if (!dialog().open) dialog().showModal();
  buttons[0]?.focus();
}

/** The texts that are there, each as a paragraph. */
export function paragraphs(...texts: (string | false)[]): string {
  return texts.filter(Boolean).join("\n\n");
}
