// A participant's way through a study: the trials, the pauses between them, and the end.
import { wantsMotion } from "../dom";
import type { Engine } from "../engine/engine";
import { joined, type Wording } from "../language/wording";
import { dismiss, notify, report } from "../notice";
import { button, part } from "./parts";
import { limitsFor, type Place, practices } from "./protocol";
import type { Reception } from "./reception";
import type { StudyRecord } from "./record";
import { ask, dialog, paragraphs, showCard } from "./screens";
import { clockWords, Stage } from "./stage";
import { inSurvey, post } from "./survey";
import { Trial } from "./trial";

/** How long the last position stays in sight. */
const lingerMs = 1100;

export class Run {
  private readonly stage: Stage;
  private trial: Trial | undefined;
  private unsaved = false;
  /** Whether the record may go, since it was handed in as it stands or is given up. */
  private handedIn = false;

  constructor(
    private readonly record: StudyRecord,
    private readonly wording: Wording,
    private readonly engine: Engine,
    private readonly reception: Reception,
  ) {
    this.stage = new Stage(engine, record.study.aids, wording);
  }

  async start(): Promise<void> {
    const { record } = this;
    part("card").hidden = true;
    part("who").textContent = this.wording.say("participant", { id: record.heading.participant });
    part("stop").hidden = false;
    part("stop").onclick = () => this.stage.interrupt((at) => this.stop(at));
    // Escape closes it too.
    dialog().oncancel = () => this.goOn();
    addEventListener("beforeunload", (event) => {
      if (this.unsaved && this.trial && !this.handedIn) event.preventDefault();
    });
    document.addEventListener("visibilitychange", () =>
      this.trial?.note(performance.now(), document.hidden ? "hidden" : "visible"),
    );
    record.take({ saved: (success) => this.saved(success), superseded: () => this.pause() });
    if (!record.place) this.finish();
    else if (record.trial.length > 0) this.trial = new Trial(record, () => this.ended());
    const { trial } = this;
    trial?.note(performance.now(), "reload");
    if (document.hidden) trial?.note(performance.now(), "hidden");
    const game = trial && !trial.ending ? await trial.resume(this.engine) : undefined;
    trial?.isOpen(performance.now());
    if (trial && game && record.place && !trial.ending && !record.superseded) {
      this.stage.seekMinimum(record.problemAt(record.place.order).puzzle).catch(report);
      this.showStage(record.place);
      this.stage.open(trial, game);
    } else {
      this.pause();
    }
    // Merely looking at a stopped record must not make its trial go on.
    if (record.stopped && !record.superseded) this.askToGoOn();
  }

  private saved(success: boolean): void {
    this.handedIn &&= !this.record.place;
    if (success && this.unsaved) dismiss();
    if (!success && !this.unsaved) notify(this.wording.say("unsaved"));
    this.unsaved = !success;
  }

  private note(at: number, event: "stop" | "resume"): void {
    if (this.trial) this.trial.note(at, event);
    else this.record.add({ event });
  }

  /** Nobody knows whether the participant will go on, so the record is whole as of now. */
  private stop(at: number): void {
    const { record } = this;
    if (record.stopped) return this.askToGoOn();
    this.note(at, "stop");
    if (!record.place || record.superseded) return;
    post(record).catch(report);
    this.askToGoOn();
  }

  private askToGoOn(): void {
    const { wording } = this;
    ask(
      wording.say("stop_here"),
      paragraphs(this.handInWords(), wording.say("stop_text")),
      button(wording.say("go_on"), () => this.goOn(), "primary"),
      this.downloadButton("download_so_far"),
      ...this.nextButton(),
    );
  }

  private goOn(): void {
    if (this.record.stopped) this.note(performance.now(), "resume");
    dialog().close();
    this.trial?.isOpen(performance.now());
  }

  private handInWords(): string {
    return this.wording.say(inSurvey(this.record) ? "hand_in_survey" : "hand_in");
  }

  private downloadButton(word: "download" | "download_so_far", kind = ""): HTMLElement {
    const save = (): void => {
      this.handedIn = true;
      this.record.download();
    };
    return button(this.wording.say(word), save, kind);
  }

