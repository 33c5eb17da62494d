#include "grade/verdict_text.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace hanoi {
namespace {

using testing::ElementsAre;

TEST(ReportText, GivesLinesAsRanges) {
    Report report;
    report.lines = LineRange{20, 26};
    report.skipped_lines = {2, 3, 4, 9, 12, 13};
    EXPECT_THAT(verdict_text(report).remarks,
                ElementsAre("Graded lines 20-26.",
                            "Skipped lines 2-4, 9 and 12-13, which look like moves."));
    report.lines.reset();
    report.skipped_lines = {1, 3, 5, 7, 9, 11, 13, 15, 17};
    EXPECT_THAT(verdict_text(report).remarks, ElementsAre(testing::HasSubstr("15 and later ones")));
}

TEST(ReportText, DoesNotTakeTheLegalMovesForTheLengthOfAFaultyList) {
    Report report;
    report.notes = {Note::wrong_count};
    report.stated_count = 8;
    report.legal_moves = 7;
    EXPECT_THAT(verdict_text(report).remarks, ElementsAre(testing::EndsWith("its list has 7.")));
    report.error = Mistake{};
    EXPECT_THAT(verdict_text(report).remarks,
                ElementsAre(testing::EndsWith("length of its list.")));
}

TEST(ReportText, FindsAMoveByItsCharacters) {
    const std::string text = "x\nA→B, A→C, B→C, A→B,\tC→A, C→B\x1B, A→B, A→C, B→C\ny";
    Mistake mistake;
    mistake.line = 2;
    mistake.column = 21;
    mistake.length = 3;
    const std::optional<MoveInLine> found = move_in_line(text, mistake);
    ASSERT_TRUE(found);
    EXPECT_EQ(found->before, "... A→C, B→C, A→B, ");
    EXPECT_EQ(found->move, "C→A");
    EXPECT_EQ(found->after.find('\x1B'), std::string::npos);
    EXPECT_TRUE(found->after.ends_with("..."));
    EXPECT_FALSE(move_in_line(text.substr(0, 10), mistake));
    mistake.line = 9;
    EXPECT_FALSE(move_in_line(text, mistake));
}

}  // namespace
}  // namespace hanoi
