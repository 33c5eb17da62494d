#include "solve/workings.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "hanoi/explore.hpp"
#include "hanoi/notation.hpp"
#include "support/printers.hpp"
#include "support/puzzles.hpp"

namespace hanoi::test {
namespace {

void expect_true_frontiers(const Puzzle& puzzle) {
    const WorkedSolution worked = solve_with_workings(puzzle, by(Method::search));
    const search::Frontiers& frontiers = worked.workings.frontiers;
    const Puzzle solved = solved_puzzle(puzzle, worked.solution).stripped();
    if (worked.solution.moves == Natural(0)) return;
    const auto expect_layers = [](const std::vector<std::uint64_t>& recorded, Exploration whole) {
        whole.layers.resize(recorded.size());
        EXPECT_EQ(recorded, whole.layers);
    };
    expect_layers(frontiers.from_start, explore(solved.rules(), solved.start()));
    expect_layers(frontiers.from_goal, explore(solved.rules().reversed(), solved.goal()));
    const std::vector<bool>& rounds = frontiers.start_grew;
    EXPECT_EQ(std::count(rounds.begin(), rounds.end(), true) + 1, std::ssize(frontiers.from_start));
    EXPECT_EQ(Natural(rounds.size() + (puzzle.variant() != nullptr ? 1 : 0)),
              worked.solution.moves);
}

TEST(Workings, FrontiersAreTheLayersRoundEachEnd) {
    Random random(5);
    for (int i = 0; i < 60; ++i) {
        const int pegs = random.between(3, 5);
        const Rules rules = i % 3 == 0   ? Rules::classic(pegs)
                            : i % 3 == 1 ? Rules::line(pegs)
                                         : random.connected_rules(pegs);
        const int disks = random.between(1, 5);
        expect_true_frontiers(random.puzzle(rules, disks));
        expect_true_frontiers(random.tower_puzzle(rules, disks));
        expect_true_frontiers(Puzzle::to_any_of(rules, random.position(disks, pegs), {1, 2}));
    }
    Description doubled;
    doubled.disks = 3;
    doubled.copies = std::vector{2};
    expect_true_frontiers(doubled.puzzle());
}

TEST(Workings, EachStageOfACorridorGrowsFromWhatTheLastOneKept) {
    Random random(6);
    for (int i = 0; i < 24; ++i) {
        const int pegs = 3 + i % 3;
        const Rules rules = i % 2 == 0 ? Rules::classic(pegs) : random.connected_rules(pegs);
        const Puzzle puzzle = random.puzzle(rules, random.between(1, 7));
        const WorkedSolution worked = solve_with_workings(puzzle, by(Method::corridor));
        EXPECT_EQ(worked.solution.moves, solve(puzzle, by(Method::corridor)).moves);
        ASSERT_EQ(std::ssize(worked.workings.corridor), puzzle.stripped().disks());
        std::uint64_t kept = 1;
        for (const corridor::Stage& stage : worked.workings.corridor) {
            EXPECT_EQ(stage.tried, kept * pegs);
            EXPECT_LE(stage.kept, stage.tried);
            kept = stage.kept;
        }
        EXPECT_EQ(Natural(kept - 1), worked.solution.moves);
    }
}

TEST(Workings, AVeryLongSolutionHasNoCorridor) {
    const WorkedSolution worked = solve_with_workings(Puzzle::classic(64), by(Method::corridor));
    EXPECT_TRUE(worked.solution.optimal);
    EXPECT_TRUE(worked.workings.corridor.empty());
}

}  // namespace
}  // namespace hanoi::test
