#include "draw/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "solve/methods.hpp"
#include "solve/quick.hpp"

namespace hanoi::draw {
namespace {

Natural moves_shown(const Limit& limit, const Natural& length, const DrawOptions& options) {
    if (!limit.stretches) return length;
    const Natural rest = length - std::min(length, options.skip);
    return options.take ? std::min(rest, *options.take) : rest;
}

bool shows_short_stretch(const Limit& limit, const DrawOptions& options) {
    return limit.stretches && options.take && *options.take <= limit.moves;
}

/// What is known about the length at once: `auto` and `search` get a twentieth of a second.
Answer quick_count(const Puzzle& puzzle, const SolveOptions& solver) {
    constexpr std::uint64_t work = 3'000'000;
    const bool classic = classic_run(solver.method) != nullptr;
    if (classic || solver.method == Method::frame_stewart || solver.method == Method::blocks ||
        solver.method == Method::abstraction) {
        return count(puzzle, {solver.method, false, solver.budget});
    }
    return count_within(puzzle, work, solver.budget);
}

/// Guesses how many disks take a given number of moves. With four pegs or more, the logarithm of a
/// length is about linear in the square root of the disks, so two counts give a good guess.
class SizeGuesser {
public:
    explicit SizeGuesser(const Natural& moves) : wanted_(log_of(moves)) {}

    void add(int disks, const Natural& moves) {
        points_.push_back({std::sqrt(disks), log_of(moves)});
    }

    /// A size from `least` to `most`. Small ones come first, since they are the quickest to count.
    [[nodiscard]] int next(int least, int most) const {
        const auto known = static_cast<int>(points_.size());
        if (known < 2) return std::min(least + 3, most);
        const Point& a = points_[known - 2];
        const Point& b = points_[known - 1];
        if (known > 5 || a.y == b.y) return (least + most) / 2;
        const double root = std::max(0.0, b.x + (wanted_ - b.y) * (b.x - a.x) / (b.y - a.y));
        return static_cast<int>(std::clamp<double>(root * root, least, most));
    }

private:
    struct Point {
        double x;
        double y;
    };

    static double log_of(const Natural& moves) {
        return std::log1p(static_cast<double>(moves.saturated()));
    }

