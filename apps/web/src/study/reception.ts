// Finds out who the participant is, and which record is theirs to see.
import { download, html } from "../dom";
import { Refused } from "../engine/engine";
import type { Wording } from "../language/wording";
import { report } from "../notice";
import type { Study } from "./definition";
import { button, field, part } from "./parts";
import { recordKey, StudyRecord } from "./record";
import { paragraphs, showCard } from "./screens";
import { store, stored } from "../storage";
import { framed, post } from "./survey";

const longestId = 64;

export class Reception {
  /** Under this key, a frame remembers an unfinished run through a reload of the page around it. */
  private readonly frameKey: string;

  /** `linked` is the participant that the link names, if it does. Throws Refused if that is no id. */
  constructor(
    private readonly study: Study,
    private readonly wording: Wording,
    readonly linked: string,
    private readonly run: (record: StudyRecord) => Promise<void>,
  ) {
    if (linked.length > longestId) {
      throw new Refused(`the participant's id has more than ${longestId} characters`);
    }
    this.frameKey = recordKey(study, "");
  }

  async open(): Promise<void> {
    // Only a reload keeps the history's state, so whoever opens the link anew is asked who they are.
    const own = (history.state as { participant?: string } | null)?.participant;
    const last = framed ? stored("sessionStorage", this.frameKey) : null;
    const known = this.linked || own || last;
    if (known && stored("localStorage", recordKey(this.study, known)) !== null) {
      await this.admit(known, known === own);
    } else {
      this.welcome();
    }
  }

  /** A frame that is loaded anew no longer offers to go on with this participant. */
  forget(): void {
    store("sessionStorage", this.frameKey, null);
  }

  /** The next participant gets a new page, and so inherits nothing. */
  next(): void {
    this.forget();
    history.replaceState(null, "");
    location.reload();
  }

  /** The study's link back, if it has one. It leaves a survey's frame too. */
  linkBack(participant: string): HTMLElement[] {
    const href = this.study.return_url.replaceAll("{participant}", encodeURIComponent(participant));
    const attributes = { href, target: "_top", rel: "noreferrer" };
    return href ? [html("a", attributes, this.wording.say("go_back"))] : [];
  }

  private welcome(): void {
    const { study, wording, linked } = this;
    showCard(
      study.title || wording.say("welcome"),
      paragraphs(
        study.instructions || wording.say("instructions"),
        study.not_validated && wording.say("not_validated"),
      ),
    );
    const input = field("id");
    part("id-form").hidden = false;
    part("id-label").hidden = input.disabled = linked !== "";
    input.value = "";
    input.maxLength = longestId;
    // Enter clicks this too. A sandboxed frame may not submit a form.
    part("begin").onclick = (event) => {
      event.preventDefault();
      const participant = linked || input.value.trim().normalize();
      if (participant === "") input.focus();
      else this.admit(participant, false).catch(report);
    };
  }

  /** `own` is whether this very tab made the record. No other shows a finished or damaged one. */
  private async admit(id: string, own: boolean, confirmed = false): Promise<void> {
    const { study, wording, linked } = this;
    const another = linked ? [] : [button(wording.say("another_id"), () => this.next())];
    let record: StudyRecord;
    try {
      record = new StudyRecord(study, id);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const text = stored("localStorage", recordKey(study, id)) ?? "";
      const save = button(wording.say("download"), () => download("hanoi-damaged.jsonl", text));
      const buttons = own ? [save, ...another] : another;
      return showCard(wording.say("cannot_go_on", { id }), wording.say("damaged"), ...buttons);
    }
    if (!own && !record.place) {
      const text = paragraphs(wording.say("record_kept"), linked !== "" && study.closing);
      showCard(
        wording.say("has_finished", { id }),
        text,
        ...(linked ? this.linkBack(id) : another),
      );
      // The survey itself has named this participant, and may have missed the first message.
      if (linked) await post(record);
    } else if (own || confirmed || linked || !record.begun) {
      await this.enter(record);
    } else {
      showCard(
        wording.say("are_you", { id }),
        wording.say("already_begun"),
        button(wording.say("yes"), () => void this.admit(id, false, true).catch(report), "primary"),
        button(wording.say("no"), () => this.welcome()),
      );
    }
  }

  private enter(record: StudyRecord): Promise<void> {
    const { participant } = record.heading;
    history.replaceState({ participant }, "");
    if (framed) store("sessionStorage", this.frameKey, participant);
    return this.run(record);
  }
}