  private nextButton(): HTMLElement[] {
    const { wording } = this;
    const leave = (): void => {
      this.handedIn = true;
      this.reception.next();
    };
    const askFirst = (): void =>
      ask(
        wording.say("not_kept"),
        wording.say("not_kept_text"),
        this.downloadButton("download", "primary"),
        button(wording.say("discard"), leave),
        button(wording.say("cancel"), () => this.goOn()),
      );
    const next = button(wording.say("next"), () => (this.unsaved ? askFirst() : leave()));
    return this.reception.linked ? [] : [next];
  }

  /** "Problem 2 of 5, attempt 1 of 3", counting practice apart. */
  private placeWords({ order, attempt }: Place): string {
    const { wording, record } = this;
    const { problems, attempts } = record.study;
    const before = practices(record.study);
    const problem =
      order <= before
        ? wording.say("practice", { number: order, count: before })
        : wording.say("problem", { number: order - before, count: problems.length - before });
    if (attempts === 1) return problem;
    return wording.say("attempt", { problem, number: attempt, count: attempts });
  }

  private limitWords({ order }: Place): string {
    const { wording, record } = this;
    const { move_limit: count, time_limit_s: seconds } = limitsFor(
      record.study,
      record.problemAt(order),
    );
    const moves = count && wording.say(count === 1 ? "one_move" : "many_moves", { count });
    const unit =
      seconds === 1 ? "one_second" : Number(seconds) < 120 ? "many_seconds" : "many_minutes";
    const time = seconds && wording.say(unit, { count: seconds, time: clockWords(seconds) });
    if (moves && time) return wording.say("limits", { moves, time });
    const limit = moves ?? time;
    return limit ? wording.say("limit", { limit }) : "";
  }

  /** Shows whatever comes while no trial is being played. */
  private pause(): void {
    const { record, wording } = this;
    this.stage.close();
    part("stop").hidden = !record.place || record.superseded;
    if (record.superseded) {
      dialog().close();
      const here = button(wording.say("go_on_here"), () => location.reload(), "primary");
      return showCard(wording.say("other_tab"), wording.say("other_tab_text"), here);
    }
    if (record.place) this.showNext(record.place);
    else this.showEnd();
    const ending = this.trial?.ending;
    part("last").hidden = !ending;
    part("last").dataset.tone = ending === "solved" ? "good" : "warn";
    if (ending) part("last").textContent = wording.say(ending);
  }

  private showNext(place: Place): void {
    const { wording } = this;
    const before = practices(this.record.study);
    const sentences = [
      place.order <= before && wording.say("for_practice"),
      before > 0 &&
        place.order === before + 1 &&
        place.attempt === 1 &&
        wording.say("practice_over"),
      this.limitWords(place),
      wording.say("appears"),
    ];
    const start = button(
      wording.say("start"),
      () => {
        start.disabled = true;
        start.textContent = wording.say("preparing");
        this.begin(place).catch((error: unknown) => {
          report(error);
          this.pause();
        });
      },
      "primary",
    );
    showCard(this.placeWords(place), joined(sentences), start);
  }

  private showEnd(): void {
    const { study, heading } = this.record;
    showCard(
      this.wording.say("thanks"),
      paragraphs(study.closing, this.handInWords()),
      this.downloadButton("download", "primary"),
      ...this.nextButton(),
      ...this.reception.linkBack(heading.participant),
    );
  }

  private showStage(place: Place): void {
    part("card").hidden = true;
    part("stage").hidden = false;
    part("place").textContent = this.placeWords(place);
  }

  private async begin(place: Place): Promise<void> {
    const { record } = this;
    const { puzzle } = record.problemAt(place.order);
    await this.stage.seekMinimum(puzzle);
    const game = await this.engine.ask("start", { puzzle, moves: "", minimum: null });
    // The clock starts with the frame that first shows the problem.
    await new Promise(requestAnimationFrame);
    if (!record.checkOwn() || record.stopped) return this.pause();
    this.showStage(place);
    this.trial = Trial.begin(record, place, game, () => this.ended());
    this.stage.open(this.trial, game);
  }

  private ended(): void {
    if (!this.record.place) this.finish();
    if (part("stage").hidden) return;
    this.stage.close(this.wording.say(this.trial?.ending ?? "solved"));
    setTimeout(() => this.pause(), wantsMotion() ? lingerMs : 0);
  }

  private finish(): void {
    part("stop").hidden = true;
    this.reception.forget();
    this.handedIn = inSurvey(this.record);
    post(this.record).catch(report);
  }
}
