// What one row of results says.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report/field_picker.hpp"

namespace hanoi::report {

/// The value of a field that rows are grouped by.
struct Value {
    /// Empty if the row has none. Values of the same text are the same.
    std::string text;
    /// The text is a number, `true` or `false`, and JSON writes it without quotes.
    bool bare = false;
};

Value value_of(const Field* field);
/// Numbers by size, then text with "p2" before "p10", then what is missing.
bool comes_before(const Value& a, const Value& b);

/// The parts of `performed` that are added up, and those of which the median is taken.
inline constexpr std::array<std::string_view, 6> count_names{"perfect", "put_backs", "violations",
                                                             "undos",   "hints",     "assisted"};
inline constexpr std::array<std::string_view, 3> time_names{"first_move_ms", "execution_ms",
                                                            "total_ms"};

/// What a row of a study is to the report, once its record and its problem are known.
struct StudyPart {
    /// A later attempt adds only to the sums, and a row with no trial only to the people.
    enum class Role : std::uint8_t { problem, later_attempt, no_trial };

    std::size_t record = 0;
    std::optional<bool> complete;
    std::optional<double> points;
    Role role = Role::problem;
};

/// A result that has an `input_error`.
struct RecordError {
    std::string id;
    std::optional<double> line;
    std::string message;
};

/// What only a study's result says.
struct StudyRow {
    [[nodiscard]] bool has_end() const {
        return !ended.empty() && ended != "interrupted" && ended != "stopped";
    }

    std::string id;
    std::string title;
    std::string hash;
    /// For someone who is not named, the row's id.
    std::string participant;
    std::string run;
    std::string file;
    /// Empty if the row stands for no trial.
    std::optional<double> order;
    double attempt = 1;
    bool practice = false;
    std::string ended;
    std::optional<double> ended_ms;
    std::optional<double> points;
    std::optional<bool> complete;
    std::optional<double> problems;
    /// Its `input_error`, and the line that this names.
    std::string error;
    std::optional<double> line;
};

struct Result {
    enum class Grade : std::uint8_t { input_error, ambiguous, failed, solved, optimal };

    [[nodiscard]] bool graded() const { return grade >= Grade::failed; }
    [[nodiscard]] bool solved() const { return grade >= Grade::solved; }

    Grade grade = Grade::input_error;
    /// Why it failed: an illegal move's reason, "unfinished", "no_answer" or "assisted"; or how a
    /// study's trial ended.
    std::string fault;
    bool truncated = false;
    std::optional<StudyPart> study;
    bool practice = false;
    std::optional<double> disks;
    std::optional<double> minimum;
    std::optional<double> excess;
    /// Move numbers, from 1.
    std::optional<double> first_fault;
    std::optional<double> first_detour;
    /// What a model wrote in all, and in its reasoning.
    std::optional<double> tokens;
    std::optional<double> reasoning_tokens;
    /// In an episode, a game or a trial: the attempts at a move, and those that were not played.
    std::optional<double> steps;
    double step_errors = 0;
    /// The row is one list of a reply, from `--each-list`, and this is where it stands.
    bool is_list = false;
    std::optional<double> place;
    std::optional<double> reasoning_place;
    /// The fields of `--mean`.
    std::vector<std::optional<double>> numbers;
    std::array<std::optional<double>, count_names.size()> counts;
    std::array<std::optional<double>, time_names.size()> times;
    /// Hashes of the puzzle, and of the model and mode that tried it. The second also holds the
    /// row's id, if no key, start or goal names the puzzle.
    std::uint64_t puzzle = 0;
    std::uint64_t puzzle_and_id = 0;
};

/// The names that `read_result` needs a picker to start with.
std::vector<std::string> result_fields();
RecordError read_error(const FieldPicker& row);
/// Empty unless the row is of a study. `file` stands for a field "file" that it lacks.
std::optional<StudyRow> read_study_row(const FieldPicker& row, std::string_view file);
/// Throws InputError if the row is no result.
Result read_result(const FieldPicker& row, const std::optional<StudyRow>& study);
/// A field of `--mean`. True is 1, and false is 0. Throws InputError if it is no number.
std::optional<double> signed_number_at(const FieldPicker& row, std::size_t index);
/// The row's `model` and `mode`.
std::vector<Value> model_of(const FieldPicker& row);

inline std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    hash = (hash ^ more) * 0x9E3779B97F4A7C15;
    return hash ^ (hash >> 32);
}

}  // namespace hanoi::report
