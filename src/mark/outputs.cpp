#include "mark/outputs.hpp"

#include <algorithm>
#include <utility>

#include "base/encoding.hpp"
#include "grade/task.hpp"
#include "hanoi/error.hpp"

namespace hanoi::mark {
namespace {

/// A slip shows with few disks, so larger runs are graded and no more.
constexpr int most_compared_disks = 12;
constexpr std::size_t most_compared_bytes = 1 << 20;

bool is_small(const Text& printed) {
    const int disks = *printed.options.puzzle.disks;
    return disks > 0 && disks <= most_compared_disks && printed.text.size() <= most_compared_bytes;
}

/// Fills in `printed.text`, unless the bytes are no text.
Report grade_bytes(std::string_view bytes, Text& printed, Checker& checker) {
    // These two refuse wrong options, which must not pass for a fault of the program.
    const Puzzle puzzle = Task(printed.options).puzzle(0);
    static_cast<void>(Decoder(printed.options.encoding));
    try {
        printed = decoded(bytes, printed.options);
        return checker.check(printed.text, printed.options);
    } catch (const InputError& error) {
        printed.text.clear();
        Report report;
        report.puzzle = puzzle;
        report.labels = printed.options.puzzle.peg_labels();
        report.message = error.what();
        return report;
    }
}

bool names_unknown_peg(const Report& report) {
    return report.error && report.error->reason == name(Fault::no_such_peg);
}

/// Only a longer list shows that unknown names are the program's names for the pegs.
void share_doubt_about_names(std::vector<GradedOutput>& graded) {
    const auto doubted = std::find_if(graded.begin(), graded.end(), [](const GradedOutput& one) {
        return one.report.verdict == Verdict::ambiguous;
    });
    for (auto shorter = graded.begin(); doubted != graded.end() && shorter != doubted; ++shorter) {
        if (!names_unknown_peg(shorter->report)) continue;
        Report report = doubted->report;
        report.puzzle = shorter->report.puzzle;
        report.lines = shorter->report.lines;
        report.skipped_lines = shorter->report.skipped_lines;
        shorter->report = std::move(report);
    }
}

/// A run whose moves could be read: the first with enough of them to show their form.
const Text* model_among(const std::vector<Text>& texts, const std::vector<GradedOutput>& graded) {
    constexpr int enough_disks = 3;
    const Text* model = nullptr;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (!graded[i].report.notation || names_unknown_peg(graded[i].report) ||
            !is_small(texts[i]))
            continue;
        model = &texts[i];
        if (graded[i].report.puzzle->sizes() >= enough_disks) break;
    }
    return model;
}

}  // namespace

std::vector<GradedOutput> grade_outputs(std::span<const Output> outputs,
                                        const CheckOptions& options, Checker& checker) {
    std::vector<Text> texts(outputs.size(), {{}, options});
    std::vector<GradedOutput> graded(outputs.size());
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        CheckOptions& sized = texts[i].options;
        sized.puzzle.disks = outputs[i].disks;
        if (const auto* moves = std::get_if<std::vector<Move>>(outputs[i].content)) {
            graded[i].report = checker.check_moves(Task(sized).puzzle(0), *moves, sized);
            if (is_small(texts[i])) graded[i].moves = printed_moves(*moves);
        } else {
            graded[i].report =
                grade_bytes(std::get<std::string>(*outputs[i].content), texts[i], checker);
        }
    }
    const Text* model = model_among(texts, graded);
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        if (graded[i].moves || !is_small(texts[i])) continue;
        Report& report = graded[i].report;
        if (texts[i].text.empty() && !report.state) continue;  // What is no text shows no slip.
        const bool unread =
            report.verdict == Verdict::no_answer || report.verdict == Verdict::ambiguous;
        const Text* like = unread && !texts[i].text.empty() && model != &texts[i] ? model : nullptr;
        if (like != nullptr) {
            // Only a solution settles a doubt.
            Report other = grade_like(*like, texts[i]);
            if (!other.accepted && report.verdict == Verdict::no_answer) {
                // One move is outnumbered by a heading and a summary that speak of moves.
                Report bare = grade_like(*like, lines_among(*like, texts[i]));
                if (bare.accepted) other = std::move(bare);
            }
            if (!report.doubt || other.accepted) report = std::move(other);
        }
        if (!report.doubt) graded[i].moves = printed_moves(texts[i], like);
    }
    share_doubt_about_names(graded);
    return graded;
}

}  // namespace hanoi::mark
