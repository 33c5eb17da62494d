#include "hanoi/game.hpp"

#include <algorithm>
#include <mutex>

#include "base/encoding.hpp"
#include "game/hint_provider.hpp"
#include "game/history.hpp"
#include "hanoi/error.hpp"
#include "notation/fault_text.hpp"

namespace hanoi {

using game::clamped;

struct Game::State {
    State(const Puzzle& puzzle, Labels names, Budget allowed)
        : history(puzzle), labels(std::move(names)), budget(std::move(allowed)) {
        if (labels.pegs() != puzzle.pegs()) throw InputError("a game needs one label a peg");
        log = game::opening_line(puzzle, labels);
    }

    /// Takes the minimum and the hints from this solution of the whole puzzle.
    void adopt(Solution solution) {
        minimum = static_cast<const Answer&>(solution);
        hint_provider.emplace(std::move(solution), budget);
        for (const Move& move : history.standing()) hint_provider->moved(move);
    }

    /// Searches when first called, so that starting, resuming and moving never wait.
    void solve_once() {
        const std::scoped_lock lock(solving);
        if (!hint_provider) adopt(game::solve_in_a_moment(history.puzzle(), budget));
    }

    /// As `History::apply`, with the hints kept in step.
    bool apply(const game::Event& event) {
        if (!hint_provider) return history.apply(event);
        const std::span<const Move> before = history.standing();
        if (event.action == game::Action::restart) {
            std::for_each(before.rbegin(), before.rend(),
                          [&](const Move& move) { hint_provider->moved(game::reversed(move)); });
        }
        if (!history.apply(event)) return false;
        if (event.action == game::Action::undo) hint_provider->moved(game::reversed(event.move));
        if (history.standing().size() > before.size()) hint_provider->moved(event.move);
        return true;
    }

    void record(game::Action action, const Move& move, Fault fault = Fault::none,
                bool linked = false) {
        const game::Event event{action, now, move, linked};
        apply(event);
        log += game::event_line(event, name(fault), history.puzzle().variant());
    }

    Advice record(game::Action action, Advice advice) {
        if (advice.move) record(action, *advice.move);
        return advice;
    }

    game::History history;
    Labels labels;
    Budget budget;
    std::mutex solving;  // `minimum` is const, so several threads may call it at once.
    Answer minimum;
    std::optional<game::HintProvider> hint_provider;
    std::string log;
    std::uint64_t now = 0;
};

Game::Game(std::unique_ptr<State> state) : state_(std::move(state)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game::Game(const Puzzle& puzzle, const Labels& labels, const Budget& budget)
    : Game(std::make_unique<State>(puzzle, labels, budget)) {}

std::optional<Game> Game::random(const GenerateOptions& options, const Labels& labels) {
    GenerateOptions one = options;
    one.count = 1;
    const Generated generated = generate(one);
    if (generated.outcome != Outcome::done) return std::nullopt;
    const Puzzle& puzzle = generated.puzzles.front().puzzle;
    const Natural& minimum = generated.puzzles.front().minimum;
    // The search that proved the minimum was affordable once, so it is again for the moves.
    const Solution solution = solve(puzzle, {Method::automatic, false, options.budget});
    Game made(puzzle, labels, options.budget);
    made.state_->adopt(solution);
    made.state_->minimum = {Outcome::done, solution.method, minimum, true, minimum};
    return made;
}

Game Game::resume(std::string_view log, const Description& expected, const Budget& budget) {
    std::string text;  // Not by `decode`: a log that a power cut ended may end in NULs.
    Decoder("", save_as_utf8).add(log, true, text);
    const game::Log read = game::read_log(text, expected);
    Game resumed(read.puzzle, read.labels, budget);
    State& state = *resumed.state_;
    for (const game::Entry& entry : read.entries) {
        if (state.apply(entry.event)) continue;
        const Fault fault = state.history.fault_in(entry, text);
        game::reject_line(text, entry.text,
                          fault_text(fault, entry.event.move, resumed.board(), read.labels));
    }
    state.log = std::string(read.whole) + '\n';
    state.now = state.history.tally().milliseconds;
    return resumed;
}

const Puzzle& Game::puzzle() const { return state_->history.puzzle(); }
const Labels& Game::labels() const { return state_->labels; }
const Board& Game::board() const { return state_->history.board(); }
bool Game::won() const { return puzzle().is_goal(board().position()); }
std::span<const Move> Game::moves() const { return state_->history.standing(); }
bool Game::can_redo() const { return state_->history.to_redo().has_value(); }
const GameTally& Game::tally() const { return state_->history.tally(); }
const std::string& Game::log() const { return state_->log; }

std::size_t Game::moves_by(Mover mover) const {
    const std::span<const Mover> movers = state_->history.movers();
    return static_cast<std::size_t>(std::count(movers.begin(), movers.end(), mover));
}

const Answer& Game::minimum() const {
    state_->solve_once();
    return state_->minimum;
}

void Game::set_time(std::uint64_t milliseconds) {
    constexpr std::uint64_t largest_in_json = (std::uint64_t{1} << 53U) - 1;
    state_->now = std::min(std::max(state_->now, milliseconds), largest_in_json);
}

std::optional<Refusal> Game::play(const Move& move, Mover mover) {
    const Move tried = state_->history.meant(clamped(move));
    const Fault fault = board().judge(tried);
    if (fault == Fault::none) {
        const game::Action action =
            mover == Mover::player ? game::Action::move : game::Action::assist;
        state_->record(action, tried, fault, mover == Mover::link);
        return std::nullopt;
    }
    state_->record(game::Action::refused, tried, fault);
    return Refusal{fault, fault_text(fault, tried, board(), labels())};
}

std::optional<Refusal> Game::play(int from, int to, Mover mover) {
    // For an empty source, disk 1 stands in, so that the board finds the true fault.
    const bool is_peg = from >= 0 && from < puzzle().pegs();
    return play({is_peg ? std::max(board().top(from), 1) : 1, from, to}, mover);
}

std::optional<Move> Game::undo() {
    const std::optional<Move> move = state_->history.to_undo();
    if (move) state_->record(game::Action::undo, *move);
    return move;
}

std::optional<Move> Game::redo() {
    const std::optional<Move> move = state_->history.to_redo();
    if (move) state_->record(game::Action::redo, *move);
    return move;
}

bool Game::restart() {
    if (moves().empty()) return false;
    state_->record(game::Action::restart, Move{});
    return true;
}

Advice Game::advice() {
    state_->solve_once();
    return state_->hint_provider->advise(puzzle().from(board().position()));
}

Advice Game::hint() { return state_->record(game::Action::hint, advice()); }
void Game::log_hint(const Move& move) { state_->record(game::Action::hint, clamped(move)); }
Advice Game::assist() { return state_->record(game::Action::assist, advice()); }

}  // namespace hanoi
