// Knows a game's log and a study's record by their opening, and grades the log.
#include "base/unicode.hpp"
#include "batch/file_kinds.hpp"
#include "game/game_log.hpp"
#include "game/study_format.hpp"
#include "hanoi/error.hpp"

namespace hanoi::batch {

std::string_view opening_text(Input& stream) {
    // Only the first line is waited for, since rows are graded as they arrive.
    while (stream.ahead().find('\n') == std::string_view::npos &&
           stream.ahead().size() < game::log_head_size && stream.more()) {
    }
    return stream.ahead().substr(0, game::log_head_size);
}

bool is_study_file(Input& stream) { return game::is_study_record(opening_text(stream)); }

bool is_log_file(Input& stream) {
    for (const std::string_view line : split(opening_text(stream), "\n")) {
        if (!line.starts_with('{')) continue;
        // A row of JSON Lines that holds a log has it in a string or a nested value.
        return game::is_log(line.substr(0, line.find('{', 1))) &&
               line.find(R"(""hanoi)") == std::string_view::npos;
    }
    return false;
}

void grade_log_file(Input& stream, const BatchOptions& options, GradingQueue& queue,
                    Results& results) {
    while (stream.ahead().size() <= longest_row && stream.more()) {
    }
    const auto graded = [&](Checker& checker, const Budget& budget) {
        stream.decoder().refuse_bad_bytes(stream.ahead(), 1);
        CheckOptions decoded = options.defaults;
        decoded.budget = budget;
        decoded.encoding.clear();
        return checker.check(stream.ahead(), decoded);
    };
    queue.add(graded, [&](const Grade& grade) {
        if (grade.report) return results.add(1, {}, *grade.report);
        results.add_error(1, {}, grade.error);
    });
    queue.flush();
}

}  // namespace hanoi::batch
