// The form in which a study is made and handed out.
import { bytesOf, onFilesChosen } from "../check/files";
import { download, enable, html, onPress } from "../dom";
import { Engine, Refused, type Watcher } from "../engine/engine";
import { notify, report } from "../notice";
import { quoted, sentence } from "../words";
import { blankStudy, checkedStudy, definitionOf, described, type Study } from "./definition";
import { Drafts } from "./drafts";
import { Form } from "./form";
import { linkTo, pageWith, studyIn } from "./hand-out";
import { keepKey, lockOf, ownKey } from "./key";
import { button, field, part } from "./parts";
import { ProblemList } from "./problem-list";
import { made, readyStudies } from "./ready";
import { listRecords } from "./record-list";

const longestSafeLink = 2000;
/** The buttons that need a whole study. */
const outputs = ["copy", "file", "try", "save"];
const keyAdvice = "Keep the key too: this page forgets it when you close the tab.";

function linkAdvice(link: string, { id_parameter }: Study): string {
  if (location.protocol === "file:") {
    return "This page is a file, so the link works only on this computer. Hand out the one file.";
  }
  return link.length > longestSafeLink
    ? "Some mail programs cut a link this long. The one file is safer."
    : `Add &${id_parameter}=ID to the link, and nobody has to type an id.`;
}

/** Keeps the form, the stored draft and the link in step. */
export class Designer {
  private readonly form = new Form();
  private readonly drafts = new Drafts(() => this.show());
  /** The draft as it would be handed out, if it can be. */
  private study: Study | undefined;
  private readonly engine: Engine;
  private readonly list: ProblemList;

  /** `page` is a copy of the document as it was loaded. */
  constructor(watcher: Watcher, page: Element) {
    this.engine = new Engine(watcher);
    this.list = new ProblemList(
      watcher,
      () => this.drafts.study,
      () => this.changed(),
    );
    for (const ready of readyStudies) {
      const open = async (): Promise<void> =>
        this.drafts.replace(
          await made(ready, this.drafts.study.language, this.engine),
          `This is the ready study ${quoted(ready.name)}. It is no validated test.`,
        );
      const choice = button(ready.name, () => void open().catch(report));
      part("ready").append(html("li", {}, choice, html("p", { class: "help" }, ready.summary)));
    }
    part("form").oninput = ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "file") return;
      if (target === field("key")) return this.keyChanged();
      Object.assign(this.drafts.study, this.form.read());
      this.list.remark();
      this.changed();
    };
    field("key").value = ownKey();
    part("save-key").onclick = () =>
      download("hanoi-study-key.txt", `${field("key").value}\n`, "text/plain");
    onPress(part("copy"), () => void this.copyLink());
    onPress(part("try"), () => {
      const participant = `try-${Date.now().toString(36)}`;
      open(`${field("link").value}&participant=${participant}`, "_blank", "noopener");
    });
    onPress(part("file"), () => {
      if (!this.study) return;
      download("hanoi-study.html", pageWith(this.study, page), "text/html");
      this.say(`Downloaded. ${keyAdvice}`, "good");
    });
    onPress(part("save"), () => {
      const json = this.study && JSON.stringify(definitionOf(this.study), null, 2);
      if (json) download("hanoi-study.json", `${json}\n`, "application/json");
    });
    part("new").onclick = () => this.drafts.replace(blankStudy(), "This is a new study.");
    part("open").onclick = () => field("open-file").click();
    onFilesChosen(field("open-file"), ([file]) => file && void this.openFile(file).catch(report));
    addEventListener("storage", listRecords);
    this.keyChanged();
  }

  /** Opens the study that came with the page or its link, or else a draft. Throws Refused. */
  async open(given?: Study): Promise<void> {
    if (!given) return this.drafts.resume();
    this.drafts.open(await described(given, this.engine));
    notify("The study is open for editing.");
  }

  private async openFile(file: File): Promise<void> {
    try {
      const study = await described(studyIn(await bytesOf(file)), this.engine);
      this.drafts.replace(study, `Opened ${quoted(file.name)}.`);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      notify(`${quoted(file.name)} cannot be opened. ${sentence(error.message)}`);
    }
  }

  private show(): void {
    this.form.write(this.drafts.study);
    this.list.draw();
    void this.showLink();
  }

  private changed(): void {
    this.drafts.save();
    void this.showLink();
  }

  private keyChanged(): void {
    keepKey(field("key").value);
    listRecords();
    void this.showLink();
  }

  private async showLink(): Promise<void> {
    const [draft, key] = [this.drafts.study, field("key").value];
    field("link").value = "";
    this.study = undefined;
    for (const name of outputs) enable(part(name), false);
    try {
      if (key.trim() === "") throw new Refused("the records need a key");
      const study = (this.study = checkedStudy({ ...draft, lock: lockOf(key) }));
      const link = await linkTo(study);
      if (this.study !== study) return;
      field("link").value = link;
      for (const name of outputs) enable(part(name), true);
      this.say(linkAdvice(link, study));
    } catch (error) {
      if (!(error instanceof Refused)) return report(error);
      this.say(sentence(error.message), draft.problems.length > 0 ? "bad" : "");
    }
  }

  private async copyLink(): Promise<void> {
    const link = field("link");
    try {
      await navigator.clipboard.writeText(link.value);
      this.say(`Copied. ${keyAdvice}`, "good");
    } catch {
      link.select();
      this.say("This browser does not let the page copy. Copy the link from its field.", "bad");
    }
  }

  private say(text: string, tone = ""): void {
    part("advice").textContent = text;
    part("advice").dataset.tone = tone;
  }
}