    double wanted_;
    std::vector<Point> points_;
};

/// The puzzle loses its largest disks until a solution that is found at once fits.
int largest_size(const Limit& limit, const Puzzle& puzzle, const DrawOptions& options,
                 const SolveOptions& solver) {
    int most = std::min(limit.disks, puzzle.disks() - 1);
    if (limit.moves == 0 || shows_short_stretch(limit, options)) return most;
    int works = 0;
    SizeGuesser guesser(limit.moves + (limit.stretches ? options.skip : 0));
    // Without a formula, a count of more than a few disks takes up to a quarter of a second.
    const bool formula = puzzle.pegs() == min_pegs || fits(Method::frame_stewart, puzzle);
    for (int slow_counts = 0; works < most && slow_counts < 3;) {
        const int disks = guesser.next(works + 1, most);
        if (!formula && disks > 8) ++slow_counts;
        const Puzzle smaller(puzzle.rules(), puzzle.start().smallest(disks),
                             puzzle.goal().smallest(disks));
        const std::optional<Natural> moves =
            fits(solver.method, smaller) ? quick_count(smaller, solver).moves : std::nullopt;
        guesser.add(disks, moves.value_or(UINT64_MAX));
        if (moves && moves_shown(limit, *moves, options) <= limit.moves) {
            works = disks;
        } else {
            most = disks - 1;
        }
    }
    return works;
}

/// The length of a solution, if it is plain at once that no solution we can find would fit. A
/// longer search seldom takes off as much as half.
std::optional<Natural> hopeless_length(const Limit& limit, const Puzzle& puzzle,
                                       const DrawOptions& options, const SolveOptions& solver) {
    hanoi::require_fit(solver.method, puzzle);
    const Answer quick = quick_count(puzzle, solver);
    if (!quick.moves) return std::nullopt;
    const Natural at_best = std::max(quick.lower_bound, *quick.moves / 2);
    return moves_shown(limit, at_best, options) > limit.moves ? quick.moves : std::nullopt;
}

[[noreturn]] void refuse_disks(const Limit& limit, int disks, int largest) {
    throw InputError(fmt::format("{} are too many for {}: {}", counted(disks, "disk"),
                                 limit.picture, largest_size_text(largest)));
}

}  // namespace

int most_disks(int pegs, std::uint64_t positions) {
    int disks = 0;
    for (; positions >= static_cast<std::uint64_t>(pegs); positions /= pegs) ++disks;
    return disks;
}

// With more pegs the edges cross, so fewer positions can be told apart.
Limit graph_limit(int pegs) {
    return {"a graph in SVG (a .dot file holds more)", most_disks(pegs, pegs == 3 ? 2187 : 256)};
}

Limit dot_limit(int pegs) { return {"a graph in DOT", most_disks(pegs, 7000)}; }

std::string largest_size_text(int disks) {
    return "the largest size that works is " + counted(disks, "disk");
}

void require_disks_fit(const Limit& limit, int disks) {
    if (disks > limit.disks) refuse_disks(limit, disks, limit.disks);
}

void require_fit(const Limit& limit, const Puzzle& puzzle, const Solution* solution,
                 const DrawOptions& options, const SolveOptions& solver) {
    const bool variant = puzzle.variant() != nullptr;
    if (variant && !limit.variants) {
        throw InputError(
            fmt::format("{} is drawn only for the classic disks; position, steps, animation and "
                        "layers fit any puzzle",
                        limit.picture.substr(0, limit.picture.find(" in SVG"))));
    }
    if (puzzle.disks() > limit.disks) {
        refuse_disks(limit, puzzle.disks(),
                     variant ? limit.disks : largest_size(limit, puzzle, options, solver));
    }
    if (limit.moves == 0 || shows_short_stretch(limit, options)) return;
    const std::optional<Natural> length = solution != nullptr
                                              ? solution->plan.length()
                                              : hopeless_length(limit, puzzle, options, solver);
    const Natural shown = moves_shown(limit, length.value_or(0), options);
    if (shown <= limit.moves) return;
    std::string advice = variant ? "use fewer pieces"
                                 : largest_size_text(largest_size(limit, puzzle, options, solver));
    if (limit.stretches) {
        const std::string range = fmt::format("--take {} shows a stretch", limit.moves);
        advice = options.skip == 0 ? advice + ", or " + range : range;
    }
    throw InputError(fmt::format("{} are too many for {}, which holds {}: {}",
                                 counted(shown, "move"), limit.picture, grouped(limit.moves),
                                 advice));
}

void require_worksheet_fits(std::uint64_t puzzles, int disks, int pegs) {
    constexpr std::uint64_t most_puzzles = 100;
    constexpr int most_pegs = 8;
    require_disks_fit(worksheet_limit, disks);
    if (pegs > most_pegs) {
        throw InputError(fmt::format("{} pegs are too many for a worksheet, which has room for {}",
                                     pegs, most_pegs));
    }
    if (puzzles < 1 || puzzles > most_puzzles) {
        throw InputError(fmt::format("a worksheet holds 1 to {} puzzles, not {}", most_puzzles,
                                     grouped(puzzles)));
    }
}

void require_plan(const Puzzle& puzzle, const Solution& solution) {
    if (solution.outcome != Outcome::done) throw InputError("there is no solution to draw");
    const Plan& plan = solution.plan;
    if (plan.start() != puzzle.start() || !puzzle.is_goal(plan.position_after(plan.length()))) {
        throw InputError("the solution is for another puzzle");
    }
}

void require_classic(const Puzzle& puzzle, std::string_view picture) {
    if (is_classic_puzzle(puzzle)) return;
    throw InputError(
        fmt::format("{} needs three pegs and the classic {}, from tower to tower; position, steps, "
                    "animation{} and layers fit any puzzle",
                    picture, puzzle.variant() != nullptr ? "disks" : "rules",
                    puzzle.variant() != nullptr ? "" : ", graph"));
}

}  // namespace hanoi::draw
