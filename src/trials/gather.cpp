// Gathers a file's rows into trials.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/numbers.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "notation/piece_text.hpp"
#include "notation/position_text.hpp"
#include "notation/variant_description.hpp"
#include "rows/cell_values.hpp"
#include "trials/trial.hpp"

namespace hanoi::trials {
namespace {

const Field& present_field(const Row& row, const std::string& name) {
    const Field* field = find_field(row.fields, name);
    if (field == nullptr) throw InputError(fmt::format("the field {} is missing", quote(name)));
    return *field;
}

const Field& filled_field(const Row& row, const std::string& name) {
    const Field* field = find_field(row.fields, name);
    if (field == nullptr || field->is_blank()) {
        throw InputError(fmt::format("the field {} is missing or empty", quote(name)));
    }
    return *field;
}

bool same_but_for_start(const Description& a, const Description& b) {
    return a.disks == b.disks && a.pegs == b.pegs && a.rules == b.rules && a.to == b.to &&
           a.copies == b.copies && a.distinct == b.distinct && a.capacities == b.capacities &&
           a.labels.has_value() == b.labels.has_value() &&
           (!a.labels || a.labels->to_string() == b.labels->to_string());
}

bool has_short_word(const Trial& trial, const Description& defaults) {
    std::size_t shortest = SIZE_MAX;
    std::size_t longest = trial.description.over(defaults).disks.value_or(0);
    for (const TrialRow& row : trial.rows) {
        if (row.cells.size() != 1 || !all_digits(row.cells[0].text)) continue;
        shortest = std::min(shortest, row.cells[0].text.size());
        longest = std::max(longest, row.cells[0].text.size());
    }
    return shortest < longest;
}

/// Whether text is a peg, stacks or a word of the trial's size, and not a date or a time.
bool holds_position(const std::string& text, const Description& puzzle, const Field* state) {
    try {
        const Labels labels = puzzle.peg_labels();
        if (labels.find(text)) return true;
        if (shows_balls(text)) return true;
        if (has_own_pieces(puzzle))
            return looks_like_stacks(text) && !parse_pieces(text, is_london(puzzle)).empty();
        if (looks_like_stacks(text)) return Position::from_stacks(parse_stacks(text)).disks() > 0;
        const int disks = parse_word(text, labels).disks();
        if (!all_digits(text)) return true;
        if (puzzle.disks)
            return disks == *puzzle.disks || (disks < *puzzle.disks && labels[0] == "0");
        return state == nullptr || text.size() == state->text.size();
    } catch (const InputError&) {
        return false;
    }
}

class TrialReader {
public:
    explicit TrialReader(const BatchOptions& options)
        : options_(options),
          cell_names_(options.state_field.empty() ? options.move_fields
                                                  : std::vector{options.state_field}),
          row_names_(cell_names_) {
        for (const std::string& name : {options.step_field, options.time_field}) {
            if (!name.empty()) row_names_.push_back(name);
        }
    }

    [[nodiscard]] std::vector<std::string> needed() const {
        std::vector<std::string> names = row_names_;
        names.insert(names.end(), options_.group.begin(), options_.group.end());
        if (names_goal()) names.push_back(options_.to_field);
        if (!options_.from_field.empty()) names.push_back(options_.from_field);
        return names;
    }

    void add(const Row& row) {
        separator_ = row.separator;
        Open* open = nullptr;
        try {
            open = &trial_of(row);
        } catch (const InputError& error) {
            Trial& alone = trials_.emplace_back();
            alone.rows.push_back({row.line, {}, {}});
            alone.error = row.error.empty() ? error.what() : row.error;
            return;
        }
        Trial& trial = trials_[open->index];
        if (!trial.error.empty() || marks_reset(row, trial)) return;
        trial.rows.push_back({row.line, {}, {}});
        try {
            extend(trial, *open, row);
        } catch (const InputError& error) {
            trial.error = error.what();
        }
    }

    std::vector<Trial> finish() {
        for (auto& entry : open_) close(entry.second);
        const bool short_words = std::any_of(trials_.begin(), trials_.end(), [&](const Trial& t) {
            return has_short_word(t, options_.defaults.puzzle);
        });
        for (Trial& trial : trials_) trial.short_words = short_words;
        read_times(trials_, separator_, options_);
        return std::move(trials_);
    }

private:
    /// The latest trial of a group.
    struct Open {
        std::size_t index = 0;
        int attempt = 0;
        std::optional<int> step;
        Fields constant;  // The fields that have had one value so far.
        /// The fields that hold its start and its goal.
        std::string from = "from";
        std::string to = "to";
    };

