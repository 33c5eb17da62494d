// The game.
import { DiskInput, type Held } from "../board/disk-input";
import { carry } from "../carry";
import { download, isTaken, onPress } from "../dom";
import { Cancelled, Engine } from "../engine/engine";
import type { Action, Advised, Description, Game, Length } from "../engine/protocol";
import { defaultLink, type Link } from "../link";
import { notify } from "../notice";
import { resized } from "../puzzle/kinds";
import { Queue } from "../queue";
import type { Origin, Page, View } from "../view";
import { counted, lengthWords, moveWords, pieceWords, sentence } from "../words";
import { Adviser } from "./adviser";
import { AutoPlayer, mostFinishedMoves } from "./auto-player";
import { GameFinder } from "./finder";
import { type Command, commands, type Meaning, meaningOf } from "./keys";
import { RecentGames } from "./recent";
import { gameLink, newGameId } from "./saves";
import type { GameSession } from "./session";
import { allows, part, Stage } from "./stage";
import * as wording from "./instructions";

const moveMs = 340;

/** What the player did in a game, and the worker had not yet answered when the page was left. */
interface Unanswered {
  id: string;
  inputs: Meaning[];
}

/** The Play view: it connects the board, the keys and the buttons to a `GameSession`. */
export class Play implements View {
  private readonly engine: Engine;
  private readonly finder: GameFinder;
  private readonly recent: RecentGames;
  private readonly queue = new Queue();
  private readonly stage = new Stage();
  private readonly board = this.stage.board;
  private readonly adviser = new Adviser(this.queue, () =>
    this.stage.say("Looking for a way. You can play on instead.", "plain"),
  );
  private readonly autoPlayer = new AutoPlayer(this.queue, (running) => {
    part("finish-label").textContent = running ? "Stop" : "Finish it for me";
    if (!running) this.keep();
  });
  private readonly diskInput = new DiskInput(this.board, this.queue, {
    picksCoveredDisks: false,
    lifted: (held) => this.lifted(held),
    putBack: ({ disk }) => this.sayOf(disk, "is back"),
    foundEmpty: (peg) =>
      this.stage.say(
        `Peg ${this.labels[peg] ?? ""} has no ${this.session?.game.puzzle.noun ?? ""} to lift.`,
      ),
    dropped: ({ from }, to) => this.move(from, to),
  });
  /** Unset while the view is closed or opening. */
  private session: GameSession | undefined;
  /** Set while it is opening: the keys that wait for the game. */
  private typedAhead: KeyboardEvent[] | undefined;
  private carried = carry("inputs", (): Unanswered | undefined => this.unanswered);
  /** Set while the game could not be saved. */
  private withdrawWarning: (() => void) | undefined;

  constructor(private readonly page: Page) {
    this.engine = new Engine(page.watcher);
    this.finder = new GameFinder(this.engine);
    this.recent = new RecentGames((game) => {
      this.finder.preferStored(game);
      page.go(game.link, game.id);
    });
    for (const command of commands) part(command).onclick = () => this.command(command);
    onPress(part("recent"), () => this.recent.open(this.session?.id));
    onPress(part("log"), () => this.downloadLog());
    onPress(part("again"), () => this.playAgain());
    onPress(part("next"), () => this.addDisk());
    addEventListener("pagehide", () => this.autoPlayer.stop());
    addEventListener("keydown", (event) => {
      if (!event.defaultPrevented && !isTaken(event)) this.keyed(event);
    });
  }

  linkFor(puzzle: Description): Link {
    return { view: "play", puzzle };
  }

  async open(link: Link, origin: Origin, game?: string): Promise<void> {
    this.typedAhead = [];
    try {
      this.begin(await this.finder.open(link, origin, game));
    } catch (error) {
      if (error instanceof Cancelled) {
        if (this.finder.last) this.begin(this.finder.last.reopen());
        else this.page.go(defaultLink);
      }
      throw error;
    }
  }

  close(): void {
    // Not by `keep`: the address already belongs to what comes next.
    if (this.autoPlayer.running) this.session?.save();
    this.session = this.typedAhead = this.withdrawWarning = undefined;
    this.autoPlayer.stop();
    this.queue.clear();
    this.engine.abandon();
    this.adviser.close();
    this.recent.close();
  }

  private get labels(): readonly string[] {
    return this.session?.game.puzzle.labels ?? [];
  }

  private begin(session: GameSession): void {
    this.session = session;
    const { game, sought } = session;
    const onPeg = this.board.root.contains(document.activeElement);
    this.page.showPuzzle(game.puzzle);
    this.diskInput.release();
    this.stage.build(game);
    this.stage.showScore(game, sought !== null);
    this.stage.say(wording.openingWords(game));
    if (onPeg) this.board.pegs[0]?.focus();
    this.keep();
    const learn = (minimum: Length): Promise<void> => this.learnMinimum(session, minimum);
    if (sought) this.queue.add(() => learn(sought));
    else this.adviser.seekMinimum(game.puzzle.description, learn);
    if (this.carried?.id === session.id) this.carried.inputs.forEach((input) => this.obey(input));
    for (const event of this.typedAhead ?? []) this.keyed(event);
    this.carried = this.typedAhead = undefined;
  }

  private async learnMinimum(session: GameSession, minimum: Length): Promise<void> {
    session.sought = minimum;
    this.stage.showScore(await session.act({ action: "look" }), true);
    if (minimum.outcome === "no_solution") this.stage.say(lengthWords(minimum), "bad");
    else this.stage.sayAgain();
  }

  private showLink(): void {
    if (!this.session) return;
    const { game, id } = this.session;
    this.page.showLink(gameLink(game), { complete: game.linkedMoves !== null, game: id });
  }

