#include "batch/tasks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <unordered_set>

#include "base/words.hpp"
#include "batch/batch.hpp"
#include "batch/row_answer.hpp"
#include "generate/generate.hpp"
#include "hanoi/error.hpp"
#include "hanoi/generate.hpp"
#include "models/requests.hpp"
#include "notation/puzzle_json.hpp"
#include "rows/cell_values.hpp"
#include "rows/nested_fields.hpp"
#include "rows/row_puzzle.hpp"

namespace hanoi {
namespace batch {
namespace {

/// Every row must be sound, since a lost one would change other results. `what` names the file.
void read_sound_rows(const Checker::Source& source, std::string_view what, rows::Reading reading,
                     const RowHandler& handle) {
    reading.advice = [](const Fields& /*header*/) { return "each puzzle needs one"; };
    try {
        Input stream(source, "", save_as_utf8);
        read_rows(stream, reading, [&](Row& row) {
            const std::uint64_t line = row.line;
            try {
                if (!row.error.empty()) throw InputError(row.error);
                handle(row);
            } catch (const InputError& error) {
                throw InputError(fmt::format("line {}: {}", line, error.what()));
            }
        });
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", what, error.what()));
    }
}

/// The same for 7, "7" and 7.0. Empty if there is none.
std::string id_in(const Fields& fields, std::string_view name) {
    const Field* field = find_field(fields, name);
    return field == nullptr || field->is_blank() ? "" : plain_cell(field->text);
}

/// `fields`, and those of `more` that it leaves out.
Fields merged(Fields fields, const Fields& more) {
    std::erase_if(fields, [&](const Field& field) {
        return field.is_blank() && find_field(more, field.name) != nullptr;
    });
    for (const Field& field : more) {
        if (find_field(fields, field.name) == nullptr) fields.push_back(field);
    }
    return fields;
}

bool same_puzzle(const Fields& a, const Fields& b, const BatchOptions& options) {
    return puzzle_of_row(a, options).puzzle() == puzzle_of_row(b, options).puzzle();
}

/// The keys of the puzzles that a row names: by `unique_key`, or by its start and its goals.
std::vector<std::string> keys_in(const Fields& fields) {
    std::vector<std::string> keys;
    for (const char* name : {"key", "custom_id"}) {
        const std::string key(models::read_request_name(id_in(fields, name)).key);
        if (is_unique_key(key)) keys.push_back(key);
    }
    const auto has = [&](const char* name) { return !id_in(fields, name).empty(); };
    if (!has("from") && !has("to") && !has("start") && !has("goal")) {
        if (!keys.empty()) return keys;
        if (has("key") || has("custom_id") || is_generated_id(id_in(fields, "id"))) {
            throw InputError(
                "the row does not say which puzzle it is: it needs the 'key' that generate gave "
                "it, or 'from' and 'to'");
        }
    }
    const Puzzle puzzle = puzzle_of_row(fields, {}).puzzle();
    keys.push_back(unique_key(puzzle));
    for (const Puzzle& one : puzzle.each_goal()) keys.push_back(unique_key(one));
    return keys;
}

}  // namespace

Tasks::Tasks(const BatchOptions& options) : options_(&options) {
    const auto add = [this](Row& row) { add_task(std::move(row)); };
    if (options.tasks) read_sound_rows(options.tasks, "the file of tasks", {{"id"}}, add);
}

void Tasks::add_task(Row row) {
    const std::string id = id_in(row.fields, "id");
    if (id.empty()) throw InputError("the field 'id' is missing: each task needs one");
    by_id_[id].push_back(entries_.size());
    by_key_[id_in(row.fields, "key")].push_back(entries_.size());
    add_nested_fields(row.fields, {options_->from_field, options_->to_field});
    // A task's own `answer` is the expected one, and must never be graded in place of a row's.
    const std::string answer = key_of(options_->answer_field);
    std::erase_if(row.fields, [&](const Field& field) {
        const std::string key = key_of(field.name);
        return key == "prompt" || key == "solution" || key == "sample" || key == answer;
    });
    entries_.push_back({std::move(row)});
}

const Row& Tasks::task_of(Row& row) {
    std::string id;
    for (const char* name : {"custom_id", "id", "key"})
        id = id.empty() ? id_in(row.fields, name) : id;
    if (id.empty())
        throw InputError("the row has no 'custom_id', 'id' or 'key' to find its task by");
    if (const models::RequestName name = models::read_request_name(id);
        !name.sample.empty() && !by_id_.contains(id)) {
        add_unless_given(row.fields, "sample", parse_json(name.sample));
        id = std::string(name.key);
    }
    const auto& index = by_id_.contains(id) ? by_id_ : by_key_;
    const auto found = index.find(id);
    if (found == index.end()) throw InputError("no task has the id or key " + quote(id));
    const Row& first = entries_[found->second.front()].row;
    for (const std::size_t number : found->second) {
        Entry& entry = entries_[number];
        entry.answered = true;
        if (&entry.row == &first || entry.same_as == &first ||
            same_puzzle(first.fields, entry.row.fields, *options_)) {
            entry.same_as = &first;
            continue;
        }
        throw InputError(fmt::format(
            "the tasks on lines {} and {} are both {}, but are different puzzles: name tasks by "
            "their key",
            first.line, entry.row.line, quote(id)));
    }
    return first;
}

void Tasks::join(Row& row) {
    try {
        const Row& task = task_of(row);
        const bool own_puzzle =
            std::any_of(row.fields.begin(), row.fields.end(), [&](const Field& field) {
                const std::string key = key_of(field.name);
                return is_puzzle_key(key) || key == "start" || key == "goal" ||
                       key == key_of(options_->to_field);
            });
        if (own_puzzle && !same_puzzle(merged(row.fields, task.fields),
                                       merged(task.fields, row.fields), *options_)) {
            throw InputError(
                fmt::format("the row's own puzzle is not that of its task, on line {} of the tasks",
                            task.line));
        }
        std::erase_if(row.fields, [](const Field& field) { return key_of(field.name) == "id"; });
        row.fields = merged(std::move(row.fields), task.fields);
    } catch (const InputError& error) {
        if (row.error.empty()) row.error = error.what();
    }
}

std::uint64_t Tasks::unanswered() const {
    return std::count_if(entries_.begin(), entries_.end(),
                         [](const Entry& entry) { return !entry.answered; });
}

}  // namespace batch

void read_puzzles(const Checker::Source& source, const std::function<void(const Puzzle&)>& handle) {
    read_named_puzzles(source,
                       [&](const std::string& /*id*/, const Puzzle& puzzle) { handle(puzzle); });
}

void read_named_puzzles(const Checker::Source& source,
                        const std::function<void(const std::string& id, const Puzzle&)>& handle) {
    const BatchOptions options;
    batch::read_sound_rows(source, "the file of puzzles", {{"disks"}, "from"},
                           [&](const rows::Row& row) {
                               handle(batch::id_in(row.fields, "id"),
                                      rows::puzzle_of_row(row.fields, options).puzzle());
                           });
}

std::string task_lines(const Checker::Source& source) {
    std::string lines;
    batch::read_sound_rows(
        source, "the file of tasks", {{"disks"}, "from"}, [&](const rows::Row& row) {
            const Description description = rows::puzzle_of_row(row.fields, {});
            const Puzzle puzzle = description.puzzle();
            const std::string id = batch::id_in(row.fields, "id");
            const std::string puzzle_key = unique_key(puzzle);
            JsonFields fields{{"id", id.empty() ? puzzle_key : id}, {"key", puzzle_key}};
            for (auto& field : puzzle_fields(puzzle, description.peg_labels()))
                fields.push_back(std::move(field));
            for (const Field& field : row.fields) {
                const std::string key = rows::key_of(field.name);
                if (rows::is_puzzle_key(key) || key == "id" || key == "key" || key == "solution" ||
                    key == "answer" || field.is_blank())
                    continue;
                fields.emplace_back(key == "prompt" ? key : field.name, rows::json_value(field));
            }
            lines += JsonValue::object(fields).text() + '\n';
        });
    return lines;
}

std::function<bool(const Puzzle&)> puzzles_in(const Checker::Source& source) {
    const auto keys = std::make_shared<std::unordered_set<std::string>>();
    batch::read_sound_rows(source, "the file of puzzles", {{"disks"}, "key"},
                           [&](const rows::Row& row) {
                               for (std::string& key : batch::keys_in(row.fields))
                                   keys->insert(std::move(key));
                           });
    return [keys](const Puzzle& puzzle) { return keys->contains(unique_key(puzzle)); };
}

}  // namespace hanoi
