import { byId, download, enable, html, onPress } from "../dom";
import { counted, sentence } from "../words";
import { type DamagedGame, isWhole, put, remove, type SavedGame, savedGames } from "./saves";
import { puzzleWords } from "./instructions";

function when(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

function lines(game: SavedGame | DamagedGame, shown: boolean): [string, string] {
  if (!isWhole(game)) return ["Download a damaged game", sentence(game.cause)];
  const moves = counted(game.moves, "move");
  const state = game.won ? `Solved in ${moves}` : `Unfinished after ${moves}`;
  return [puzzleWords(game.link.puzzle), `${state} · ${shown ? "open now" : when(game.time)}`];
}

/** The dialog that lists the saved games, to open or remove one. */
export class RecentGames {
  private readonly dialog = byId("recent", HTMLDialogElement);

  constructor(private readonly chosen: (game: SavedGame) => void) {
    byId("recent-close", HTMLButtonElement).onclick = () => this.close();
  }

  /** `shown` is the id of the game on the board. */
  open(shown: string | undefined): void {
    const rows = savedGames().map((game) => this.row(game, game.id === shown));
    byId("recent-list", HTMLElement).replaceChildren(...rows);
    byId("recent-note", HTMLElement).textContent =
      rows.length > 0
        ? "Games are kept in this browser only."
        : "None yet. A game is kept here from its first move.";
    this.dialog.showModal();
  }

  close(): void {
    this.dialog.close();
  }

  private row(game: SavedGame | DamagedGame, shown: boolean): HTMLElement {
    const [title, detail] = lines(game, shown);
    const [name, note] = [html("strong", {}, title), html("span", {}, detail)];
    const open = html("button", { class: "choice" }, name, note);
    onPress(open, () =>
      isWhole(game) ? this.chosen(game) : download("hanoi-damaged-game.json", game.text),
    );
    const toggle = html("button", { class: "quiet" }, "Remove");
    let kept = true;
    onPress(toggle, () => {
      if (kept) remove(game);
      kept = !kept && put(game);
      enable(open, kept);
      toggle.textContent = kept ? "Remove" : "Restore";
    });
    return html("li", {}, open, toggle);
  }
}
