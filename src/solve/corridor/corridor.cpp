// Divides the work into rounds. In each round every strategy makes one pass, and those passes run
// side by side. All begin from the best solution of the rounds before.
#include "solve/corridor/corridor.hpp"

#include <algorithm>

#include "search/thread_pool.hpp"
#include "solve/corridor/pass.hpp"

namespace hanoi::corridor {
namespace {

constexpr std::uint64_t work_for_large_puzzles = 2'800'000'000;
/// Passes take turns of this much work, so that they share the threads evenly.
constexpr std::uint64_t work_a_turn = 30'000'000;
/// Several narrow rounds, each learning from the last, do better than one wide one.
constexpr std::uint64_t usual_rounds = 4;

/// The cheapest first. Each misjudges different routes, so together they miss fewer.
std::vector<Strategy> strategies_for(int pegs) {
    constexpr auto chosen = SmallDisks::at_waypoints;
    constexpr auto ignored = SmallDisks::mostly_ignored;
    if (pegs == 4) return {{chosen, 32}, {chosen, 64}, {chosen, 48}, {chosen, 128}};
    if (pegs * pegs >= most_waypoints) return {{ignored, 32}, {chosen, 128}};
    return {{chosen, 64}, {ignored, 128}, {chosen, 96}, {chosen, 128}};
}

/// The least work with which a pass has room for more than the known solution.
std::uint64_t useful_work(const Puzzle& puzzle, const Strategy& strategy, std::uint64_t length) {
    return Pass::least_work(puzzle, strategy, length) * 3 / 2;
}

/// Drops the dearest strategies, until two rounds fit in the work or only one strategy is left.
std::vector<Strategy> affordable_strategies(const Puzzle& puzzle, std::uint64_t length,
                                            std::uint64_t work) {
    std::vector<Strategy> strategies = strategies_for(puzzle.pegs());
    while (strategies.size() > 1 &&
           useful_work(puzzle, strategies.back(), length) * strategies.size() * 2 > work) {
        strategies.pop_back();
    }
    return strategies;
}

class Rounds {
public:
    Rounds(const Puzzle& puzzle, Request request, const Budget& budget)
        : puzzle_(&puzzle),
          lower_bound_(request.lower_bound),
          tracker_(budget),
          threads_(budget.threads),
          kernel_(kernel_named(request.kernel)),
          result_{Outcome::done, std::move(request.known)},
          strategies_(affordable_strategies(puzzle, likely_length(), request.work)),
          surveys_(strategies_.size()),
          // A lone strategy has only one thread, so it gets half the work.
          work_left_(request.work / std::max<std::size_t>(strategies_.size(), 2)) {}

    Result run() && {
        try {
            for (std::uint64_t rounds = usual_rounds; !settled();) {
                const std::uint64_t least =
                    useful_work(*puzzle_, strategies_.back(), likely_length());
                if (rounds < usual_rounds && work_left_ < least) break;
                run_round(std::max(least, work_left_ / rounds));
                if (rounds == 1) break;
                --rounds;
            }
        } catch (const search::Stopped& stopped) {
            result_.outcome = stopped.outcome;
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] std::uint64_t likely_length() const {
        return std::max<std::uint64_t>(result_.moves.size(), lower_bound_);
    }
    [[nodiscard]] bool settled() const {
        return result_.proven || (!result_.moves.empty() && result_.moves.size() <= lower_bound_);
    }

    void run_round(std::uint64_t work_a_pass) {
        const std::vector<Move> known = result_.moves;
        std::vector<Pass> passes;
        passes.reserve(strategies_.size());
        for (std::size_t i = 0; i < strategies_.size(); ++i) {
            passes.emplace_back(
                *puzzle_, Pass::Task{strategies_[i], work_a_pass, &known, std::move(surveys_[i])},
                tracker_);
        }
        finish(passes);
        std::uint64_t work = 0;
        for (std::size_t i = 0; i < passes.size(); ++i) {
            work += passes[i].work();
            surveys_[i] = passes[i].survey();
            const std::vector<Move>& moves = passes[i].moves();
            if (moves.empty()) continue;
            const bool shorter = result_.moves.empty() || moves.size() < result_.moves.size();
            if (shorter) result_.moves = moves;
            if (shorter || (result_.stages.empty() && moves.size() == result_.moves.size()))
                result_.stages = passes[i].stages();
            result_.proven = result_.proven || passes[i].exhaustive();
        }
        work_left_ -= std::min(work_left_, work / passes.size());
    }

    void finish(std::vector<Pass>& passes) {
        while (static_cast<int>(workspaces_.size()) < threads_.size()) {
            workspaces_.emplace_back(kernel_, tracker_, workspaces_.empty());
        }
        const auto finished = [](const Pass& pass) { return pass.finished(); };
        for (std::uint64_t until = work_a_turn;
             !std::all_of(passes.begin(), passes.end(), finished); until += work_a_turn) {
            tracker_.poll();
            threads_.run(
                passes.size(), true,
                [&](int worker, std::size_t item) {
                    Pass& pass = passes[item];
                    while (!pass.finished() && pass.work() < until) pass.step(workspaces_[worker]);
                },
                [&] { tracker_.poll(); });
        }
    }

    const Puzzle* puzzle_;
    std::uint64_t lower_bound_;
    search::ResourceTracker tracker_;
    search::ThreadPool threads_;
    Kernel kernel_;
    std::vector<Workspace> workspaces_;  // By thread.
    Result result_;
    std::vector<Strategy> strategies_;
    std::vector<std::unique_ptr<Survey>> surveys_;  // By strategy, from its last pass.
    std::uint64_t work_left_;                       // For each strategy.
};

}  // namespace

// The work halves with every 32 times fewer positions, from about 2^54 down.
std::uint64_t usual_work(const Puzzle& puzzle) {
    const auto bits = static_cast<int>(Natural::power(puzzle.pegs(), puzzle.disks()).bit_width());
    return work_for_large_puzzles >> std::clamp((54 - bits) / 5, 0, 6);
}

bool can_afford(const Puzzle& puzzle, const Natural& length, std::uint64_t work) {
    return length < infinite &&
           useful_work(puzzle, strategies_for(puzzle.pegs()).front(), length.saturated()) <= work;
}

Result improve(const Puzzle& puzzle, Request request, const Budget& budget) {
    return Rounds(puzzle, std::move(request), budget).run();
}

}  // namespace hanoi::corridor
