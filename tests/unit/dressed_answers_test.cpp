// However a list of moves is written, it gets the verdict of the bare list.
#include <gtest/gtest.h>

#include <cstdint>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>
#include <string>

#include "hanoi/check.hpp"
#include "support/dress.hpp"
#include "support/printers.hpp"

namespace hanoi::test {
namespace {

/// More are tried with HANOI_DRESSED_ANSWERS.
std::uint64_t dressed_answers() {
    const char* wanted = std::getenv("HANOI_DRESSED_ANSWERS");
    return wanted != nullptr ? std::stoull(wanted) : 10'000;
}

/// How often each style is `ambiguous`. docs/reading.md has the table that this prints.
class Doubts {
public:
    void add(const DressedAnswer& answer, const Report& report) {
        for (const std::string& style : answer.styles) {
            ++tallies_[style].answers;
            tallies_[style].ambiguous += report.verdict == Verdict::ambiguous ? 1 : 0;
        }
    }

    void expect_at_most(double percent) const {
        for (const auto& [style, tally] : tallies_) {
            const double share = 100.0 * tally.ambiguous / tally.answers;
            std::cout << "| " << style << " | " << std::fixed << std::setprecision(1) << share
                      << "% |\n";
            EXPECT_LE(share, percent) << style;
        }
    }

private:
    struct Tally {
        int answers = 0;
        int ambiguous = 0;
    };
    std::map<std::string, Tally> tallies_;
};

/// Counts the answers that fail, and shows the first few in full.
class FailedAnswers {
public:
    void add(std::uint64_t seed, const CheckOptions& options, const std::string& text,
             const std::string& problem) {
        if (problem.empty() || ++count_ > shown) return;
        const auto& labels = options.puzzle.labels;
        ADD_FAILURE() << "seed " << seed << ": " << problem << "\nhanoi check "
                      << options.puzzle.puzzle()
                      << (labels ? " --labels " + labels->to_string() : "") << " --notation "
                      << name(options.notation) << "\n-----\n"
                      << text << "\n-----";
    }
    [[nodiscard]] int count() const { return count_; }

private:
    static constexpr int shown = 5;

    int count_ = 0;
};

/// "illegal after 4 moves (empty_source)"
std::string outcome_of(const Report& report) {
    return std::string(name(report.verdict)) + " after " + std::to_string(report.legal_moves) +
           " moves" + (report.error ? " (" + report.error->reason + ")" : "");
}

/// Empty if the text is read as its bare list, and is found where it stands; or is doubted.
std::string misreading_of(const Report& read, Checker& checker, const DressedAnswer& answer) {
    if (read.verdict == Verdict::ambiguous) return "";
    const Report bare =
        checker.check_moves(answer.options.puzzle.puzzle(), answer.moves, answer.options);

    std::ostringstream problem;
    if (outcome_of(read) != outcome_of(bare)) {
        problem << outcome_of(read) << ", but the bare list is " << outcome_of(bare) << ". "
                << read.message;
    } else if (read.state != bare.state) {
        problem << "the moves end at another position than the bare list's";
    } else if (const LineRange lines = read.lines.value_or(LineRange{});
               lines.first <= answer.drafts_end || lines.first > answer.lines.first ||
               lines.last < answer.lines.last) {
        problem << "graded lines " << lines.first << " to " << lines.last
                << ", but the list is on lines " << answer.lines.first << " to "
                << answer.lines.last;
    }
    return problem.str();
}

TEST(DressedAnswers, BareListsAreWorthWhatTheyWereDrawnToBe) {
    Checker checker;
    std::map<std::string, int> seen;
    for (std::uint64_t seed = 0; seed < 2'000; ++seed) {
        const DressedAnswer answer = dress(seed);
        const Report bare =
            checker.check_moves(answer.options.puzzle.puzzle(), answer.moves, answer.options);
        ASSERT_EQ(name(bare.verdict), name(answer.verdict)) << "seed " << seed;
        ASSERT_EQ(bare.legal_moves, answer.legal_moves) << "seed " << seed;
        ++seen[bare.error ? bare.error->reason : std::string(name(bare.verdict))];
    }
    for (const char* kind :
         {"optimal", "solved", "unfinished", "no_such_disk", "same_peg", "empty_source",
          "disk_not_on_that_peg", "disk_not_on_top", "larger_on_smaller"}) {
        EXPECT_GE(seen[kind], 10) << kind;
    }
}

TEST(DressedAnswers, GetTheVerdictOfTheBareListOrAreSeldomAmbiguous) {
    Checker checker;
    FailedAnswers failures;
    Doubts right;
    Doubts wrong;
    for (std::uint64_t seed = 0; seed < dressed_answers(); ++seed) {
        const DressedAnswer answer = dress(seed);
        const Report report = checker.check(answer.text, answer.options);
        failures.add(seed, answer.options, answer.text, misreading_of(report, checker, answer));
        (answer.verdict <= Verdict::solved ? right : wrong).add(answer, report);
    }
    EXPECT_EQ(failures.count(), 0) << "answers were misread";
    std::cout << "Ambiguous, of right answers:\n";
    right.expect_at_most(3);
    std::cout << "Ambiguous, of wrong answers:\n";
    wrong.expect_at_most(25);
}

TEST(DressedAnswers, WithAnIllegalStepAnywhereAreIllegalThereOrAmbiguous) {
    Checker checker;
    FailedAnswers failures;
    int tried = 0;
    for (std::uint64_t seed = 0; seed < dressed_answers() / 4; ++seed) {
        const CheckOptions options = dress(seed).options;
        for (const FaultyAnswer& answer : with_illegal_steps(seed)) {
            ++tried;
            failures.add(seed, options, answer.text,
                         misgrading_of(checker.check(answer.text, options), answer));
        }
    }
    EXPECT_GT(tried, dressed_answers());
    EXPECT_EQ(failures.count(), 0) << "of " << tried << " answers were misgraded";
}

}  // namespace
}  // namespace hanoi::test
