// Starts the page, and leads from the address or a control to one of the views.
import { Address } from "./address";
import { carry } from "./carry";
import { Check } from "./check/check";
import { Code } from "./code/code";
import { CopyLink } from "./copy-link";
import { byId } from "./dom";
import { Busy } from "./engine/busy";
import { Refused } from "./engine/engine";
import type { Puzzle } from "./engine/protocol";
import { Learn } from "./learn/learn";
import { defaultLink, type Link, readLink, type ViewName, viewNames } from "./link";
import { dismiss, notify, report } from "./notice";
import { offerToSave } from "./picture/save";
import { Play } from "./play/play";
import { PuzzleBar } from "./puzzle/bar";
import { startStudyOr } from "./study/entry";
import type { Origin, Page, View } from "./view";
import { sentence } from "./words";

class App implements Page {
  readonly watcher = new Busy();
  private readonly main = byId("main", HTMLElement);
  private readonly address = new Address();
  private readonly copyLink = new CopyLink(this.address);
  private readonly bar = new PuzzleBar(this.watcher, (puzzle) =>
    this.go(this.views[this.current].linkFor(puzzle)),
  );
  private readonly views: Record<ViewName, View> = {
    play: new Play(this),
    learn: new Learn(this),
    code: new Code(this),
    check: new Check(this),
  };
  private current: ViewName = defaultLink.view;
  private visits = 0;
  /** The last puzzle of the bar. Check's address does not hold it, so a reload has to carry it. */
  private shown: Puzzle["description"] | undefined = carry("puzzle", () => this.shown);

  constructor() {
    if (this.shown) this.bar.show(this.shown);
    for (const name of viewNames) {
      byId(`go-${name}`, HTMLButtonElement).onclick = () => {
        if (name === this.current) return;
        const link = this.views[name].linkFor(this.bar.description);
        this.enter(link, name === "play" && !this.shown ? "no link" : "page");
      };
    }
    addEventListener("popstate", () => void this.followAddress().catch(report));
  }

  go(link: Link, game?: string): void {
    this.enter(link, "page", game);
  }

  showPuzzle(puzzle: Puzzle): void {
    this.shown = puzzle.description;
    this.bar.show(this.shown);
  }

  showLink(link: Link, { complete, game }: { complete: boolean; game?: string }): void {
    if (link.view !== this.current) return;
    this.copyLink.shown = { link, complete };
    this.address.replace(link, game);
  }

  async followAddress(): Promise<void> {
    const { text, game } = this.address.entry;
    this.address.forget();
    dismiss();
    try {
      if (text === "") await this.open(defaultLink, "no link");
      else await this.open(readLink(text), "address", game);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      notify(`This link is damaged, so here is the usual puzzle. ${sentence(error.message)}`);
      await this.open(defaultLink, "address");
    }
  }

  private enter(link: Link, origin: Origin, game?: string): void {
    dismiss();
    this.address.push(link, game);
    this.open(link, origin, game).catch(report);
  }

  private async open(link: Link, origin: Origin, game?: string): Promise<void> {
    const visit = ++this.visits;
    this.views[this.current].close();
    this.bar.close();
    this.copyLink.close();
    this.copyLink.shown = { link, complete: true };
    this.current = link.view;
    for (const name of viewNames) {
      byId(name, HTMLElement).hidden = name !== link.view;
      byId(`go-${name}`, HTMLElement).setAttribute("aria-current", String(name === link.view));
    }
    this.main.dataset.view = link.view;
    this.main.setAttribute("aria-busy", "true");
    try {
      await this.views[link.view].open(link, origin, game);
    } finally {
      if (visit === this.visits) this.main.setAttribute("aria-busy", "false");
    }
  }
}

startStudyOr(() => {
  offerToSave("#play-board, #learn-board, #code-board, #check-board, .panel");
  void new App().followAddress().catch(report);
});
