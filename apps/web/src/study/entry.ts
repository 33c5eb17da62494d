// A study, or its designer, takes the whole page. Nothing of the other views runs beside it.
import { byId } from "../dom";
import { Busy } from "../engine/busy";
import { Engine, Refused } from "../engine/engine";
import { unwatched } from "../play/adviser";
import { notify, report } from "../notice";
import { quoted, sentence } from "../words";
import { described, parseStudy, type Study } from "./definition";
import { Designer } from "./designer";
import { Drafts } from "./drafts";
import { heldStudy, linkedStudy } from "./hand-out";
import { keepKey } from "./key";
import { showTemplate } from "./parts";
import { Reception } from "./reception";
import { Run } from "./run";
import { showCard, speak } from "./screens";
import { dropSecondClicks } from "./second-click";

function wantsStudy(): boolean {
  return /[#&]view=(study|design)(&|$)/.test(location.hash) || heldStudy() !== undefined;
}

/** The study that the link or else the page holds, if any. Throws Refused. */
async function givenStudy(keys: URLSearchParams): Promise<Study | undefined> {
  const version = keys.get("v") ?? "1";
  if (version !== "1") {
    throw new Refused(`its link has version ${quoted(version)}, but this page reads version 1`);
  }
  const [linked, held] = [keys.get("study"), heldStudy()];
  if (linked !== null) return linkedStudy(linked);
  return held === undefined ? undefined : parseStudy(held);
}

/** The participant that the address names, after its # or its ?, or else "". */
function linkedId({ id_parameter }: Study, keys: URLSearchParams): string {
  const places = [keys, new URLSearchParams(location.search)];
  const ids = [id_parameter, "participant"].flatMap((name) =>
    places.map((place) => place.get(name)?.trim()),
  );
  // A site's placeholder that was not filled in would give everyone the same id.
  const isId = (id = ""): boolean => id !== "" && !/[{}]|^%.*%$|^\[.*\]$/.test(id);
  return ids.find(isId)?.normalize() ?? "";
}

function refusalWords(error: unknown): string {
  if (error instanceof Refused) return sentence(error.message);
  throw error;
}

async function design(keys: URLSearchParams): Promise<void> {
  const page = document.documentElement.cloneNode(true) as Element;
  showTemplate("design");
  const designer = new Designer(new Busy(), page);
  // Whoever comes back to this page may be a participant, who must not find the key in it.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  try {
    // After a reload, the draft may be further on than the study that it began as.
    await designer.open(Drafts.own === undefined ? await givenStudy(keys) : undefined);
  } catch (error) {
    await designer.open();
    notify(`The study cannot be opened. ${refusalWords(error)}`);
  }
}

async function run(keys: URLSearchParams): Promise<void> {
  showTemplate("run");
  keepKey(null);
  dropSecondClicks();
  try {
    const study = await givenStudy(keys);
    if (!study) throw new Refused("its link is cut short");
    const wording = speak(study);
    const engine = new Engine(unwatched);
    // A wrong puzzle must show now, and not halfway through somebody's session.
    await described(study, engine);
    const reception: Reception = new Reception(study, wording, linkedId(study, keys), (record) =>
      new Run(record, wording, engine, reception).start(),
    );
    await reception.open();
  } catch (error) {
    showCard("This study cannot be opened", `${refusalWords(error)} Tell whoever gave it to you.`);
  }
}

/** Starts a study if the page was opened for one, and else the usual views. */
export function startStudyOr(startViews: () => void): void {
  const isStudy = wantsStudy();
  addEventListener("popstate", (event) => {
    if (!isStudy && !wantsStudy()) return;
    event.stopImmediatePropagation();
    location.reload();
  });
  if (!isStudy) return startViews();
  // Only then is there a whole page to copy.
  addEventListener("DOMContentLoaded", () => {
    // A recruiting site may add its parameters with a ?, even after a #.
    const keys = new URLSearchParams(location.hash.slice(1).replace(/\?(?=[\w.-]+=)/, "&"));
    (keys.get("view") === "design" ? design(keys) : run(keys))
      .catch(report)
      .finally(() => byId("main", HTMLElement).setAttribute("aria-busy", "false"));
  });
}
