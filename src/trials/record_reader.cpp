#include "trials/record_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <set>

#include "base/json_writer.hpp"
#include "base/numbers.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "game/study_format.hpp"
#include "hanoi/error.hpp"
#include "rows/cell_values.hpp"

namespace hanoi::trials {
namespace {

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
    return format != nullptr && format->text == game::record_format;
}

/// Whether an event is no action in a game, so that it may also come between trials.
bool is_of_page(std::string_view event) {
    return event == "hidden" || event == "visible" || event == "reload" || event == "stop" ||
           event == "resume";
}

}  // namespace

void RecordReader::add(Row row, std::uint64_t file_line) {
    const bool heading = opens_record(row.fields);
    if (heading) finish();
    if (broken_) take(*std::exchange(broken_, std::nullopt));
    file_line_ = file_line;
    if (row.error.empty()) return take(row);
    broken_ = std::move(row);
}

void RecordReader::finish(std::string cut) {
    const std::optional<Row> broken = std::exchange(broken_, std::nullopt);
    if (broken && cut.empty()) {
        cut = broken->error.ends_with("cut short?)")
                  ? "the record was cut in the middle of a line"
                  : "the record was cut, or its last line is damaged: " + broken->error;
    }
    if (!reading_ && cut.empty()) return;
    if (!reading_) {
        read_heading(broken.value_or(Row()));
        reading_->record.error = cut;
        reading_->record.complete = false;
    }
    StudyRecord& record = reading_->record;
    if (reading_->has_heading) {
        if (cut.empty() && posted_ && reading_->version > 1 && !reading_->finished &&
            !reading_->stop_is_last) {
            cut = "the record was cut: a survey is given none that ends without 'finish' or 'stop'";
        }
        if (in_trial()) {
            if (broken && record.trials.back().error.empty())
                record.trials.back().last_line = broken->line;
            end_open_trial(cut);
        } else if (!cut.empty()) {
            record.error = cut;
        }
        record.complete = cut.empty() && reaches_end();
    }
    record.cut = !cut.empty();
    records_->push_back(std::move(record));
    reading_.reset();
}

bool RecordReader::in_trial() const {
    const std::vector<StudyTrial>& trials = reading_->record.trials;
    return !trials.empty() && trials.back().ended.empty();
}

bool RecordReader::reaches_end() const {
    if (reading_->version > 1) return reading_->finished;
    const std::vector<StudyTrial>& trials = reading_->record.trials;
    const auto ended = [](const StudyTrial& trial) {
        return trial.ended != "interrupted" && trial.ended != "stopped" && !trial.ended.empty();
    };
    return std::count_if(trials.begin(), trials.end(), ended) == std::ssize(reading_->planned);
}

void RecordReader::read_heading(const Row& row) {
    reading_ = Reading();
    StudyRecord& record = reading_->record;
    record.line = file_line_;
    // Even a heading that is damaged or cut may say whose record it was.
    if (const Field* id = find_field(row.fields, "participant")) record.participant = id->text;
    if (const Field* run = find_field(row.fields, "run")) record.run = run->text;
    try {
        if (!row.error.empty()) throw InputError(row.error);
        require_version(record_field(row.fields, "version"), "its format");
        reading_->version = record_number(row.fields, "version", 1);
        for (const char* key : {"participant", "run"}) record_field(row.fields, key);
        reading_->definition = record_field(row.fields, "study");
        record.study = read_study(reading_->definition);
        for (const Field& number : parts_of(record_field(row.fields, "trials"))) {
            reading_->planned.push_back(
                parse_int(plain_cell(number.text), "'trials'", 1, std::numeric_limits<int>::max()));
        }
        reading_->has_heading = true;
    } catch (const InputError& error) {
        record.error = std::string("the record's first line: ") + error.what();
    }
}

void RecordReader::take(const Row& row) {
    if (!reading_) return read_heading(row);
    if (!reading_->has_heading) return;
    const bool sound = row.error.empty();
    reading_->record.events.push_back(sound ? content_hash(row.fields) : 0);
    const Field* event = find_field(row.fields, "event");
    const std::string name = event != nullptr ? event->text : "";
    reading_->stop_is_last = name == "stop";
    if (sound && name == "finish") return read_finish(row);
    if (sound && is_of_page(name) && !in_trial()) return;
    if (name == "trial" || !in_trial()) begin_trial(row.line);
    StudyTrial& trial = reading_->record.trials.back();
    if (!trial.error.empty()) {
        if (name == "end") trial.ended = name;
        return;
    }
    trial.last_line = row.line;
    try {
        if (!sound) throw InputError(row.error);
        if (name == "trial") return read_opening(row, trial);
        if (trial.opening.empty()) throw InputError("this event belongs to no trial");
        read_event(row, trial);
    } catch (const InputError& error) {
        trial.error = error.what();
    }
}