    /// PEBL logs its reset button as a step that repeats the position, which is no put-back.
    [[nodiscard]] bool marks_reset(const Row& row, const Trial& trial) const {
        if (trial.rows.empty() || options_.state_field.empty() ||
            !has_barred_stacks(trial.rows.back().cells[0].text))
            return false;
        const Field* reset = find_field(row.fields, "reset");
        const Field* state = find_field(row.fields, options_.state_field);
        return reset != nullptr && state != nullptr && plain_cell(reset->text) == "1" &&
               plain_cell(state->text) == trial.rows.back().cells[0].text;
    }

    [[nodiscard]] bool names_goal() const { return key_of(options_.to_field) != "to"; }

    /// Whether a field is about its own row, and not about the trial.
    [[nodiscard]] bool is_of_row(const Field& field) const {
        const std::string key = key_of(field.name);
        return std::any_of(row_names_.begin(), row_names_.end(),
                           [&](const std::string& name) { return key_of(name) == key; });
    }

    [[nodiscard]] std::optional<int> step_of(const Row& row) const {
        const Field* step = find_field(row.fields, options_.step_field);
        if (options_.step_field.empty() || step == nullptr || step->is_blank()) return std::nullopt;
        return parse_int(plain_cell(step->text), options_.step_field, 0, INT32_MAX);
    }

    /// Without --step-field a step number divides no trials, but it still shows a missing start.
    static std::optional<int> unnamed_step_of(const Row& row) {
        const Field* step = find_field(row.fields, "step");
        return step != nullptr && plain_cell(step->text) == "1" ? std::optional(1) : std::nullopt;
    }

    Open& trial_of(const Row& row) {
        std::vector<std::string> key;
        key.reserve(options_.group.size());
        for (const std::string& name : options_.group) {
            key.push_back(plain_cell(filled_field(row, name).text));
        }
        const std::optional<int> step = step_of(row);
        Open& open = open_[key];
        // Some programs repeat a step's number after an attempt that was no move.
        const bool again = step && open.step &&
                           (*step < *open.step || (*step == 0 && !options_.state_field.empty()));
        if (open.attempt == 0 || again) {
            close(open);
            open = {trials_.size(), open.attempt + 1, {}, {}};
            trials_.emplace_back().copied = identity(row, key, open.attempt);
            trials_.back().first_step = step ? step : unnamed_step_of(row);
        }
        if (step) open.step = step;
        return open;
    }

    /// The group's fields, the id and the number of the attempt.
    [[nodiscard]] Fields identity(const Row& row, const std::vector<std::string>& key,
                                  int attempt) const {
        Fields fields;
        std::string id;
        for (std::size_t i = 0; i < key.size(); ++i) {
            Field field = filled_field(row, options_.group[i]);
            field.text = key[i];
            if (find_field(fields, field.name) == nullptr) fields.push_back(std::move(field));
            id += (i == 0 ? "" : "/") + key[i];
        }
        const std::string number = std::to_string(attempt);
        if (attempt > 1 && !id.empty()) id += '#' + number;
        if (find_field(fields, "id") == nullptr) fields.push_back({"id", id, {}});
        if (!options_.step_field.empty() && find_field(row.fields, "attempt") == nullptr) {
            fields.push_back({"attempt", number, number});
        }
        return fields;
    }

    [[nodiscard]] Description describe(const Row& row, const Open& open) const {
        Fields fields;
        for (const char* key :
             {"disks", "pegs", "rules", "labels", "copies", "distinct", "capacities"}) {
            const Field* field = find_field(row.fields, key);
            if (field != nullptr && !is_of_row(*field)) fields.push_back(*field);
        }
        const auto add_place = [&](const std::string& key, const std::string& name) {
            const Field* field = find_field(row.fields, name);
            if (field == nullptr || field->is_blank() || is_of_row(*field)) return;
            // A number in JSON is a word such as 211, unless it may be a peg's index.
            const bool may_be_index = (key_of(name) == key || name == "start" || name == "goal") &&
                                      plain_cell(field->text).size() == 1;
            fields.push_back({key, field->text, may_be_index ? field->json : ""});
        };
        add_place("from", open.from);
        add_place("to", open.to);
        return describe_row(fields, "to");
    }

