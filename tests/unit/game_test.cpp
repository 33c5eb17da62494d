#include "hanoi/game.hpp"

#include <gtest/gtest.h>

#include "support/brute_force.hpp"
#include "support/errors.hpp"
#include "support/printers.hpp"
#include "support/puzzles.hpp"

namespace hanoi::test {
namespace {

Game game_of(const Puzzle& puzzle) { return {puzzle, Labels(puzzle.pegs())}; }

std::vector<Move> played(const Game& game) { return {game.moves().begin(), game.moves().end()}; }

/// Tries moves, good and bad, with undo, redo, hints and the odd restart.
void fumble(Game& game, Random& random, int actions) {
    const int last = game.puzzle().pegs() - 1;
    for (int i = 0; i < actions; ++i) {
        game.set_time(game.tally().milliseconds + random.between(0, 900));
        const int choice = random.between(0, 40);
        if (choice < 25) {
            const int from = random.between(0, last);
            game.play(from, random.between(0, last));
        } else if (choice < 31) {
            game.undo();
        } else if (choice < 36) {
            game.redo();
        } else if (choice < 38) {
            game.hint();
        } else if (choice < 40) {
            game.assist();
        } else {
            game.restart();
        }
    }
}

TEST(Game, RefusesWithAReasonAndChangesNothing) {
    Game game = game_of(towers(Rules::line(), 3, 0, 2));
    EXPECT_FALSE(game.play(0, 1));
    EXPECT_EQ(game.play(0, 1)->message, "disk 2 cannot go on the smaller disk 1 on peg B");
    EXPECT_EQ(game.play(0, 2)->fault, Fault::move_not_allowed);
    EXPECT_EQ(game.play(2, 1)->fault, Fault::empty_source);
    EXPECT_EQ(game.play(-2, 1)->fault, Fault::no_such_peg);
    EXPECT_EQ(game.play(0, 99)->fault, Fault::no_such_peg);
    EXPECT_EQ(game.play({-1, 1, 2})->fault, Fault::no_such_disk);
    EXPECT_EQ(game.play({3, 0, 1})->fault, Fault::disk_not_on_top);
    EXPECT_EQ(game.board().position(), position_of("AAB"));
    EXPECT_EQ(game.tally().refused, 7U);
    EXPECT_EQ(Game::resume(game.log()).tally(), game.tally());
}

TEST(Game, UndoesAgainstOneWayRulesAndForgetsRedoAfterANewMove) {
    Game game = game_of(towers(Rules::cycle(), 2, 0, 2));
    EXPECT_FALSE(game.undo());
    game.play(0, 1);
    game.play(1, 2);
    EXPECT_EQ(game.undo(), (Move{1, 1, 2}));
    EXPECT_EQ(game.board().position(), position_of("AB"));
    game.restart();
    EXPECT_EQ(game.redo(), (Move{1, 0, 1}));
    EXPECT_TRUE(game.can_redo());
    game.play(1, 2);
    EXPECT_FALSE(game.redo());
    EXPECT_EQ(game.tally().undone, 2U);
}

TEST(Game, FinishesInTheFewestMovesFromWhereverThePlayerIs) {
    Random random(1);
    for (int round = 0; round < 60; ++round) {
        const Puzzle puzzle = random.puzzle(random.connected_rules(3 + round % 2), 4);
        Game game = game_of(puzzle);
        EXPECT_EQ(game.minimum().moves, brute_force(puzzle).moves);
        fumble(game, random, 30);
        const Natural left =
            *brute_force({puzzle.rules(), game.board().position(), puzzle.goal()}).moves;
        const Advice advice = game.hint();
        EXPECT_EQ(advice.remaining, left);
        EXPECT_TRUE(advice.optimal);
        const std::size_t before = game.moves().size();
        while (game.assist().move) ASSERT_LE(game.moves().size() - before, left);
        EXPECT_TRUE(game.won());
    }
}

TEST(Game, HintsCountDownWhereTheMinimumIsNotProven) {
    Random random(2);
    Game game = game_of(random.puzzle(Rules::classic(7), 45));
    ASSERT_FALSE(game.minimum().optimal);
    game.play(game.board().legal_moves().back());
    Natural left = game.hint().remaining;
    EXPECT_LE(left, *game.minimum().moves + 1);
    while (!game.won()) {
        const Advice advice = game.hint();
        ASSERT_EQ(advice.remaining, left);
        ASSERT_FALSE(game.play(*advice.move));
        left -= 1;
    }
}

TEST(Game, SeesADeadEndAndTheWayOutOfIt) {
    Game game = game_of(towers(rules_of("AB,AC"), 1, 0, 2));
    game.play(0, 1);
    EXPECT_EQ(game.hint().outcome, Outcome::no_solution);
    game.undo();
    EXPECT_EQ(game.hint().move, (Move{1, 0, 2}));
}

TEST(Game, AssistsWithSixtyFourDisks) {
    Game game = game_of(Puzzle::classic(64));
    for (int i = 0; i < 100; ++i) game.assist();
    EXPECT_EQ(game.hint().remaining, Natural(UINT64_MAX - 100));
}

TEST(Game, TakesItsRandomPuzzleFromGenerate) {
    GenerateOptions options;
    options.disks = 5;
    options.seed = 7;
    const GeneratedPuzzle made = generate(options).puzzles.at(0);
    const std::optional<Game> game = Game::random(options, Labels());
    EXPECT_EQ(game->puzzle(), made.puzzle);
    EXPECT_EQ(game->minimum().moves, made.minimum);
}

TEST(GameLog, ResumesTheSameGame) {
    Random random(3);
    for (int round = 0; round < 40; ++round) {
        const Puzzle puzzle = random.puzzle(random.connected_rules(4), round % 5);
        Game game(puzzle, Labels::parse(std::array{"4321", "le\"ft,b,süd,x y"}[round % 2]));
        fumble(game, random, 60);
        Game resumed = Game::resume(game.log());
        EXPECT_EQ(resumed.puzzle(), puzzle);
        EXPECT_EQ(resumed.labels().to_string(), game.labels().to_string());
        EXPECT_EQ(played(resumed), played(game));
        EXPECT_EQ(resumed.tally(), game.tally());
        EXPECT_EQ(resumed.log(), game.log());
        EXPECT_EQ(resumed.redo(), game.redo());
    }
}

TEST(GameLog, KeepsEveryWholeLineWhereverItIsCutOff) {
    Random random(4);
    Game game = game_of(Puzzle::classic(3));
    fumble(game, random, 12);
    const std::string& log = game.log();
    for (std::size_t size = log.find('\n'); size < log.size(); ++size) {
        EXPECT_EQ(Game::resume(log.substr(0, size)).log(),
                  log.substr(0, log.rfind('\n', size) + 1));
    }
}

TEST(GameLog, NamesWhatIsWrong) {
    const std::string opening = game_of(Puzzle::classic(3)).log();
    const auto with = [&](const std::string& line) { return Game::resume(opening + line + '\n'); };
    EXPECT_REFUSED(with(R"({"ms":1,"event":"move","move":[2,0,1]})"), "line 2");
    EXPECT_REFUSED(with(R"({"ms":1,"event":"move","move":[1,-1,1]})"), "no such peg");
    EXPECT_REFUSED(with(R"({"ms":1,"event":"undo","move":[1,0,1]})"), "undo");
    EXPECT_REFUSED(with(R"({"ms":1,"event":"mvoe","move":[1,0,1]})"), "unknown event");
    EXPECT_REFUSED(with(R"({"ms":-1,"event":"restart"})"), "'ms'");
    EXPECT_REFUSED(with(R"({"ms":1,"event":"move","move":[1,0,4294967297]})"), "'move'");
    EXPECT_REFUSED(with("{\"ms\":1,\"ev\n{\"ms\":2,\"event\":\"restart\"}"), "line 2");
    EXPECT_REFUSED(with(opening), "second game");
    EXPECT_REFUSED(Game::resume(R"({"format":"hanoi-game-log","version":3})"), "version");
    EXPECT_REFUSED(Game::resume("A C"), "not a game's log");
    Description other;
    other.disks = 4;
    EXPECT_REFUSED(Game::resume(opening, other), "it has 3 disks");
}

}  // namespace
}  // namespace hanoi::test