void RecordReader::read_finish(const Row& row) {
    StudyRecord& record = reading_->record;
    if (in_trial()) end_open_trial("the trial has no end, yet the study finishes");
    std::set<int> orders;
    bool damaged = false;
    for (const StudyTrial& trial : record.trials) {
        orders.insert(trial.order.value_or(0));
        damaged |= !trial.error.empty();
    }
    try {
        const bool by_rule = choose(record_field(row.fields, "reason").text,
                                    {"done", "stopping_rule"}, "reason to finish") == 1;
        for (int order = 1; order <= std::ssize(reading_->planned); ++order) {
            if (orders.contains(order)) continue;
            if (!by_rule || order < reading_->last_place.first) {
                if (damaged) continue;  // The trial whose first line is damaged has its own error.
                throw InputError(
                    fmt::format("the study finishes, but the trial of order {} is missing", order));
            }
            StudyTrial& trial = record.trials.emplace_back();
            trial.first_line = trial.last_line = row.line;
            trial.file_line = file_line_;
            trial.order = order;
            trial.number = reading_->planned[order - 1];
            trial.opening = planned_opening(reading_->definition, *trial.number);
            trial.practice = member(trial.opening, "practice").json == "true";
            trial.ended = "skipped";
        }
        reading_->finished = reading_->out_of_order = true;
    } catch (const InputError& error) {
        record.error = fmt::format("line {} of the record: {}", row.line, error.what());
    }
}

void RecordReader::begin_trial(std::uint64_t line) {
    if (in_trial()) end_open_trial("the trial has no end, yet another follows it");
    StudyTrial& trial = reading_->record.trials.emplace_back();
    trial.first_line = written_line_ = line;
    trial.file_line = file_line_;
    lifted_ms_.reset();
    hidden_since_.reset();
    stop_.reset();
}

/// Ends a trial that has no event `end`. With a `cut`, what else happened in it is not known.
void RecordReader::end_open_trial(const std::string& cut) {
    StudyTrial& trial = reading_->record.trials.back();
    if (trial.error.empty()) trial.error = cut;
    show(trial.ms);
    trial.ended = stop_ ? "stopped" : "interrupted";
    if (!stop_) return;
    trial.ms = stop_->ms;
    trial.hidden_ms = stop_->hidden_ms;
    trial.reloads = stop_->reloads;
}

void RecordReader::read_opening(const Row& row, StudyTrial& trial) {
    trial.opening = row.fields;
    trial.order = record_number(row.fields, "order", 1);
    trial.number = record_number(row.fields, "trial", 1);
    if (find_field(row.fields, "attempt") != nullptr)
        trial.attempt = record_number(row.fields, "attempt", 1);
    trial.practice = choose(record_field(row.fields, "practice").text, {"false", "true"},
                            "value of 'practice'") == 1;
    // Where a heading was lost, the next participant's trials must not pass for this one's.
    const std::pair place{*trial.order, trial.attempt};
    reading_->out_of_order |= place <= std::exchange(reading_->last_place, place);
    if (!reading_->out_of_order) return;
    trial.order.reset();
    throw InputError("the trials start again: is a record's first line lost?");
}

void RecordReader::read_event(const Row& row, StudyTrial& trial) {
    static const std::vector<std::string> events{
        "lift", "move",   "put_back", "refused", "empty",  "undo", "redo",   "restart",
        "hint", "assist", "hidden",   "visible", "reload", "stop", "resume", "end"};
    static const std::vector<std::string> endings{"solved", "assisted", "time_limit", "move_limit",
                                                  "gave_up"};
    const std::string& name =
        events[choose(record_field(row.fields, "event").text, events, "event")];
    const double ms = record_time(row.fields);
    if (ms < trial.ms) throw InputError("the time is earlier than the one before it");
    if (stop_ && !is_of_page(name) && name != "end")
        throw InputError("the trial goes on after 'stop', with no 'resume'");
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
    } else if (name == "stop") {
        stop_ = Stop{ms, trial.hidden_ms + ms - hidden_since_.value_or(ms), trial.reloads};
    } else if (name == "resume") {
        stop_.reset();
    } else if (name == "end") {
        trial.ended = endings[choose(record_field(row.fields, "ended").text, endings, "ending")];
        show(ms);
    } else if (name != "empty") {
        add_to_game(row, trial);
    }
    if (lifted_ms_ && (name == "move" || name == "put_back" || name == "refused")) {
        trial.lifts.emplace(row.line, *std::exchange(lifted_ms_, std::nullopt));
    }
}

void RecordReader::add_to_game(const Row& row, StudyTrial& trial) {
    JsonFields fields;
    for (const Field& field : row.fields) {
        fields.emplace_back(field.name, JsonValue::raw(field.json));
    }
    trial.events.append(row.line - std::exchange(written_line_, row.line), '\n');
    trial.events += JsonValue::object(fields).text();
}

/// Ends a time in which the page was hidden.
void RecordReader::show(double ms) {
    if (hidden_since_) reading_->record.trials.back().hidden_ms += ms - *hidden_since_;
    hidden_since_.reset();
}

}  // namespace hanoi::trials