  private keep(): void {
    this.session?.save();
    if (this.session?.unsaved) {
      this.withdrawWarning ??= notify(
        "This game is not saved, because the browser's storage is full or turned off. " +
          "Its move log keeps all of it, and removing games in Recent makes room.",
        { label: "Download the log", act: () => this.downloadLog() },
      );
    } else {
      this.withdrawWarning?.();
      this.withdrawWarning = undefined;
    }
    this.showLink();
  }

  private downloadLog(): void {
    download("hanoi-game.jsonl", this.session?.log ?? "");
  }

  private async act(action: Action, duration = moveMs): Promise<Game | undefined> {
    const { session } = this;
    if (!session) return undefined;
    const before = session.game;
    const game = await session.act(action);
    this.stage.showPosition(game, duration);
    this.stage.showScore(game, session.sought !== null);
    if (!this.autoPlayer.running && game.logged !== "") this.keep();
    if (wording.isWin(game) && !before.won) this.board.celebrate();
    return game;
  }

  private lifted({ disk, from }: Held): void {
    this.autoPlayer.stop();
    this.adviser.dropAdvice();
    const legal = this.session?.game.legal ?? [];
    this.board.mark("refused", []);
    this.board.mark(
      "open",
      legal.filter((move) => move[1] === from).map((move) => move[2]),
    );
    this.sayOf(disk, "is lifted. Choose a peg for it", "plain");
  }

  private sayOf(piece: number, rest: string, tone = ""): void {
    const puzzle = this.session?.game.puzzle;
    if (puzzle) this.stage.say(sentence(`${pieceWords(piece, puzzle)} ${rest}`), tone);
  }

  private async move(from: number, to: number): Promise<void> {
    const game = await this.act({ action: "move", from, to });
    if (game?.move) this.stage.say(sentence(`moved ${moveWords(game.move, game.puzzle)}`));
    if (game?.refusal === undefined) return;
    this.board.mark("refused", [to]);
    this.stage.say(sentence(game.refusal), "bad");
  }

  private command(command: Command): void {
    if (command === "finish" && this.autoPlayer.running) return this.stop();
    this.autoPlayer.stop();
    this.queue.add(() => this.carryOut(command), command);
  }

  private async carryOut(command: Command): Promise<void> {
    if (!this.session || !allows(command, this.session.game)) return;
    const { log } = this.session;
    this.diskInput.release();
    this.adviser.dropAdvice();
    if (command === "hint") return this.adviser.seekAdvice(log, 0, (found) => this.hint(found));
    if (command === "finish")
      return this.adviser.seekAdvice(log, mostFinishedMoves, (found) => this.finish(found));
    const game = await this.act({ action: command });
    if (!game?.move) return this.stage.say("Back at the start. Redo brings the moves back.");
    const verb = command === "undo" ? "Took back" : "Moved";
    this.stage.say(`${verb} ${moveWords(game.move, game.puzzle)}.`);
  }

  /** Stops the page's own moves, or its wait for advice. */
  private stop(): void {
    this.autoPlayer.stop();
    this.adviser.dropAdvice();
    this.queue.add(() => this.stage.say("Stopped. It is your move."));
  }

  private async hint({ advice }: Advised): Promise<void> {
    if (advice.move) await this.act({ action: "hinted", move: advice.move });
    this.board.suggest(advice.move);
    const puzzle = this.session?.game.puzzle;
    if (puzzle) this.stage.say(wording.adviceWords(advice, puzzle), advice.move ? "hint" : "bad");
  }

  private async finish({ advice, way }: Advised): Promise<void> {
    if (advice.move === null) return this.hint({ advice, way });
    const left = counted(advice.remaining, "move");
    const rest = this.session?.game.rest.description ?? {};
    if (way.length === 0) {
      this.stage.say("");
      notify(`${left} are too many to play and log one by one.`, {
        label: "Watch them in Learn",
        act: () => this.page.go({ view: "learn", puzzle: rest }),
      });
      return;
    }
    this.stage.say(`Finishing in ${left}…`);
    this.autoPlayer.start(way.length, async (count, duration) => {
      const after = await this.act({ action: "follow", moves: way.splice(0, count) }, duration);
      if (after?.won) this.stage.say("");
      return way.length > 0;
    });
  }

  private playAgain(): void {
    if (!this.session) return;
    this.board.pegs[0]?.focus();
    this.page.go(this.linkFor(this.session.game.puzzle.description), newGameId());
  }

  private addDisk(): void {
    if (!this.session) return;
    const { description } = this.session.game.puzzle;
    part("task").focus();
    this.page.go(
      this.linkFor(resized(description, Number(description.disks) + 1, Number(description.pegs))),
    );
  }

  private keyed(event: KeyboardEvent): void {
    if (!this.session) return void this.typedAhead?.push(event);
    const meaning = meaningOf(event, this.labels);
    if (meaning === undefined) return;
    event.preventDefault();
    if (typeof meaning !== "number" || !event.repeat) this.obey(meaning);
  }

  private obey(meaning: Meaning): void {
    if (typeof meaning === "number") return this.diskInput.choose(meaning);
    if (meaning !== "escape") return this.command(meaning);
    if (this.autoPlayer.running || this.adviser.seeking) this.stop();
    this.diskInput.cancel();
  }

  private get unanswered(): Unanswered | undefined {
    if (!this.session) return this.carried;
    const inputs = this.queue.inputs as Meaning[];
    const { source } = this.diskInput;
    if (inputs.length === 0) return undefined;
    return { id: this.session.id, inputs: source === undefined ? inputs : [source, ...inputs] };
  }
}