    /// By a trial's first row. `start` and `goal` stand in for `from` and `to`.
    void choose_places(const Row& row, const TrialRow& first, Open& open) const {
        if (!options_.from_field.empty()) open.from = filled_field(row, options_.from_field).name;
        if (names_goal()) open.to = filled_field(row, options_.to_field).name;
        const Description own = describe(row, open);
        const Description puzzle = own.over(options_.defaults.puzzle);
        const auto stands_in = [&](const char* name) {
            const Field* field = find_field(row.fields, name);
            return field != nullptr && !field->is_blank() && !is_of_row(*field) &&
                   key_of(open.from) != name && key_of(open.to) != name &&
                   holds_position(plain_cell(field->text), puzzle,
                                  options_.state_field.empty() ? nullptr : first.cells.data());
        };
        if (!own.from && stands_in("start")) open.from = "start";
        if (!own.to && stands_in("goal")) open.to = "goal";
    }

    void extend(Trial& trial, Open& open, const Row& row) const {
        if (!row.error.empty()) throw InputError(row.error);
        TrialRow& added = trial.rows.back();
        for (const std::string& name : cell_names_) {
            const Field& field =
                options_.state_field.empty() ? present_field(row, name) : filled_field(row, name);
            added.cells.push_back({{}, field.is_null() ? "" : plain_cell(field.text), field.json});
        }
        if (const Field* time = find_field(row.fields, options_.time_field);
            time != nullptr && !options_.time_field.empty()) {
            added.time_text = time->text;
        }
        if (trial.rows.size() == 1) choose_places(row, added, open);
        const Description description = describe(row, open).over(trial.description);
        if (trial.rows.size() == 1) {
            trial.description = description;
            std::copy_if(row.fields.begin(), row.fields.end(), std::back_inserter(open.constant),
                         [&](const Field& field) { return is_passed_on(field, open); });
            return;
        }
        if (!same_but_for_start(description, trial.description)) {
            trial.restated.emplace_back(row.line, description);
        }
        // A `from` that names one peg and then another is the source of each move.
        if (options_.from_field.empty() && description.from != trial.description.from &&
            trial.description.from && is_peg(*trial.description.from, description)) {
            trial.description.from.reset();
        }
        keep_constant(open.constant, row);
    }

    [[nodiscard]] bool is_peg(const Description::Place& place, const Description& own) const {
        const std::string* text = std::get_if<std::string>(&place);
        return text == nullptr || own.over(options_.defaults.puzzle).peg_labels().find(*text);
    }

    [[nodiscard]] bool is_passed_on(const Field& field, const Open& open) const {
        const std::string key = key_of(field.name);
        const auto is_named = [&](const std::string& name) { return key_of(name) == key; };
        const bool reported = key == "disks" || key == "labels" || key == "from" || key == "to" ||
                              is_named(open.from) || is_named(open.to);
        return !reported && !is_of_row(field) &&
               std::none_of(options_.group.begin(), options_.group.end(), is_named);
    }

    /// A blank cell agrees with any value, since some programs fill only a trial's first row.
    static void keep_constant(Fields& constant, const Row& row) {
        Fields kept;
        auto next = row.fields.begin();  // Rows nearly always keep their fields in one order.
        for (Field& field : constant) {
            const auto found = std::find_if(next, row.fields.end(), [&](const Field& other) {
                return other.name == field.name;
            });
            if (found != row.fields.end()) next = found;
            const Field* now =
                found != row.fields.end() ? &*found : find_field(row.fields, field.name);
            if (now != nullptr && field.is_blank()) field = *now;
            if (now == nullptr || now->is_blank() || now->text == field.text ||
                plain_cell(now->text) == plain_cell(field.text)) {
                kept.push_back(std::move(field));
            }
        }
        constant = std::move(kept);
    }

    void close(Open& open) {
        for (Field& field : open.constant) {
            if (field.json.empty()) field.text = std::string(trimmed(field.text));
            trials_[open.index].copied.push_back(std::move(field));
        }
    }

    const BatchOptions& options_;
    std::vector<std::string> cell_names_;
    std::vector<std::string> row_names_;  // Those, the step and the time.
    char separator_ = 0;
    std::vector<Trial> trials_;
    std::map<std::vector<std::string>, Open> open_;
};

}  // namespace

std::vector<Trial> read_trials(Input& stream, const BatchOptions& options) {
    TrialReader reader(options);
    const auto advice = [](const Fields& /*header*/) {
        return "the options for trials name their columns";
    };
    read_rows(stream, {reader.needed(), "", advice}, [&](const Row& row) { reader.add(row); });
    return reader.finish();
}

}  // namespace hanoi::trials
