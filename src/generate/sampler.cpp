// Large spaces. For an exact distance, find a pair at least that far apart, and cut a piece of the
// right length out of a shortest path between them.
#include <algorithm>

#include "generate/pairs.hpp"
#include "hanoi/solve.hpp"

namespace hanoi::generation {
namespace {

constexpr int climbing_steps = 64;

std::vector<std::uint8_t> pegs_of(const Position& position) {
    std::vector<std::uint8_t> peg_of(position.disks());
    for (int disk = 1; disk <= position.disks(); ++disk) {
        peg_of[disk - 1] = static_cast<std::uint8_t>(position.peg_of(disk));
    }
    return peg_of;
}

}  // namespace

Position gathered(const Position& position, int disks, int peg) {
    std::vector<std::uint8_t> peg_of = pegs_of(position);
    std::fill_n(peg_of.begin(), disks, static_cast<std::uint8_t>(peg));
    return {position.pegs(), std::move(peg_of)};
}

Sampler::Sampler(const GenerateOptions& options, SeededRandom& rng)
    : options_(&options),
      rng_(&rng),
      connected_(options.rules.strongly_connected()),
      workers_(options.budget) {}

/// Without a distance, no random number depends on a search, so the searches can run side by side.
void Sampler::draw_ahead(std::uint64_t count) {
    const int disks = options_->disks;
    // Where some peg cannot reach another, two wholly random positions are seldom joined.
    const int most = std::min(disks, 2 * options_->rules.pegs());
    while (ahead_.size() < std::min<std::uint64_t>(count, workers_.round_size())) {
        ahead_.push_back(
            {random_ends(connected_ ? disks : 1 + static_cast<int>(rng_->below(most))), {}});
    }
    // The first failure ends the run, so it spares the pairs after it their turn alone.
    std::optional<Outcome> failure;
    workers_.run(ahead_.size(), [&](const search::Workers::Turn& turn) {
        if (turn.on_caller) check_budget();
        Drawn& drawn = ahead_[turn.item];
        drawn.outcome = turn.alone ? failure.value_or(Outcome::done) : Outcome::done;
        if (drawn.outcome != Outcome::done) return false;
        try {
            drawn.moves = measure(*options_, drawn.puzzle, *turn.budget);
        } catch (const Unproven& stop) {
            drawn.outcome = stop.outcome;
            if (turn.alone) failure = stop.outcome;
        }
        return drawn.outcome == Outcome::done;
    });
}

std::optional<GeneratedPuzzle> Sampler::draw(std::uint64_t wanted) {
    if (!options_->distance) {
        if (ahead_.empty()) draw_ahead(wanted);
        Drawn drawn = std::move(ahead_.front());
        ahead_.pop_front();
        if (drawn.outcome != Outcome::done) throw Unproven{drawn.outcome};
        if (drawn.moves.value_or(0) == 0) return std::nullopt;
        return GeneratedPuzzle{std::move(drawn.puzzle), *drawn.moves};
    }
    const std::optional<GeneratedPuzzle> far = far_pair();
    if (!far) return std::nullopt;
    return options_->rules.pegs() == 3 ? cut_from_path(*far) : shorten_by_moves(*far);
}

/// Checks the time limit and reports progress for the whole run. Each search knows only its own
/// time, and most end before their first report.
void Sampler::check_budget() {
    const Budget& budget = options_->budget;
    Progress progress;
    progress.seconds = std::chrono::duration<double>(Clock::now() - began_).count();
    if (budget.seconds && progress.seconds > *budget.seconds) throw Unproven{Outcome::out_of_time};
    if (!budget.on_progress || progress.seconds < last_report_ + 0.1) return;
    last_report_ = progress.seconds;
    if (!budget.on_progress(progress)) throw Unproven{Outcome::cancelled};
}

std::optional<GeneratedPuzzle> Sampler::measured(Position start, Position goal) {
    check_budget();
    Puzzle puzzle(options_->rules, std::move(start), std::move(goal));
    const std::optional<Natural> moves = measure(*options_, puzzle, options_->budget);
    if (!moves) return std::nullopt;
    return GeneratedPuzzle{std::move(puzzle), *moves};
}

/// The position with so many of its smallest disks on random pegs.
Position Sampler::randomized(const Position& position, int disks) {
    std::vector<std::uint8_t> peg_of = pegs_of(position);
    for (int i = 0; i < disks; ++i) {
        peg_of[i] = static_cast<std::uint8_t>(rng_->below(position.pegs()));
    }
    return {position.pegs(), std::move(peg_of)};
}

/// A random pair that differs in at most so many of the smallest disks.
Puzzle Sampler::random_ends(int disks) {
    const Rules& rules = options_->rules;
    if (options_->goal) return {rules, randomized(*options_->goal, disks), *options_->goal};
    const int all = options_->disks;
    const Position start =
        options_->start ? *options_->start : randomized(Position::tower(all, rules.pegs(), 0), all);
    return {rules, start, randomized(start, disks)};
}

/// Finds a pair at least the wanted distance apart. It randomises more disks at each attempt, so
/// that the pair is not much farther apart than it need be.
std::optional<GeneratedPuzzle> Sampler::far_pair() {
    const Natural& target = *options_->distance;
    const int all = options_->disks;
    const bool three = options_->rules.pegs() == 3;
    // Fewer disks have too few positions.
    int disks = std::min(all, three ? static_cast<int>(target.bit_width() * 5 / 8) : 0);
    if (three && connected_ && rng_->below(4) == 0) {
        disks += static_cast<int>(rng_->below(all - disks + 1));
    }
    const int most = connected_ ? all : std::min(all, disks + 4 * options_->rules.pegs());
    for (int tries_with_most = 0; tries_with_most < 4;) {
        const Puzzle ends = random_ends(disks);
        auto pair = measured(ends.start(), ends.goal());
        if (pair && pair->minimum >= target) return pair;
        if (disks == most) ++tries_with_most;
        disks = std::min(most, disks + 1 + (three ? disks / 16 : 0));
    }
    return connected_ ? hill_climb() : std::nullopt;
}

/// For distances near the diameter, which random pairs seldom reach. It starts from the towers that
/// are farthest apart, and moves ever smaller groups of the smallest disks to other pegs, keeping
/// each change that leaves the pair far enough apart.
std::optional<GeneratedPuzzle> Sampler::hill_climb() {
    const GenerateOptions& options = *options_;
    const int pegs = options.rules.pegs();
    std::optional<GeneratedPuzzle> best;
    const auto consider = [&](const Position& start, const Position& goal, int odds) {
        auto pair = measured(start, goal);
        const Natural enough = best ? std::min(best->minimum, *options.distance) : 0;
        const bool gain = !best || (enough < *options.distance && pair->minimum > enough);
        if (gain || (pair->minimum >= enough && rng_->below(odds) == 0)) best = std::move(pair);
    };
    int considered = 0;
    for (int from = 0; from < (options.start ? 1 : pegs); ++from) {
        for (int to = 0; to < (options.goal ? 1 : pegs); ++to) {
            consider(options.start.value_or(Position::tower(options.disks, pegs, from)),
                     options.goal.value_or(Position::tower(options.disks, pegs, to)), ++considered);
        }
    }
    const int steps = std::min(options.disks, climbing_steps);
    for (int step = 0; step < steps; ++step) {
        const bool at_start = options.goal || (!options.start && rng_->below(2) == 0);
        const int disks = options.disks - step * options.disks / steps;
        const int first = static_cast<int>(rng_->below(pegs));
        const Puzzle pair = best->puzzle;
        for (int i = 0; i < (best->minimum < *options.distance ? pegs : 1); ++i) {
            const int peg = (first + i) % pegs;
            consider(at_start ? gathered(pair.start(), disks, peg) : pair.start(),
                     at_start ? pair.goal() : gathered(pair.goal(), disks, peg), 1);
        }
    }
    return best->minimum >= *options.distance ? best : std::nullopt;
}

/// Three pegs. Of equally short paths this follows the one on which the larger disks move least,
/// which is the three-peg method's rule; the tests pin it.
GeneratedPuzzle Sampler::cut_from_path(const GeneratedPuzzle& far) {
    const Natural& target = *options_->distance;
    const Natural spare = far.minimum - target;
    Natural skip = options_->goal ? spare : 0;
    if (!options_->start && !options_->goal) skip = rng_->up_to(spare);
    const Plan plan = solve(far.puzzle, {Method::three_peg, false, {}}).plan;
    return {{options_->rules, plan.position_after(skip), plan.position_after(skip + target)},
            target};
}

/// More pegs: brings a free end nearer by one random move at a time.
GeneratedPuzzle Sampler::shorten_by_moves(GeneratedPuzzle far) {
    const bool at_start = !options_->start;
    const Rules rules = at_start ? options_->rules : options_->rules.reversed();
    while (far.minimum > *options_->distance) {
        const Puzzle pair = far.puzzle;
        const Board board(rules, at_start ? pair.start() : pair.goal());
        std::vector<Move> moves = board.legal_moves();
        std::sort(moves.begin(), moves.end(), [](const Move& a, const Move& b) {
            return std::pair(a.from, a.to) < std::pair(b.from, b.to);
        });
        const int differing = pair.stripped().disks();
        // One of the moves starts a shortest path, and none of those moves a larger disk.
        for (const Natural before = far.minimum; far.minimum == before;) {
            const Move move = rng_->take(moves);
            if (move.disk > differing) continue;
            Board after = board;
            after.play(move);
            auto next = at_start ? measured(after.position(), pair.goal())
                                 : measured(pair.start(), after.position());
            if (next && next->minimum < before) far = std::move(*next);
        }
    }
    return far;
}

}  // namespace hanoi::generation
