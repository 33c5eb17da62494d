#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "generate/generate.hpp"
#include "hanoi/error.hpp"
#include "support/printers.hpp"
#include "support/puzzles.hpp"

namespace hanoi::test {
namespace {

void expect_solvable_scrambles(const Puzzle& like, int seeds) {
    for (int seed = 0; seed < seeds; ++seed) {
        const Puzzle puzzle = scrambled(like, seed);
        EXPECT_EQ(puzzle.rules(), like.rules());
        EXPECT_EQ(puzzle.variant(), like.variant());
        EXPECT_EQ(puzzle.disks(), like.disks());
        const Count found = count(puzzle, by(Method::search));
        ASSERT_EQ(found.outcome, Outcome::done) << unique_key(puzzle);
        EXPECT_NE(*found.moves, Natural(0));
    }
}

TEST(Scramble, IsSolvableUnderAnyRulesThatAllowAMove) {
    for (const Rules& rules : all_three_peg_rules()) {
        const Puzzle like = towers(rules, 4, 0, 2);
        if (rules.arcs().empty()) {
            EXPECT_THROW(scrambled(like, 1), InputError);
        } else {
            expect_solvable_scrambles(like, 3);
        }
    }
}

TEST(Scramble, IsSolvableForEveryVariant) {
    for (const char* rules : {"classic", "line", "cycle", "AB,BC"}) {
        Description description;
        description.disks = 3;
        description.rules = rules;
        description.copies = std::vector{2};
        expect_solvable_scrambles(description.puzzle(), 5);
        description.distinct = true;
        expect_solvable_scrambles(description.puzzle(), 5);
        description.capacities = std::vector{6, 1, 6};
        expect_solvable_scrambles(description.puzzle(), 5);
    }
}

TEST(Scramble, DealsEveryPairOfASmallPuzzle) {
    std::set<std::string> keys;
    for (int seed = 0; seed < 1000; ++seed)
        keys.insert(unique_key(scrambled(Puzzle::classic(2), seed)));
    EXPECT_EQ(keys.size(), 9U * 8U);
}

}  // namespace
}  // namespace hanoi::test
