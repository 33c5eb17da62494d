#include "view/game_status.hpp"

#include <gtest/gtest.h>

#include "hanoi/check.hpp"
#include "hanoi/error.hpp"
#include "puzzle_editor.hpp"
#include "support/printers.hpp"
#include "support/puzzles.hpp"

namespace hanoi::test {
namespace {

Game two_disks() { return {Puzzle::classic(2), Labels()}; }

void win_two_disks(Game& game, Mover mover) {
    for (const Move& move : {Move{1, 0, 1}, Move{2, 0, 2}, Move{1, 1, 2}}) game.play(move, mover);
}

TEST(GameStatus, CountsOnlyTheHelpThatStands) {
    Game game = two_disks();
    while (game.assist().move) continue;
    EXPECT_EQ(help_text(game, "game"), "The game made 3 moves for you.");
    game.restart();
    game.redo();
    EXPECT_EQ(help_text(game, "game"), "The game made 1 move for you.");
    game.restart();
    win_two_disks(game, Mover::player);
    EXPECT_EQ(result_text(game), "Solved in 3 moves, the proven minimum.");
}

TEST(GameStatus, AWinWithHintsSaysSo) {
    Game game = two_disks();
    game.play(game.hint().move.value());
    game.hint();
    game.restart();
    win_two_disks(game, Mover::player);
    EXPECT_EQ(result_text(game), "Solved in 3 moves, the proven minimum. You had 2 hints.");
}

TEST(GameStatus, ALinksMovesAreNotThePlayers) {
    Game game = two_disks();
    win_two_disks(game, Mover::link);
    const Report report = Checker().check(game.log(), {});
    EXPECT_EQ(report.notes, std::vector{Note::assisted});
    EXPECT_FALSE(report.performed->solved);
    EXPECT_EQ(report.performed->moves, 0U);

    Game resumed = Game::resume(game.log());
    resumed.undo();
    resumed.assist();
    EXPECT_EQ(help_text(resumed, "page"),
              "2 moves came with a link. The page made 1 move for you.");
}

TEST(GameStatus, AWinLowersAnUnprovenMinimum) {
    Game game = two_disks();
    Answer sought{Outcome::done, Method::blocks, Natural(5), false, Natural(2)};
    EXPECT_EQ(known_minimum(game, sought).moves, Natural(5));
    win_two_disks(game, Mover::player);
    EXPECT_EQ(known_minimum(game, sought).moves, Natural(3));
    EXPECT_FALSE(known_minimum(game, sought).optimal);
    EXPECT_FALSE(excess_moves(game, sought));
    sought.lower_bound = 3;
    EXPECT_TRUE(known_minimum(game, sought).optimal);
    EXPECT_EQ(excess_moves(game, sought), Natural(0));
}

TEST(PuzzleEditor, FitsTheOtherEndToATypedPosition) {
    const Puzzle shown{Rules::classic(4), position_of("DCBA", 4), position_of("DDDD", 4)};
    Description typed;
    typed.to = "AABBCC";
    EXPECT_EQ(edited_puzzle(shown, typed).start(), position_of("DDDCBA", 4));
    typed.to = "3,2//1";
    EXPECT_EQ(edited_puzzle(shown, typed).start(), position_of("CBA"));
    typed.to = "B";
    EXPECT_EQ(edited_puzzle(shown, typed).goal(), position_of("BBBB", 4));
    typed.from = "AA";
    typed.to = "AAC";
    EXPECT_THROW(edited_puzzle(shown, typed), InputError);
}

}  // namespace
}  // namespace hanoi::test
