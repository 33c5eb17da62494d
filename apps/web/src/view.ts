// What the page and its four views know of each other.
import type { Watcher } from "./engine/engine";
import type { Description, Puzzle } from "./engine/protocol";
import type { Link } from "./link";

/** Where a link came from: the address, the lack of any there, or the page's own controls. */
export type Origin = "address" | "no link" | "page";

export interface View {
  /** Throws Refused if the link is damaged. `game` is the id of the game to show in Play. */
  open(link: Link, origin: Origin, game?: string): Promise<void>;
  /** Stops whatever is running. */
  close(): void;
  /** The link that returns to this view, now that this puzzle is the chosen one. */
  linkFor(puzzle: Description): Link;
}

export interface Page {
  readonly watcher: Watcher;
  /** Opens a link as a new entry of the history. */
  go(link: Link, game?: string): void;
  showPuzzle(puzzle: Puzzle): void;
  /** Puts what is shown in the address. `complete` is false if it was too long to fit. */
  showLink(link: Link, state: { complete: boolean; game?: string }): void;
}
