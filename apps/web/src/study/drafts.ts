// The designer's drafts. Each has a key of its own in storage, and none replaces another.
import { html } from "../dom";
import { notify } from "../notice";
import { counted } from "../words";
import { blankStudy, type Study } from "./definition";
import { deleteButton } from "./deletion";
import { randomName } from "./hash";
import { button, part } from "./parts";
import { store, stored, storedKeys } from "../storage";

const prefix = "hanoi-study-draft";

interface Draft {
  key: string;
  /** It may not be a whole study yet. */
  study: Study;
  edited: number;
}

function draftAt(key: string): Draft[] {
  try {
    const text = stored("localStorage", key) ?? "";
    const {
      format,
      version,
      edited = 0,
      ...study
    } = JSON.parse(text) as Partial<Study> &
      Record<"format" | "version" | "edited", number | string | undefined>;
    const known = format === "hanoi-study" && (version === 1 || version === 2);
    if (!known || !study.problems?.every(({ puzzle }) => puzzle.disks)) return [];
    return [{ key, study: { ...blankStudy(), ...study }, edited: Number(edited) }];
  } catch {
    return [];
  }
}

/** The latest first. */
function storedDrafts(): Draft[] {
  return storedKeys(prefix)
    .flatMap(draftAt)
    .sort((a, b) => b.edited - a.edited);
}

/** The draft that this tab works on, and the list of the others. */
export class Drafts {
  /** The designer edits it in place, and then calls `save`. */
  study = blankStudy();
  /** Unset until a new draft is first saved. */
  private key: string | undefined;
  private warned = false;

  /** `opened` is called whenever `study` is another. */
  constructor(private readonly opened: () => void) {
    addEventListener("storage", ({ key }) => {
      // Another tab has changed or deleted the same draft. This tab's goes on as a copy.
      if (key === this.key) {
        this.key = undefined;
        this.save();
      }
      this.list();
    });
  }

  /** The key of the draft that this tab had before a reload, if it had one. */
  static get own(): string | undefined {
    return (history.state as { draft?: string } | null)?.draft;
  }

  /** Opens this tab's draft, or else the latest. */
  resume(): void {
    const [draft] = Drafts.own === undefined ? storedDrafts() : draftAt(Drafts.own);
    this.open(draft?.study ?? blankStudy(), draft?.key);
  }

  /** Without a key it is a new draft, which is stored from its first `save`. */
  open(study: Study, key?: string): void {
    [this.study, this.key] = [study, key];
    history.replaceState(key === undefined ? null : { draft: key }, "");
    this.list();
    this.opened();
  }

  /** Opens a new draft, and offers the way back. */
  replace(study: Study, message: string): void {
    const { study: before, key } = this;
    this.open(study);
    if (study.problems.length > 0) this.save();
    else history.replaceState({ draft: "" }, "");
    notify(message, { label: "Undo", act: () => this.open(before, key) });
  }

  save(): void {
    if (this.key === undefined) {
      this.key = `${prefix}:${randomName()}`;
      history.replaceState({ draft: this.key }, "");
    }
    const draft = { format: "hanoi-study", version: 2, edited: Date.now(), ...this.study };
    if (store("localStorage", this.key, JSON.stringify(draft)) || this.warned) return;
    this.warned = true;
    notify("This browser's storage is full or blocked. Download the study to keep it.");
  }

  private list(): void {
    const others = storedDrafts().filter(({ key }) => key !== this.key);
    part("drafts").hidden = others.length === 0;
    part("draft-list").replaceChildren(...others.map((draft) => this.row(draft)));
  }

  private row({ key, study, edited }: Draft): HTMLElement {
    const when = edited > 0 && new Date(edited).toLocaleString();
    const parts = [study.title || "No title", counted(study.problems.length, "problem"), when];
    const words = parts.filter(Boolean).join(" · ");
    const remove = deleteButton("Discard", key, `Deleted the draft: ${words}.`, () => this.list());
    const open = (): void => {
      this.open(study, key);
      scrollTo(0, 0);
    };
    return html("li", {}, html("span", {}, words), button("Open", open), remove);
  }
}
