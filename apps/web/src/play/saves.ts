// Games in the browser's storage: one entry a game, so that no game can harm another.
// docs/web.md describes the format; old entries must go on working.
import { type Engine, Refused } from "../engine/engine";
import type { Description, Game } from "../engine/protocol";
import { type Link, readLink, writeLink } from "../link";
import { storedKeys } from "../storage";
import { quoted } from "../words";

const version = 2;
const prefix = "hanoi-game:";
const mostWon = 20;

/** What is known of a game without replaying its log. The link has its moves, if they fit. */
interface Summary {
  link: string;
  moves: number;
  won: boolean;
}

interface Stored {
  id: string;
  /** The entry as it is stored. */
  text: string;
  time: number;
}

export interface SavedGame extends Stored, Omit<Summary, "link"> {
  link: Link;
  log: string;
}

export interface DamagedGame extends Stored {
  cause: string;
  /** Unset if not even that can be read. */
  puzzle: Description | undefined;
}

/** Version 1 has no summary, so each of its entries is replayed once. The key is the entry's text. */
const replayed = new Map<string, Summary | Refused>();

export function newGameId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

export function gameLink({ puzzle, linkedMoves }: Game): Link {
  return { view: "play", puzzle: puzzle.description, moves: linkedMoves ?? "" };
}

function summaryOf(game: Game): Summary {
  return { link: writeLink(gameLink(game)), moves: game.moves, won: game.won };
}

/** False if the browser's settings forbid it. */
export function hasStorage(): boolean {
  try {
    return localStorage instanceof Storage;
  } catch {
    return false;
  }
}

/** The entries of all games, or of the one with this id. */
function storedTexts(id?: string): [id: string, text: string][] {
  return storedKeys(prefix)
    .filter((key) => id === undefined || key === prefix + id)
    .map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? ""]);
}

function fieldsOf(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

function puzzleIn(link: unknown): Description | undefined {
  try {
    return readLink(String(link)).puzzle;
  } catch {
    return undefined;
  }
}

/** The log itself is for the library to judge. */
function read(id: string, text: string): SavedGame | DamagedGame {
  const fields = fieldsOf(text);
  const stored = { id, text, time: Number(fields.time) || 0 };
  // In version 1, a game's id is the link to its puzzle.
  const damaged = (cause: string): DamagedGame => ({
    ...stored,
    cause,
    puzzle: puzzleIn(fields.link ?? id),
  });
  if (typeof fields.version === "number" && fields.version > version) {
    const found = quoted(String(fields.version));
    return damaged(`it has version ${found}, but this page reads versions 1 and ${version}`);
  }
  const summary = fields.version === version ? fields : replayed.get(text);
  if (summary instanceof Refused) return damaged(summary.message);
  const { link, moves, won } = summary ?? {};
  const { log } = fields;
  const counts = typeof moves === "number" && Number.isInteger(moves) && typeof won === "boolean";
  if (typeof log !== "string" || !counts || !puzzleIn(link))
    return damaged("it holds no game's log");
  return { ...stored, link: readLink(String(link)), moves, won, log };
}

/** Makes the entries of version 1 readable, and changes nothing in storage. */
export async function replayOldGames(engine: Engine): Promise<void> {
  for (const [id, text] of storedTexts()) {
    const puzzle = puzzleIn(id);
    if (!puzzle || replayed.has(text)) continue;
    const { version: found, log } = fieldsOf(text);
    if (found !== 1 || typeof log !== "string") continue;
    try {
      replayed.set(text, summaryOf(await engine.ask("resume", { puzzle, log, minimum: null })));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      replayed.set(text, error);
    }
  }
}

/** The latest first. */
export function savedGames(): (SavedGame | DamagedGame)[] {
  return storedTexts()
    .map(([id, text]) => read(id, text))
    .sort((a, b) => b.time - a.time);
}

export function isWhole(game: SavedGame | DamagedGame): game is SavedGame {
  return "log" in game;
}

export function remove({ id }: Stored): void {
  localStorage.removeItem(prefix + id);
}

/** Returns whether the browser took it. */
export function put({ id, text }: Pick<Stored, "id" | "text">): boolean {
  try {
    localStorage.setItem(prefix + id, text);
    return true;
  } catch {
    return false;
  }
}

/** Only these are ever deleted unasked. The latest first. */
function wonBesides(id: string): SavedGame[] {
  return savedGames()
    .filter(isWhole)
    .filter((game) => game.won && game.id !== id);
}

/** Won games make room, the oldest first. If all of them together cannot, they stay. */
function putMakingRoom(entry: Pick<Stored, "id" | "text">, spared: string): boolean {
  if (put(entry)) return true;
  const won = wonBesides(spared).reverse();
  for (const game of won) {
    remove(game);
    if (put(entry)) return true;
  }
  won.forEach(put);
  return false;
}

/** Whether a later state of a game can replace an entry with no loss of its moves or its win. */
function supersedes(later: Summary, log: string, entry: SavedGame | DamagedGame): boolean {
  if (!isWhole(entry) || !log.startsWith(entry.log)) return false;
  const sameWin = later.won && later.moves === entry.moves && later.link === writeLink(entry.link);
  return !entry.won || sameWin;
}

/**
 * Returns the id under which the game is now stored, or nothing if the browser has no room. It is a
 * new id if another tab has gone on with the game, or if the game goes on from a win.
 */
export function save(id: string, game: Game, log: string): string | undefined {
  const summary = summaryOf(game);
  const isFree = storedTexts(id).every(([, text]) => supersedes(summary, log, read(id, text)));
  const entry = {
    id: isFree ? id : newGameId(),
    text: JSON.stringify({ version, time: Date.now(), ...summary, log }),
  };
  if (!putMakingRoom(entry, id)) return undefined;
  if (game.won) {
    // Undo and redo lead to the same win again, which is listed once.
    let kept = 1;
    for (const other of wonBesides(entry.id)) {
      if (supersedes(summary, log, other) || ++kept > mostWon) remove(other);
    }
  }
  return entry.id;
}
