// The engine itself, in every switches. Small buckets make small puzzles exchange mail.
#include <gtest/gtest.h>

#include "base/os/paths.hpp"
#include "search/bidirectional_search.hpp"
#include "search/layer.hpp"
#include "support/brute_force.hpp"
#include "support/printers.hpp"
#include "support/puzzles.hpp"
#include "support/replay.hpp"

namespace hanoi::test {
namespace {

using namespace search;

Budget on_threads(int threads) {
    Budget budget;
    budget.threads = threads;
    return budget;
}

std::vector<std::uint64_t> layers(Engine& engine, const Position& start) {
    const Word word = word_of(start);
    BreadthFirstSearch bfs(engine, Direction::forwards, {word},
                           engine.symmetry.fixing(pegs_in(word)));
    std::vector<std::uint64_t> sizes;
    for (std::uint64_t size = 1; size > 0; size = bfs.advance()) sizes.push_back(size);
    return sizes;
}

Rules some_rules(Random& random, int pegs) {
    constexpr std::array names{"classic", "classic", "line", "cycle", "ring", "star"};
    const int choice = random.between(0, 8);
    if (choice < std::ssize(names)) return rules_of(names[choice], pegs);
    const Rules connected = random.connected_rules(pegs);
    if (choice == 6) return connected;
    std::vector<Rules::Arc> arcs;
    for (const Rules::Arc& arc : connected.arcs()) {
        if (random.between(0, 2) > 0) arcs.push_back(arc);
    }
    return {pegs, arcs};
}

/// Often on few pegs, which leaves the others symmetric.
Position some_position(Random& random, int disks, int pegs) {
    const int first = random.between(0, pegs - 1);
    const int span = random.between(0, 1) == 0 ? pegs : random.between(1, 2);
    std::vector<std::uint8_t> places(disks);
    for (std::uint8_t& peg : places) peg = (first + random.between(0, span - 1)) % pegs;
    return {pegs, places};
}

/// The most disks with no more positions than this.
int disks_within(int positions, int pegs) {
    return positions < pegs ? 0 : 1 + disks_within(positions / pegs, pegs);
}

Switches with_small_buckets(Random& random, int pegs) {
    return {"", random.between(0, 5) > 0, word_disks_for(pegs) + random.between(1, 3)};
}

#ifdef __aarch64__
TEST(Search, ArmHasItsVectorKernel) {
    for (int pegs = 4; pegs <= 8; ++pegs) EXPECT_EQ(kernels_for(pegs).front().name, "neon");
}
#endif

TEST(Search, EveryKernelFindsTheLayersOfAPlainSearch) {
    Random random(1);
    for (const int pegs : {3, 4, 5, 6, 7, 8, 9, 17, 26}) {
        for (int round = 0; round < 8; ++round) {
            const Rules rules = some_rules(random, pegs);
            const int disks = disks_within(round == 0 ? 50 : 70'000, pegs);
            const Position start = some_position(random, disks, pegs);
            SCOPED_TRACE(Puzzle(rules, start, start));
            const std::vector<std::uint64_t> truth = layer_sizes(rules, start);
            Switches switches = with_small_buckets(random, pegs);
            for (const NamedKernel& kernel : kernels_for(pegs)) {
                switches.kernel = kernel.name;
                Engine engine(rules, on_threads(1), switches);
                EXPECT_EQ(layers(engine, start), truth) << kernel.name;
            }
        }
    }
}

TEST(Search, RoutesAgreeWithBruteForce) {
    Random random(2);
    int solved = 0;
    for (int round = 0; round < 300 && !HasFailure(); ++round) {
        const int pegs = std::array{3, 4, 4, 4, 5, 5, 6, 7, 9}[round % 9];
        const int disks = disks_within(pegs == 3 ? 800 : 20'000, pegs);
        const Rules rules = some_rules(random, pegs);
        const Position start = some_position(random, disks, pegs);
        const Puzzle puzzle(
            rules, start,
            round % 4 == 0 ? random.wander(rules, start) : some_position(random, disks, pegs));
        if (puzzle.start() == puzzle.goal()) continue;
        SCOPED_TRACE(puzzle);
        const Truth truth = brute_force(puzzle);
        Engine engine(rules, on_threads(1), with_small_buckets(random, pegs));
        BidirectionalSearch path_search(engine, puzzle.start(), puzzle.goal());
        ASSERT_EQ(path_search.search(), truth.moves ? BidirectionalSearch::Verdict::found
                                                    : BidirectionalSearch::Verdict::no_solution);
        if (!truth.moves) continue;
        ++solved;
        EXPECT_EQ(path_search.lower_bound(), *truth.moves);
        EXPECT_EQ(path_search.count_solutions(), truth.solutions);
        EXPECT_EQ(path_search.first_moves(), truth.best);
        const std::vector<Move> moves = path_search.moves();
        EXPECT_EQ(moves.size(), *truth.moves);
        Replay replay(rules, start);
        for (const Move& move : moves) ASSERT_TRUE(replay.play(move));
        EXPECT_EQ(replay.stacks(), puzzle.goal().stacks());
    }
    EXPECT_GT(solved, 200);
}

TEST(Search, ALimitIsKeptExactly) {
    for (const auto& [from, to] : {std::pair{"AAAAAA", "DDDDDD"}, {"ABCDAB", "DDCABB"}}) {
        for (const Rules& rules : {Rules::classic(4), Rules::line(4), Rules::ring(4)}) {
            const Puzzle puzzle(rules, position_of(from, 4), position_of(to, 4));
            const std::uint64_t minimum = brute_force(puzzle).moves->saturated();
            Engine engine(rules, {});
            BidirectionalSearch path_search(engine, puzzle.start(), puzzle.goal());
            EXPECT_EQ(path_search.search(minimum), BidirectionalSearch::Verdict::none_shorter)
                << puzzle;
            EXPECT_EQ(path_search.lower_bound(), minimum) << puzzle;
            EXPECT_EQ(path_search.search(minimum + 1), BidirectionalSearch::Verdict::found)
                << puzzle;
        }
    }
}

TEST(SearchThreads, NeitherResultsNorWorkDependOnThem) {
    Random random(3);
    for (const Rules& rules : {Rules::classic(4), Rules::star(4), Rules::classic(5)}) {
        const int disks = rules.pegs() == 4 ? 11 : 9;
        const Puzzle puzzle(rules, Position::tower(disks, rules.pegs(), 1),
                            random.position(disks, rules.pegs()));
        const auto run = [&](int threads) {
            Engine engine(rules, on_threads(threads), {"", true, disks - 4});
            BidirectionalSearch path_search(engine, puzzle.start(), puzzle.goal());
            EXPECT_EQ(path_search.search(), BidirectionalSearch::Verdict::found);
            const auto sizes = layers(engine, puzzle.start());
            const auto moves = path_search.moves();
            return std::tuple(sizes, moves, engine.tracker.work());
        };
        const auto alone = run(1);
        EXPECT_EQ(run(2), alone);
        EXPECT_EQ(run(5), alone);
    }
}

TEST(SearchThreads, RecordsAndMailOnDiskChangeNothing) {
#ifdef HANOI_WITHOUT_ZSTD
    GTEST_SKIP() << "this build has no zstd";
#endif
    const Rules rules = Rules::classic(4);
    const Position start = Position::tower(13, 4, 0);
    const Switches switches{"", false, 7};
    Budget budget = on_threads(2);
    Engine roomy(rules, budget, switches);
    const std::vector<std::uint64_t> expected = layers(roomy, start);
    budget.memory = (16 << 20) + roomy.tracker.bytes() / 4;
    budget.work_dir = testing::TempDir() + "hanoi-spill-" + os::random_name();
    Engine cramped(rules, budget, switches);
    EXPECT_EQ(cramped.run([&] { EXPECT_EQ(layers(cramped, start), expected); }), Outcome::done);
    EXPECT_LT(cramped.tracker.bytes() - (5 << 20), roomy.tracker.bytes() / 2);
    EXPECT_EQ(std::remove((*budget.work_dir + "/hanoi.lock").c_str()), 0);
    EXPECT_EQ(std::remove(budget.work_dir->c_str()), 0) << "something was left behind";
}

TEST(SearchThreads, RunningOutOfMemoryStopsThemAll) {
    Budget budget = on_threads(4);
    budget.memory = 6 << 20;
    Engine engine(Rules::classic(4), budget, {"", false, 8});
    EXPECT_THROW(layers(engine, Position::tower(14, 4, 0)), Stopped);
}

TEST(Search, ListsTheLayerAtADistance) {
    Random random(22);
    for (int round = 0; round < 40; ++round) {
        const int pegs = random.between(3, 5);
        const Rules rules = some_rules(random, pegs);
        const Position start = random.position(random.between(1, round < 4 ? 13 - pegs : 5), pegs);
        const std::vector<std::uint64_t> sizes = layer_sizes(rules, start);
        const int distance = random.between(0, static_cast<int>(sizes.size()));
        const auto found = layer_at(rules, start, distance, {unlimited, unlimited}, {}).positions;
        ASSERT_EQ(found.value().size(), distance < std::ssize(sizes) ? sizes[distance] : 0);
        if (found->empty()) continue;
        EXPECT_EQ(std::adjacent_find(found->begin(), found->end()), found->end());
        EXPECT_EQ(brute_force({rules, start, found->back()}).moves, Natural(distance));
        if (distance == 0) continue;
        EXPECT_FALSE(
            layer_at(rules, start, distance, {found->size() - 1, unlimited}, {}).positions);
    }
}

}  // namespace
}  // namespace hanoi::test
