#include "trials/study_record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "base/json_writer.hpp"
#include "base/numbers.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "rows/cell_values.hpp"

namespace hanoi::trials {
namespace {

constexpr std::string_view record_version = "1";

const Field& record_field(const Fields& fields, std::string_view name) {
    const Field* field = find_field(fields, name);
    if (field == nullptr) throw InputError(fmt::format("the key {} is missing", quote(name)));
    return *field;
}

int record_number(const Fields& fields, std::string_view name, int least) {
    return parse_int(plain_cell(record_field(fields, name).text), quote(name), least,
                     std::numeric_limits<int>::max());
}

/// A trial that was left for a month has a time past the largest int.
double record_time(const Fields& fields) {
    constexpr std::size_t most_digits = 15;
    const std::string digits = plain_cell(record_field(fields, "ms").text);
    if (!all_digits(digits) || digits.size() > most_digits) {
        throw InputError("'ms' must be a whole number, 0 or more");
    }
    return static_cast<double>(std::stoull(digits));
}

bool opens_record(const Fields& fields) {
    const Field* format = find_field(fields, "format");
    return format != nullptr && format->text == "hanoi-study-record";
}

/// Gathers the lines of a file into records.
class RecordReader {
public:
    explicit RecordReader(const std::function<void(const StudyRecord&)>& handle)
        : handle_(handle) {}

    void add(Row row) {
        // Only the next line shows that a broken one was not merely the file's last, cut off.
        if (broken_) take(*std::exchange(broken_, std::nullopt));
        if (opens_record(row.fields)) {
            finish();
            read_heading(row);
        } else if (row.error.empty()) {
            take(row);
        } else {
            broken_ = std::move(row);
        }
    }

    void finish() {
        if (broken_ && !record_) read_heading(*broken_);
        if (!record_) return;
        std::vector<StudyTrial>& trials = record_->trials;
        if (broken_ && in_trial()) trials.back().cut_off = true;
        if (in_trial()) show(trials.back().ms);
        const auto ended = [](const StudyTrial& trial) { return !trial.ended.empty(); };
        record_->complete =
            std::count_if(trials.begin(), trials.end(), ended) == static_cast<int>(planned_);
        handle_(*record_);
        record_.reset();
    }

private:
    [[nodiscard]] bool in_trial() const {
        return !record_->trials.empty() && record_->trials.back().ended.empty();
    }

    void read_heading(const Row& row) {
        StudyRecord& record = record_.emplace();
        record.line = row.line;
        last_order_ = 0;
        out_of_order_ = false;
        try {
            if (!row.error.empty()) throw InputError(row.error);
            const std::string version = plain_cell(record_field(row.fields, "version").text);
            if (version != record_version) {
                throw InputError(
                    fmt::format("its format has version {}, but this hanoi reads version {}",
                                quote(version), record_version));
            }
            record.participant = record_field(row.fields, "participant").text;
            record.run = record_field(row.fields, "run").text;
            Fields study;
            read_members(record_field(row.fields, "study").json, study);
            record.title = record_field(study, "title").text;
            planned_ = parts_of(record_field(row.fields, "trials")).size();
        } catch (const InputError& error) {
            record.error = error.what();
        }
    }

    void take(const Row& row) {
        if (!record_) read_heading(row);
        if (!record_->error.empty()) return;
        const Field* event = find_field(row.fields, "event");
        const std::string name = event != nullptr ? event->text : "";
        const bool of_page = name == "hidden" || name == "visible" || name == "reload";
        if (of_page && !in_trial() && row.error.empty()) return;
        if (name == "trial" || !in_trial()) begin_trial(row.line);
        StudyTrial& trial = record_->trials.back();
        if (!trial.error.empty()) {
            if (name == "end") trial.ended = name;
            return;
        }
        trial.last_line = row.line;
        try {
            if (!row.error.empty()) throw InputError(row.error);
            if (name == "trial") return read_opening(row, trial);
            if (trial.opening.empty()) throw InputError("this event belongs to no trial");
            read_event(row, trial);
        } catch (const InputError& error) {
            trial.error = error.what();
        }
    }

