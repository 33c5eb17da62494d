import { carry } from "../carry";
import { download } from "../dom";
import { type Engine, Refused } from "../engine/engine";
import type { Description } from "../engine/protocol";
import { type Link, samePuzzle } from "../link";
import { notify } from "../notice";
import type { Origin } from "../view";
import { sentence } from "../words";
import { isWhole, newGameId, replayOldGames, type SavedGame, savedGames } from "./saves";
import { GameSession } from "./session";

/** A game that comes before what storage holds under its id. */
interface Carried {
  id: string;
  puzzle: Description;
  log: string;
  unsaved: boolean;
}

function reportDamage(text: string, cause: string): void {
  notify(`A saved game of this puzzle is damaged, and was left as it is. ${sentence(cause)}`, {
    label: "Download it",
    act: () => download("hanoi-damaged-game.json", text),
  });
}

/** The latest, with those in which no move stands after the others. */
function unfinished(games: SavedGame[]): SavedGame[] {
  return games.filter(({ won }) => !won).sort((a, b) => Math.sign(b.moves) - Math.sign(a.moves));
}

/** Decides which game a link or an entry of the history means, and opens it. It stores nothing. */
export class GameFinder {
  /** The game that this tab showed last. */
  last: GameSession | undefined;
  /** The tab's own games by id. Another tab may have gone on with them in storage. */
  private readonly opened = new Map<string, GameSession>();
  private carried: Carried | undefined = carry("game", () => {
    const { last } = this;
    return last
      ? { id: last.id, puzzle: last.game.puzzle.description, log: last.log, unsaved: last.unsaved }
      : this.carried;
  });

  constructor(private readonly engine: Engine) {}

  /** Throws Refused if the link is damaged. */
  async open(link: Link, origin: Origin, id?: string): Promise<GameSession> {
    // Its id may have changed since it was opened.
    if (this.last) this.opened.set(this.last.id, this.last);
    const { description } = await this.engine.ask("describe", { puzzle: link.puzzle });
    await replayOldGames(this.engine);
    const found =
      id === undefined
        ? await this.meantBy({ ...link, puzzle: description }, origin)
        : await this.withId(id, description);
    this.last =
      found ?? (await GameSession.start(this.engine, id ?? newGameId(), description, link.moves));
    this.opened.set(this.last.id, this.last);
    this.carried = undefined;
    return this.last;
  }

  /** Makes the next opening of this game show it as it is stored, whichever tab stored it. */
  preferStored({ id, link, log }: SavedGame): void {
    this.carried = { id, puzzle: link.puzzle, log, unsaved: false };
  }

  private async withId(id: string, puzzle: Description): Promise<GameSession | undefined> {
    const { carried } = this;
    if (carried?.id === id) {
      const resumed = await this.resume({ ...carried, text: carried.log }, puzzle);
      if (resumed && carried.unsaved) resumed.unsaved = true;
      return resumed;
    }
    const own = this.opened.get(id);
    if (own) return own.reopen();
    const saved = savedGames().find((game) => game.id === id);
    if (saved && isWhole(saved)) return this.resume(saved, puzzle);
    if (saved) reportDamage(saved.text, saved.cause);
    return undefined;
  }

  private async meantBy(link: Link, origin: Origin): Promise<GameSession | undefined> {
    const ofPuzzle = (puzzle?: Description): boolean => samePuzzle(puzzle ?? {}, link.puzzle);
    const { last, carried } = this;
    if (origin === "page" && ofPuzzle(last?.game.puzzle.description)) return last?.reopen();
    if (origin === "page" && carried && ofPuzzle(carried.puzzle))
      return this.withId(carried.id, link.puzzle);
    const all = savedGames();
    const games = all
      .filter(isWhole)
      .filter((game) => origin === "no link" || ofPuzzle(game.link.puzzle));
    const meant = link.moves
      ? games.filter((game) => game.link.moves === link.moves)
      : unfinished(games);
    for (const game of meant) {
      const resumed = await this.resume(game, game.link.puzzle);
      if (resumed) return resumed;
    }
    for (const game of all) {
      if (!isWhole(game) && ofPuzzle(game.puzzle)) reportDamage(game.text, game.cause);
    }
    return undefined;
  }

  private async resume(
    { id, log, text }: Pick<SavedGame, "id" | "log" | "text">,
    puzzle: Description,
  ): Promise<GameSession | undefined> {
    try {
      return await GameSession.resume(this.engine, id, puzzle, log);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      reportDamage(text, error.message);
      return undefined;
    }
  }
}