    void begin_trial(std::uint64_t line) {
        if (in_trial() && record_->trials.back().error.empty()) {
            record_->trials.back().error = "the trial has no end, yet another follows it";
        }
        record_->trials.emplace_back().first_line = written_line_ = line;
        lifted_ms_.reset();
        hidden_since_.reset();
    }

    void read_opening(const Row& row, StudyTrial& trial) {
        trial.opening = row.fields;
        trial.order = record_number(row.fields, "order", 1);
        trial.number = record_number(row.fields, "trial", 1);
        trial.practice = choose(record_field(row.fields, "practice").text, {"false", "true"},
                                "value of 'practice'") == 1;
        // Where a heading was lost, the next participant's trials must not pass for this one's.
        out_of_order_ |= *trial.order <= std::exchange(last_order_, *trial.order);
        if (out_of_order_)
            throw InputError("the trials start again: is a record's first line lost?");
    }

    void read_event(const Row& row, StudyTrial& trial) {
        static const std::vector<std::string> events{
            "lift",    "move", "put_back", "refused", "empty",   "undo",   "redo",
            "restart", "hint", "assist",   "hidden",  "visible", "reload", "end"};
        static const std::vector<std::string> endings{"solved", "assisted", "time_limit",
                                                      "move_limit", "gave_up"};
        const std::string& name =
            events[choose(record_field(row.fields, "event").text, events, "event")];
        const double ms = record_time(row.fields);
        if (ms < trial.ms) throw InputError("the time is earlier than the one before it");
        trial.ms = ms;
        if (name == "lift") {
            lifted_ms_ = ms;
            if (!trial.first_lift_ms) trial.first_lift_ms = ms;
        } else if (name == "put_back") {
            const int peg = record_number(row.fields, "peg", 0);
            const Move move{record_number(row.fields, "disk", 1), peg, peg};
            trial.put_backs.push_back({Action::Kind::put_back, move, ms, row.line, {}});
        } else if (name == "hidden") {
            if (!hidden_since_) hidden_since_ = ms;
        } else if (name == "visible") {
            show(ms);
        } else if (name == "reload") {
            ++trial.reloads;
            show(ms);
        } else if (name == "end") {
            trial.ended =
                endings[choose(record_field(row.fields, "ended").text, endings, "ending")];
            show(ms);
        } else if (name != "empty") {
            add_to_game(row, trial);
        }
        if (lifted_ms_ && (name == "move" || name == "put_back" || name == "refused")) {
            trial.lifts.emplace(row.line, *std::exchange(lifted_ms_, std::nullopt));
        }
    }

    void add_to_game(const Row& row, StudyTrial& trial) {
        JsonFields fields;
        for (const Field& field : row.fields) {
            fields.emplace_back(field.name, JsonValue::raw(field.json));
        }
        trial.events.append(row.line - std::exchange(written_line_, row.line), '\n');
        trial.events += JsonValue::object(fields).text();
    }

    /// Ends a time in which the page was hidden.
    void show(double ms) {
        if (hidden_since_) record_->trials.back().hidden_ms += ms - *hidden_since_;
        hidden_since_.reset();
    }

    const std::function<void(const StudyRecord&)>& handle_;
    std::optional<StudyRecord> record_;
    std::size_t planned_ = 0;
    int last_order_ = 0;
    bool out_of_order_ = false;
    std::optional<Row> broken_;
    // Of the trial in hand.
    std::uint64_t written_line_ = 0;
    std::optional<double> lifted_ms_;
    std::optional<double> hidden_since_;
};

}  // namespace

void read_study_records(Input& stream, const std::function<void(const StudyRecord&)>& handle) {
    RecordReader reader(handle);
    read_json_lines(stream, [&](Row& row) { reader.add(std::move(row)); });
    reader.finish();
}

std::string game_log_of(const StudyTrial& trial, std::uint64_t empty_lines) {
    JsonFields opening{{"format", "hanoi-game-log"}, {"version", 1}};
    for (const Field& field : trial.opening) {
        if (is_puzzle_key(field.name)) opening.emplace_back(field.name, JsonValue::raw(field.json));
    }
    return JsonValue::object(opening).text() + std::string(empty_lines, '\n') + trial.events + '\n';
}

}  // namespace hanoi::trials
